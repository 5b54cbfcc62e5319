"""The Karnaugh map, drawn in layers: axes, cells, groups."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Literal

from pyodide_core.arabic.karnaugh import descriptions
from pyodide_core.arabic.karnaugh.names import ordered
from pyodide_core.figures import palette
from pyodide_core.figures.karnaugh.groups import Group, insets, outline
from pyodide_core.figures.markup import Markup, join, tag
from pyodide_core.figures.svg import drawing, label
from pyodide_core.karnaugh import Form, Function, Layout, gray, gray_labels

Lettering = Literal["values", "numbers", "both", "blank"]

_LEFT, _TOP, _MARGIN, _TITLE = 56, 50, 10, 26

grid = lru_cache(maxsize=32)(Layout.grid)


def axis_name(function: Function, axis: Sequence[int]) -> str:
    """`AB`, or the names with commas where they would run together."""
    names = [function.variables[index] for index in axis]
    apart = all(name.isascii() and len(name.rstrip("0123456789")) == 1 for name in names)
    return ordered(("" if apart else ", ").join(names))


def layer_name(function: Function, layout: Layout, layer: int) -> str:
    """Such as `AB = 01`, or nothing on a map of one layer."""
    return f"{axis_name(function, layout.layers)} = {gray_labels(len(layout.layers))[layer]}" if layout.layers else ""


@dataclass(frozen=True)
class Map:
    """A function's map. `ringed`, `shaded` and `empty` are sets of cells, and `press` makes each cell a button.

    `binary` orders the axes by counting, to show what Gray order is for; such a map takes no groups.
    """

    function: Function
    groups: Sequence[Group] = ()
    form: Form = "sop"
    layout: Layout | None = None
    lettering: Lettering = "values"
    ringed: int = 0
    shaded: int = 0
    empty: int = 0
    cell: int = 60
    binary: bool = False
    press: Callable[[int], dict[str, Any]] | None = None

    def svg(self) -> Markup:
        """One drawing. Four layers make a square in which neighbouring layers touch."""
        count = self._layout.shape[0]
        width, height = self._size
        layers = [
            tag("g", self._layer(layer), transform=f"translate({code % 2 * width} {code // 2 * height})")
            for layer, code in enumerate(gray(len(self._layout.layers)))
        ]
        return self._drawing(min(count, 2) * width, max(count // 2, 1) * height, layers)

    def html(self) -> Markup:
        """A drawing for each layer, so that a phone can stack them at full size."""
        panels = [
            self._drawing(*self._size, [self._layer(layer)], layer_name(self.function, self._layout, layer))
            for layer in range(self._layout.shape[0])
        ]
        return tag("div", panels, class_="kh-map", dir="ltr", data_grid=self.press is not None)

    @cached_property
    def _layout(self) -> Layout:
        return self.layout or Layout.of(self.function.width)

    @cached_property
    def _origin(self) -> tuple[int, int]:
        return _LEFT, _TOP + _TITLE * bool(self._layout.layers)

    @property
    def _size(self) -> tuple[int, int]:
        _, rows, columns = self._layout.shape
        return self._origin[0] + columns * self.cell + _MARGIN, self._origin[1] + rows * self.cell + _MARGIN

    def _drawing(self, width: int, height: int, layers: list[Markup], name: str = "") -> Markup:
        cubes, filled = [group.cube for group in self.groups], self.lettering in ("values", "both")
        description = descriptions.of_map(self.function, cubes, self.form, filled=filled, layer=name)
        return drawing(width, height, layers, description=description, interactive=self.press is not None)

    def _positions(self, axis: Sequence[int]) -> Sequence[int]:
        # On two bits, the Gray code is its own inverse.
        return gray(len(axis)) if self.binary else range(1 << len(axis))

    def _layer(self, layer: int) -> Markup:
        layout, cell = self._layout, self.cell
        width, height = layout.shape[2] * cell, layout.shape[1] * cell
        cells = [
            self._cell(grid(layout)[layer][row][column], x, y, first=layer == x == y == 0)
            for y, row in enumerate(self._positions(layout.rows))
            for x, column in enumerate(self._positions(layout.columns))
        ]
        frame = tag("rect", width=width, height=height, fill="none", stroke=palette.MUTED, stroke_width=1.2)
        outlines = [
            outline(group, pieces, inset, cell)
            for group, inset in zip(self.groups, insets(self.groups), strict=True)
            if (pieces := [piece for piece in layout.rectangles(group.cube) if piece.layer == layer])
        ]
        name = layer_name(self.function, layout, layer)
        return tag(
            "g",
            label(width / 2, -_TOP - 10, name, fill=palette.ACCENT, font_weight=600) if name else None,
            self._axes(width, height),
            cells,
            frame,
            tag("g", outlines, pointer_events="none" if self.press else None),
            transform="translate({} {})".format(*self._origin),
        )

    def _axes(self, width: int, height: int) -> Markup:
        down, across = self._layout.rows, self._layout.columns
        codes = [
            label(*place((at + 0.5) * self.cell), gray_labels(len(axis))[position], size=15, fill=palette.MUTED)
            for axis, place in ((down, lambda y: (-21, y)), (across, lambda x: (x, -18)))
            for at, position in enumerate(self._positions(axis))
        ]
        rows, columns = axis_name(self.function, down), axis_name(self.function, across)
        if max(len(name.replace("\u200e", "")) for name in (rows, columns)) > 4:
            names = [
                _fitted(width / 2, -38, columns, width),
                _fitted(-height / 2, -45, rows, height, transform="rotate(-90)"),
            ]
        else:
            bold: dict[str, Any] = {"size": 15, "font_weight": 600}
            diagonal = tag("path", d="M-40-40L0 0", stroke=palette.MUTED, stroke_width=1.2)
            names = [diagonal, label(-37, -11, rows, **bold), label(-7, -37, columns, **bold)]
        return join(codes, names)

    def _cell(self, row: int, column_at: int, row_at: int, *, first: bool) -> Markup:
        size, value = self.cell, self.function.value(row)
        x, y = (column_at + 0.5) * size, (row_at + 0.5) * size
        fill = palette.ACCENT_WASH if self.shaded >> row & 1 else palette.PAPER
        box = {"x": column_at * size, "y": row_at * size, "width": size, "height": size}
        parts = [tag("rect", **box, fill=fill, stroke=palette.LINE)]
        if self.shaded >> row & 1:
            # A folded corner, so that shading survives a photocopy.
            corner = f"M{column_at * size} {row_at * size}h{size // 4}l-{size // 4} {size // 4}z"
            parts.append(tag("path", d=corner, fill=palette.ACCENT))
        value_y = y - size / 12 * (self.lettering == "both")
        if self.ringed >> row & 1:
            ring = {"fill": palette.FOCUS_WASH, "stroke": palette.FOCUS, "stroke_width": 2}
            parts.append(tag("circle", cx=x, cy=y, r=size * (0.32 if self.lettering == "both" else 0.25), **ring))
        if self.lettering == "numbers":
            parts.append(label(x, y, row, size=size / 3))
        elif self.lettering != "blank" and not self.empty >> row & 1:
            grouped = self.function.target(self.form) >> row & 1
            ink = {"font_weight": 600} if grouped else {"fill": palette.MUTED}
            parts.append(label(x, value_y, value, size=max(16, size / 3), **ink))
        if self.lettering == "both":
            parts.append(label(x, y + size * 0.2, row, size=10.5, fill=palette.MUTED))
        # One stop for Tab; the arrows reach the other cells.
        button = {**self.press(row), "tabindex": 0 if first else -1} if self.press else {}
        return tag("g", parts, class_="kh-cell", data_tie=f"m{row}", **button)


def _fitted(x: float, y: float, text: str, room: float, **attributes: Any) -> Markup:
    """A name that shrinks if it is too long for its axis."""
    return label(
        x, y, text, size=min(15, (room + 2 * _MARGIN) / (0.62 * len(text) or 1)), font_weight=600, **attributes
    )
