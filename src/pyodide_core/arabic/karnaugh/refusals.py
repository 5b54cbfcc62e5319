"""Why a formula, a list of rows or a truth table was turned down."""

from pyodide_core.arabic.karnaugh.names import inline
from pyodide_core.arabic.numbers import ROW, VARIABLE, counted, ltr, number
from pyodide_core.arabic.refusals import Sentences, quoted

_SHOWN_ROWS = 8


def _names(names: tuple[str, ...]) -> str:
    return inline(", ".join(names)) if names else "لا شيء"


def _missing_rows(rows: tuple[int, ...], variables: tuple[str, ...]) -> str:
    shown = "، ".join(ltr(f"{row:0{len(variables)}b}") for row in rows[:_SHOWN_ROWS])
    return (
        f"ينقص الجدولَ {counted(len(rows), ROW)}. "
        f"قيم المداخل الناقصة: {shown}{' وغيرها' if len(rows) > _SHOWN_ROWS else ''}. "
        f"أكمل الناقص، أو اختر ملأه بـ0 أو بـ{ltr('X')}. "
        f"قرأنا {_names(variables)} مداخلَ؛ فإن كان بينها عمود خرج أو حساب وسيط فاحذفه."
    )


def _operand_missing(symbol: str, after: bool) -> str:
    return f"ينقص متغيّر أو تعبير {'بعد' if after else 'قبل'} {quoted(symbol)}."


