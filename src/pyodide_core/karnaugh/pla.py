"""Berkeley PLA files with one output."""

import re

from pyodide_core.errors import Refusal
from pyodide_core.karnaugh.function import Cube, Function, all_cells, check_width, default_variables
from pyodide_core.karnaugh.notices import Reading
from pyodide_core.karnaugh.rows import Row, distinct, gather, identifier, lines
from pyodide_core.karnaugh.writing import minterm_text

_INPUTS = str.maketrans("2xX", "---")
_OUTPUTS = {"1": "1", "4": "1", "0": "0", "-": "X", "2": "X", "x": "X", "X": "X", "~": "", "3": ""}
_LISTED = {"f": "1", "fd": "1X", "fr": "10", "fdr": "10X", "r": "0", "dr": "0X"}
"""For each `.type`, the values that its lines assert."""


def read_pla(text: str) -> Reading | None:
    """The function of a PLA file, or None if the text is not one."""
    if not any(re.match(r"\s*\.(?:i\s+[0-9]|ilb\s)", line) for _, line in lines(text)):
        return None
    settings: dict[str, tuple[int, list[str]]] = {}
    body = []
    for position, line in lines(text):
        words = line.partition("#")[0].replace("|", " ").split()
        if words[:1] in ([".e"], [".end"]):
            break
        if words and words[0].startswith("."):
            if words[0] not in (".i", ".o", ".p", ".ilb", ".ob", ".type", ".model", ".name"):
                raise Refusal("karnaugh.bad-pla", position, line=line)
            settings[words[0]] = position, words[1:]
        elif words:
            body.append((position, "".join(words)))
    variables = _variables(settings)
    position, outputs = settings.get(".o", (0, ["1"]))
    if outputs != ["1"]:
        raise Refusal("karnaugh.several-outputs", position)
    position, kind = settings.get(".type", (0, ["fd"]))
    if not (listed := _LISTED.get("".join(kind))):
        raise Refusal("karnaugh.bad-pla", position, line=" ".join([".type", *kind]))
    rows = [_row(position, line, len(variables)) for position, line in body]
    cells = gather((row for row in rows if row.value and row.value in listed), exclusive="01")
    unlisted = all_cells(len(variables)) & ~(cells["0"] | cells["1"] | cells["X"])
    ones = cells["1"] if "1" in listed else unlisted
    open_cells = cells["X"] | (unlisted if "10" in listed else 0)
    name = identifier("".join(settings.get(".ob", (0, ["F"]))[1]))
    function = Function(variables, ones & ~open_cells, open_cells, name)
    return Reading(function, "pla", minterm_text(function))


def _variables(settings: dict[str, tuple[int, list[str]]]) -> tuple[str, ...]:
    names_at, names = settings.get(".ilb", (0, []))
    position, words = settings.get(".i", (0, [str(len(names))]))
    if not re.fullmatch("[0-9]{1,9}", count := " ".join(words)):
        raise Refusal("karnaugh.bad-pla", position, line=f".i {count}")
    check_width(int(count), position)
    if names and len(names) != int(count):
        raise Refusal("karnaugh.bad-pla", names_at, line=" ".join([".ilb", *names]))
    return distinct([identifier(name) for name in names], names_at) or default_variables(int(count))


def _row(position: int, line: str, width: int) -> Row:
    pattern = line[:-1].translate(_INPUTS)
    if len(pattern) != width or pattern.strip("01-") or line[-1] not in _OUTPUTS:
        raise Refusal("karnaugh.bad-pla", position, line=line)
    return Row(Cube.of(pattern), _OUTPUTS[line[-1]], position)
