"""A form as two levels of gates, and what its signals do while one input changes."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from pyodide_core.karnaugh.function import Cover, Cube, Form, row_bits
from pyodide_core.karnaugh.hazards import Hazard

Kind = Literal["and", "or", "nand", "nor", "wire"]

_LEVELS: dict[tuple[Form, bool], tuple[Kind, Kind]] = {
    ("sop", False): ("and", "or"),
    ("sop", True): ("nand", "nand"),
    ("pos", False): ("or", "and"),
    ("pos", True): ("nor", "nor"),
}


def output(kind: Kind, inputs: Iterable[bool]) -> bool:
    """What a gate gives. A NAND or NOR of one input is an inverter."""
    return (any(inputs) if kind in ("or", "nor") else all(inputs)) != (kind in ("nand", "nor"))


class Gate(NamedTuple):
    """A gate of the first level. Each input is the index of a variable, and whether it comes without an inverter."""

    kind: Kind
    inputs: tuple[tuple[int, bool], ...]


class Network(NamedTuple):
    """A gate for each term, and the gate that joins them."""

    first: tuple[Gate, ...]
    last: Kind

    def signals(self, row: int, width: int) -> tuple[tuple[bool, ...], bool]:
        """The outputs of the first level and of the last, on a row of the truth table."""
        bits = [bit == "1" for bit in row_bits(row, width)]
        first = tuple(output(kind, (bits[i] == plain for i, plain in inputs)) for kind, inputs in self.first)
        return first, output(self.last, first)


def network(cover: Cover, form: Form = "sop", *, universal: bool = False) -> Network:
    """AND–OR or OR–AND; if `universal`, NAND alone or NOR alone."""
    universal &= sum(cube.literals for cube in cover) > 1
    first, last = _LEVELS[form, universal]
    gates = []
    for cube in cover:
        # A lone literal skips the first level, so it must bring that level's negation with it.
        lone = cube.literals == 1
        inputs = tuple((i, (value == (form == "sop")) != (lone and universal)) for i, value in cube.constants)
        gates.append(Gate("wire" if lone else first, inputs))
    return Network(tuple(gates), "wire" if len(cover) == 1 and not universal else last)


Wave = tuple[bool, bool, bool]
"""A signal before an input changes, while its inverter lags, and afterwards."""


class Transition(NamedTuple):
    """The waves of an input, of its negation, of each term that takes part, and of the output."""

    rows: tuple[int, int]
    plain: Wave
    negated: Wave
    terms: dict[Cube, Wave]
    result: Wave


def transition(cover: Cover, hazard: Hazard, form: Form = "sop") -> Transition:
    """The change in the direction that shows the hazard, when only the inverter takes time."""
    sop = form == "sop"
    low, high = hazard.rows
    start, end = (high, low) if sop else (low, high)
    held = {}
    for cube in cover:
        before, after = bool(cube.cells >> start & 1), bool(cube.cells >> end & 1)
        if before or after:
            held[cube] = (before, before and after, after)

    def wave(before: bool, during: bool, after: bool) -> Wave:
        return before == sop, during == sop, after == sop

    terms = {cube: wave(*holds) for cube, holds in held.items()}
    result = wave(*map(any, zip(*held.values(), strict=True)))
    return Transition((start, end), wave(True, False, False), wave(False, False, True), terms, result)
