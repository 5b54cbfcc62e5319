"""Divide and conquer, as the article lists it."""

from collections.abc import Iterator

from pyodide_core.hanoi.model import Move


def moves(
    n: int,
    source: str = "A",
    target: str = "C",
    spare: str = "B",
) -> Iterator[Move]:
    """The moves of a tower of n discs."""
    if n == 0:
        return
    yield from moves(n - 1, source, spare, target)
    yield Move(n, source, target)
    yield from moves(n - 1, spare, target, source)
