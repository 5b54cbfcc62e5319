"""The covering problem behind a prime chart, and the ways to shrink it without searching.

Cells and primes are both held as sets of bits. A cost is one integer, `terms * TERM + literals`.
"""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from pyodide_core.karnaugh.function import members
from pyodide_core.karnaugh.implicants import covered_once

TERM = 1 << 14
"""More than the literals of any form, so that one term fewer always wins."""


class Part(NamedTuple):
    """Cells still to cover, and the primes still on offer."""

    cells: int
    primes: int


class Chart:
    """Which primes cover which cells. Primes come cheapest first.

    With `keep_ties`, a prime yields only to a cheaper one, so that no minimum cover is lost.
    """

    def __init__(self, cells_of: Sequence[int], costs: Sequence[int], *, keep_ties: bool = False) -> None:
        self.cells_of = cells_of
        self.costs = costs
        self.literals = [cost - TERM for cost in costs]
        self.keep_ties = keep_ties
        self.primes_of = [0] * max(cells_of).bit_length()
        cheaper: dict[int, int] = {}
        no_dearer: dict[int, int] = {}
        for prime, cells in enumerate(cells_of):
            bit = 1 << prime
            cheaper.setdefault(costs[prime], bit - 1)
            no_dearer[costs[prime]] = 2 * bit - 1
            for cell in members(cells):
                self.primes_of[cell] |= bit
        self.rivals = [cheaper[c] if keep_ties else no_dearer[c] ^ 1 << prime for prime, c in enumerate(costs)]

    def cost(self, primes: int) -> int:
        """What the primes cost together."""
        return sum([self.costs[prime] for prime in members(primes)])

    def reduce(self, part: Part, before: Part | None = None) -> tuple[Part, int] | None:
        """The cyclic core and the primes forced on the way to it, or None if some cell cannot be covered.

        `before` is a core from which `part` was cut. Only what lost a neighbour since then is looked at again.
        """
        cells_of, primes_of, rivals = self.cells_of, self.primes_of, self.rivals
        cells, primes = part
        stale_cells, stale_primes = (0, 0) if before else part
        old_cells, old_primes = before or part
        forced = 0
        while True:
            for prime in members(old_primes ^ primes):
                stale_cells |= cells_of[prime]
            old_primes = primes
            for cell in members(stale_cells & cells):
                if not cells >> cell & 1:
                    continue
                options = primes_of[cell] & primes
                if not options:
                    return None
                if options & options - 1:
                    # A cell that is covered whenever this one is needs no thought of its own.
                    cells ^= _common(cells ^ 1 << cell, cells_of, options)
                else:
                    forced |= options
                    cells &= ~cells_of[options.bit_length() - 1]
            for cell in members(old_cells ^ cells):
                stale_primes |= primes_of[cell]
            old_cells = cells
            for prime in members(stale_primes & primes):
                own = cells_of[prime] & cells
                if not own or _common(rivals[prime] & primes, primes_of, own):
                    primes ^= 1 << prime
            if primes == old_primes or not cells:
                return Part(cells, primes), forced
            stale_cells = stale_primes = 0

    def components(self, part: Part) -> list[Part]:
        """The pieces that share no prime, smallest first."""
        cells, primes = part
        found = []
        while cells:
            own_cells = fresh = cells & -cells
            own_primes = 0
            while fresh:
                reached = 0
                for cell in members(fresh):
                    reached |= self.primes_of[cell]
                fresh = 0
                for prime in members(reached & primes & ~own_primes):
                    fresh |= self.cells_of[prime]
                own_primes |= reached & primes
                fresh &= cells & ~own_cells
                own_cells |= fresh
            found.append(Part(own_cells, own_primes))
            cells ^= own_cells
        return sorted(found, key=lambda piece: piece.cells.bit_count())

    def options(self, part: Part) -> list[int]:
        """For each cell the primes that cover it, the cells with fewest first."""
        return sorted([self.primes_of[cell] & part.primes for cell in members(part.cells)], key=int.bit_count)

    def independent(self, part: Part) -> list[tuple[int, int]]:
        """Cells that share no prime, so that each needs its own: for each, the least cost and the primes."""
        found, used = [], 0
        for options in self.options(part):
            if not options & used:
                used |= options
                found.append((self.costs[(options & -options).bit_length() - 1], options))
        return found

    def affordable(self, primes: int, independent: list[tuple[int, int]], spare: int) -> int:
        """The primes that add no more than `spare` to what the independent cells must cost."""
        kept = primes & (1 << bisect_right(self.costs, spare)) - 1
        for least, options in independent:
            kept |= options & (1 << bisect_right(self.costs, least + spare)) - 1
        return kept

    def guess(self, part: Part, prices: Sequence[int]) -> int:
        """A cover with no redundant prime: each cell in turn takes the prime whose new cells are worth most."""
        cells_of, left, chosen = self.cells_of, part.cells, []
        for cell in sorted(members(left), key=lambda cell: -prices[cell]):
            if left >> cell & 1:
                options = members(self.primes_of[cell] & part.primes)
                worth = [sum([prices[new] + 1 for new in members(cells_of[prime] & left)]) for prime in options]
                chosen.append(options[worth.index(max(worth))])
                left &= ~cells_of[chosen[-1]]
        while True:
            lonely = covered_once([cells_of[prime] for prime in chosen]) & part.cells
            spare = [prime for prime in chosen if not cells_of[prime] & lonely]
            if not spare:
                return sum(1 << prime for prime in chosen)
            chosen.remove(max(spare))


def _common(candidates: int, sets: Sequence[int], indices: int) -> int:
    """The candidates that lie in every one of the indexed sets."""
    while indices and candidates:
        top = indices.bit_length() - 1
        candidates &= sets[top]
        indices ^= 1 << top
    return candidates
