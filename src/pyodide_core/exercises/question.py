"""What a question is, on paper and on screen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pyodide_core.arabic import answering as words
from pyodide_core.arabic.numbers import grouped, number
from pyodide_core.dice import Dice
from pyodide_core.exercises.answers import numbers
from pyodide_core.exercises.pads import Pad, numerals
from pyodide_core.figures.markup import Content, Markup

Level = Literal[1, 2, 3]


class Mark(NamedTuple):
    """`partly` is for an answer that is right but not minimal, not shortest, or not in the form asked for.

    `read` is the answer as it was understood, which is shown wherever it differs from what was given.
    """

    right: bool
    comment: str
    partly: bool = False
    read: str = ""


@dataclass(frozen=True)
class Question:
    """`facts` says what was asked with no wording: a seed must give the same facts and `solution` in every release.

    `solution` is an answer as a pupil would type it, and `key` is that answer as the teacher's key prints it. `mark`
    may refuse an answer that it cannot read. `touch` lets it be given by hand. A simpler `pad` gives a figure to
    draw on, from the answer so far and a function that makes a part of it a button that sets a new answer; but of
    taps made while Python starts, it keeps only the last.

    For the teacher, `working` gives the steps that a printed key adds, and `sketch` draws an answer that `mark` reads.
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
    touch: Pad | None = None
    working: Callable[[], Content] | None = None
    sketch: Callable[[str], Content] | None = None


class Kind(NamedTuple):
    """A kind of question: its Arabic name, how to make one, and the section that teaches it, as `page.html#anchor`.

    `wider` takes the place of `make` for new seeds, where released seeds tie `make` to too few questions.
    """

    title: str
    make: Callable[[Dice, Level], Question]
    lesson: str = ""
    wider: Callable[[Dice, Level], Question] | None = None


def expecting(wanted: int, slips: Mapping[int, str] | None = None) -> Callable[[str], Mark]:
    """Marks an answer that is one number. `slips` has the reason behind each mistake that can be foreseen."""

    def mark(answer: str) -> Mark:
        (given,) = numbers(answer)
        reason = (slips or {}).get(given) or words.miscounted(too_many=given > wanted)
        return Mark(given == wanted, words.RIGHT if given == wanted else reason, read=grouped(given))

    return mark


def counting(
    facts: str,
    prompt: Content,
    answer: int,
    hints: tuple[str, ...],
    slips: Mapping[int, str] | None = None,
    figure: Markup | None = None,
    most: int | None = None,
) -> Question:
    """A question whose answer is one number. With `most`, the numbers up to that are buttons."""
    pad = None if most is None else numerals(0, most)
    return Question(facts, prompt, figure, str(answer), number(answer), hints, expecting(answer, slips), touch=pad)
