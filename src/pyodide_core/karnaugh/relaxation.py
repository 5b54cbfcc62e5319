"""Lagrangian lower bounds on the cost of a cover.

Give each cell a price, and charge each prime its cost less the prices of its cells. No cover costs less than the sum
of all prices plus the best choice of primes at those charges, whatever the prices are. Subgradient steps look for
prices that make this high. All arithmetic is in integers, so a bound is a proof and is the same on every machine.
"""

from operator import itemgetter
from typing import NamedTuple

from pyodide_core.karnaugh.chart import Chart, Part
from pyodide_core.karnaugh.function import members

UNIT = 1 << 14
"""The price of one term, or of one literal."""

_PATIENCE = 6


class Bound(NamedTuple):
    """No cover costs under `least`, and those within the limit use only `primes`, listed most promising first."""

    least: int
    primes: list[int]
    work: int


def relax(
    chart: Chart, part: Part, prices: list[int], limit: int, rounds: int, literals_of: int | None = None
) -> Bound:
    """A bound on the terms of a cover or, given `literals_of`, on the literals of a cover of exactly so many terms.

    The search starts from `prices`, and leaves there the best that it finds.
    """
    cells, primes = members(part.cells), members(part.primes)
    place = {cell: index for index, cell in enumerate(cells)}
    inside = [[place[cell] for cell in members(chart.cells_of[prime] & part.cells)] for prime in primes]
    # A last price, always zero, makes every getter return a tuple.
    getters = [itemgetter(*indices, -1) for indices in inside]
    costs = [UNIT if literals_of is None else UNIT * chart.literals[prime] for prime in primes]
    round_work = sum(map(len, inside)) // 4 + 2 * len(primes) + 3 * len(cells)

    trial = [prices[cell] for cell in cells] + [0]
    direction = [0] * len(trial)
    best: tuple[int, list[int], list[int], int] | None = None
    damping, stalled, done = 1, 0, 0
    while done < rounds and damping < 64:
        done += 1
        charges = [cost - sum(getter(trial)) for cost, getter in zip(costs, getters, strict=True)]
        if literals_of is None:
            taken, margin = [index for index, charge in enumerate(charges) if charge < 0], 0
        else:
            taken = sorted(range(len(primes)), key=charges.__getitem__)[:literals_of]
            margin = charges[taken[-1]]
        bound = sum(trial) + sum([charges[index] for index in taken])
        stalled += 1
        if best is None or bound > best[0]:
            best, stalled = (bound, trial, charges, margin), 0
            if bound > limit * UNIT:
                break
        elif stalled == _PATIENCE:
            damping, stalled = 2 * damping, 0
        # Prices rise on cells left bare and fall on cells covered twice. Momentum damps the zigzag.
        direction = [64 + 3 * old // 4 if price or old > 0 else 64 for old, price in zip(direction, trial, strict=True)]
        direction[-1] = 0
        for index in taken:
            for cell in inside[index]:
                direction[cell] -= 64
        norm = sum([move * move for move, price in zip(direction, trial, strict=True) if price or move > 0])
        if not norm:
            break
        step = (((limit + 1) * UNIT - bound) << 16) // (norm * damping)
        moved = [price + (step * move >> 10) for price, move in zip(trial, direction, strict=True)]
        trial = [price if price > 0 else 0 for price in moved]

    assert best is not None
    bound, trial, charges, margin = best
    for cell, price in zip(cells, trial, strict=False):
        prices[cell] = price
    dearest = limit * UNIT - bound + margin
    kept = [prime for charge, prime in sorted(zip(charges, primes, strict=True)) if charge <= dearest]
    return Bound(-(-bound // UNIT), kept, (done + 4) * round_work)
