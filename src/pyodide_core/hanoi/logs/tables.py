"""A log laid out as a table, whose header says which columns hold the move."""

import re
from itertools import pairwise
from typing import NamedTuple

from pyodide_core.hanoi.logs.tokens import WORD
from pyodide_core.hanoi.model import PEGS
from pyodide_core.hanoi.vocabulary import PEG_LETTERS, ROLES

_MAX_HEADER = 2000
DELIMITER = re.compile(r"[\t|;,]")
_NOT_IN_HEADER = re.compile(r"[0-9→←>]")
_NOT_IN_ROW = re.compile(r"[^\w\s]|[^\W\d]{2}")
_QUOTED = re.compile(r'"[^"]*"')


class Header(NamedTuple):
    """A table's delimiter, and the role of each of its columns."""

    delimiter: str
    roles: tuple[str, ...]

    def move_in(self, line: str) -> str:
        """The move in a row, without the other columns. A line that is no such row is left whole."""
        cells = _cells(line, self.delimiter)
        # pandas prints no heading above its column of row numbers.
        if len(cells) == len(self.roles) + 1 and self.delimiter == " " and cells[0].isdecimal():
            del cells[0]
        if len(cells) != len(self.roles) or len(cells) == 1:
            return line
        row = dict(zip(self.roles, cells, strict=True))
        move = f"{row['source']} {row['target']}" if "source" in row and "target" in row else row.get("move", line)
        disc = row.get("disc", "").strip('" \r\n')
        return f"DISC {disc}: {move}" if disc.isdecimal() else move


def header_of(line: str) -> Header | None:
    """The line as a table's header, if it names columns."""
    words = [] if len(line) > _MAX_HEADER or _NOT_IN_HEADER.search(line) else WORD.findall(line)
    if not any(word in ROLES for word in words):
        return None
    delimiter = found[0] if (found := DELIMITER.search(line)) else " " if _are_headings(words) else "\t"
    cells = words if delimiter == " " else _cells(line, delimiter)
    roles = tuple(map(_role, cells))
    has_ends = {"source", "target"} <= set(roles)
    short = [word.translate(PEG_LETTERS) for word in words if len(word) < 3 and word not in ROLES]
    # A header names all three towers or none. Beside "from" and "to", another short word is a column such as `ID`.
    columns = {cell.strip('" .\r\n').translate(PEG_LETTERS) for cell in cells} if has_ends else set()
    pegs = "".join(sorted(word for word in short if word not in columns or not word.strip(PEGS)))
    if pegs not in ("", PEGS):
        return None
    holds_moves = len(roles) > 1 and ("move" in roles or has_ends)
    all_known = len(words) > 1 and all(word in ROLES or len(word) == 1 for word in words)
    return Header(delimiter, roles) if holds_moves or (all_known and not _leaves_a_peg(words)) else None


def _are_headings(words: list[str]) -> bool:
    """Whether each word heads a column of its own, as in `step disk from to`."""
    roles = [ROLES.get(word, "filler") for word in words]
    return {"source", "target"} <= set(roles) and "filler" not in roles and len(set(roles)) == len(roles)


def _leaves_a_peg(words: list[str]) -> bool:
    """Whether "from" has a peg after it, or "to" comes twice, as in a sentence. A header has them side by side."""
    roles = [ROLES.get(word) for word in words if ROLES.get(word) not in ("filler", "move", "disc")]
    has_peg = ("source", None) in pairwise(roles) and ("target", "source") not in pairwise(roles)
    return has_peg or roles.count("target") > 1


def _role(cell: str) -> str:
    roles = {ROLES.get(word) for word in WORD.findall(cell)}
    return next((role for role in ("disc", "source", "target", "step", "move") if role in roles), "")


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        # Spaces also part the words of a sentence, which is no row.
        return [line] if _NOT_IN_ROW.search(line) else line.split()
    return _QUOTED.sub(lambda cell: cell[0].replace(delimiter, " "), line).split(delimiter)
