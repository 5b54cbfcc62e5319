"""What every variant offers, so that one widget can play them all."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple, TypeVar

from pyodide_core.errors import Refusal
from pyodide_core.hanoi.checker import broken_rule
from pyodide_core.hanoi.model import MAX_DISCS, PEGS, Move, State, after, towers
from pyodide_core.hanoi.search import distances
from pyodide_core.notebook import self_drawing

SEARCHED_STATES = 20_000
Task = TypeVar("Task")


class Disc(NamedTuple):
    """A disc as it is drawn. Only the bicolour puzzle uses colour 1."""

    size: int
    colour: int = 0


@self_drawing
@dataclass(frozen=True)
class Puzzle(ABC):
    """A tower of n discs to carry from source to target. Unless a variant says otherwise, the rules are classic."""

    n: int
    source: str = "A"
    target: str = "C"
    pegs: str = PEGS

    def __post_init__(self) -> None:
        for peg in (self.source, self.target):
            if peg not in tuple(self.pegs):
                raise Refusal("hanoi.no-such-peg", peg=peg, pegs=self.pegs)
        if not 0 <= self.n <= MAX_DISCS:
            raise Refusal("hanoi.too-many-discs", limit=MAX_DISCS)

    @property
    def start(self) -> State:
        """Where play begins."""
        return self.source * self.n

    @property
    def goal(self) -> State:
        """Where play ends."""
        return self.target * self.n

    @property
    def hint_limit(self) -> int:
        """The largest n for which `distance` and `hint` answer."""
        return max(n for n in range(10) if len(self.pegs) ** n <= SEARCHED_STATES)

    @abstractmethod
    def count(self) -> int:
        """The number of moves in `solution`."""

    @abstractmethod
    def solution(self) -> Iterator[Move]:
        """A shortest solution, lazily."""

    def holds(self, state: str) -> bool:
        """Whether a text is a state of this puzzle. The other methods take that on trust."""
        return len(state) == self.n and set(state) <= set(self.pegs)

    def towers(self, state: State) -> dict[str, tuple[Disc, ...]]:
        """The discs on each peg, bottom to top."""
        return {peg: tuple(map(Disc, sizes)) for peg, sizes in towers(state, self.pegs).items()}

    def top(self, state: State, peg: str) -> int:
        """The size of the peg's top disc, or 0 if it is empty."""
        return state.find(peg) + 1

    def carried(self, state: State, move: Move) -> tuple[Disc, ...]:
        """The discs that a legal move lifts, bottom to top."""
        return (Disc(move.disc),)

    def broken_rule(self, state: State, move: Move) -> str | None:
        """The code of the rule that the move breaks, or None if it is legal."""
        return broken_rule(state, move, self.pegs)

    def after(self, state: State, move: Move) -> State:
        """The state after a move that is known to be legal."""
        return after(state, move)

    def play(self, state: State, move: Move) -> State:
        """The state after the move, or a refusal whose cause is the broken rule."""
        if code := self.broken_rule(state, move):
            raise Refusal("hanoi." + code, move=move, discs=self.n, pegs=self.pegs)
        return self.after(state, move)

    def liftable(self, state: State, peg: str) -> list[int]:
        """The discs by which a move from this peg may be named."""
        return [disc] if (disc := self.top(state, peg)) else []

    def legal_moves(self, state: State) -> list[Move]:
        """Every move that the rules allow."""
        moves = (Move(disc, a, b) for a, b in permutations(self.pegs, 2) for disc in self.liftable(state, a))
        return [move for move in moves if not self.broken_rule(state, move)]

    def neighbours(self, state: State) -> list[State]:
        """The states one move away."""
        return [self.after(state, move) for move in self.legal_moves(state)]

    def predecessors(self, state: State) -> list[State]:
        """The states from which one move leads here."""
        return self.neighbours(state)

    def distance(self, state: State) -> int:
        """The least number of moves from the state to the goal."""
        if self.n > self.hint_limit:
            raise Refusal("hanoi.too-large-to-search", limit=self.hint_limit)
        return _distances_to_goal(self)[state]

    def hint(self, state: State) -> Move | None:
        """A move that brings the goal one nearer, or None at the goal."""
        if state == self.goal:
            return None
        return min(self.legal_moves(state), key=lambda move: self.distance(self.after(state, move)))


@lru_cache(maxsize=4)
def _distances_to_goal(puzzle: Puzzle) -> dict[State, int]:
    return distances(puzzle.goal, puzzle.predecessors)


def unfold(task: Task, divide: Callable[[Task], Sequence[Task | Move]]) -> Iterator[Move]:
    """The moves of a recursive plan. The stack is a list, since 1,000 discs would overflow Python's own."""
    pending: list[Task | Move] = [task]
    while pending:
        item = pending.pop()
        if isinstance(item, Move):
            yield item
        else:
            pending += reversed(divide(item))
