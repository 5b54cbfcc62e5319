"""Forms with XOR and XNOR, for maps that look like checkerboards. They are found greedily, so none is called minimal.

Two moves give the forms that textbooks draw. Diagonal groups merge, as AB′C + A′BC becomes (A ⊕ B)C. And a variable
that always flips the function comes out in front, as in B ⊕ (C + D).
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from pyodide_core.karnaugh.design.netlist import Gate, Input, Signal, joined, literals, ones
from pyodide_core.karnaugh.function import Cover, Function, all_cells, cells_without, cost, union
from pyodide_core.karnaugh.minimum import minimize

_BUDGET = 100_000

_LEAST_SAVING = 2
"""What the plainest XOR saves. A smaller saving comes from the extra level of gates, and is not worth one."""


class _Factor(NamedTuple):
    """Holds where the number of these variables that are 1 is `odd`, or else even."""

    variables: tuple[int, ...]
    odd: bool

    def signal(self) -> Signal:
        if len(self.variables) == 1:
            return Input(self.variables[0], self.odd)
        return Gate("xor" if self.odd else "xnor", tuple(map(Input, self.variables)))


class _Group(NamedTuple):
    """A product of factors that share no variable, and its cells."""

    factors: tuple[_Factor, ...]
    cells: int


@lru_cache(maxsize=32)
def xor_form(function: Function, cover: Cover) -> Signal | None:
    """A form with XOR or XNOR that has fewer literals than `cover`, a minimum sum of products, if one is found."""
    if (most := cost(cover).literals - _LEAST_SAVING) < 2:
        return None
    best = min([_merged(function, cover), *_with_flips_in_front(function)], key=literals)
    return best if literals(best) <= most and _has_xor(best) else None


def _has_xor(signal: Signal) -> bool:
    return isinstance(signal, Gate) and (signal.kind in ("xor", "xnor") or any(map(_has_xor, signal.inputs)))


def _flipped(cells: int, variable: int, width: int) -> int:
    """The cells reached by changing one variable."""
    bit = 1 << width - 1 - variable
    low = cells_without(width, bit)
    return (cells & low) << bit | cells >> bit & low


def _doublings(group: _Group, width: int) -> Iterator[_Group]:
    """The groups twice as large: one factor dropped, or two merged, as xy + x′y′ is (x ⊕ y)′."""
    factors, cells = group
    across = {factor: _flipped(cells, factor.variables[0], width) for factor in factors}
    for factor in factors:
        yield _Group(tuple(other for other in factors if other != factor), cells | across[factor])
    for first, second in combinations(factors, 2):
        merged = _Factor(tuple(sorted(first.variables + second.variables)), first.odd != second.odd)
        others = [other for other in factors if other not in (first, second)]
        yield _Group(tuple(sorted([merged, *others])), cells | _flipped(across[first], second.variables[0], width))


def _merged(function: Function, cover: Cover) -> Signal:
    """The cover with its groups merged wherever that makes another one spare."""
    zeros = function.zeros
    groups = [_Group(tuple(_Factor((index,), odd) for index, odd in cube.constants), cube.cells) for cube in cover]
    for start in tuple(groups):
        if start not in groups:
            continue
        grown, others = start, [group for group in groups if group != start]
        while fitting := [group for group in _doublings(grown, function.width) if not group.cells & zeros]:
            grown = max(fitting, key=lambda group: (group.cells & function.ones).bit_count())
        if grown != start and len(kept := _needed(others, function.ones & ~grown.cells)) < len(others):
            groups = [grown if group == start else group for group in groups if group == start or group in kept]
    return joined("or", (joined("and", (factor.signal() for factor in group.factors)) for group in groups))


def _needed(groups: list[_Group], cells: int) -> list[_Group]:
    """The groups, less any that the others make spare, the last first."""
    before = [0]
    for group in groups:
        before.append(before[-1] | group.cells)
    kept = []
    for index in reversed(range(len(groups))):
        if cells & ~before[index]:
            kept.append(groups[index])
            cells &= ~groups[index].cells
    return kept


def _with_flips_in_front(function: Function) -> Iterator[Signal]:
    """The variables that always flip the function, joined by XOR to what is left, and by XNOR to its negation."""
    width, high, low = function.width, function.ones, function.zeros
    flips = [
        Input(variable)
        for variable in range(width)
        if _flipped(high, variable, width) & low
        and not union(_flipped(cells, variable, width) & cells for cells in (high, low))
    ]
    if not flips:
        return
    odd = ones(Gate("xor", tuple(flips)), width)
    for kind, parity in (("xor", odd), ("xnor", all_cells(width) ^ odd)):
        rest = replace(function, ones=(high ^ parity) & ~function.open)
        cover = minimize(rest, budget=_BUDGET).cover
        inputs = (*flips, _merged(rest, cover)) if cover else tuple(flips)
        if len(inputs) > 1 and all(cube.literals for cube in cover):
            yield Gate("xor" if kind == "xor" else "xnor", inputs)
