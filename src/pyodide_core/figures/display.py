"""The figure of any of the core's main values, for `show` in a reader's program and for Jupyter."""

from pyodide_core import subjects
from pyodide_core.figures.markup import Markup


def draw(value: object) -> Markup | None:
    """The figure that the value's subject has for it, if any."""
    if isinstance(value, Markup):
        return value
    for subject in subjects.declared().values():
        figure: Markup | None = subjects.resolve(subject.draw)(value) if subject.draw else None
        if figure is not None:
            return figure
    return None
