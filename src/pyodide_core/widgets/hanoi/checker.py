"""A typed or pasted log, judged and played back."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, Any, Self

from pyodide_core import hanoi
from pyodide_core.arabic.hanoi import labels, playing
from pyodide_core.figures.hanoi import verdicts
from pyodide_core.figures.hanoi.record import Row, rows_of
from pyodide_core.figures.hanoi.towers import towers
from pyodide_core.figures.layout import beside
from pyodide_core.figures.markup import Markup
from pyodide_core.hanoi import Move, State
from pyodide_core.params import SAFE_INTEGER, Json, Param
from pyodide_core.widgets import controls
from pyodide_core.widgets.hanoi._ends import Ends

MAX_CHARACTERS = 2_000_000


@lru_cache(maxsize=2)
def _judged(start: State, goal: State, text: str) -> tuple[hanoi.Verdict, list[Move], list[State]]:
    """The verdict, the legal moves with their discs named, and the states that they visit."""
    log = hanoi.read_log(text)
    verdict = hanoi.judge(start, goal, log)
    moves, states = [], [start]
    for _, source, target in log[: verdict.made]:
        moves.append(Move(states[-1].find(source) + 1, source, target))
        states.append(hanoi.after(states[-1], moves[-1]))
    return verdict, moves, states


@dataclass(frozen=True, kw_only=True)
class Checker(Ends):
    """Finds a log's first illegal move, or says how far it is from the goal and from the shortest solution."""

    title = playing.CHECKER_TITLE
    text: Annotated[str, Param(labels.LOG, 0, MAX_CHARACTERS, "The log, in any accepted notation.")] = ""

    def _outcome(self) -> tuple[hanoi.Verdict, list[Move], list[State]]:
        return _judged(*self.ends(), self.text)

    def last_step(self) -> int:
        return self._outcome()[0].made

    def rows(self, first: int, last: int) -> list[Row]:
        _, moves, states = self._outcome()
        arrival = moves[first - 1] if first else None
        return rows_of(hanoi.puzzle(len(states[0])), states[first], moves[first:last], first, arrival)

    def set(self, **changes: Any) -> Self:
        return replace(self, **{"step": SAFE_INTEGER, **changes})

    def data(self) -> Json:
        verdict, moves, _ = self._outcome()
        return {"ends": self.ends(), "moves": moves, "verdict": verdict._asdict()}

    def said(self) -> str:
        return verdicts.sentence(self._outcome()[0]) if self.step == self.last_step() else super().said()

    def view(self) -> Markup:
        verdict, now = self._outcome()[0], self.now()
        refused = verdict.fault.move if verdict.fault and self.step == verdict.made else None
        picture = towers(now.stacks, refused or now.move, tone="refused" if refused else "made", moving=True)
        fields = controls.form(
            controls.text_field(labels.LOG, "text", self.text, lines=6, dir="auto"),
            self.end_fields(),
            controls.submit(playing.CHECK),
            controls.file_field("text", limit=MAX_CHARACTERS),
        )
        return self.arranged(fields, verdicts.finding(verdict), beside([picture, controls.playback(self)], self.page()))
