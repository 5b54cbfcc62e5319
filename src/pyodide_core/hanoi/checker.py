"""The rules, and nothing about how to solve the puzzle: a log can be judged without trusting whoever wrote it."""

from collections.abc import Iterable
from typing import NamedTuple

from pyodide_core.hanoi.model import PEGS, Move, State, after
from pyodide_core.notebook import self_drawing

Entry = tuple[int | None, str, str]
"""A move as a log has it: one that names no disc means the top disc of its source."""


class Fault(NamedTuple):
    """The first illegal move of a log, counted from 1. Its disc is 0 if it named none and its source was empty."""

    step: int
    code: str
    move: Move


@self_drawing
class Replay(NamedTuple):
    """How many moves were legal, the state that they reach, and what stopped the rest."""

    made: int
    state: State
    fault: Fault | None


def broken_rule(state: State, move: Move, pegs: str = PEGS) -> str | None:
    """The rule that the move breaks, or None if it is legal."""
    disc, source, target = move
    if not {source, target}.issubset(pegs):
        return "unknown-peg"
    if source == target:
        return "same-peg"
    if not 1 <= disc <= len(state) or state[disc - 1] != source:
        return "not-on-source"
    smaller = state[: disc - 1]
    if source in smaller:
        return "covered"
    if target in smaller:
        return "larger-on-smaller"
    return None


def replay(state: State, log: Iterable[Entry], pegs: str = PEGS) -> Replay:
    """The log played from a state, as far as it is legal."""
    step = 0
    for step, (disc, source, target) in enumerate(log, 1):
        move = Move(state.find(source) + 1 if disc is None else disc, source, target)
        if code := broken_rule(state, move, pegs):
            return Replay(step - 1, state, Fault(step, code, move))
        state = after(state, move)
    return Replay(step, state, None)
