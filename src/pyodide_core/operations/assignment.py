"""The `assignment.*` operations."""

from typing import Annotated

from pyodide_core.arabic.assignment import marking as words
from pyodide_core.errors import Refusal
from pyodide_core.exercises.assignment import Assignment, marking, stored
from pyodide_core.exercises.assignment import columns as tables
from pyodide_core.exercises.assignment.grid import MAX_COLUMNS, MAX_TEXT
from pyodide_core.exercises.assignment.handin import HandIn
from pyodide_core.exercises.assignment.marking import UNREAD, Pupil
from pyodide_core.params import Json, Param

MAX_UNREAD_NOTICES = 200

Questions = Annotated[
    str,
    Param(words.QUESTIONS, high=stored.MAX_SHEET, doc="A table headed `task`, `given`, `marks`; or a sheet's file."),
]
Answers = Annotated[
    str, Param(words.ANSWERS, high=MAX_TEXT, doc="A table with a heading, then a name and the answers in each row.")
]
Partial = Annotated[float, Param(words.PARTIAL, 0, 1, "The share for an answer that is right but not the best.")]
Columns = Annotated[
    tuple[str, ...],
    Param(words.COLUMNS, high=MAX_COLUMNS, doc="For each column `name`, `version`, `skip` or a question's number."),
]


def mark(questions: Questions, answers: Answers, partial: Partial = 0.5, columns: Columns = ()) -> Json:
    """The `students`, each with `name`, `marks` (0 for a blank answer, null for an unreadable one) and `total`."""
    assignment = stored.read_any(questions)
    handins, notice = table_handins(assignment, answers, columns)
    return report(assignment, [Pupil(*handin[1:]).marked(assignment) for handin in handins], partial, [notice])


def table_handins(assignment: Assignment, text: str, columns: tuple[str, ...] = ()) -> tuple[list[HandIn], Json]:
    """A table's rows, and the notice of how its columns were read. Nobody confirms a guess, so it must be plain."""
    table = tables.read(text)
    roles = columns or tables.guess(table, len(assignment.items))
    if not columns and (spare := tables.undecided(table, roles)):
        raise Refusal("teaching.spare-columns", headings=spare)
    handins = tables.handins(table, roles, assignment)
    names = [heading for heading, role in zip(table.head, roles, strict=True) if role == tables.NAME]
    answers = [table.head[roles.index(str(number))] for number in range(1, len(assignment.items) + 1)]
    unversioned = assignment.versions > 1 and tables.VERSION not in roles
    message = words.columns_read(names, answers) + f" {words.ALL_FIRST_VERSION}" * unversioned
    return handins, {"code": "columns", "message": message}


def report(assignment: Assignment, pupils: list[Pupil], partial: float, notices: list[Json]) -> Json:
    """The answer of `mark`, with a notice for repeated names and for each answer that could not be read."""
    students, unread = [], list[Json]()
    for pupil in pupils:
        marks = pupil.marks(assignment, partial)
        students.append({"name": pupil.name, "marks": marks, "total": marking.total(marks)})
        for index, verdict in enumerate(pupil.verdicts):
            if verdict == UNREAD and len(unread) < MAX_UNREAD_NOTICES:
                reason = pupil.finding(assignment, index).reason
                unread.append({"code": "unread", "message": words.unread_answer(pupil.name, index + 1, reason)})
    if names := [pupils[rows[0]].name for rows in marking.repeated(pupils)]:
        notices = [*notices, {"code": "repeated", "message": words.repeated(names)}]
    return {"students": students, "notices": [*notices, *unread]}
