"""Truth tables as spreadsheets save them and as people type them."""

import csv
import re
from itertools import zip_longest
from typing import Literal, NamedTuple

from pyodide_core.errors import Refusal
from pyodide_core.karnaugh.function import Cube, Function, all_cells, check_width, default_variables, members, row_bits
from pyodide_core.karnaugh.notices import Notice, Reading
from pyodide_core.karnaugh.rows import Row, distinct, gather, identifier, lines
from pyodide_core.karnaugh.writing import minterm_text

Fill = Literal["0", "X"]

_SPELLINGS = {
    "0": "0 f false faux falsch no low خطأ خطا خاطئ خ لا",
    "1": "1 t true vrai wahr yes high صواب صح صحيح ص نعم",
    "X": "x - -- d dc ? ؟ * × φ ø",
}
_VALUES = {spelling: value for value, spellings in _SPELLINGS.items() for spelling in spellings.split()}
_DECORATION = re.compile(r"""[*_]{2}|[`$"]|\\(?=_)|^['=](?=.)|(?<=[0-9])(?:[.,٫]0++(?:[eE]\+?0++)?|[eE]\+0++)$""")
_LATEX_RULE = re.compile(r"\\(?:hline|toprule|midrule|bottomrule)|\\\\|\\(?:begin|end)\{.*")
_RULE = re.compile(r"[-\s|:+=_─━┼│]*(?:---|===|:-|-:|-\|-|──)[-\s|:+=_─━┼│]*|sep=.")
_NUMBER = re.compile(r"(?:[mM]_?)?\{?([0-9]{1,4})\}?[.):]?")
_NUMBERING = re.compile(r"(?i)|#|m|n|no\.?|n°|row|index|dec(imal)?|minterm|م|(ال)?(رقم|صف|حد).*")
_HEADINGS_ALONE = re.compile(r"\s*+(?:\w++[\t,;] *+){2,}+\w++\s*+")
_WRAPPED_LIST = re.compile(r"[(\[{][0-9][-0-9,; ]*+[\r\n]")
_OUTPUT = re.compile(r"(?i)f\s*\(.*\)|out(put)?|result|(ال)?(خرج|ناتج|مخرج|دالة)")


class _Line(NamedTuple):
    position: int
    cells: list[str]


class _Column(NamedTuple):
    heading: str
    cells: tuple[str, ...]


def read_table(text: str, fill: Fill | None = None) -> Reading | None:
    """The function of a truth table, or None if the text is not one. `fill` is the value of rows left out."""
    if _HEADINGS_ALONE.fullmatch(text) and not re.search(r"(?i)\b(?:[0-9]|and|or|not|x?n?or|nand)\b", text):
        raise Refusal("karnaugh.no-rows", len(text))
    source = [(at, _LATEX_RULE.sub("", line)) for at, line in lines(text) if not _RULE.fullmatch(line.strip()[:200])]
    if len(source) < 2 or _WRAPPED_LIST.search(text):
        return None
    splits = [
        [_Line(at, _cells(line, delimiter)) for at, line in source] for delimiter in "\t;,|& " if delimiter in text
    ]
    table = max(splits, key=lambda split: sum(map(_score, split)), default=[])
    if not (body := _body(table)):
        return None
    above = [line for line in table if line.position < body[0].position and any(line.cells)]
    columns, heading_at = _columns(above, body)
    starts = {line.position for line in body}
    notices = [
        Notice("skipped", " ".join(filter(None, line.cells)))
        for line in table
        if line.position > body[0].position
        and line.position not in starts
        and any(line.cells)
        and all(line.cells != title.cells for title in above[-1:])
    ][:3]
    inputs, output = _inputs_and_output(columns, body)
    if all(column.heading for column in inputs):
        variables = distinct([identifier(column.heading) for column in inputs], heading_at)
    else:
        variables = default_variables(len(inputs))
        notices.append(Notice("unnamed", ", ".join(variables)))
    cells = gather(_rows(inputs, output, body, text))
    if missing := all_cells(len(inputs)) & ~(cells["0"] | cells["1"] | cells["X"]):
        if fill is None:
            raise Refusal("karnaugh.missing-rows", rows=tuple(members(missing)), variables=variables)
        cells[fill] |= missing
        notices.append(Notice("filled", fill))
    name = output.heading.partition("(")[0].strip()
    name = identifier(name) if re.fullmatch(r"[\w ]+", name) else "F"
    function = Function(variables, cells["1"], cells["X"], name)
    return Reading(function, "table", minterm_text(function), tuple(notices))


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        cells = re.findall(r'"[^"]*"|(?:\([^()]*\)|[^\s|│;,])+', line)
    else:
        cells = next(csv.reader([line.replace("\0", "")], delimiter=delimiter, skipinitialspace=True), [])
    return [_DECORATION.sub("", cell.strip()).strip() for cell in cells]


def _value(cell: str) -> str | None:
    return _VALUES.get(cell.lower())


def _score(line: _Line) -> int:
    """How many cells hold a value or a number, or 0 if the line is no row of a table."""
    filled = [cell for cell in line.cells if cell]
    fitting = [cell for cell in filled if _value(cell) or cell.isdecimal() or re.fullmatch("[01-]+|m[0-9]+", cell)]
    if not any(_value(cell) for cell in fitting) or "(" in filled[0] or {"+", "=", "∨", "∧"}.intersection(filled):
        return 0
    return len(fitting) if len(fitting) >= 2 and 2 * len(fitting) > len(filled) else 0


