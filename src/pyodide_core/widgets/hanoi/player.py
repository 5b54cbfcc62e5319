"""The classic solution, move by move."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Self

from pyodide_core import hanoi
from pyodide_core.figures import palette
from pyodide_core.figures.layout import beside, counters
from pyodide_core.figures.markup import Markup, join, tag
from pyodide_core.figures.svg import drawing
from pyodide_core.figures.table import Table
from pyodide_core.params import Json, Param
from pyodide_core.widgets import controls
from pyodide_core.widgets.base import Stepped


@dataclass(frozen=True, kw_only=True)
class Player(Stepped):
    """Plays the shortest solution."""

    title = "مشغّل الحل"
    discs: Annotated[int, Param("عدد الأقراص", 1, 10, "How many discs.")] = 3

    def last_step(self) -> int:
        return 2**self.discs - 1

    def set(self, **changes: Any) -> Self:
        return replace(self, step=0, **changes)

    def data(self) -> Json:
        return {"discs": self.discs}

    def tables(self) -> list[Table]:
        return [
            Table(
                "النقلات",
                ["الخطوة", "النقلة"],
                [[i, str(m)] for i, m in enumerate(hanoi.moves(self.discs, "A", "C", "B"), 1)],
            )
        ]

    def view(self) -> Markup:
        state = hanoi.state_at(self.discs, self.step)
        discs = [
            tag(
                "rect",
                x=-12 - 4 * d,
                width=24 + 8 * d,
                height=12,
                rx=6,
                fill=palette.SERIES[d % 8],
                data_key=d,
                data_lift=0,
                transform=f"translate({60 + 120 * 'ABC'.index(p)} {130 - 13 * state[d + 1 :].count(p)})",
            )
            for d, p in enumerate(state)
        ]
        return join(
            beside(
                drawing(360, 150, discs, description=state),
                self.tables()[0].html(lambda i: {"aria_current": i + 1 == self.step and "step"}),
            ),
            controls.playback(self),
            counters({"النقلات": self.step, "الأقل": self.last_step()}),
            controls.more(controls.row(controls.number_field("عدد الأقراص", "discs", self.discs), controls.speed())),
        )
