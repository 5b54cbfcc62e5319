import random

from pyodide_core import karnaugh
from pyodide_core.karnaugh import symmetry
from pyodide_core.karnaugh.chart import TERM, Chart, Part
from pyodide_core.karnaugh.search import Search


def symmetric(chance):
    """A function of how many of its first and of its last variables are true, after some are negated."""
    negated, last = chance.getrandbits(5), chance.choice([0, 1, 3])
    values = {}
    for row in range(32):
        counts = ((row ^ negated) & last).bit_count(), ((row ^ negated) & ~last).bit_count()
        yield values.setdefault(counts, chance.choice("011X"))


def test_orbital_branching_finds_as_few_terms_as_the_plain_search():
    chance = random.Random(7)
    for _ in range(60):
        values = list(symmetric(chance))
        function = karnaugh.Function.of(5, *([row for row in range(32) if values[row] == v] for v in "1X"))
        if not function.ones:
            continue
        cubes = karnaugh.primes(function)
        chart = Chart([cube.cells & function.ones for cube in cubes], [TERM] * len(cubes))
        whole = Part(function.ones, (1 << len(cubes)) - 1)
        classes = symmetry.symmetries(cubes, whole)
        assert max(map(len, classes)) >= 3
        found = symmetry.fewest(Search(chart, float("inf")), cubes, whole, classes, 32 * TERM)
        cover = [cubes[prime] for prime in karnaugh.members(found.pick(0))]
        assert karnaugh.covered(cover) & function.ones == function.ones
        assert len(cover) * TERM == Search(chart, float("inf"), priced=False).cheapest(whole, 32 * TERM).cost
        assert symmetry.fewest(Search(chart, float("inf")), cubes, whole, classes, found.cost - 1) is None