def _body(table: list[_Line]) -> list[_Line]:
    """The rows of values, less a title with numbers in it and headings that look like values."""
    rows = [line for line in table if _score(line)]
    if len(rows) > 2 and _score(rows[0]) != _score(rows[1]) == _score(rows[-1]):
        between = table[table.index(rows[0]) + 1 : table.index(rows[1])]
        if any(any(line.cells) for line in between):
            del rows[0]
    return [line for line in rows if line.cells != rows[0].cells] if rows and _is_heading(rows[0]) else rows


def _is_heading(line: _Line) -> bool:
    """Whether letters such as X, D and F, which can be values, are names here."""
    filled = [cell for cell in line.cells if cell]
    if len(set(filled)) < len(filled) or any(cell.isdecimal() for cell in filled):
        return False
    return any(_value(cell) not in ("0", "1") for cell in filled[:-1])


def _columns(above: list[_Line], body: list[_Line]) -> tuple[list[_Column], int]:
    """The columns that hold values or numbers, under their headings, and the position of the headings."""
    if max(len(line.cells) for line in body) > 100:
        check_width(100, body[0].position)
    grid = list(zip_longest(*(line.cells for line in body), fillvalue=""))
    used = [
        index
        for index, cells in enumerate(grid)
        if any(_value(cell) or _NUMBER.fullmatch(cell) or re.fullmatch("[01-]+", cell) for cell in cells)
    ]
    position, headings = _headings(above)
    if len(used) == 2 and (packed := _unpack(grid[used[0]])):
        names = [heading for heading in headings if heading]
        names = names if len(names) != 2 else [*names[0].replace(" ", ""), names[1]]
        names = names if len(names) == len(packed) + 1 else [""] * (len(packed) + 1)
        return [_Column(*pair) for pair in zip(names, [*packed, grid[used[1]]], strict=True)], position
    if len(headings) == len(grid) - 1 and _numbers(grid[0]):
        headings = ["", *headings]
    elif all(headings) and all(body[0].cells) and headings and len(headings) != len(body[0].cells):
        if len(headings) > len(grid) and len(above) == 1 and all(len(heading) < 3 for heading in headings):
            raise Refusal("karnaugh.column-count", position, headings=len(headings), columns=len(grid))
        headings = []
    for index, heading in enumerate(headings[: len(grid)]):
        # An empty column of remarks is harmless, but one named like a variable is not.
        if not any(grid[index]) and (0 < len(heading) <= 3 or _OUTPUT.fullmatch(heading)):
            raise Refusal("karnaugh.empty-column", position, name=heading)
    return [_Column("".join(headings[index : index + 1]), grid[index]) for index in used], position


def _headings(above: list[_Line]) -> _Line:
    """The lowest line of several words. Where some line repeats none, a line of units under it is passed over."""
    worded = [(line, words) for line in reversed(above) if len(words := list(filter(None, line.cells))) > 1]
    worded = [(line, words) for line, words in worded if not any(map(str.isdecimal, words))]
    alike = [line for line, words in worded if len(words) == len(worded[0][1]) and len(set(words)) == len(words)]
    return alike[0] if alike else worded[0][0] if worded else _Line(0, [])


def _unpack(cells: tuple[str, ...]) -> list[tuple[str, ...]]:
    """A column of patterns such as `010` as one column for each variable, or nothing."""
    if len(cells[0]) > 1 and all(len(cell) == len(cells[0]) and not cell.strip("01-") for cell in cells):
        return list(zip(*cells, strict=True))
    return []


def _numbers(cells: tuple[str, ...]) -> list[int]:
    """The numbers in a column that numbers the rows, or nothing."""
    numbers = [int(match[1]) for cell in cells if (match := _NUMBER.fullmatch(cell))]
    return numbers if len(set(numbers)) == len(cells) else []


def _inputs_and_output(columns: list[_Column], body: list[_Line]) -> tuple[list[_Column], _Column]:
    def numbers_rows(column: _Column) -> bool:
        named = len(column.cells) > 1 and len(columns) > 2 and column.heading and _NUMBERING.fullmatch(column.heading)
        return bool(_numbers(column.cells) and (named or not all(map(_value, column.cells))))

    # A last column of numbers is an output with a mistake in it, unless its heading says otherwise.
    kept = [
        column
        for column in columns
        if not numbers_rows(column)
        or (column is columns[-1] and not (column.heading and _NUMBERING.fullmatch(column.heading)))
    ]
    if len(kept) == 1 and kept[0] is not columns[0]:
        numbers = _numbers(columns[0].cells)
        width = max(1, max(numbers).bit_length())
        kept[:0] = [_Column("", bits) for bits in zip(*(row_bits(number, width) for number in numbers), strict=True)]
    if len(kept) < 2:
        raise Refusal("karnaugh.no-output", body[0].position)
    check_width(len(kept) - 1, body[0].position)
    first, last = kept[0].heading, kept[-1].heading
    if not _OUTPUT.fullmatch(last) and (_OUTPUT.fullmatch(first) or (first == "F" and last in ("A", "B", "C", "D"))):
        return kept[1:], kept[0]
    return kept[:-1], kept[-1]


def _rows(inputs: list[_Column], output: _Column, body: list[_Line], text: str) -> list[Row]:
    """The rows that have an output. An X among the inputs stands for both values."""
    rows = []
    for (position, _), *cells in zip(body, *(column.cells for column in (*inputs, output)), strict=True):
        values = [_value(cell) for cell in cells]
        for cell, value in zip(cells if cells[-1] else cells[:-1], values, strict=False):
            if value is None:
                line = len(text[:position].splitlines()) + 1
                raise Refusal("karnaugh.bad-cell", max(position, text.find(cell, position)), cell=cell, line=line)
        if values[-1]:
            rows.append(Row(Cube.of("".join(map(str, values[:-1])).replace("X", "-")), values[-1], position))
    return rows
