"""Differences in typed text that carry no meaning."""

import re

MARKS = "\u061c\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufeff"
"""Direction marks, joiners and the byte order mark: invisible, and carried along by copying."""

_TERMINAL_CODE = re.compile(r"\x1b\[[0-9;?]{0,40}[A-Za-z]")
_UNSEEN = re.compile(f"{_TERMINAL_CODE.pattern}|[{MARKS}]")

_PLAIN = {
    **{ord(digit): str(value) for digits in ("٠١٢٣٤٥٦٧٨٩", "۰۱۲۳۴۵۶۷۸۹") for value, digit in enumerate(digits)},
    **dict.fromkeys(map(ord, "\u00a0\u2007\u2009\u202f"), " "),
    ord("،"): ",",
    ord("؛"): ";",
}
_REMOVED = {**_PLAIN, **dict.fromkeys(map(ord, MARKS), "")}
_SPELLING = {
    **_REMOVED,
    **dict.fromkeys(map(ord, "أإآ"), "ا"),
    **dict.fromkeys((*range(0x064B, 0x0653), ord("ـ"), 0xFE0F), ""),
    ord("ى"): "ي",
    ord("ة"): "ه",
}


def fold(text: str) -> str:
    """The text with Western digits, plain commas and spaces, and no invisible marks or terminal codes."""
    return _TERMINAL_CODE.sub("", text).translate(_REMOVED)


def plain(text: str) -> str:
    """The text folded, in capitals, without vowel marks, and with one spelling of ا, ي and ه: for comparing words."""
    if "\x1b" in text:
        text = _TERMINAL_CODE.sub("", text)
    return (text if text.isascii() else text.translate(_SPELLING)).upper()


def unfolded_position(text: str, position: int) -> int:
    """The index in `text` of the character that stands at `position` in `fold(text)`."""
    for unseen in _UNSEEN.finditer(text):
        if unseen.start() > position:
            break
        position += len(unseen[0])
    return min(position, len(text))
