"""Run a pattern of Life, or prove that it settles."""

import argparse
from collections import Counter

from khutwa.cli.output import Mistake, add_formats, aligned, as_json, ask, given, listed
from khutwa.cli.reading import text_of
from pyodide_core import life
from pyodide_core.figures.life.cells import picture
from pyodide_core.figures.life.tikz import LARGEST_SIDE, tikz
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
        answer = ask(operations.settle, text=text, **given(options, "limit"))
        generation = int(answer.get("generation", 0))
    elif options.limit is not None:
        raise Mistake("لا يُستعمل الخيار --limit إلا مع --settle.")
    else:
        params = arguments(operations.run, {"text": text, "generations": options.generations or 0})
        answer, generation = ask(operations.run, **params), params["generations"]
    if options.format == "json":
        return as_json(answer)
    if options.settle and not options.format:
        return _verdict(answer)
    if options.settle and not answer["settled"]:
        raise Mistake("لم يثبت الاستقرار ضمن هذا الحدّ، فلا جيل يُعرض.")
    small = options.settle or max(int(answer["width"]), int(answer["height"])) <= LARGEST_SIDE
    if not options.format:
        drawn = life.write_cells(life.after(life.read(text), generation)) if small and answer["population"] else ""
        facts = {"generation": generation, **{name: answer[name] for name in ("population", "width", "height")}}
        return drawn + listed(facts)
    world = life.Timeline(life.read(text), generation).cells()
    if options.format == "latex" and max(life.bounds(world)[2:]) > LARGEST_SIDE:
        raise Mistake(f"لا يُرسم في LaTeX نمط يزيد ضلعه على {LARGEST_SIDE} خلية. استعمل --svg.")
    if options.format == "svg":
        return picture(world)
    return tikz(world) if options.format == "latex" else getattr(life, f"write_{options.format}")(world)


def _verdict(answer: Json) -> str:
    if not answer["settled"]:
        return listed({"settled": "not proved within the limit"})
    kinds = Counter(
        (piece["name"] or "unnamed", piece["period"], str(tuple(piece["shift"]))) for piece in answer["pieces"]
    )
    table = Table("", ["Count", "Piece", "Period", "Shift"], [[count, *kind] for kind, count in kinds.most_common()])
    facts = {
        "settled at generation": answer["generation"],
        "ships": answer["ships"],
        "ash period": answer["ash_period"],
    }
    return aligned(table) + "\n" + listed(facts)
