"""The choice between the engines."""

from math import sqrt

from pyodide_core.errors import Refusal
from pyodide_core.life import finite, hashlife, quadtree, tiles
from pyodide_core.life.quadtree import Node
from pyodide_core.life.rule import World
from pyodide_core.life.variants import CONWAY, Rule
from pyodide_core.life.work import Task, finish

MAX_GENERATION = 10**18
MAX_VARIETY = 2500
"""Different squares of 32×32 cells at which a pattern under another rule than Conway's counts as exploding."""

_SHORT_RUN, _FIRST_STRIDE = 1024, 128
_FEW_TILES, _MAX_TILES = 32, 4096

_latest: dict[Node, tiles.Tiles] = {}
"""The board that tiles made last. Play goes on from it, and need not take the tree apart again."""


def advance(board: Node, generations: int, rule: Rule = CONWAY) -> Task[Node]:
    """The board so many generations later."""
    if generations < 0:
        raise ValueError("Life cannot be run backwards")
    if rule.box:
        return (yield from finite.advance(board, generations, rule))
    if 0 < generations <= _SHORT_RUN and (varied := _latest.get(board) or _varied_tiles(board)):
        yield 5 * len(varied)
        later = yield from tiles.advance(varied, generations, rule)
        yield 5 * len(later)
        board = quadtree.from_tiles(later)
        _latest.clear()
        if not _repetitive(len(later), len(set(later.values()))):
            _latest[board] = later
        return board
    return (yield from hashlife.advance(board, generations, rule))


def explore(board: Node, generations: int, rule: Rule) -> Task[Node]:
    """`advance` into the unknown, which is refused once the pattern explodes. Conway's patterns hardly ever do."""
    if rule == CONWAY or rule.box:
        return (yield from advance(board, generations, rule))
    done, stride = 0, _FIRST_STRIDE
    while done < generations:
        stride = min(stride, generations - done)
        board, done = (yield from advance(board, stride, rule)), done + stride
        variety = quadtree.variety(board)
        yield variety // 2
        if variety > MAX_VARIETY:
            raise Refusal("life.exploded", limit=MAX_VARIETY)
        # An area grows at most as the square of the time, so look again when it could first be near the limit.
        safe = int(done * max(sqrt(MAX_VARIETY / variety) - 1, 1 / 8))
        stride = max(_FIRST_STRIDE, 1 << safe.bit_length() >> 1)
    return board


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


def after(world: World, generations: int, rule: Rule = CONWAY) -> World:
    """`step` applied so many times, quickly. For results small enough to hold as a set."""
    return quadtree.to_cells(finish(explore(quadtree.from_cells(rule.fitted(world)), generations, rule)))
