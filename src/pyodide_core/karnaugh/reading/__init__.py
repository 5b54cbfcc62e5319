"""Any accepted notation, recognised and read."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from pyodide_core.errors import Refusal
from pyodide_core.folding import fold, unfolded_position
from pyodide_core.karnaugh.formula import Formula, parse
from pyodide_core.karnaugh.function import Function, check_width
from pyodide_core.karnaugh.minterms import read_minterms
from pyodide_core.karnaugh.notices import Notation, Reading
from pyodide_core.karnaugh.pla import read_pla
from pyodide_core.karnaugh.rows import distinct
from pyodide_core.karnaugh.symbols import MAX_NAME, NAME, PLAIN, canonical, is_reserved
from pyodide_core.karnaugh.tables import Fill, read_table

MAX_CHARACTERS = 100_000

_HEADER = re.compile(rf"[\s$]*+({NAME})\s*+(?:(?:\\left)?[(\[]([^()\[\]=]*?)(?:\\right)?[)\]]\s*+)?:?=(?![=>])")
_UPRIGHT = re.compile(r"\\(?:mathit|mathrm|text)\{((?:\w|\\_){2,64}|[^\x00-\x7f])\}")
_COMMENT = re.compile(r"//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_INPUTS = re.compile(r"\binput\b(?:\s++(?:wire|logic)\b)?(.*?)(?=\binput\b|\boutput\b|[;)]|\Z)", re.DOTALL)
_ASSIGN = re.compile(r"\bassign\s+(\w+)\s*=([^;]*)")


def read(text: str, fill: Fill | None = None) -> Reading:
    """The function that the text means. `fill` is the value of the rows that a truth table leaves out."""
    with _plain(text) as plain:
        return _read(plain, fill, None)[0]


def read_answer(text: str, variables: tuple[str, ...]) -> tuple[Reading, Formula | None]:
    """The text as a function of these variables, and its formula if it is one."""
    with _plain(text) as plain:
        reading, formula = _read(plain, None, variables)
    if reading.function.variables != variables:
        raise Refusal("karnaugh.other-variables", declared=variables)
    return reading, formula


@contextmanager
def _plain(text: str) -> Iterator[str]:
    """The text in plain characters. A refusal raised meanwhile gets its position in the original."""
    if len(text) > MAX_CHARACTERS:
        raise Refusal("karnaugh.too-long", limit=MAX_CHARACTERS)
    try:
        yield fold(text).translate(PLAIN)
    except Refusal as refusal:
        if refusal.position is not None:
            refusal.position = unfolded_position(text, refusal.position)
        raise


def _read(text: str, fill: Fill | None, expected: tuple[str, ...] | None) -> tuple[Reading, Formula | None]:
    if "endmodule" in text and (module := _verilog(text)):
        return module
    if reading := read_pla(text) or read_table(text, fill):
        return reading, None
    text = _UPRIGHT.sub(lambda match: match[1].replace("\\", "").center(len(match[0])), text.rstrip().removesuffix(";"))
    name, start, declared = "F", 0, None
    if header := _HEADER.match(text):
        name, start = canonical(header[1])[:MAX_NAME], header.end()
        declared = None if header[2] is None else _declared(text, *header.span(2))
    if reading := read_minterms(text, start, expected if declared is None else declared, name):
        return reading, None
    return _of_formula(parse(text, start, declared if expected is None else expected), name, "formula")


def _of_formula(formula: Formula, name: str, notation: Notation) -> tuple[Reading, Formula]:
    function = Function(formula.variables, formula.ones(), 0, name)
    return Reading(function, notation, formula.echo(), formula.notices), formula


def _declared(text: str, start: int, end: int) -> tuple[str, ...]:
    """The variables listed between two positions."""
    names: list[str] = []
    for word in re.compile(r"(?:[^\s,;\\]|\\(?![,; ]))+").finditer(text, start, end):
        if not re.fullmatch(NAME, word[0]) or len(word[0]) > MAX_NAME or is_reserved(word[0]):
            raise Refusal("karnaugh.bad-name", word.start(), name=word[0], limit=MAX_NAME)
        names.append(canonical(word[0]))
        check_width(len(names), word.start())
        distinct(names, word.start())
    return tuple(names)


def _verilog(text: str) -> tuple[Reading, Formula] | None:
    """The function of a module with one continuous assignment."""
    text = _COMMENT.sub(lambda comment: " " * len(comment[0]), text)
    if not (assignments := list(_ASSIGN.finditer(text))):
        return None
    if len(assignments) > 1:
        raise Refusal("karnaugh.several-outputs", assignments[1].start())
    names = [name for inputs in _INPUTS.finditer(text) for name in _declared(text, *inputs.span(1))]
    check_width(len(names))
    start, end = assignments[0].span(2)
    return _of_formula(parse(text[:end], start, distinct(names, 0)), assignments[0][1][:MAX_NAME], "verilog")
