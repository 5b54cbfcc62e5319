"""The hook by which a value draws itself in Jupyter: its class sets `_repr_html_ = as_html`."""

from importlib import import_module


def as_html(value: object) -> str | None:
    """The value's figure. Figures are imported only now, so the mathematics does not depend on them."""
    figure: str | None = import_module("pyodide_core.figures.display").draw(value)
    return figure
