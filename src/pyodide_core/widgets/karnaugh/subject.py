"""What the Karnaugh widgets share: a function given as text, its solution, and its exports."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Annotated

from pyodide_core import karnaugh
from pyodide_core.arabic.karnaugh import headings, labels
from pyodide_core.figures import palette
from pyodide_core.figures.karnaugh.circuit import circuit
from pyodide_core.figures.karnaugh.groups import Group, numbered
from pyodide_core.figures.karnaugh.latex import circuit_latex, formula_latex, map_latex
from pyodide_core.figures.karnaugh.maps import Map
from pyodide_core.figures.karnaugh.terms import Notation, Writer
from pyodide_core.figures.karnaugh.truth import truth_table
from pyodide_core.figures.layout import note
from pyodide_core.figures.markup import Content, Markup, join
from pyodide_core.figures.table import Table
from pyodide_core.karnaugh import (
    MAX_CHARACTERS,
    MAX_MAP_VARIABLES,
    Cover,
    Fill,
    Form,
    Function,
    Layout,
    Minimum,
    Reading,
)
from pyodide_core.karnaugh.gates import network
from pyodide_core.karnaugh.writing import verilog_key
from pyodide_core.params import Json, Param
from pyodide_core.widgets import controls
from pyodide_core.widgets.base import File, Stepped, Widget

MAX_GATES = 32

WORKED_EXAMPLE = "(A∧B)∨(¬A∧C)∨(B∧C∧D)"

Text = Annotated[str, Param(headings.FUNCTION, 0, MAX_CHARACTERS, "The function, in any accepted notation.")]
Shape = Annotated[Form, Param(labels.FORM, doc="`sop` groups the ones, and `pos` the zeros.")]
Writing = Annotated[Notation, Param(labels.NOTATION, doc="How terms are written.")]

minima = lru_cache(maxsize=4)(karnaugh.minima)


@lru_cache(maxsize=8)
def read(text: str, fill: Fill | None = None) -> Reading:
    """The text's function. Its name, usually F, gives way to a variable of that name."""
    reading = karnaugh.read(text, fill)
    function = reading.function
    name = next(name for name in (function.name, *"FYZWVUTSRQP") if name not in function.variables)
    return reading._replace(function=replace(function, name=name))


def arranged(function: Function, form: Form, cubes: Cover) -> Cover:
    """In the order of solving by hand: essential groups first, and large before small."""
    essential = dict(karnaugh.essentials(function, form))
    return tuple(sorted(cubes, key=lambda cube: (cube not in essential, cube.literals, cube.constants)))


@lru_cache(maxsize=32)
def solution(function: Function, form: Form) -> Minimum:
    """A minimum form, arranged for showing."""
    best = karnaugh.minimize(function, form)
    return best._replace(cover=arranged(function, form, best.cover))


def patterns(cubes: Iterable[karnaugh.Cube]) -> list[str]:
    """Cubes as data, in an order that owes nothing to how they are shown."""
    return sorted(map(str, cubes))


def narrated(widget: Stepped, *figure: Content, pace: int = 2600) -> Markup:
    """A figure, its playback, and last the sentence for the step, whose length must not move the buttons."""
    return join(*figure, controls.playback(widget, pace=pace), note(widget.said()))


@dataclass(frozen=True, kw_only=True)
class FunctionWidget(Widget):
    """A widget about one function."""

    text: Text = WORKED_EXAMPLE
    form: Shape = "sop"
    notation: Writing = "engineering"

    @property
    def function(self) -> Function:
        return read(self.text).function

    @property
    def writer(self) -> Writer:
        return Writer(self.function, self.form, self.notation)

    @property
    def best(self) -> Minimum:
        return solution(self.function, self.form)

    @cached_property
    def groups(self) -> tuple[Group, ...]:
        return numbered(self.best.cover)

    @property
    def layout(self) -> Layout:
        return Layout.of(self.function.width)

    def data(self) -> Json:
        function, best = self.function, self.best
        question = {"variables": function.variables, "on": function.on, "dont_care": function.dont_care}
        return {**question, "form": self.form, "cover": patterns(best.cover), "proof": best.proof}

    def tables(self) -> list[Table]:
        return [truth_table(self.function)]

    def files(self) -> list[File]:
        return self.files_with(universal=False)

    def files_with(self, *, universal: bool) -> list[File]:
        """The files, with a circuit of NAND or NOR alone if `universal`."""
        layout = self.layout if self.function.width <= MAX_MAP_VARIABLES else None
        return exports(self.function, self.best, layout, universal=universal)


def exports(function: Function, best: Minimum, layout: Layout | None, *, universal: bool = False) -> list[File]:
    """The map, solved and blank, then the circuit, the formula and the function."""
    groups, form = numbered(best.cover), best.form
    texts = [
        File(labels.FORMULA_LATEX, "-formula.tex", formula_latex(function, best.cover, form)),
        File(labels.PLA, ".pla", karnaugh.pla_text(function)),
        File(labels.VERILOG, ".v", verilog_key(function) + karnaugh.verilog_text(function, best.cover, form)),
    ]
    if best.cost.literals and len(groups) <= MAX_GATES:
        gates = network(best.cover, form, universal=universal)
        texts[:0] = [
            File(labels.CIRCUIT_SVG, "-circuit.svg", circuit(function, gates, groups)),
            File(labels.CIRCUIT_TIKZ, "-circuit.tex", circuit_latex(function, gates, groups)),
        ]
    if layout is None:
        return texts
    return [
        File(labels.SOLVED_SVG, "-solved.svg", Map(function, groups, form, layout).svg()),
        File(labels.BLANK_SVG, "-blank.svg", Map(function, layout=layout, lettering="blank", rule=palette.MUTED).svg()),
        File(labels.SOLVED_TIKZ, "-solved.tex", map_latex(function, layout, groups)),
        File(labels.QUESTION_TIKZ, "-values.tex", map_latex(function, layout)),
        File(labels.BLANK_TIKZ, "-blank.tex", map_latex(function, layout, filled=False)),
        *texts,
    ]
