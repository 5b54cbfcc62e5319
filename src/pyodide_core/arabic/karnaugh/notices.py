"""The choices made while reading, told to the writer."""

from pyodide_core.arabic.karnaugh.names import inline
from pyodide_core.arabic.numbers import ltr
from pyodide_core.arabic.refusals import quoted, worded
from pyodide_core.karnaugh import Notice

CARET_XOR = f"قرأنا {ltr('^')} على أنها {ltr('XOR')}. إن أردت {ltr('AND')} فاكتب {ltr('∧')}."
CARET_AND = f"قرأنا {ltr('^')} على أنها {ltr('AND')}، لأنها جاءت مع {ltr('v')}."
V_OR = f"قرأنا {ltr('v')} على أنها {ltr('OR')}. إن كانت متغيّرًا فأعلِنها في رأس الدالة."


def product(word: str) -> str:
    return f"قرأنا {quoted(word)} جداءً، كل حرف فيه متغيّر. أعلِن الاسم الطويل في رأس الدالة، وافصل العمليات بمسافات."


def letter_case(name: str) -> str:
    return f"قرأنا {ltr(name)} و{ltr(name.lower())} متغيّرين مختلفين."


def fewest_variables(names: str) -> str:
    return (
        f"أخذنا أقل عدد من المتغيّرات يكفي لهذه الأرقام: {inline(names)}. "
        f"لتغييره ابدأ برأس مثل {inline('F(A, B, C, D) =')}."
    )


def filled(value: str) -> str:
    return f"ملأنا الصفوف الناقصة بالقيمة {ltr(value)}."


def skipped(line: str) -> str:
    return f"تجاوزنا السطر {quoted(line)}، لأنه ليس صفًّا من الجدول."


def unnamed(names: str) -> str:
    return f"لم نجد عنوانًا لكل عمود، فسمّينا المتغيّرات {inline(names)}."


def notice_sentence(notice: Notice) -> str:
    """The notice in Arabic."""
    return worded(globals(), notice.code, notice.subject)
