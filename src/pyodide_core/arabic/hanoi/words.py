"""The words of a typed log, in the spelling that `plain` gives them."""

from pyodide_core.arabic.folding import fold

_SPELLING = {
    **dict.fromkeys(map(ord, "أإآ"), "ا"),
    **dict.fromkeys((*range(0x064B, 0x0653), ord("ـ"), 0xFE0F), ""),
    ord("ى"): "ي",
    ord("ة"): "ه",
}

PEG_LETTERS = str.maketrans("ابجده", "ABCDE")

ROLES = {
    word: role
    for role, words in {
        "step": "خطوه الخطوه رقم الرقم step no",
        "move": "نقله النقله حركه الحركه move",
        "disc": "قرص القرص disc disk",
        "source": "من ومن المصدر from source",
        "target": "الي الهدف الوجهه to target destination",
        "start": "بدايه البدايه start",
        "state": "حاله الحاله state",
        "filler": "انقل ننقل نقل حرك ضع عمود العمود برج البرج ثم و then and the peg rod tower",
    }.items()
    for word in words.upper().split()
}
"""What each word announces, in a sentence or at the head of a column."""


def plain(text: str) -> str:
    """The text folded, in capitals, without vowel marks, and with one spelling of ا, ي and ه."""
    return (text if text.isascii() else fold(text).translate(_SPELLING)).upper()
