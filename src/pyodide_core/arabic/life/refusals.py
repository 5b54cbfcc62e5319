"""Why a pattern, a jump or a view was turned down."""

from pyodide_core.arabic.numbers import CELL, counted, ltr, number
from pyodide_core.arabic.refusals import quoted

_LIFE = ltr("B3/S23")
_RLE = ltr("RLE")
_FORMATS = " و".join(map(ltr, ("RLE", ".cells", "Life 1.05", "Life 1.06", "macrocell")))

EMPTY = "النص فارغ. الصق نمطًا أو افتح ملفًّا."
NOT_A_PATTERN = f"هذا النص ليس نمطًا من أنماط لعبة الحياة. الصيغ المقبولة: {_FORMATS}."
TOO_FAR = "في هذا النمط خلايا أبعد عن المركز من أن تُقرأ إحداثياتها."
TOO_WIDE_FOR_PLAINTEXT = f"هذا النمط أوسع من أن يُحفظ بصيغة {ltr('.cells')}. احفظه بصيغة {_RLE}."
TOO_COSTLY = "بلوغ هذا الجيل يحتاج إلى حساب أطول من المسموح به. جرّب جيلًا أقرب."
VIEW_TOO_LARGE = "المساحة المطلوبة أكبر من أن تُرسم بهذا المقياس."
TOO_LARGE_FOR_FIGURE = "هذا النمط أكبر من أن يُعرض في شكل صغير. افتحه في اللوحة."
UNKNOWN_FAMILY = "اكتب كلمة واحدة من هذه: ساكن، مذبذب، سفينة، يفنى."
FORGOTTEN = "هذه اللوحة ليست في الذاكرة. افتحها من جديد."


def many_states(rule: str = "", symbol: object = "") -> str:
    sign = f"قاعدته {quoted(rule)}" if rule else f"فيه الحالة {quoted(symbol)}"
    return f"لخلايا هذا النمط أكثر من حالتين، إذ {sign}. الخلية في لعبة الحياة إما حية وإما ميتة."


def other_rule(rule: str) -> str:
    return f"هذا النمط مكتوب لقاعدة أخرى هي {quoted(rule)}، وقاعدة لعبة الحياة هي {_LIFE}."


def bounded_board(rule: str) -> str:
    return f"هذا النمط مكتوب للوحة محدودة {quoted(rule)}، واللوحة هنا بلا حدود ولا التفاف."


def dangling_count(count: str) -> str:
    return f"ينتهي النمط بالعدد {quoted(count)} ولا خلية بعده. لعلّ آخره ضاع عند النسخ."


def bad_symbol(symbol: str) -> str:
    return f"الرمز {quoted(symbol)} ليس من رموز صيغة {_RLE}."


def bad_line(line: int, text: str) -> str:
    return f"السطر {number(line)} لا يوافق صيغة الملف: {quoted(text)}."


def unknown_node(line: int, node: int) -> str:
    return f"يشير السطر {number(line)} إلى عقدة غير معرّفة قبله، رقمها {number(node)}."


def file_too_large(megabytes: int) -> str:
    return f"حجم الملف أكبر من الحدّ المسموح به، وهو {number(megabytes)} ميغابايت."


def too_many_cells(limit: int) -> str:
    return f"خلايا هذا النمط أكثر من الحدّ المسموح به، وهو {counted(limit, CELL)}."


def no_such_generation(limit: int) -> str:
    return f"يجب أن يقع رقم الجيل بين 0 و{number(limit)}."


def no_proof(limit: int) -> str:
    return f"لم يُعثر حتى الجيل {number(limit)} على برهان لاستقرار هذا النمط."


def unknown_cell(text: str) -> str:
    return f"ليست {quoted(text)} خلية في هذه الشبكة. اكتب حرف العمود ثم رقم الصف، مثل {ltr('B3')}."
