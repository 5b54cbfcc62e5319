"""Which tokens of a line are pegs. A log names its pegs by letters, by numbers or by words."""

from collections.abc import Callable
from itertools import pairwise

from pyodide_core.hanoi.logs.tokens import Token, peg
from pyodide_core.hanoi.model import PEGS
from pyodide_core.hanoi.vocabulary import PEG_LETTERS, PEG_NAMES, SUMMARY_WORDS

Naming = Callable[[list[Token]], list[Token]]
"""Gives a line's tokens back with its pegs marked."""

ARROWS = ("arrow", "back")


def positions(tokens: list[Token], can_name: Callable[[Token], bool]) -> set[int]:
    """The peg positions: the first possible name after "from", "to" or an arrow, and the last before a bare one."""
    found: set[int] = set()
    awaited, labelled, last = False, False, None
    has_source = any(token.role == "source" and not can_name(token) for token in tokens)
    for at, token in enumerate(tokens):
        if token.kind in ARROWS or (token.role == "target" and not has_source and not can_name(token)):
            awaited = True
            if last is not None:
                found.add(last)
        elif can_name(token):
            if awaited:
                found.add(at)
            awaited, labelled, last = False, False, None if labelled and token.kind == "number" else at
        elif token.role in ("source", "target"):
            awaited = True
        elif token.role in ("disc", "step", "move"):
            awaited, labelled = False, token.role != "move"
    return found


def letters(tokens: list[Token]) -> list[Token]:
    """A, B and C, alone or run together. Another letter counts in a peg position, or where it completes a move."""
    words = {at: token.text for at, token in enumerate(tokens) if token.is_strange}
    usual = {at for at, word in words.items() if not word.translate(PEG_LETTERS).strip(PEGS)}
    chosen = usual
    if len(usual) < len(words):
        single = {at for at, word in words.items() if len(word) == 1}
        is_sentence = any(token.kind in ARROWS or token.role in ("source", "target") for token in tokens)
        short = usual | (single or {at for at, word in words.items() if len(word) == 2 and not is_sentence})
        chosen = usual | positions(tokens, lambda token: token.is_strange and len(token.text) == 1)
        stand_alone = len(short) == len(words) or (not chosen and any(at + 1 in single for at in single))
        if stand_alone and not sum(len(words[at]) for at in short) % 2 and not _label_numbers(tokens, short - chosen):
            chosen = short
    if len(chosen) == 3:
        chosen = chosen - _article(tokens, sorted(chosen))
    return _marked(tokens, chosen, split=True)


def _label_numbers(tokens: list[Token], places: set[int]) -> bool:
    """Whether each of these letters only labels the number after it, as in `D1 A C D2 A B`."""
    return len(places) > 1 and all(
        len(tokens[at].text) == 1 and at + 1 < len(tokens) and tokens[at + 1].kind == "number" for at in places
    )


def _article(tokens: list[Token], three: list[int]) -> set[int]:
    """The A that is a word: in "move a disk from A to C", or for à in "de A a C"."""
    first, middle, _ = three
    if tokens[first].text == "A" and any(token.role == "disc" for token in tokens[first:middle]):
        return {first}
    roles = {token.role for token in tokens}
    is_french = any(token.text in ("DE", "DU") for token in tokens[:first]) and "target" not in roles
    return {middle} if is_french and tokens[middle].text == "A" else set()


def numbers(tokens: list[Token]) -> list[Token]:
    """Numbers in the peg positions. Where no word or arrow gives positions, the last two of each group."""
    chosen = positions(tokens, lambda token: token.kind == "number")
    if len(chosen) < 2 or len(chosen) % 2:
        # Beside a peg's letter, loose numbers are steps and discs.
        if any(token.text.translate(PEG_LETTERS) in tuple(PEGS) for token in tokens):
            return tokens
        chosen = set()
        for group in _groups(tokens):
            if len(group) == 1 and len(tokens[group[0]].text) == 2 and not any(t.kind == "word" for t in tokens):
                chosen.add(group[0])
            elif len(group) > 1:
                chosen.update(group if len(group) % 2 == 0 else group[-2:] if len(group) == 3 else group[:1])
    if any(tokens[at].text.strip("01234") or len(tokens[at].text) > 2 for at in chosen):
        return tokens
    return _marked(tokens, chosen, split=True)


def _groups(tokens: list[Token]) -> list[list[int]]:
    """The numbers that nothing calls a disc or a step, parted by brackets, or by commas if there are many."""
    free = [
        at
        for at, (before, token) in enumerate(pairwise([Token("break", ""), *tokens]))
        if token.kind == "number" and before.role not in ("disc", "step") and token.role != ":"
    ]
    if len(free) > 2 and tokens[free[0]].role and tokens[free[0] + 1].kind != "break":
        free = free[1:]
    if all(len(tokens[at].text) == 2 for at in free):
        return [[at] for at in free]
    groups = [free[:1]]
    brackets = any(token.text == "]" or ")" in (token.text, token.role) for token in tokens[free[0] :])
    for before, at in pairwise(free):
        between = {token.text for token in tokens[before + 1 : at]} | {tokens[before].role}
        if len(free) > 3 and between & ({"]", ")"} if brackets else {",", ";"}):
            groups.append([])
        groups[-1].append(at)
    return groups


def words(tokens: list[Token]) -> list[Token]:
    """Words in the peg positions, or the only two words of the line."""
    # I is a numeral only beside another. Elsewhere it is a pronoun, or the intermediate peg.
    is_roman = any(token.text in ("II", "III") for token in tokens)

    def can_name(token: Token) -> bool:
        return token.text in PEG_NAMES or (token.is_strange and len(token.text) > 1) or (is_roman and token.text == "I")

    # A word that follows both "from" and "to", as in "from stack red to stack blue", names no peg.
    first = [tokens[at].text for at in sorted(positions(tokens, can_name))[:2]]
    shared = first[0] if len(first) == 2 and first[0] == first[1] and first[0] not in PEG_NAMES else None
    chosen = positions(tokens, lambda token: can_name(token) and token.text != shared)
    if not chosen:
        named = {at for at, token in enumerate(tokens) if can_name(token)}
        is_total = any(token.text in SUMMARY_WORDS for token in tokens)
        chosen = named if len(named) == 2 and not is_total else set()
    return _marked(tokens, chosen, split=False)


def _marked(tokens: list[Token], chosen: set[int], *, split: bool) -> list[Token]:
    marked: list[Token] = []
    for at, token in enumerate(tokens):
        if at not in chosen:
            marked.append(token)
        elif split:
            marked += map(peg, token.text)
        else:
            marked.append(peg(token.text))
    return marked


NAMINGS: tuple[Naming, ...] = (letters, numbers, words)
