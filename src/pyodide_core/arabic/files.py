"""What the command says about its input."""

from pyodide_core.arabic.numbers import ltr, number
from pyodide_core.arabic.refusals import quoted

NO_INPUT = "لا مُدخل. اكتبه بعد الأمر، أو اذكر اسم ملف، أو مرّره في المدخل القياسي."
NOT_TEXT = (
    f"هذا الملف ليس نصًّا ولا جدول {ltr('XLSX')} سليمًا. احفظه بصيغة {ltr('CSV')}، "
    f"أو نصًّا بترميز {ltr('UTF-8')} بلا رموز تحكّم كألوان الطرفية."
)


def too_large(limit: int) -> str:
    return f"المُدخل أكبر من الحدّ المسموح به، وهو {number(limit // 10**6)} ميغابايت."


def no_such_file(name: str) -> str:
    return f"لا يوجد ملف باسم {quoted(name)}. إن كان هذا هو المُدخل نفسه فضع مسافة في أوله أو حول النقطة."
