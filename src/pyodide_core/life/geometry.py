"""Where cells lie: boxes, distance, and the motions of the grid."""

from collections.abc import Iterable
from typing import NamedTuple

from pyodide_core.life.rule import Cell, World


class Box(NamedTuple):
    """A rectangle of cells."""

    left: int
    top: int
    width: int
    height: int


def bounds(world: World) -> Box:
    """The smallest box around the cells; all zeros when there are none."""
    if not world:
        return Box(0, 0, 0, 0)
    xs, ys = zip(*world, strict=True)
    left, top = min(xs), min(ys)
    return Box(left, top, max(xs) - left + 1, max(ys) - top + 1)


def distance(a: Cell, b: Cell) -> int:
    """The Chebyshev distance: a diagonal step counts as one."""
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def separation(first: World, second: World) -> int:
    """The least distance from a cell of one world to a cell of the other. Neither may be empty."""
    return min(distance(a, b) for a in first for b in second)


def moved(cells: Iterable[Cell], dx: int, dy: int) -> World:
    """The cells, dx to the right and dy down."""
    return frozenset([(x + dx, y + dy) for x, y in cells])


def normalised(world: World) -> World:
    """The same shape with the corner of its box at (0, 0)."""
    box = bounds(world)
    return moved(world, -box.left, -box.top)


def transformed(world: World, turns: int = 0, flip: bool = False) -> World:
    """The shape mirrored left to right if `flip`, then given clockwise quarter turns. Its box keeps its corner."""
    box = bounds(world)
    cells = [(-x if flip else x, y) for x, y in world]
    for _ in range(turns % 4):
        cells = [(-y, x) for x, y in cells]
    return moved(normalised(frozenset(cells)), box.left, box.top)


def shape(picture: str) -> World:
    """The cells drawn as `O` among dots, in rows parted by spaces or line breaks."""
    return frozenset((x, y) for y, row in enumerate(picture.split()) for x, mark in enumerate(row) if mark == "O")
