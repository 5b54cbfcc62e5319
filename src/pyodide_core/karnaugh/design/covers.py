"""A sum of products for every output: each at its own minimum, or all from the fewest products."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from pyodide_core.karnaugh.design import estimate
from pyodide_core.karnaugh.design.products import shared_primes
from pyodide_core.karnaugh.function import Cost, Cover, Cube, Function, cost
from pyodide_core.karnaugh.minimum import BUDGET, Minimum, Proof, covering, minimize

MAX_PRIMES = 5000
"""A larger chart is not searched whole, since reducing it would take longer than the budget."""


class Design(NamedTuple):
    """A cover for each output, and what is proved of `cost`. If `shared`, a product is paid for once."""

    outputs: tuple[Function, ...]
    covers: tuple[Cover, ...]
    proof: Proof
    shared: bool = False

    @property
    def variables(self) -> tuple[str, ...]:
        """The inputs, which all outputs have in common."""
        return self.outputs[0].variables

    @property
    def products(self) -> Cover:
        """Each distinct product, in the order of first use."""
        return tuple(dict.fromkeys(cube for cover in self.covers for cube in cover))

    @property
    def programming(self) -> list[tuple[str, str]]:
        """The lines of a PLA: each product's pattern, and a 1 for each output that takes it."""
        taken = [set(cover) for cover in self.covers]
        return [(str(cube), "".join("01"[cube in own] for own in taken)) for cube in self.products]

    @property
    def cost(self) -> Cost:
        """The terms and literals to pay for."""
        return cost(self.products if self.shared else tuple(cube for cover in self.covers for cube in cover))


def _in_reading_order(cover: Cover) -> Cover:
    return tuple(sorted(cover, key=lambda cube: (cube.literals, cube.constants)))


@lru_cache(maxsize=4)
def separately(outputs: tuple[Function, ...]) -> Design:
    """Each output's own minimum. Two budgets are divided among them."""
    found = [minimize(output, budget=2 * BUDGET // max(2, len(outputs))) for output in outputs]
    proofs = {best.proof for best in found}
    proof: Proof = "none" if "none" in proofs else "terms" if "terms" in proofs else "minimal"
    return Design(outputs, tuple(_in_reading_order(best.cover) for best in found), proof)


@lru_cache(maxsize=4)
def sharing(outputs: tuple[Function, ...]) -> Design:
    """The fewest products that serve all outputs, and then the fewest literals, as far as `proof` says."""
    apart = separately(outputs)
    if len(outputs) == 1:
        return apart._replace(shared=True)
    supplies = shared_primes(outputs)
    products, _, proof = _search(supplies, apart)
    # Where sharing saves nothing, the reader keeps the forms already on the maps.
    if cost(apart.products) <= cost(products):
        return Design(outputs, apart.covers, proof, shared=True)
    return Design(outputs, tuple(_connected(output, products) for output in outputs), proof, shared=True)


def _search(supplies: Mapping[Cube, int], apart: Design) -> Minimum:
    found = covering(supplies) if len(supplies) <= MAX_PRIMES else Minimum(estimate.greedy(supplies), "sop", "none")
    if found.proof != "none":
        return found
    start = min(found.cover, apart.products, estimate.row_by_row(apart.outputs), key=cost)
    return found._replace(cover=estimate.improved(supplies, start))


def _connected(output: Function, products: Cover) -> Cover:
    """The fewest of the products that make this output."""
    usable = {cube: cube.cells & output.ones for cube in _in_reading_order(products) if not cube.cells & output.zeros}
    return _in_reading_order(covering(usable, BUDGET // 50).cover)
