"""The hook by which a value draws itself in Jupyter."""

from importlib import import_module
from typing import TypeVar

Class = TypeVar("Class", bound=type)


def self_drawing(kind: Class) -> Class:
    """The class, with the method by which Jupyter asks a value for its figure."""
    kind._repr_html_ = _figure  # type: ignore[attr-defined]
    return kind


def _figure(value: object) -> str | None:
    # Figures are imported only now, so the mathematics does not depend on them.
    figure: str | None = import_module("pyodide_core.figures.display").draw(value)
    return figure
