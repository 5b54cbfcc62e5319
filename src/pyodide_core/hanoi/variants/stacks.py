"""Several discs in one move."""

from collections.abc import Iterator
from dataclasses import dataclass

from pyodide_core.hanoi.model import Move, State
from pyodide_core.hanoi.variants.base import Disc, Puzzle
from pyodide_core.hanoi.variants.classic import Classic


@dataclass(frozen=True)
class Stacks(Puzzle):
    """A move names a disc and lifts it with all that lie on it, in order: `lift` discs at most."""

    lift: int = 2

    def count(self) -> int:
        return self._blocks().count()

    def solution(self) -> Iterator[Move]:
        return (Move(min(block * self.lift, self.n), a, b) for block, a, b in self._blocks().solution())

    def liftable(self, state: State, peg: str) -> list[int]:
        return [disc for disc, place in enumerate(state, 1) if place == peg][: self.lift]

    def carried(self, state: State, move: Move) -> tuple[Disc, ...]:
        return tuple(Disc(disc) for disc in range(move.disc, 0, -1) if state[disc - 1] == move.source)

    def broken_rule(self, state: State, move: Move) -> str | None:
        code = super().broken_rule(state, move)
        if code != "covered":
            return code
        if state.count(move.source, 0, move.disc) > self.lift:
            return "too-many-lifted"
        return "larger-on-smaller" if move.target in state[: move.disc] else None

    def after(self, state: State, move: Move) -> State:
        return state[: move.disc].replace(move.source, move.target) + state[move.disc :]

    def _blocks(self) -> Classic:
        """The classic puzzle in which each block of `lift` discs is one disc."""
        return Classic(-(-self.n // self.lift), self.source, self.target)
