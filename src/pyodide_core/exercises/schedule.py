"""Which question a pupil gets next."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pyodide_core.exercises.question import Level

LEVELS: tuple[Level, ...] = (1, 2, 3)


class Skill(NamedTuple):
    """A kind of question: the highest level `passed`, whether it was last `missed`, and the `turn` it last came at."""

    kind: str
    passed: int = 0
    missed: bool = False
    turn: int = 0

    @property
    def level(self) -> Level:
        """The level to ask it at."""
        return LEVELS[min(self.passed, len(LEVELS) - 1)]

    @property
    def mastered(self) -> bool:
        return self.passed >= len(LEVELS)


def following(kinds: Sequence[str], record: Iterable[Skill], *, stay: bool = False) -> Skill:
    """A missed kind that is due; else, with `stay`, the last kind again; else the one that has waited longest.

    Two other questions come before a missed kind returns, and more if several were missed, so that new ones still do.
    """
    known = {skill.kind: skill for skill in record}
    skills = [known.get(kind, Skill(kind)) for kind in kinds]
    last = max(skills, key=lambda skill: skill.turn)
    missed = [skill for skill in skills if skill.missed]
    if due := [skill for skill in missed if last.turn - skill.turn >= 2 * len(missed)]:
        return min(due, key=lambda skill: skill.turn)
    if stay and not last.mastered:
        return last
    return min(skills, key=lambda skill: (skill == last and last.turn > 0, skill.missed, skill.mastered, skill.turn))
