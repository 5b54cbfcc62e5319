"""What the checker says of a reader's function."""

from pyodide_core.arabic.numbers import DISC, STATE, counted, ltr
from pyodide_core.arabic.refusals import quoted


def _unbroken(value: object) -> str:
    """Split over two lines, a bracketed list no longer reads in order."""
    return ltr(str(value).replace(", ", ",\u00a0"))


MOVE_FORM = f"نقلةً مثل {_unbroken((1, 'A', 'C'))}"
PRIME_FORM = f"مفتاحًا من مفاتيح {ltr('primes')}"
CELL_FORM = f"خليةً مثل {_unbroken((2, -1))}"

GIVEN = "المُعطى"
YOURS = "جوابك"
RIGHT = "الصواب"
START = "البداية"


def untried(cases: int) -> str:
    return f"حين تشغّل البرنامج يجرّب الفاحص دالتك على {counted(cases, STATE, 'genitive')}، ويعرض أول حالة تخطئ فيها."


def passed(cases: int) -> str:
    return f"أحسنت! اجتازت دالتك الحالات كلها، وعددها {cases}. هذه إحداها."


def failed(number: int, cases: int) -> str:
    return f"تعثّرت دالتك في الحالة {number} من {cases}."


def no_collection(result: str) -> str:
    advice = f"استعمل {ltr('return')} أو {ltr('yield')}، فالفاحص لا يقرأ ما يُطبع."
    return f"أعادت الدالة {quoted(result)}، والمطلوب قائمة أو مجموعة. {advice}"


def misfit(item: object, form: str) -> str:
    return f"في جوابك العنصر {quoted(tuple(item) if isinstance(item, list) else item)}، وهو ليس {form}."


def tower(discs: int, source: str, target: str) -> str:
    return f"المطلوب نقل {counted(discs, DISC, 'genitive')} من {ltr(source)} إلى {ltr(target)}."


def made(step: int, move: object) -> str:
    return f"النقلة {step}: {ltr(move)}"


def refused(step: int, move: object) -> str:
    return f"النقلة {step} مرفوضة: {ltr(move)}"


def function(text: str) -> str:
    return f"المطلوب أصغر تغطية للدالة {_unbroken(text)}."


def chosen(step: int, pattern: str, term: str) -> str:
    return f"المجموعة {step}: {ltr(pattern)}، وحدّها {ltr(term)}"


def world(name: str) -> str:
    return f"المطلوب الجيل التالي لهذا النمط: {name}."


def wrong_cell(cell: tuple[int, int], was_alive: bool, neighbours: int, fate: str) -> str:
    before = f"كانت {'حية' if was_alive else 'ميتة'} وعدد جاراتها الحية {neighbours}"
    return f"أخطأتَ في الخلية {_unbroken(cell)}: {before}، فالصواب أن {fate}."


WORLDS = {
    "pair": "خليتان متجاورتان",
    "square": "مربّع ممتلئ",
    "ring": "مربّع مجوّف",
    "soup": "خلايا مبعثرة",
    "nothing": "لوحة خالية",
}
