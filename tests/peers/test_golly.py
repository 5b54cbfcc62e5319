"""Golly's bgolly runs the same patterns, reads the files we write, and writes files that we read."""

import subprocess

import pytest

from pyodide_core import life
from tests.core.life.worlds import GUN, scatter

pytestmark = pytest.mark.full


def golly(folder, text, generations, saved_as):
    source, target = folder / "in.rle", folder / saved_as
    source.write_text(text, encoding="utf-8")
    command = ["bgolly", "-q", "-q", "-a", "HashLife", "-m", str(generations), "-i", str(generations)]
    subprocess.run([*command, "-o", target, source], check=True, capture_output=True, timeout=60)
    return life.read(target.read_text(encoding="utf-8"))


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
