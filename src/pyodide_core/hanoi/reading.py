"""Pegs, states and logs of moves, as people type them or paste them back from a table."""

import re

from pyodide_core.errors import Refusal
from pyodide_core.folding import plain
from pyodide_core.hanoi.checker import Entry
from pyodide_core.hanoi.logs.meaning import interpret
from pyodide_core.hanoi.model import MAX_DISCS, PEGS, State
from pyodide_core.hanoi.vocabulary import PEG_LETTERS

_MAX_TYPED = 100 * MAX_DISCS
_PUNCTUATION = re.compile(r"""[\s,;()\[\]'"]""")


def read_peg(text: str, pegs: str = PEGS) -> str:
    """A peg's capital letter, from its Latin or Arabic name."""
    peg = plain(text).strip().translate(PEG_LETTERS) if len(text) <= _MAX_TYPED else ""
    if len(peg) != 1 or peg not in pegs:
        raise Refusal("hanoi.no-such-peg", peg=text, pegs=pegs)
    return peg


def read_state(text: str, pegs: str = PEGS) -> State:
    """A state from `CBA`, `(c, b, a)` or the Arabic letters."""
    if len(text) > _MAX_TYPED or len(letters := _PUNCTUATION.sub("", plain(text))) > MAX_DISCS:
        raise Refusal("hanoi.too-many-discs", limit=MAX_DISCS)
    return "".join(read_peg(letter, pegs) for letter in letters)


def read_log(text: str) -> list[Entry]:
    """The moves of a log. Any letter may name a peg: whether that peg exists is for the checker to say."""
    return interpret(text).entries
