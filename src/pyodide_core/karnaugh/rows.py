"""What truth tables and PLA files share: naming the columns and gathering the rows."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pyodide_core.errors import Refusal
from pyodide_core.karnaugh.function import Cube, members, row_bits
from pyodide_core.karnaugh.symbols import LETTER, MAX_NAME, canonical, is_reserved


class Row(NamedTuple):
    """The value that a line gives to some cells, and where that line starts."""

    cube: Cube
    value: str
    position: int


def identifier(heading: str) -> str:
    """A heading as a name that formulas can use: `Input A` becomes `Input_A`."""
    words = re.findall(rf"(?:{LETTER}|[0-9_])+", re.sub(r"\\[A-Za-z]+|[{}\u064b-\u0652]", "", heading))
    name = canonical("_".join(words))[:MAX_NAME]
    if not re.match(LETTER, name):
        name = canonical("x" + name)[:MAX_NAME]
    return name + "_" if is_reserved(name) else name


def distinct(names: Sequence[str], position: int) -> tuple[str, ...]:
    """The names, none of which may come twice."""
    for index, name in enumerate(names):
        if name in names[:index]:
            raise Refusal("karnaugh.repeated-variable", position, name=name)
    return tuple(names)


def gather(rows: Iterable[Row], exclusive: str = "01X") -> dict[str, int]:
    """The cells given each of 0, 1 and X. A cell may have only one of the `exclusive` values."""
    cells = dict.fromkeys("01X", 0)
    for cube, value, position in rows:
        for other in exclusive:
            if other != value and value in exclusive and (both := cube.cells & cells[other]):
                bits = row_bits(members(both)[0], cube.width)
                raise Refusal("karnaugh.two-values", position, bits=bits, first=other, second=value)
        cells[value] |= cube.cells
    return cells


def lines(text: str) -> list[tuple[int, str]]:
    """Each line that is not blank, after the position at which it starts."""
    return [(line.start(), line[0]) for line in re.finditer(r"[^\r\n\x85\u2028\u2029]+", text) if line[0].strip()]
