"""Questions on Karnaugh maps.

A function is drawn until it has the wanted mathematical properties, and its key is the first minimum in the order of
patterns. Neither depends on how the minimiser searches, so a seed keeps its meaning.
"""

from collections.abc import Callable

from pyodide_core import karnaugh
from pyodide_core.arabic.karnaugh import questions as words
from pyodide_core.arabic.karnaugh.marks import mark_sentence
from pyodide_core.arabic.karnaugh.names import ordered
from pyodide_core.dice import Dice
from pyodide_core.exercises.karnaugh_pads import Groups, literals
from pyodide_core.exercises.question import Kind, Level, Mark, Question
from pyodide_core.figures import palette
from pyodide_core.figures.karnaugh import marked
from pyodide_core.figures.karnaugh.groups import numbered
from pyodide_core.figures.karnaugh.maps import Map
from pyodide_core.figures.karnaugh.terms import Writer
from pyodide_core.figures.markup import Markup, formula, join
from pyodide_core.karnaugh import MAX_MAP_VARIABLES, Cover, Cube, Form, Function, Layout, members

_MAX_COMPARED = 200
_WIDTH = {1: 3, 2: 4, 3: 4}
_TERMS = {1: (2, 3), 2: (3,), 3: (4, 5)}
_SPARE_PRIMES = {1: (1, 2), 2: (1, 2), 3: (3, 4, 5)}


def _map(function: Function, cover: Cover = (), form: Form = "sop", *, blank: bool = False) -> Markup:
    # Hints and marks name cells by number.
    picture = Map(function, numbered(cover), form, lettering="both", empty=-blank, cell=48, rule=palette.MUTED)
    return picture.svg() if function.width <= 4 else picture.html()


def _line(text: str) -> Markup:
    """A formula on a line of its own, since one that wraps inside an Arabic sentence is hard to follow."""
    return formula(ordered(text), style="display:block;text-align:center")


