import random
import re

import pytest

from pyodide_core import life
from pyodide_core.api import call
from pyodide_core.errors import Refusal
from pyodide_core.life import read, write_cells, write_rle
from tests.core.life.worlds import GLIDER, cases, scatter


def run(text):
    return call("life.run", {"text": text, "generations": 0})


@pytest.mark.parametrize("case", cases("formats.json"), ids=lambda case: case["name"])
def test_reference_forms(case):
    answer = run(case["text"])
    if "refuse" in case:
        assert answer["error"]["code"] == case["refuse"]
    else:
        assert all(answer[key] == case[key] for key in ("population", "width", "height"))


@pytest.mark.parametrize(
    "text",
    [
        "```\nx = 3, y = 3, rule = S23/B3\nbo$2bo$3o!\n```",
        "Glider\nX = 3, Y = 3, RULE = Conway's Life\rbo$2bo$3o! found in 1969",
        "x = 3، y = 3\n\u200fbo$۲bo$\n#C a remark\n3o\n!\n",
        "x = 3, y = 3, rule = B3/S23 bo$2bo$3o!",
        "x = 3, y = 3 bo$2bo$3o!",
        "#R -1 -1\n#r 23/3\nx = 3, y = 3\nBO$2BO$3O!",
        "#C Rule: three neighbours give birth\nbo$2bo$3o!",
        "\n  .O.\r\n  ..O\r\n  OOO\r\n",
        ". * .\n. . *\n* * *",
        "#Life 1.05\n#R 23/3\n#P 5 5\n.*\n#P 5 6\n..*\n***",
        "1\t0\n2, 1\n0 2\n1 2\n2 2\n2 2",
        "[M2]\n1 0 1 0 0\n1 0 0 1 0\n1 1 1 0 0\n1 1 0 0 0\n2 1 2 3 4",
    ],
)
def test_gliders_as_people_paste_them(text):
    assert life.normalised(read(text)) == GLIDER


DOUBLING = "[M2]\n*$\n" + "".join(f"{n + 3} {n} {n} {n} {n}\n" for n in range(1, 40))
REFUSED = {
    "empty": [" \n\ufeff"],
    "not-a-pattern": ["hello!", "2024", "#C only a remark", "{}", "<p>bob</p>"],
    "other-rule": ["#Life 1.05\n#R 23/36\n*", "[M2]\n#R B2/S\n*$", "!Rule: B36/S23\nOOO", "x=1,y=1,rule=WireWorld\no!"],
    "bounded-board": ["[M2]\n#R B3/S23:P30,30\n*$", "x = 1, y = 1, rule = Life:T0,9\no!"],
    "many-states": ["x=1,y=1,rule=LifeHistory\nA!", "x=1,y=1,rule=23/3/4\nA!", "x=1,y=1\npA!", "[M2]\n1 0 2 0 0"],
    "dangling-count": ["bo$3!"],
    "bad-symbol": ["x = 3, y = 1\no?o!"],
    "bad-line": ["#Life 1.06\n1 2 3", "!Name: x\n.O?", "[M2]\n*$\n5 1 0 0 0", "[M2]\n*********$"],
    "too-many-cells": ["1000001o!", "9" * 5000 + "o!", "600000o$600000o!", DOUBLING],
    "too-far": ["9" * 30 + "bo!", "[M2]\n99999999999 0 0 0 0"],
    "file-too-large": ["o" * (life.MAX_BYTES + 1)],
}


@pytest.mark.parametrize("code", REFUSED)
def test_refusals_name_their_cause_in_arabic(code):
    for text in REFUSED[code]:
        error = run(text)["error"]
        assert error["code"] == code, text[:60]
        assert re.search("[ء-ي]", error["message"])


@pytest.mark.parametrize("seed", range(5))
def test_what_is_written_reads_back(seed):
    world = scatter(seed)
    rle = write_rle(world, "اسم\nx = 1")
    assert read(rle) == world
    assert max(map(len, rle.splitlines())) <= 70
    assert read(write_cells(world, "a\nOO")) == life.normalised(world)


def test_the_empty_world_and_a_very_wide_one():
    assert read(write_rle(frozenset())) == read(write_cells(frozenset())) == frozenset()
    wide = frozenset({(-(10**15), 0), (10**15, 10**12)})
    assert read(write_rle(wide)) == wide
    with pytest.raises(Refusal, match="too-wide"):
        write_cells(wide)


def test_damaged_files_are_read_or_refused_but_never_raise():
    rng = random.Random(0)
    texts = [case["text"] for case in cases("formats.json")]
    for _ in range(1500):
        text = list(rng.choice(texts))
        for _ in range(3):
            text[rng.randrange(len(text))] = rng.choice(["", "\ud800", "²", *"\n 019-$!#.*oOb=,"])
        answer = run("".join(text))
        assert answer["ok"] or answer["error"]["message"]
