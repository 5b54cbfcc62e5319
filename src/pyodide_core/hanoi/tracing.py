"""What the recursive `moves` does, observed by running its own bytecode one call at a time."""

from collections.abc import Iterator
from types import FunctionType
from typing import Literal, NamedTuple

from pyodide_core.hanoi.model import Move
from pyodide_core.hanoi.recursive import moves


class Call(NamedTuple):
    """The arguments of one call of `moves`."""

    n: int
    source: str
    target: str
    spare: str


class Event(NamedTuple):
    """One thing that happens in the innermost call of `stack`.

    `line` counts from 1 at the `def` of `moves`, docstring included. A call has its caller's line (1 for the first
    call), a move has its `yield`, and a return has the last line run. `node` places the call in the tree: the root
    is 1, and the children of k are 2k and 2k + 1.
    """

    kind: Literal["call", "move", "return"]
    line: int
    stack: tuple[Call, ...]
    node: int
    move: Move | None = None


# The same code, in a namespace where the name `moves` reports each inner call instead of making it.
_one_level = FunctionType(moves.__code__, {"Move": Move, "moves": lambda *arguments: [Call(*arguments)]})


def trace(n: int, source: str = "A", target: str = "C", spare: str = "B") -> Iterator[Event]:
    """Every call, move and return of `moves(n, source, target, spare)`, in order. For trees small enough to draw."""
    return _events((Call(n, source, target, spare),), node=1, called_at=1)


def _events(stack: tuple[Call, ...], node: int, called_at: int) -> Iterator[Event]:
    yield Event("call", called_at, stack, node)
    running = _one_level(*stack[-1])
    frame, above, child = running.gi_frame, moves.__code__.co_firstlineno - 1, 2 * node
    for item in running:
        if isinstance(item, Call):
            yield from _events((*stack, item), child, frame.f_lineno - above)
            child += 1
        else:
            yield Event("move", frame.f_lineno - above, stack, node, item)
    yield Event("return", frame.f_lineno - above, stack, node)