def _function(dice: Dice, level: Level, suits: Callable[[Function], bool], open_cells: int = 0) -> Function:
    """A function that is true in about half of its rows, and suits."""
    size = 1 << _WIDTH[level]
    while True:
        rows = dice.sample(range(size), dice.between(size * 3 // 8, size * 5 // 8 + 1 - open_cells // 2) + open_cells)
        if suits(function := Function.of(_WIDTH[level], rows[open_cells:], rows[:open_cells])):
            return function


def _key(function: Function, form: Form) -> Cover:
    found = karnaugh.minima(function, form)
    return min((tuple(sorted(cover, key=str)) for cover in found.page(0, _MAX_COMPARED)), key=lambda c: [*map(str, c)])


def _wraps(cube: Cube) -> bool:
    return any(piece.open for piece in Layout.of(cube.width).rectangles(cube))


def _has_level(function: Function, form: Form, level: Level) -> bool:
    """No lone cells. From level 2 a group wraps, and at level 3 the essential primes are not enough."""
    cover = _key(function, form)
    if len(cover) not in _TERMS[level] or not all(cube.free for cube in cover):
        return False
    needs_choice = len(karnaugh.essentials(function, form)) < len(cover)
    return needs_choice == (level == 3) and (level == 1 or any(map(_wraps, cover)))


def minimum_form(function: Function, form: Form = "sop", given: str = "") -> Question:
    """Find a minimum form. An equivalent answer that is larger, or in another form, is partly right.

    The function is shown on its map or, with `given`, as that text beside a blank map.
    """
    has_map = 0 < function.width <= MAX_MAP_VARIABLES
    facts = given or karnaugh.minterm_text(function, form)
    if function.width <= 4:
        cover, count = _key(function, form), karnaugh.minima(function, form).count
    else:
        cover, count = karnaugh.minimize(function, form).cover, 1
    solution = karnaugh.form_text(cover, function.variables, form, "engineering")

    def mark(answer: str) -> Mark:
        found = karnaugh.mark_answer(function, answer, form)
        comment = mark_sentence(found, function, form)
        return Mark(found.verdict == "minimal", comment, found.verdict == "equivalent", ordered(found.echo))

    ask = words.ask_minimum(form, mapped=has_map, filled=not given, open_cells=bool(function.open))
    others = words.other_answers(count) if count > 1 else None
    first = cover and (cover[0].rows, Writer(function, form).spoken(cover[0]))
    return Question(
        facts=facts,
        prompt=[ask, _line(facts)] if given or not has_map else ask,
        figure=_map(function, (), form, blank=bool(given)) if has_map else None,
        solution=solution,
        key=join(_line(f"{function.name} = {solution}"), others, _map(function, cover, form) if has_map else None),
        hints=words.minimum_hints(form, karnaugh.cost(cover), *first) if first else (words.CONSTANT,),
        mark=mark,
        placeholder="AB' + C" if form == "sop" else "(A + B')(B + C)",
        touch=Groups(function, form, blank=bool(given)) if has_map else None,
        working=lambda: marked.working(function, form, cover),
        sketch=lambda answer: marked.sketch(function, form, answer),
    )


def minimise(dice: Dice, level: Level) -> Question:
    """From a map to a minimum sum of products."""
    function = _function(dice, level, lambda f: _has_level(f, "sop", level))
    return minimum_form(function)


def sums(dice: Dice, level: Level) -> Question:
    """From a map with don't-cares, of which some help, to a minimum product of sums."""

    def suits(function: Function) -> bool:
        return _has_level(function, "pos", level) and bool(karnaugh.covered(_key(function, "pos")) & function.open)

    function = _function(dice, level, suits, open_cells=min(level, 2))
    return minimum_form(function, "pos")


def simplify(dice: Dice, level: Level) -> Question:
    """From a wasteful formula, through a blank map, to a minimum sum of products."""
    function = _function(dice, level, lambda f: _has_level(f, "sop", level))
    cubes = list(_key(function, "sop"))
    for whole in dice.sample(cubes, 2):
        width, free, first = whole
        bit = 1 << dice.choice(members(free))
        cubes.remove(whole)
        cubes += [Cube(width, free ^ bit, first), Cube(width, free ^ bit, first | bit)]
    text = karnaugh.equation(function, tuple(dice.shuffled(dict.fromkeys(cubes))), "sop", "engineering")
    return minimum_form(function, "sop", text)


def essentials(dice: Dice, level: Level) -> Question:
    """From a map to its essential primes, where some primes are not."""

    def suits(function: Function) -> bool:
        needed = len(karnaugh.essentials(function))
        return 2 <= needed <= level + 1 and len(karnaugh.primes(function)) - needed in _SPARE_PRIMES[level]

    function = _function(dice, level, suits)
    writer = Writer(function)
    witness = {cube: rows[0] for cube, rows in sorted(karnaugh.essentials(function), key=lambda pair: str(pair.cube))}

    def mark(answer: str) -> Mark:
        given = karnaugh.read_products(answer, function.variables)
        for cube in given:
            if zeros := members(cube.cells & function.zeros):
                return Mark(False, words.not_implicant(writer.spoken(cube), zeros[0]))
            if cube not in witness:
                comment = words.not_essential if cube in karnaugh.primes(function) else words.not_prime
                return Mark(False, comment(writer.spoken(cube)))
        missing = [row for cube, row in witness.items() if cube not in given]
        return Mark(not missing, words.essential_missing(missing[0]) if missing else words.RIGHT_ESSENTIALS)

    return Question(
        facts=karnaugh.minterm_text(function),
        prompt=words.ASK_ESSENTIALS,
        figure=_map(function),
        solution=", ".join(map(writer.text, witness)),
        key=join(words.essential_key([*map(writer.spoken, witness)], [*witness.values()]), _map(function, (*witness,))),
        hints=words.essential_hints(len(witness), tuple(sorted(witness.values()))),
        mark=mark,
        placeholder="AB', BC",
        touch=Groups(function),
    )


def term(dice: Dice, level: Level) -> Question:
    """From one group to its product. From level 2 the group wraps, and at level 3 it lies on two layers."""
    width = level + 2
    while True:
        cube = Cube.of("".join(dice.choice("01-") for _ in range(width)))
        if cube.free and cube.literals > (level > 1) and (level == 1 or _wraps(cube)) and cube.free >> 4 == level // 3:
            return product_of(cube)


def product_of(cube: Cube) -> Question:
    """Write the product of this group."""
    function = Function.of(cube.width, cube.rows)
    writer = Writer(function)

    def mark(answer: str) -> Mark:
        if both := next((name for name in function.variables if f"{name}{name}′" in answer), None):
            return Mark(False, words.contradiction(both))
        given, *others = karnaugh.read_products(answer, function.variables)
        if others:
            return Mark(False, words.ONE_PRODUCT)
        if wrong := members(given.cells ^ cube.cells):
            return Mark(
                False, words.wrong_term(writer.spoken(given), wrong[0], wrong[0] in cube.rows), read=writer.text(given)
            )
        return Mark(True, words.RIGHT_TERM)

    return Question(
        facts=str(cube),
        prompt=words.ASK_TERM,
        figure=_map(function, (cube,)),
        solution=writer.text(cube),
        key=formula(writer.text(cube)),
        hints=words.term_hints(len(cube.rows), cube.literals),
        mark=mark,
        placeholder="AB'",
        touch=literals(function, cube, _map(function, (cube,))),
    )


KINDS = {
    "term": Kind(words.TERM, term),
    "minimise": Kind(words.MINIMISE, minimise),
    "simplify": Kind(words.FORMULA, simplify),
    "essentials": Kind(words.ESSENTIALS, essentials),
    "sums": Kind(words.SUMS, sums),
}
