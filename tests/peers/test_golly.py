"""Golly's bgolly runs the same patterns, reads the files we write, and writes files that we read."""

import subprocess

import pytest

from pyodide_core import life
from tests.core.life.worlds import GUN, any_rule, scatter

pytestmark = pytest.mark.full


def golly(folder, text, generations, saved_as):
    source, target = folder / "in.rle", folder / saved_as
    source.write_text(text, encoding="utf-8")
    command = ["bgolly", "-q", "-q", "-a", "HashLife", "-m", str(generations), "-i", str(generations)]
    subprocess.run([*command, "-o", target, source], check=True, capture_output=True, timeout=60)
    return life.load(target.read_text(encoding="utf-8")).cells


@pytest.mark.parametrize("generations", [1, 100, 1000, 54_321])
@pytest.mark.parametrize("world", [GUN, scatter(1), scatter(2), life.soup(64, 64, 3)], ids=["gun", "a", "b", "soup"])
def test_golly_reaches_the_same_cells(tmp_path, world, generations):
    ours, rle = life.after(world, generations), life.write_rle(world, "نمط")
    # Macrocell keeps the position, which shows that Golly took ours from the RLE.
    assert golly(tmp_path, rle, generations, "out.mc") == ours
    assert life.normalised(golly(tmp_path, rle, generations, "out.rle")) == life.normalised(ours)


def test_golly_reads_our_plaintext(tmp_path):
    world = scatter(3)
    theirs = golly(tmp_path, life.write_cells(world, "blots"), 10, "out.rle")
    assert life.normalised(theirs) == life.normalised(life.after(world, 10))


@pytest.mark.parametrize("rule", [*life.RULES.values(), *map(any_rule, range(20))], ids=str)
def test_golly_agrees_under_any_rule(tmp_path, rule):
    world = scatter(4)
    for generations in (1, 150):
        theirs = golly(tmp_path, life.write_rle(world, rule=rule), generations, "out.mc")
        assert theirs == life.after(world, generations, rule)


@pytest.mark.parametrize("board", ["T20,20", "P20,20", "T13,7", "P9,14", "T64,33", "P63,100", "T7", "P7,6"])
@pytest.mark.parametrize("counts", ["B3/S23", "B36/S23", "B2/S", "B1357/S1357", "B345/S0456"])
def test_golly_centres_a_pattern_and_treats_the_edges_as_we_do(tmp_path, counts, board):
    text = f"x = 7, y = 6, rule = {counts}:{board}\nobo2b2o$3ob2o$b2o2bo$ob4o$3obo!"
    cells, rule, _ = life.load(text)
    halfway = life.write_rle(life.after(cells, 100, rule), rule=rule)
    assert golly(tmp_path, text, 9, "out.mc") == life.after(cells, 9, rule)
    assert golly(tmp_path, halfway, 200, "out.mc") == life.after(cells, 300, rule)
