import json
from itertools import islice

import pytest

from pyodide_core.api import call
from pyodide_core.hanoi import binary_moves


def test_solve_answers_in_plain_json():
    answer = call("hanoi.solve", {"discs": "٢", "source": "ب", "target": "a"})
    assert json.dumps(answer) == '{"ok": true, "count": 3, "moves": [[1, "B", "C"], [2, "B", "A"], [1, "C", "A"]]}'


@pytest.mark.parametrize("discs", [64, 1000])
def test_large_counts_are_exact_and_moves_are_paged(discs):
    solved = call("hanoi.solve", {"discs": discs})
    assert (solved["count"], len(solved["moves"])) == (str(2**discs - 1), 1000)
    assert call("hanoi.path", {"start": "A" * discs, "goal": "C" * discs}) == solved


def test_variants_add_the_height_lifted_or_the_colour():
    stacks = call("hanoi.solve", {"discs": 3, "variant": "stacks", "lift": 2})
    assert stacks["moves"] == [[2, "A", "B", 2], [3, "A", "C", 1], [2, "B", "C", 2]]
    bicolour = call("hanoi.solve", {"discs": 1, "variant": "bicolour"})
    assert {colour: peg for _, _, peg, colour in bicolour["moves"]} == {0: "B", 1: "A"}


def test_the_target_is_the_last_peg():
    assert call("hanoi.solve", {"discs": 1, "pegs": 5})["moves"] == [[1, "A", "E"]]


@pytest.mark.parametrize(
    ("start", "goal", "count"), [("", "", 0), ("(C,B,A)", "ccc", 5), ("CCAB", "CBBA", 13), ("BAACC", "BCABB", 30)]
)
def test_path(start, goal, count):
    answer = call("hanoi.path", {"start": start, "goal": goal})
    assert answer["count"] == len(answer["moves"]) == count
    assert call("hanoi.check", {"start": start, "goal": goal, "text": json.dumps(answer["moves"])})["shortest"]


def test_at():
    assert call("hanoi.at", {"discs": 3, "step": 0}) == {"ok": True, "state": "AAA", "move": None}
    middle = call("hanoi.at", {"discs": 64, "step": str(2**63)})
    assert (middle["state"], middle["move"]) == ("B" * 63 + "C", [64, "A", "C"])


@pytest.mark.parametrize(
    ("text", "flags", "fault", "words"),
    [
        ("AB AC BC", (True, True, True), None, "لا يوجد حلّ أقصر"),
        ("AC CB AC BA AC", (True, True, False), None, "بمقدار نقلتين"),
        ("AB", (True, False, False), None, "على بُعد نقلتين"),
        ("", (True, False, False), None, "3 نقلات"),
        ("2: AB", (False, False, False), {"step": 1, "code": "covered"}, "فوق القرص 2"),
        ("AC\n\nAC", (False, False, False), {"step": 2, "code": "larger-on-smaller"}, "أصغر من القرص 2"),
        ("1: BC", (False, False, False), {"step": 1, "code": "not-on-source"}, "القرص 1 ليس على"),
        ("BC", (False, False, False), {"step": 1, "code": "not-on-source"}, "لا قرص على"),
        ("7: AC", (False, False, False), {"step": 1, "code": "not-on-source"}, "قرصان فقط"),
        ("AA", (False, False, False), {"step": 1, "code": "same-peg"}, "نفسه"),
        ("A→D", (False, False, False), {"step": 1, "code": "unknown-peg"}, "\u2068D\u2069"),
    ],
)
def test_check(text, flags, fault, words):
    answer = call("hanoi.check", {"start": "AA", "goal": "CC", "text": text})
    assert (answer["legal"], answer["solved"], answer["shortest"]) == flags
    assert answer["fault"] == fault
    assert words in answer["message"]


def test_a_fault_at_the_end_of_a_hundred_thousand_moves():
    text = "\n".join(map(str, islice(binary_moves(17), 100_000))) + "\nAA"
    answer = call("hanoi.check", {"start": "A" * 17, "goal": "C" * 17, "text": text})
    assert (answer["fault"], answer["remaining"]) == ({"step": 100_001, "code": "same-peg"}, 2**17 - 100_001)


@pytest.mark.parametrize(
    ("operation", "params", "code", "words"),
    [
        ("solve", {"discs": -1}, "out-of-range", "عدد الأقراص"),
        ("solve", {"discs": 2.5}, "not-an-integer", "2.5"),
        ("solve", {"discs": 1001}, "out-of-range", "1000"),
        ("solve", {"discs": 3, "pegs": 2}, "out-of-range", "عدد الأعمدة"),
        ("solve", {"discs": 3, "target": "D"}, "no-such-peg", "D"),
        ("solve", {"discs": 3, "source": "AB"}, "no-such-peg", "AB"),
        ("solve", {"discs": 3, "variant": "magnetic"}, "not-a-choice", "cyclic"),
        ("solve", {"discs": 3, "variant": "cyclic", "pegs": 4}, "peg-count", "3 فقط"),
        ("solve", {"discs": 3, "variant": "stacks"}, "lift-needed", "lift"),
        ("solve", {"discs": 3, "lift": 2}, "lift-unused", "stacks"),
        ("solve", {"discs": 9, "variant": "bicolour"}, "too-many-sizes", "8"),
        ("solve", {"discs": 2, "variant": "bicolour", "target": "A"}, "two-pegs-needed", "مختلفين"),
        ("path", {"start": "AA", "goal": "CCC"}, "unequal-states", "2 في البداية و3"),
        ("path", {"start": "AXA", "goal": "CCC"}, "no-such-peg", "X"),
        ("path", {"start": "A" * 1001, "goal": "C" * 1001}, "too-many-discs", "1000"),
        ("at", {"discs": 3, "step": 8}, "no-such-step", "بين 0 و7"),
        ("at", {"discs": 100, "step": -1}, "no-such-step", "2^100"),
        ("check", {"start": "A", "goal": "CC", "text": ""}, "unequal-states", "1 في البداية"),
        ("check", {"start": "A", "goal": "C", "text": "AC\nثم من C"}, "unreadable-line", "السطر 2"),
    ],
)
def test_refusals_name_their_cause(operation, params, code, words):
    error = call(f"hanoi.{operation}", params)["error"]
    assert error["code"] == code
    assert words in error["message"]
