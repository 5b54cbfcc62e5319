"""The rule B3/S23 on a set of live cells. This is the definition; the fast engines are tested against it."""

from collections import Counter
from typing import Literal

Cell = tuple[int, int]
"""(x, y), with x growing to the right and y downwards."""

World = frozenset[Cell]
Fate = Literal["born", "survives", "lonely", "crowded", "dies", "empty"]


def neighbours(cell: Cell) -> list[Cell]:
    """The eight cells around a cell."""
    x, y = cell
    return [(x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]


def step(world: World) -> World:
    """The next generation."""
    counts = Counter(near for cell in world for near in neighbours(cell))
    return frozenset(x for x, n in counts.items() if n == 3 or (n == 2 and x in world))


def live_neighbours(world: World, cell: Cell) -> int:
    """N(x): how many of the cell's neighbours are alive."""
    return len(world.intersection(neighbours(cell)))


def fate(world: World, cell: Cell) -> Fate:
    """What the next generation does to the cell, and why."""
    n = live_neighbours(world, cell)
    if cell not in world:
        return "born" if n == 3 else "empty"
    return "lonely" if n < 2 else "crowded" if n > 3 else "survives"
