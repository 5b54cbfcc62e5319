"""Solvers and logs held up against the checker and the search."""

from collections.abc import Iterable, Iterator
from itertools import permutations, product
from typing import NamedTuple

from pyodide_core.hanoi.checker import Entry, Fault, replay
from pyodide_core.hanoi.model import PEGS, State
from pyodide_core.hanoi.paths import distance
from pyodide_core.hanoi.recursive import moves
from pyodide_core.hanoi.search import searched_path
from pyodide_core.notebook import self_drawing


@self_drawing
class Verdict(NamedTuple):
    """A log judged. Its legal moves number `made` and reach `state`, `remaining` moves short of the goal."""

    made: int
    state: State
    fault: Fault | None
    remaining: int
    minimum: int

    @property
    def legal(self) -> bool:
        """Whether every move obeys the rules."""
        return self.fault is None

    @property
    def solved(self) -> bool:
        """Whether the log is legal and ends at the goal."""
        return self.legal and not self.remaining

    @property
    def excess(self) -> int:
        """How much longer than the minimum the legal moves would be, once finished in the best way."""
        return self.made + self.remaining - self.minimum

    @property
    def shortest(self) -> bool:
        """Whether the log solves the puzzle with no move to spare."""
        return self.solved and not self.excess


def judge(start: State, goal: State, log: Iterable[Entry]) -> Verdict:
    """The checker's findings, with how far they are from the shortest solution."""
    minimum = distance(start, goal)
    made, state, fault = replay(start, log)
    return Verdict(made, state, fault, distance(state, goal), minimum)


class Case(NamedTuple):
    """One tower, the length of the generator's solution, and whether that solution passed."""

    n: int
    source: str
    target: str
    length: int
    passed: bool


def search_audit(largest: int = 7) -> Iterator[Case]:
    """For each size from 0 and all six directions: does the search find the generator's very moves?"""
    for n, (source, target, spare) in product(range(largest + 1), permutations(PEGS)):
        log = list(moves(n, source, target, spare))
        yield Case(n, source, target, len(log), log == searched_path(source * n, target * n))


def replay_audit(largest: int = 8) -> Iterator[Case]:
    """For each size from 0 and all six directions: is the generator's log legal and complete?"""
    for n, (source, target, spare) in product(range(largest + 1), permutations(PEGS)):
        made, state, fault = replay(source * n, moves(n, source, target, spare))
        yield Case(n, source, target, made, fault is None and state == target * n)