SENTENCES: Sentences = {
    "empty": lambda: "الصيغة فارغة. اكتب صيغة، أو أرقام صفوف، أو الصق جدول صواب.",
    "too-long": lambda limit: f"النص أطول من المسموح به. أقصى عدد للمحارف: {number(limit)}.",
    "too-deep": lambda limit: f"الأقواس متداخلة أكثر من المسموح به. أقصى عدد للمستويات: {number(limit)}.",
    "too-many-variables": lambda limit: f"المتغيّرات كثيرة: لا نقبل أكثر من {counted(limit, VARIABLE, 'genitive')}.",
    "unknown-symbol": lambda symbol: f"الرمز {quoted(symbol)} ليس متغيّرًا ولا عملية منطقية معروفة.",
    "unknown-number": lambda symbol: (
        f"العدد {quoted(symbol)} لا يصلح في صيغة، فالثابتان هما 0 و1. لسرد الصفوف اكتب مثلًا {ltr('Σm(1, 3)')}."
    ),
    "unknown-equals": lambda symbol: (
        f"تأتي العلامة {quoted(symbol)} بعد اسم الدالة فقط، كما في {ltr('F(A, B) = AB')}. للتكافؤ اكتب {ltr('↔')}."
    ),
    "ambiguous-sign": lambda symbol: (
        f"العلامة {quoted(symbol)} بين طرفين تحتمل أكثر من معنى. إن أردت النفي فاكتب قبلها عملية، أو استعمل {ltr('¬')}."
    ),
    "operand-missing": _operand_missing,
    "unclosed": lambda: "هذا القوس مفتوح ولم يُغلق.",
    "unopened": lambda: "هذا قوس إغلاق لم يسبقه قوس فتح.",
    "mismatched": lambda opening, closing: f"فُتح القوس بـ{quoted(opening)} وأُغلق بـ{quoted(closing)}.",
    "chain": lambda operator: f"سلسلة {ltr(operator)} تحتاج إلى أقواس، لأن نتيجتها تتغيّر بترتيب الحساب.",
    "undeclared": lambda name, declared: (
        f"المتغيّر {quoted(name)} غير معلَن في رأس الدالة. المتغيّرات المعلَنة: {_names(declared)}."
    ),
    "other-variables": lambda declared: f"اكتب الجواب بمتغيّرات السؤال وبترتيبها: {_names(declared)}.",
    "long-name": lambda name: f"لم نفهم الاسم {quoted(name)}. أعلِن الأسماء الطويلة أولًا: {ltr('F(C_in, A) = …')}.",
    "bad-name": lambda name, limit: (
        f"لا يصلح {quoted(name)} اسمًا لمتغيّر. يبدأ الاسم بحرف، ولا يكون اسم عملية، ولا يزيد طوله على {number(limit)}."
    ),
    "repeated-variable": lambda name: f"اسم المتغيّر {quoted(name)} مكرّر.",
    "bad-list": lambda symbol: (
        f"لا مكان للرمز {quoted(symbol)} في قائمة الصفوف. اكتبها هكذا: {ltr('Σm(1, 3, 5-7) + d(0)')}."
    ),
    "list-missing": lambda: f"تنقص هنا أرقام الصفوف، كما في {ltr('Σm(1, 3)')}.",
    "mixed-lists": lambda: f"اسرد الآحاد بـ{ltr('Σm')} أو الأصفار بـ{ltr('ΠM')}، ولا تجمع بينهما.",
    "backward-range": lambda low, high: f"المدى معكوس. ابدأ بالأصغر: {ltr(f'{low}-{high}')}.",
    "row-out-of-range": lambda row, width: (
        f"الرقم {quoted(row)} خارج المدى: صفوف هذه الدالة من 0 إلى {number((1 << width) - 1)}."
    ),
    "row-too-large": lambda row, width: (
        f"الرقم {quoted(row)} يحتاج إلى أكثر من {counted(width, VARIABLE, 'genitive')}. "
        f"أكبر رقم مقبول هو {number((1 << width) - 1)}."
    ),
    "row-conflict": lambda row, value: f"الصفّ {number(row)} مذكور مرتين: مرة بالقيمة {value}، ومرة خليةً لا تهمّ.",
    "two-values": lambda bits, first, second: f"للصفّ {ltr(bits)} قيمتان مختلفتان: {ltr(first)} و{ltr(second)}.",
    "missing-rows": _missing_rows,
    "bad-cell": lambda cell, line: (
        f"في السطر {number(line)} {f'القيمة {quoted(cell)}' if cell else 'خانة فارغة'}، والمقبول 0 أو 1 أو {ltr('X')}."
    ),
    "column-count": lambda headings, columns: (
        f"عدد العناوين ({number(headings)}) لا يساوي عدد أعمدة القيم ({number(columns)})."
    ),
    "no-rows": lambda: "هذه عناوين جدول بلا صفوف. أضف تحتها صفًّا لكل حالة.",
    "empty-column": lambda name: f"العمود {quoted(name)} فارغ. املأه أو احذفه.",
    "no-output": lambda: "يحتاج جدول الصواب إلى عمود لكل متغيّر، ثم عمود للخرج.",
    "several-outputs": lambda: "نقرأ دالة لها خرج واحد. ضع كل خرج في ملف وحده.",
    "bad-pla": lambda line: f"السطر {quoted(line.strip())} لا يوافق صيغة {ltr('PLA')} أو عدد المداخل المعلَن فيها.",
    "bad-cube": lambda cube: f"لا يصف {quoted(cube)} مجموعة. اكتب لكل متغيّر 0 أو 1 أو شَرطة، مثل {ltr('0-1-')}.",
    "no-map": lambda limit: f"لا تُرسم الخريطة لأكثر من {counted(limit, VARIABLE, 'genitive')}.",
    "no-shapes": lambda: "اذكر مجموعة واحدة على الأقل، وفي كل مجموعة خلية واحدة على الأقل.",
    "not-needless": lambda cube: f"ليست {quoted(cube)} مجموعة تغطّيها الصيغة الصغرى لهذه الدالة.",
    "no-hazard": lambda: "ليس في الصيغة الصغرى لهذه الدالة خطر ساكن.",
    "only-products": lambda: f"اكتب جداءات تفصل بينها فواصل، مثل {ltr('AB, A′C')}.",
    "bad-layout": lambda: "ضع كل متغيّر على محور واحد، ولا تضع على المحور أكثر من متغيّرين.",
    "too-many-ties": lambda: "حالات التعادل في هذه الدالة أكثر من أن نتتبّعها كلها. جرّب دالة أصغر.",
}
