"""The choice between the two engines."""

from pyodide_core.life import hashlife, quadtree, tiles
from pyodide_core.life.quadtree import Node
from pyodide_core.life.rule import World
from pyodide_core.life.work import Task, finish

MAX_GENERATION = 10**18

_SHORT_RUN = 1024
_FEW_TILES, _MAX_TILES = 32, 4096

_latest: dict[Node, tiles.Tiles] = {}
"""The board that tiles made last. Play goes on from it, and need not take the tree apart again."""


def advance(board: Node, generations: int) -> Task[Node]:
    """The board so many generations later."""
    if generations < 0:
        raise ValueError("Life cannot be run backwards")
    if 0 < generations <= _SHORT_RUN and (varied := _latest.get(board) or _varied_tiles(board)):
        yield 5 * len(varied)
        later = yield from tiles.advance(varied, generations)
        yield 5 * len(later)
        board = quadtree.from_tiles(later)
        _latest.clear()
        if not _repetitive(len(later), len(set(later.values()))):
            _latest[board] = later
        return board
    return (yield from hashlife.advance(board, generations))


def _varied_tiles(board: Node) -> tiles.Tiles | None:
    """The board's tiles, unless they repeat a lot: HashLife pays several times as much, but only for what is new."""
    found, distinct = {}, set()
    for place, tile in quadtree.placed_tiles(board):
        found[place] = tile
        distinct.add(tile)
        if _repetitive(len(found), len(distinct)):
            return None
    return found


def _repetitive(count: int, distinct: int) -> bool:
    return count > min(_FEW_TILES + 2 * distinct, _MAX_TILES)


def after(world: World, generations: int) -> World:
    """`step` applied so many times, quickly. For results small enough to hold as a set."""
    return quadtree.to_cells(finish(advance(quadtree.from_cells(world), generations)))
