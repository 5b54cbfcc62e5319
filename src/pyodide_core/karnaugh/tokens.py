"""A formula cut into names and operators."""

import re
from typing import NamedTuple

from pyodide_core.errors import Refusal
from pyodide_core.karnaugh.function import check_width
from pyodide_core.karnaugh.notices import Notice
from pyodide_core.karnaugh.symbols import BAR, BARRED, KEYWORDS, KINDS, LETTER, MAX_NAME, canonical

ENDS_OPERAND = {"name", "0", "1", "close", "prime"}
STARTS_OPERAND = {"name", "0", "1", "open", "not"}

_SIGNS = sorted((sign for sign in KINDS if not sign.isalnum() and not re.fullmatch(r"\\[A-Za-z]+", sign)), key=len)
_TOKEN = re.compile(
    rf"(?P<word>{LETTER}(?:{LETTER}|[0-9{BAR}]|_\{{\w{{1,30}}\}}|_)*)|(?P<space>\s+|\\\s)|\\[A-Za-z]+|"
    + "|".join(map(re.escape, reversed(_SIGNS)))
    + r"|[0-9]+|."
)
_SHORT_NAME = re.compile(rf"{LETTER}ـ?[0-9]{{0,{MAX_NAME - 2}}}(?![0-9])")
_OUTER_INDEX = re.compile(rf"(?<=\{{{LETTER})\}}(_[0-9]+|_\{{[0-9]+\}})")
_SUBSCRIPT = re.compile(r"_\{?([0-9]+)\}?")


class Token(NamedTuple):
    """`kind` is `name`, `0`, `1`, `open`, `close`, `prime` or an operator's name."""

    kind: str
    text: str
    position: int


def tokenize(text: str, start: int, declared: tuple[str, ...] | None) -> tuple[list[Token], list[Notice]]:
    """The tokens from `start` on. Without declared names, each letter with its digits is a variable."""
    tokens: list[Token] = []
    notices: list[Notice] = []
    # In `\bar{x}_1` the index belongs inside the braces. Moving it there keeps the length.
    text = _OUTER_INDEX.sub(r"\1}", text)
    for match in _TOKEN.finditer(text, start):
        word, position = match[0], match.start()
        if match.lastgroup == "space":
            continue
        if match.lastgroup == "word":
            if word.lower() in KEYWORDS and word not in (declared or ()):
                tokens.append(Token(KEYWORDS[word.lower()], word, position))
            else:
                tokens += _names(word, position, declared, notices)
        elif word in ("″", '"') and tokens and tokens[-1].kind in ENDS_OPERAND:
            tokens += [Token("prime", word, position)] * 2
        elif word not in KINDS:
            cause = "equals" if word == "=" else "number" if word.isascii() and word.isdigit() else "symbol"
            raise Refusal(f"karnaugh.unknown-{cause}", position, symbol=word)
        elif KINDS[word] != "blank":
            tokens.append(Token(KINDS[word], word, position))
    _settle_v_and_caret(text, tokens, declared, notices)
    _check_names(tokens, declared)
    return tokens, notices


def _names(word: str, position: int, declared: tuple[str, ...] | None, notices: list[Notice]) -> list[Token]:
    """The variables that a run of letters multiplies, each followed by a prime for every bar above it."""
    letters: list[str] = []
    places: list[int] = []
    bars: list[int] = []
    for index, character in enumerate(word):
        for piece in character.translate(BARRED):
            if piece == BAR:
                bars[-1] += 1
            elif piece not in "{}" and not (piece == "_" and _SUBSCRIPT.match(word, index) and letters[-1].isalpha()):
                letters.append(piece)
                places.append(position + index)
                bars.append(0)
    plain = "".join(letters)
    names = _split_declared(plain, declared) if declared else None
    if names is None:
        names = []
        at = 0
        while at < len(plain):
            if not (short := _SHORT_NAME.match(plain, at)):
                raise Refusal("karnaugh.long-name", position, name=canonical(word))
            names.append(short[0])
            at = short.end()
        if declared is not None and len(names) > 1 and plain[1:].islower() and not set(names) & set(declared):
            names = [plain]
        if declared is None and len(names) > 1 and re.match(r"[A-Z][a-z]{2}|و.", plain):
            notices.append(Notice("product", plain))
    tokens, at = [], 0
    for name in names:
        tokens.append(Token("name", name, places[at]))
        tokens += [Token("prime", BAR, places[at])] * max(bars[at : at + len(name)])
        at += len(name)
    return tokens


def _split_declared(word: str, declared: tuple[str, ...]) -> list[str] | None:
    """The word as a row of declared names, long ones first, or None. Letter case is forgiven if nothing else fits."""
    longest_first = sorted(declared, key=len, reverse=True)
    spellings = [(word, longest_first)]
    if len({name.lower() for name in declared}) == len(declared) and len(word.lower()) == len(word):
        spellings.append((word.lower(), [name.lower() for name in longest_first]))
    for typed, names in spellings:
        following = {len(typed): ""}
        for at in reversed(range(len(typed))):
            for spelling, name in zip(names, longest_first, strict=True):
                if at + len(name) in following and typed.startswith(spelling, at):
                    following[at] = name
                    break
        if 0 in following:
            found, at = [], 0
            while name := following[at]:
                found.append(name)
                at += len(name)
            return found
    return None


def _settle_v_and_caret(
    text: str, tokens: list[Token], declared: tuple[str, ...] | None, notices: list[Notice]
) -> None:
    """Makes OR of a `v` that stands spaced between operands; `^` is then AND, and otherwise XOR."""
    has_v = False
    for index, (kind, name, at) in enumerate(tokens[1:-1], 1):
        if (
            kind == "name"
            and name in ("v", "V")
            and text[at] not in (declared or ())
            and text[at - 1].isspace()
            and text[at + 1].isspace()
            and tokens[index - 1].kind in ENDS_OPERAND
            and tokens[index + 1].kind in STARTS_OPERAND | {"sign"}
        ):
            tokens[index], has_v = Token("or", name, at), True
            notices.append(Notice("v-or"))
    for index, token in enumerate(tokens):
        if token.kind == "caret":
            tokens[index] = token._replace(kind="and" if has_v else "xor")
            notices.append(Notice("caret-and" if has_v else "caret-xor"))


def _check_names(tokens: list[Token], declared: tuple[str, ...] | None) -> None:
    seen = set()
    for kind, name, position in tokens:
        if kind == "name":
            if declared is not None and name not in declared:
                raise Refusal("karnaugh.undeclared", position, name=name, declared=declared)
            seen.add(name)
            check_width(len(seen), position)
