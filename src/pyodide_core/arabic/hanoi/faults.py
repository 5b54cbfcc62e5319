"""Why a move is illegal, and what a log amounts to."""

from collections.abc import Callable

from pyodide_core.arabic.numbers import DISC, MOVE, counted, ltr, number
from pyodide_core.arabic.refusals import quoted

Move = tuple[int, str, str]

ALREADY_THERE = "البداية هي الهدف، فلا حاجة إلى أي نقلة."


def no_such_peg(peg: str, pegs: str) -> str:
    """That a peg does not exist, and which do."""
    return f"لا يوجد عمود باسم {quoted(peg)}. الأعمدة هي {' و'.join(map(ltr, pegs))}."


def _absent(disc: int, source: str, discs: int) -> str:
    if disc == 0:
        return f"لا قرص على العمود {ltr(source)} يمكن نقله بهذه النقلة."
    if not 1 <= disc <= discs:
        held = f"في اللعبة {counted(discs, DISC)} فقط" if discs else "اللعبة بلا أقراص"
        return f"لا يوجد قرص رقمه {number(disc)}: {held}."
    return f"القرص {disc} ليس على العمود {ltr(source)}."


_REASONS: dict[str, Callable[[int, str, str], str]] = {
    "same-peg": lambda disc, source, target: f"المصدر والهدف هما العمود {ltr(source)} نفسه، فلا ينتقل شيء.",
    "covered": lambda disc, source, target: (
        f"فوق القرص {disc} قرص أصغر منه على العمود {ltr(source)}، ولا يُنقل إلا القرص الأعلى."
    ),
    "larger-on-smaller": lambda disc, source, target: (
        f"على العمود {ltr(target)} قرص أصغر من القرص {disc}، ولا يوضع قرص فوق أصغر منه."
    ),
    "against-the-cycle": lambda disc, source, target: (
        f"النقل من {ltr(source)} إلى {ltr(target)} عكس اتجاه الدوران. المسموح: من A إلى B، ومن B إلى C، ومن C إلى A."
    ),
    "not-adjacent": lambda disc, source, target: (
        f"العمودان {ltr(source)} و{ltr(target)} غير متجاورين، فلا بدّ أن يمرّ القرص بالعمود الأوسط."
    ),
    "too-many-lifted": lambda disc, source, target: f"القرص {disc} وما فوقه أكثر مما يجوز رفعه في نقلة واحدة.",
}

CODES = ("unknown-peg", "not-on-source", *_REASONS)


def reason(code: str, move: Move, discs: int, pegs: str = "ABC") -> str:
    """Why the move breaks the rule with this code, in a puzzle of so many discs."""
    disc, source, target = move
    if code == "unknown-peg":
        return no_such_peg(target if source in tuple(pegs) else source, pegs)
    if code == "not-on-source":
        return _absent(disc, source, discs)
    return _REASONS[code](disc, source, target)


def fault_sentence(step: int, code: str, move: Move, discs: int) -> str:
    """Which step of a log is the first illegal one, and why."""
    return f"النقلة رقم {number(step)} غير قانونية. {reason(code, move, discs)}"


def progress_sentence(made: int, remaining: int, minimum: int) -> str:
    """Whether a legal log reaches the goal, and how it compares with the shortest solution."""
    excess = made + remaining - minimum
    if not made:
        if not remaining:
            return ALREADY_THERE
        return f"لا نقلات في السجلّ. يحتاج أقصر حلّ إلى {counted(minimum, MOVE, 'genitive')}."
    if remaining:
        outlook = f"عدد النقلات الضائعة حتى الآن: {number(excess)}." if excess else "لم تضيّع أي نقلة حتى الآن."
        return f"السجلّ قانوني، لكنه يتوقّف على بُعد {counted(remaining, MOVE, 'genitive')} من الهدف. {outlook}"
    arrival = f"السجلّ قانوني، ويبلغ الهدف في {counted(made, MOVE, 'genitive')}."
    if excess:
        return f"{arrival} يمكن اختصاره بمقدار {counted(excess, MOVE, 'genitive')}."
    return f"{arrival} لا يوجد حلّ أقصر منه."
