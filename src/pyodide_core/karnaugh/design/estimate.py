"""Good shared covers for charts that the exact search cannot finish. Nothing here is proved minimal.

`supplies` maps each product to the (output, row) pairs that it covers, large products first.
"""

from collections.abc import Mapping, Sequence
from heapq import heapify, heappop, heappush

from pyodide_core.karnaugh.function import Cover, Cube, Function, all_cells, cost, members, union
from pyodide_core.karnaugh.implicants import covered_once, grown
from pyodide_core.karnaugh.minimum import covering

_ROUNDS, _REOPENED, _ROUND_BUDGET = 16, 80, 60_000
_VISITS = 50_000
"""How many products all rounds together may look at."""


def greedy(supplies: Mapping[Cube, int]) -> Cover:
    """Takes the product that adds most, again and again."""
    left, chosen = union(supplies.values()), []
    queue = [(-pairs.bit_count(), cube.literals, cube) for cube, pairs in supplies.items()]
    heapify(queue)
    while left:
        # Gains only fall, so a product whose stored gain is still true is the best.
        stored, literals, cube = heappop(queue)
        gain = (supplies[cube] & left).bit_count()
        if gain == -stored:
            chosen.append(cube)
            left &= ~supplies[cube]
        elif gain:
            heappush(queue, (-gain, literals, cube))
    return tuple(chosen)


def row_by_row(outputs: Sequence[Function]) -> Cover:
    """One product for each row, shared by all its ones. Many unrelated outputs can do little better."""
    width, chosen = outputs[0].width, []
    for row in members(union(output.ones for output in outputs)):
        barred = union(output.zeros for output in outputs if output.ones >> row & 1)
        chosen.append(grown(Cube(width, 0, row), all_cells(width) ^ barred))
    return tuple(dict.fromkeys(chosen))


def _to_reopen(supplies: Mapping[Cube, int], cover: Cover, turn: int) -> list[Cube]:
    """The cover, with first the products that are least needed or, on later turns, those nearest to some row."""
    if not turn:
        lonely = covered_once(supplies[cube] for cube in cover)
        return sorted(cover, key=lambda cube: (supplies[cube] & lonely).bit_count())
    # Steps of about the golden section spread the centres over the table.
    rows = 1 << cover[0].width
    centre = turn * (rows * 5 // 8 + 1) % rows
    return sorted(cover, key=lambda cube: 2 * ((cube.first ^ centre) & ~cube.free).bit_count() - cube.literals)


def improved(supplies: Mapping[Cube, int], cover: Cover) -> Cover:
    """A cover no dearer: again and again some products are taken out, and the gap is covered afresh."""
    needed = union(supplies.values())
    for turn in range(min(_ROUNDS, _VISITS // len(supplies))):
        near = _to_reopen(supplies, cover, turn)
        taken, kept = tuple(near[:_REOPENED]), tuple(near[_REOPENED:])
        gap = needed & ~union(supplies[cube] for cube in kept)
        largest: dict[int, Cube] = {}
        for cube, pairs in supplies.items():
            largest.setdefault(pairs & gap, cube)
        filling = covering({cube: pairs for pairs, cube in largest.items()}, _ROUND_BUDGET).cover
        cover = kept + min(filling, taken, key=cost)
    # Products that no round reached may be spare.
    return covering({cube: supplies[cube] for cube in sorted(cover, key=lambda cube: cube.literals)}, 0).cover
