"""Minimise a Boolean function exactly, list its minimum forms, or mark an answer."""

import argparse

from khutwa.cli.output import Mistake, add_formats, aligned, as_json, ask, given, listed
from khutwa.cli.reading import text_of
from pyodide_core import karnaugh
from pyodide_core.figures.karnaugh.groups import numbered
from pyodide_core.figures.karnaugh.latex import formula_latex, map_latex
from pyodide_core.figures.karnaugh.maps import Map, axis_name, layer_name
from pyodide_core.figures.table import Table
from pyodide_core.karnaugh import Cube, Form, Function, Layout, gray_labels
from pyodide_core.operations import karnaugh as operations
from pyodide_core.params import Json, arguments

EXAMPLES = """
  khutwa karnaugh "AB + A'C + BCD"
  khutwa karnaugh "F(A,B,C) = m(0,1,2,5,6,7)" --all
  khutwa karnaugh "m(1,3,7) + d(0,2)" --form pos --latex
  khutwa karnaugh "AB + A'C + BC" --answer "AB + A'C"
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("input", nargs="?", help="a formula, minterms, or a truth table's file; else standard input")
    parser.add_argument("--form", help="sop, the default, or pos")
    parser.add_argument("--fill", help="0 or X, for the rows that a truth table leaves out")
    task = parser.add_mutually_exclusive_group()
    task.add_argument("--all", action="store_true", help="count the minimum forms and list the first 20")
    task.add_argument("--answer", metavar="FORMULA", help="mark this answer")
    add_formats(parser)


def run(options: argparse.Namespace) -> str:
    params = arguments(operations.minimize, {"text": text_of(options.input), **given(options, "form", "fill")})
    function, form = karnaugh.read(params["text"], params.get("fill")).function, params.get("form", "sop")
    if options.format in ("svg", "latex"):
        return _svg(function, form) if options.format == "svg" else _latex(function, form)
    if options.answer is not None:
        answer = ask(operations.grade, answer=options.answer, **params)
        facts = {name: answer[name] for name in ("verdict", "counterexample", "message")}
    elif options.all:
        answer = ask(operations.minima, **params)
        facts = _forms(answer, function, form)
    else:
        answer = ask(operations.minimize, **params)
        facts = {"read as": answer["echo"] or None, **{n: answer[n] for n in ("formula", "terms", "literals", "proof")}}
    if options.format == "json":
        return as_json(answer)
    notices = "".join(listed({"note": notice["message"]}) for notice in answer.get("notices", []))
    return (_map(function) if _has_map(function) else "") + listed(facts) + notices


def _svg(function: Function, form: Form) -> str:
    if not _has_map(function):
        raise Mistake(f"تُرسم الخريطة لدالة متغيّراتها من 1 إلى {karnaugh.MAX_MAP_VARIABLES}.")
    return Map(function, numbered(karnaugh.minimize(function, form).cover), form).svg()


def _latex(function: Function, form: Form) -> str:
    cover = karnaugh.minimize(function, form).cover
    drawn = map_latex(function, Layout.of(function.width), numbered(cover)) + "\n" if _has_map(function) else ""
    return drawn + formula_latex(function, cover, form)


def _has_map(function: Function) -> bool:
    return 1 <= function.width <= karnaugh.MAX_MAP_VARIABLES


def _forms(answer: Json, function: Function, form: Form) -> Json:
    covers = [tuple(map(Cube.of, cover)) for cover in answer["covers"]]
    written = {str(n): karnaugh.form_text(cover, function.variables, form) for n, cover in enumerate(covers, 1)}
    count = answer["count"] if answer["complete"] else f"at least {answer['count']}"
    return {"minimum forms": count, "proof": answer["proof"], **written}


def _map(function: Function) -> str:
    layout = Layout.of(function.width)
    corner = f"{axis_name(function, layout.rows)}\\{axis_name(function, layout.columns)}"
    panels = []
    for layer, grid in enumerate(layout.grid()):
        lines = zip(gray_labels(len(layout.rows)), grid, strict=True)
        rows = [[code, *map(function.value, line)] for code, line in lines]
        head = [f"{layer_name(function, layout, layer)} {corner}".strip(), *gray_labels(len(layout.columns))]
        panels.append(aligned(Table("", head, rows)) + "\n")
    return "".join(panels)
