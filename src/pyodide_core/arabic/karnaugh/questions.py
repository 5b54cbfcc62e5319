"""Questions on Karnaugh maps, with their hints and comments. Terms and formulas arrive already written."""

from pyodide_core.arabic.karnaugh.marks import cost_phrase
from pyodide_core.arabic.karnaugh.names import cells, listed
from pyodide_core.arabic.numbers import CELL, GROUP, LITERAL, counted, ltr, number
from pyodide_core.karnaugh import Cost, Form

MINIMISE = "أصغر مجموع جداءات"
ESSENTIALS = "المتضمِّنات الأولية الأساسية"
SUMS = "جداء المجاميع مع خلايا لا تهمّ"
TERM = "قراءة حدّ من مجموعة"
FORMULA = "تبسيط صيغة"

ASK_MINIMISE = "ارسم المجموعات على الخريطة، واكتب أصغر مجموع جداءات للدالة."
ASK_ESSENTIALS = "اكتب المتضمِّنات الأولية الأساسية لهذه الدالة، وافصل بينها بفواصل."
ASK_SUMS = f"اجمع الأصفار، واكتب أصغر جداء مجاميع للدالة. الخلايا {ltr('X')} لا تهمّ."
ASK_TERM = "اكتب الجداء الذي يصف هذه المجموعة."
ASK_FORMULA = "انقل هذه الدالة إلى الخريطة، ثم اكتب أصغر مجموع جداءات لها:"

KEEP_CONSTANTS = "يبقى في الحدّ كل متغيّر ثابت في خلايا المجموعة: كما هو إن كان 1، ومنفيًّا إن كان 0."
ONE_PRODUCT = "المطلوب جداء واحد."
RIGHT_TERM = "أحسنت! هذه هي المتغيّرات الثابتة في المجموعة."
RIGHT_ESSENTIALS = "أحسنت! هذه هي المتضمِّنات الأولية الأساسية كلها."
SEEK_LONELY = "ارسم كل مجموعة لا تقبل التكبير، ثم ابحث عن الآحاد التي تقع في مجموعة واحدة فقط."

_OPENING: dict[Form, str] = {
    "sop": "ابدأ بالآحاد التي لها أقل عدد من الجارات، وتذكّر أن الحواف المتقابلة متجاورة.",
    "pos": f"اجمع الأصفار، وضُمّ {ltr('X')} حين يكبّر المجموعة. يُكتب الثابت على 0 كما هو، والثابت على 1 منفيًّا.",
}


def minimum_hints(form: Form, cost: Cost, rows: tuple[int, ...], term: str) -> tuple[str, ...]:
    return (
        _OPENING[form],
        f"تكفيك {counted(cost.terms, GROUP)}، وفي الجواب {cost_phrase(cost)}.",
        f"إحدى المجموعات تضمّ {cells(rows)}، وحدّها {term}.",
    )


def other_answers(count: int) -> str:
    return f"عدد الصيغ الصغرى {number(count)}، وكلها مقبولة."


def essential_hints(count: int, witnesses: tuple[int, ...]) -> tuple[str, ...]:
    return SEEK_LONELY, f"عدد المتضمِّنات الأساسية: {number(count)}.", f"انظر إلى {cells(witnesses)}."


def essential_key(terms: list[str], witnesses: list[int]) -> str:
    return listed(f"{term} (بسبب الخلية {row})" for term, row in zip(terms, witnesses, strict=True)) + "."


def not_implicant(term: str, row: int) -> str:
    return f"الحدّ {term} يغطّي الخلية {row} وقيمتها 0، فليس متضمِّنًا أصلًا."


def not_prime(term: str) -> str:
    return f"الحدّ {term} ليس متضمِّنًا أوليًّا، لأن مجموعته تقبل التكبير."


def not_essential(term: str) -> str:
    return f"الحدّ {term} متضمِّن أولي، لكنه غير أساسي: لكل خلية فيه متضمِّن أولي آخر."


def essential_missing(row: int) -> str:
    return f"ما كتبته صحيح، لكنه ناقص: أيّ متضمِّن أولي يغطّي الخلية {row}؟"


def term_hints(size: int, literals: int) -> tuple[str, ...]:
    return KEEP_CONSTANTS, f"في المجموعة {counted(size, CELL)}، ففي حدّها {counted(literals, LITERAL)}."


def wrong_term(term: str, row: int, inside: bool) -> str:
    if inside:
        return f"الحدّ {term} لا يغطّي الخلية {row}، وهي من المجموعة."
    return f"الحدّ {term} يغطّي الخلية {row}، وهي خارج المجموعة."
