"""A program's Hanoi moves, in whatever words it gave them."""

import re
from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from pyodide_core import hanoi
from pyodide_core.arabic.code import judging
from pyodide_core.arabic.hanoi import notices
from pyodide_core.figures.hanoi.towers import towers
from pyodide_core.figures.hanoi.verdicts import sentence
from pyodide_core.figures.markup import Markup
from pyodide_core.hanoi import Move, State

MAX_DISCS = 12

_PEG = re.compile(r"\[[0-9, ]*\]")


class Played(NamedTuple):
    """A log judged. `moves` ends with the first illegal one, and `states` begins with the start."""

    goal: State
    verdict: hanoi.Verdict
    moves: list[Move]
    states: list[State]
    remarks: list[str]

    def sentence(self) -> str:
        return " ".join([sentence(self.verdict), *self.remarks])

    def scene(self, step: int, *, small: bool = False) -> tuple[Markup, str]:
        """The pegs after so many moves, and their caption."""
        move, legal = self.moves[step - 1] if step else None, step <= self.verdict.made
        is_drawn = move and move.source != move.target and {move.source, move.target} <= set(hanoi.PEGS)
        picture = towers(
            self.states[min(step, self.verdict.made)],
            move if is_drawn else None,
            tone="made" if legal else "refused",
            look="small" if small else "large",
            target=self.goal[0],
            moving=True,
        )
        return picture, (judging.made if legal else judging.refused)(step, move) if move else judging.START


def without_pegs(printed: str) -> str:
    """Blanks the lines that show pegs as lists, such as `[3, 2] [] [1]`. An empty one tells them from moves."""
    return "\n".join("" if _PEG.search(line) else line for line in printed.split("\n")) if "[]" in printed else printed


def played(log: hanoi.Log, start: State, goal: State) -> Played:
    verdict = hanoi.judge(start, goal, log.entries)
    moves, states = [], [start]
    for disc, source, target in log.entries[: verdict.made]:
        moves.append(Move(disc or states[-1].find(source) + 1, source, target))
        states.append(hanoi.after(states[-1], moves[-1]))
    # A program's headings and its words around each move need no remark, but a guess that decides the verdict does.
    told = (
        ("peg-names",) if verdict.shortest else ("peg-names", "from-zero", "maybe-steps", "maybe-reversed", "skipped")
    )
    remarks = [notices.notice_sentence(*notice) for notice in log.notices if notice.code in told]
    if verdict.legal and verdict.state == hanoi.third(start[0], goal[0]) * len(start):
        remarks.append(judging.other_tower(len(start), start[0], verdict.state[0]))
    return Played(goal, verdict, [*moves, *([verdict.fault.move] if verdict.fault else [])], states, remarks)


def of_any_tower(text: str, numbers: Sequence[str]) -> Played:
    """The log of a program that chose its own tower: from A to C, unless it starts or succeeds elsewhere.

    The height is the first of `numbers` that can be one, or else what the log suggests.
    """
    heights = [int(each) for each in map(str.strip, numbers) if each.isdecimal() and len(each) < 3]
    discs = next((height for height in heights if 1 <= height <= MAX_DISCS), 0)
    log = hanoi.interpret(text, "A" * (discs or MAX_DISCS), "C" * (discs or MAX_DISCS))
    if not discs:
        named = max((disc or 0 for disc, _, _ in log.entries), default=0)
        discs = min(MAX_DISCS, max(1, named or len(log.entries).bit_length()))

    def fit(ends: tuple[str, ...]) -> tuple[bool, ...]:
        made, state, fault = hanoi.replay(ends[0] * discs, log.entries)
        return not fault and state == ends[1] * discs, made > 0, ends[0] == "A", ends[1] == "C"

    source, target = max(permutations(hanoi.PEGS, 2), key=fit)
    return played(log, source * discs, target * discs)
