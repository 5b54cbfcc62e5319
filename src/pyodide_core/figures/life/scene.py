"""What the canvas is told about a board: bits to paint, and everything else already worded or drawn."""

from binascii import b2a_base64
from functools import lru_cache

from pyodide_core import life
from pyodide_core.arabic.life import board as words
from pyodide_core.arabic.life import descriptions
from pyodide_core.arabic.life.names import PATTERNS
from pyodide_core.arabic.numbers import grouped, ltr
from pyodide_core.figures.layout import legend
from pyodide_core.figures.life.cells import framed, widened
from pyodide_core.figures.life.curve import curve
from pyodide_core.figures.life.proof import kinds, pieces_table
from pyodide_core.figures.markup import Markup, join, tag
from pyodide_core.life import Box, Certificate, Timeline, World, recipe
from pyodide_core.params import Json

_LEAST_SIDE = 17
_ROOM_TO_GROW = {"methuselah": 64, "puffer": 96}


def home(timeline: Timeline, pattern: str = "") -> Box:
    """The box that shows a whole board, with room to grow for a pattern of the library that will need it."""
    family = life.LIBRARY[pattern].family if pattern in life.LIBRARY else ""
    return framed(timeline.bounds, _ROOM_TO_GROW.get(family, _LEAST_SIDE))


def about(pattern: str) -> Json:
    """A pattern's `title` and `notes`, as plain text."""
    if pattern in life.LIBRARY:
        return {"title": f"{PATTERNS[pattern]} · {ltr(life.LIBRARY[pattern].name)}", "notes": ""}
    title, *notes = recipe.comments(pattern) or [""]
    return {"title": title, "notes": "\n".join(notes)}


def in_view(timeline: Timeline, box: Box, zoom: int, *, preview: bool) -> Json:
    """The cells in and around a box, so that panning has something to show at once."""
    around = widened(box, 1 + min(box.width, box.height) // 5)
    bitmap = timeline.bitmap(around, zoom)
    changes = timeline.changes(around) if preview and not zoom else ()
    return {
        "generation": timeline.generation,
        "reach": timeline.reach,
        "counters": [grouped(timeline.generation), grouped(timeline.population)],
        "frame": bitmap[:5],
        "layers": [b2a_base64(layer.bits, newline=False).decode() for layer in (bitmap, *changes)],
        "outside": [grouped(count) if count else "" for count in timeline.outside(box)],
    }


def report(timeline: Timeline, width: int) -> Json:
    """What need not be redone for every frame: the curve, the verdict, and what a screen reader hears."""
    certificate = timeline.certificate
    settled = certificate.generation if certificate else None
    drawn = curve(timeline.curve(), timeline.generation, settled, width) if timeline.reach else legend(words.NO_CURVE)
    return {
        "curve": drawn,
        "settled": settled,
        "verdict": descriptions.verdict(certificate) if certificate else words.NO_VERDICT,
        "said": descriptions.moment(timeline.generation, timeline.population),
    }


def proof(certificate: Certificate) -> Markup:
    """The argument, and a table whose rows lead to the pieces."""
    groups, table = kinds(certificate), pieces_table(certificate)

    def link(row: int) -> dict[str, object]:
        return {"data_piece": str(list(framed(life.bounds(groups[row][0].cells), 24))), "tabindex": 0}

    return join(tag("p", words.argument(certificate)), [table.html(link), legend(words.SHOW_PIECE)] if groups else None)


def outlines(timeline: Timeline, box: Box) -> list[Json]:
    """The proof's pieces that lie in a box at the present generation, ships first."""
    certificate = timeline.certificate
    if not certificate or timeline.generation < certificate.generation:
        return []
    found = []
    for piece, phases, label in _phase_boxes(certificate):
        laps, phase = divmod(timeline.generation - certificate.generation, piece.period)
        left, top, width, height = phases[phase]
        left, top = left + laps * piece.shift[0], top + laps * piece.shift[1]
        if -width < left - box.left < box.width and -height < top - box.top < box.height:
            found.append({"box": [left, top, width, height], "shift": piece.shift, "label": label})
    return found


@lru_cache(2)
def _phase_boxes(certificate: Certificate) -> list[tuple[life.Piece, list[Box], str]]:
    pieces = [*certificate.ships, *certificate.ash]
    return [(piece, _boxes(piece.cells, piece.period), descriptions.piece_label(piece)) for piece in pieces]


def _boxes(cells: World, period: int) -> list[Box]:
    boxes = [life.bounds(cells)]
    for _ in range(1, period):
        cells = life.step(cells)
        boxes.append(life.bounds(cells))
    return boxes


def fates() -> list[list[str]]:
    """The sentence for a dead and for a live cell with 0 to 8 live neighbours, so that the page needs no rule."""
    ring = life.neighbours((0, 0))

    def sentence(alive: bool, n: int) -> str:
        return descriptions.cell_fate(alive, n, life.fate(frozenset(ring[:n] + [(0, 0)] * alive), (0, 0)))

    return [[sentence(alive, n) for n in range(9)] for alive in (False, True)]
