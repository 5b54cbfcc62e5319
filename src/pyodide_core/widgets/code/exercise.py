"""A function for the reader to write. The sandbox calls it; what it returned comes here as data, to be judged."""

import json
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any, ClassVar, NamedTuple, Protocol

from pyodide_core.arabic.code import judging, labels
from pyodide_core.errors import Refusal
from pyodide_core.figures.layout import legend, note
from pyodide_core.figures.markup import Markup, join, tag
from pyodide_core.params import Json, Param
from pyodide_core.widgets import controls
from pyodide_core.widgets.base import File, Stepped
from pyodide_core.widgets.code.program import Code, as_file, editable


class Finding(NamedTuple):
    """The checker's word on one answer. `scene` gives the picture and the caption of each step up to `last`."""

    passed: bool
    sentence: str
    scene: Callable[[int], tuple[Markup | None, str]] = lambda _: (None, "")
    last: int = 0


class Case(Hashable, Protocol):
    """One question to the reader's function."""

    def call(self) -> str:
        """The question as a Python expression."""

    def question(self) -> str:
        """The question in Arabic."""

    def judge(self, items: list[Any]) -> Finding:
        """The finding on the items that came back, which may be any JSON."""


@dataclass(frozen=True, kw_only=True)
class Exercise(Stepped):
    """Shows the first of its `cases` that fails, or the one at index `showpiece` when none does."""

    cases: ClassVar[tuple[Case, ...]]
    showpiece: ClassVar[int]
    code: Code = ""
    answers: Annotated[str, Param(labels.ANSWERS, 0, 200_000, "What the last run returned, as JSON.")] = ""

    def last_step(self) -> int:
        return self._shown()[1].last if self.answers else 0

    def data(self) -> Json:
        return {"calls": self._calls(), "passed": [finding.passed for finding in _findings(self.cases, self.answers)]}

    def files(self) -> list[File]:
        return [as_file(self.code)]

    def said(self) -> str:
        if not self.answers:
            return ""
        finding = self._shown()[1]
        caption = finding.scene(self.step)[1]
        return caption if 0 < self.step < finding.last else f"{caption} {self._verdict()} {finding.sentence}".strip()

    def view(self) -> Markup:
        program = editable(self.code.rstrip(), self._calls())
        if not self.answers:
            return join(program, legend(judging.untried(len(self.cases))))
        index, finding = self._shown()
        picture, caption = finding.scene(self.step)
        verdict = tag("strong", self._verdict()), " ", self.cases[index].question(), " ", finding.sentence
        return join(
            program,
            note(verdict, tone="good" if finding.passed else "bad"),
            picture,
            tag("p", caption, class_="kh-scene") if caption else None,
            controls.playback(self, pace=700) if finding.last else None,
        )

    def _calls(self) -> list[str]:
        return [case.call() for case in self.cases]

    def _shown(self) -> tuple[int, Finding]:
        findings = _findings(self.cases, self.answers)
        index = next((index for index, finding in enumerate(findings) if not finding.passed), self.showpiece)
        return index, findings[index]

    def _verdict(self) -> str:
        index, finding = self._shown()
        return judging.passed(len(self.cases)) if finding.passed else judging.failed(index + 1, len(self.cases))


@lru_cache(maxsize=8)
def _findings(cases: tuple[Case, ...], answers: str) -> Sequence[Finding]:
    if not answers:
        return ()
    try:
        results = json.loads(answers)
    except ValueError:
        results = None
    if not isinstance(results, list) or len(results) != len(cases):
        raise Refusal("code.bad-answers")
    return [
        case.judge(result) if isinstance(result, list) else Finding(False, judging.no_collection(result))
        for case, result in zip(cases, results, strict=True)
    ]
