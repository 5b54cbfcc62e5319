"""A table of plain cells, and every form in which it leaves the site."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pyodide_core.figures.markup import Markup, tag
from pyodide_core.folding import MARKS

_INVISIBLE = dict.fromkeys(map(ord, MARKS))
_ARABIC = re.compile("[\u0600-\u06ff]")
_LATEX = {
    "-": "-{}",  # Two hyphens of a cube would join into a dash.
    **{character: "\\" + character for character in "&%$#_{}"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "—": "---",
    "–": "--",
    "<": "$<$",
    ">": "$>$",
    "|": "$|$",
    "[": "{[}",
    "]": "{]}",
    "*": "{*}",
    "…": r"\dots{}",
    "\u202f": r"\,",
    "→": r"$\to$",
    "¬": r"$\neg$",
    "∧": r"$\land$",
    "∨": r"$\lor$",
    "⊕": r"$\oplus$",
    "′": "$'$",
    "−": "$-$",
    "Σ": r"$\Sigma$",
    "Π": r"$\Pi$",
    "×": r"$\times$",
    "·": r"$\cdot$",
    "✓": r"$\surd$",
    "●": r"$\bullet$",
}


def latex_text(text: str) -> str:
    """Text that LaTeX prints and does not obey."""
    return "".join(_LATEX.get(character, character) for character in text)


@dataclass(frozen=True)
class Table:
    """`ltr` keeps the columns from mirroring. `latin_head` stands in for an Arabic head in LaTeX and in a terminal."""

    title: str
    head: Sequence[str]
    rows: Sequence[Sequence[str | int]]
    ltr: bool = True
    latin_head: Sequence[str] | None = None

    def html(self, row_attributes: Callable[[int], dict[str, object]] = lambda _: {}) -> Markup:
        """The table for a page. A wide or long one scrolls inside its own frame."""
        return tag(
            "div",
            self._table(row_attributes, class_="kh-table"),
            class_="kh-scroll",
            dir=self._direction,
            tabindex=0,
            role="group",
            aria_label=self.title,
        )

    def document(self) -> Markup:
        """The table for Word or PowerPoint, which see no style sheet."""
        return self._table(lambda _: {}, border=1, cellpadding=6, style="border-collapse:collapse;text-align:center")

    def csv(self) -> str:
        """With the byte order mark that makes Excel read Arabic, and no cell that it would run as a formula."""
        return "\ufeff" + "".join(",".join(map(_csv_cell, line)) + "\r\n" for line in self.lines(self.head))

    def markdown(self) -> str:
        head, *rows = ([re.sub(r"([\\|<>*_`\[\]&])", r"\\\1", cell) for cell in line] for line in self.lines(self.head))
        return "".join(f"| {' | '.join(line)} |\n" for line in [head, [":-:"] * len(head), *rows])

    def latex(self) -> str:
        head, *rows = (" & ".join(map(latex_text, line)) + r" \\" for line in self.lines(self.latin_head or self.head))
        lines = [rf"\begin{{tabular}}{{{'c' * len(self.head)}}}", r"\hline", head, r"\hline", *rows, r"\hline"]
        note = "% Arabic cells need LuaLaTeX with babel, or XeLaTeX with polyglossia.\n"
        body = "\n".join([*lines, r"\end{tabular}", ""])
        return note + body if _ARABIC.search(body) else body

    def lines(self, head: Sequence[str]) -> list[list[str]]:
        """A head and the rows as bare text, each cell on one line."""
        return [[re.sub(r"\s*[\t\r\n]\s*", " ", str(c).translate(_INVISIBLE)) for c in r] for r in [head, *self.rows]]

    @property
    def _direction(self) -> str:
        return "ltr" if self.ltr else "rtl"

    def _table(self, row_attributes: Callable[[int], dict[str, object]], **attributes: object) -> Markup:
        head = tag("tr", [self._cell("th", cell, scope="col") for cell in self.head])
        rows = [tag("tr", [self._cell("td", c) for c in row], **row_attributes(i)) for i, row in enumerate(self.rows)]
        return tag("table", tag("thead", head), tag("tbody", rows), dir=self._direction, **attributes)

    def _cell(self, name: str, cell: str | int, **attributes: object) -> Markup:
        direction = "rtl" if isinstance(cell, str) and _ARABIC.search(cell) else "ltr"
        return tag(name, cell, dir=direction if direction != self._direction else None, **attributes)


def _csv_cell(cell: str) -> str:
    if cell.lstrip()[:1] in ("=", "+", "-", "@") and not re.fullmatch(r"-[0-9]*", cell):
        cell = "'" + cell
    return '"' + cell.replace('"', '""') + '"' if re.search(r'[",;]', cell) else cell
