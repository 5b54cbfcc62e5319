"""Pattern files as people save and paste them: RLE, plaintext, Life 1.05, Life 1.06 and two-state macrocell.

Each reader gives runs of live cells, which are counted before any is expanded.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from pyodide_core.errors import Refusal
from pyodide_core.folding import fold
from pyodide_core.life.geometry import bounds
from pyodide_core.life.rule import Cell, World

MAX_BYTES = 2 * 1024 * 1024
MAX_CELLS = 1_000_000
MAX_COORDINATE = 2**62

Run = tuple[int, int, int]
"""x, y and length."""

Line = tuple[int, str]
"""A line's number, from 1, and its text."""

_LIFE = re.compile(r"b3[/_]?s(23|32)|s(23|32)[/_]?b3|(23|32)/3|(conway'?s?)?life|conway")
_RULE_COMMENT = re.compile(r"#r\s+(.+)|#R\s+(?![-+]?\d+\s+[-+]?\d+$)(.+)|[#!]\s*(?i:rule)\s*[:=]\s*(\S+)")
_HEADER = re.compile(r"x\s*=|rule\s*=", re.IGNORECASE)
_HEADER_PARTS = re.compile(
    # Pasting into a one-line field leaves the cells, known by a "$" or a "!", on the header's line.
    r"(?:[xy]\s*=\s*[-+]?[0-9]*[\s,;]*)*(?:rule\s*=\s*(?P<rule>.*?)(?:$|\s(?=\S*[$!])))?(?P<cells>.*)",
    re.IGNORECASE,
)
_PAIR = r"([-+]?[0-9]+)(?:\s*,\s*|\s+)([-+]?[0-9]+)"
_CORNER = re.compile(rf"#(?:CXRLE.*?Pos\s*=|[PR])\s*{_PAIR}")
_PICTURE = re.compile(r"[.Oo*Xx ]*")
_RLE_ITEM = re.compile(r"([0-9]*)([p-y][A-X]|[^0-9]|$)")
_MACROCELL_LEAF = re.compile(r"(?:[.*]{0,8}\$){0,7}[.*]{0,8}\$?")
_MACROCELL_NODE = re.compile(r"[0-9]+(?:\s+[0-9]+){4}")


def read(text: str) -> World:
    """The live cells of a pattern in any of the five formats."""
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise Refusal("life.file-too-large", megabytes=MAX_BYTES >> 20)
    runs, count = [], 0
    for x, y, length in _runs([(n, line.strip()) for n, line in enumerate(fold(text).splitlines(), 1)]):
        count += length
        _limit(count)
        if max(abs(x), abs(x + length), abs(y)) > MAX_COORDINATE:
            raise Refusal("life.too-far")
        runs.append((x, y, length))
    return frozenset((x + i, y) for x, y, length in runs for i in range(length))


def _runs(lines: list[Line]) -> Iterable[Run]:
    first = next((line.lower() for _, line in lines if line), None)
    if first is None:
        raise Refusal("life.empty")
    for _, line in lines:
        if rule := _RULE_COMMENT.fullmatch(line):
            _require_life(rule[1] or rule[2] or rule[3])
    body = [(n, line) for n, line in lines if line and line[0] not in "#!"]
    if first.startswith("[m2]"):
        return _macrocell(body[1:])
    if re.match(r"#life\s*1\.06", first) or (body and all(re.fullmatch(_PAIR, line) for _, line in body)):
        return _coordinates(body)
    if re.match(r"#life\s*1\.05", first):
        return _pictures(lines)
    drawn = all(_PICTURE.fullmatch(line) for _, line in body)
    if (body and drawn) or (first.startswith("!") and not any(_HEADER.match(line) for _, line in body)):
        return _pictures(lines)
    return _rle(lines)


def _limit(cells: int) -> None:
    if cells > MAX_CELLS:
        raise Refusal("life.too-many-cells", limit=MAX_CELLS)


def _integer(digits: str) -> int:
    """The number, or one that is past every limit when it is too long to be worth reading."""
    return int(digits) if len(digits) < 40 else 10**40


def _require_life(rule: str) -> None:
    name, colon, _ = "".join(rule.lower().split()).rstrip(",").partition(":")
    if name and not _LIFE.fullmatch(name):
        many = name.count("/") == 2 or name in ("lifehistory", "lifesuper")
        raise Refusal("life.many-states" if many else "life.other-rule", rule=rule)
    if colon:
        raise Refusal("life.bounded-board", rule=rule)


def _rle(lines: list[Line]) -> Iterator[Run]:
    left = y = 0
    headed = False
    data: list[str] = []
    for _, line in lines:
        if corner := _CORNER.match(line):
            left, y = _integer(corner[1]), _integer(corner[2])
        elif not headed and _HEADER.match(line) and (header := _HEADER_PARTS.match(line)):
            # Whatever stands before the header, such as a title or a code fence, is not the pattern.
            headed, data = True, [header["cells"]]
            _require_life(header["rule"] or "")
        elif not line.startswith("#"):
            data.append(line)
    text, bang, _ = "".join("".join(data).split()).partition("!")
    if not headed and not (re.fullmatch(r"[0-9bo$.xA-X]+", text) and (bang or re.search(r"[o$]", text))):
        raise Refusal("life.not-a-pattern")
    # Old programs wrote b and o as capitals; without an O, a B is the second live state.
    if "O" in text and re.fullmatch(r"[0-9BO$]+", text):
        text = text.lower()
    x = left
    for item in _RLE_ITEM.finditer(text):
        digits, tag = item.groups()
        count = _integer(digits or "1")
        if tag == "$":
            x, y = left, y + count
        elif tag in ("b", "."):
            x += count
        elif tag in ("o", "x", "y", "z", "A", "*"):
            yield x, y, count
            x += count
        elif tag:
            raise Refusal("life.many-states" if "A" <= tag[-1] <= "X" else "life.bad-symbol", symbol=tag)
        elif digits:
            raise Refusal("life.dangling-count", count=digits)


