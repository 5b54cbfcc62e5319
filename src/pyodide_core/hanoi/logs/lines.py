"""A whole log, line by line: its moves as they are written, and what was passed over."""

import re
from collections import Counter
from itertools import chain, islice
from typing import NamedTuple

from pyodide_core.errors import Refusal
from pyodide_core.hanoi.logs import pegs
from pyodide_core.hanoi.logs.sentences import Written, moves_in
from pyodide_core.hanoi.logs.tables import DELIMITER, Header, header_of
from pyodide_core.hanoi.logs.tokens import spelt, tokens_of
from pyodide_core.hanoi.vocabulary import PEG_LETTERS, PEG_NAMES, SUMMARY_WORDS

MAX_MOVES = 2**18
MAX_WORK = 300_000
"""Tokens read, each line counting for `_LINE_WORK` more. A line that was met before costs nothing."""

TRIED = 2000
"""How many moves decide between two readings."""

_LINE_WORK = 6
_LONG_LINE = 100_000
_COMMA = re.compile("[,;،؛]")
_SAMPLE_LINES, _SAMPLE_WIDTH = 60, 300
_LINE_BREAKS = "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"
_BREAK = re.compile(f"[{_LINE_BREAKS}]")
_REMARK = re.compile(r"(?:#(?![0-9])|//|```|SEP=).*")
_LARGE = re.compile(r"(?!1000\b)\d{4,}")
_BLANK = re.compile(r"""[-\s|:;,.=+—–"\[\]]*""")
_ROW_ZERO = re.compile(r"\W*0[\W0-9]*")
_PROMPT = re.compile(r"(?:PS )?[A-Z]:\\|>>>|\S*\$ ")
_LETTERED = re.compile(r"\s*\(?[^\W\d] ?[-./)]\s")
_SPREAD = re.compile(r"^[ \t]++[\[{(][ \t\r]*+\n[^\[\]{}()]{0,200}+[\]})].*+\n?", re.MULTILINE)
_ARABIC = re.compile("[\u0621-\u0669]")


class Line(NamedTuple):
    """What one line holds. A `summary` seems to speak of the whole task; a `lone` word may be no move at all."""

    moves: tuple[Written, ...] = ()
    strange: tuple[str, ...] = ()
    header: Header | None = None
    is_blank: bool = False
    is_broken: bool = False
    is_summary: bool = False
    is_lone: bool = False
    has_words: bool = False
    work: int = _LINE_WORK


class Transcript(NamedTuple):
    """The moves, the lines without one (by number, from 1), the unknown words, and the line of each move."""

    moves: list[Written]
    skipped: dict[int, str]
    strange: list[str]
    lines: list[int]


def transcribe(text: str) -> Transcript:
    """The log as it is written, under the naming of pegs that reads most of its first lines."""
    if sum(map(text.count, _LINE_BREAKS)) - text.count("\r\n") > 2 * MAX_MOVES:
        raise _too_long()
    typed = _lines(text)
    sample = [line[:_SAMPLE_WIDTH] for line in islice(filter(str.strip, typed), _SAMPLE_LINES)]
    naming = _naming(sample)
    lines = _read(typed, naming)
    distinct = list({id(line): line for line in lines}.values())
    worded = [line for line in distinct if line.moves]
    asides = _asides(worded)
    asides |= _stated_task([line for line in worded if id(line) not in asides])
    moves: list[Written] = []
    skipped, numbers = {}, []
    for number, line in enumerate(lines, 1):
        if line.moves and id(line) not in asides:
            moves += line.moves
            numbers += [number] * len(line.moves)
            if len(moves) > MAX_MOVES:
                raise _too_long()
        elif line.is_broken:
            raise _unreadable(typed, number)
        elif not line.is_blank:
            skipped[number] = typed[number - 1]
    if skipped and not moves:
        raise _unreadable(typed, next(iter(skipped)))
    strange = chain.from_iterable(line.strange for line in distinct if line.moves and id(line) not in asides)
    return Transcript(moves, skipped, list(dict.fromkeys(strange)), numbers)


def _lines(text: str) -> list[str]:
    """An item that a pretty-printer spread over lines is read on its first. Numbers and positions stay as they were."""
    lines, end = [], 0
    for item in _SPREAD.finditer(text):
        spread = item[0].splitlines()
        lines += [
            *text[end : item.start()].splitlines(keepends=True),
            _BREAK.sub(" ", item[0]),
            *[""] * len(spread[1:]),
        ]
        end = item.end()
    return lines + text[end:].splitlines(keepends=True)


def _naming(sample: list[str]) -> pegs.Naming:
    scores = {}
    for naming in pegs.NAMINGS:
        scores[naming] = _lines_read(sample, naming)
        if scores[naming] == 2 * len(sample):
            break
    return max(scores, key=scores.__getitem__)


def _lines_read(sample: list[str], naming: pegs.Naming) -> int:
    lines = [line for line in _read(sample, naming) if line.moves]
    names = {name for line in lines for move in line.moves for name in (move.source, move.target)}
    # Any two words can stand around "to": they are pegs only if the lines share three of them.
    if naming is pegs.words and len(names) != 3 and not names <= PEG_NAMES.keys():
        return 0
    return sum(1 if line.is_summary or line.is_lone else 2 for line in lines)


