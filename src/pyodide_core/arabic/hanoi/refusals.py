"""The sentence for each refusal about the Tower of Hanoi. An illegal move is refused under the code of its fault."""

from functools import partial

from pyodide_core.arabic.hanoi.faults import CODES, no_such_peg, reason
from pyodide_core.arabic.numbers import DISC, MOVE, counted, ltr, number
from pyodide_core.arabic.refusals import Sentences, quoted


def _no_such_step(discs: int, first: int) -> str:
    last = number(2**discs - 1) if discs <= 64 else ltr(f"2^{discs} − 1")
    return f"يجب أن يقع رقم الخطوة بين {first} و{last} حين يكون عدد الأقراص {discs}."


SENTENCES: Sentences = {
    **{code: partial(reason, code) for code in CODES},
    "no-such-peg": no_such_peg,
    "no-such-step": _no_such_step,
    "unequal-states": lambda start, goal: (
        f"يجب أن يتساوى عدد الأقراص في الحالتين، لكنه {start} في البداية و{goal} في الهدف. اكتب حرفًا لكل قرص."
    ),
    "unreadable-line": lambda line, text: (
        f"تعذّرت قراءة السطر {number(line)}: {quoted(text)}. اكتب النقلة هكذا: {ltr('1: A→C')}، أو «من A إلى C»."
    ),
    "too-many-discs": lambda limit: f"يجب أن يقع عدد الأقراص بين 0 و{number(limit)}.",
    "discs-between": lambda limit: f"يجب أن يقع عدد الأقراص في هذه الأداة بين 1 و{number(limit)}.",
    "same-ends": lambda: "اختر عمودين مختلفين للمصدر والهدف.",
    "impossible-position": lambda: "هذا الوضع لا يطابق أقراص اللعبة وأعمدتها.",
    "long-trail": lambda limit: f"لا يُرسم طريق أطول من {counted(limit, MOVE, 'genitive')}. تراجَع أو ابدأ من جديد.",
    "too-many-sizes": lambda limit: f"تُحَلّ لعبة اللونين بالبحث، فيجب ألّا يزيد عدد الأحجام على {limit}.",
    "too-large-to-search": lambda limit: (
        f"يُحسب التلميح والمسافة في هذه اللعبة بالبحث، فلا يتاحان لأكثر من {counted(limit, DISC, 'genitive')}."
    ),
    "two-pegs-needed": lambda: "تبدأ لعبة اللونين ببرجين، فاختر لهما عمودين مختلفين.",
    "peg-count": lambda limit: f"عدد الأعمدة من 3 إلى {limit} في اللعبة الأصلية، و3 فقط في الألعاب الأخرى.",
    "lift-needed": lambda: f"حدّد في {ltr('lift')} أكبر عدد من الأقراص يُرفع في نقلة واحدة، وأقلّه 1.",
    "lift-unused": lambda: f"لا يُرفع أكثر من قرص واحد في النقلة إلا في لعبة {ltr('stacks')}.",
}
