"""Pegs, states and logs of moves, as people type them or paste them back from a table."""

import re
from typing import NamedTuple

from pyodide_core.errors import Refusal
from pyodide_core.folding import plain
from pyodide_core.hanoi.checker import Entry
from pyodide_core.hanoi.model import MAX_DISCS, PEGS, State
from pyodide_core.hanoi.vocabulary import PEG_LETTERS, ROLES

_WORD = re.compile(r"[A-Z]+|[^\W\d_A-Z]+")
_TOKEN = re.compile(rf"([0-9]+) *([:.)]|-(?= )|)|({_WORD.pattern})|([←⟵⇐⬅]|<[-=](?![-=]*>))")
_DIGIT = re.compile(r"[0-9]")
_QUOTED = re.compile(r'"[^"]*"')
_DELIMITER = re.compile(r"[\t|;,]")
_PUNCTUATION = re.compile(r"""[\s,;()\[\]'"]""")
_REMARK = re.compile(r"(?:#(?![0-9])|//|```|SEP=).*")
_NO_MOVE = re.compile(r"""[-\s|:;,.=+—–"\[\]]*|\W*0[\W0-9]*""")
"""A blank line, a table's rule, or its row 0."""


class _Written(NamedTuple):
    """A move, with the number before it. A `bare` number does not say whether it is a disc or a step."""

    number: int | None
    bare: bool
    source: str
    target: str


class _Header(NamedTuple):
    """A table's delimiter, and the role of each of its columns."""

    delimiter: str
    roles: list[str]


def read_peg(text: str, pegs: str = PEGS) -> str:
    """A peg's capital letter, from its Latin or Arabic name."""
    peg = plain(text).strip().translate(PEG_LETTERS)
    if len(peg) != 1 or peg not in pegs:
        raise Refusal("hanoi.no-such-peg", peg=text, pegs=pegs)
    return peg


def read_state(text: str, pegs: str = PEGS) -> State:
    """A state from `CBA`, `(c, b, a)` or the Arabic letters."""
    letters = _PUNCTUATION.sub("", plain(text))
    if len(letters) > MAX_DISCS:
        raise Refusal("hanoi.too-many-discs", limit=MAX_DISCS)
    return "".join(read_peg(letter, pegs) for letter in letters)


def read_log(text: str) -> list[Entry]:
    """The moves of a log. Any letter may name a peg: whether that peg exists is for the checker to say."""
    written: list[_Written] = []
    header, position = None, 0
    for number, typed in enumerate(text.splitlines(keepends=True), 1):
        line = plain(typed)
        if found := _header(line):
            header = found
        elif not _NO_MOVE.fullmatch(line := _REMARK.sub("", _move_cells(line, header) if header else line)):
            try:
                written += _moves(line)
            except ValueError:
                raise Refusal("hanoi.unreadable-line", position, line=number, text=typed.strip()) from None
        position += len(typed)
    # Discs 1, 2 and 3 can never move one after another, so bare numbers that count upwards are steps.
    bare = [move.number for move in written if move.bare]
    counting = len(bare) > 2 and bare == list(range(1, len(bare) + 1))
    return [(None if move.bare and counting else move.number, move.source, move.target) for move in written]


def _header(line: str) -> _Header | None:
    """The line as a table's header, if it names columns."""
    if _DIGIT.search(line):
        return None
    words = _WORD.findall(line)
    pegs = "".join(sorted(word.translate(PEG_LETTERS) for word in words if len(word) < 3 and word not in ROLES))
    if pegs not in ("", PEGS) or not any(word in ROLES for word in words):
        return None
    delimiter = found[0] if (found := _DELIMITER.search(line)) else "\t"
    roles = [_column_role(cell) for cell in _cells(line, delimiter)]
    # Unknown words are other columns' names only beside columns that hold a move; elsewhere they are an error.
    holds_moves = len(roles) > 1 and ("move" in roles or {"source", "target"} <= set(roles))
    all_known = len(words) > 1 and all(word in ROLES or len(word) == 1 for word in words)
    return _Header(delimiter, roles) if holds_moves or all_known else None


def _column_role(cell: str) -> str:
    roles = {ROLES.get(word) for word in _WORD.findall(cell)}
    return next((role for role in ("disc", "source", "target", "step", "move") if role in roles), "")


def _cells(line: str, delimiter: str) -> list[str]:
    return _QUOTED.sub(lambda cell: cell[0].replace(delimiter, " "), line).split(delimiter)


def _move_cells(line: str, header: _Header) -> str:
    """The move in a row of the table, without the other columns. A line that is no such row is left whole."""
    cells = _cells(line, header.delimiter)
    if len(cells) != len(header.roles) or len(cells) == 1:
        return line
    row = dict(zip(header.roles, cells, strict=True))
    move = f"{row['source']} {row['target']}" if "source" in row and "target" in row else row.get("move", line)
    disc = row.get("disc", "").strip('" \r\n')
    return f"{disc}: {move}" if disc.isdecimal() else move


def _moves(line: str) -> list[_Written]:
    """The moves on one line; ValueError if anything else is there."""
    pegs: list[str] = []
    found: list[_Written] = []
    number: int | None = None
    role, bare, backwards, loose = "", False, False, 0
    for digits, sign, word, left_arrow in _TOKEN.findall(line):
        if digits:
            if pegs:
                raise ValueError(digits)
            if not _numbers_the_line(role, sign):
                number, bare, loose = int(digits), role != "disc" and not sign, loose + 1
            role = role if role == "start" else ""
        elif left_arrow:
            # Between Arabic letters the line runs leftwards, so this arrow points at the second of them.
            backwards = len(pegs) == 1 and pegs[0].isascii()
        elif word in ROLES:
            if ROLES[word] != "filler" and (role, ROLES[word]) not in (("disc", "step"), ("step", "move")):
                role = ROLES[word]
        elif len(word) > 2 and word.translate(PEG_LETTERS).strip(PEGS):
            raise ValueError(word)
        else:
            for letter in word:
                backwards |= role == ("source" if pegs else "target")
                pegs.append(letter)
                if len(pegs) == 2:
                    source, target = (peg.translate(PEG_LETTERS) for peg in (pegs[::-1] if backwards else pegs))
                    found.append(_Written(number, bare, source, target))
                    pegs, number, bare, backwards, loose = [], None, False, False, 0
                role = ""
    if pegs or not (found or role == "start"):
        raise ValueError(line)
    # One number after a move that named no disc is its disc. More are the towers, which a table shows beside it.
    if loose == 1 and found[-1].number is None and not _DELIMITER.search(line):
        found[-1] = found[-1]._replace(number=number)
    return found


def _numbers_the_line(role: str, sign: str) -> bool:
    """Whether a number is a step, going by the word before it and the sign after it."""
    if role == "disc":
        return False
    return role == "step" or sign in (".", ")", "-") or (role == "move" and sign == ":")
