"""Run a pattern of Life, or prove that it settles."""

import argparse
from collections import Counter
from collections.abc import Callable

from khutwa.cli.output import Mistake, add_formats, aligned, as_json, ask, given, listed
from khutwa.cli.reading import text_of
from pyodide_core import life
from pyodide_core.figures.life.cells import picture
from pyodide_core.figures.life.tikz import MAX_SIDE, tikz
from pyodide_core.figures.table import Table
from pyodide_core.operations import life as operations
from pyodide_core.params import Json, arguments

EXAMPLES = """
  khutwa life glider --generations 4
  khutwa life 'b2o$2o$bo!' --settle
  khutwa life gosper-gun -g 1000000000 --json
  khutwa life pulsar -g 1 --rle
"""


def configure(parser: argparse.ArgumentParser) -> None:
    names = ", ".join(life.LIBRARY)
    parser.add_argument("input", nargs="?", help=f"a pattern's text or file, else standard input; or one of {names}")
    task = parser.add_mutually_exclusive_group()
    task.add_argument("-g", "--generations", metavar="N", help="how many generations to run; 0 by default")
    task.add_argument("--settle", action="store_true", help="look for a proof that the pattern settles")
    parser.add_argument("--limit", metavar="N", help="how many generations --settle tries; 20000 by default")
    add_formats(parser, rle="the board as RLE", cells="the board as plaintext")


def run(options: argparse.Namespace) -> str:
    named = life.LIBRARY.get(options.input)
    text = life.write_rle(named.cells) if named else text_of(options.input)
    if options.settle:
        return _settled(text, ask(operations.settle, text=text, **given(options, "limit")), options.format)
    if options.limit is not None:
        raise Mistake("لا يُستعمل الخيار --limit إلا مع --settle.")
    params = arguments(operations.run, {"text": text, "generations": options.generations or 0})
    if options.format == "json":
        return as_json(ask(operations.run, **params))
    timeline = life.Timeline(life.read(text), params["generations"])
    if options.format:
        return _written(timeline.cells(), options.format)
    width, height = timeline.bounds.width, timeline.bounds.height
    drawn = life.write_cells(timeline.cells()) if 0 < max(width, height) <= MAX_SIDE else ""
    facts = {"generation": params["generations"], "population": timeline.population, "width": width, "height": height}
    return drawn + listed(facts)


def _settled(text: str, answer: Json, form: str | None) -> str:
    if form == "json":
        return as_json(answer)
    if not answer["settled"]:
        if form:
            raise Mistake("لم يثبت الاستقرار ضمن هذا الحدّ، فلا جيل يُعرض.")
        return listed({"settled": "not proved within the limit"})
    if form not in (None, "latex"):
        return _written(life.Timeline(life.read(text), answer["generation"]).cells(), form)
    kinds = Counter((p["name"] or "unnamed", p["period"], str(tuple(p["shift"]))) for p in answer["pieces"])
    table = Table("", ["Count", "Piece", "Period", "Shift"], [[count, *kind] for kind, count in kinds.most_common()])
    facts = {name.replace("_", " "): answer[name] for name in ("settled", "generation", "ships", "ash_period")}
    return table.latex() if form else aligned(table) + "\n" + listed(facts)


def _written(world: life.World, form: str) -> str:
    box = life.bounds(world)
    if form == "latex" and max(box.width, box.height) > MAX_SIDE:
        raise Mistake(f"لا يُرسم في LaTeX نمط يزيد ضلعه على {MAX_SIDE} خلية. استعمل --svg.")
    writers: dict[str, Callable[[life.World], str]] = {
        "svg": picture,
        "latex": tikz,
        "rle": life.write_rle,
        "cells": life.write_cells,
    }
    return writers[form](world)
