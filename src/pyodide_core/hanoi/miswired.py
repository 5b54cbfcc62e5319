"""The recursive plan with the pegs of its inner calls in any order, right or wrong."""

from collections.abc import Iterator, Sequence

from pyodide_core.hanoi.model import Move

ROLES = ("source", "target", "spare")


def miswired(n: int, first: Sequence[str], second: Sequence[str], pegs: Sequence[str] = "ACB") -> Iterator[Move]:
    """What `moves` would yield if its two calls passed the pegs of these `ROLES`, in these orders."""
    if n == 0:
        return
    named = dict(zip(ROLES, pegs, strict=True))
    yield from miswired(n - 1, first, second, [named[role] for role in first])
    yield Move(n, named["source"], named["target"])
    yield from miswired(n - 1, first, second, [named[role] for role in second])
