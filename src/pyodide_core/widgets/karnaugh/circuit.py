"""A minimum form as gates."""

from dataclasses import dataclass
from typing import Annotated

from pyodide_core.arabic.karnaugh import headings, labels, methods
from pyodide_core.figures.karnaugh.circuit import circuit
from pyodide_core.figures.karnaugh.groups import numbered
from pyodide_core.figures.karnaugh.terms import Writer
from pyodide_core.figures.layout import legend, note
from pyodide_core.figures.markup import Markup, join, tag
from pyodide_core.karnaugh import Cover, Form, cost
from pyodide_core.karnaugh.gates import network
from pyodide_core.params import Json, Param
from pyodide_core.widgets import controls
from pyodide_core.widgets.base import File, Stepped, setting
from pyodide_core.widgets.karnaugh.subject import MAX_GATES, FunctionWidget, narrated

Universal = Annotated[bool, Param(doc="NAND alone for `sop`, and NOR alone for `pos`.")]

_KINDS: dict[str, tuple[Form, bool]] = {
    "AND–OR": ("sop", False),
    "NAND": ("sop", True),
    "OR–AND": ("pos", False),
    "NOR": ("pos", True),
}


def gate_switch(form: Form, universal: bool) -> Markup:
    """The four circuits to choose from."""
    buttons = [
        controls.button(name, setting(form=f, universal=u), aria_pressed=str((f, u) == (form, universal)).lower())
        for name, (f, u) in _KINDS.items()
    ]
    return tag("div", buttons, class_="kh-keys kh-live", role="group", aria_label=labels.GATES, dir="ltr")


def gates(writer: Writer, cover: Cover, universal: bool, row: int | None = None) -> Markup:
    """The circuit, or why there is none."""
    if not cost(cover).literals:
        return note(methods.NO_CIRCUIT)
    if len(cover) > MAX_GATES:
        return note(methods.too_many_gates(MAX_GATES))
    return circuit(writer.function, network(cover, writer.form, universal=universal), numbered(cover), row)


@dataclass(frozen=True, kw_only=True)
class Circuit(FunctionWidget, Stepped):
    """Draws a two-level circuit with the value on each wire. The step is the row of the truth table."""

    title = headings.CIRCUIT_TITLE
    universal: Universal = False

    def last_step(self) -> int:
        return (1 << self.function.width) - 1

    def ahead(self) -> list[Json]:
        return [setting(form=form, universal=universal) for form, universal in _KINDS.values()]

    def files(self) -> list[File]:
        return self.files_with(universal=self.universal)

    def said(self) -> str:
        _, result = network(self.best.cover, self.form, universal=self.universal).signals(
            self.step, self.function.width
        )
        return methods.signal(self.function, self.step, result)

    def view(self) -> Markup:
        figure = [gates(self.writer, self.best.cover, self.universal, self.step), self.writer.equation(self.groups)]
        return join(gate_switch(self.form, self.universal), narrated(self, figure, pace=1400), legend(methods.WIRES))
