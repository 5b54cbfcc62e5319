"""The one writer of TikZ: a commented picture with a command to a line. As in SVG, y points down."""

import re
from collections.abc import Iterable

from pyodide_core.figures.palette import COLOURS

_COLOUR_NAMES = {light: name for name, (light, _) in COLOURS.items()}
_COLOUR = re.compile(r"(?<==)#[0-9a-fA-F]{3,6}")


def _six_digits(code: str) -> str:
    return "".join(digit * (6 // len(code[1:])) for digit in code[1:].upper())


def point(x: float, y: float) -> str:
    return f"({round(x, 2) + 0:g},{round(y, 2) + 0:g})"


def _options(options: Iterable[str]) -> str:
    return f"[{written}]" if (written := ", ".join(filter(None, options))) else ""


def path(outline: str, *options: str) -> str:
    return rf"\path{_options(options)} {outline};"


def node(x: float, y: float, latex: str, *options: str) -> str:
    return rf"\node{_options(options)} at {point(x, y)} {{{latex}}};"


def scope(lines: Iterable[str], *options: str, name: str = "scope") -> list[str]:
    return [rf"\begin{{{name}}}{_options(options)}", *(f"  {line}" for line in lines), rf"\end{{{name}}}"]


def picture(lines: Iterable[str], unit: str, *options: str) -> str:
    """A picture that needs only the tikz package. Each `=#rrggbb` in its options becomes a colour defined once."""
    body = "\n".join(lines)
    names = {code: "kh-" + _COLOUR_NAMES.get(code, code[1:]) for code in _COLOUR.findall(body)}
    colours = [rf"\definecolor{{{name}}}{{HTML}}{{{_six_digits(code)}}}" for code, name in names.items()]
    named = _COLOUR.sub(lambda code: names[code[0]], body).splitlines()
    whole = scope([*colours, *named], f"x={unit}", f"y=-{unit}", *options, name="tikzpicture")
    return "\n".join([r"% Needs \usepackage{tikz}.", *whole, ""])
