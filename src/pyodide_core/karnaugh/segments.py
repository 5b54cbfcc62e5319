"""The seven-segment display of a decimal digit coded in four bits."""

from typing import Literal

from pyodide_core.karnaugh.function import Function, cells_of, default_variables

Segment = Literal["a", "b", "c", "d", "e", "f", "g"]

DIGITS = ("abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg")
"""The segments that each digit lights."""


def segment_function(segment: Segment, *, dont_cares: bool = True) -> Function:
    """When a segment is lit. The rows from 10 to 15 are no digit: they hold X, or else 0."""
    lit = cells_of(4, [digit for digit, segments in enumerate(DIGITS) if segment in segments])
    return Function(default_variables(4), lit, cells_of(4, range(10, 16)) if dont_cares else 0, segment)
