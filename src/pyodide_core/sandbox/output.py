"""What a program prints and shows, in order and up to a limit."""

import re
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


class Flood(BaseException):
    """Ends a program whose output passed a limit. `except Exception` does not catch it."""


class Output(StringIO):
    """Stands in for standard output and standard error."""

    def __init__(self) -> None:
        super().__init__()
        self._figures: list[tuple[int, dict[str, str]]] = []

    def write(self, text: str) -> int:
        room = MAX_CHARACTERS - self.tell()
        super().write(text[:room])
        if len(text) > room:
            raise Flood
        return len(text)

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
