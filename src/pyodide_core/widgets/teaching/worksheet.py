"""Worksheets to print."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, Self

from pyodide_core.arabic import teaching as words
from pyodide_core.exercises import paper
from pyodide_core.exercises.sheet import MAX_VERSIONS
from pyodide_core.figures.layout import legend
from pyodide_core.figures.markup import Markup, join, tag
from pyodide_core.figures.table import Table
from pyodide_core.params import Json, Param
from pyodide_core.subjects import with_questions
from pyodide_core.widgets import controls
from pyodide_core.widgets.base import File, setting
from pyodide_core.widgets.teaching.choices import MAX_SEED, Choices

# A page with worksheets prints the sheets and nothing else. In the site's style sheet, these selectors would make
# every page restyle itself whole on each change.
_PRINT_ALONE = Markup(
    "@media print{body :not(.kh-sheets,.kh-sheets *,:has(.kh-sheets)){display:none!important}"
    ":has(.kh-sheets),.kh-sheets{all:revert!important;display:block!important;margin:0!important}"
    ".kh-sheet{font:11.5pt/1.7 var(--kh-text)}}"
)


@dataclass(frozen=True, kw_only=True)
class Worksheet(Choices):
    """A4 sheets in up to 40 versions, or their answer key."""

    title = words.WORKSHEET
    versions: Annotated[int, Param(words.VERSIONS, 1, MAX_VERSIONS, "How many different sheets.")] = 1
    part: Annotated[Literal["sheets", "key"], Param(words.PART, doc="What is shown and printed.")] = "sheets"

    def set(self, **changes: Any) -> Self:
        return replace(self, **self.with_kind(changes))

    def ahead(self) -> Iterable[Json]:
        return [setting(part=part) for part in words.PARTS] + [setting(subject=name) for name in with_questions()]

    def data(self) -> Json:
        return {"versions": [self.asked(version) for version in range(1, self.versions + 1)]}

    def said(self) -> str:
        return words.ready(self.subject, self.count, self.versions)

    def sheets(self, *, key: bool) -> list[Markup]:
        origin = words.origin(self.level, self.kind_titles().get(self.kind, ""), self.seed)
        return [
            paper.sheet(self.questions(version), words.heading(self.subject, version, key=key), origin, key=key)
            for version in range(1, self.versions + 1)
        ]

    def view(self) -> Markup:
        frame = {"class_": "kh-sheets kh-paper", "tabindex": 0, "role": "group", "aria_label": words.PREVIEW}
        return join(
            controls.row(
                self.main_controls(),
            ),
            controls.row(
                self.count_control(),
                controls.number_field(words.VERSIONS, "versions", self.versions),
            ),
            controls.row(
                controls.button(words.PRINT, primary=True, data_command="print"),
                controls.button(words.OTHER_QUESTIONS, setting(seed=self.seed % MAX_SEED + 1)),
                controls.switch(words.PART, "part", self.part, words.PARTS),
            ),
            tag("div", tag("style", paper.STYLE, _PRINT_ALONE), self.sheets(key=self.part == "key"), **frame),
            controls.more(controls.row(self.finer_controls()), legend(words.SEED_NOTE)),
        )

    def tables(self) -> Iterable[Table]:
        rows = [
            (version, number, question.solution)
            for version in range(1, self.versions + 1)
            for number, question in enumerate(self.questions(version), 1)
        ]
        head = (words.VERSION, words.NUMBER, words.ANSWER)
        return [Table(words.PARTS["key"], head, rows, ltr=False, latin_head=("version", "question", "answer"))]

    def files(self) -> Iterable[File]:
        return [
            File(f"{title} (HTML)", f"-{part}.html", paper.document(title, self.sheets(key=part == "key")))
            for part, title in words.PARTS.items()
        ]
