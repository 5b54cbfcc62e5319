"""Any generation of a pattern, in bounded memory. Life cannot run backwards, so the past is run again."""

from bisect import bisect_right, insort

from pyodide_core.life import engine
from pyodide_core.life.quadtree import Node
from pyodide_core.life.variants import CONWAY, Rule
from pyodide_core.life.work import Task

CHECKPOINTS = 48


class History:
    """A few boards, dense around the last one asked for and sparse far from it."""

    def __init__(self, start: Node, rule: Rule = CONWAY) -> None:
        self.rule = rule
        self._boards = {0: start}
        self._kept = [0]

    def __len__(self) -> int:
        return len(self._kept)

    def at(self, generation: int) -> Task[Node]:
        """The board at a generation, run from the nearest checkpoint before it."""
        if generation in self._boards:
            return self._boards[generation]
        since = self._kept[bisect_right(self._kept, generation) - 1]
        run = engine.explore if since == self._kept[-1] else engine.advance
        board = yield from run(self._boards[since], generation - since, self.rule)
        # Another task may have come here while this one was paused.
        if generation not in self._boards:
            self._boards[generation] = board
            insort(self._kept, generation)
            self._thin(generation)
        return board

    def _thin(self, present: int) -> None:
        kept = self._kept
        if len(kept) > CHECKPOINTS:
            # Dropping a checkpoint opens a gap, which matters less the further it is from the present.
            i = min(range(1, len(kept) - 1), key=lambda i: (kept[i + 1] - kept[i - 1]) / (abs(kept[i] - present) + 0.1))
            del self._boards[kept.pop(i)]
