import random
from collections import Counter

import pytest

from pyodide_core import life
from pyodide_core.api import call
from pyodide_core.life import LIBRARY, Certificate, Piece, Timeline, after, check, moved, settle
from tests.core.life.worlds import BLOCK, GLIDER, GUN, cases, stepped

SLOW = ("acorn", "rabbits", "Gosper gun", "block-laying switch engine (10 cells)")
REFERENCE = [
    pytest.param(case, marks=[pytest.mark.full] * (case["name"] in SLOW), id=case["name"])
    for case in cases("patterns.json")
]


def foretold(certificate, time):
    """The board that the certificate predicts, `time` generations after its own."""
    cells = set()
    for piece in certificate.pieces:
        laps, phase = divmod(time, piece.period)
        cells |= moved(stepped(piece.cells, phase), laps * piece.shift[0], laps * piece.shift[1])
    return cells


def assert_true_and_earliest(certificate, world):
    start = certificate.generation
    assert check(certificate, after(world, start))
    assert after(world, start + 100_003) == foretold(certificate, 100_003)
    if start:
        assert after(world, start - 1) != foretold(certificate, -1)


@pytest.mark.parametrize("case", REFERENCE)
def test_settle_matches_the_reference(case):
    answer = call("life.settle", {"text": case["rle"], "limit": 20_000})
    assert answer["settled"] == bool(case["settled"])
    assert (case["settled"] or {}).items() <= answer.items()


def test_the_r_pentomino_leaves_its_known_ash_and_not_a_generation_sooner():
    world = LIBRARY["r-pentomino"].cells
    assert settle(world, 1102) is None
    certificate = settle(world, 1103)
    names = Counter(piece.name for piece in certificate.pieces)
    assert (names["glider"], names["block"], names["beehive"], names["loaf"]) == (6, 8, 4, 1)
    assert_true_and_earliest(certificate, world)


@pytest.mark.parametrize("seed", [*range(8), *(pytest.param(seed, marks=pytest.mark.full) for seed in range(8, 40))])
def test_small_soups_get_true_certificates(seed):
    world = life.soup(6, 6, seed)
    assert_true_and_earliest(settle(world, 30_000), world)


@pytest.mark.parametrize("lane", range(-9, 10))
@pytest.mark.parametrize("target", ["block", "blinker", "glider"])
def test_a_verdict_before_a_pass_is_given_exactly_when_the_pass_is_harmless(target, lane):
    other = moved(life.transformed(stepped(LIBRARY[target].cells, random.Random(lane).randrange(4)), 2), 12 + lane, 12)
    together, a, b, harmless = GLIDER | other, GLIDER, other, True
    for _ in range(100):
        together, a, b = life.step(together), life.step(a), life.step(b)
        if together != a | b:
            harmless = False
            break
    claim = Certificate(0, 100, tuple(Piece(cells, *life.classify(cells)) for cells in (GLIDER, other)))
    assert check(claim, GLIDER | other) == harmless
    board = Timeline(GLIDER | other)
    while board.prove():
        pass
    assert bool(board.certificate) == harmless


def test_the_checker_rejects_false_certificates():
    world = GLIDER | moved(BLOCK, -7, 0)
    good = settle(world, 0)
    block, glider = good.pieces
    assert check(good, world)
    assert not check(good, world | {(50, 50)})
    for wrong in (glider._replace(period=2), glider._replace(period=0), glider._replace(shift=(1, 0))):
        assert not check(good._replace(pieces=(block, wrong)), world)
    touching = moved(BLOCK, -5, 2)
    assert not check(Certificate(0, 0, (block, Piece(touching, 1, (0, 0)))), block.cells | touching)


def test_the_checker_holds_a_certificate_to_its_date_of_parting():
    world = life.read("bo$2bo$3o98$93b2o$93b2o!")
    certificate = settle(world, 0)
    assert (certificate.generation, certificate.apart) == (0, 387)
    assert check(certificate, world)
    assert not check(certificate._replace(apart=386), world)


def test_a_timeline_proves_in_slices_while_it_plays():
    world = LIBRARY["diehard"].cells
    board = Timeline(world)
    while not board.certificate and board.generation < 400:
        board.go(board.generation + 1)
        board.prove()
    assert board.certificate == Certificate(130, 130, ())


def test_a_proof_is_dated_back_after_a_long_jump():
    board = Timeline(life.read("ob2o$3o$bo!"), 10**12)
    while board.prove():
        pass
    assert (board.certificate.generation, len(board.certificate.ships)) == (148, 2)


@pytest.mark.parametrize("generation", [100, 10**9])
def test_a_gun_gets_no_verdict(generation):
    board = Timeline(GUN, generation)
    while board.prove():
        pass
    assert board.certificate is None
