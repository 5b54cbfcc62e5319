import pytest

from pyodide_core.arabic.numbers import CELL, DISC, GENERATION, MOVE, SECOND, counted, grouped, number


@pytest.mark.parametrize(
    ("n", "forms"),
    [
        (0, "لا أقراص|لا نقلات|لا خلايا|لا أجيال"),
        (1, "قرص واحد|نقلة واحدة|خلية واحدة|جيل واحد"),
        (2, "قرصان|نقلتان|خليتان|جيلان"),
        *((n, f"{n} أقراص|{n} نقلات|{n} خلايا|{n} أجيال") for n in (3, 10, 103, 110)),
        *((n, f"{n} قرصًا|{n} نقلة|{n} خلية|{n} جيلًا") for n in (11, 99, 111, 127)),
        *((n, f"{n} قرص|{n} نقلة|{n} خلية|{n} جيل") for n in (100, 101, 102, 200, 1000)),
    ],
)
def test_the_six_plural_categories(n, forms):
    assert "|".join(counted(n, noun) for noun in (DISC, MOVE, CELL, GENERATION)) == forms


@pytest.mark.parametrize("case", ["accusative", "genitive"])
def test_the_dual_declines(case):
    assert [counted(2, noun, case) for noun in (DISC, MOVE, CELL, GENERATION)] == ["قرصين", "نقلتين", "خليتين", "جيلين"]


def test_one_and_none_decline():
    assert counted(1, DISC, "accusative") == "قرصًا واحدًا"
    assert counted(1, DISC, "genitive") == "قرص واحد"
    assert counted(0, SECOND, "genitive") == "0 من الثواني"


def test_an_unknown_case_is_an_error():
    with pytest.raises(ValueError, match="dative"):
        counted(2, DISC, "dative")


def test_long_numbers_are_grouped_without_commas_and_isolated():
    assert (grouped(1023), number(1023)) == ("1023", "1023")
    assert number(18_446_744) == "\u206618\u202f446\u202f744\u2069"
    assert number(-3) == "\u2066-3\u2069"
