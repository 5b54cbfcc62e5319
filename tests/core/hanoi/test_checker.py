from itertools import product

import pytest

from pyodide_core import hanoi
from pyodide_core.hanoi import Move


@pytest.mark.parametrize(
    ("log", "step", "code"),
    [
        ([(2, "A", "B")], 1, "covered"),
        ([(1, "A", "C"), (2, "A", "C")], 2, "larger-on-smaller"),
        ([(None, "A", "C"), (None, "A", "C")], 2, "larger-on-smaller"),
        ([(1, "B", "C")], 1, "not-on-source"),
        ([(None, "B", "C")], 1, "not-on-source"),
        ([(0, "A", "C")], 1, "not-on-source"),
        ([(4, "A", "C")], 1, "not-on-source"),
        ([(1, "A", "A")], 1, "same-peg"),
        ([(1, "A", "D")], 1, "unknown-peg"),
        ([(1, "A", "BC")], 1, "unknown-peg"),
    ],
)
def test_first_illegal_step_and_its_cause(log, step, code):
    verdict = hanoi.judge("AAA", "CCC", [*log, (9, "X", "X")])
    assert verdict.fault[:2] == (step, code)
    assert (verdict.made, verdict.legal, verdict.solved) == (step - 1, False, False)


def test_checker_agrees_with_physical_stacks_on_every_move_of_four_discs():
    for state, disc, source, target in product(hanoi.all_states(4), range(1, 5), "ABC", "ABC"):
        stacks, move = hanoi.towers(state), Move(disc, source, target)
        possible = source != target and stacks[source][-1:] == (disc,) and all(d > disc for d in stacks[target])
        assert (hanoi.broken_rule(state, move) is None) == possible == (move in hanoi.legal_moves(state))


def test_leaving_out_move_five_covers_the_second_disc():
    log = list(hanoi.moves(3))
    assert hanoi.replay("AAA", log[:4] + log[5:]).fault == (5, "covered", Move(2, "B", "C"))


def test_restarting_the_generator_midway_fails_at_once():
    assert hanoi.replay("CBA", hanoi.moves(3)).fault[:2] == (1, "not-on-source")


@pytest.mark.parametrize(
    ("text", "solved", "shortest", "remaining", "excess"),
    [
        ("", False, False, 3, 0),
        ("AB AC", False, False, 1, 0),
        ("AC", False, False, 3, 1),
        ("AB AC BC", True, True, 0, 0),
        ("AC CB AC BC", True, False, 0, 1),
        ("AB AC BC CA", False, False, 1, 2),
        ("AB AC BC AB", False, False, 0, 0),
    ],
)
def test_distance_from_the_shortest(text, solved, shortest, remaining, excess):
    verdict = hanoi.judge("AA", "CC", hanoi.read_log(text))
    assert (verdict.solved, verdict.shortest, verdict.remaining, verdict.excess) == (
        solved,
        shortest,
        remaining,
        excess,
    )
