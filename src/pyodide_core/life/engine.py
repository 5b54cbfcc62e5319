"""The choice between the two engines."""

from itertools import islice

from pyodide_core.life import hashlife, quadtree, tiles
from pyodide_core.life.quadtree import Node
from pyodide_core.life.rule import World
from pyodide_core.life.work import Task, finish

MAX_GENERATION = 10**18

# Tiles pay for every busy tile in every generation, HashLife only for what is new, but several times as much.
_FEW_TILES, _FEW_CELLS, _SHORT_RUN = 400, 100_000, 1024


def advance(board: Node, generations: int) -> Task[Node]:
    """The board so many generations later."""
    if generations < 0:
        raise ValueError("Life cannot be run backwards")
    if 0 < generations <= _SHORT_RUN and board.population <= _FEW_CELLS:
        few = dict(islice(quadtree.placed_tiles(board), _FEW_TILES))
        yield 5 * len(few)
        if len(few) < _FEW_TILES:
            later = yield from tiles.advance(few, generations)
            yield 5 * len(later)
            return quadtree.from_tiles(later)
    return (yield from hashlife.advance(board, generations))


def after(world: World, generations: int) -> World:
    """`step` applied so many times, quickly. For results small enough to hold as a set."""
    return quadtree.to_cells(finish(advance(quadtree.from_cells(world), generations)))
