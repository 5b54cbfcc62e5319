"""What a screen reader says of each drawing."""

from collections.abc import Sequence

from pyodide_core.arabic.karnaugh.names import assignment, cells, inline, listed, term
from pyodide_core.karnaugh import Cube, Form, Function

TRUTH_TABLE = "جدول الصواب"


def of_map(function: Function, groups: Sequence[Cube], form: Form, *, filled: bool, layer: str = "") -> str:
    parts = [
        f"خريطة كارنو للدالة {inline(function.name)} بدلالة {listed(map(inline, function.variables)) or 'لا شيء'}."
    ]
    if filled:
        parts.append(f"القيمة 1 في {cells(function.on)}." if function.on else "ليس فيها آحاد.")
    if filled and function.open:
        parts.append(f"القيمة X في {cells(function.dont_care)}.")
    if groups:
        parts.append(f"المجموعات: {'، '.join(term(cube, function, form) for cube in groups)}.")
    return " ".join([f"الطبقة {inline(layer)} من", *parts] if layer else parts)


def of_cell(function: Function, row: int) -> str:
    return f"الخلية {row} ({assignment(function, row)})، قيمتها {function.value(row)}"
