"""The Quine–McCluskey method as it is done by hand: merging tables, the prime chart, and Petrick's step."""

from typing import NamedTuple

from pyodide_core.karnaugh.function import Cover, Cube, Form, Function, cost, covered, members
from pyodide_core.karnaugh.implicants import Essential, essentials, levels, primes

MAX_PRODUCTS = 200


class Implicant(NamedTuple):
    """A line of a merging table. It is ticked when `merged` into a larger cube, and prime otherwise."""

    cube: Cube
    merged: bool
    only_dont_cares: bool

    @property
    def ones(self) -> int:
        """The number of 1s in its pattern, by which the table is grouped."""
        return self.cube.first.bit_count()

    @property
    def sources(self) -> tuple[tuple[Cube, Cube], ...]:
        """Each pair in the table before that merges into it."""
        width, free, first = self.cube
        bits = [1 << index for index in reversed(members(free))]
        return tuple((Cube(width, free ^ bit, first), Cube(width, free ^ bit, first | bit)) for bit in bits)


def merging_tables(function: Function, form: Form = "sop") -> tuple[tuple[Implicant, ...], ...]:
    """The cubes of one cell, of two, of four and so on. Each table is sorted by its number of 1s."""
    tables = []
    for implicants, merged in levels(function.width, function.allowed(form)):
        cubes = [Cube(function.width, free, first) for free, firsts in implicants.items() for first in members(firsts)]
        cubes.sort(key=lambda cube: (cube.first.bit_count(), cube.first, cube.free))
        lines = (Implicant(c, bool(merged[c.free] >> c.first & 1), not c.cells & ~function.open) for c in cubes)
        tables.append(tuple(lines))
    return tuple(tables)


class PrimeChart(NamedTuple):
    """The primes against the rows to be covered. The essential primes leave the `remaining` rows."""

    primes: Cover
    rows: tuple[int, ...]
    essentials: tuple[Essential, ...]
    remaining: tuple[int, ...]

    def covering(self, row: int) -> tuple[int, ...]:
        """The indices of the primes that cover a row."""
        return tuple(index for index, cube in enumerate(self.primes) if cube.cells >> row & 1)


def prime_chart(function: Function, form: Form = "sop") -> PrimeChart:
    """The chart, with its essential primes found."""
    target, needed = function.target(form), essentials(function, form)
    remaining = target & ~covered(essential.cube for essential in needed)
    return PrimeChart(primes(function, form), tuple(members(target)), needed, tuple(members(remaining)))


class Multiplication(NamedTuple):
    """The sum of products after one more factor, and how many products fell to repetition and absorption."""

    factor: tuple[int, ...]
    products: tuple[tuple[int, ...], ...]
    absorbed: int


class Petrick(NamedTuple):
    """Petrick's product of sums, multiplied out. A number is the index of a prime in the chart.

    `factors` has a sum for each remaining row; the steps leave out those that another sum absorbs. Unless `complete`,
    the products outgrew their cap and nothing is `cheapest`. The essential primes join each cheapest product.
    """

    factors: tuple[tuple[int, ...], ...]
    steps: tuple[Multiplication, ...]
    cheapest: tuple[tuple[int, ...], ...]
    complete: bool


def petrick(chart: PrimeChart, cap: int = MAX_PRODUCTS) -> Petrick:
    """Petrick's step on the rows that the essential primes leave."""
    factors = tuple(chart.covering(row) for row in chart.remaining)
    products = [0]
    steps: list[Multiplication] = []
    for factor in _absorb([sum(1 << index for index in factor) for factor in factors]):
        indices = tuple(members(factor))
        expanded = len(products) * len(indices)
        grown = [product | 1 << index for product in products if not product & factor for index in indices]
        products = _absorb([product for product in products if product & factor] + grown)
        if len(products) > cap:
            return Petrick(factors, tuple(steps), (), complete=False)
        steps.append(Multiplication(indices, _listed(products), expanded - len(products)))
    costs = {product: cost(tuple(chart.primes[index] for index in product)) for product in _listed(products)}
    least = min(costs.values())
    return Petrick(factors, tuple(steps), tuple(product for product in costs if costs[product] == least), complete=True)


def _absorb(sets: list[int]) -> list[int]:
    """The sets that hold no other, smallest first: X + XY = X, and likewise X(X + Y) = X."""
    kept: list[int] = []
    for candidate in sorted(sets, key=int.bit_count):
        if all(smaller & ~candidate for smaller in kept):
            kept.append(candidate)
    return kept


def _listed(products: list[int]) -> tuple[tuple[int, ...], ...]:
    return tuple(sorted((tuple(members(product)) for product in products), key=lambda product: (len(product), product)))
