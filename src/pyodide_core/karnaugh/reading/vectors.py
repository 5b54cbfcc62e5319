"""Verilog's operators on unsigned vectors. Each bit is a set of cells, so all rows are worked out at once.

A vector lists its lowest bit first. The constant 1 is -1, which has every cell.
"""

from collections.abc import Callable
from functools import reduce
from operator import and_, or_, xor

Vector = list[int]


def constant(number: int, width: int) -> Vector:
    return [-(number >> bit & 1) for bit in range(width)]


def resized(vector: Vector, width: int) -> Vector:
    return (vector + [0] * width)[:width]


def truth(vector: Vector) -> int:
    """The cells in which the vector is not 0."""
    return reduce(or_, vector)


def inverted(vector: Vector) -> Vector:
    return [~bit for bit in vector]


def chosen(condition: int, yes: Vector, no: Vector) -> Vector:
    return [condition & a | ~condition & b for a, b in zip(yes, no, strict=True)]


def equal(left: Vector, right: Vector) -> int:
    return ~truth(list(map(xor, left, right)))


def _sum(left: Vector, right: Vector, carry: int = 0) -> Vector:
    """The sum, with the carry out as one more bit."""
    bits = []
    for a, b in zip(left, right, strict=True):
        bits.append(a ^ b ^ carry)
        carry = a & b | carry & (a ^ b)
    return [*bits, carry]


def _at_least(left: Vector, right: Vector) -> int:
    return _sum(left, inverted(right), -1)[-1]


def _product(left: Vector, right: Vector) -> Vector:
    total = [0] * len(left)
    for place, digit in enumerate(right):
        if digit:
            total = _sum(total, resized([0] * place + [bit & digit for bit in left], len(left)))[:-1]
    return total


def shifted(vector: Vector, distance: Vector, *, up: bool) -> Vector:
    """The vector moved towards its high end or its low end."""
    for place, digit in enumerate(distance):
        step = min(1 << place, len(vector))
        vector = chosen(digit, resized([0] * step + vector if up else vector[step:], len(vector)), vector)
    return vector


BITWISE: dict[str, Callable[[int, int], int]] = {
    "&": and_,
    "|": or_,
    "^": xor,
    "~^": lambda a, b: ~(a ^ b),
    "^~": lambda a, b: ~(a ^ b),
}
ARITHMETIC: dict[str, Callable[[Vector, Vector], Vector]] = {
    "+": lambda a, b: _sum(a, b)[:-1],
    "-": lambda a, b: _sum(a, inverted(b), -1)[:-1],
    "*": _product,
}
COMPARISONS: dict[str, Callable[[Vector, Vector], int]] = {
    "==": equal,
    "!=": lambda a, b: ~equal(a, b),
    ">=": _at_least,
    "<=": lambda a, b: _at_least(b, a),
    "<": lambda a, b: ~_at_least(a, b),
    ">": lambda a, b: ~_at_least(b, a),
}
