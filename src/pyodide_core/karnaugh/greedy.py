"""The greedy choice: always the prime that covers most of the remaining cells. It is quick, and it can lose."""

from typing import NamedTuple

from pyodide_core.errors import Refusal
from pyodide_core.karnaugh.function import Cover, Cube, Form, Function, members
from pyodide_core.karnaugh.implicants import essentials, primes

MAX_STATES = 20_000


class Pick(NamedTuple):
    """A prime taken, the rows that it newly covers, and the other primes that were as good."""

    cube: Cube
    gained: tuple[int, ...]
    ties: Cover


def _best(cubes: Cover, left: int) -> Cover:
    gains = [(cube.cells & left).bit_count() for cube in cubes]
    most = max(gains)
    return tuple(cube for cube, gain in zip(cubes, gains, strict=True) if gain == most)


def _opening(function: Function, form: Form, essentials_first: bool) -> tuple[list[Pick], int]:
    """The picks made before any choice, and the cells that they leave."""
    picks, left = [], function.target(form)
    for cube, _ in essentials(function, form) if essentials_first else ():
        picks.append(Pick(cube, tuple(members(cube.cells & left)), ()))
        left &= ~cube.cells
    return picks, left


def greedy_picks(
    function: Function, form: Form = "sop", *, essentials_first: bool = False, prefer: Cover = ()
) -> tuple[Pick, ...]:
    """One greedy run. A tie goes to the earliest prime in `prefer`, and failing that to the largest."""
    cubes = primes(function, form)
    picks, left = _opening(function, form, essentials_first)
    while left:
        best = _best(cubes, left)
        cube = next((cube for cube in prefer if cube in best), best[0])
        picks.append(Pick(cube, tuple(members(cube.cells & left)), tuple(tie for tie in best if tie != cube)))
        left &= ~cube.cells
    return tuple(picks)


def greedy_outcomes(function: Function, form: Form = "sop", *, essentials_first: bool = False) -> tuple[Cover, ...]:
    """Every cover that greedy reaches under some way of breaking ties, shortest first.

    Each lists its primes in an order of picking, which `greedy_picks` replays when given it as `prefer`.
    """
    cubes = primes(function, form)
    picks, left = _opening(function, form, essentials_first)
    opening = tuple(pick.cube for pick in picks)
    runs = {frozenset(opening): (opening, left)}
    finished, states = [], 0
    while runs:
        longer: dict[frozenset[Cube], tuple[Cover, int]] = {}
        for taken, (order, left) in runs.items():
            if not left:
                finished.append(order)
                continue
            states += len(cubes) // 32
            for cube in _best(cubes, left):
                states += 1
                longer.setdefault(taken | {cube}, ((*order, cube), left & ~cube.cells))
            if states > MAX_STATES:
                raise Refusal("karnaugh.too-many-ties")
        runs = longer
    return tuple(finished)
