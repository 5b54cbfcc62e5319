"""Minimum forms: one with its proof, or all of them, counted and paged."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import inf
from typing import Literal, NamedTuple

from pyodide_core.karnaugh import symmetry
from pyodide_core.karnaugh.chart import TERM, Chart, Part
from pyodide_core.karnaugh.function import Cost, Cover, Cube, Form, Function, cost, members, union
from pyodide_core.karnaugh.implicants import covered_once, primes
from pyodide_core.karnaugh.search import Covers, Search
from pyodide_core.notebook import self_drawing

ALWAYS_PROVED = 6
"""Up to this many variables the search for a minimum has no budget."""

BUDGET = 8_000_000
"""About two seconds, counted in steps and not by a clock, so that the build and the browser give the same answer."""

_PLAIN_CELLS, _PLAIN_WORK = 100, 1500
"""A core of fewer cells is first given this much work for each cell, without Lagrangian bounds."""

_SYMMETRIC_CELLS = 20
"""A smaller core is solved before its symmetries could be found."""

Proof = Literal["minimal", "terms", "none"]


@self_drawing
class Minimum(NamedTuple):
    """The best form found, and what is proved of it. For `pos` the cubes are groups of zeros."""

    cover: Cover
    form: Form
    proof: Proof

    @property
    def cost(self) -> Cost:
        """Its terms and literals."""
        return cost(self.cover)


class _Problem(NamedTuple):
    """The essential primes, and the other primes with the cells that the essential ones leave to each."""

    essential: Cover
    optional: Cover
    cells_of: list[int]
    whole: Part

    def chart(self, *, keep_ties: bool = False) -> Chart:
        return Chart(self.cells_of, [TERM + cube.literals for cube in self.optional], keep_ties=keep_ties)

    def cover(self, chosen: int) -> Cover:
        return tuple(sorted([*self.essential, *[self.optional[prime] for prime in members(chosen)]]))


def _of_function(function: Function, form: Form) -> _Problem:
    cubes = primes(function, form)
    return _problem(cubes, [cube.cells for cube in cubes], function.target(form))


def _problem(cubes: Cover, groups: list[int], left: int) -> _Problem:
    lonely = covered_once(groups) & left
    essential = []
    for cube, cells in zip(cubes, groups, strict=True):
        if cells & lonely:
            essential.append(cube)
            left &= ~cells
    optional = tuple([cube for cube, cells in zip(cubes, groups, strict=True) if cells & left])
    cells_of = [cells & left for cells in groups if cells & left]
    return _Problem(tuple(essential), optional, cells_of, Part(left, (1 << len(optional)) - 1))


def _solve(problem: _Problem, work: float) -> tuple[int, Proof]:
    """The optional primes of the best cover found."""
    if not problem.optional:
        return 0, "minimal"
    chart = problem.chart()
    reduced = chart.reduce(problem.whole)
    assert reduced is not None
    core, chosen = reduced
    proofs = set()
    # Small pieces come first, and hand on the work that they did not need.
    for piece in chart.components(core):
        own, proof, work = _solve_piece(chart, problem.optional, piece, work)
        chosen |= own
        proofs.add(proof)
    return chosen, "none" if "none" in proofs else "terms" if "terms" in proofs else "minimal"


def _solve_piece(chart: Chart, cubes: Cover, piece: Part, work: float) -> tuple[int, Proof, float]:
    """The best cover of a connected core, its proof, and the work left."""
    size = piece.cells.bit_count()
    # Orbital branching keeps no budget, so it serves only where there is none.
    classes = symmetry.symmetries(cubes, piece) if work == inf and size >= _SYMMETRIC_CELLS else []

    # Most cores fall to a short plain search, before prices could repay their cost. Wholly symmetric ones do not.
    allowance = min(work, _PLAIN_WORK * size if size < _PLAIN_CELLS and len(classes) != 1 else -1)
    plain = Search(chart, allowance, priced=False)
    found = plain.cheapest(piece, TERM * TERM, before=piece)
    assert found is not None
    chosen, work = found.pick(0), work - (allowance - plain.work)
    if not plain.cut_short:
        return chosen, "minimal", work

    # Without literals more primes dominate each other, so the terms are settled first. Some work is held back.
    held = max(0, min(work, BUDGET)) // 5
    terms = Search(Chart(chart.cells_of, [TERM] * len(chart.costs)), work - held)
    if found := symmetry.fewest(terms, cubes, piece, classes, chosen.bit_count() * TERM - 1):
        chosen = found.pick(0)

    # An unproved floor can only hide covers of fewer terms, and then nothing is claimed.
    literals = Search(chart, max(terms.work, 0) + held)
    if found := literals.cheapest(piece, chart.cost(chosen) - 1, chosen.bit_count(), piece):
        chosen = found.pick(0)
    return chosen, "none" if terms.cut_short else "terms" if literals.cut_short else "minimal", literals.work


def _allowance(function: Function, budget: int) -> float:
    return inf if function.width <= ALWAYS_PROVED else budget


def minimize(function: Function, form: Form = "sop", budget: int = BUDGET) -> Minimum:
    """A form with the fewest terms and then the fewest literals, as far as `proof` says."""
    problem = _of_function(function, form)
    chosen, proof = _solve(problem, _allowance(function, budget))
    return Minimum(problem.cover(chosen), form, proof)


def covering(sets: Mapping[Cube, int], budget: int = BUDGET) -> Minimum:
    """The cheapest cubes found within the budget whose sets hold all that any set holds. Large cubes come first."""
    problem = _problem(tuple(sets), list(sets.values()), union(sets.values()))
    chosen, proof = _solve(problem, budget)
    return Minimum(problem.cover(chosen), "sop", proof)


def cheapest_cover(sets: Mapping[Cube, int]) -> Cover:
    """The cubes of `covering`, without its proof."""
    return covering(sets).cover


@dataclass(frozen=True)
class Minima:
    """The minimum forms, held as a product of choices and not as a list.

    Unless `complete`, counting stopped at its budget and there may be more. They are minimal as far as `proof` says.
    """

    count: int
    complete: bool
    proof: Proof
    _problem: _Problem = field(repr=False, compare=False)
    _covers: Covers = field(repr=False, compare=False)

    def page(self, start: int = 0, size: int = 20) -> tuple[Cover, ...]:
        """The forms numbered from `start`, in an order that never changes."""
        numbers = range(max(start, 0), min(start + size, self.count))
        return tuple(self._problem.cover(self._covers.pick(number)) for number in numbers)


def minima(function: Function, form: Form = "sop", budget: int = BUDGET) -> Minima:
    """Every minimum form. Finding the minimum and counting get a budget each."""
    problem = _of_function(function, form)
    chosen, proof = _solve(problem, _allowance(function, budget))
    covers, complete = Covers(0, 1, chosen), proof == "minimal"
    if complete and chosen:
        search = Search(problem.chart(keep_ties=True), budget)
        covers = search.cheapest(problem.whole, search.chart.cost(chosen), chosen.bit_count()) or covers
        complete = not search.cut_short
    return Minima(covers.size, complete, proof, problem, covers)
