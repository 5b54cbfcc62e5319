"""Maps and formulas for LaTeX. They need only TikZ, so variables with Arabic names become x1, x2 and so on."""

from collections.abc import Sequence
from dataclasses import replace

from pyodide_core.figures import tikz
from pyodide_core.figures.karnaugh.groups import Group, corners, insets
from pyodide_core.figures.karnaugh.maps import grid
from pyodide_core.karnaugh import (
    Cover,
    Form,
    Function,
    Layout,
    Rectangle,
    equation,
    gray,
    gray_labels,
    latex_name,
    verilog_names,
)

_LINES = ("solid", "dashed", "dotted", "dash dot", "densely dashed")


def _in_latin(function: Function) -> Function:
    *variables, name = (
        own if own.isascii() else other
        for own, other in zip((*function.variables, function.name), verilog_names(function), strict=True)
    )
    return replace(function, variables=tuple(variables), name=name)


def formula_latex(function: Function, cover: Cover, form: Form = "sop") -> str:
    """A form as an equation."""
    return f"${equation(_in_latin(function), cover, form, 'latex')}$\n"


def map_latex(function: Function, layout: Layout, groups: Sequence[Group] = (), *, filled: bool = True) -> str:
    """A TikZ picture of the map: blank, or `filled` with its values, and with any groups."""
    function = _in_latin(function)
    _, rows, columns = layout.shape
    lines = []
    for layer, code in enumerate(gray(len(layout.layers))):
        body = _axes(function, layout, layer)
        for y, line in enumerate(grid(layout)[layer] if filled else ()):
            body += [tikz.node(x + 0.5, y + 0.5, function.value(row)) for x, row in enumerate(line)]
        for group, inset in zip(groups, insets(groups), strict=True):
            pen = f"draw={group.colour}", "thick", _LINES[group.number % len(_LINES)], "rounded corners=2mm"
            body += [tikz.path(_path(p, inset), *pen) for p in layout.rectangles(group.cube) if p.layer == layer]
        lines += tikz.scope(body, f"shift={{{tikz.point(code % 2 * (columns + 2), code // 2 * (rows + 2))}}}")
    return tikz.picture(lines, "9mm")


def _axes(function: Function, layout: Layout, layer: int) -> list[str]:
    def name(axis: Sequence[int]) -> str:
        return "$" + (r"\,".join(latex_name(function.variables[index]) for index in axis) or "{}") + "$"

    _, rows, columns = layout.shape
    lines = [
        tikz.path(f"(0,0) grid[step=9mm] ({columns},{rows})", "draw"),
        tikz.path("(0,0) -- (-0.8,-0.8)", "draw"),
        tikz.node(-0.35, -0.2, name(layout.rows), "left"),
        tikz.node(-0.65, -0.8, name(layout.columns), "right"),
        *(tikz.node(-0.45, y + 0.5, rf"\small {code}") for y, code in enumerate(gray_labels(len(layout.rows)))),
        *(tikz.node(x + 0.5, -0.35, rf"\small {code}") for x, code in enumerate(gray_labels(len(layout.columns)))),
    ]
    if layout.layers:
        code = gray_labels(len(layout.layers))[layer]
        lines.append(tikz.node(columns / 2, rows + 0.5, f"{name(layout.layers)} = {code}"))
    return lines


def _path(piece: Rectangle, inset: float) -> str:
    around = corners(piece, inset)
    # An open outline is one stroke, which starts where its last missing side ends.
    starts = [i for i, corner in enumerate(around) if not corner.drawn and around[(i + 1) % 4].drawn]
    first, *others = around[starts[0] :] + around[: starts[0]] if starts else around
    points = [tikz.point(corner.x, corner.y) for corner in (first, *(c for c in others if c.drawn))]
    return " -- ".join(points if starts else [*points, "cycle"])
