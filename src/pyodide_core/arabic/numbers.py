"""Numbers inside Arabic sentences: isolation, grouping and counted nouns."""

from typing import NamedTuple


def ltr(text: object) -> str:
    """A formula, move or name that keeps its left-to-right order inside an Arabic sentence."""
    return f"\u2066{text}\u2069"


def grouped(n: int) -> str:
    """Western digits, in threes from five digits up. A space parts them, since a comma is a decimal sign to many."""
    return str(n) if abs(n) < 10_000 else f"{n:,}".replace(",", "\u202f")


def number(n: int) -> str:
    """An integer that is safe inside an Arabic sentence."""
    return str(n) if 0 <= n < 10_000 else ltr(grouped(n))


class Noun(NamedTuple):
    """The forms that a noun takes after a number."""

    singular: str
    dual_stem: str
    plural: str
    accusative: str
    feminine: bool = False


def feminine(singular: str, plural: str) -> Noun:
    """A noun that ends in ة."""
    return Noun(singular, singular[:-1] + "ت", plural, singular, feminine=True)


def masculine(singular: str, plural: str) -> Noun:
    """A noun whose accusative takes ـًا."""
    return Noun(singular, singular, plural, singular + "ًا")


DISC = masculine("قرص", "أقراص")
PEG = masculine("عمود", "أعمدة")
MOVE = feminine("نقلة", "نقلات")
STATE = feminine("حالة", "حالات")
CELL = feminine("خلية", "خلايا")
GENERATION = masculine("جيل", "أجيال")
SHIP = feminine("سفينة", "سفن")
TERM = masculine("حدّ", "حدود")
LITERAL = masculine("حرف", "أحرف")
VARIABLE = masculine("متغيّر", "متغيّرات")
GROUP = feminine("مجموعة", "مجموعات")
ROW = masculine("صفّ", "صفوف")
QUESTION = masculine("سؤال", "أسئلة")
SECOND = feminine("ثانية", "ثوانٍ")
MINUTE = feminine("دقيقة", "دقائق")
HOUR = feminine("ساعة", "ساعات")
DAY = masculine("يوم", "أيام")
YEAR = feminine("سنة", "سنوات")


def counted(n: int, noun: Noun, case: str = "nominative") -> str:
    """`n` of the noun, in the nominative, accusative or genitive: قرصان, قرصين, 3 أقراص, 11 قرصًا, 100 قرص."""
    if case not in ("nominative", "accusative", "genitive"):
        raise ValueError(f"unknown case {case!r}")
    if n == 0:
        return f"لا {noun.plural}" if case == "nominative" else f"0 من ال{noun.plural.replace('ٍ', 'ي')}"
    if n == 1:
        if noun.feminine:
            return f"{noun.singular} واحدة"
        return f"{noun.accusative} واحدًا" if case == "accusative" else f"{noun.singular} واحد"
    if n == 2:
        return noun.dual_stem + ("ان" if case == "nominative" else "ين")
    if 3 <= n % 100 <= 10:
        return f"{number(n)} {noun.plural}"
    return f"{number(n)} {noun.accusative if n % 100 > 10 else noun.singular}"
