"""The moves in one line, once its pegs are marked."""

from typing import Literal, NamedTuple

from pyodide_core.hanoi.logs.pegs import ARROWS
from pyodide_core.hanoi.logs.tokens import Token
from pyodide_core.hanoi.vocabulary import SUMMARY_WORDS

Told = Literal["word", "colon", "bare"]


class Written(NamedTuple):
    """A move with the number beside it, and what says that this number is a disc. Some name no source."""

    number: int | None
    told: Told
    source: str
    target: str


def moves_in(tokens: list[Token], *, leftwards: bool, is_row: bool) -> list[Written]:
    """The line's moves; none if it speaks of something else; ValueError if it holds a broken move.

    A line runs `leftwards` if its pegs are written in Arabic. A table's row may show the towers after its move.
    """
    named = [token.text for token in tokens if token.kind == "peg"]
    if named and not len(named) % 2:
        return _paired(tokens, leftwards, is_row)
    roles = {token.role for token in tokens}
    numbers = [at for at, token in enumerate(tokens) if token.kind == "number"]
    has_arrow = any(token.kind in ARROWS for token in tokens)
    has_words = any(token.is_strange for token in tokens)
    if not named:
        is_move = {"source", "target"} <= roles or (has_arrow and len(numbers) > 1 and not has_words)
        is_broken = is_move or len(numbers) == len(tokens) == 2
    elif len(named) == 1:
        place = next(at for at, token in enumerate(tokens) if token.kind == "peg")
        disc = next((at for at in numbers if at and _names_disc(tokens[max(0, at - 2) : at])), None)
        if disc is not None and "source" not in roles and _points_on(tokens[disc:place]):
            return [Written(int(tokens[disc].text), "word", "", named[0])]
        shows_tower = any(at > place for at in numbers) or tokens[-1].text == "]"
        is_broken = has_arrow or bool(roles & {"source", "target", "disc"}) or not (has_words or shows_tower)
    else:
        # A call such as `hanoi(3, A, C, B)`, or the three towers side by side.
        is_broken = has_arrow or len(named) > 3 or len(set(named)) < 3 or not (has_words or len(numbers) > 1)
    if is_broken:
        raise ValueError(named)
    return []


def _names_disc(before: list[Token]) -> bool:
    return before[-1].role == "disc" or (before[-1].role == "step" and len(before) > 1 and before[-2].role == "disc")


def _points_on(between: list[Token]) -> bool:
    return any(token.role == "target" or token.kind == "arrow" for token in between)


def _paired(tokens: list[Token], leftwards: bool, is_row: bool) -> list[Written]:
    found: list[Written] = []
    number: int | None = None
    told: Told = "bare"
    first, first_role, role, arrow, loose = "", "", "", "", 0
    for kind, text, own in tokens:
        if kind == "peg":
            if first:
                to_first = first_role == "target" and role != "target"
                backwards = to_first or role == "source" or (arrow == "back" and not leftwards)
                found.append(Written(number, told, *((text, first) if backwards else (first, text))))
                first, number, told, loose = "", None, "bare", 0
            else:
                first, first_role = text, role
            role = arrow = ""
        elif kind == "number":
            if first and role != "disc":
                raise ValueError(text)
            if role == "disc":
                number, told, loose = int(text), "word", loose + 1
            elif not _numbers_the_line(role, own) and (told != "word" or found):
                number, told, loose = int(text), "colon" if own else "bare", loose + 1
            role = ""
        elif kind in ARROWS:
            arrow = kind
        elif own and own != "filler" and (role, own) not in (("disc", "step"), ("step", "move")):
            # In "move 1 disk" the number only counts.
            if own == "disc" and number == 1 and told == "bare":
                number = None
            role = own
        elif text in SUMMARY_WORDS and told == "bare":
            # In "3 moves" the number only counts.
            number = None
        elif kind == "word" and not own and not first and role == "target":
            # This "to" was about something else, as in "time to go: A C".
            role = ""
    if number is not None and loose == 1 and (told == "word" or not is_row):
        return _with_numbers_after(found, number, told)
    return found


def _with_numbers_after(found: list[Written], last: int, told: Told) -> list[Written]:
    """The line ends with a number, so its discs follow their moves: `A→B (disc 1), A→C (disc 2)`."""
    if found[0].number is not None and found[0].told != "word" and told == "word" and len(found) == 1:
        return [found[0]._replace(number=last, told=told)]
    if found[0].number is None and all(move.number is not None for move in found[1:]):
        after = [*((move.number, move.told) for move in found[1:]), (last, told)]
        return [Written(*disc, move.source, move.target) for move, disc in zip(found, after, strict=True)]
    return [*found[:-1], found[-1]._replace(number=last, told=told)] if found[-1].number is None else found


def _numbers_the_line(role: str, sign: str) -> bool:
    """Whether a number is a step, going by the word before it and the sign after it."""
    return role == "step" or sign in (".", ")", "-") or (role == "move" and sign == ":")
