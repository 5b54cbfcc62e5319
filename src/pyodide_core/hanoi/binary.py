"""The classic solution read off the binary digits of the step, with no recursion and no earlier move."""

from collections.abc import Iterator

from pyodide_core.errors import Refusal
from pyodide_core.hanoi.model import Move, State, third


def move_count(n: int) -> int:
    """The least number of moves that carries a tower of n discs to another peg."""
    return (1 << n) - 1


def move_at(n: int, step: int, source: str = "A", target: str = "C") -> Move:
    """The move made at a step, counted from 1. Its disc is the place of the step's lowest binary one."""
    _require_step(n, step, first=1)
    return _move(n, step, _circuits(source, target))


def state_at(n: int, step: int, source: str = "A", target: str = "C") -> State:
    """The state after a step. Disc d moves at step 2ᵈ⁻¹ and every 2ᵈ steps from then on."""
    _require_step(n, step, first=0)
    circuits = _circuits(source, target)
    return "".join(circuits[(n - disc) % 2][((step >> disc - 1) + 1) // 2 % 3] for disc in range(1, n + 1))


def binary_moves(n: int, source: str = "A", target: str = "C", skip: int = 0) -> Iterator[Move]:
    """The moves of the recursive solution, lazily and for any n, less the first `skip`."""
    circuits = _circuits(source, target)
    return (_move(n, step, circuits) for step in range(skip + 1, 1 << n))


def _circuits(source: str, target: str) -> tuple[str, str]:
    # Each disc goes round the pegs one way: the largest heads straight for the target, and the sizes alternate.
    spare = third(source, target)
    return source + target + spare, source + spare + target


def _move(n: int, step: int, circuits: tuple[str, str]) -> Move:
    disc = (step & -step).bit_length()
    circuit, made = circuits[(n - disc) % 2], (step >> disc) % 3
    return Move(disc, circuit[made], circuit[(made + 1) % 3])


def _require_step(n: int, step: int, first: int) -> None:
    if not first <= step <= move_count(n):
        raise Refusal("hanoi.no-such-step", discs=n, first=first)
