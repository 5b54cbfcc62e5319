"""Reading what a pupil gives as an answer."""

import re

from pyodide_core.arabic.teaching import ANSWER
from pyodide_core.errors import Refusal
from pyodide_core.folding import fold
from pyodide_core.params import integer


def numbers(answer: str, count: int = 1) -> list[int]:
    """So many integers, alone or among words. Where only one is wanted, its digits may be grouped."""
    found = re.findall(r"[-−]?\d(?:[\d\s.,]*\d)?" if count == 1 else r"[-−]?\d+", fold(answer))
    if len(found) != count:
        raise Refusal("not-numbers", count=count)
    return [integer(digits, ANSWER) for digits in found]
