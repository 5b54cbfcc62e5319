"""A record read for stepping: each call's span, the printed lines, and the Hanoi moves if there are any."""

import re
from bisect import bisect_right
from functools import lru_cache

from pyodide_core import hanoi
from pyodide_core.arabic.code.labels import TOWER_NAMES
from pyodide_core.errors import Refusal
from pyodide_core.hanoi.logs.lines import transcribe
from pyodide_core.widgets.code import logs, record
from pyodide_core.widgets.code.hanoi import TOWERS
from pyodide_core.widgets.code.record import OUTSIDE, Kind

_TOWER_NAME = re.compile(TOWER_NAMES, re.IGNORECASE)


class Trace:
    """Everything is indexed once, so that showing a step takes no longer in a long trace than in a short one."""

    def __init__(self, text: str) -> None:
        self.calls, self.steps, self.end, self._asked = record.read(text)
        self.game: logs.Played | None = None
        self.moved: list[int] = []
        """The step of each move."""
        source = self._find_moves()
        if source != "collect":
            self.steps = [step for step in self.steps if step.kind != "collect"]
            self._find_moves()
        self.is_refused = bool(self.game and self.game.verdict.fault)
        if self.is_refused:
            del self.steps[self.moved[-1] + 1 :]
        self._index()

    def _index(self) -> None:
        self.children: dict[int, list[int]] = {}
        self.sizes = [1] * len(self.calls)
        self.depths: list[int] = []
        for node, call in enumerate(self.calls):
            self.children.setdefault(call.parent, []).append(node)
            self.depths.append(1 if call.parent == OUTSIDE else self.depths[call.parent] + 1)
        for node, call in reversed(list(enumerate(self.calls))):
            if call.parent != OUTSIDE:
                self.sizes[call.parent] += self.sizes[node]
        self.begun = {step.node: time for time, step in enumerate(self.steps) if step.kind == "call"}
        self.ended = {step.node: time for time, step in enumerate(self.steps) if step.kind == "return"}
        self.busy = {step.node for step in self.steps if step.kind != "call" and step.text not in ("", "None", "[]")}
        self.starts = sorted(self.begun.values())
        self.prints = [time for time, step in enumerate(self.steps) if step.kind == "print"]
        self.repeats = sorted(time for node, time in self.begun.items() if self.is_repeat(node))
        self.has_one_name = len({call.name for call in self.calls}) == 1
        self.letters = max((len(str(call)) for call in self.calls), default=0)

    def is_repeat(self, node: int) -> bool:
        """Hanoi's equal calls are no waste: each has discs to move."""
        return self.calls[node].first != node and not self.game

    def path(self, node: int) -> list[int]:
        """The call and those that wait for it, the outermost first."""
        nodes = []
        while node != OUTSIDE:
            nodes.append(node)
            node = self.calls[node].parent
        return nodes[::-1]

    def result(self, node: int) -> str:
        return self.steps[self.ended[node]].text if node in self.ended else ""

    def printed(self, time: int, lines: int) -> list[str]:
        """The last lines printed by then."""
        count = bisect_right(self.prints, time)
        text = "".join(self.steps[each].text for each in self.prints[max(0, count - 10 * lines) : count])
        return [line[-200:] for line in text.removesuffix("\n").split("\n")[-lines:]]

    def _find_moves(self) -> Kind | None:
        """Sets `game` and `moved` from the first kind of step that reads as moves."""
        kinds: tuple[Kind, ...] = ("yield", "collect", "print")
        for kind in kinds:
            lines = [
                (time, line)
                for time, step in enumerate(self.steps)
                if step.kind == kind
                for line in step.text.splitlines()
            ]
            text = logs.without_pegs("\n".join(line for _, line in lines))
            try:
                if lines and (game := self._game(text)):
                    self.game, self.moved = game, [lines[at - 1][0] for at in transcribe(text).lines[: len(game.moves)]]
                    return kind
            except Refusal:
                continue
        return None

    def _game(self, text: str) -> logs.Played | None:
        """Numbers such as 1 2 read as a move, so something besides must say that the program is about towers."""
        if tower := next((tower for tower in TOWERS if tower.call() == self._asked), None):
            game = logs.played(hanoi.interpret(text, *tower.ends), *tower.ends)
            return game if game.moves else None
        carriers = (call for call in self.calls if _TOWER_NAME.search(call.name) or _has_pegs(call))
        carrier = next((call for call in carriers if call.arguments), None)
        if not carrier and not re.search(r"\b[ABC]\b", text[:200]):
            return None
        game = logs.of_any_tower(text, carrier.arguments if carrier else ())
        # A first move that is illegal is a slip only in a recursion. Elsewhere it may be one move of a longer game.
        is_plain = carrier and (_TOWER_NAME.search(carrier.name) or {"'A'", "'B'", "'C'"} <= set(carrier.arguments))
        recurs = any(call.parent != OUTSIDE and call.name == self.calls[call.parent].name for call in self.calls)
        least = 0 if is_plain and recurs else 1 if carrier and recurs else 3
        return game if game.moves and game.verdict.made >= least else None


def _has_pegs(call: record.Call) -> bool:
    """Whether a call has a count, then three names of pegs."""
    pegs = set(call.arguments[1:4])
    is_named = all(peg.startswith("'") for peg in pegs) or pegs in ({"0", "1", "2"}, {"1", "2", "3"})
    return len(pegs) == 3 and call.arguments[0].isdecimal() and is_named


@lru_cache(maxsize=2)
def read(text: str) -> Trace:
    return Trace(text)
