"""The classic rules, on three pegs or more."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from pyodide_core.hanoi import paths
from pyodide_core.hanoi.binary import move_count
from pyodide_core.hanoi.model import MAX_DISCS, Move, State
from pyodide_core.hanoi.variants.base import Puzzle, unfold

_Task = tuple[int, int, str]
"""A run of discs, as how many smaller ones are out of the way and its height; then source, target and free pegs."""


@dataclass(frozen=True)
class Classic(Puzzle):
    """Three pegs, where the distance from any state needs no search."""

    @property
    def hint_limit(self) -> int:
        return MAX_DISCS

    def count(self) -> int:
        return self.distance(self.start)

    def solution(self) -> Iterator[Move]:
        return paths.path(self.start, self.goal)

    def distance(self, state: State) -> int:
        return paths.distance(state, self.goal)


@dataclass(frozen=True)
class ManyPegs(Puzzle):
    """Frame and Stewart's plan: park the top discs on one peg, carry the rest without that peg, fetch the top discs.

    It is proved shortest for four pegs (Bousch, 2014). For five, that is a conjecture.
    """

    pegs: str = "ABCD"

    def count(self) -> int:
        return 0 if self.source == self.target else frame_stewart(len(self.pegs))[self.n][0]

    def solution(self) -> Iterator[Move]:
        free = "".join(peg for peg in self.pegs if peg not in (self.source, self.target))
        return unfold((0, self.n if self.count() else 0, self.source + self.target + free), _divide)


@cache
def frame_stewart(pegs: int) -> tuple[tuple[int, int], ...]:
    """For each number of discs, the least 2F(k, pegs) + F(n − k, pegs − 1), and the k discs to park for it."""
    if pegs == 3:
        return tuple((move_count(n), max(n - 1, 0)) for n in range(MAX_DISCS + 1))
    fewer = frame_stewart(pegs - 1)
    table = [(0, 0), (1, 0)]
    for n in range(2, MAX_DISCS + 1):
        # Both terms are convex, so one more disc raises the best k by at most one.
        parked = table[-1][1]
        table.append(min((2 * table[k][0] + fewer[n - k][0], k) for k in (parked, parked + 1)))
    return tuple(table)


def _divide(task: _Task) -> list[_Task | Move]:
    above, height, pegs = task
    if height < 2:
        return [Move(above + 1, pegs[0], pegs[1])] * height
    source, target, parking, free = pegs[0], pegs[1], pegs[2], pegs[3:]
    parked = frame_stewart(len(pegs))[height][1]
    return [
        (above, parked, source + parking + target + free),
        (above + parked, height - parked, source + target + free),
        (above, parked, parking + target + source + free),
    ]
