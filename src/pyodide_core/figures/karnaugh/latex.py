"""Maps and formulas for LaTeX. They need only TikZ, so variables with Arabic names become x1, x2 and so on."""

from collections.abc import Sequence
from dataclasses import replace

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
    lines = [r"% Needs \usepackage{tikz}.", r"\begin{tikzpicture}[x=9mm, y=-9mm]"]
    lines += [rf"\definecolor{{group{g.number}}}{{HTML}}{{{g.colour[1:].upper()}}}" for g in groups]
    for layer, code in enumerate(gray(len(layout.layers))):
        lines.append(rf"\begin{{scope}}[shift={{({code % 2 * (columns + 2)},{code // 2 * (rows + 2)})}}]")
        body = _axes(function, layout, layer)
        for y, line in enumerate(grid(layout)[layer] if filled else ()):
            body += [rf"\node at ({x + 0.5},{y + 0.5}) {{{function.value(row)}}};" for x, row in enumerate(line)]
        for group, inset in zip(groups, insets(groups), strict=True):
            pen = f"group{group.number}, thick, {_LINES[group.number % len(_LINES)]}, rounded corners=2mm"
            pieces = [piece for piece in layout.rectangles(group.cube) if piece.layer == layer]
            body += [rf"\draw[{pen}] {_path(piece, inset)};" for piece in pieces]
        lines += [*(f"  {line}" for line in body), r"\end{scope}"]
    return "\n".join([*lines, r"\end{tikzpicture}", ""])


def _axes(function: Function, layout: Layout, layer: int) -> list[str]:
    def name(axis: Sequence[int]) -> str:
        return "$" + (r"\,".join(latex_name(function.variables[index]) for index in axis) or "{}") + "$"

    _, rows, columns = layout.shape
    lines = [
        rf"\draw (0,0) grid[step=9mm] ({columns},{rows});",
        r"\draw (0,0) -- (-0.8,-0.8);",
        rf"\node[left] at (-0.35,-0.2) {{{name(layout.rows)}}};",
        rf"\node[right] at (-0.65,-0.8) {{{name(layout.columns)}}};",
        *(rf"\node at (-0.45,{y + 0.5}) {{\small {c}}};" for y, c in enumerate(gray_labels(len(layout.rows)))),
        *(rf"\node at ({x + 0.5},-0.35) {{\small {c}}};" for x, c in enumerate(gray_labels(len(layout.columns)))),
    ]
    if layout.layers:
        code = gray_labels(len(layout.layers))[layer]
        lines.append(rf"\node at ({columns / 2},{rows + 0.5}) {{{name(layout.layers)} = {code}}};")
    return lines


def _path(piece: Rectangle, inset: float) -> str:
    around = corners(piece, inset)
    # An open outline is one stroke, which starts where its last missing side ends.
    starts = [i for i, corner in enumerate(around) if not corner.drawn and around[(i + 1) % 4].drawn]
    first, *others = around[starts[0] :] + around[: starts[0]] if starts else around
    points = [f"({corner.x:.2f},{corner.y:.2f})" for corner in (first, *(c for c in others if c.drawn))]
    return " -- ".join(points if starts else [*points, "cycle"])
