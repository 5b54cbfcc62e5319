"""Three pegs with some directions forbidden. One plan solves both the cyclic puzzle and the adjacent one."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations
from typing import ClassVar

from pyodide_core.hanoi.model import PEGS, Move, State, third
from pyodide_core.hanoi.paths import Transfer
from pyodide_core.hanoi.search import legal_moves
from pyodide_core.hanoi.variants.base import Puzzle, unfold


@dataclass(frozen=True)
class Restricted(Puzzle):
    """A disc may travel only in the `allowed` directions; any other breaks the rule named `forbidden`."""

    allowed: ClassVar[tuple[str, ...]]
    forbidden: ClassVar[str]

    def broken_rule(self, state: State, move: Move) -> str | None:
        barred = move.source + move.target not in self.allowed
        return super().broken_rule(state, move) or (self.forbidden if barred else None)

    def predecessors(self, state: State) -> list[State]:
        return [self.after(state, move) for move in legal_moves(state) if move.target + move.source in self.allowed]

    def count(self) -> int:
        plans = {(a, b): self._divide(Transfer(1, a, b)) for a, b in permutations(PEGS, 2)}
        counts = dict.fromkeys(plans, 0)
        for _ in range(self.n):
            counts = {
                pair: sum(1 if isinstance(leg, Move) else counts[leg.source, leg.target] for leg in plan)
                for pair, plan in plans.items()
            }
        return counts.get((self.source, self.target), 0)

    def solution(self) -> Iterator[Move]:
        return unfold(Transfer(self.n, self.source, self.target), self._divide)

    def _divide(self, transfer: Transfer) -> list[Transfer | Move]:
        n, source, target = transfer
        if n == 0 or source == target:
            return []
        spare = third(source, target)
        if source + target in self.allowed:
            return [Transfer(n - 1, source, spare), Move(n, source, target), Transfer(n - 1, spare, target)]
        across = Transfer(n - 1, source, target)
        return [across, Move(n, source, spare), across.undone(), Move(n, spare, target), across]


class Cyclic(Restricted):
    """Discs go one way round: A to B, B to C, C to A."""

    allowed = ("AB", "BC", "CA")
    forbidden = "against-the-cycle"


class Adjacent(Restricted):
    """No disc jumps between A and C."""

    allowed = ("AB", "BA", "BC", "CB")
    forbidden = "not-adjacent"
