"""A table of answers, as a teacher keeps it or as Google Forms, Microsoft Forms or Moodle exports it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pyodide_core.arabic.assignment import headings
from pyodide_core.errors import Refusal
from pyodide_core.exercises.assignment import grid
from pyodide_core.exercises.assignment.handin import MAX_NAME, HandIn, clipped
from pyodide_core.exercises.assignment.marking import UNREAD, judge
from pyodide_core.exercises.assignment.model import Assignment
from pyodide_core.exercises.sheet import MAX_VERSIONS
from pyodide_core.folding import fold

MAX_PUPILS = 10_000
NAME, VERSION, SKIP = "name", "version", "skip"
"""A column's role is one of these, or the number of the question that it answers. Several may hold the name."""

_MAX_TITLE_ROWS = 10
# Moodle writes a hyphen for no answer.
_BLANKS = ("-", "—")


class Answers(NamedTuple):
    """The table's heading, and a row for each pupil."""

    head: tuple[str, ...]
    rows: list[grid.Row]

    def sample(self, column: int) -> str:
        return next((row.cell(column) for row in self.rows if row.cell(column)), "")


def read(text: str) -> Answers:
    rows = grid.rows(text)
    start = _heading(rows[:_MAX_TITLE_ROWS])
    head, body = rows[start], [row for row in rows[start + 1 :] if row.cells != rows[start].cells]
    if len(body) > MAX_PUPILS:
        raise Refusal("teaching.too-many-pupils", limit=MAX_PUPILS)
    if wide := next((row for row in body if len(row.cells) > len(head.cells) and row.width > len(head.cells)), None):
        raise Refusal("teaching.long-row", line=wide.line)
    if head.width > grid.MAX_COLUMNS:
        raise Refusal("teaching.too-many-columns", limit=grid.MAX_COLUMNS)
    return Answers(head.cells[: max(row.width for row in (head, *body))], body)


def _heading(rows: list[grid.Row]) -> int:
    """Which row heads the table. A title above it fills fewer cells, or numbers no question beside a name."""
    filled = [sum(map(bool, row.cells)) for row in rows]
    rising = [index for index, cells in enumerate(filled) if cells > max([1, *filled[:index]])]
    if not rising:
        raise Refusal("teaching.not-a-table")
    kinds = [set(map(headings.answer_column, row.cells[: grid.MAX_COLUMNS])) for row in rows]
    named = [index for index, each in enumerate(kinds) if NAME in each and each & {"question", "answer"}]
    named += [index for index in rising if NAME in kinds[index]]
    return named[0] if named else next(index for index in rising if 2 * filled[index] > max(filled))


def guess(table: Answers, count: int) -> tuple[str, ...]:
    """The likeliest role of each column, for a sheet of `count` questions. It may leave some without a column."""
    kinds = [headings.answer_column(cell) if cell or table.sample(at) else SKIP for at, cell in enumerate(table.head)]

    def columns(kind: str) -> list[int]:
        return [index for index, each in enumerate(kinds) if each == kind]

    free = columns("answer") or sorted(columns("question") + columns(""))
    if len(free) > count and len(columns("question")) >= count and not columns("answer"):
        free = columns("question")
    # An anonymous form leaves its own column of names empty.
    names = [index for index in columns(NAME) if table.sample(index)]
    if not names:
        spare = [index for index in columns("") if index not in free or len(free) > count]
        names = (spare + [index for index in columns("identity") if table.sample(index)] + columns(NAME))[:1]
    free = [index for index in free if index not in names]
    numbers = [headings.question_number(table.head[index]) for index in free]
    if len(set(numbers)) < len(free) or not set(numbers) <= {*range(1, count + 1)}:
        numbers = list(range(1, len(free) + 1))
    roles = {
        **{index: str(number) for index, number in zip(free, numbers, strict=True) if number <= count},
        **dict.fromkeys(columns(VERSION)[:1], VERSION),
        **dict.fromkeys(names, NAME),
    }
    return tuple(roles.get(index, SKIP) for index in range(len(kinds)))


def undecided(table: Answers, roles: Sequence[str]) -> list[str]:
    """The headings of filled columns that were skipped though they may hold answers."""
    skipped = [(at, cell) for at, cell in enumerate(table.head) if roles[at] == SKIP and table.sample(at)]
    answering = ("answer",) if "answer" in map(headings.answer_column, table.head) else ("question", "")
    return [cell for _, cell in skipped if headings.answer_column(cell) in answering]


def is_headless(table: Answers, roles: Sequence[str], assignment: Assignment) -> bool:
    """Whether the first row is a pupil's: it names no column of names, and one of its cells can be marked."""
    if {NAME, "identity"} & set(map(headings.answer_column, table.head)):
        return False
    cells = [(int(role) - 1, cell) for role, cell in zip(roles, table.head, strict=True) if role.isdecimal()]
    answers = [(index, cell) for index, cell in cells if cell[1:] and not headings.answer_column(cell)]
    return any(judge(assignment, index, 1, cell).verdict != UNREAD for index, cell in answers)


def handins(table: Answers, roles: Sequence[str], assignment: Assignment) -> list[HandIn]:
    """A hand-in for each row. Without a column of versions, all are of version 1."""
    numbers = [str(number) for number in range(1, len(assignment.items) + 1)]
    if len(roles) != len(table.head) or not set(roles) <= {NAME, VERSION, SKIP, *numbers}:
        raise Refusal("teaching.bad-columns", columns=len(table.head), questions=len(numbers))
    if NAME not in roles:
        raise Refusal("teaching.no-name-column")
    for number in numbers:
        if roles.count(number) != 1:
            raise Refusal("teaching.question-columns", number=number, found=roles.count(number))
    if roles.count(VERSION) > 1:
        raise Refusal("teaching.version-columns")
    names = [index for index, role in enumerate(roles) if role == NAME]
    answers = [roles.index(number) for number in numbers]
    return [
        HandIn(
            assignment.id,
            " ".join(filter(None, map(row.cell, names)))[:MAX_NAME],
            _version(row.cell(roles.index(VERSION))) if VERSION in roles else 1,
            tuple("" if (answer := row.cell(index)) in _BLANKS else clipped(answer) for index in answers),
        )
        for row in table.rows
    ]


def _version(cell: str) -> int:
    """0 unless the cell holds the number of one version."""
    match = re.fullmatch(r"\D*([0-9]{1,2})(?:\.0+)?\D*", fold(cell[:40]))
    return int(match[1]) if match and int(match[1]) <= MAX_VERSIONS else 0
