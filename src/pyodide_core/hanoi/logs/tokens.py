"""A line of a log as numbers, words, arrows and breaks."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from pyodide_core.folding import plain
from pyodide_core.hanoi.vocabulary import ROLES

_LATIN = "A-ZÀ-ÖØ-Þ"
WORD = re.compile(rf"[{_LATIN}]+|[^\W\d_{_LATIN}]+")
TOKEN = re.compile(rf"[0-9]+(?: *(?:[:.)]|-(?= )))?|{WORD.pattern}|[←⟵⇐⬅]|<[-=](?![-=]*>)|[→⟶⇒➡➔➜>]|[\]),;]")
_ACCENTS = str.maketrans("ÉÈÊÎÏÔÛ", "EEEIIOU", "".join(map(chr, [*range(0x300, 0x370), 0x653, 0x654, 0x655])))
_TIME = re.compile(r"(?:\d{4}-\d\d-\d\d.)?\d\d:\d\d:\d\d(?:[.,]\d{3,9})?")
_ORDINAL = re.compile(r"#([0-9]+)|\b([0-9]+) OF [0-9]+(?= ?:)")
_ELISION = re.compile(r"\b[DJL]['’](?=\w\w)")


class Token(NamedTuple):
    """`role` is a word's role in the vocabulary, or the sign after a number. A `back` arrow points leftwards."""

    kind: Literal["number", "word", "arrow", "back", "break", "peg"]
    text: str
    role: str = ""

    @property
    def is_strange(self) -> bool:
        """Whether it is a word that the vocabulary lacks."""
        return self.kind == "word" and not self.role


def spelt(line: str) -> str:
    """The line in the spelling of the vocabulary."""
    line = _TIME.sub("", plain(line))
    if "#" in line or " OF " in line:
        line = _ORDINAL.sub(r" NO \1\2", line)
    if not line.isascii():
        line = line.replace("A\u0300", "À").translate(_ACCENTS).replace("N°", "NO ").replace("Nº", "NO ")
    return _ELISION.sub("", line) if "'" in line or "’" in line else line


def tokens_of(line: str) -> list[Token]:
    """The tokens of a line that is already `spelt`."""
    return list(map(_token, TOKEN.findall(line)))


@lru_cache(maxsize=256)
def _token(text: str) -> Token:
    if "0" <= text[0] <= "9":
        digits = text.rstrip(" :.)-")
        return Token("number", digits, text[len(digits) :].strip())
    if text[0].isalnum():
        return Token("word", text, ROLES.get(text, ""))
    return Token("break" if text in "]),;" else "arrow" if text in "→⟶⇒➡➔➜>" else "back", text)


@lru_cache(maxsize=256)
def peg(name: str) -> Token:
    return Token("peg", name)
