"""The guessing half of the proof: cutting a board into pieces that each return on their own.

A bad guess costs a verdict, never the truth, since `proof` checks how the pieces get along.
"""

from collections.abc import Iterable

from pyodide_core.life import tiles
from pyodide_core.life.orbit import WITHIN_TWO, Cycle, Orbit, orbit_of
from pyodide_core.life.rule import Cell
from pyodide_core.life.work import Task

_SHORT_PERIOD = 4
_MOST_TILE_STEPS = 150_000


class Splitter:
    """Groups cells whose traces over a window of generations come within 2 of each other.

    Each cell is tried with the shortest window first. A longer one joins the scattered parts of a large oscillator, or
    a gun to its gliders and their eater.
    """

    def __init__(self, board: tiles.Tiles, windows: Iterable[int]) -> None:
        self._board = board
        self._windows = [w for w in windows if w <= _SHORT_PERIOD or w * len(board) <= _MOST_TILE_STEPS]
        self._traces: dict[int, set[Cell]] = {}
        self._cycles: dict[frozenset[Cell], Cycle] = {}
        self._owner: dict[Cell, Orbit] = {}
        self._window: dict[Orbit, int] = {}

    @property
    def orbits(self) -> list[Orbit]:
        """The pieces so far. They never share a cell, as a longer window only joins whole groups."""
        return list(self._window)

    def split(self) -> Task[bool]:
        """Whether every live cell could be given to a piece."""
        for cell in (yield from self._trace(0)):
            if cell not in self._owner and not (yield from self._place(cell, -1)):
                return False
        return True

    def regroup(self, orbits: Iterable[Orbit]) -> Task[bool]:
        """Whether these pieces, which disturb others, could all be found again with a longer window."""
        for orbit in orbits:
            if orbit in self._window and not (yield from self._place(min(orbit.at(0)), self._window[orbit])):
                return False
        return True

    def _place(self, seed: Cell, tried: int) -> Task[bool]:
        for window in self._windows:
            if window <= tried:
                continue
            region = yield from _connected((yield from self._trace(window)), seed)
            group = frozenset(region & self._traces[0])
            if orbit := (yield from orbit_of(group, max(window, _SHORT_PERIOD), self._cycles)):
                for cell in group:
                    self._window.pop(self._owner.get(cell, orbit), None)
                    self._owner[cell] = orbit
                self._window[orbit] = window
                return True
        return False

    def _trace(self, window: int) -> Task[set[Cell]]:
        """The cells that live at some time in the window."""
        if window not in self._traces:
            board, seen = self._board, dict(self._board)
            for _ in range(window):
                board = yield from tiles.advance(board, 1)
                for place, tile in board.items():
                    seen[place] = seen.get(place, 0) | tile
            cells: set[Cell] = set()
            for place, tile in seen.items():
                cells.update(tiles.tile_cells(place, tile))
                yield tile.bit_count()
            self._traces[window] = cells
        return self._traces[window]


def _connected(cells: set[Cell], seed: Cell) -> Task[set[Cell]]:
    """The cells that can be reached from the seed in hops of at most 2."""
    found, stack = {seed}, [seed]
    while stack:
        x, y = stack.pop()
        near = cells.intersection([(x + dx, y + dy) for dx, dy in WITHIN_TWO]) - found
        found |= near
        stack += near
        yield 5
    return found
