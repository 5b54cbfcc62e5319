"""The picture of a value, for the editor and for notebooks."""

from pyodide_core.figures.life.cells import framed, picture, snapshot
from pyodide_core.figures.life.proof import certificate_picture
from pyodide_core.figures.markup import Markup
from pyodide_core.life import Certificate, Pattern, Piece, Timeline

MAX_CELLS = 100_000


def draw(value: object) -> Markup | None:
    """A set of cells, a pattern, a piece, a timeline's board or a certificate, drawn; None for anything else."""
    if isinstance(value, Certificate):
        return certificate_picture(value)
    if isinstance(value, Pattern | Piece):
        return picture(value.cells)
    if isinstance(value, Timeline):
        return snapshot(value, framed(value.bounds), 480)
    if isinstance(value, set | frozenset) and 0 < len(value) <= MAX_CELLS and all(map(_is_cell, value)):
        return picture(frozenset(value))
    return None


def _is_cell(item: object) -> bool:
    return isinstance(item, tuple) and len(item) == 2 and all(type(part) is int for part in item)
