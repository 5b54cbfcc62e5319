"""The engine for jumping: Gosper's HashLife.

Nothing outruns light, so a square of width 4n fixes its middle square n generations later. That future is assembled
from the futures of smaller squares, and remembered: a square that recurs, anywhere and at any time, costs nothing.
"""

from pyodide_core.life.adder import evolve
from pyodide_core.life.quadtree import (
    EACH_ROW,
    LEAF,
    ROW,
    Node,
    futures,
    joined,
    leaf,
    make_room,
    middle,
    padded,
    trimmed,
)
from pyodide_core.life.work import Task

_LEAF_CELLS = EACH_ROW * (2**32 - 1)
_FIRST_ROWS = [2 ** (ROW * rows) - 1 for rows in range(65)]


def advance(board: Node, generations: int) -> Task[Node]:
    """The board so many generations later."""
    if not generations or not board.population:
        return board
    # Two more levels leave a margin, inside the middle square, as wide as the longest jump allowed here.
    roomy = padded(board, max(board.level + 2, (generations - 1).bit_length() + 3))
    (later,) = yield from _futures([roomy], generations)
    return trimmed(later)


def _futures(nodes: list[Node], generations: int) -> Task[list[Node]]:
    """The middles of some nodes of one level, at most a quarter of their width in generations later."""
    level = nodes[0].level
    if not generations and level > LEAF + 1:
        return list(map(middle, nodes))
    half = 1 << level - 3
    longest = generations == 2 * half
    results = []
    for node in nodes:
        key = node if longest else (node, generations)
        result = futures.get(key)
        if result is None:
            if not node.population:
                result = node.quarters[0]
            elif level == LEAF + 1:
                result = _computed(node, generations)
                yield 5 + 4 * generations
            else:
                # Two half jumps, of which the first stands still when one is enough.
                first = half if generations > half else 0
                a, b, c, d, e, f, g, h, i = yield from _futures(_nine(node), first)
                four = [joined[a, b, d, e], joined[b, c, e, f], joined[d, e, g, h], joined[e, f, h, i]]
                result = joined[tuple((yield from _futures(four, generations - first)))]
                # A pause climbs the whole chain of generators, so the work is reported in lumps.
                if level % 2:
                    make_room()
                    yield 20
            futures[key] = result
        results.append(result)
    return results


def _nine(node: Node) -> list[Node]:
    """The overlapping squares of half the width, in three rows of three."""
    nw, ne, sw, se = node.quarters
    _, b, e, f = nw.quarters
    c, _, g, h = ne.quarters
    i, j, _, n = sw.quarters
    k, m, o, _ = se.quarters
    north, west, east, south = joined[b, c, f, g], joined[e, f, i, j], joined[g, h, k, m], joined[j, k, n, o]
    return [nw, north, ne, west, joined[f, g, j, k], east, sw, south, se]


def _computed(node: Node, generations: int) -> Node:
    """The future of four leaves, by running the rule."""
    nw, ne, sw, se = node.quarters
    picture = (nw.bits | ne.bits << 32 | (sw.bits | se.bits << 32) << 32 * ROW) >> (16 - generations) * ROW
    while generations:
        # Rows that can no longer reach the middle are dropped on the way.
        stride = min(generations, 4)
        picture = evolve(picture & _FIRST_ROWS[32 + 2 * generations], ROW, stride) >> stride * ROW
        generations -= stride
    return leaf(picture >> 16 & _LEAF_CELLS)
