"""A second opinion on a certificate, from the definition of the rule alone. It shares no logic with the prover."""

from itertools import combinations, product
from math import lcm

from pyodide_core.life.certificate import Certificate, Piece
from pyodide_core.life.rule import Cell, World
from pyodide_core.life.variants import CONWAY, Rule


def check(certificate: Certificate, board: World, rule: Rule = CONWAY) -> bool:
    """Whether the certificate proves that `board`, the world at its generation, is those pieces for ever."""
    pieces = certificate.pieces
    if any(piece.period < 1 for piece in pieces):
        return False
    # Distance proves nothing where there are edges: there the whole board must come back.
    if rule.box and (len(pieces) > 1 or certificate.ships):
        return False
    films = [_film(piece, rule) for piece in pieces]

    def cells(i: int, time: int) -> World:
        laps, phase = divmod(time, pieces[i].period)
        dx, dy = pieces[i].shift
        return frozenset((x + laps * dx, y + laps * dy) for x, y in films[i][phase])

    def everything(time: int) -> World:
        return frozenset(cell for i in range(len(pieces)) for cell in cells(i, time))

    if everything(0) != board or any(film[-1] != cells(i, pieces[i].period) for i, film in enumerate(films)):
        return False
    close: set[int] = set()
    for (i, a), (j, b) in combinations(enumerate(pieces), 2):
        common = lcm(a.period, b.period)
        dx, dy = (a.shift[axis] * common // a.period - b.shift[axis] * common // b.period for axis in (0, 1))
        for phase in range(common):
            for (ax, ay), (bx, by) in product(cells(i, phase), cells(j, phase)):
                if dx or dy:
                    close.update(phase + k * common for k in _close_laps((ax - bx, ay - by), (dx, dy)))
                elif abs(ax - bx) <= 2 and abs(ay - by) <= 2:
                    return False
    wait = certificate.apart - certificate.generation
    return wait >= 0 and all(time < wait and rule.step(everything(time)) == everything(time + 1) for time in close)


def _film(piece: Piece, rule: Rule) -> list[World]:
    """The piece alone at times 0 … period."""
    film = [piece.cells]
    for _ in range(piece.period):
        film.append(rule.step(film[-1]))
    return film


def _close_laps(gap: Cell, drift: Cell) -> list[int]:
    """Every k ≥ 0 for which gap + k × drift is within 2 of the origin. The drift is not zero."""
    (x, y), (dx, dy) = gap, drift
    nearest = -x // dx if dx else -y // dy
    return [k for k in range(max(nearest - 2, 0), nearest + 4) if abs(x + k * dx) <= 2 and abs(y + k * dy) <= 2]
