"""The graph of all states. Drawn as a Sierpiński triangle, it lies on the odd entries of Pascal's triangle."""

from itertools import product
from math import sqrt

from pyodide_core.hanoi.model import PEGS, State, third
from pyodide_core.hanoi.search import neighbours


def all_states(n: int) -> list[State]:
    """The 3ⁿ states of n discs."""
    return ["".join(pegs) for pegs in product(PEGS, repeat=n)]


def edges(n: int) -> list[tuple[State, State]]:
    """Each pair of states one move apart, once."""
    return [(state, other) for state in all_states(n) for other in neighbours(state) if state < other]


def triangle_cell(state: State) -> tuple[int, int]:
    """The state's row and place in the row, from 0. The towers on A, B and C are the top, left and right corners."""
    row = place = 0
    corners = list(PEGS)
    for peg in reversed(state):
        corner = corners.index(peg)
        row, place = 2 * row + (corner > 0), 2 * place + (corner == 2)
        # Each third is a mirror image: the largest disc leaves for one peg when the rest are on the other.
        corners = [peg if other == peg else third(peg, other) for other in corners]
    return row, place


def triangle_point(row: int, place: int) -> tuple[float, float]:
    """A cell's x and y, with the top corner at the origin, y downwards, and every edge of length 1."""
    return place - row / 2, row * sqrt(3) / 2


def pascal_parity(rows: int) -> list[tuple[int, ...]]:
    """The first rows of Pascal's triangle modulo 2."""
    triangle = []
    row: tuple[int, ...] = (1,)
    for _ in range(rows):
        triangle.append(row)
        row = tuple(left ^ right for left, right in zip((0, *row), (*row, 0), strict=True))
    return triangle
