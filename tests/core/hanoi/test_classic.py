"""The recursive generator, its binary form and its trace."""

import random
from itertools import islice, permutations

import pytest

from pyodide_core import hanoi
from pyodide_core.errors import Refusal
from pyodide_core.hanoi import Call, Move


def test_the_seven_moves():
    assert ", ".join(map(str, hanoi.moves(3))) == "1: A→C, 2: A→B, 1: C→B, 3: A→C, 1: B→A, 2: B→C, 1: A→C"
    assert hanoi.state_at(3, 2) == "CBA"
    assert hanoi.towers("BBA") == {"A": (3,), "B": (2, 1), "C": ()}


def test_search_finds_the_generators_moves_in_48_cases():
    cases = list(hanoi.search_audit())
    assert len(set(cases)) == 48
    assert all(case.passed and case.length == 2**case.n - 1 for case in cases)


def test_all_54_logs_are_legal_and_complete():
    cases = list(hanoi.replay_audit())
    assert len(set(cases)) == 54
    assert all(case.passed for case in cases)


@pytest.mark.parametrize("audit", [hanoi.search_audit, hanoi.replay_audit])
def test_audits_catch_arguments_in_the_wrong_order(audit, monkeypatch):
    monkeypatch.setattr("pyodide_core.hanoi.audit.moves", lambda n, a, b, c: hanoi.moves(n, a, c, b))
    assert {case.n for case in audit(3) if case.passed} == {0}


@pytest.mark.parametrize("n", range(8))
def test_binary_form_equals_the_recursion(n):
    for source, target, spare in permutations("ABC"):
        log = list(hanoi.moves(n, source, target, spare))
        assert list(hanoi.binary_moves(n, source, target)) == log
        assert list(hanoi.binary_moves(n, source, target, skip=5)) == log[5:]
        assert [hanoi.move_at(n, step, source, target) for step in range(1, 2**n)] == log
        assert [hanoi.state_at(n, step, source, target) for step in range(2**n)] == list(hanoi.states(source * n, log))


@pytest.mark.parametrize("n", [64, 999, 1000])
def test_any_step_of_a_large_tower_is_legal_and_on_the_shortest_path(n):
    for step in [1, 2 ** (n - 1), 2**n - 1, *(random.Random(seed).randrange(1, 2**n) for seed in range(5))]:
        state = hanoi.state_at(n, step)
        assert hanoi.replay(hanoi.state_at(n, step - 1), [hanoi.move_at(n, step)]) == (1, state, None)
        assert (hanoi.distance("A" * n, state), hanoi.distance(state, "C" * n)) == (step, 2**n - 1 - step)


def test_moves_are_lazy():
    assert list(islice(hanoi.binary_moves(1000), 15)) == list(hanoi.moves(4))


@pytest.mark.parametrize("step", [-1, 0, 8])
def test_a_step_outside_the_solution_has_no_move(step):
    with pytest.raises(Refusal, match="no-such-step"):
        hanoi.move_at(3, step)


def test_trace_of_one_disc_names_the_lines_of_the_listing():
    root, left, right = Call(1, "A", "C", "B"), Call(0, "A", "B", "C"), Call(0, "B", "C", "A")
    assert list(hanoi.trace(1)) == [
        ("call", 1, (root,), 1, None),
        ("call", 10, (root, left), 2, None),
        ("return", 9, (root, left), 2, None),
        ("move", 11, (root,), 1, Move(1, "A", "C")),
        ("call", 12, (root, right), 3, None),
        ("return", 9, (root, right), 3, None),
        ("return", 12, (root,), 1, None),
    ]


@pytest.mark.parametrize("n", range(6))
def test_trace_has_exponential_time_and_linear_space(n):
    events = list(hanoi.trace(n, "B", "A", "C"))
    assert [event.move for event in events if event.kind == "move"] == list(hanoi.moves(n, "B", "A", "C"))
    for kind in ("call", "return"):
        assert sorted(event.node for event in events if event.kind == kind) == list(range(1, 2 ** (n + 1)))
    assert max(len(event.stack) for event in events) == n + 1
