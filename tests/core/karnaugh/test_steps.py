from itertools import combinations, permutations, product

import pytest

from pyodide_core import karnaugh as k
from pyodide_core.errors import Refusal
from tests.core.karnaugh.oracle import brute_minima, brute_primes, functions, patterns, rows_of, wanted


def test_greedy_depends_on_ties_on_the_cyclic_chart():
    function = k.Function.of(3, [0, 1, 2, 5, 6, 7])
    outcomes = k.greedy_outcomes(function)
    assert {len(cover) for cover in outcomes} == {3, 4}
    for cover in outcomes:
        picks = k.greedy_picks(function, prefer=cover)
        assert tuple(pick.cube for pick in picks) == cover
        assert sorted(row for pick in picks for row in pick.gained) == list(function.on)


def test_greedy_can_lose_however_ties_fall():
    function = k.Function.of(4, [0, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13, 14])
    assert {len(cover) for cover in k.greedy_outcomes(function, essentials_first=True)} == {6}
    assert k.minimize(function).cost.terms == 5


def test_too_many_ties_are_refused():
    with pytest.raises(Refusal, match="too-many-ties"):
        k.greedy_outcomes(k.Function.of(6, [row for row in range(64) if row.bit_count() in (2, 3)]))


@pytest.mark.parametrize("form", ["sop", "pos"])
def test_the_tabular_method_reaches_the_primes_and_the_minima(form):
    for function in functions(4, 80):
        tables = k.merging_tables(function, form)
        unticked = [line.cube for table in tables for line in table if not line.merged and not line.only_dont_cares]
        assert patterns(unticked) == set(brute_primes(function, form))
        for table, following in zip(tables, [*tables[1:], ()], strict=False):
            sources = {cube for line in following for pair in line.sources for cube in pair}
            assert sources == {line.cube for line in table if line.merged}
            assert [line.ones for line in table] == sorted(str(line.cube).count("1") for line in table)
        chart = k.prime_chart(function, form)
        essential = [cube for cube, _ in chart.essentials]
        found = {patterns(essential + [chart.primes[i] for i in chosen]) for chosen in k.petrick(chart).cheapest}
        assert found == brute_minima(function, form)


def test_petrick_stops_at_its_cap():
    result = k.petrick(k.prime_chart(k.Function.of(6, range(1, 63))), cap=50)
    assert not result.complete and not result.cheapest
    assert result.steps and all(len(step.products) <= 50 for step in result.steps)


def test_the_consensus_term_removes_the_hazard():
    function = k.read("AB + A'C").function
    assert k.static_hazards(function, k.minimize(function).cover) == (k.Hazard((3, 7), 0, k.Cube.of("-11")),)


@pytest.mark.parametrize("form", ["sop", "pos"])
def test_hazards_are_neighbours_in_no_common_group(form):
    for function in functions(5, 100):
        cover = k.minimize(function, form).cover
        pairs = [
            pair for pair in combinations(sorted(wanted(function, form)), 2) if (pair[0] ^ pair[1]).bit_count() == 1
        ]
        gaps = {pair for pair in pairs if not any(set(pair) <= rows_of(str(cube)) for cube in cover)}
        assert {hazard.rows for hazard in k.static_hazards(function, cover, form)} == gaps
        added = k.hazard_terms(function, cover, form)
        assert k.static_hazards(function, cover + added, form) == ()
        for fewer in combinations(brute_primes(function, form).values(), len(added) - 1) if added else ():
            assert not all(any(set(gap) <= rows for rows in fewer) for gap in gaps)


def test_the_usual_maps():
    assert k.Layout.of(3).grid() == (((0, 1, 3, 2), (4, 5, 7, 6)),)
    assert [row[0] for row in k.Layout.of(4).grid()[0]] == [0, 4, 12, 8]
    assert k.Layout.of(4, transposed=True).grid()[0][0] == (0, 4, 12, 8)
    assert k.Layout.of(4).spanned(13, 7) == (5, 7, 13, 15)
    assert k.neighbours(5, 3) == (1, 7, 4)
    corners = {piece.open for piece in k.Layout.of(4).rectangles(k.Cube.of("-0-0"))}
    assert corners == set(product(("top", "bottom"), ("left", "right")))


@pytest.mark.parametrize("width", range(1, 7))
def test_rectangles_hold_exactly_the_cells_of_their_cube(width):
    layout = k.Layout.of(width, list(permutations(range(width)))[-width], transposed=width % 2 == 0)
    grid = layout.grid()
    assert all(layout.minterm(*layout.place(row)) == row for row in range(1 << width))
    for pattern in map("".join, product("01-", repeat=width)):
        cells = [
            grid[piece.layer][piece.row + y][piece.column + x]
            for piece in layout.rectangles(k.Cube.of(pattern))
            for y, x in product(range(piece.height), range(piece.width))
        ]
        assert sorted(cells) == sorted(rows_of(pattern))


@pytest.mark.parametrize(("width", "order"), [(7, None), (3, (0, 1, 1)), (3, (0, 1))])
def test_impossible_layouts_are_refused(width, order):
    with pytest.raises(Refusal):
        k.Layout.of(width, order)
