"""The usual mistakes, as rules that are not laws. The more telling come first."""

from collections.abc import Iterator
from itertools import combinations

from pyodide_core.karnaugh.algebra import laws
from pyodide_core.karnaugh.algebra.expression import DUAL, UNIT, Expression, make, negation, opposite
from pyodide_core.karnaugh.algebra.rewriting import Rewrite, Rule


def _negated_bracket(node: Expression) -> Expression | None:
    return node.parts[0] if node.op == "not" and node.parts[0].op in DUAL else None


def operator_kept(node: Expression) -> Iterator[Rewrite]:
    """(X + Y)′ as X′ + Y′."""
    if body := _negated_bracket(node):
        yield from (Rewrite((0,), (make(body.op, map(negated, body.parts)),)) for negated in (opposite, negation))


def operand_not_negated(node: Expression) -> Iterator[Rewrite]:
    """(X + Y)′ as X′Y, or as XY."""
    if body := _negated_bracket(node):
        yield Rewrite((0,), (make(DUAL[body.op], body.parts),))
        for missed in range(len(body.parts)):
            parts = [part if index == missed else opposite(part) for index, part in enumerate(body.parts)]
            yield Rewrite((0,), (make(DUAL[body.op], parts),))


def brackets_lost(node: Expression) -> Iterator[Rewrite]:
    """X(Y + Z) as XY + Z, also where the bracket comes from De Morgan."""
    for index, part in enumerate(node.parts if node.op == "and" else ()):
        for bracket in (part, *(each.new[0] for each in laws.de_morgan(part))):
            if bracket.op == "or":
                first, *middle, last = bracket.parts
                ends = make("and", [*node.parts[:index], first]), make("and", [last, *node.parts[index + 1 :]])
                yield Rewrite(tuple(range(len(node.parts))), (make("or", [ends[0], *middle, ends[1]]),))
    if (body := _negated_bracket(node)) and body.op == "or":
        # (XY + Z)′ as X′ + Y′Z′: each sign is exchanged where it stands.
        sums = [[opposite(factor) for factor in term.operands("and")] for term in body.parts]
        terms = [[each] for each in sums[0]]
        for first, *others in sums[1:]:
            terms[-1].append(first)
            terms += [[each] for each in others]
        yield Rewrite((0,), (make("or", [make("and", term) for term in terms]),))


def complement_swapped(node: Expression) -> Iterator[Rewrite]:
    """X + X′ as 0, and XX′ as 1."""
    for each in laws.complement(node):
        yield from (each._replace(new=(UNIT[node.op],)), each._replace(new=()))


def constant_ignored(node: Expression) -> Iterator[Rewrite]:
    """X + 1 as X, and X·0 as X."""
    if node.op in DUAL:
        yield from (Rewrite((at,)) for at, part in enumerate(node.parts) if part.op == UNIT[DUAL[node.op]].op)


def false_absorption(node: Expression) -> Iterator[Rewrite]:
    """X + X′Y as X."""
    return (each._replace(new=()) for each in laws.elimination(node))


def false_combining(node: Expression) -> Iterator[Rewrite]:
    """XYZ + XY′Z′ as X."""
    for (i, first), (j, second) in combinations(laws.terms(node).items(), 2):
        differing = {opposite(factor).key for key, factor in first.items() if key not in second}
        if len(differing) > 1 and differing == second.keys() - first.keys():
            yield Rewrite((i, j), (make(DUAL[node.op], [factor for key, factor in first.items() if key in second]),))


def implication_reversed(node: Expression) -> Iterator[Rewrite]:
    """X → Y as X + Y′."""
    if node.op == "implies":
        yield Rewrite((0, 1), (make("or", [node.parts[0], opposite(node.parts[1])]),))


def complement_dropped(node: Expression) -> Iterator[Rewrite]:
    if node.op == "not":
        yield Rewrite((0,), node.parts)


def literal_flipped(node: Expression) -> Iterator[Rewrite]:
    parts = node.parts if node.op in DUAL else ()
    return (Rewrite((index,), (opposite(part),)) for index, part in enumerate(parts) if part.is_literal)


def operand_dropped(node: Expression) -> Iterator[Rewrite]:
    return (Rewrite((index,)) for index in range(len(node.parts) if node.op in DUAL else 0))


SLIPS: dict[str, Rule] = {
    "operator-kept": operator_kept,
    "operand-not-negated": operand_not_negated,
    "brackets-lost": brackets_lost,
    "complement-swapped": complement_swapped,
    "constant-ignored": constant_ignored,
    "false-absorption": false_absorption,
    "false-combining": false_combining,
    "implication-reversed": implication_reversed,
    "complement-dropped": complement_dropped,
}
