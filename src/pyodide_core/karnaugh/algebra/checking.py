"""Someone else's chain of lines. Truth tables decide whether a step is right; the laws only give it a name."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pyodide_core.karnaugh.algebra.derivation import first_step
from pyodide_core.karnaugh.algebra.expression import OUTER, Expression
from pyodide_core.karnaugh.algebra.laws import LAWS
from pyodide_core.karnaugh.algebra.rewriting import Rewrite, Rule, Step, compatible, rewrites, take_step
from pyodide_core.karnaugh.algebra.slips import SLIPS, literal_flipped, operand_dropped
from pyodide_core.karnaugh.function import Form, members
from pyodide_core.karnaugh.minimum import minimize

_MAX_NAMED = 120
"""Past so many literals in a line, a step is judged but its law is not sought."""

_MAX_SKIPPED, _MAX_SKIPPING, _MAX_TRIALS = 3, 40, 300
_PLAIN_LAWS = [name for name in LAWS if name not in ("distribution", "factoring")]


class Fault(NamedTuple):
    """`line` counts from 1, and differs from the one before in `row`. `slip` names the mistake if it is a usual one."""

    line: int
    row: int
    slip: Step | None


class Review(NamedTuple):
    """For each step, whether it is right, and the single law that explains it.

    `minimal` has the forms in which the last line is a minimum, if no line is wrong.
    """

    right: tuple[bool, ...]
    steps: tuple[Step | None, ...]
    fault: Fault | None
    minimal: tuple[Form, ...]


def review(lines: Sequence[Expression], variables: tuple[str, ...]) -> Review:
    functions = [line.function(variables) for line in lines]
    right = tuple(first == second for first, second in pairwise(functions))
    steps = tuple(single_law(*pair) if same else None for same, pair in zip(right, pairwise(lines), strict=True))
    if not all(right):
        at = right.index(False)
        row = members(functions[at].ones ^ functions[at + 1].ones)[0]
        return Review(right, steps, Fault(at + 2, row, _slip(lines[at], lines[at + 1], variables)), ())
    costs = {form: cost for form in OUTER if (cost := lines[-1].cost(form))}
    bests = {form: minimize(functions[0], form) for form in costs}
    minimal = [form for form, best in bests.items() if best.proof == "minimal" and costs[form] == best.cost]
    return Review(right, steps, None, tuple(minimal))


def single_law(before: Expression, after: Expression) -> Step | None:
    """The step, if it is one law, read in either direction, at one or more separate places."""
    if before.key == after.key:
        return Step("rearrangement", before, after, before.op == "and", 1)
    for name, law in LAWS.items():
        if step := _matched(name, law.rule, before, after):
            return step
        if step := _matched(name, law.rule, after, before):
            return _reversed(step)
    return None


def _reversed(step: Step) -> Step:
    if other := {"distribution": "factoring", "factoring": "distribution"}.get(step.law):
        step = step._replace(law=other, dual=not step.dual)
    return step._replace(before=step.after, after=step.before)


def skipped_laws(before: Expression, after: Expression) -> tuple[str, ...]:
    """A few laws that make up a right step, if the obvious ones from either end do."""
    if max(before.size, after.size) > _MAX_SKIPPING:
        return ()
    found: list[tuple[str, ...]] = []
    for backwards, (start, end) in enumerate([(before, after), (after, before)]):
        for opening in (_PLAIN_LAWS, ["distribution"], ["factoring"]):
            line = start
            used: list[Step] = []
            while len(used) < _MAX_SKIPPED and (step := first_step(line, _PLAIN_LAWS if used else opening)):
                line = step.result
                used.append(step)
                if line.size <= _MAX_SKIPPING and (last := single_law(line, end)):
                    steps = [*used, last]
                    found.append(tuple(each.law for each in (map(_reversed, steps[::-1]) if backwards else steps)))
                    break
    return min(found, key=len, default=())


def _parts(expression: Expression) -> Counter[str]:
    return Counter(part.key for _, part in expression.walk())


def _matched(name: str, rule: Rule, before: Expression, after: Expression) -> Step | None:
    """The places at which the rule turns one line into the other. A place is kept if it brings them closer."""
    if max(before.size, after.size) > _MAX_NAMED or not (candidates := rewrites(rule, before)):
        return None
    wanted, trials = _parts(after), _MAX_TRIALS

    def distance(expression: Expression) -> int:
        parts = _parts(expression)
        return (parts - wanted).total() + (wanted - parts).total()

    def extended(chosen: list[Rewrite], rest: list[Rewrite], gap: int) -> Step | None:
        nonlocal trials
        closer = []
        for candidate in rest[: max(trials, 0)]:
            trials -= 1
            step = take_step(name, before, [*chosen, candidate])
            if step.after.key == after.key:
                return step
            if (left := distance(step.after)) <= gap:
                closer.append((left, candidate))
        closer.sort(key=lambda each: each[0])
        for index, (left, candidate) in enumerate(closer):
            others = [other for _, other in closer[index + 1 :] if not other.clashes(candidate)]
            if found := extended([*chosen, candidate], others, left):
                return found
        return None

    return extended([], candidates, distance(before) + 1)


def _slip(before: Expression, after: Expression, variables: tuple[str, ...]) -> Step | None:
    """A slip that gives the line as written or, failing that, one that gives its function."""
    for name, rule in SLIPS.items():
        if step := _matched(name, rule, before, after):
            return step
    if step := _matched("complement-added", SLIPS["complement-dropped"], after, before):
        return _reversed(step)
    if (step := _matched("operand-dropped", operand_dropped, before, after)) and step.places == 1:
        return step
    function = after.function(variables)
    # Many different mistakes give a constant, so a constant does not show which was made.
    for name, rule in SLIPS.items() if function.ones and function.zeros and before.size <= _MAX_NAMED else ():
        found = rewrites(rule, before)
        for chosen in [*([each] for each in found[:_MAX_TRIALS]), compatible(found)] if found else ():
            if (step := take_step(name, before, chosen)).after.function(variables) == function:
                return step
    # A right step, but for one complement in its result.
    wanted = before.function(variables)
    for each in rewrites(literal_flipped, after) if wanted.ones and wanted.zeros and after.size <= _MAX_NAMED else ():
        if (mended := take_step("", after, [each])).after.function(variables) == wanted:
            name = "complement-dropped" if each.new[0].op == "not" else "complement-added"
            return mended._replace(law=name, before=before, after=mended.before)
    return None
