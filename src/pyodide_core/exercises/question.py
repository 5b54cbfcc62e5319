"""What a question is, on paper and on screen."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pyodide_core.dice import Dice
from pyodide_core.figures.markup import Content, Markup

Level = Literal[1, 2, 3]


class Mark(NamedTuple):
    """`partly` is for an answer that is right but not minimal, not shortest, or not in the form asked for."""

    right: bool
    comment: str
    partly: bool = False


@dataclass(frozen=True)
class Question:
    """`facts` says what was asked with no wording: a seed must give the same facts and `solution` in every release.

    `solution` is an answer as a pupil would type it, and `key` is that answer as the teacher's key prints it. `mark`
    may refuse an answer that it cannot read. Where an answer is drawn rather than typed, `pad` gives the figure to
    draw on, from the answer so far and a function that makes a part of it a button that sets a new answer.
    """

    facts: str
    prompt: Content
    figure: Markup | None
    solution: str
    key: Content
    hints: tuple[str, ...]
    mark: Callable[[str], Mark]
    placeholder: str = ""
    lines: int = 1
    pad: Callable[[str, Callable[[str, str], dict[str, object]]], Markup] | None = None


class Kind(NamedTuple):
    """A kind of question: its Arabic name, and how to make one."""

    title: str
    make: Callable[[Dice, Level], Question]
