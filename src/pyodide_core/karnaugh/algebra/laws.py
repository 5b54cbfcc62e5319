"""The laws. Each rule is written for a sum of terms, and serves a product of sums by duality.

X, Y and Z stand for any formulas, so `A + B + (A + B)′C` is an instance of `X + X′Y`.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, islice, product
from typing import NamedTuple

from pyodide_core.karnaugh.algebra.expression import (
    DUAL,
    ONE,
    UNIT,
    ZERO,
    Expression,
    alphabetical,
    make,
    negation,
    opposite,
)
from pyodide_core.karnaugh.algebra.rewriting import Rewrite, Rule

Factors = dict[str, Expression]

_MAX_MULTIPLIERS, _MAX_PRODUCTS = 32, 64


@lru_cache(maxsize=256)
def terms(node: Expression) -> dict[int, Factors]:
    """The factors of each term that repeats none, by the term's index."""
    found = [part.operands(DUAL[node.op]) for part in node.parts] if node.op in DUAL else []
    keyed = [{factor.key: factor for factor in factors} for factors in found]
    return {index: each for index, each in enumerate(keyed) if len(each) == len(found[index])}


def _find(node: Expression, wanted: Expression) -> tuple[int, ...]:
    """The terms of the sum that together are `wanted`, or none."""
    places = {part.key: index for index, part in enumerate(node.parts)}
    keys = [part.key for part in wanted.operands(node.op)]
    return tuple(places[key] for key in keys) if places.keys() >= {*keys} and len({*keys}) == len(keys) else ()


def _without(factors: Factors, *keys: str) -> Factors:
    return {key: factor for key, factor in factors.items() if key not in keys}


def _term(node: Expression, factors: Factors) -> tuple[Expression]:
    return (make(DUAL[node.op], factors.values()),)


@lru_cache(maxsize=64)
def _opposed(node: Expression) -> list[tuple[int, int, Factors, Factors]]:
    """Each two terms XY and X′Z, in both orders, with Y and Z."""
    found = []
    for j, second in terms(node).items():
        for key, factor in second.items():
            if factor.op == "not":
                plain = {part.key for part in factor.parts[0].operands(DUAL[node.op])}
                for i, first in terms(node).items():
                    if i != j and first.keys() >= plain:
                        y, z = _without(first, *plain), _without(second, key)
                        found += [(i, j, y, z), (j, i, z, y)]
    return sorted(found, key=lambda pair: pair[:2])


def identity(node: Expression) -> Iterator[Rewrite]:
    if node.op in DUAL:
        yield from (Rewrite((index,)) for index, part in enumerate(node.parts) if part.op == UNIT[node.op].op)


def domination(node: Expression) -> Iterator[Rewrite]:
    if node.op in DUAL and _find(node, constant := UNIT[DUAL[node.op]]):
        yield Rewrite(tuple(range(len(node.parts))), (constant,))


def negated_constant(node: Expression) -> Iterator[Rewrite]:
    if node.op == "not" and (value := node.parts[0].op) in ("0", "1"):
        yield Rewrite((0,), (ONE if value == "0" else ZERO,), dual=value == "1")


def idempotence(node: Expression) -> Iterator[Rewrite]:
    first: dict[str, int] = {}
    for index, part in enumerate(node.parts if node.op in DUAL else ()):
        if first.setdefault(part.key, index) != index:
            yield Rewrite((index,), kept=(first[part.key],))


def complement(node: Expression) -> Iterator[Rewrite]:
    for index, part in enumerate(node.parts if node.op in DUAL else ()):
        if part.op == "not" and (plain := _find(node, part.parts[0])):
            yield Rewrite((*plain, index), (UNIT[DUAL[node.op]],))


def vanishing(node: Expression) -> Iterator[Rewrite]:
    empty = [index for index, part in enumerate(node.parts if node.op in DUAL else ()) if any(complement(part))]
    return (Rewrite((index,)) for index in empty if len(empty) < len(node.parts))


def absorption(node: Expression) -> Iterator[Rewrite]:
    for j, part in enumerate(node.parts if node.op in DUAL else ()):
        if part.op in DUAL:
            keys = {factor.key for factor in part.parts}
            smaller = [(i,) for i, each in terms(node).items() if each.keys() <= keys and len(each) < len(part.parts)]
            sums = [_find(node, factor) for factor in part.parts if factor.op == node.op]
            yield from (Rewrite((j,), kept=kept) for kept in smaller + sums if kept)


