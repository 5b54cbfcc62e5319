"""Questions. A printed seed must keep its questions, so never change the throws of a published kind."""

from typing import Annotated

from course import bases
from pyodide_core.dice import Dice
from pyodide_core.exercises.answers import numbers
from pyodide_core.exercises.question import Kind, Level, Mark, Question
from pyodide_core.exercises.task import Task
from pyodide_core.figures.markup import formula
from pyodide_core.params import Param, decode


def to_binary(number: int) -> Question:
    solution = bases.written(number, 2)

    def mark(answer: str) -> Mark:
        digits = str(*numbers(answer))
        if digits == solution:
            return Mark(True, "أحسنت.")
        if not set(digits) <= {"0", "1"}:
            return Mark(False, "ليس في النظام الثنائي إلا الرقمان 0 و1.")
        return Mark(False, f"ما كتبته يساوي {int(digits, 2)}، والمطلوب {number}.")

    return Question(
        facts=str(number),
        prompt=f"اكتب العدد {number} في النظام الثنائي.",
        figure=None,
        solution=solution,
        key=formula(solution),
        hints=("اقسم على 2 مرة بعد مرة، واحفظ البواقي.", "الباقي الأول هو الخانة اليمنى."),
        mark=mark,
    )


def convert(dice: Dice, level: Level) -> Question:
    return to_binary(dice.between(4**level, 4 ** (level + 1) + 15))


def own(given: str) -> Question:
    """The question on a number that a teacher typed."""
    return to_binary(decode(Annotated[int, Param("العدد", 0, 10**6)], given, "given"))


KINDS = {"convert": Kind("التحويل إلى النظام الثنائي", convert, lesson="index.html#why")}
TASKS = {"binary": Task("اكتب عددًا في النظام الثنائي", "45", own)}
