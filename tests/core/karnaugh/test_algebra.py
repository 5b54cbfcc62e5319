"""Derivations, against a reader, an evaluator and a matcher of laws that share nothing with the deriver."""

import ast
import random
import re
from itertools import combinations, product
from pathlib import Path

import pytest

from pyodide_core.api import call
from pyodide_core.errors import Refusal
from pyodide_core.karnaugh import Function, minimize, minterm_text, read
from pyodide_core.karnaugh.algebra import derive, read_start, text_of
from pyodide_core.karnaugh.algebra.bridging import bridge
from pyodide_core.karnaugh.writing import term_literals

EXERCISES = Path(__file__).with_name("algebra_exercises.txt").read_text(encoding="utf-8").splitlines()
TEXTBOOK = 11

OTHER = {"+": "*", "*": "+"}
UNIT = {"+": "0", "*": "1"}
SIGNS = {"∧": "&", "∨": "|", "¬": "~", "⊕": "^", "⊙": "@", "↔": "@", "→": ">>", "↑": "%", "↓": "//"}
OPERATORS = {
    ast.BitAnd: "*",
    ast.BitOr: "+",
    ast.BitXor: "^",
    ast.MatMult: "=",
    ast.RShift: ">",
    ast.Mod: "nand",
    ast.FloorDiv: "nor",
}


def node(op, *parts):
    if op in OTHER:
        parts = [each for part in parts for each in under(op, part)]
        if len(parts) < 2:
            return parts[0] if parts else UNIT[op]
    return (op, *(parts if op == ">" else sorted(parts, key=repr)))


def under(op, tree):
    return list(tree[1:]) if isinstance(tree, tuple) and tree[0] == op else [tree]


def no(tree):
    return ("~", tree)


def parsed(expression):
    """By Python's parser, from the logic notation, which brackets every operand."""

    def convert(part):
        if isinstance(part, ast.BinOp):
            return node(OPERATORS[type(part.op)], convert(part.left), convert(part.right))
        return no(convert(part.operand)) if isinstance(part, ast.UnaryOp) else ast.unparse(part)

    return convert(ast.parse(text_of(expression, "logic").translate(str.maketrans(SIGNS)), mode="eval").body)


def value(tree, row):
    if isinstance(tree, str):
        return row.get(tree, tree == "1")
    op, *parts = tree
    bits = [value(part, row) for part in parts]
    first, last = bits[0], bits[-1]
    gates = {"^": first != last, "=": first == last, ">": first <= last, "nand": not all(bits), "nor": not any(bits)}
    return {"+": any(bits), "*": all(bits), "~": not first, **gates}[op]


def splits(parts, most=3):
    """Each way to take a few of the parts, or all but one, with the rest."""
    for count in {*range(1, most + 1), len(parts) - 1, len(parts)} - {0}:
        for chosen in combinations(range(len(parts)), count):
            yield [parts[at] for at in chosen], [part for at, part in enumerate(parts) if at not in chosen]


def opposed(op, first, second):
    """Each reading of two terms as XY and X′Z."""
    inner = OTHER[op]
    for one, other in ((first, second), (second, first)):
        for x, y in splits(under(inner, one)):
            if (negated := no(node(inner, *x))) in (z := under(inner, other)):
                z.remove(negated)
                yield from [(one, other, y, z), (other, one, z, y)]


def of_negation(law, body):
    if law == "negated-constant" and body in ("0", "1"):
        yield "10"[int(body)]
    elif law == "double-negation" and body[0] == "~":
        yield body[1]
    elif law == "de-morgan" and body[0] in OTHER:
        yield node(OTHER[body[0]], *map(no, body[1:]))
    elif body[0] in "^=":
        yield from of_gate(law, "^" if body[0] == "=" else "=", *body[1:])


def of_gate(law, op, x, y):
    same, mixed = [(x, y), (no(x), no(y))], [(x, no(y)), (no(x), y)]
    if (law, op) in (("xor", "^"), ("equivalence", "=")):
        yield node("+", *(node("*", *pair) for pair in (same if op == "=" else mixed)))
        yield node("*", *(node("+", *pair) for pair in (mixed if op == "=" else same)))
    elif (law, op) == ("implication", ">"):
        yield node("+", no(x), y)
    elif law == "negated-gate" and op in ("nand", "nor"):
        yield no(node("*" if op == "nand" else "+", x, y))


