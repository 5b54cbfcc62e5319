"""What a reader of notation hands back. `arabic.karnaugh.notices` words the notices."""

from typing import Literal, NamedTuple

from pyodide_core.karnaugh.function import Function
from pyodide_core.notebook import self_drawing

Notation = Literal["formula", "minterms", "table", "pla", "verilog"]


class Notice(NamedTuple):
    """A choice made while reading, which the writer may not have meant."""

    code: Literal[
        "caret-xor", "caret-and", "v-or", "product", "letter-case", "fewest-variables", "filled", "skipped", "unnamed"
    ]
    subject: str = ""


@self_drawing
class Reading(NamedTuple):
    """The function that a text means, and an `echo` of how it was read."""

    function: Function
    notation: Notation
    echo: str
    notices: tuple[Notice, ...] = ()
