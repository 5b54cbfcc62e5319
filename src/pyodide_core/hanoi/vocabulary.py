"""The words of a typed log, in the spelling that `folding.plain` gives them."""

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