def of_terms(law, op, parts):
    """What the law makes of exactly these terms."""
    inner = OTHER[op]
    factors = [under(inner, part) for part in parts]
    if law == "identity" and parts == [UNIT[op]]:
        yield []
    if law == "vanishing" and len(parts) == 1 and any(no(node(inner, *x)) in y for x, y in splits(factors[0])):
        yield []
    if law == "domination" and UNIT[inner] in parts:
        yield [UNIT[inner]]
    if law == "distribution" and parts[1:]:
        for opened, whole in splits(parts, len(parts)) if len(parts) < 8 else [(parts, [])]:
            yield [node(inner, *(node(op, *each, *whole) for each in product(*(under(inner, p) for p in opened))))]
    if law == "factoring" and parts[1:] and (common := [x for x in factors[0] if all(x in each for each in factors)]):
        yield [node(inner, *common, node(op, *(node(inner, *(x for x in f if x not in common)) for f in factors)))]
    for at, last in enumerate(parts if parts[1:] else ()):
        rest = parts[:at] + parts[at + 1 :]
        x, mine = node(op, *rest), factors[at]
        if law == "idempotence" and x == last:
            yield rest
        if law == "complement" and no(x) == last:
            yield [UNIT[inner]]
        if law == "absorption" and all(each in mine for each in under(inner, x)):
            yield rest
        if law == "elimination" and no(x) in mine:
            yield [*rest, node(inner, *(each for each in mine if each != no(x)))]
        if law == "consensus" and len(rest) == 2 and any({*y, *z} == {*mine} for *_, y, z in opposed(op, *rest)):
            yield rest
    for first, _, y, z in opposed(op, *parts) if len(parts) == 2 else ():
        if law == "combining" and y == z:
            yield [node(inner, *y)]
        if (law == "elimination" and not y) or (law == "factored-elimination" and y and {*y} < {*z}):
            yield [first, node(inner, *z)]


def once(law, tree):
    """Every tree that one use of the law gives."""
    if isinstance(tree, str):
        return
    op, *parts = tree
    if op in OTHER:
        for chosen, rest in splits(parts, 6 if law in ("factoring", "distribution") else 3):
            yield from (node(op, *new, *rest) for new in of_terms(law, op, chosen))
    else:
        yield from of_negation(law, *parts) if op == "~" else of_gate(law, op, *parts)
    for at, part in enumerate(parts):
        yield from (node(op, *parts[:at], new, *parts[at + 1 :]) for new in once(law, part))


def reaches(law, start, end, uses):
    def pieces(tree):
        return {tree} if isinstance(tree, str) else {tree}.union(*map(pieces, tree[1:]))

    reached, wanted = [start], pieces(end)
    for _ in range(uses):
        following = {new for tree in reached for new in once(law, tree)}
        if end in following:
            return True
        reached = sorted(following, key=lambda tree: (len(pieces(tree) ^ wanted), repr(tree)))[:12]
    return False


def assert_sound(start, steps, function, form, matched=40):
    """The matcher tries every subset of terms, so it takes only lines of up to `matched` literals."""
    rows = [dict(zip(function.variables, bits, strict=True)) for bits in product((False, True), repeat=function.width)]
    before = parsed(start)
    for step in steps:
        after = parsed(step.after)
        assert tuple(at for at, row in enumerate(rows) if value(after, row)) == function.on
        pair = (
            (after, before)
            if step.law in ("idempotence", "consensus") and len(repr(after)) > len(repr(before))
            else (before, after)
        )
        assert step.before.size > matched or reaches(step.law, *pair, step.places), (step.law, *pair)
        assert any(part.marks for _, part in step.after.walk())
        before = after
    assert (steps[-1].after if steps else start).cost(form) == minimize(function, form).cost


def derived(text, form, matched=40):
    start, function, _ = read_start(text, form)
    steps = derive(start, function.variables, form)
    assert_sound(start, steps, function, form, matched)
    return steps


