"""Breadth-first search. It knows the rules and no strategy, so it is an independent check on every solver."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise, permutations

from pyodide_core.hanoi.model import PEGS, Move, State, after


def legal_moves(state: State, pegs: str = PEGS) -> Iterator[Move]:
    """Every move of a top disc onto an empty peg or a larger disc."""
    tops = [(state.find(peg) + 1, peg) for peg in pegs]
    for (disc, source), (below, target) in permutations(tops, 2):
        if disc and not 0 < below < disc:
            yield Move(disc, source, target)


def neighbours(state: State, pegs: str = PEGS) -> list[State]:
    """The states one move away."""
    return [after(state, move) for move in legal_moves(state, pegs)]


def distances(start: State, onward: Callable[[State], Iterable[State]] = neighbours) -> dict[State, int]:
    """The distance to every reachable state, nearest first. Each move costs one, so a first arrival is shortest."""
    found = {start: 0}
    queue = deque([start])
    while queue:
        state = queue.popleft()
        for following in onward(state):
            if following not in found:
                found[following] = found[state] + 1
                queue.append(following)
    return found


def searched_path(start: State, goal: State) -> list[Move]:
    """A shortest path on three pegs, found by visiting all 3ⁿ states."""
    remaining = distances(goal)
    visited = [start]
    while visited[-1] != goal:
        visited.append(min(neighbours(visited[-1]), key=remaining.__getitem__))
    return [next(move for move in legal_moves(one) if after(one, move) == two) for one, two in pairwise(visited)]
