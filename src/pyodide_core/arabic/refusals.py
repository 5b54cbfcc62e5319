"""The sentence for each refusal. A topic keeps its own in `arabic/<topic>/refusals.py`."""

from collections.abc import Callable
from importlib import import_module

from pyodide_core.arabic.numbers import ltr, number
from pyodide_core.errors import Refusal

Sentences = dict[str, Callable[..., str]]
"""A cause, and the function that words it from the refusal's details."""


def quoted(text: object) -> str:
    """What the reader typed, cut short and isolated so that it cannot disturb the sentence around it."""
    shown = str(text)
    return f"«\u2068{shown if len(shown) <= 40 else shown[:40] + '…'}\u2069»"


def _field(name: str) -> str:
    return f"«{name}»" if not name.isascii() else ltr(name)


SENTENCES: Sentences = {
    "unknown-operation": lambda name: f"لا توجد عملية باسم {quoted(name)}.",
    "unknown-widget": lambda name: f"لا توجد أداة باسم {quoted(name)}.",
    "unknown-action": lambda name: f"لا تعرف هذه الأداة الأمر {quoted(name)}.",
    "unknown-parameter": lambda name, known: f"المُعامل {quoted(name)} غير معروف. المتاح: {ltr(', '.join(known))}.",
    "missing-parameter": lambda name: f"قيمة {_field(name)} مطلوبة.",
    "not-an-integer": lambda name, value: f"يجب أن تكون قيمة {_field(name)} عددًا صحيحًا، والمكتوب {quoted(value)}.",
    "not-text": lambda name: f"يجب أن تكون قيمة {_field(name)} نصًّا.",
    "not-a-switch": lambda name: f"يجب أن تكون قيمة {_field(name)} إما {ltr('true')} وإما {ltr('false')}.",
    "not-a-list": lambda name: f"يجب أن تكون قيمة {_field(name)} قائمة بالطول المطلوب.",
    "not-a-mapping": lambda name: f"يجب أن تكون قيمة {_field(name)} أسماءً تقابلها قيم.",
    "out-of-range": lambda name, value, low, high: (
        f"يجب أن تقع قيمة {_field(name)} بين {number(low)} و{number(high)}، والمكتوب {quoted(value)}."
    ),
    "too-long": lambda name, limit: f"قيمة {_field(name)} أطول من الحدّ المسموح به، وهو {number(limit)}.",
    "not-a-choice": lambda name, value, choices: (
        f"القيمة {quoted(value)} لا تصلح لـ{_field(name)}. المتاح: {ltr(', '.join(map(str, choices)))}."
    ),
    "exhausted": lambda: "هذا الحساب أكبر مما تتّسع له الذاكرة. جرّب مُدخلًا أصغر.",
}


def explain(refusal: Refusal) -> str:
    """Why the input was turned down, in Arabic."""
    topic, _, cause = refusal.code.rpartition(".")
    sentences: Sentences = import_module(f"pyodide_core.arabic.{topic}.refusals").SENTENCES if topic else SENTENCES
    return sentences[cause](**refusal.details)
