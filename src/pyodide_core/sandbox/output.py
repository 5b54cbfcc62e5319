"""What a program prints and shows, in order and up to a limit."""

import re
from collections.abc import Callable
from io import StringIO

from pyodide_core.figures.display import draw
from pyodide_core.figures.palette import stylesheet

MAX_CHARACTERS = 20_000
MAX_PICTURES = 64
MAX_PICTURE_CHARACTERS = 2_000_000

_DRAWING = re.compile(r"(<svg\b.*?</svg>)", re.DOTALL)
# An image sees none of the page's styles, but it does see the colour scheme of its element.
_THEMED = f"<style>svg{{background:var(--kh-paper)}}{stylesheet(':not(*)')}"
_THEMED += f"@media (prefers-color-scheme:dark){{{stylesheet(':root')}}}</style></svg>"


class Halt(BaseException):
    """Ends a program from outside. No `except` of the program catches it."""


class Flood(Halt):
    """The output passed a limit."""


class Output(StringIO):
    """Stands in for standard output and standard error. A `listener` hears each text that is written."""

    def __init__(self, limit: int = MAX_CHARACTERS) -> None:
        super().__init__()
        self.listener: Callable[[str], None] | None = None
        self._limit = limit
        self._halt: Halt | None = None
        self._figures: list[tuple[int, dict[str, str]]] = []
        self._dialogue: list[tuple[int, int]] = []

    def write(self, text: str) -> int:
        if self._halt:
            raise self._halt
        room = self._limit - self.tell()
        super().write(text[:room])
        if len(text) > room:
            raise Flood
        if self.listener and text:
            self.listener(text)
        return len(text)

    def halted(self, halt: Halt) -> Halt:
        """Takes no more output, so that a `finally` prints nothing as the halt passes through it."""
        self._halt = self._halt or halt
        return self._halt

    def last_line(self) -> str:
        return self.getvalue().rpartition("\n")[2]

    def echo(self, typed: str) -> None:
        """Ends the line of a prompt with its answer, as a terminal does."""
        start = self.tell() - len(self.last_line())
        self.write(typed + "\n")
        self._dialogue.append((start, self.tell()))

    def said(self, start: int = 0) -> str:
        """What was printed from a position on, less the prompts and their answers."""
        printed, parts = self.getvalue(), []
        for begin, end in self._dialogue:
            parts.append(printed[start:begin])
            start = max(start, end)
        return "".join(parts) + printed[start:]

    def withdraw(self, start: int) -> None:
        """Takes back the text from a position on."""
        self.truncate(self.seek(start))
        self._figures = [(min(at, start), figure) for at, figure in self._figures]
        self._dialogue = [span for span in self._dialogue if span[1] <= start]

    def close(self) -> None:
        """Stays open, since `exit()` and `with` would otherwise lose what was printed."""

    def show(self, *values: object) -> None:
        """Draws each value that the core has a figure for, and prints any other."""
        for value in values:
            figure = draw(value)
            if figure is None:
                self.write(f"{value}\n")
                continue
            opening, *rest = _DRAWING.split(figure)
            if caption := _text(opening):
                self._add({"caption": caption})
            for svg, after in zip(rest[::2], rest[1::2], strict=True):
                themed = svg.removesuffix("</svg>") + _THEMED
                self._add({"svg": themed, "description": _description(svg), "caption": _text(after)})

    def pieces(self) -> list[dict[str, str]]:
        """Each is printed `text`, or a `caption` with or without an `svg` and its `description`."""
        printed, start, pieces = self.getvalue(), 0, []
        for end, figure in self._figures:
            pieces += [{"text": printed[start:end]}, figure]
            start = end
        return [piece for piece in [*pieces, {"text": printed[start:]}] if any(piece.values())]

    def _add(self, figure: dict[str, str]) -> None:
        figures = [*(earlier for _, earlier in self._figures), figure]
        size = sum(len(text) for one in figures for text in one.values())
        if len(figures) > MAX_PICTURES or size > MAX_PICTURE_CHARACTERS:
            raise Flood
        self._figures.append((self.tell(), figure))


def _description(svg: str) -> str:
    found = re.search(r'aria-label="([^"]*)"', svg)
    return _text(found[1]) if found else ""


def _text(html: str) -> str:
    """The words of some markup, a line for each block."""
    spaced = re.sub(r"</(td|th|dt)>", "  ", re.sub(r"</(p|div|tr|li)>", "\n", html))
    text = re.sub(r"<[^>]*>", "", re.sub(r'<bdi dir="ltr"[^>]*>(.*?)</bdi>', "\u2066\\1\u2069", spaced))
    for entity, character in (("&lt;", "<"), ("&gt;", ">"), ("&quot;", '"'), ("&amp;", "&")):
        text = text.replace(entity, character)
    return "\n".join(filter(None, map(str.strip, text.split("\n"))))