def _read(typed: list[str], naming: pegs.Naming, allowance: int = MAX_WORK) -> list[Line]:
    met: dict[tuple[str, Header | None], Line] = {}
    lines, header, work = [], None, 0
    for number, text in enumerate(typed):
        if number > TRIED:
            # No disc has so large a number, and without their step numbers the lines of a long log repeat.
            text = _LARGE.sub("9999", text)
        if (line := met.get((text, header))) is None:
            if len(text) > 4 * (allowance - work):
                raise _too_long()
            read = _long_line if len(text) > _LONG_LINE and not header else _line
            line = met[text, header] = read(text, header, naming, allowance - work)
            work += line.work + len(text) // 8
        header = line.header or header
        lines.append(line)
    return lines


def _long_line(typed: str, header: Header | None, naming: pegs.Naming, allowance: int) -> Line:
    """If commas part the moves, they are read as lines are: each distinct one once."""
    pieces = _COMMA.split(typed.rstrip().rstrip(",;،؛"))
    lines = _read(pieces, naming, allowance) if max(map(len, pieces)) < _SAMPLE_WIDTH else [Line()]
    distinct = {id(line): line for line in lines}.values()
    work = sum(line.work for line in distinct)
    if not all(line.moves and not line.is_summary and not line.is_lone for line in distinct):
        whole = _line(typed, header, naming, allowance - work)
        return whole._replace(work=whole.work + work)
    moves = tuple(chain.from_iterable(line.moves for line in lines))
    return Line(moves, tuple(chain.from_iterable(line.strange for line in distinct)), work=work + len(lines) // 2)


def _line(typed: str, header: Header | None, naming: pegs.Naming, allowance: int) -> Line:
    whole = spelt(typed)
    text = _REMARK.sub("", header.move_in(whole) if header else whole)
    tokens = tokens_of(text)
    if (work := _LINE_WORK + len(tokens)) > allowance:
        raise _too_long()
    marked = naming(tokens)
    named = [token.text for token in marked if token.kind == "peg"]
    if len(named) == 3 and (letter := _LETTERED.match(text)):
        # Lines lettered a), b), c).
        marked = naming(tokens_of(text[letter.end() :]))
        named = [token.text for token in marked if token.kind == "peg"]
    # "From source to target" is a move where those are the names of the pegs.
    if not (naming is pegs.words and len(named) > 1) and (found := header_of(whole)):
        return Line(header=found, is_blank=True, work=work)
    is_row_zero = any(token.role == "start" for token in tokens) or (
        naming is pegs.letters and _ROW_ZERO.fullmatch(text)
    )
    if _BLANK.fullmatch(text) or (is_row_zero and not named):
        return Line(is_blank=True, work=work)
    strange = tuple(token.text for token in marked if token.is_strange and token.text != "A")
    is_framed = text.rstrip().endswith(":") or _PROMPT.match(text) or is_row_zero
    is_summary = bool(strange and (is_framed or not SUMMARY_WORDS.isdisjoint(strange)))
    leftwards = not named[0].isascii() if named and naming is not pegs.numbers else bool(_ARABIC.search(typed))
    try:
        moves = moves_in(marked, leftwards=leftwards, is_row=bool(DELIMITER.search(text)))
    except ValueError:
        return Line(is_broken=not is_summary, work=work)
    if naming is pegs.letters and not "".join(named).isascii():
        moves = [Written(*move[:2], *(name.translate(PEG_LETTERS) for name in move[2:])) for move in moves]
    is_lone = len(tokens) == 1 and len(named) == 2 and not _are_letters_of_pegs(named)
    has_words = any(token.kind == "word" for token in marked)
    return Line(
        tuple(moves), strange, is_summary=is_summary, is_lone=is_lone, has_words=has_words, work=work + len(named)
    )


def _are_letters_of_pegs(pair: list[str]) -> bool:
    """`AX` is a move to a peg that does not exist, but `OK` and حل are words."""
    known = [letter.translate(PEG_LETTERS) in "ABCDE" for letter in pair]
    return any(known) if pair[0].isascii() else all(known)


def _asides(lines: list[Line]) -> set[int]:
    """The lines that read as moves but are unlike the others: headings and totals."""
    if all(line.is_summary for line in lines) or not any(line.is_summary or line.is_lone for line in lines):
        return set()
    uses = Counter(name for line in lines for name in set(line.moves[0][2:]))
    return {
        id(line)
        for line in lines
        if line.is_summary or (line.is_lone and len(lines) > 1 and min(uses[name] for name in line.moves[0][2:]) < 2)
    }


def _stated_task(lines: list[Line]) -> set[int]:
    """A first line such as "Solving A → C", if it has words but no disc and every move below names its disc."""
    if len(lines) < 4 or not lines[0].has_words or [move.number for move in lines[0].moves] != [None]:
        return set()
    return {id(lines[0])} if all(move.told == "word" for line in lines[1:] for move in line.moves) else set()


def _unreadable(typed: list[str], number: int) -> Refusal:
    position = sum(map(len, typed[: number - 1]))
    return Refusal("hanoi.unreadable-line", position, line=number, text=typed[number - 1].strip())


def _too_long() -> Refusal:
    return Refusal("hanoi.long-log", limit=MAX_MOVES)
