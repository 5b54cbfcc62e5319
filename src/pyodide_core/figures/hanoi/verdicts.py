"""What the checker found, in a sentence and a picture."""

from pyodide_core.arabic.hanoi.faults import fault_sentence, progress_sentence
from pyodide_core.figures.hanoi.towers import towers
from pyodide_core.figures.layout import note
from pyodide_core.figures.markup import Markup
from pyodide_core.hanoi import Replay, Verdict


def sentence(verdict: Verdict) -> str:
    if verdict.fault:
        return fault_sentence(*verdict.fault, len(verdict.state))
    return progress_sentence(verdict.made, verdict.remaining, verdict.minimum)


def finding(verdict: Verdict) -> Markup:
    return note(sentence(verdict), tone="bad" if verdict.fault else "good" if verdict.solved else "notice")


def last_position(outcome: Verdict | Replay) -> Markup:
    """Where the legal moves end, with the refused move crossed out."""
    return towers(outcome.state, outcome.fault.move if outcome.fault else None, tone="refused")
