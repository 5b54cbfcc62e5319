"""The choices made while reading, told to the writer."""

from collections.abc import Callable

from pyodide_core.arabic.karnaugh.names import inline
from pyodide_core.arabic.numbers import ltr
from pyodide_core.arabic.refusals import quoted
from pyodide_core.karnaugh import Notice

_SENTENCES: dict[str, Callable[[str], str]] = {
    "caret-xor": lambda _: f"قرأنا {ltr('^')} على أنها {ltr('XOR')}. إن أردت {ltr('AND')} فاكتب {ltr('∧')}.",
    "caret-and": lambda _: f"قرأنا {ltr('^')} على أنها {ltr('AND')}، لأنها جاءت مع {ltr('v')}.",
    "v-or": lambda _: f"قرأنا {ltr('v')} على أنها {ltr('OR')}. إن كانت متغيّرًا فأعلِنها في رأس الدالة.",
    "product": lambda word: (
        f"قرأنا {quoted(word)} جداءً، كل حرف فيه متغيّر. أعلِن الاسم الطويل في رأس الدالة، وافصل العمليات بمسافات."
    ),
    "letter-case": lambda name: f"قرأنا {ltr(name)} و{ltr(name.lower())} متغيّرين مختلفين.",
    "fewest-variables": lambda names: (
        f"أخذنا أقل عدد من المتغيّرات يكفي لهذه الأرقام: {inline(names)}. "
        f"لتغييره ابدأ برأس مثل {inline('F(A, B, C, D) =')}."
    ),
    "filled": lambda value: f"ملأنا الصفوف الناقصة بالقيمة {ltr(value)}.",
    "skipped": lambda line: f"تجاوزنا السطر {quoted(line)}، لأنه ليس صفًّا من الجدول.",
    "unnamed": lambda names: f"لم نجد عنوانًا لكل عمود، فسمّينا المتغيّرات {inline(names)}.",
}


def notice_sentence(notice: Notice) -> str:
    """The notice in Arabic."""
    return _SENTENCES[notice.code](notice.subject)