def random_formula(chance, depth, names="ABCD"):
    if not depth or chance.random() < 0.1:
        return chance.choice([*names * 6, "0", "1"]) + chance.choice(["", "'"])
    sign = chance.choice([*"++++····⊕→↔↑↓⊙"])
    return (
        f"({random_formula(chance, depth - 1, names)} {sign} {random_formula(chance, depth - 1, names)})"
        + chance.choice(["", "", "'"])
    )


@pytest.mark.parametrize("form", ["sop", "pos"])
@pytest.mark.parametrize(
    "part", [slice(TEXTBOOK + 25), pytest.param(slice(TEXTBOOK + 25, None), marks=pytest.mark.full)]
)
def test_an_exercise_takes_at_most_15_lines_each_an_instance_of_its_law(part, form):
    for text in EXERCISES[part]:
        assert len(derived(text, form)) < 15, text


@pytest.mark.parametrize("count", [20, pytest.param(150, marks=pytest.mark.full)])
def test_random_formulas_reach_a_minimum_by_lawful_steps(count):
    chance = random.Random(count)
    for _ in range(count):
        derived(random_formula(chance, 3), chance.choice(["sop", "pos"]), matched=16)


@pytest.mark.parametrize("stride", [67, pytest.param(7, marks=pytest.mark.full)])
def test_consensus_and_absorption_alone_reach_the_minimum_of_any_function(stride):
    for ones in range(1, 255, stride):
        function = Function(("A", "B", "C"), ones)
        start = read_start(minterm_text(function)).expression
        target = [frozenset(term_literals(cube, function.variables)) for cube in minimize(function).cover]
        assert_sound(start, bridge(start, target, "sop"), function, "sop", matched=16)


def test_the_matcher_turns_down_a_step_under_another_name():
    before, after = (parsed(read_start(text).expression) for text in ("A + A'B", "A + B"))
    laws = ("elimination", "absorption", "combining", "consensus", "distribution")
    assert [law for law in laws if reaches(law, before, after, 2)] == ["elimination"]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("x'yz + xz", ["x′yz + xz", "z(x′y + x)", "z(y + x)", "yz + xz"]),
        ("AB + A'C + BCD", ["AB + A′C + BCD", "AB + A′C + BCD + BC", "AB + A′C + BC", "AB + A′C"]),
        ("p & (p -> q)", ["p ∧ (p → q)", "p ∧ (¬p ∨ q)", "p ∧ q"]),
        ("F(A, B) = Σm(2, 3)", ["AB′ + AB", "A"]),
        ("AB + C", ["AB + C"]),
    ],
)
def test_a_derivation_is_written_as_a_teacher_would_in_the_notation_typed(text, lines):
    steps = call("karnaugh.derive", {"text": text})["steps"]
    assert [step["expression"] for step in steps] == lines
    assert [step["law"] is None for step in steps] == [True] + [False] * (len(lines) - 1)


@pytest.mark.parametrize(
    "text", [*EXERCISES[:TEXTBOOK], "rain·wet + rain·wet'", "س·ص + س·ص'", "F(o, r, v) = o r v + o r v'", "x1x2 + x1'·1"]
)
def test_every_line_reads_back_and_the_checker_names_its_law(text):
    steps = call("karnaugh.derive", {"text": text})["steps"]
    function = read(text).function
    for step in steps:
        assert set(read(step["expression"]).function.variables) <= set(function.variables)
    lines = [text, *(re.sub(".*=", "", step["expression"]) for step in steps[1:])]
    checked = call("karnaugh.check", {"text": "\n".join(lines)})
    assert (checked["valid"], checked["minimal"], None in checked["laws"]) == (True, True, False)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("AB + d(0)", "algebra-dont-cares"),
        ("^".join("ABCDEFGHIJ"), "long-derivation"),
        ("+".join(["AB"] * 300), "long-line"),
        ("A" + "'" * 5000, "too-deep"),
    ],
)
def test_what_algebra_cannot_do_is_refused_by_its_cause(text, code):
    with pytest.raises(Refusal, match=code):
        start, function, _ = read_start(text)
        derive(start, function.variables)
