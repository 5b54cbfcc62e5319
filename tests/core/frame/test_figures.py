import csv
import io
from itertools import product

import pytest

from pyodide_core.figures import palette
from pyodide_core.figures.markup import tag
from pyodide_core.figures.table import Table

TABLE = Table("جدول", ["الاسم", "F"], [["=1+1", "a,b"], ['say "x"', -3], ["<i>|", "-"], ["@x", "\u2066+A\u2069"]])


def test_text_stays_text_in_content_and_attributes():
    assert tag("p", "<b>&", [tag("br"), None, 3], title='"><') == '<p title="&quot;&gt;&lt;">&lt;b&gt;&amp;<br>3</p>'


def test_csv_keeps_arabic_for_excel_and_holds_no_live_formula():
    assert TABLE.csv().startswith("\ufeff")
    assert list(csv.reader(io.StringIO(TABLE.csv()[1:]))) == [
        ["الاسم", "F"],
        ["'=1+1", "a,b"],
        ['say "x"', "-3"],
        ["<i>|", "-"],
        ["'@x", "'+A"],
    ]


def test_no_export_lets_a_cell_become_markup():
    assert "<i>" not in TABLE.document()
    assert r"| \<i\>\| | - |" in TABLE.markdown()
    assert r"\textbackslash{}input\{x\}" in Table("", ["a"], [[r"\input{x}"]]).latex()


def luminance(colour):
    channels = [int(colour[i : i + 2], 16) / 255 for i in (1, 3, 5)]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@pytest.mark.parametrize("theme", [0, 1])
def test_lettering_meets_wcag_contrast_in_both_themes(theme):
    shown = {pair[0]: pair[theme] for pair in palette.COLOURS.values()}
    assert len(shown) == len(palette.COLOURS), "the dark theme finds a colour by its light value"
    inks = [palette.INK, palette.MUTED, palette.ACCENT, palette.FOCUS, palette.GOOD, palette.BAD, *palette.SERIES]
    for ink, ground in [*product(inks, [palette.PAPER, palette.WASH]), *product([palette.INK], palette.TINTS)]:
        darker, lighter = sorted(luminance(shown[colour]) for colour in (ink, ground))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, (ink, ground)


def test_latex_keeps_the_hyphens_of_a_cube_apart():
    assert "11-{}-{}" in Table("", ["cube"], [["11--"]]).latex()
