import pytest

from pyodide_core.arabic.durations import SECONDS_IN_YEAR as YEAR
from pyodide_core.arabic.durations import duration


@pytest.mark.parametrize(
    ("seconds", "words"),
    [
        (0, "صفر ثانية"),
        (1, "ثانية واحدة"),
        (2, "ثانيتان"),
        (7, "7 ثوانٍ"),
        (15, "15 ثانية"),
        (60, "دقيقة واحدة"),
        (127, "دقيقتان و7 ثوانٍ"),
        (7200, "ساعتان"),
        (7201, "نحو ساعتين"),
        (2**20 - 1, "نحو 12 يومًا و3 ساعات"),
        (103 * 86_400, "103 أيام"),
        (2**30 - 1, "نحو 34 سنة و9 أيام"),
        (100 * YEAR, "100 سنة"),
        (10**6 * YEAR, "مليون سنة"),
        (2 * 10**6 * YEAR, "مليونا سنة"),
        (2 * 10**6 * YEAR + 1, "نحو مليوني سنة"),
        (3 * 10**6 * YEAR, "3 ملايين سنة"),
        (11 * 10**6 * YEAR, "11 مليون سنة"),
        (10**9 * YEAR - 1, "نحو مليار سنة"),
        (103 * 10**9 * YEAR, "103 مليارات سنة"),
        (2**60 - 1, "نحو 36.5 مليار سنة"),
        (2**64 - 1, "نحو 584.5 مليار سنة"),
        (5 * 10**12 * YEAR, "5 تريليونات سنة"),
        (10**15 * YEAR - 1, "نحو \u20661 × 10¹⁵\u2069 سنة"),
        (2**100 - 1, "نحو \u20664 × 10²²\u2069 سنة"),
        (2**1000 - 1, "نحو \u20663.4 × 10²⁹³\u2069 سنة"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_seconds_in_words(seconds, words):
    assert duration(seconds) == words


def test_a_rate_divides_exactly():
    assert duration(7, 1000) == "أقل من ثانية"
    assert duration(2**30 - 1, 10**9) == "نحو ثانية واحدة"
    assert duration(2**60 - 1, 10**9) == "نحو 36 سنة و194 يومًا"


def test_an_exact_duration_takes_the_case_of_its_sentence():
    assert duration(86_400 + 7200, case="accusative") == "يومًا واحدًا وساعتين"
    assert duration(2 * 10**9 * YEAR, case="genitive") == "ملياري سنة"


@pytest.mark.parametrize(("count", "rate"), [(-1, 1), (1, 0)])
def test_impossible_arguments(count, rate):
    with pytest.raises(ValueError, match="duration"):
        duration(count, rate)
