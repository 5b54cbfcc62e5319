"""The words of a typed log, in the spelling that `folding.plain` gives them, and without accents."""

PEG_LETTERS = str.maketrans("ابجده", "ABCDE")


def _by_word(groups: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, words in groups.items() for word in words.upper().split()}


ROLES = _by_word(
    {
        "step": "خطوه الخطوه رقم الرقم مرحله المرحله step no number etape numero",
        "move": "نقله النقله حركه الحركه move coup mouvement deplacement deplacer deplace deplacez",
        "disc": "قرص القرص حلقه الحلقه disc disk ring plate size disque anneau taille",
        "source": "من ومن المصدر from source src de du depuis depart origine",
        "target": "الي ل علي نحو الهدف الوجهه to on onto target destination dest dst à au vers sur arrivee",
        "start": "بدايه البدايه start",
        "state": "حاله الحاله state etat",
        "filler": """انقل ننقل نقل حرك نحرك تحريك ضع نضع عمود العمود برج البرج الوتد ثم و في
            then and the peg rod tower pole moved moving top of
            le la tour tige piquet puis et""",
    }
)
"""What each word announces, in a sentence or at the head of a column. Any other word is passed over."""

SUMMARY_WORDS = frozenset(
    "اقراص الاقراص قرصين القرصين نقلات النقلات هانوي DISCS DISKS DISQUES MOVES COUPS HANOI".split()  # noqa: SIM905
)
"""Words of a line that speaks of the whole task, such as "3 disks from A to C"."""

PEG_NAMES = _by_word(
    {
        "A": "س الاول الايسر اليسار يسار left first one gauche",
        "B": "ص الثاني الاوسط الوسط وسط middle center centre second two milieu ii",
        "C": "ع الثالث الايمن اليمين يمين right third three droite iii",
        "start": "المصدر مصدر البدايه source src start origin depart origine",
        "spare": "المساعد مساعد الوسيط المؤقت auxiliary aux helper spare temp tmp via auxiliaire intermediaire",
        "goal": "الهدف هدف الوجهه النهايه destination dest dst target goal end arrivee",
    }
)
"""Names that say which peg they are: by its place, or by its part in the task."""
