"""Where cells and groups lie on a map. Rows count from the top and columns from the left, in any script."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Literal, NamedTuple

from pyodide_core.errors import Refusal
from pyodide_core.karnaugh.function import Cube, row_bits

MAX_MAP_VARIABLES = 6

Side = Literal["top", "bottom", "left", "right"]


def gray(width: int) -> tuple[int, ...]:
    """The reflected Gray code: each number differs in one bit from the next, and the last from the first."""
    return tuple(index ^ index >> 1 for index in range(1 << width))


def gray_labels(width: int) -> tuple[str, ...]:
    """The labels along an axis of so many variables: 00, 01, 11, 10."""
    return tuple(row_bits(code, width) for code in gray(width))


def neighbours(row: int, width: int) -> tuple[int, ...]:
    """For each variable, the row that differs in it alone."""
    return tuple(row ^ 1 << bit for bit in reversed(range(width)))


class Place(NamedTuple):
    """A cell's place on the map."""

    layer: int
    row: int
    column: int


class Rectangle(NamedTuple):
    """A piece of a group. On its `open` sides the group goes on across the edge of the map."""

    layer: int
    row: int
    column: int
    height: int
    width: int
    open: tuple[Side, ...]


@dataclass(frozen=True)
class Layout:
    """The indices of the variables on each axis. Layers are in Gray order too."""

    layers: tuple[int, ...]
    rows: tuple[int, ...]
    columns: tuple[int, ...]

    def __post_init__(self) -> None:
        if self.width > MAX_MAP_VARIABLES:
            raise Refusal("karnaugh.no-map", limit=MAX_MAP_VARIABLES)
        if sorted(self.order) != list(range(self.width)) or max(map(len, self._axes)) > 2:
            raise Refusal("karnaugh.bad-layout")

    @classmethod
    def of(cls, width: int, order: Sequence[int] | None = None, *, transposed: bool = False) -> "Layout":
        """The usual map: A \\ BC, AB \\ CD, and beyond four the first variables choose the layer.

        `order` lists the variables from layers through rows to columns. `transposed` then swaps rows and columns.
        """
        order = tuple(range(width) if order is None else order)
        if len(order) != width:
            raise Refusal("karnaugh.bad-layout")
        stacked = max(0, width - 4)
        split = stacked + (width - stacked) // 2
        layers, rows, columns = order[:stacked], order[stacked:split], order[split:]
        return cls(layers, columns, rows) if transposed else cls(layers, rows, columns)

    @property
    def _axes(self) -> tuple[tuple[int, ...], ...]:
        return self.layers, self.rows, self.columns

    @property
    def order(self) -> tuple[int, ...]:
        """The variables from layers through rows to columns."""
        return self.layers + self.rows + self.columns

    @property
    def width(self) -> int:
        """The number of variables."""
        return len(self.order)

    @property
    def shape(self) -> tuple[int, int, int]:
        """How many layers, rows and columns it has."""
        return 1 << len(self.layers), 1 << len(self.rows), 1 << len(self.columns)

    def minterm(self, layer: int, row: int, column: int) -> int:
        """The number of the cell at a place."""
        bits = "".join(gray_labels(len(axis))[at] for axis, at in zip(self._axes, (layer, row, column), strict=True))
        return sum(int(bit) << self.width - 1 - variable for variable, bit in zip(self.order, bits, strict=True))

    def place(self, minterm: int) -> Place:
        """The place of the cell with this number."""
        return Place(*(_positions(row_bits(minterm, self.width), axis)[0] for axis in self._axes))

    def grid(self) -> tuple[tuple[tuple[int, ...], ...], ...]:
        """The number of every cell, by layer, row and column."""
        layers, rows, columns = map(range, self.shape)
        return tuple(tuple(tuple(self.minterm(z, y, x) for x in columns) for y in rows) for z in layers)

    def rectangles(self, cube: Cube) -> tuple[Rectangle, ...]:
        """The pieces of a group: on each layer that it touches one, two if it wraps, four if it wraps both ways."""
        layers, rows, columns = (_positions(str(cube), axis) for axis in self._axes)
        pieces = product(layers, _runs(rows, "top", "bottom"), _runs(columns, "left", "right"))
        return tuple(
            Rectangle(layer, row, column, height, width, vertical + horizontal)
            for layer, (row, height, vertical), (column, width, horizontal) in pieces
        )

    def spanned(self, corner: int, opposite: int) -> tuple[int, ...]:
        """The cells that a drag between two cells passes over, without wrapping. They need not form a group."""
        ends = zip(self.place(corner), self.place(opposite), strict=True)
        return tuple(sorted(self.minterm(*at) for at in product(*(range(min(pair), max(pair) + 1) for pair in ends))))


def _positions(pattern: str, axis: tuple[int, ...]) -> list[int]:
    """The positions along an axis whose labels fit the pattern."""
    return [
        position
        for position, label in enumerate(gray_labels(len(axis)))
        if all(pattern[variable] in ("-", bit) for variable, bit in zip(axis, label, strict=True))
    ]


def _runs(positions: list[int], start: Side, end: Side) -> list[tuple[int, int, tuple[Side, ...]]]:
    """The start, length and open sides of each stretch. With two variables to an axis, only its two ends can part."""
    if positions == [0, 3]:
        return [(0, 1, (start,)), (3, 1, (end,))]
    return [(positions[0], len(positions), ())]
