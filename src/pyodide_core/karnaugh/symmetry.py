"""Orbital branching: where variables can be exchanged, one prime is tried for all the primes that mirror it."""

from collections.abc import Sequence

from pyodide_core.karnaugh.chart import TERM, Part
from pyodide_core.karnaugh.function import Cover, members, row_bits, union
from pyodide_core.karnaugh.search import Covers, Search

Alike = tuple[tuple[int, bool], ...]
"""Variables that can be exchanged freely, each with whether it must first be negated."""

_NEGATED = {"0": "1", "1": "0", "-": "-"}


def _digit(pattern: str, variable: int, negated: bool) -> str:
    return _NEGATED[pattern[variable]] if negated else pattern[variable]


def _exchanged(pattern: str, first: int, second: int, negated: bool) -> str:
    digits = list(pattern)
    digits[first], digits[second] = _digit(pattern, second, negated), _digit(pattern, first, negated)
    return "".join(digits)


def symmetries(cubes: Cover, part: Part) -> list[Alike]:
    """The variables, in classes within which any exchange leaves the part's cells and primes as they are."""
    width = cubes[0].width
    sets = {row_bits(cell, width) for cell in members(part.cells)}, {str(cubes[i]) for i in members(part.primes)}
    classes: list[Alike] = []
    for variable in range(width):
        homes = (
            (index, negated)
            for index, alike in enumerate(classes)
            for negated in (False, True)
            if all(_exchanged(each, alike[0][0], variable, negated) in whole for whole in sets for each in whole)
        )
        if home := next(homes, None):
            classes[home[0]] += ((variable, home[1]),)
        else:
            classes.append(((variable, False),))
    return classes


def _orbits(cubes: Cover, primes: int, classes: Sequence[Alike]) -> list[int]:
    """The primes, in sets of mirror images."""
    found: dict[str, int] = {}
    for prime in members(primes):
        pattern = str(cubes[prime])
        shape = "".join("".join(sorted(_digit(pattern, *each) for each in alike)) for alike in classes)
        found[shape] = found.get(shape, 0) | 1 << prime
    return list(found.values())


def fewest(search: Search, cubes: Cover, part: Part, classes: Sequence[Alike], limit: int) -> Covers | None:
    """A cover with the fewest terms within `limit`, for a search whose primes all cost the same.

    Any cover that holds a mirror image of a prime is itself the image of an equally cheap one that holds the prime.
    """
    if not part.cells or all(len(alike) == 1 for alike in classes):
        return search.cheapest(part, limit)
    chart, best = search.chart, None
    if not (options := chart.options(part))[0]:
        return None
    useful = union(options)
    least, promising = search.bound(Part(part.cells, useful), limit // TERM)
    ruled_out = useful ^ sum(1 << prime for prime in promising)
    orbits = [orbit for orbit in _orbits(cubes, useful, classes) if not orbit & ruled_out]
    primes = union(orbits)
    needed = min(options, key=lambda choices: sum(bool(orbit & choices) for orbit in orbits))
    for orbit in sorted((orbit for orbit in orbits if orbit & needed), key=int.bit_count, reverse=True):
        if least * TERM > limit:
            break
        prime = members(orbit & needed)[0]
        pattern = str(cubes[prime])
        split = [tuple(each for each in alike if _digit(pattern, *each) == d) for alike in classes for d in "01-"]
        rest = Part(part.cells & ~chart.cells_of[prime], primes ^ 1 << prime)
        if found := fewest(search, cubes, rest, list(filter(None, split)), limit - TERM):
            best = found._replace(cost=found.cost + TERM, chosen=found.chosen | 1 << prime)
            limit = best.cost - 1
        primes ^= orbit
    return best
