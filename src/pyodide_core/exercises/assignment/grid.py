"""A table's text as rows of cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from pyodide_core.errors import Refusal
from pyodide_core.folding import MARKS

MAX_TEXT = 20_000_000
MAX_COLUMNS = 250
_MAX_ROWS, _MAX_CELLS = 100_000, 2_500_000
"""Beyond any class that can be marked. They stop the reading before it has cost much."""
_DELIMITERS = "\t;,،|"
_SAMPLE, _SAMPLE_LENGTH = 12, 200_000
_LINE = re.compile(r".+\n?|\n")
_PADDING = " \t\r\n" + MARKS


class Row(NamedTuple):
    """`line` is where it starts in the text, from 1."""

    line: int
    cells: tuple[str, ...]

    @property
    def width(self) -> int:
        """Its cells, up to the last that is filled."""
        return max((index for index, cell in enumerate(self.cells, 1) if cell), default=0)

    def cell(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""


def rows(text: str, delimiter: str = "") -> list[Row]:
    """The rows that hold anything, without the spaces round each cell."""
    if max(map(text.count, _DELIMITERS)) > _MAX_CELLS:
        raise Refusal("exhausted")
    # One enormous answer must not stop the reading of the others.
    csv.field_size_limit(MAX_TEXT)
    text = text.replace("\0", "").replace("\u00a0", " ").replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")
    delimiter = delimiter or _delimiter(text[:_SAMPLE_LENGTH])
    reader = csv.reader(_lines(text), delimiter=delimiter, skipinitialspace=True)
    found, line = [], 1
    for count, cells in enumerate(reader):
        if count > _MAX_ROWS:
            raise Refusal("exhausted")
        row = Row(line, tuple(cell.strip(_PADDING) for cell in cells))
        if any(row.cells) and not _is_markup(row, delimiter):
            found.append(row)
        start, line = line, reader.line_num + 1
    # A quotation mark that is never closed takes every later row into its cell.
    if found and line - start > 1 and cells and text.count('"') % 2 and cells[-1].count(delimiter):
        raise Refusal("teaching.open-quote", line=start)
    return found


def _lines(text: str) -> Iterator[str]:
    """One at a time: a StringIO would copy the whole text, at four bytes to a character."""
    return (line[0] for line in _LINE.finditer(text))


def _is_markup(row: Row, delimiter: str) -> bool:
    """Markdown's rule or fence, or Excel's first line that names the delimiter."""
    is_rule = delimiter == "|" and not "".join(row.cells).strip("-:")
    return is_rule or (row.cells[0].startswith(("```", "sep=")) and not any(row.cells[1:]))


def _delimiter(text: str) -> str:
    """The mark that gives the most rows one width. Formulas and logs are full of commas, so a tab or `;` wins a tie."""

    def agreement(delimiter: str) -> int:
        sample = islice(filter(None, csv.reader(_lines(text), delimiter=delimiter)), _SAMPLE)
        return max(Counter(len(cells) for cells in sample if len(cells) > 1).values(), default=0)

    return max(_DELIMITERS, key=agreement)
