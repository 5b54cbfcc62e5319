"""Lists of rows: Σm(…), ΠM(…), m0 + m3 and M1·M2, each with an optional d(…)."""

import re

from pyodide_core.errors import Refusal
from pyodide_core.karnaugh.function import MAX_VARIABLES, Function, all_cells, default_variables
from pyodide_core.karnaugh.notices import Notice, Reading
from pyodide_core.karnaugh.writing import minterm_text

_LATEX_SPACE = re.compile(r"\\(?:left|right|limits|mathrm|text)(?![a-z])|\\[,;! ]|\$")
_SUM = r"(?:Σ|Ʃ|\\sum|\\Sigma|(?i:sum|sigma|minterms?)|مجموع|مج)"
_PRODUCT = r"(?:Π|π|\\prod|\\Pi|(?i:product|prod|pi|maxterms?)|جداء)"
_OPEN = r"(?:(?i:don['’]?t[ -]?cares?|d\.?c\.?|d)|[xXφΦ])"
_MARKER = re.compile(
    rf"(?:(?P<open>(?:(?:{_SUM}|{_PRODUCT})\s*+_?)?(?:{_OPEN}|\{{[dD]\}}))"
    rf"|(?P<ones>{_SUM}(?:\s*+_?(?:[mM]|\{{[mM]\}}))?|m)"
    rf"|(?P<zeros>{_PRODUCT}(?:\s*+_?(?:[mM]|\{{[mM]\}}))?|M))\s*+(?:[_=:]\s*+)?(?P<bracket>\\?[(\[{{])?"
)
_ITEM = re.compile(r"[\s,;]*+([0-9]+)(?:\s*+(?:-|\.{2,3}|…)\s*+([0-9]+))?")
_GAP = re.compile(r"[\s,;]*+")
_CLOSE = re.compile(r"\\?[)\]}]")
_JOIN = re.compile(r"(?:[\s,;+*·⋅∙•.×∨∧&]|\\cdot|and\b|و)*")
_NUMBERS = re.compile(r"\s*+(?:[)\]}]|[0-9]++\s*+(?:[-,;.…)\]}0-9]|$))")
_INDEX = r"_?\{?[0-9]++\}?\s*+"
_SINGLES = re.compile(
    rf"(?:m{_INDEX}(?:[+∨]\s*+[md]{_INDEX})*|M{_INDEX}(?:(?:[*·⋅∙•.×∧]|\\cdot)?\s*+[MdD]{_INDEX})*)"
    r"(?:[+,*·.]?\s*+Σ?[dD]\s*+\(\s*+[0-9].*)?",
    re.DOTALL,
)


def read_minterms(text: str, start: int, declared: tuple[str, ...] | None, name: str) -> Reading | None:
    """The function listed from `start` on, or None if the text is not a list of rows."""
    text = _LATEX_SPACE.sub(lambda match: " " * len(match[0]), text)
    start = len(text) - len(text[start:].lstrip())
    if not _is_list(text, start, declared or ()):
        return None
    listed = _listed(text, start, declared)
    ones, zeros, open_cells = (listed.get(kind, 0) for kind in ("ones", "zeros", "open"))
    notices = []
    if declared is None:
        declared = default_variables(max(1, (max(1, (ones | zeros | open_cells).bit_length()) - 1).bit_length()))
        notices.append(Notice("fewest-variables", ", ".join(declared)))
    if "zeros" in listed:
        ones = all_cells(len(declared)) ^ zeros ^ open_cells
    function = Function(declared, ones, open_cells, name)
    return Reading(function, "minterms", minterm_text(function, "pos" if "zeros" in listed else "sop"), tuple(notices))


def _is_list(text: str, start: int, declared: tuple[str, ...]) -> bool:
    if not (marker := _MARKER.match(text, start)):
        return False
    if marker["bracket"] and "_" not in marker[0] and _NUMBERS.match(text, marker.end()):
        # `x(1)` is a product, unless a list follows.
        return marker[0][0] not in "xX" or "," in text[start:]
    if any(text.startswith(variable, start) for variable in declared if variable not in ("m", "M")):
        return False
    return text.startswith(("Σ", "Π", "\\sum", "\\Sigma", "\\prod", "\\Pi"), start) or bool(
        _SINGLES.fullmatch(text, start)
    )


def _listed(text: str, at: int, declared: tuple[str, ...] | None) -> dict[str, int]:
    """The cells listed as `ones`, as `zeros` and as `open`."""
    listed: dict[str, int] = {}
    while at < len(text):
        if not (marker := _MARKER.match(text, at)):
            raise Refusal("karnaugh.bad-list", at, symbol=text[at])
        kind = next(kind for kind in ("open", "ones", "zeros") if marker[kind])
        listed.setdefault(kind, 0)
        if "ones" in listed and "zeros" in listed:
            raise Refusal("karnaugh.mixed-lists", at)
        at = marker.end()
        while item := _ITEM.match(text, at):
            cells = _range(item, declared)
            for other, taken in listed.items():
                if other != kind and (both := cells & taken):
                    row, value = (both & -both).bit_length() - 1, "0" if "zeros" in listed else "1"
                    raise Refusal("karnaugh.row-conflict", item.start(1), row=row, value=value)
            listed[kind] |= cells
            at = item.end()
        if marker["bracket"]:
            at = _skip(_GAP, text, at)
            if at == len(text):
                raise Refusal("karnaugh.unclosed", marker.start("bracket"))
            if not _CLOSE.match(text, at):
                raise Refusal("karnaugh.bad-list", at, symbol=text[at])
            at = _skip(_CLOSE, text, at)
        elif at == marker.end():
            raise Refusal("karnaugh.list-missing", at)
        at = _skip(_JOIN, text, at)
    return listed


def _skip(pattern: re.Pattern[str], text: str, at: int) -> int:
    return match.end() if (match := pattern.match(text, at)) else at


def _range(item: re.Match[str], declared: tuple[str, ...] | None) -> int:
    """The cells of `5` or of `5-9`."""
    width = MAX_VARIABLES if declared is None else len(declared)
    ends = []
    for group in (1, 2 if item[2] else 1):
        digits = item[group].lstrip("0") or "0"
        if len(digits) > 4 or int(digits) >> width:
            cause = "row-too-large" if declared is None else "row-out-of-range"
            raise Refusal(f"karnaugh.{cause}", item.start(group), row=digits, width=width)
        ends.append(int(digits))
    low, high = ends
    if low > high:
        raise Refusal("karnaugh.backward-range", item.start(1), low=high, high=low)
    return (2 << high) - (1 << low)
