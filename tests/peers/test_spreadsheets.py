"""Exported tables, opened in LibreOffice Calc."""

import openpyxl
import pytest

from pyodide_core.figures.table import Table
from pyodide_core.widgets.machine import load
from tests.office import converted

pytestmark = pytest.mark.full


@pytest.mark.parametrize("language", [1033, 1036], ids=["English", "French"])
def test_no_cube_becomes_a_number_a_date_or_a_formula(language, tmp_path):
    tables = [
        *load("karnaugh.tabular", {"text": "Σm(0,1,2,5,6,7,8,9,10,14)"}).tables(),
        *load("karnaugh.tabular", {"text": "Σm(0,1,2,5,6,7)"}).tables(),
        Table("", ["a"], [["007"], ["1E5"], ["1-1-1"], ["18446744073709551615"], [-12]]),
    ]
    paths = [tmp_path / f"{index}.csv" for index in range(len(tables))]
    for path, table in zip(paths, tables, strict=True):
        path.write_bytes(table.csv().encode())
    # Commas, UTF-8, and looking for dates and other special numbers, as Excel always does.
    books = converted(paths, "xlsx", f"--infilter=CSV:44,34,76,1,,{language},false,true")
    for book, table in zip(books, tables, strict=True):
        rows = openpyxl.load_workbook(book).active.values
        shown = [["" if cell is None else str(cell).removeprefix("\u200e") for cell in row] for row in rows]
        assert shown == table.lines(table.head)
