"""A sheet as a file, and its questions as a table. The manual describes both."""

import json
from collections.abc import Iterable
from functools import lru_cache

from pyodide_core.arabic.assignment import headings
from pyodide_core.errors import Refusal
from pyodide_core.exercises.assignment import grid
from pyodide_core.exercises.assignment.model import (
    GENERATED,
    Assignment,
    Course,
    Date,
    Given,
    Item,
    Marks,
    Seed,
    TaskName,
    Title,
    Versions,
    Wording,
)
from pyodide_core.exercises.sheet import MAX_QUESTIONS
from pyodide_core.exercises.task import tasks
from pyodide_core.folding import plain
from pyodide_core.params import Json, apply

FORMAT = 1
MAX_SHEET = 1_000_000
_SIGNATURE = "khutwa-sheet"


def write(assignment: Assignment, *, indent: int | None = None) -> str:
    """The sheet's file. Whatever has its default is left out, to keep links short."""
    heading = {name: value for name in ("course", "title", "date") if (value := getattr(assignment, name))}
    questions = [
        {name: value for name, value in item._asdict().items() if value != Item._field_defaults.get(name)}
        for item in assignment.items
    ]
    record = {_SIGNATURE: FORMAT, **heading, "seed": assignment.seed, "versions": assignment.versions}
    separators = None if indent else (",", ":")
    return json.dumps({**record, "questions": questions}, ensure_ascii=False, indent=indent, separators=separators)


def is_sheet(text: str) -> bool:
    return text.lstrip("\ufeff \t\r\n").startswith("{") and f'"{_SIGNATURE}"' in text


@lru_cache(maxsize=8)
def read(text: str) -> Assignment:
    """The sheet in a file, not yet solved."""
    try:
        record = json.loads(text.lstrip("\ufeff")) if len(text) <= MAX_SHEET else None
    except ValueError:
        record = None
    if not isinstance(record, dict) or _SIGNATURE not in record:
        raise Refusal("teaching.not-a-sheet")
    if record.pop(_SIGNATURE) != FORMAT:
        raise Refusal("teaching.newer-sheet")
    return apply(_assignment, record)


def _assignment(
    questions: tuple[Json, ...],
    seed: Seed = 1,
    versions: Versions = 1,
    course: Course = "",
    title: Title = "",
    date: Date = "",
) -> Assignment:
    return Assignment(counted(apply(_item, each) for each in questions), seed, versions, course, title, date)


def _item(task: TaskName, given: Given, marks: Marks = 1, wording: Wording = "") -> Item:
    return Item(task, given, marks, wording)


def counted(items: Iterable[Item]) -> tuple[Item, ...]:
    """The items, if a sheet can hold so many."""
    found = tuple(items)
    if not found:
        raise Refusal("teaching.no-questions")
    if len(found) > MAX_QUESTIONS:
        raise Refusal("teaching.too-many-questions", limit=MAX_QUESTIONS)
    return found


def read_table(text: str, task: str = "") -> tuple[Item, ...]:
    """The questions of a table headed task, given, marks and wording, in any order and in either language.

    With no heading the columns come in that order. `task` serves rows that name none, so a bare list of givens will do.
    """
    rows = grid.rows(text)
    start = next((index for index, row in enumerate(rows) if "given" in map(headings.question_column, row.cells)), None)
    if start is not None:
        head, rows = rows[start], rows[start + 1 :]
        columns = [headings.question_column(cell) for cell in head.cells]
        # Marks under an unknown heading would all silently become 1.
        for index in range(columns.index("given"), len(columns)) if rows and "marks" not in columns else ():
            if not columns[index] and all(row.cell(index)[:1].isdecimal() for row in rows):
                raise Refusal("teaching.unnamed-marks", heading=head.cell(index))
    elif rows and _task(rows[0].cells[0]):
        columns = list(Item._fields)
    elif task:
        columns, rows = list(Item._fields[1:]), grid.rows(text, "\t")
    else:
        raise Refusal("teaching.no-heading")
    asked = [row for row in rows[: MAX_QUESTIONS + 2] if not any(map(headings.is_total, row.cells[:2]))]
    return counted(_row_item(row, columns, task) for row in asked)


def _row_item(row: grid.Row, columns: list[str], task: str) -> Item:
    if row.width > len(columns):
        raise Refusal("teaching.long-row", line=row.line)
    cells = {name: cell for name, cell in zip(columns, row.cells, strict=False) if name and cell}
    named = cells.get("task", task)
    try:
        return apply(_item, {"given": "", **cells, "task": _task(named) or named}).solved()
    except Refusal as refusal:
        raise Refusal("teaching.bad-line", line=row.line, cause=refusal) from None


def _task(cell: str) -> str:
    """The task that a cell names, by its name or its title."""
    known = {GENERATED: GENERATED, **{name: task.title for name, task in tasks().items()}}
    return next((name for name, title in known.items() if plain(cell) in (plain(name), plain(title))), "")


def read_any(text: str) -> Assignment:
    """A solved sheet, from its file or from a table of questions."""
    assignment = read(text) if is_sheet(text) else Assignment(read_table(text))
    assignment.solve()
    return assignment
