from collections import Counter

import pytest

from pyodide_core import karnaugh as k
from pyodide_core.karnaugh import minimum, search
from tests.core.karnaugh.oracle import OPTIMA, brute_minima, brute_primes, functions, patterns, wanted


def is_right(function, cover, form="sop"):
    return k.covered(cover) & ~function.open == function.target(form)


@pytest.mark.parametrize("form", ["sop", "pos"])
def test_primes_essentials_and_minima_match_brute_force(form):
    for function in functions(1, 150):
        primes, expected = brute_primes(function, form), brute_minima(function, form)
        assert patterns(k.primes(function, form)) == set(primes)
        owners = {row: [p for p in primes if row in primes[p]] for row in wanted(function, form)}
        witnessed = {(row, str(cube)) for cube, rows in k.essentials(function, form) for row in rows}
        assert witnessed == {(row, found[0]) for row, found in owners.items() if len(found) == 1}
        best, every = k.minimize(function, form), k.minima(function, form)
        assert best.proof == "minimal" and patterns(best.cover) in expected
        assert every.complete and every.count == len(expected)
        assert set(map(patterns, every.page(0, 100))) == expected


@pytest.mark.parametrize(("width", "ones", "open_cells", "sop", "count", "pos"), OPTIMA, ids=range(len(OPTIMA)))
def test_optima_match_integer_programming(width, ones, open_cells, sop, count, pos):
    function = k.Function(k.default_variables(width), ones, open_cells)
    for form, least in (("sop", sop), ("pos", pos)):
        best = k.minimize(function, form)
        assert (best.cost, best.proof) == (least, "minimal") and is_right(function, best.cover, form)
    every = k.minima(function)
    assert (every.count, every.complete) == (count, True)
    last = every.page(max(0, count - 50), 60)
    assert len(set(last)) == min(count, 50)
    assert all(k.cost(cover) == sop and is_right(function, cover) for cover in last)


def test_lagrangian_bounds_lose_no_minimum(monkeypatch):
    def answers():
        sample = functions(2, 60, (5, 6), ("0111", "011X", "01111X"))
        return [(k.minimize(function).cost, k.minima(function).count) for function in sample]

    monkeypatch.setattr(search, "LARGE", 10_000)
    plain = answers()
    monkeypatch.setattr(search, "LARGE", 1)
    monkeypatch.setattr(minimum, "_PLAIN_CELLS", 0)
    assert answers() == plain


def test_a_short_budget_gives_right_covers_and_claims_only_what_is_true():
    proofs = set()
    for function in functions(3, 6, (8,), ("011", "00111X")):
        exact = k.minimize(function)
        assert exact.proof == "minimal"
        for budget in (0, 30_000, 150_000, 400_000, 800_000):
            rough = k.minimize(function, budget=budget)
            proofs.add(rough.proof)
            assert is_right(function, rough.cover) and rough.cost >= exact.cost
            assert rough.proof == "none" or rough.cost.terms == exact.cost.terms
            assert rough.proof != "minimal" or rough.cost == exact.cost
    assert proofs == {"none", "terms", "minimal"}


def test_six_variables_are_proved_whatever_the_budget_and_counting_is_capped():
    function = k.Function.of(6, [row for row in range(64) if row.bit_count() in (2, 3)])
    every = k.minima(function, budget=200_000)
    assert every.proof == "minimal" and not every.complete and 1 < every.count < 26_250_768
    assert all(k.cost(cover) == (20, 100) and is_right(function, cover) for cover in every.page(every.count - 5))


def test_a_click_takes_a_cell_through_zero_one_and_x():
    blank = k.Function.of(2, [])
    assert (blank.cycled(2).on, blank.cycled(2).cycled(2).dont_care) == ((2,), (2,))
    assert blank.cycled(2).cycled(2).cycled(2) == blank


@pytest.mark.full
def test_totals_over_every_function_of_four_variables():
    histogram, totals = Counter(), Counter()
    for ones in range(1 << 16):
        function = k.Function(k.default_variables(4), ones)
        (terms, literals), count = k.minimize(function).cost, k.minima(function).count
        histogram[terms] += 1
        totals.update(literals=literals, primes=len(k.primes(function)), several=int(count > 1), covers=count)
    assert [histogram[terms] for terms in range(9)] == [1, 81, 1804, 13472, 28904, 17032, 3704, 512, 26]
    assert totals == {"literals": 766_824, "primes": 342_393, "several": 21_080, "covers": 104_120}
