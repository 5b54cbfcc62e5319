"""The products worth sharing: the primes of each output and of each product of outputs.

The tables of all outputs lie end to end in one integer, so a set of (output, row) pairs is a set of bits.
"""

from collections.abc import Iterable, Sequence

from pyodide_core.karnaugh.function import Cube, Function, all_cells, cells_without, members, span, union


def end_to_end(width: int, tables: Iterable[int]) -> int:
    """Sets of cells, one for each output, as a set of (output, row) pairs."""
    return union(cells << (index << width) for index, cells in enumerate(tables))


def shared_primes(outputs: Sequence[Function]) -> dict[Cube, int]:
    """Each cube that cannot grow without losing an output, with the ones that it can supply. Large cubes come first."""
    width, count = outputs[0].width, len(outputs)
    starts = end_to_end(width, [1] * count)
    ones = end_to_end(width, [output.ones for output in outputs])
    halves = [(1 << index, cells_without(width, 1 << index) * starts) for index in range(width)]
    folds = [1 << width + power for power in range((count - 1).bit_length())]

    def in_any_output(pairs: int) -> int:
        for shift in folds:
            pairs |= pairs >> shift
        return pairs & all_cells(width)

    found = []
    # As in `implicants.levels`, each shape of cube maps to the lowest cells of the cubes that fit.
    fitting = {0: end_to_end(width, [output.allowed("sop") for output in outputs])}
    while fitting:
        larger = {}
        for free, firsts in fitting.items():
            stuck = in_any_output(firsts)
            for bit, half in halves:
                if not free & bit and (pairs := firsts & firsts >> bit & half):
                    larger[free | bit] = pairs
                    stuck &= in_any_output(firsts & ~(pairs | pairs << bit))
            for first in members(stuck):
                if supplied := (firsts & starts << first) * span(free) & ones:
                    found.append((Cube(width, free, first), supplied))
        fitting = larger
    return dict(reversed(found))
