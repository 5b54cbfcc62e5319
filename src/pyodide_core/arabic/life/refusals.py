"""Why a pattern, a jump or a view was turned down."""

from pyodide_core.arabic.numbers import CELL, counted, ltr, number
from pyodide_core.arabic.refusals import Sentences, quoted

_LIFE = ltr("B3/S23")
_RLE = ltr("RLE")
_FORMATS = " و".join(map(ltr, ("RLE", ".cells", "Life 1.05", "Life 1.06", "macrocell")))


def _many_states(rule: str = "", symbol: object = "") -> str:
    sign = f"قاعدته {quoted(rule)}" if rule else f"فيه الحالة {quoted(symbol)}"
    return f"لخلايا هذا النمط أكثر من حالتين، إذ {sign}. الخلية في لعبة الحياة إما حية وإما ميتة."


SENTENCES: Sentences = {
    "empty": lambda: "النص فارغ. الصق نمطًا أو افتح ملفًّا.",
    "not-a-pattern": lambda: f"هذا النص ليس نمطًا من أنماط لعبة الحياة. الصيغ المقبولة: {_FORMATS}.",
    "other-rule": lambda rule: f"هذا النمط مكتوب لقاعدة أخرى هي {quoted(rule)}، وقاعدة لعبة الحياة هي {_LIFE}.",
    "bounded-board": lambda rule: f"هذا النمط مكتوب للوحة محدودة {quoted(rule)}، واللوحة هنا بلا حدود ولا التفاف.",
    "many-states": _many_states,
    "dangling-count": lambda count: f"ينتهي النمط بالعدد {quoted(count)} ولا خلية بعده. لعلّ آخره ضاع عند النسخ.",
    "bad-symbol": lambda symbol: f"الرمز {quoted(symbol)} ليس من رموز صيغة {_RLE}.",
    "bad-line": lambda line, text: f"السطر {number(line)} لا يوافق صيغة الملف: {quoted(text)}.",
    "unknown-node": lambda line, node: f"يشير السطر {number(line)} إلى عقدة غير معرّفة قبله، رقمها {number(node)}.",
    "file-too-large": lambda megabytes: f"حجم الملف أكبر من الحدّ المسموح به، وهو {number(megabytes)} ميغابايت.",
    "too-many-cells": lambda limit: f"خلايا هذا النمط أكثر من الحدّ المسموح به، وهو {counted(limit, CELL)}.",
    "too-far": lambda: "في هذا النمط خلايا أبعد عن المركز من أن تُقرأ إحداثياتها.",
    "too-wide-for-plaintext": lambda: f"هذا النمط أوسع من أن يُحفظ بصيغة {ltr('.cells')}. احفظه بصيغة {_RLE}.",
    "too-costly": lambda: "بلوغ هذا الجيل يحتاج إلى حساب أطول من المسموح به. جرّب جيلًا أقرب.",
    "no-such-generation": lambda limit: f"يجب أن يقع رقم الجيل بين 0 و{number(limit)}.",
    "view-too-large": lambda: "المساحة المطلوبة أكبر من أن تُرسم بهذا المقياس.",
    "too-large-for-figure": lambda: "هذا النمط أكبر من أن يُعرض في شكل صغير. افتحه في اللوحة.",
    "no-proof": lambda limit: f"لم يُعثر حتى الجيل {number(limit)} على برهان لاستقرار هذا النمط.",
    "unknown-cell": lambda text: (
        f"ليست {quoted(text)} خلية في هذه الشبكة. اكتب حرف العمود ثم رقم الصف، مثل {ltr('B3')}."
    ),
    "not-numbers": lambda count: "اكتب عددًا صحيحًا واحدًا." if count == 1 else "اكتب عددين صحيحين بينهما فاصلة.",
    "unknown-family": lambda: "اكتب كلمة واحدة من هذه: ساكن، مذبذب، سفينة، يفنى.",
    "forgotten": lambda: "هذه اللوحة ليست في الذاكرة. افتحها من جديد.",
}
