"""Conway's Life on an unbounded board: the rule, two fast engines, pattern files, and a proof of settling."""

from pyodide_core.life.certificate import Certificate, Piece
from pyodide_core.life.checker import check
from pyodide_core.life.engine import MAX_GENERATION, after
from pyodide_core.life.formats import MAX_BYTES, MAX_CELLS, read, write_cells, write_rle
from pyodide_core.life.geometry import Box, bounds, distance, moved, normalised, separation, shape, transformed
from pyodide_core.life.library import LIBRARY, Pattern, identify, soup
from pyodide_core.life.motion import Motion, classify
from pyodide_core.life.proof import settle
from pyodide_core.life.rule import Cell, Fate, World, fate, live_neighbours, neighbours, step
from pyodide_core.life.timeline import Timeline
from pyodide_core.life.view import Bitmap, Outside
from pyodide_core.life.work import SLICE, Job

__all__ = [
    "LIBRARY",
    "MAX_BYTES",
    "MAX_CELLS",
    "MAX_GENERATION",
    "SLICE",
    "Bitmap",
    "Box",
    "Cell",
    "Certificate",
    "Fate",
    "Job",
    "Motion",
    "Outside",
    "Pattern",
    "Piece",
    "Timeline",
    "World",
    "after",
    "bounds",
    "check",
    "classify",
    "distance",
    "fate",
    "identify",
    "live_neighbours",
    "moved",
    "neighbours",
    "normalised",
    "read",
    "separation",
    "settle",
    "shape",
    "soup",
    "step",
    "transformed",
    "write_cells",
    "write_rle",
]
