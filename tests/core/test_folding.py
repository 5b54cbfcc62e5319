from pyodide_core.api import call
from pyodide_core.arabic.numbers import number
from pyodide_core.folding import MARKS, fold, unfolded_position


def test_both_sets_of_eastern_digits_become_western():
    assert fold("٠١٢٣٤٥٦٧٨٩") == fold("۰۱۲۳۴۵۶۷۸۹") == "0123456789"


def test_punctuation_is_made_plain_and_letters_are_kept():
    assert fold("أ،\u00a0ب؛ A→c") == "أ, ب; A→c"


def test_invisible_marks_vanish():
    assert fold(f"A{MARKS}C") == "AC"
    assert fold(number(1_048_575)) == "1 048 575"


def test_positions_lead_back_to_the_text_as_typed():
    text = "\ufeffA\u200f\u2066٣\u2069،"
    assert [unfolded_position(text, position) for position in range(4)] == [1, 4, 6, 7]


def test_terminal_codes_vanish_and_positions_survive_them():
    error = call("karnaugh.minimize", {"text": "\x1b[1;32mA\x1b[0m\u200f + \x1b[K@"})["error"]
    assert (error["code"], error["position"]) == ("unknown-symbol", 19)
