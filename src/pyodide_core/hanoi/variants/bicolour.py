"""Two towers of alternating colours, to be sorted into one tower of each colour."""

from collections.abc import Iterator
from dataclasses import dataclass

from pyodide_core.errors import Refusal
from pyodide_core.hanoi.model import Move, State
from pyodide_core.hanoi.variants.base import Disc, Puzzle
from pyodide_core.hanoi.variants.pairs import PAIRS, backwards, shifted, shortest, upper

MAX_SIZES = 8


@dataclass(frozen=True)
class Bicolour(Puzzle):
    """n sizes in two colours, on source and target. Equal sizes may stack, and the largest two must change places.

    A move names a size. `pairs` describes the states.
    """

    target: str = "B"

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.n > MAX_SIZES:
            raise Refusal("hanoi.too-many-sizes", limit=MAX_SIZES)
        if self.source == self.target:
            raise Refusal("hanoi.two-pegs-needed")

    @property
    def start(self) -> State:
        pairs = (self.source + self.target, self.target + self.source)
        return "".join(pairs[(self.n - size) % 2] for size in range(1, self.n + 1))

    @property
    def goal(self) -> State:
        return (self.target + self.source) * self.n

    @property
    def hint_limit(self) -> int:
        return MAX_SIZES

    def count(self) -> int:
        return self.distance(self.start)

    def solution(self) -> Iterator[Move]:
        return iter(self._finish(self.start))

    def distance(self, state: State) -> int:
        return len(self._finish(state))

    def hint(self, state: State) -> Move | None:
        return next(iter(self._finish(state)), None)

    def holds(self, state: str) -> bool:
        return len(state) == 2 * self.n and all(_pair(state, size) in PAIRS for size in range(1, self.n + 1))

    def towers(self, state: State) -> dict[str, tuple[Disc, ...]]:
        upwards = sorted(range(len(state)), key=lambda index: (-(index // 2), state[index].islower()))
        return {peg: tuple(Disc(i // 2 + 1, i % 2) for i in upwards if state[i].upper() == peg) for peg in self.pegs}

    def top(self, state: State, peg: str) -> int:
        return state.find(peg) // 2 + 1

    def carried(self, state: State, move: Move) -> tuple[Disc, ...]:
        return (Disc(move.disc, upper(_pair(state, move.disc), move.source)),)

    def broken_rule(self, state: State, move: Move) -> str | None:
        # The classic rules, asked about each smaller disc and then the one that moves: its twin is never in the way.
        if not 1 <= move.disc <= self.n or move.source not in _pair(state, move.disc):
            return super().broken_rule("", move)
        smaller = state[: 2 * move.disc - 2]
        return super().broken_rule(smaller + move.source, move._replace(disc=len(smaller) + 1))

    def after(self, state: State, move: Move) -> State:
        pair = shifted(_pair(state, move.disc), move.source, move.target)
        return state[: 2 * move.disc - 2] + pair + state[2 * move.disc :]

    def _finish(self, state: State) -> tuple[Move, ...]:
        # Searching from the goal lets every position of a game share the costliest survey.
        return backwards(shortest(self.goal, state))


def _pair(state: State, size: int) -> str:
    return state[2 * size - 2 : 2 * size]
