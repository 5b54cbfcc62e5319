"""The variants, each a `Puzzle`, chosen by name."""

from typing import Literal

from pyodide_core.errors import Refusal
from pyodide_core.hanoi.variants.base import Puzzle
from pyodide_core.hanoi.variants.bicolour import Bicolour
from pyodide_core.hanoi.variants.classic import Classic, ManyPegs
from pyodide_core.hanoi.variants.restricted import Adjacent, Cyclic
from pyodide_core.hanoi.variants.stacks import Stacks

Variant = Literal["classic", "cyclic", "adjacent", "bicolour", "stacks"]

ALL_PEGS = "ABCDE"


def puzzle(
    n: int,
    variant: Variant = "classic",
    *,
    pegs: int = 3,
    lift: int | None = None,
    source: str = "A",
    target: str | None = None,
) -> Puzzle:
    """The named puzzle. Its target is the last peg unless given; the bicolour towers stand on A and B."""
    if not 3 <= pegs <= (len(ALL_PEGS) if variant == "classic" else 3):
        raise Refusal("hanoi.peg-count", limit=len(ALL_PEGS))
    letters = ALL_PEGS[:pegs]
    target = target or ("B" if variant == "bicolour" else letters[-1])
    if variant == "stacks":
        if lift is None or lift < 1:
            raise Refusal("hanoi.lift-needed")
        return Stacks(n, source, target, lift=lift)
    if lift not in (None, 1):
        raise Refusal("hanoi.lift-unused")
    if pegs > 3:
        return ManyPegs(n, source, target, letters)
    kinds: dict[str, type[Puzzle]] = {"classic": Classic, "cyclic": Cyclic, "adjacent": Adjacent, "bicolour": Bicolour}
    return kinds[variant](n, source, target)
