"""The map of four variables rolled into a tube, and the tube bent into a torus."""

from collections.abc import Sequence
from math import cos, dist, radians, sin, tau
from typing import NamedTuple

from pyodide_core.figures import palette
from pyodide_core.figures.markup import Markup, join, tag
from pyodide_core.figures.svg import drawing, label
from pyodide_core.karnaugh import Cube, Layout

_WIDTH, _HEIGHT = 330, 280
_SIDE, _RING = 256, 110
_BANDS, _ARC = 24, 6
_CORNERS = Cube.of("-0-0")
_ROW_SEAM, _COLUMN_SEAM = palette.SERIES[2], palette.SERIES[0]


class _Point(NamedTuple):
    """A place in the picture, how near it is to the eye, and how high above the table."""

    x: float
    y: float
    near: float
    height: float


def _surface(across: float, down: float, rolled: float, bent: float) -> _Point:
    """Where a point of the sheet is seen. All four arguments run from 0 to 1."""
    # A straight line is a circle of great radius, which spares a special case.
    curl, turn = max(rolled, 1e-4) * tau, max(bent, 1e-4) * tau
    tube, angle = _SIDE / curl, (down - 0.5) * curl
    inward, height = tube * sin(angle), tube * (1 - cos(angle)) - rolled * _SIDE / tau
    inward, height = _rotated(inward, height, radians(38) * bent)
    ring, angle = (_SIDE + (tau * _RING - _SIDE) * bent**2) / turn, (across - 0.5) * turn
    x, forward = (ring - inward) * sin(angle), ring - (ring - inward) * cos(angle)
    x, forward = _rotated(x, forward, radians(24) * rolled * (1 - bent))
    near, y = _rotated(forward, -height, radians(90 - 42 * rolled**0.5))
    return _Point(x, y, near, height)


def _rotated(x: float, y: float, angle: float) -> tuple[float, float]:
    return x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)


def _through(*lines: Sequence[_Point]) -> str:
    return "".join("M" + " ".join(f"{point.x:.1f} {point.y:.1f}" for point in line) for line in lines)


def _strip(upper: list[_Point], lower: list[_Point], band: int, column: int, number: int, slope: float) -> Markup:
    """One band of one cell: its paper, its shadow, and the lines that border it."""
    shape = _through(upper + lower[::-1])
    fill = palette.TINTS[1] if number in _CORNERS.rows else palette.WASH
    edges: dict[str, list[list[_Point]]] = {palette.MUTED: [], _ROW_SEAM: [], _COLUMN_SEAM: []}
    for at, line in ((band, upper), (band + 1, lower)):
        if at % (_BANDS // 4) == 0:
            edges[palette.MUTED if at % _BANDS else _ROW_SEAM].append(line)
    for at, end in ((column, 0), (column + 1, -1)):
        edges[palette.MUTED if at % 4 else _COLUMN_SEAM].append([upper[end], lower[end]])
    return join(
        tag("path", d=shape, fill=fill, stroke=fill, stroke_width=0.7),
        tag("path", d=shape, fill="#000", opacity=0.26 * slope) if slope > 0.02 else None,
        [
            tag("path", d=_through(*lines), stroke=colour, stroke_width=None if colour == palette.MUTED else 4)
            for colour, lines in edges.items()
            if lines
        ],
    )


def torus(rolled: float, bent: float, description: str) -> Markup:
    """The map on its way to a torus, with the four corner cells tinted and the edges that meet in one colour."""
    numbers = Layout.of(4).grid()[0]
    mesh = [[_surface(i / 4 / _ARC, j / _BANDS, rolled, bent) for i in range(4 * _ARC + 1)] for j in range(_BANDS + 1)]
    strips = []
    for band in range(_BANDS):
        rise = (mesh[band][0].height - mesh[band + 1][0].height) * _BANDS / _SIDE
        for column in range(4):
            upper, lower = (line[column * _ARC : (column + 1) * _ARC + 1] for line in mesh[band : band + 2])
            # Seen from above, whatever is higher hides whatever is lower.
            order = round(upper[0].height + lower[0].height), round(upper[_ARC // 2].near)
            strips.append((order, _strip(upper, lower, band, column, numbers[band * 4 // _BANDS][column], rise**2)))
    points = [point for line in mesh for point in line]
    labels = []
    for row, line in enumerate(numbers):
        for column, number in enumerate(line):
            centre = _surface((column + 0.5) / 4, (row + 0.5) / 4, rolled, bent)
            if not any(p.near > centre.near + 22 and dist(p[:2], centre[:2]) < 15 for p in points):
                corner = number in _CORNERS.rows
                labels.append(label(*centre[:2], number, size=21 if corner else 15, font_weight=corner and 600))
    xs, ys = [point.x for point in points], [point.y for point in points]
    scale = min(1, (_WIDTH - 12) / (max(xs) - min(xs)), (_HEIGHT - 12) / (max(ys) - min(ys)))
    x, y = (_WIDTH - scale * (min(xs) + max(xs))) / 2, (_HEIGHT - scale * (min(ys) + max(ys))) / 2
    painted = [strip for _, strip in sorted(strips, key=lambda pair: pair[0])]
    placed = f"translate({x:.1f} {y:.1f}) scale({scale:.2f})"
    shape = tag("g", painted, labels, fill="none", stroke_linecap="round", stroke_linejoin="round", transform=placed)
    return drawing(_WIDTH, _HEIGHT, shape, description=description)
