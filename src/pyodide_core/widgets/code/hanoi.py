"""Write `moves`, and watch its log play."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from pyodide_core import hanoi
from pyodide_core.arabic.code import judging, labels
from pyodide_core.figures.hanoi.towers import towers
from pyodide_core.figures.hanoi.verdicts import sentence
from pyodide_core.figures.markup import Markup
from pyodide_core.widgets.code.exercise import Exercise, Finding


class Tower(NamedTuple):
    """A tower to carry from one peg to another."""

    discs: int
    source: str = "A"
    target: str = "C"

    def call(self) -> str:
        return f"moves{(*self, hanoi.third(self.source, self.target))}"

    def question(self) -> str:
        return judging.tower(*self)

    def judge(self, items: list[Any]) -> Finding:
        log = []
        for item in items:
            match item:
                case [int(disc), str(source), str(target)]:
                    log.append(hanoi.Move(disc, source.upper(), target.upper()))
                case _:
                    return Finding(False, judging.misfit(item, judging.MOVE_FORM))
        start = self.source * self.discs
        verdict = hanoi.judge(start, self.target * self.discs, log)

        def scene(step: int) -> tuple[Markup, str]:
            state = hanoi.replay(start, log[:step]).state
            if not step:
                return towers(state, target=self.target, moving=True), judging.START
            move, legal = log[step - 1], step <= verdict.made
            between_pegs = move.source != move.target and {move.source, move.target} <= set(hanoi.PEGS)
            arrow = move if between_pegs else None
            picture = towers(state, arrow, tone="made" if legal else "refused", target=self.target, moving=True)
            return picture, (judging.made if legal else judging.refused)(step, move)

        return Finding(verdict.shortest, sentence(verdict), scene, verdict.made + (not verdict.legal))


@dataclass(frozen=True, kw_only=True)
class MovesExercise(Exercise):
    """Judges the reader's `moves(n, source, target, spare)`, and plays its log as far as the first illegal move."""

    title = labels.HANOI
    cases = (Tower(1), Tower(2), Tower(3), Tower(3, "B", "A"), Tower(4), Tower(5, "C", "B"), Tower(7))
    showpiece = 4
