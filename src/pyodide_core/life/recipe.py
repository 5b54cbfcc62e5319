"""A board in few words: the pattern it began as, and the edits made since. That is short however large it has grown."""

import re
from collections.abc import Iterable

from pyodide_core.errors import Refusal
from pyodide_core.life.formats import read, write_rle
from pyodide_core.life.library import LIBRARY, soup
from pyodide_core.life.rule import World
from pyodide_core.life.timeline import Timeline
from pyodide_core.life.work import SLICE, Task

Edit = tuple[int, str, str]
"""The generation at which it was made, then the cells set and the cells cleared, each as RLE or as nothing."""

MAX_EDITS = 500
MAX_SOUP_SIDE = LARGEST_SOUP = 1000

_SOUP = re.compile(r"soup ([0-9]{1,4}) ([0-9]{1,3}) ([0-9]{1,18})")
_COMMENT = re.compile(r"^[ \t]*(?:#(?!CXRLE)[NCcDO]|!(?:Name:)?)[ \t]*(\S.*?)\s*$", re.MULTILINE)


def soup_name(side: int, percent: int, seed: int) -> str:
    """The name under which `named` finds a square of soup."""
    return f"soup {side} {percent} {seed}"


def named(pattern: str) -> World:
    """The cells of a key of the library, of a soup's name or of a file's text. No text is the empty board."""
    if pattern in LIBRARY:
        return LIBRARY[pattern].cells
    if found := _SOUP.fullmatch(pattern):
        side, percent, seed = map(int, found.groups())
        if side > MAX_SOUP_SIDE:
            raise Refusal("life.too-many-cells", limit=MAX_SOUP_SIDE**2)
        return soup(side, side, seed, percent)
    return read(pattern) if pattern else frozenset()


def comments(pattern: str) -> list[str]:
    """The name and the remarks at the head of a file."""
    return _COMMENT.findall(pattern[:2000])


def edit(generation: int, alive: World, dead: World) -> Edit:
    """The record of an edit."""
    return generation, write_rle(alive) if alive else "", write_rle(dead) if dead else ""


def travel(timeline: Timeline, generation: int) -> Task[None]:
    """`Timeline.go` as a part of a longer task."""
    journey = timeline.journey(generation)
    while not journey.run():
        yield SLICE


def rebuilt(pattern: str, edits: Iterable[Edit], generation: int = 0) -> Task[Timeline]:
    """The timeline since the last edit, at a generation."""
    timeline = Timeline(named(pattern))
    for made_at, *changes in edits:
        alive, dead = (read(text) if text else frozenset() for text in changes)
        yield from travel(timeline, made_at)
        timeline = timeline.edited(alive, dead)
        yield 200 + 3 * (len(alive) + len(dead))
    yield from travel(timeline, generation)
    return timeline


def census(timeline: Timeline, last: int, rows: list[tuple[int, int]]) -> Task[None]:
    """Appends (generation, population) for at most 1024 evenly spaced generations before `last`."""
    # HashLife is quickest at strides that are powers of two.
    for generation in range(0, last, 1 << (last // 1024).bit_length()):
        yield from travel(timeline, generation)
        rows.append((generation, timeline.population))
        yield SLICE
