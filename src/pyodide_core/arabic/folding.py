"""The released address of `pyodide_core.folding`."""

from pyodide_core.folding import MARKS, fold, unfolded_position

__all__ = ["MARKS", "fold", "unfolded_position"]
