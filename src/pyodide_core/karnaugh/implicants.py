"""Prime implicants, found for a whole truth table at once by shifting and masking."""

from collections.abc import Iterable
from typing import NamedTuple

from pyodide_core.karnaugh.function import Cover, Cube, Form, Function, cells_without, members, span


class Essential(NamedTuple):
    """A prime, and the rows that no other prime covers."""

    cube: Cube
    witnesses: tuple[int, ...]


class Level(NamedTuple):
    """The implicants of one size. Each mapping takes the free bits to the set of lowest cells."""

    implicants: dict[int, int]
    merged: dict[int, int]


def levels(width: int, allowed: int) -> list[Level]:
    """The cubes inside `allowed`: those of one cell, of two, of four, and so on."""
    halves = [(1 << index, cells_without(width, 1 << index)) for index in range(width)]
    found = []
    implicants = {0: allowed} if allowed else {}
    while implicants:
        larger, merged = {}, {}
        for free, firsts in implicants.items():
            used = 0
            for bit, half in halves:
                if not free & bit and (pairs := firsts & firsts >> bit & half):
                    larger[free | bit] = pairs
                    used |= pairs | pairs << bit
            merged[free] = used
        found.append(Level(implicants, merged))
        implicants = larger
    return found


def primes(function: Function, form: Form = "sop") -> Cover:
    """The groups that cannot grow, largest first, less those that hold nothing but X."""
    width, target = function.width, function.target(form)
    found = []
    for implicants, merged in reversed(levels(width, function.allowed(form))):
        for free in sorted(implicants):
            if firsts := implicants[free] ^ merged[free]:
                shape = span(free)
                found += [Cube(width, free, first) for first in members(firsts) if shape << first & target]
    return tuple(found)


def grown(cube: Cube, allowed: int) -> Cube:
    """A prime that holds the cube."""
    for variable, _ in cube.constants:
        if not cube.without(variable).cells & ~allowed:
            cube = cube.without(variable)
    return cube


def covered_once(groups: Iterable[int]) -> int:
    """The cells that lie in exactly one of the groups."""
    once = twice = 0
    for cells in groups:
        twice |= once & cells
        once |= cells
    return once ^ twice


def essentials(function: Function, form: Form = "sop") -> tuple[Essential, ...]:
    """The primes that every minimum form holds because some cell has no other."""
    cubes = primes(function, form)
    lonely = covered_once(cube.cells for cube in cubes) & function.target(form)
    return tuple(Essential(cube, tuple(members(own))) for cube in cubes if (own := cube.cells & lonely))
