"""The figure of any of the core's main values, for `show` in a reader's program and for Jupyter."""

from importlib import import_module

from pyodide_core import TOPICS
from pyodide_core.figures.markup import Markup


def draw(value: object) -> Markup | None:
    """The figure that the value's topic has for it, if any."""
    if isinstance(value, Markup):
        return value
    for topic in TOPICS:
        figure: Markup | None = import_module(f"pyodide_core.figures.{topic}.display").draw(value)
        if figure is not None:
            return figure
    return None
