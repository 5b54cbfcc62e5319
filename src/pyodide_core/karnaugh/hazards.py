"""Static hazards: one input changes, the output should hold, and no single gate holds it.

A sum of products can dip to 0 between two ones; a product of sums can jump to 1 between two zeros.
"""

from typing import NamedTuple

from pyodide_core.karnaugh.function import Cover, Cube, Form, Function, cells_without, covered, members
from pyodide_core.karnaugh.implicants import primes
from pyodide_core.karnaugh.minimum import cheapest_cover


class Hazard(NamedTuple):
    """Two neighbouring rows that share no group, the index of the variable between them, and a prime over both."""

    rows: tuple[int, int]
    variable: int
    remedy: Cube


def _gaps(function: Function, cover: Cover, form: Form) -> list[Cube]:
    """The pairs of neighbours that the form covers but no one group does. An X row never occurs, so it has none."""
    width, held = function.width, function.target(form) & covered(cover)
    gaps = []
    for bit in (1 << index for index in reversed(range(width))):
        bridged = covered(cube for cube in cover if cube.free & bit)
        gaps += [Cube(width, bit, row) for row in members(held & held >> bit & cells_without(width, bit) & ~bridged)]
    return gaps


def _bridges(function: Function, gaps: list[Cube], form: Form) -> dict[Cube, int]:
    """Each prime that spans some gap, and the set of those it spans."""
    cells = [gap.cells for gap in gaps]
    spans = {}
    for cube in primes(function, form):
        outside = ~cube.cells
        if spanned := sum(1 << index for index, pair in enumerate(cells) if not pair & outside):
            spans[cube] = spanned
    return spans


def hazard_terms(function: Function, cover: Cover, form: Form = "sop") -> Cover:
    """Primes whose addition removes every static hazard: the fewest, as far as the minimiser's budget reaches."""
    return cheapest_cover(_bridges(function, _gaps(function, cover, form), form))


def static_hazards(function: Function, cover: Cover, form: Form = "sop") -> tuple[Hazard, ...]:
    """The static hazards of a form. Their remedies are the `hazard_terms`."""
    remedies = hazard_terms(function, cover, form)
    return tuple(
        Hazard(
            (gap.first, gap.first | gap.free),
            function.width - gap.free.bit_length(),
            next(cube for cube in remedies if not gap.cells & ~cube.cells),
        )
        for gap in _gaps(function, cover, form)
    )
