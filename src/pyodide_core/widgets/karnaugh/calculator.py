"""The calculator: any function in any notation, with everything else folded away."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pyodide_core import karnaugh
from pyodide_core.arabic.karnaugh import descriptions, headings, labels, steps
from pyodide_core.arabic.karnaugh.names import ordered
from pyodide_core.arabic.karnaugh.notices import notice_sentence
from pyodide_core.arabic.refusals import explain
from pyodide_core.errors import Refusal
from pyodide_core.figures.karnaugh.maps import Map
from pyodide_core.figures.karnaugh.truth import tied_table
from pyodide_core.figures.layout import legend, note
from pyodide_core.figures.markup import Content, Markup, join, tag
from pyodide_core.karnaugh import MAX_MAP_VARIABLES, Function, Layout, Minimum, Reading
from pyodide_core.params import SAFE_INTEGER, Json, Param
from pyodide_core.widgets import controls
from pyodide_core.widgets.base import File, Stepped, action, event, setting
from pyodide_core.widgets.karnaugh import folds, panels
from pyodide_core.widgets.karnaugh.answering import UNANSWERED, Answerable, Cell, echo
from pyodide_core.widgets.karnaugh.circuit import Universal, gate_switch, gates
from pyodide_core.widgets.karnaugh.subject import Writing, arranged, minima, read
from pyodide_core.widgets.karnaugh.tabular import stages, working

_TABLE_PAGE = 64


@dataclass(frozen=True, kw_only=True)
class Calculator(Answerable, Stepped):
    """Reads a function, and shows its truth table, its map and its exact minimum form."""

    title = headings.CALCULATOR_TITLE
    notation: Writing = "logic"
    fill: Annotated[Literal["ask", "0", "X"], Param(headings.FILL, doc="The value of rows left out.")] = "ask"
    order: Annotated[tuple[int, ...], Param(high=6, doc="Indices of variables: layers, rows, then columns.")] = ()
    transposed: Annotated[bool, Param(doc="Swaps rows and columns.")] = False
    numbers: Annotated[bool, Param(doc="Shows the number of each cell.")] = False
    reveal: Annotated[bool, Param(doc="Shows only as many groups as `step` says.")] = False
    choice: Annotated[int, Param(high=SAFE_INTEGER, doc="Which minimum form, from 1; 0 is the first found.")] = 0
    minima_page: Annotated[int, Param(high=10**9, doc="The page of minimum forms, from 0.")] = 0
    table_page: Annotated[int, Param(high=15, doc="Which 64 rows of the truth table, from 0.")] = 0
    universal: Universal = False
    marking: Annotated[bool, Param(doc="Opens the marking, which hides the solution.")] = False
    show_steps: Annotated[bool, Param(doc="Opens the steps.")] = False
    show_primes: Annotated[bool, Param(doc="Opens the prime implicants.")] = False
    show_minima: Annotated[bool, Param(doc="Opens the list of minimum forms.")] = False
    show_tabular: Annotated[bool, Param(doc="Opens the Quine–McCluskey tables.")] = False
    show_hazards: Annotated[bool, Param(doc="Opens the static hazards.")] = False
    show_circuit: Annotated[bool, Param(doc="Opens the circuit.")] = False

    @cached_property
    def _reading(self) -> Reading:
        return read(self.text, None if self.fill == "ask" else self.fill)

    @cached_property
    def _missing(self) -> str:
        """The sentence that names a table's missing rows, if it has any."""
        try:
            _ = self._reading
        except Refusal as refusal:
            if refusal.code != "karnaugh.missing-rows":
                raise
            return explain(refusal)
        return ""

    @property
    def function(self) -> Function:
        return self._reading.function

    @cached_property
    def best(self) -> Minimum:
        best = super().best
        if self.choice and (page := minima(self.function, self.form).page(self.choice - 1, 1)):
            return best._replace(cover=arranged(self.function, self.form, page[0]))
        return best

    @property
    def _order(self) -> tuple[int, ...]:
        """The chosen order, while it fits the function."""
        usual = tuple(range(self.function.width))
        return self.order if tuple(sorted(self.order)) == usual else usual

    @cached_property
    def layout(self) -> Layout:
        return Layout.of(self.function.width, self._order, transposed=self.transposed)

    def set(self, **changes: Any) -> Self:
        fresh: Json = {}
        if any(changes.get(name, getattr(self, name)) != getattr(self, name) for name in ("text", "form", "fill")):
            fresh = {**UNANSWERED, "choice": 0, "minima_page": 0, "step": 0}
        if "text" in changes:
            fresh["fill"] = "ask"
        return replace(self, **{**fresh, **changes})

    @action
    def cycle(self, row: Cell) -> Self:
        return self.set(text=ordered(karnaugh.minterm_text(self.function.cycled(row), self.form)))

    def last_step(self) -> int:
        return len(self.best.cover) if self.reveal and not self._missing else 0

    def checkpoint(self) -> str:
        return "" if self._missing else f"{self.function}"

    def ahead(self) -> list[Json]:
        return [setting(form=form) for form in labels.FORMS]

    def files(self) -> list[File]:
        return self.files_with(universal=self.universal)

    def said(self) -> str:
        if self._missing or self.marking:
            return self._missing or self.verdict()
        cover = self.best.cover[: self.step] if self.reveal else self.best.cover
        return steps.result(self.writer.spoken_form(cover)) if cover or not self.reveal else ""

    def view(self) -> Markup:
        field = controls.text_field(labels.FUNCTION, "text", self.text, lines=2, live=True)
        if self._missing:
            offers = [controls.button(label, setting(fill=value)) for value, label in labels.FILL.items()]
            return join(
                controls.row(field), panels.keyboard(()), note(self._missing, tone="notice"), controls.row(offers)
            )
        return join(
            controls.row(field),
            panels.keyboard(self.function.variables),
            echo(self._reading.echo),
            tag("div", tag("div", self._solution()), tag("div", self._table()), class_="kh-desk", data_key="desk"),
            tag("div", self._folds(), self._options(), class_="kh-folds", data_key="folds"),
        )

    def _solution(self) -> Markup:
        function, best = self.function, self.best
        shown = 0 if self.marking else self.step if self.reveal else None

        def press(row: int) -> dict[str, Any]:
            return controls.sends(event("cycle", row=row), descriptions.of_cell(function, row))

        if function.width <= MAX_MAP_VARIABLES:
            lettering: Literal["both", "values"] = "both" if self.numbers else "values"
            picture = Map(function, self.groups[:shown], self.form, self.layout, lettering, press=press).html()
        else:
            picture = legend(labels.no_map(MAX_MAP_VARIABLES))
        price = steps.price(best.cost, best.proof)
        return join(
            picture,
            controls.row(controls.switch(labels.FORM, "form", self.form, labels.FORMS), data_key="form"),
            controls.playback(self, pace=1500) if self.reveal else None,
            note(labels.HIDDEN) if self.marking else self.writer.equation(self.groups, shown),
            None if self.marking else legend(price) if best.proof == "minimal" else note(price, tone="notice"),
            [note(notice_sentence(notice), tone="notice") for notice in self._reading.notices],
            None if function.width else note(labels.CONSTANT, tone="notice"),
            controls.row(legend(labels.CLICK_CELLS) if self._mapped else None, controls.undo_redo(), data_key="undo"),
        )

    @property
    def _mapped(self) -> Layout | None:
        return self.layout if self.function.width <= MAX_MAP_VARIABLES else None

    def _table(self) -> Markup:
        count = 1 << self.function.width
        pages = [range(start, min(start + _TABLE_PAGE, count)) for start in range(0, count, _TABLE_PAGE)]
        page = min(self.table_page, len(pages) - 1)
        names = {index: labels.rows(rows[0], rows[-1]) for index, rows in enumerate(pages)}
        menu = controls.row(controls.select(labels.TABLE_PAGE, "table_page", page, names)) if pages[1:] else None
        return join(menu, tied_table(self.function, () if self.marking or self.reveal else self.groups, pages[page]))

    def _folds(self) -> list[Markup]:
        writer, best, layout = self.writer, self.best, self._mapped
        contents: dict[str, tuple[str, Callable[[], Content]]] = {
            "marking": (labels.MARKING, self.answering),
            "show_steps": (labels.STEPS, lambda: folds.solving(writer, best)),
            "show_primes": (labels.PRIMES, lambda: folds.primes(writer, best.cover, layout)),
            "show_minima": (labels.MINIMA, lambda: folds.every_minimum(writer, best.cover, self.minima_page)),
            "show_tabular": (labels.TABULAR, lambda: working(stages(writer, best))),
            "show_hazards": (labels.HAZARDS, lambda: folds.hazards(writer, best.cover, layout)),
            "show_circuit": (
                labels.CIRCUIT,
                lambda: [gate_switch(self.form, self.universal), gates(writer, best.cover, self.universal)],
            ),
        }
        return [
            controls.fold(label, content() if getattr(self, name) else None, name=name, shown=getattr(self, name))
            for name, (label, content) in contents.items()
        ]

    def _options(self) -> Markup:
        names = self.function.variables
        axes = panels.axes(names, self._order, self.transposed, self.numbers) if self._mapped else None
        return controls.more(panels.writing(self.notation, self.reveal), axes)
