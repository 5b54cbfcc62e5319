"""Lengths of time in Arabic, from exact integers of any size."""

from pyodide_core.arabic.numbers import DAY, HOUR, MINUTE, SECOND, YEAR, Noun, counted, ltr, masculine

SECONDS_IN_YEAR = 31_557_600
"""365¼ days."""

_UNITS = ((SECONDS_IN_YEAR, YEAR), (86_400, DAY), (3_600, HOUR), (60, MINUTE), (1, SECOND))
_SCALES = (
    (10**6, masculine("مليون", "ملايين")),
    (10**9, masculine("مليار", "مليارات")),
    (10**12, masculine("تريليون", "تريليونات")),
)
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def duration(count: int, rate: int = 1, case: str = "nominative") -> str:
    """The time that `count` things take at `rate` a second: دقيقتان و7 ثوانٍ, نحو 584.5 مليار سنة.

    Two neighbouring units at most, or from a million years one decimal place. نحو marks whatever is not exact.
    """
    if count < 0 or rate < 1:
        raise ValueError("a duration needs a count from 0 and a rate from 1")
    if count < rate:
        return "أقل من ثانية" if count else "صفر ثانية"
    if count >= 10**6 * SECONDS_IN_YEAR * rate:
        return _ages(count, SECONDS_IN_YEAR * rate, case)
    largest = next(index for index, (seconds, _) in enumerate(_UNITS) if count >= seconds * rate)
    parts = []
    for seconds, noun in _UNITS[largest : largest + 2]:
        amount, count = divmod(count, seconds * rate)
        parts.append((amount, noun))
    words = " و".join(counted(amount, noun, "genitive" if count else case) for amount, noun in parts if amount)
    return f"نحو {words}" if count else words


def _ages(count: int, year: int, case: str) -> str:
    for scale, noun in _SCALES:
        tenths, exact = _tenths(count, scale * year)
        if tenths < 10_000:
            words = _of_scale(tenths, noun, case if exact else "genitive")
            break
    else:
        exponent = len(str(count // year)) - 1
        # Rounding may carry 9.96 up to 10.0, which belongs to the next power.
        exponent += _tenths(count, 10**exponent * year)[0] == 100
        tenths, exact = _tenths(count, 10**exponent * year)
        words = ltr(f"{_decimal(tenths)} × 10{str(exponent).translate(_SUPERSCRIPTS)}")
    return f"{'' if exact else 'نحو '}{words} {YEAR.singular}"


def _tenths(count: int, unit: int) -> tuple[int, bool]:
    """The nearest number of tenths of the unit, and whether it is exact."""
    return (20 * count + unit) // (2 * unit), 10 * count % unit == 0


def _decimal(tenths: int) -> str:
    return f"{tenths // 10}.{tenths % 10}".removesuffix(".0")


def _of_scale(tenths: int, noun: Noun, case: str) -> str:
    """So many millions, as the first term of a construct: no nunation, and a dual without its ن."""
    whole, fraction = divmod(tenths, 10)
    if fraction:
        return f"{_decimal(tenths)} {noun.singular}"
    if whole == 1:
        return noun.singular
    words = counted(whole, noun._replace(accusative=noun.singular), case)
    return words.removesuffix("ن") if whole == 2 else words
