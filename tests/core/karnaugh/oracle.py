"""Slow and plain methods that share nothing with the core, and optima found by integer programming."""

from itertools import combinations, product
from random import Random

from pyodide_core.karnaugh import Function

# Variables, ones, X cells, least cost as a sum of products, number of such forms, least cost as a product of sums.
OPTIMA = [
    (4, 0xF0CC, 0x0, (2, 4), 1, (2, 4)),
    (4, 0xC5A3, 0x0, (4, 12), 2, (4, 12)),
    (5, 0x7FFFFFFE, 0x0, (5, 10), 24, (2, 10)),
    (4, 0x177E, 0x0, (6, 18), 32, (5, 16)),
    (4, 0x37C, 0xFC00, (4, 7), 2, (2, 6)),
    (6, 0x6996966996696996, 0x0, (32, 192), 1, (32, 192)),
    (4, 0x0, 0x0, (0, 0), 1, (1, 0)),
    (4, 0xFFFF, 0x0, (1, 0), 1, (0, 0)),
    (4, 0x0, 0xFFFF, (0, 0), 1, (0, 0)),
    (4, 0x1, 0xFFFE, (1, 0), 1, (0, 0)),
    (5, 0x177E7EE8, 0x0, (10, 40), 60, (10, 40)),
    (6, 0xC940A5030951730D, 0x148E027816800880, (10, 43), 18, (11, 44)),
    (7, 0x44B6D1798C7C7B6BA213CF5C412D44F6, 0x0, (26, 139), 1288, (25, 135)),
    (7, 0x49A250AA98434EF31628A237650EE386, 0x34082514029C81048000080002800459, (22, 107), 1280, (21, 108)),
    (8, 0x7E91C4B46F380CB8D27BA84DF25D2A973ACDBE35A740288C9B328D78824E8B7E, 0x0, (45, 277), 26430, (44, 266)),
    (
        8,
        0x842B536134796049472EDAA5D78003E8045A5176649C036622C9829612A176A2,
        0x3200088041069C3408810112004000101305840100429408C03048402D400110,
        (35, 204),
        96,
        (38, 222),
    ),
    (
        8,
        0x8798C0A0123010AAC5640C3BFD5F2D2476991140AC811645670A1680C56041A0,
        0x10423100A9060915288042800220100A890484100120008200D0000508023011,
        (36, 213),
        5856,
        (36, 202),
    ),
]


def rows_of(pattern):
    return {int("".join(bits), 2) for bits in product(*("01" if bit == "-" else bit for bit in pattern))}


def wanted(function, form):
    return set(function.on if form == "sop" else function.off)


def brute_primes(function, form="sop"):
    target = wanted(function, form)
    allowed = target | set(function.dont_care)
    cubes = {"".join(pattern): rows_of(pattern) for pattern in product("01-", repeat=function.width)}
    inside = {pattern: rows for pattern, rows in cubes.items() if rows <= allowed and rows & target}
    return {pattern: rows for pattern, rows in inside.items() if not any(rows < other for other in inside.values())}


def brute_minima(function, form="sop"):
    primes, target = brute_primes(function, form), wanted(function, form)
    for size in range(len(primes) + 1):
        covers = [c for c in combinations(primes, size) if target <= set().union(*(primes[p] for p in c))]
        if covers:
            most = max("".join(cover).count("-") for cover in covers)
            return {frozenset(cover) for cover in covers if "".join(cover).count("-") == most}
    raise AssertionError("the primes cover the function")


def functions(seed, count, widths=(1, 2, 3, 4, 4, 4), values=("01", "011", "011X", "0011X")):
    random = Random(seed)
    for _ in range(count):
        width = random.choice(widths)
        table = list(enumerate(random.choices(random.choice(values), k=1 << width)))
        yield Function.of(width, [row for row, v in table if v == "1"], [row for row, v in table if v == "X"])


def patterns(cover):
    return frozenset(map(str, cover))