def combining(node: Expression) -> Iterator[Rewrite]:
    return (Rewrite((i, j), _term(node, y)) for i, j, y, z in _opposed(node) if i < j and y and y.keys() == z.keys())


def elimination(node: Expression) -> Iterator[Rewrite]:
    yield from (Rewrite((j,), _term(node, z), (i,)) for i, j, y, z in _opposed(node) if z and not y)
    for j, factors in terms(node).items():
        for key, factor in factors.items():
            negated_sum = factor.op == "not" and factor.parts[0].op == node.op
            if negated_sum and len(factors) > 1 and (kept := _find(node, factor.parts[0])):
                yield Rewrite((j,), _term(node, _without(factors, key)), kept)


def factored_elimination(node: Expression) -> Iterator[Rewrite]:
    return (Rewrite((j,), _term(node, z), (i,)) for i, j, y, z in _opposed(node) if y and y.keys() < z.keys())


def consensus(node: Expression) -> Iterator[Rewrite]:
    places = {frozenset(factors): index for index, factors in terms(node).items()}
    for i, j, y, z in _opposed(node):
        if i < j and (third := places.get(frozenset(y | z), i)) not in (i, j):
            yield Rewrite((third,), kept=(i, j))


def double_negation(node: Expression) -> Iterator[Rewrite]:
    if node.op == node.parts[0].op == "not":
        yield Rewrite((0,), node.parts[0].parts)


def de_morgan(node: Expression) -> Iterator[Rewrite]:
    """First as the law is stated, and then as people write it, with double negations already cancelled."""
    if node.op == "not" and (body := node.parts[0]).op in DUAL:
        for negated in (negation, opposite):
            yield Rewrite((0,), (make(DUAL[body.op], map(negated, body.parts)),), dual=body.op == "and")


def multiplied(node: Expression, sums: Sequence[int], others: Sequence[int] = ()) -> Rewrite:
    """These factors of a product multiplied out: each of the `sums` is opened, and the `others` stay whole."""
    used = tuple(sorted([*sums, *others]))
    choices = [node.parts[index].parts if index in sums else (node.parts[index],) for index in used]
    return Rewrite(used, (make(DUAL[node.op], [alphabetical(node.op, each) for each in product(*choices)]),))


def products_in(node: Expression, sums: Sequence[int]) -> int:
    """How many terms come of multiplying out these factors."""
    return len(node.parts[sums[0]].parts) * products_in(node, sums[1:]) if sums else 1


def distribution(node: Expression) -> Iterator[Rewrite]:
    every = range(len(node.parts) if node.op in DUAL else 0)
    sums = [index for index in every if node.parts[index].op in DUAL]
    for opened in dict.fromkeys([*combinations(sums, 1), *combinations(sums, 2), tuple(sums)]):
        if opened and products_in(node, opened) <= _MAX_PRODUCTS:
            rest = [index for index in every if index not in opened]
            plain = tuple(index for index in rest if index not in sums)
            some = (each for count in range(len(rest)) for each in combinations(rest, count))
            for others in dict.fromkeys([tuple(rest), plain, *islice(some, _MAX_MULTIPLIERS)]):
                if others or opened[1:]:
                    yield multiplied(node, opened, others)


def factored(node: Expression, chosen: Sequence[int]) -> Rewrite:
    """These terms with all their common factors taken out."""
    first, *others = every = [terms(node)[index] for index in chosen]
    common = [key for key in first if all(key in other for other in others)]
    rest = make(node.op, [_term(node, _without(each, *common))[0] for each in every])
    return Rewrite(tuple(chosen), (make(DUAL[node.op], [*(first[key] for key in common), rest]),))


def factoring(node: Expression) -> Iterator[Rewrite]:
    """From each two terms that have a factor in common, and from all that have it."""
    every = terms(node)
    pairs = [(i, j) for i, j in combinations(every, 2) if every[i].keys() & every[j].keys()][:_MAX_PRODUCTS]
    groups = [tuple(k for k in every if every[k].keys() >= every[i].keys() & every[j].keys()) for i, j in pairs]
    return (factored(node, chosen) for chosen in dict.fromkeys(groups + pairs))


