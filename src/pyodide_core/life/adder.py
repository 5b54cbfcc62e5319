"""The rule applied to every bit of an integer at once."""

from collections.abc import Callable
from functools import lru_cache
from itertools import permutations
from operator import and_, xor

from pyodide_core.life.variants import CONWAY, Rule

Gate = tuple[Callable[[int, int], int], int, int]
"""An operation on two earlier wires, whose result is the next wire."""

_ZERO, _ALIVE, _ONES, _TWOS, _FOURS, _EIGHTS = range(6)


def evolve(bits: int, width: int, generations: int, rule: Rule = CONWAY) -> int:
    """A later generation of the picture whose cell (x, y) is bit y × width + x.

    Rows run into each other, so each generation spoils one more cell along every edge.
    """
    gates, output = _circuit(rule.born, rule.survives) if rule[:2] != CONWAY[:2] else ([], None)
    # Where two terms exclude each other, ^ stands for |, which CPython computes more slowly.
    for _ in range(generations):
        # Two-bit sums: of the cells on either side, then of each row of three.
        west, east = bits << 1, bits >> 1
        side_ones, side_twos = west ^ east, west & east
        row_ones, row_twos = side_ones ^ bits, side_ones & bits ^ side_twos
        # The eight neighbours are the row above, the row below and the two sides.
        above, below = row_ones << width, row_ones >> width
        odd = above ^ below
        carry = above & below ^ odd & side_ones
        above, below = row_twos << width, row_twos >> width
        if output is None:
            two_or_three = (above ^ below ^ carry ^ side_twos) & ((above | below) ^ (carry | side_twos))
            bits = two_or_three & (odd ^ side_ones | bits)
            continue
        # Any other rule needs the whole count, in binary.
        outer, inner, both_outer, both_inner = above ^ below, carry ^ side_twos, above & below, carry & side_twos
        fours = both_outer ^ both_inner ^ outer & inner
        wires = [0, bits, odd ^ side_ones, outer ^ inner, fours, both_outer & both_inner]
        for operation, first, second in gates:
            wires.append(operation(wires[first], wires[second]))
        bits = wires[output]
    return bits


@lru_cache(16)
def _circuit(born: frozenset[int], survives: frozenset[int]) -> tuple[list[Gate], int]:
    """Few gates that compute the next state from the present one and the count, and the wire that carries it."""

    def lives(high: set[int]) -> bool:
        count = 8 if _EIGHTS in high else (_ONES in high) + 2 * (_TWOS in high) + 4 * (_FOURS in high)
        return count in (survives if _ALIVE in high else born)

    circuits = []
    for order in permutations((_ALIVE, _ONES, _TWOS, _FOURS)):
        inputs = [*order, _EIGHTS]
        table = [lives({wire for i, wire in enumerate(inputs) if row >> i & 1}) for row in range(32)]
        # A count of 8 has no other bit set, so the rows that say otherwise are free to repeat what is cheapest.
        alive = 1 << inputs.index(_ALIVE)
        table[16:] = [table[row] ^ table[row & alive] ^ table[16 + (row & alive)] for row in range(16)]
        gates: list[Gate] = []
        circuits.append((gates, _expanded(table, inputs, gates)))
    return min(circuits, key=lambda circuit: len(circuit[0]))


def _expanded(table: list[bool], inputs: list[int], gates: list[Gate]) -> int:
    """The wire for a truth table whose first row is false, by Davio's expansion: f = f₀ ⊕ x(f₀ ⊕ f₁).

    It needs no negation, which would make Python's integers negative and slow.
    """

    def wire(operation: Callable[[int, int], int], first: int, second: int) -> int:
        if _ZERO in (first, second):
            return first + second if operation is xor else _ZERO
        if (operation, first, second) not in gates:
            gates.append((operation, first, second))
        return _EIGHTS + 1 + gates.index((operation, first, second))

    if not any(table):
        return _ZERO
    *others, x = inputs
    low, high = table[: len(table) // 2], table[len(table) // 2 :]
    # The difference may be true in its first row; then x(1 ⊕ g) = x ⊕ xg.
    difference = [a ^ b ^ high[0] for a, b in zip(low, high, strict=True)]
    term = wire(xor, wire(and_, x, _expanded(difference, others, gates)), x if high[0] else _ZERO)
    return wire(xor, _expanded(low, others, gates), term)
