"""The engine for a board with edges, and its proof of settling.

The whole board is one integer. It has finitely many states, so one of them must come back, and from then on it
repeats for ever.
"""

from functools import lru_cache

from pyodide_core.life import quadtree, view
from pyodide_core.life.adder import evolve
from pyodide_core.life.certificate import Certificate, Piece
from pyodide_core.life.geometry import Box
from pyodide_core.life.quadtree import Node
from pyodide_core.life.variants import Rule
from pyodide_core.life.work import Task

_QUICK_STEPS = 32
_THOROUGH_WORK = 600_000


class _Grid:
    """The board as bits, with a spare cell all round that takes a copy of the opposite edge or stays dead."""

    def __init__(self, rule: Rule) -> None:
        left, top, width, height = rule.box or Box(0, 0, 0, 0)
        self._rule, self._box = rule, Box(left - 1, top - 1, width + 2, height + 2)
        self._frame = view.bitmap(quadtree.from_cells(()), self._box)
        row = self._frame.width
        corner = (top - self._frame.top) * row + left - self._frame.left
        self._west = ((1 << row * height) - 1) // ((1 << row) - 1) << corner
        self._east = self._west << width - 1
        self._north = (1 << width + 2) - 1 << corner - 1
        self._south = self._north << row * (height - 1)
        self._inside = (self._west << width) - self._west
        self.cost = 4 + row * self._frame.height // 800

    def packed(self, board: Node) -> int:
        return int.from_bytes(view.bitmap(board, self._box).bits, "little")

    def unpacked(self, bits: int) -> Node:
        return view.from_bitmap(self._frame._replace(bits=bits.to_bytes(len(self._frame.bits), "little")))

    def step(self, bits: int) -> int:
        rule, row = self._rule, self._frame.width
        if rule.edges == "wrap":
            bits |= (bits & self._west) << rule.width | (bits & self._east) >> rule.width
            bits |= (bits & self._north) << row * rule.height | (bits & self._south) >> row * rule.height
        return evolve(bits, row, 1, rule) & self._inside

    def run(self, bits: int, steps: int) -> Task[int]:
        for _ in range(steps):
            bits = self.step(bits)
            yield self.cost
        return bits

    def run_until_repeated(self, bits: int, steps: int) -> Task[tuple[int, int, int | None]]:
        """The state reached, the steps taken, and the period if a state came back.

        Brent's method: each state is compared with the one at the last power of two, and here also with the first.
        """
        first, mark, marked_at = bits, bits, 0
        for done in range(1, steps + 1):
            bits = self.step(bits)
            yield self.cost
            if bits in (mark, first):
                return bits, done, done - marked_at if bits == mark else done
            if done & done - 1 == 0:
                mark, marked_at = bits, done
        return bits, steps, None


_grid = lru_cache(4)(_Grid)


def advance(board: Node, generations: int, rule: Rule) -> Task[Node]:
    """The board so many generations later. Whole periods are skipped."""
    grid = _grid(rule)
    bits, done, period = yield from grid.run_until_repeated(grid.packed(board), generations)
    if period:
        bits = yield from grid.run(bits, (generations - done) % period)
    yield 8 * grid.cost
    return grid.unpacked(bits)


def attempt(start: Node, board: Node, generation: int, thorough: bool, rule: Rule) -> Task[Certificate | None]:
    """The first state that comes back, if it is no later than `board`, which is `start` at that generation.

    The certificate's one piece is the whole board, with the least period.
    """
    grid = _grid(rule)
    steps = max(generation, _THOROUGH_WORK // grid.cost if thorough else _QUICK_STEPS)
    *_, period = yield from grid.run_until_repeated(grid.packed(board), steps)
    if not period:
        return None
    behind = grid.packed(start)
    ahead = yield from grid.run(behind, period)
    for first in range(generation + 1):
        if behind == ahead:
            cells = quadtree.to_cells(grid.unpacked(behind))
            return Certificate(first, first, (Piece(cells, period, (0, 0)),) if cells else ())
        behind, ahead = grid.step(behind), grid.step(ahead)
        yield 2 * grid.cost
    return None