def _two_ways(x: Expression, y: Expression, *, equal: bool) -> Iterator[Rewrite]:
    """That x and y are equal, or that they differ: as a sum of products, then as a product of sums."""
    for dual, outer in enumerate(("or", "and")):
        for negated in (negation, opposite):
            same, mixed = [(x, y), (negated(x), negated(y))], [(x, negated(y)), (negated(x), y)]
            parts = [make(DUAL[outer], pair) for pair in (same if equal != dual else mixed)]
            yield Rewrite((0, 1), (make(outer, parts),), dual=bool(dual))


def xor(node: Expression) -> Iterator[Rewrite]:
    body = node.parts[0] if node.op == "not" else node
    if body.op in (("xnor", "iff") if node.op == "not" else ("xor",)):
        yield from _two_ways(*body.parts, equal=False)


def equivalence(node: Expression) -> Iterator[Rewrite]:
    body = node.parts[0] if node.op == "not" else node
    if body.op in (("xor",) if node.op == "not" else ("xnor", "iff")):
        yield from _two_ways(*body.parts, equal=True)
    if node.op == "iff":
        both = [make("implies", node.parts), make("implies", node.parts[::-1])]
        yield Rewrite((0, 1), (make("and", both),), dual=True)


def implication(node: Expression) -> Iterator[Rewrite]:
    if node.op == "implies":
        for negated in (negation, opposite):
            yield Rewrite((0, 1), (make("or", [negated(node.parts[0]), node.parts[1]]),))


def negated_gate(node: Expression) -> Iterator[Rewrite]:
    if node.op in ("nand", "nor"):
        yield Rewrite((0, 1), (negation(make(node.op[1:], node.parts)),), dual=node.op == "nor")


class Law(NamedTuple):
    """A rule, and the law as a book states it: once, or with its dual."""

    rule: Rule
    statements: tuple[str, ...]


LAWS = {
    "identity": Law(identity, ("X + 0 = X", "X·1 = X")),
    "domination": Law(domination, ("X + 1 = 1", "X·0 = 0")),
    "negated-constant": Law(negated_constant, ("0′ = 1", "1′ = 0")),
    "idempotence": Law(idempotence, ("X + X = X", "XX = X")),
    "complement": Law(complement, ("X + X′ = 1", "XX′ = 0")),
    "double-negation": Law(double_negation, ("(X′)′ = X",)),
    "de-morgan": Law(de_morgan, ("(X + Y)′ = X′Y′", "(XY)′ = X′ + Y′")),
    "absorption": Law(absorption, ("X + XY = X", "X(X + Y) = X")),
    "combining": Law(combining, ("XY + XY′ = X", "(X + Y)(X + Y′) = X")),
    "elimination": Law(elimination, ("X + X′Y = X + Y", "X(X′ + Y) = XY")),
    "consensus": Law(consensus, ("XY + X′Z + YZ = XY + X′Z", "(X + Y)(X′ + Z)(Y + Z) = (X + Y)(X′ + Z)")),
    "distribution": Law(distribution, ("X + YZ = (X + Y)(X + Z)", "X(Y + Z) = XY + XZ")),
    "factoring": Law(factoring, ("XY + XZ = X(Y + Z)", "(X + Y)(X + Z) = X + YZ")),
    "vanishing": Law(vanishing, ("XX′Y + Z = Z", "(X + X′ + Y)Z = Z")),
    "factored-elimination": Law(factored_elimination, ("XY + XY′Z = XY + XZ", "(X + Y)(X + Y′ + Z) = (X + Y)(X + Z)")),
    "xor": Law(xor, ("X ⊕ Y = XY′ + X′Y", "X ⊕ Y = (X + Y)(X′ + Y′)")),
    "equivalence": Law(equivalence, ("(X ⊕ Y)′ = X ⊙ Y = XY + X′Y′", "(X ⊕ Y)′ = X ⊙ Y = (X + Y′)(X′ + Y)")),
    "implication": Law(implication, ("X → Y = X′ + Y",)),
    "negated-gate": Law(negated_gate, ("X ↑ Y = (XY)′", "X ↓ Y = (X + Y)′")),
    "rearrangement": Law(lambda _: (), ("X + Y = Y + X", "XY = YX")),
}
