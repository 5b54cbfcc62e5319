"""A board as a tree of squares in which equal squares are one object.

A node of level k is 2ᵏ cells wide. A leaf has level 5: 32 rows of 64 bits, half of them used, so that four leaves
join into one picture by shifting. A board is a node of level 7 or more with the origin at its centre.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from struct import Struct

from pyodide_core.life import tiles
from pyodide_core.life.rule import Cell, World
from pyodide_core.life.variants import Rule

LEAF, ROW = 5, 64
LEAF_BYTES = 32 * ROW // 8
EACH_ROW = sum(1 << ROW * y for y in range(32))
CAPACITY = 500_000
"""Nodes and results remembered at one time."""

Wanted = Callable[[int, int, int], bool]
"""Whether to look inside a square, given its column, row and width in the units that are being listed."""

_LEAF_ROWS, _TILE_ROWS = Struct("4s4x" * 32), Struct("x4sx" * 32)


class Node:
    """A square of cells that never changes. A leaf has `bits`; any other node has `quarters`: NW, NE, SW, SE."""

    __slots__ = ("bits", "level", "population", "quarters")

    def __init__(self, level: int, population: int, quarters: tuple["Node", ...], bits: int = 0) -> None:
        self.level = level
        self.population = population
        self.quarters = quarters
        self.bits = bits


class _Joined(dict[tuple[Node, ...], Node]):
    def __missing__(self, quarters: tuple[Node, ...]) -> Node:
        nw, ne, sw, se = quarters
        population = nw.population + ne.population + sw.population + se.population
        node = self[quarters] = Node(nw.level + 1, population, quarters)
        return node


_leaves: dict[int, Node] = {}
joined = _Joined()
"""`joined[nw, ne, sw, se]` is the one node made of these four. A look-up is much quicker than a call."""

futures: defaultdict[Rule, dict[Node | tuple[Node, int], Node]] = defaultdict(dict)
"""HashLife's results under each rule, kept here because they are forgotten together with the nodes."""


def remembered() -> int:
    """How many nodes and results are held."""
    return len(_leaves) + len(joined) + sum(map(len, futures.values()))


def forget() -> None:
    """Empties the tables. Nodes still in use stay valid: sharing saves work, but no answer depends on it."""
    _leaves.clear()
    joined.clear()
    futures.clear()


def make_room() -> None:
    """Keeps the tables within their capacity."""
    if remembered() > CAPACITY:
        forget()


def leaf(bits: int) -> Node:
    """The leaf with these cells."""
    node = _leaves.get(bits)
    if node is None:
        node = _leaves[bits] = Node(LEAF, bits.bit_count(), (), bits)
    return node


def empty(level: int) -> Node:
    """The node without live cells."""
    node = leaf(0)
    for _ in range(LEAF, level):
        node = joined[node, node, node, node]
    return node


def padded(board: Node, level: int) -> Node:
    """The same board with empty space around it, up to at least this level."""
    while board.level < level:
        nw, ne, sw, se = board.quarters
        o = empty(nw.level)
        board = joined[joined[o, o, o, nw], joined[o, o, ne, o], joined[o, sw, o, o], joined[se, o, o, o]]
    return board


def middle(node: Node) -> Node:
    """The central square of half the width, for a node of level 7 or more."""
    nw, ne, sw, se = node.quarters
    return joined[nw.quarters[3], ne.quarters[2], sw.quarters[1], se.quarters[0]]


def trimmed(board: Node) -> Node:
    """The same board with as little empty space around it as may be."""
    while board.level > LEAF + 2 and (inner := middle(board)).population == board.population:
        board = inner
    return board


def from_tiles(source: tiles.Tiles) -> Node:
    """The board made of these tiles."""
    return from_leaves({place: leaf(_repacked(tile, _TILE_ROWS, _LEAF_ROWS)) for place, tile in source.items()})


def from_leaves(nodes: dict[Cell, Node]) -> Node:
    """The board made of these leaves, by column and row."""
    make_room()
    blank = leaf(0)
    while blank.level == LEAF or any(x not in (-1, 0) or y not in (-1, 0) for x, y in nodes):
        families: dict[Cell, list[Node]] = {}
        for (x, y), node in nodes.items():
            families.setdefault((x >> 1, y >> 1), [blank] * 4)[y % 2 * 2 + x % 2] = node
        nodes = {place: joined[tuple(quarters)] for place, quarters in families.items()}
        blank = joined[blank, blank, blank, blank]
    return joined[tuple(nodes.get((x, y), blank) for y in (-1, 0) for x in (-1, 0))]


def from_cells(cells: Iterable[Cell]) -> Node:
    """The board with these live cells."""
    return from_tiles(tiles.from_cells(cells))


def placed_tiles(board: Node, wanted: Wanted | None = None) -> Iterator[tuple[Cell, int]]:
    """The board's tiles one by one, since there may be too many to hold."""
    for place, node in squares(board, LEAF, wanted):
        yield place, _repacked(node.bits, _LEAF_ROWS, _TILE_ROWS)


def to_cells(board: Node) -> World:
    """All the live cells."""
    return tiles.to_cells(dict(placed_tiles(board)))


def squares(board: Node, level: int, wanted: Wanted | None = None) -> Iterator[tuple[Cell, Node]]:
    """The inhabited nodes of a level, by column and row."""
    board = padded(board, level + 1)
    corner = -(1 << board.level - level - 1)
    stack = [(corner, corner, board)] if board.population else []
    while stack:
        x, y, node = stack.pop()
        width = 1 << node.level - level
        if wanted and not wanted(x, y, width):
            continue
        if width == 1:
            yield (x, y), node
            continue
        for i, quarter in enumerate(node.quarters):
            if quarter.population:
                stack.append((x + i % 2 * width // 2, y + i // 2 * width // 2, quarter))


def variety(board: Node) -> int:
    """How many different leaves a board has. The engines pay for these, and little for their copies."""
    nodes = {board}
    for _ in range(LEAF, board.level):
        nodes = {quarter for node in nodes for quarter in node.quarters}
    return len(nodes)


def edited(board: Node, alive: Iterable[Cell], dead: Iterable[Cell]) -> Node:
    """The board with the `dead` cells cleared and then the `alive` ones set."""
    layers = board, from_cells(alive), from_cells(dead)
    level = max(layer.level for layer in layers)
    return trimmed(_overlaid(*(padded(layer, level) for layer in layers)))


def _overlaid(node: Node, alive: Node, dead: Node) -> Node:
    if not node.population:
        return alive
    if not alive.population and not dead.population:
        return node
    if node.level == LEAF:
        return leaf(node.bits & ~dead.bits | alive.bits)
    return joined[tuple(map(_overlaid, node.quarters, alive.quarters, dead.quarters))]


def _repacked(bits: int, source: Struct, target: Struct) -> int:
    return int.from_bytes(target.pack(*source.unpack(bits.to_bytes(source.size, "little"))), "little")
