"""The engine for jumping: Gosper's HashLife.

Nothing outruns light, so a square of width 4n fixes its middle square n generations later. That future is assembled
from the futures of smaller squares, and remembered: a square that recurs, anywhere and at any time, costs nothing.

Squares of one width go down the recursion together, because Python pays more for a call than for a longer list.
"""

from collections.abc import Iterator
from typing import cast

from pyodide_core.life.adder import evolve
from pyodide_core.life.quadtree import (
    EACH_ROW,
    LEAF,
    LEAF_BYTES,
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
from pyodide_core.life.variants import CONWAY, Rule
from pyodide_core.life.work import Task

_LEAF_CELLS = EACH_ROW * (2**32 - 1)
_ROW_BYTES = ROW // 8
_BATCH = 48


def advance(board: Node, generations: int, rule: Rule = CONWAY) -> Task[Node]:
    """The board so many generations later."""
    if not generations or not board.population:
        return board
    # Two more levels leave a margin, inside the middle square, as wide as the longest jump allowed here.
    roomy = padded(board, max(board.level + 2, (generations - 1).bit_length() + 3))
    (later,) = yield from _futures([roomy], generations, rule)
    return trimmed(later)


def _futures(nodes: list[Node], generations: int, rule: Rule) -> Task[list[Node]]:
    """The middles of some nodes of one level, at most a quarter of their width in generations later."""
    level = nodes[0].level
    longest = generations == 1 << level - 2
    recall = futures[rule].get
    known = {node: recall(node if longest else (node, generations)) for node in dict.fromkeys(nodes)}
    unknown = [node for node, future in known.items() if future is None]
    for start in range(0, len(unknown), _BATCH):
        batch = unknown[start : start + _BATCH]
        if level == LEAF + 1:
            found = _computed(batch, generations, rule)
            make_room()
            yield len(batch) * (5 + 2 * generations)
        else:
            found = yield from _assembled(batch, generations, rule)
        known.update(zip(batch, found, strict=True))
        futures[rule].update(zip(batch if longest else [(node, generations) for node in batch], found, strict=True))
    return cast("list[Node]", [known[node] for node in nodes])


def _assembled(nodes: list[Node], generations: int, rule: Rule) -> Task[list[Node]]:
    """Futures by two half jumps, of which the first stands still when one is enough."""
    level = nodes[0].level
    half = 1 << level - 3
    first = half if generations > half else 0
    nines = [square for node in nodes for square in _nine(node)]
    # The middle of four leaves is no join of nodes, so it is cut out as a future of no generations.
    nines = (yield from _futures(nines, first, rule)) if first or level == LEAF + 2 else list(map(middle, nines))
    fours: list[Node] = []
    for a, b, c, d, e, f, g, h, i in _groups(nines, 9):
        fours += joined[a, b, d, e], joined[b, c, e, f], joined[d, e, g, h], joined[e, f, h, i]
    fours = yield from _futures(fours, generations - first, rule)
    # A pause climbs the whole chain of generators, so the work is reported in lumps.
    if level % 3 == 1:
        make_room()
        yield 24 * len(nodes)
    return [joined[quarters] for quarters in _groups(fours, 4)]


def _groups(nodes: list[Node], size: int) -> Iterator[tuple[Node, ...]]:
    return zip(*[iter(nodes)] * size, strict=True)


def _nine(node: Node) -> list[Node]:
    """The overlapping squares of half the width, in three rows of three."""
    nw, ne, sw, se = node.quarters
    _, b, e, f = nw.quarters
    c, _, g, h = ne.quarters
    i, j, _, n = sw.quarters
    k, m, o, _ = se.quarters
    north, west, east, south = joined[b, c, f, g], joined[e, f, i, j], joined[g, h, k, m], joined[j, k, n, o]
    return [nw, north, ne, west, joined[f, g, j, k], east, sw, south, se]


def _computed(nodes: list[Node], generations: int, rule: Rule) -> list[Node]:
    """The futures of squares of four leaves, by running the rule on all of them at once."""
    stack, starts = _stacked(nodes, generations)
    # The shift brings each middle's first column to the start of its row.
    bits = evolve(int.from_bytes(stack, "little"), ROW, generations, rule) >> 16
    later = bits.to_bytes(len(stack) + LEAF_BYTES, "little")
    middles = (later[starts[node] : starts[node] + LEAF_BYTES] for node in nodes)
    return [leaf(int.from_bytes(rows, "little") & _LEAF_CELLS) for rows in middles]


def _stacked(nodes: list[Node], generations: int) -> tuple[bytearray, dict[Node, int]]:
    """The rows that can reach each square's middle, and where each middle starts.

    A square whose upper half is another's lower half goes on from it, so that those rows are run only once.
    """
    by_upper_half = {node.quarters[:2]: node for node in nodes}
    idle = (16 - generations) * _ROW_BYTES
    stack, starts = bytearray(), dict[Node, int]()
    for top in nodes:
        if top in starts:
            continue
        stack += _band(*top.quarters[:2])[idle:]
        node: Node | None = top
        while node and node not in starts:
            starts[node] = len(stack) - LEAF_BYTES // 2
            stack += _band(*node.quarters[2:])
            node = by_upper_half.get(node.quarters[2:])
        del stack[len(stack) - idle :]
    return stack, starts


def _band(west: Node, east: Node) -> bytes:
    return (west.bits | east.bits << 32).to_bytes(LEAF_BYTES, "little")
