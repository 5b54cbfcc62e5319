"""The sentence for each refusal about the Tower of Hanoi. An illegal move is refused under the code of its fault."""

from pyodide_core.arabic.hanoi.faults import *  # noqa: F403
from pyodide_core.arabic.numbers import DISC, MOVE, counted, ltr, number
from pyodide_core.arabic.refusals import quoted

SAME_ENDS = "اختر عمودين مختلفين للمصدر والهدف."
IMPOSSIBLE_POSITION = "هذه الحالة لا تطابق أقراص اللعبة وأعمدتها."
TWO_PEGS_NEEDED = "تبدأ لعبة اللونين ببرجين، فاختر لهما عمودين مختلفين."
NO_SOURCE = "اذكر في كل نقلة العمود الذي يغادره القرص، مثل «من A إلى C»."
NO_FIRST_MOVE = f"لا يبدأ الجواب بنقلة بين عمودين مختلفين من {ltr('A, B, C')}. اكتب النقلات هكذا: {ltr('A→C, A→B')}."
LIFT_NEEDED = f"حدّد في {ltr('lift')} أكبر عدد من الأقراص يُرفع في نقلة واحدة، وأقلّه 1."
LIFT_UNUSED = f"لا يُرفع أكثر من قرص واحد في النقلة إلا في لعبة {ltr('stacks')}."


def no_such_step(discs: int, first: int) -> str:
    last = number(2**discs - 1) if discs <= 64 else ltr(f"2^{discs} − 1")
    return f"يجب أن يقع رقم الخطوة بين {first} و{last} حين يكون عدد الأقراص {discs}."


def unequal_states(start: int, goal: int) -> str:
    return f"يجب أن يتساوى عدد الأقراص في الحالتين، لكنه {start} في البداية و{goal} في الهدف. اكتب حرفًا لكل قرص."


def unreadable_line(line: int, text: str) -> str:
    return f"تعذّرت قراءة السطر {number(line)}: {quoted(text)}. اكتب النقلة هكذا: {ltr('1: A→C')}، أو «من A إلى C»."


def long_log(limit: int) -> str:
    return f"هذا السجلّ أطول مما يُفحص. اكتب النقلات وحدها، كل نقلة في سطر، وأقصاها {counted(limit, MOVE)}."


def too_many_discs(limit: int) -> str:
    return f"يجب أن يقع عدد الأقراص بين 0 و{number(limit)}."


def discs_between(limit: int) -> str:
    return f"يجب أن يقع عدد الأقراص في هذه الأداة بين 1 و{number(limit)}."


def long_trail(limit: int) -> str:
    return f"لا يُرسم طريق أطول من {counted(limit, MOVE, 'genitive')}. تراجَع أو ابدأ من جديد."


def too_many_sizes(limit: int) -> str:
    return f"تُحَلّ لعبة اللونين بالبحث، فيجب ألّا يزيد عدد الأحجام على {limit}."


def too_large_to_search(limit: int) -> str:
    return f"يُحسب التلميح والمسافة في هذه اللعبة بالبحث، فلا يتاحان لأكثر من {counted(limit, DISC, 'genitive')}."


def peg_count(limit: int) -> str:
    return f"عدد الأعمدة من 3 إلى {limit} في اللعبة الأصلية، و3 فقط في الألعاب الأخرى."
