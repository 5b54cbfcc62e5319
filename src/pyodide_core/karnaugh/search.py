"""Branch and bound over a prime chart, for one cheapest cover or for all of them."""

from math import prod
from typing import NamedTuple

from pyodide_core.karnaugh.chart import TERM, Chart, Part
from pyodide_core.karnaugh.function import members
from pyodide_core.karnaugh.relaxation import UNIT, relax

LARGE = 12
"""From this many cells on, a Lagrangian bound saves more than it costs."""

_FIRST_ROUNDS, _LATER_ROUNDS = 120, 25


class Covers(NamedTuple):
    """`size` covers of one cost: the `chosen` primes, with one alternative out of each of the `factors`."""

    cost: int
    size: int
    chosen: int
    factors: tuple[tuple["Covers", ...], ...] = ()

    def pick(self, index: int) -> int:
        """The primes of the cover with this number."""
        primes, pending = 0, [(self, index)]
        while pending:
            covers, index = pending.pop()
            primes |= covers.chosen
            for alternatives in covers.factors:
                index, own = divmod(index, _size(alternatives))
                for alternative in alternatives:
                    if own < alternative.size:
                        pending.append((alternative, own))
                        break
                    own -= alternative.size
        return primes


def _size(alternatives: tuple[Covers, ...]) -> int:
    return sum([covers.size for covers in alternatives])


class Search:
    """One search, with what it has learnt and the work it has left. It finds every minimum if the chart keeps ties.

    Once the work runs out it finishes by guessing and sets `cut_short`: its covers are then right but not proved.
    Unless `priced`, it does without Lagrangian bounds.
    """

    def __init__(self, chart: Chart, work: float, *, priced: bool = True) -> None:
        self.chart = chart
        self.work = work
        self.priced = priced
        self.cut_short = False
        self._solved: dict[Part, tuple[Covers, ...]] = {}
        self._exceeds: dict[Part, int] = {}
        self._term_prices = [UNIT // 8] * len(chart.primes_of)
        self._literal_prices = [UNIT] * len(chart.primes_of)
        self._warm = {False: 0, True: 0}

    def cheapest(self, part: Part, limit: int, floor: int = 0, before: Part | None = None) -> Covers | None:
        """The cheapest covers, or None if they cost over `limit`. No cover has fewer terms than `floor`."""
        chart = self.chart
        self.work -= 150 + 8 * (part.cells.bit_count() + part.primes.bit_count())
        forced = 0
        while True:
            if (reduced := chart.reduce(part, before)) is None:
                return None
            core, forced = reduced[0], forced | reduced[1]
            independent = chart.independent(core)
            total = chart.cost(forced) + sum([least for least, _ in independent])
            if total > limit:
                return None
            part, before = Part(core.cells, chart.affordable(core.primes, independent, limit - total)), core
            if part == core or not core.cells:
                break
        pieces = chart.components(core)
        bounds = [sum([least for least, options in independent if options & piece.primes]) for piece in pieces]
        floor -= forced.bit_count()
        factors = []
        for piece, bound in zip(pieces, bounds, strict=True):
            # Only the last piece is known to need all the terms that the others left over.
            found = self._recall(piece, bound, limit - total + bound, floor if piece is pieces[-1] else 0)
            if not found:
                return None
            total += found[0].cost - bound
            floor -= found[0].cost // TERM
            factors.append(found)
        return Covers(total, prod(map(_size, factors)), forced, tuple(factors))

    def _recall(self, part: Part, least: int, limit: int, floor: int) -> tuple[Covers, ...]:
        if known := self._solved.get(part):
            return known if known[0].cost <= limit else ()
        if self._exceeds.get(part, -1) >= limit:
            return ()
        if found := self._branch(part, least, limit, floor):
            self._solved[part] = found
        else:
            self._exceeds[part] = limit
        return found

    def _branch(self, part: Part, least: int, limit: int, floor: int) -> tuple[Covers, ...]:
        """The cheapest covers of a connected core, split by which prime first covers its hardest cell."""
        chart = self.chart
        gain = 0 if chart.keep_ties else 1
        best: list[Covers] = []
        promising = members(part.primes)
        least = max(least, floor * chart.costs[promising[0]])
        if least > limit:
            return ()
        if self._spent() or (self.priced and part.cells.bit_count() >= LARGE):
            self.work -= 15 * (part.cells.bit_count() + len(promising))
            guess = chart.guess(part, self._term_prices)
            if (price := chart.cost(guess)) <= limit:
                limit = price - gain
                if gain or self.cut_short:
                    best = [Covers(price, 1, guess)]
            if self.cut_short or least > limit:
                return tuple(best)
            least, floor, promising = self._narrow(part, least, limit, floor)
            primes = sum(1 << prime for prime in promising)
        else:
            promising.sort(key=lambda prime: -(chart.cells_of[prime] & part.cells).bit_count())
            primes = part.primes
        options = chart.options(Part(part.cells, primes))[0]
        for prime in [prime for prime in promising if options >> prime & 1]:
            if least > limit or (best and self._spent()):
                break
            primes ^= 1 << prime
            rest = Part(part.cells & ~chart.cells_of[prime], primes)
            if found := self.cheapest(rest, limit - chart.costs[prime], floor - 1, part):
                found = Covers(found.cost + chart.costs[prime], found.size, found.chosen | 1 << prime, found.factors)
                best = [*best, found] if best and best[0].cost == found.cost else [found]
                limit = found.cost - gain
            if self.cut_short:
                break
        return tuple(best)

    def _spent(self) -> bool:
        self.cut_short = self.work < 0
        return self.cut_short

    def _narrow(self, part: Part, least: int, limit: int, floor: int) -> tuple[int, int, list[int]]:
        """Better bounds on the cost and on the terms, and the primes that a cover within the limit can use."""
        terms, literals = divmod(limit, TERM)
        fewest, primes = self.bound(part, terms)
        floor = max(floor, fewest)
        least = max(least, floor * TERM)
        if floor == terms and primes and literals < terms * self.chart.literals[max(primes)]:
            fewest, primes = self.bound(Part(part.cells, sum(1 << prime for prime in primes)), literals, terms)
            least = max(least, terms * TERM + min(fewest, literals + 1))
        return least, floor, primes

    def bound(self, part: Part, limit: int, literals_of: int | None = None) -> tuple[int, list[int]]:
        """The Lagrangian bound and its promising primes, starting from the prices found so far."""
        by_literals = literals_of is not None
        prices = self._literal_prices if by_literals else self._term_prices
        rounds = _FIRST_ROUNDS if part.cells & ~self._warm[by_literals] else _LATER_ROUNDS
        self._warm[by_literals] |= part.cells
        least, primes, work = relax(self.chart, part, prices, limit, rounds, literals_of)
        self.work -= work
        return least, primes
