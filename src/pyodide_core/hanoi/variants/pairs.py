"""Exact shortest paths when each size has two discs, by a search that goes one size at a time.

A state has two letters for each size, smallest first: the pegs of colours 0 and 1. When both share a peg, the upper
one is written in lower case. There are 12ⁿ states, but a largest disc can move only while all the smaller ones stand
in one tower, and such towers differ only in their peg and in which colour is uppermost in each pair. So Dijkstra's
search need visit only those 36 · 2ⁿ⁻¹ stations, taking the distances between towers from the size below.
"""

from functools import lru_cache
from heapq import heapify, heappop, heappush
from itertools import permutations, product
from typing import NamedTuple

from pyodide_core.hanoi.model import PEGS, Move, State, third

PAIRS = [a + b for a, b in permutations(PEGS, 2)] + [p for a in PEGS for p in (a + a.lower(), a.lower() + a)]
_UNREACHED = 1 << 29

_Station = tuple[str, str, int]
"""The largest pair, the peg of the tower of smaller discs, and that tower's order: a bit for each size."""


class _Survey(NamedTuple):
    """The distance of every station from one state, and the station at which a largest disc last moved on the way."""

    cost: dict[tuple[str, str], list[int]]
    came_from: dict[_Station, tuple[_Station, Move]]


def upper(pair: str, peg: str) -> int:
    """The colour of the pair's upper disc on a peg, or −1 if neither is there."""
    return pair.find(peg.lower()) if peg.lower() in pair else pair.find(peg)


def shifted(pair: str, source: str, target: str) -> str:
    """The pair once its upper disc on the source has gone to the target."""
    colour = upper(pair, source)
    other = pair[1 - colour].upper()
    moved = target.lower() if other == target else target
    return other + moved if colour else moved + other


def shortest(start: State, goal: State) -> tuple[Move, ...]:
    """The moves of a shortest path. They name sizes, so exchanging the colours within a size leaves them valid."""
    order = _order(start)
    return _shortest(_recoloured(start, order), _recoloured(goal, order))


def backwards(moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """The same path from its other end."""
    return tuple(move.undone() for move in reversed(moves))


def forget() -> None:
    """Empties the caches, so that the next search starts cold."""
    _shortest.cache_clear()
    _survey.cache_clear()


@lru_cache(maxsize=1024)
def _shortest(start: State, goal: State) -> tuple[Move, ...]:
    if start == goal:
        return ()
    n, survey = len(start) // 2 - 1, _survey(start)
    _, peg, order = min(
        (survey.cost[goal[-2:], peg][order] + cost, peg, order)
        for peg, costs in _tower_costs(goal[:-2]).items()
        for order, cost in enumerate(costs)
    )
    station = (goal[-2:], peg, order)
    moves = backwards(shortest(goal[:-2], _tower(n, peg, order)))
    while station in survey.came_from:
        earlier, move = survey.came_from[station]
        moves = (move, *shortest(_tower(n, *earlier[1:]), _tower(n, *station[1:])), *moves)
        station = earlier
    moves = shortest(start[:-2], _tower(n, *station[1:])) + moves
    # If the largest pair is already in place, the smaller discs may do better without ever forming a tower.
    return min(shortest(start[:-2], goal[:-2]), moves, key=len) if start[-2:] == goal[-2:] else moves


@lru_cache(maxsize=64)
def _survey(start: State) -> _Survey:
    n = len(start) // 2 - 1
    transfers = {peg: _tower_costs(_tower(n, peg, 0)) for peg in PEGS}
    cost = {key: [_UNREACHED] * (1 << n) for key in product(PAIRS, PEGS)}
    came_from: dict[_Station, tuple[_Station, Move]] = {}
    queue = []
    for peg, costs in _tower_costs(start[:-2]).items():
        cost[start[-2:], peg] = costs
        queue += [(reached, start[-2:], peg, order) for order, reached in enumerate(costs)]
    heapify(queue)
    while queue:
        reached, pair, peg, order = heappop(queue)
        if reached > cost[pair, peg][order]:
            continue
        for source in PEGS.replace(peg, ""):
            if upper(pair, source) < 0:
                continue
            move = Move(n + 1, source, third(source, peg))
            moved = shifted(pair, source, move.target)
            if reached + 1 >= cost[moved, peg][order]:
                continue
            for next_peg, lengths in transfers[peg].items():
                best = cost[moved, next_peg]
                for change, length in enumerate(lengths):
                    if (total := reached + 1 + length) < best[order ^ change]:
                        best[order ^ change] = total
                        came_from[moved, next_peg, order ^ change] = (pair, peg, order), move
                        heappush(queue, (total, moved, next_peg, order ^ change))
    return _Survey(cost, came_from)


def _tower_costs(state: State) -> dict[str, list[int]]:
    """The distance from a state to the single tower on each peg, in each order."""
    if not state:
        return {peg: [0] for peg in PEGS}
    own = _order(state)
    cost = _survey(_recoloured(state, own)).cost
    rows = {peg: cost[_tower(1, peg, 0), peg] + cost[_tower(1, peg, 1), peg] for peg in PEGS}
    return {peg: [row[order ^ own] for order in range(len(row))] for peg, row in rows.items()}


def _tower(n: int, peg: str, order: int) -> State:
    return _recoloured((peg + peg.lower()) * n, order)


def _order(state: State) -> int:
    return sum((state[2 * size] > state[2 * size + 1]) << size for size in range(len(state) // 2))


def _recoloured(state: State, order: int) -> State:
    return "".join(state[index ^ (order >> index // 2 & 1)] for index in range(len(state)))
