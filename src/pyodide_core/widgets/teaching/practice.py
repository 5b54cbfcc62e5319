"""A worksheet's questions on screen, one at a time, marked at once."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Any, Self

from pyodide_core.arabic import teaching as words
from pyodide_core.exercises.question import Question
from pyodide_core.exercises.sheet import MAX_QUESTIONS, MAX_VERSIONS
from pyodide_core.figures.layout import note
from pyodide_core.figures.markup import Markup, join, tag
from pyodide_core.params import Json, Param
from pyodide_core.widgets import controls
from pyodide_core.widgets.base import setting
from pyodide_core.widgets.teaching.answering import UNANSWERED, Answering
from pyodide_core.widgets.teaching.choices import Choices

_UNTOUCHED = {**UNANSWERED, "hints": 0, "revealed": False}
_CHOICE = {"subject", "level", "kind", "count", "seed", "version"}


@dataclass(frozen=True, kw_only=True)
class Practice(Answering, Choices):
    """The questions of one version of a worksheet, with hints and marking."""

    title = words.PRACTICE
    version: Annotated[int, Param(words.VERSION, 1, MAX_VERSIONS, "Which version of the worksheet.")] = 1
    number: Annotated[int, Param(words.NUMBER, 1, MAX_QUESTIONS, "The question shown.")] = 1
    hints: Annotated[int, Param(words.HINTS, 0, 10, "How many hints are shown.")] = 0
    revealed: Annotated[bool, Param(doc="Whether the solution is shown.")] = False
    solved: Annotated[tuple[int, ...], Param(words.SOLVED, high=MAX_QUESTIONS, doc="Those answered rightly.")] = ()

    @property
    def question(self) -> Question:
        return self.questions(self.version)[min(self.number, self.count) - 1]

    def set(self, **changes: Any) -> Self:
        if _CHOICE & changes.keys():
            return replace(self, **{**_UNTOUCHED, "number": 1, "solved": (), **self.with_kind(changes)})
        if "number" in changes:
            return replace(self, **{**_UNTOUCHED, **changes})
        return super().set(**changes)

    def handed_in(self) -> Self:
        earned = {self.number} if self.mark().right and not self.revealed else set()
        return replace(self, solved=tuple(sorted({*self.solved, *earned})))

    def ahead(self) -> Iterable[Json]:
        hint = [setting(hints=self.hints + 1)] if self.hints < len(self.question.hints) else []
        return [*hint, setting(revealed=True), *[setting(number=n) for n in self._neighbours()]]

    def _neighbours(self) -> list[int]:
        return [n for n in (self.number - 1, self.number + 1) if 1 <= n <= self.count]

    def data(self) -> Json:
        return {"questions": self.asked(self.version)}

    def said(self) -> str:
        return (
            super().said() or "".join(self.question.hints[: self.hints][-1:]) or words.position(self.number, self.count)
        )

    def view(self) -> Markup:
        question = self.question
        mark = self.mark() if self.checked else None
        return join(
            controls.row(self.main_controls()),
            self._progress(),
            self.area(),
            [note(hint, tone="notice") for hint in question.hints[: self.hints]],
            tag("div", words.SOLUTION, question.key, class_="kh-note") if self.revealed else None,
            note(words.ALL_SOLVED, tone="good") if len(self.solved) == self.count else None,
            self._helps(right=bool(mark and mark.right)),
            controls.more(
                controls.row(
                    self.finer_controls(),
                    self.count_control(),
                    controls.number_field(words.VERSION, "version", self.version),
                )
            ),
        )

    def _progress(self) -> Markup:
        position = tag("strong", words.position(self.number, self.count))
        return tag("p", position, f" · {words.SOLVED}: {len(self.solved)}")

    def _helps(self, *, right: bool) -> Markup:
        def offer(label: str, possible: bool, primary: bool = False, **changes: object) -> Markup:
            event = setting(**changes) if possible else None
            return controls.button(label, event, primary=primary, aria_disabled=None if possible else "true")

        more_to_come = self.number < self.count
        return controls.row(
            offer(words.HINT, self.hints < len(self.question.hints), hints=self.hints + 1),
            offer(words.REVEAL, not self.revealed, revealed=True),
            offer(words.PREVIOUS, self.number > 1, number=self.number - 1),
            offer(words.NEXT, more_to_come, right and more_to_come, number=self.number + 1),
        )
