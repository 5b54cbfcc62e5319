"""Patterns running side by side, each in a frame that holds still."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from pyodide_core import life
from pyodide_core.arabic.life import descriptions, lessons
from pyodide_core.arabic.life.names import PATTERNS
from pyodide_core.figures import palette
from pyodide_core.figures.layout import counters, gallery
from pyodide_core.figures.life.cells import Sheet, fitted, framed
from pyodide_core.figures.markup import Content, Markup, join, tag
from pyodide_core.figures.table import Table
from pyodide_core.life import Motion, World
from pyodide_core.params import Json, Param
from pyodide_core.widgets import controls
from pyodide_core.widgets.base import File, Stepped
from pyodide_core.widgets.life._exports import pattern_files, population_table
from pyodide_core.widgets.life._small import SmallPattern, reel, small

_MAX_PERIOD = 32


@lru_cache(16)
def _staged(worlds: tuple[World, ...], alone: bool) -> tuple[Sheet, Motion | None]:
    """The sheet that holds every generation, and how the first returns."""
    box = framed(life.bounds(frozenset().union(*worlds)), 6)
    sheet = fitted(box, 520 if box.width > 20 else 240, 26) if alone else fitted(box, 150, 22)
    return sheet, life.classify(worlds[0], _MAX_PERIOD) if worlds[0] else None


@dataclass(frozen=True, kw_only=True)
class Film(Stepped):
    """One generation to a step. Under a pattern that returns stand its period and its shift, computed."""

    title = lessons.FILM
    patterns: Annotated[tuple[SmallPattern, ...], Param(lessons.PATTERNS, high=6, doc="What to run.")] = ("glider",)
    generations: Annotated[int, Param(lessons.GENERATIONS, 1, 130, "The last generation.")] = 4

    def _reel(self, pattern: str) -> tuple[World, ...]:
        return reel(small(pattern, 60), self.generations)

    def last_step(self) -> int:
        return self.generations

    def data(self) -> Json:
        reels = map(self._reel, self.patterns)
        return {"runs": [{"first": sorted(r[0]), "last": sorted(r[-1]), "populations": [*map(len, r)]} for r in reels]}

    def said(self) -> str:
        if len(self.patterns) != 1:
            return descriptions.generation(self.step)
        return descriptions.moment(self.step, len(self._reel(self.patterns[0])[self.step]))

    def tables(self) -> list[Table]:
        return [population_table(enumerate(map(len, self._reel(self.patterns[0]))))] if len(self.patterns) == 1 else []

    def files(self) -> Iterator[File]:
        if len(self.patterns) == 1:
            yield from pattern_files(self._reel(self.patterns[0])[0])

    def _panel(self, pattern: str) -> tuple[Markup, Content]:
        worlds, name = self._reel(pattern), PATTERNS.get(pattern, "")
        sheet, motion = _staged(worlds, len(self.patterns) == 1)
        # A ship's starting place stays marked, so that its journey can be counted.
        start = sheet.tint(worlds[0], palette.FOCUS_WASH) if motion and motion.kind == "ship" else None
        world = worlds[self.step]
        picture = sheet.drawing(start, sheet.grid(), sheet.live(world), description=descriptions.world(world, name))
        return picture, [[tag("strong", name), tag("br")] if name else None, motion and descriptions.behaviour(motion)]

    def view(self) -> Markup:
        panels = [self._panel(pattern) for pattern in self.patterns]
        if len(panels) != 1:
            return join(tag("div", gallery(*panels), class_="kh-life-row"), controls.playback(self, pace=600))
        ((picture, caption),) = panels
        population = len(self._reel(self.patterns[0])[self.step])
        return join(
            picture,
            tag("p", caption, class_="kh-life-caption"),
            counters({descriptions.GENERATION_HEAD: self.step, descriptions.POPULATION: population}),
            controls.playback(self, pace=600 if self.generations < 20 else 130),
        )
