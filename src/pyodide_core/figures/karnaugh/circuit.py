"""A two-level circuit: a rail for each literal, a gate for each term, and the gate that joins them."""

from collections.abc import Sequence
from itertools import accumulate

from pyodide_core.arabic.karnaugh import descriptions
from pyodide_core.arabic.karnaugh.names import ordered
from pyodide_core.figures import palette
from pyodide_core.figures.karnaugh.groups import Group
from pyodide_core.figures.markup import Markup, join, tag
from pyodide_core.figures.svg import drawing, label, text_width
from pyodide_core.karnaugh import Function, row_bits
from pyodide_core.karnaugh.gates import Kind, Network

_PIN, _GATE, _TOP, _BRANCH = 12, 38, 92, 18


def _wire(path: str, live: bool | None) -> Markup:
    """Thick where it carries 1. None means that no input was given."""
    colour, width = {True: (palette.ACCENT, 3), False: (palette.MUTED, 1), None: (palette.INK, 1.4)}[live]
    return tag("path", d=path, stroke=colour, stroke_width=width)


def _dot(x: float, y: float, live: bool | None) -> Markup:
    return tag("circle", cx=x, cy=y, r=3.2, fill=palette.ACCENT if live else palette.INK)


def _bit(x: float, y: float, live: bool | None) -> Markup | None:
    return None if live is None else label(x, y, int(live), size=13, fill=palette.ACCENT if live else palette.MUTED)


def _gate(kind: Kind, half: float, transform: str, group: Group | None = None) -> Markup | None:
    """A gate that faces right, with the middle of its back at the origin."""
    if kind == "wire":
        return None
    if kind in ("and", "nand"):
        body = f"M0 {-half:g}h{_GATE - 20}a20 {half:g} 0 0 1 0 {2 * half:g}H0z"
    else:
        body = f"M-3 {-half:g}Q25 {-half:g} {_GATE} 0Q25 {half:g} -3 {half:g}Q11 0 -3 {-half:g}z"
    return tag(
        "g",
        tag("path", d=body),
        tag("circle", cx=_GATE + 4.5, r=4.5) if kind in ("nand", "nor") else None,
        fill=palette.TINTS[group.number % len(palette.TINTS)] if group else palette.WASH,
        stroke=group.colour if group else palette.INK,
        stroke_width=2,
        transform=transform,
        class_="kh-gate",
        data_tie=group and group.tie,
    )


def _inverter(x: float, kind: Kind) -> Markup:
    """An inverter that faces down. A circuit of NAND or NOR alone makes it from one gate with its inputs joined."""
    if kind in ("nand", "nor"):
        fork = tag("path", d=f"M{x - 4} 60V50h8V60", stroke=palette.INK, stroke_width=1.2)
        return join(fork, _gate(kind, 17, f"translate({x} 56) rotate(90) scale(.55)"))
    shape = [tag("path", d=f"M{x - 8} 54h16l-8 16z"), tag("circle", cx=x, cy=73, r=3)]
    return tag("g", shape, fill=palette.WASH, stroke=palette.INK, stroke_width=1.4)


def _pins(centre: float, count: int) -> list[float]:
    return [centre + _PIN * (index - (count - 1) / 2) for index in range(count)]


def _half(inputs: int) -> float:
    return max(17, _PIN * inputs / 2 + 2)


def circuit(function: Function, network: Network, groups: Sequence[Group], row: int | None = None) -> Markup:
    """The circuit of a form that is not constant. Given a row, each wire shows its value."""
    count = len(network.first)
    bits = [None if row is None else bit == "1" for bit in row_bits(row or 0, function.width)]
    terms, result = ((None,) * count, None) if row is None else network.signals(row, function.width)
    halves = [_half(len(gate.inputs)) for gate in network.first]
    tops = list(accumulate((2 * half + 12 for half in halves), initial=float(_TOP)))
    centres = [top + half for top, half in zip(tops, halves, strict=False)]
    pitches = [max(36, 8 + text_width(name)) for name in function.variables]
    rails = [edge - pitch / 2 for edge, pitch in zip(accumulate(pitches), pitches, strict=True)]
    first_x = rails[-1] + _BRANCH + 20
    last_x = first_x + _GATE + 38 + 7 * (count // 2)
    middle = (centres[0] + centres[-1]) / 2
    wires, gates, used = [], [], set()
    entries = _pins(middle, count)
    for index, (gate, y, half, group) in enumerate(zip(network.first, centres, halves, groups, strict=True)):
        for (variable, plain), pin in zip(gate.inputs, _pins(y, len(gate.inputs)), strict=True):
            x, live = rails[variable] + _BRANCH * (not plain), None if row is None else bits[variable] == plain
            wires.append(_wire(f"M{x:g} {pin:g}H{first_x + 8:g}", live))
            gates.append(_dot(x, pin, live))
            used.add((variable, plain))
        # Outer wires turn last, so that none crosses another.
        lane = last_x - 14 - 7 * (index if y < entries[index] else count - 1 - index)
        path = f"M{first_x + 8:g} {y:g}H{lane:g}V{entries[index]:g}H{last_x + 8:g}"
        wires.append(_wire(path, terms[index]))
        gates.append(join(_gate(gate.kind, half, f"translate({first_x:g} {y:g})", group)))
        gates.append(join(_bit(first_x + _GATE + 15, y - 10, terms[index])))
    for variable, (x, live) in enumerate(zip(rails, bits, strict=True)):
        wires.append(_wire(f"M{x:g} 36V{tops[-1] - 6:g}", live))
        gates.append(join(label(x, 9, ordered(function.variables[variable]), font_weight=600), _bit(x, 27, live)))
        if (variable, False) in used:
            inverted = None if live is None else not live
            wires += [_wire(f"M{x:g} 43h{_BRANCH}V{50 if network.last in ('nand', 'nor') else 56}", live)]
            wires += [_wire(f"M{x + _BRANCH:g} 72V{tops[-1] - 6:g}", inverted)]
            gates += [_dot(x, 43, live), _inverter(x + _BRANCH, network.last)]
    end = last_x + _GATE + 24
    wires.append(_wire(f"M{last_x + 8:g} {middle:g}H{end:g}", result))
    name = label(end + 4, middle, ordered(function.name), font_weight=600, text_anchor="start")
    last = [_gate(network.last, _half(count), f"translate({last_x:g} {middle:g})"), _bit(end - 6, middle - 11, result)]
    return drawing(
        round(max(end + 8 + text_width(function.name), sum(pitches))),
        tops[-1],
        tag("g", wires, gates, last, name, fill="none", stroke_linejoin="round"),
        description=descriptions.of_circuit(function, network),
    )
