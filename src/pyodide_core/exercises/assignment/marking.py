"""From answers to verdicts, and from verdicts to marks."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from pyodide_core.arabic.assignment import marking as words
from pyodide_core.arabic.refusals import EXHAUSTED, explain
from pyodide_core.dice import Dice
from pyodide_core.errors import Refusal
from pyodide_core.exercises.assignment.handin import MAX_ANSWER
from pyodide_core.exercises.assignment.model import GENERATED, Assignment, task_named
from pyodide_core.exercises.question import Mark
from pyodide_core.folding import plain

RIGHT, PARTLY, WRONG, BLANK, UNREAD = VERDICTS = "rpwb?"


class Finding(NamedTuple):
    verdict: str
    reason: str


class Pupil(NamedTuple):
    """A row of the gradebook: a letter of `verdicts` for each answer once it is marked, and the teacher's own marks."""

    name: str
    version: int
    answers: tuple[str, ...]
    verdicts: str = ""
    overrides: tuple[tuple[int, float], ...] = ()

    def finding(self, assignment: Assignment, index: int) -> Finding:
        return judge(assignment, index, self.version, self.answers[index])

    def marked(self, assignment: Assignment) -> "Pupil":
        findings = (self.finding(assignment, index) for index in range(len(self.answers)))
        return self._replace(verdicts="".join(finding.verdict for finding in findings))

    def marks(self, assignment: Assignment, partial: float) -> list[float | None]:
        """None where the teacher must decide."""
        shares = {RIGHT: 1, PARTLY: partial, WRONG: 0, BLANK: 0}
        overrides = dict(self.overrides)
        return [
            overrides.get(index, rounded(item.marks * shares[verdict]) if verdict in shares else None)
            for index, (item, verdict) in enumerate(zip(assignment.items, self.verdicts, strict=True))
        ]


def rounded(marks: float) -> float:
    """Without the noise of binary fractions, and an integer if it is whole."""
    return int(marks) if (marks := round(marks, 6)) == int(marks) else marks


def total(marks: Iterable[float | None]) -> float:
    return rounded(sum(mark or 0 for mark in marks))


def judge(assignment: Assignment, index: int, version: int, answer: str) -> Finding:
    """Nothing in an answer can stop the marking: whatever cannot be read is left to the teacher."""
    if not answer.strip():
        return Finding(BLANK, words.NO_ANSWER)
    if not version:
        return Finding(UNREAD, words.NO_VERSION)
    if len(answer) > MAX_ANSWER:
        return Finding(UNREAD, words.too_long(MAX_ANSWER))
    return _finding(assignment.question(index, version).mark, answer)


# Many pupils give the same answer, and slips ask again for every reason.
@lru_cache(maxsize=8192)
def _finding(marker: Callable[[str], Mark], answer: str) -> Finding:
    try:
        mark = marker(answer)
    except Refusal as refusal:
        return Finding(UNREAD, explain(refusal))
    except (MemoryError, RecursionError):
        return Finding(UNREAD, EXHAUSTED)
    return Finding(RIGHT if mark.right else PARTLY if mark.partly else WRONG, mark.comment)


def repeated(pupils: Iterable[Pupil]) -> list[list[int]]:
    """The rows of each name that comes more than once, however it is spelled or spaced."""
    rows = defaultdict(list)
    for row, pupil in enumerate(pupils):
        rows["".join(plain(pupil.name).split())].append(row)
    return [same for name, same in rows.items() if name and len(same) > 1]


class Mistake(NamedTuple):
    """An answer to a version, and how many pupils gave one that means the same."""

    version: int
    answer: str
    pupils: int


def mistakes(assignment: Assignment, index: int, pupils: Iterable[Pupil]) -> list[Mistake]:
    """The answers to a question that are wrong or only partly right, the commonest first."""
    faulty = Counter(
        (pupil.version, pupil.answers[index]) for pupil in pupils if pupil.verdicts[index] in (WRONG, PARTLY)
    )
    groups: dict[object, Mistake] = {}
    for (version, answer), count in faulty.most_common():
        meaning, example = _meaning(assignment, index, version, answer)
        first = groups.get(meaning) or Mistake(*example, 0)
        groups[meaning] = first._replace(pupils=first.pupils + count)
    return sorted(groups.values(), key=lambda mistake: -mistake.pupils)


@lru_cache(maxsize=4096)
def _meaning(assignment: Assignment, index: int, version: int, answer: str) -> tuple[object, tuple[int, str]]:
    """What answers that mean the same share, and a version and an answer to show for them."""
    task, given, _, _ = assignment.items[index]
    throw = assignment.variant(index, version).throw
    if restated := task != GENERATED and task_named(task).restate(given, Dice(*throw) if throw else None, answer):
        return restated[0], (1, restated[1])
    question = assignment.question(index, version)
    return (question.facts, "".join(plain(question.mark(answer).read or answer).split())), (version, answer)