def _pictures(lines: list[Line]) -> Iterator[Run]:
    """Plaintext, and Life 1.05, where each `#P` line places the picture under it."""
    left = y = 0
    started = False
    for number, line in lines:
        if corner := _CORNER.match(line):
            left, y, started = _integer(corner[1]), _integer(corner[2]), True
        elif not line.startswith(("#", "!")) and (line or started):
            if not _PICTURE.fullmatch(line):
                raise Refusal("life.bad-line", line=number, text=line)
            for run in re.finditer(r"[^.]+", line.replace(" ", "")):
                yield left + run.start(), y, len(run[0])
            y, started = y + 1, True


def _coordinates(body: list[Line]) -> Iterator[Run]:
    for number, line in body:
        pair = re.fullmatch(_PAIR, line)
        if not pair:
            raise Refusal("life.bad-line", line=number, text=line)
        yield _integer(pair[1]), _integer(pair[2]), 1


def _macrocell(body: list[Line]) -> Iterator[Run]:
    # Each node is its level, its population, and its parts as (x, y, node); the live cell is the node -1.
    nodes: list[tuple[int, int, list[tuple[int, int, int]]]] = [(0, 0, [])]
    for number, line in body:
        if _MACROCELL_LEAF.fullmatch(line):
            rows = enumerate(line.split("$"))
            parts = [(x, y, -1) for y, row in rows for x, mark in enumerate(row) if mark == "*"]
            nodes.append((3, len(parts), parts))
            continue
        if not _MACROCELL_NODE.fullmatch(line):
            raise Refusal("life.bad-line", line=number, text=line)
        level, *quarters = map(_integer, line.split())
        if level > MAX_COORDINATE.bit_length():
            raise Refusal("life.too-far")
        if level == 1:
            if max(quarters) > 1:
                raise Refusal("life.many-states", symbol=max(quarters))
            nodes.append((1, sum(quarters), [(i % 2, i // 2, -1) for i in range(4) if quarters[i]]))
            continue
        if max(quarters) >= len(nodes):
            raise Refusal("life.unknown-node", line=number, node=max(quarters))
        if not level or any(quarter and nodes[quarter][0] != level - 1 for quarter in quarters):
            raise Refusal("life.bad-line", line=number, text=line)
        half = 1 << level - 1
        parts = [(i % 2 * half, i // 2 * half, quarter) for i, quarter in enumerate(quarters) if nodes[quarter][1]]
        nodes.append((level, sum(nodes[quarter][1] for quarter in quarters), parts))
    level, population, _ = nodes[-1]
    _limit(population)
    # Golly centres the root on the origin, one row lower than symmetry would have it.
    stack = [(-(1 << level >> 1), 1 - (1 << level >> 1), len(nodes) - 1)]
    while stack:
        x, y, node = stack.pop()
        if node < 0:
            yield x, y, 1
        else:
            stack += [(x + dx, y + dy, part) for dx, dy, part in nodes[node][2]]


def _by_rows(world: World) -> Iterator[Run]:
    """The longest runs of live cells, in reading order."""
    ordered: list[Cell] = sorted((y, x) for x, y in world)
    for (y, _), run in groupby(enumerate(ordered), lambda item: (item[1][0], item[1][1] - item[0])):
        columns = [x for _, (_, x) in run]
        yield columns[0], y, len(columns)


def write_rle(world: World, name: str = "") -> str:
    """RLE in lines of at most 70 characters. Golly and `read` put the cells back where they were."""
    box = bounds(world)
    items, column, row = [], box.left, box.top
    for x, y, length in _by_rows(world):
        items += [(y - row, "$"), (x - (column if y == row else box.left), "b"), (length, "o")]
        column, row = x + length, y
    lines = [""]
    for item in [*(f"{count if count > 1 else ''}{tag}" for count, tag in items if count), "!"]:
        if len(lines[-1]) + len(item) > 70:
            lines.append("")
        lines[-1] += item
    title = [f"#N {' '.join(name.split())}"] if name else []
    header = f"x = {box.width}, y = {box.height}, rule = B3/S23"
    return "\n".join([f"#CXRLE Pos={box.left},{box.top}", *title, header, *lines, ""])


def write_cells(world: World, name: str = "") -> str:
    """Plaintext, which keeps the shape but not the position. Refused when `read` would find it too large."""
    box, runs = bounds(world), list(_by_rows(world))
    title = f"!Name: {' '.join(name.split())}".rstrip()
    widths = {y: x + length - box.left for x, y, length in runs}
    if len(title.encode(errors="replace")) + 1 + sum(widths.values()) + 2 * box.height - len(widths) > MAX_BYTES:
        raise Refusal("life.too-wide-for-plaintext")
    rows = [bytearray(b"." * widths.get(box.top + y, 1)) for y in range(box.height)]
    for x, y, length in runs:
        rows[y - box.top][x - box.left : x - box.left + length] = b"O" * length
    return "\n".join([title, *(row.decode() for row in rows), ""])


WRITERS = {".rle": write_rle, ".cells": write_cells}
