"""Shared products and XOR forms. circuits.json holds optima found by integer programming over every cube."""

import json
from itertools import combinations, product
from pathlib import Path
from random import Random

import pytest

from pyodide_core import karnaugh
from pyodide_core.karnaugh import Function, cost, covered
from pyodide_core.karnaugh.design import covers, separately, sharing
from pyodide_core.karnaugh.design.netlist import literals, ones
from pyodide_core.karnaugh.design.parity import xor_form
from pyodide_core.karnaugh.design.products import shared_primes
from tests.core.karnaugh.oracle import functions, rows_of

CASES = json.loads((Path(__file__).parent / "circuits.json").read_text())


def arithmetic(width, bits, value):
    return tuple(Function.of(width, [row for row in range(1 << width) if value(row) >> bit & 1]) for bit in bits)


def drawn(seed, width, count):
    return tuple(functions(seed, count, widths=(width,)))


def assert_sound(design):
    """Every output is computed, and no connection is spare."""
    for output, cover in zip(design.outputs, design.covers, strict=True):
        assert covered(cover) & ~output.open == output.ones
        assert all(output.ones & ~covered(set(cover) - {cube}) for cube in cover)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_both_costs_are_the_optima(case):
    names = karnaugh.default_variables(case["inputs"])
    outputs = tuple(Function(names, int(on, 16), int(free, 16)) for on, free, *_ in case["outputs"])
    apart, shared = separately(outputs), sharing(outputs)
    assert [list(cost(cover)) for cover in apart.covers] == [output[2:] for output in case["outputs"]]
    assert (list(shared.cost), shared.proof) == (case["shared"], "minimal")
    assert_sound(shared)


@pytest.mark.parametrize(
    ("outputs", "products"),
    [
        pytest.param(arithmetic(5, range(3), int.bit_count), 31, id="rd53"),
        pytest.param(arithmetic(5, range(2, 10), lambda x: x * x), 25, id="squar5"),
        pytest.param(arithmetic(6, range(12), lambda x: x * x), 47, id="sqr6"),
        pytest.param(arithmetic(7, range(3), int.bit_count), 127, id="rd73"),
        pytest.param(arithmetic(8, range(8), lambda x: (x >> 4) * (x & 15)), 121, id="mlp4", marks=pytest.mark.full),
    ],
)
def test_the_classic_benchmarks_are_proved(outputs, products):
    shared = sharing(outputs)
    assert (shared.cost.terms, shared.proof) == (products, "minimal")


@pytest.mark.parametrize("seed", range(12))
def test_the_candidates_are_the_primes_of_every_product_of_outputs(seed):
    outputs = drawn(seed, 3, 1 + seed % 5)
    cubes = {"".join(pattern): rows_of(pattern) for pattern in product("01-", repeat=3)}
    expected = set()
    for size in range(len(outputs)):
        for some in combinations(outputs, size + 1):
            inside = {name: rows for name, rows in cubes.items() if not any(rows & set(f.off) for f in some)}
            expected |= {name for name, rows in inside.items() if not any(rows < other for other in inside.values())}
    useful = {n for n in expected if any(cubes[n] & set(f.on) and not cubes[n] & set(f.off) for f in outputs)}
    assert set(map(str, shared_primes(outputs))) == useful


def test_textbook_sizes_are_always_proved():
    for seed in range(20):
        shared = sharing(drawn(seed, 4, 8))
        assert shared.proof == "minimal"
        assert_sound(shared)


def test_a_constant_one_is_a_product_and_a_constant_zero_is_none():
    shared = sharing((Function.of(2, range(4)), Function.of(2, ()), Function.of(2, [0], [1, 2, 3])))
    assert ([list(map(str, cover)) for cover in shared.covers], shared.cost) == ([["--"], [], ["--"]], (1, 0))


def test_a_chart_too_large_to_search_gives_a_right_cover_and_claims_nothing(monkeypatch):
    monkeypatch.setattr(covers, "MAX_PRIMES", 0)
    outputs = drawn(99, 4, 6)
    shared = sharing.__wrapped__(outputs)
    assert shared.proof == "none"
    assert shared.cost <= cost(separately(outputs).products)
    assert_sound(shared)


@pytest.mark.full
def test_the_largest_circuit_needs_no_more_than_a_product_for_each_row():
    random = Random(1)
    shared = sharing(tuple(Function(karnaugh.default_variables(10), random.getrandbits(1024)) for _ in range(16)))
    assert shared.proof == "none"
    assert shared.cost.terms <= 1024
    assert_sound(shared)


def test_an_xor_form_computes_the_function_with_fewer_literals():
    found = 0
    for function in functions(3, 300, widths=(2, 3, 4, 5)):
        cover = karnaugh.minimize(function).cover
        if form := xor_form(function, cover):
            found += 1
            assert ones(form, function.width) & ~function.open == function.ones
            assert literals(form) < cost(cover).literals
    assert found > 50


@pytest.mark.parametrize("width", [2, 3, 6, 10])
@pytest.mark.parametrize("kind", ["xor", "xnor"])
def test_a_checkerboard_is_one_gate(width, kind):
    function = Function.of(width, [row for row in range(1 << width) if row.bit_count() % 2 == (kind == "xor")])
    form = xor_form(function, karnaugh.minimize(function).cover)
    assert (form.kind, len(form.inputs), literals(form)) == (kind, width, width)
