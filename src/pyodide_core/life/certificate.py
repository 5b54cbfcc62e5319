"""What a proof of settling hands over."""

from math import lcm
from typing import NamedTuple

from pyodide_core.life.rule import Cell, World
from pyodide_core.notebook import self_drawing


@self_drawing
class Piece(NamedTuple):
    """Cells that on their own return after `period` generations, moved by `shift`. `name` is a key of the library."""

    cells: World
    period: int
    shift: Cell
    name: str | None = None


@self_drawing
class Certificate(NamedTuple):
    """From `generation` on, the board is these pieces, each going its own way; their cells are those of that moment.

    From `apart` on they also stay at least 3 from each other, so the lemma applies. Any closer pass in between is
    harmless, which is shown by running it.
    """

    generation: int
    apart: int
    pieces: tuple[Piece, ...]

    @property
    def ships(self) -> tuple[Piece, ...]:
        """The pieces that travel. Ships that fly together less than 3 apart are one piece."""
        return tuple(piece for piece in self.pieces if any(piece.shift))

    @property
    def ash(self) -> tuple[Piece, ...]:
        """The pieces that stay."""
        return tuple(piece for piece in self.pieces if not any(piece.shift))

    @property
    def ash_period(self) -> int:
        """The period of all the ash together."""
        return lcm(*(piece.period for piece in self.ash))
