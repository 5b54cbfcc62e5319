"""Paths between states, and the graph that they run through."""

import random
from itertools import islice, product
from math import comb, dist

import pytest

from pyodide_core import hanoi


@pytest.mark.parametrize("n", range(5))
def test_every_distance_equals_the_search(n):
    for start in hanoi.all_states(n):
        assert {goal: hanoi.distance(start, goal) for goal in hanoi.all_states(n)} == hanoi.distances(start)


def test_both_routes_are_legal_and_as_long_as_they_claim():
    for start, goal in product(hanoi.all_states(3), repeat=2):
        for route in hanoi.routes(start, goal):
            log = [
                move
                for leg in route.legs
                for move in (hanoi.binary_moves(*leg) if isinstance(leg, hanoi.Transfer) else [leg])
            ]
            assert hanoi.replay(start, log) == (route.length, goal, None)
            assert sum(move.disc == route.disc for move in log) == route.times


@pytest.mark.parametrize("seed", range(3))
def test_random_paths_of_seven_discs_are_shortest_and_can_be_paged(seed):
    rng = random.Random(seed)
    start = "".join(rng.choices("ABC", k=7))
    for goal, length in rng.sample(list(hanoi.distances(start).items()), 40):
        log, skip = list(hanoi.path(start, goal)), rng.randrange(length + 2)
        assert hanoi.replay(start, log) == (length, goal, None)
        assert list(hanoi.path(start, goal, skip)) == log[skip:]


def test_the_largest_disc_may_have_to_move_twice():
    assert [(route.times, route.length) for route in hanoi.routes("CCA", "AAC")] == [(1, 7), (2, 5)]
    assert [move.disc for move in hanoi.path("CCA", "AAC")] == [3, 1, 2, 1, 3]


def test_a_hint_always_gains_one_move():
    for state, goal in product(hanoi.all_states(3), repeat=2):
        move = hanoi.hint(state, goal)
        if state == goal:
            assert move is None
        else:
            assert hanoi.judge(state, goal, [move])[2:4] == (None, hanoi.distance(state, goal) - 1)


def test_a_path_of_a_thousand_discs_starts_and_ends_well():
    start, goal = ("".join(random.Random(seed).choices("ABC", k=1000)) for seed in (1, 2))
    first = hanoi.judge(start, goal, islice(hanoi.path(start, goal), 200))
    assert (first.made, first.excess) == (200, 0)
    last = [move.undone() for move in hanoi.path(start, goal, first.minimum - 200)]
    backwards = hanoi.judge(goal, start, reversed(last))
    assert (backwards.made, backwards.excess) == (200, 0)


@pytest.mark.parametrize("n", range(6))
def test_the_graph_lies_on_the_odd_entries_of_pascals_triangle(n):
    parity = hanoi.pascal_parity(2**n)
    assert parity == [tuple(comb(row, place) % 2 for place in range(row + 1)) for row in range(2**n)]
    odd = [(row, place) for row, bits in enumerate(parity) for place, bit in enumerate(bits) if bit]
    assert sorted(map(hanoi.triangle_cell, hanoi.all_states(n))) == odd


@pytest.mark.parametrize("n", range(1, 6))
def test_edges_have_length_one_and_the_solution_runs_down_the_right_side(n):
    points = {state: hanoi.triangle_point(*hanoi.triangle_cell(state)) for state in hanoi.all_states(n)}
    lengths = [dist(points[one], points[other]) for one, other in hanoi.edges(n)]
    assert lengths == pytest.approx([1] * (3 * (3**n - 1) // 2))
    cells = map(hanoi.triangle_cell, hanoi.states("A" * n, hanoi.moves(n)))
    assert list(cells) == [(row, row) for row in range(2**n)]
