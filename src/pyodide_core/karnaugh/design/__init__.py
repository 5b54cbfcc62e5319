"""Circuits with several outputs: a form for each, the fewest shared products, XOR forms, and the gates of any of them.

>>> from pyodide_core.karnaugh import Function
>>> borrow, difference = Function.of(3, [1, 2, 3, 7]), Function.of(3, [1, 2, 4, 7])
>>> separately((borrow, difference)).cost.terms, sharing((borrow, difference)).cost.terms
(7, 5)
"""

from pyodide_core.karnaugh.design.covers import Design, separately, sharing

__all__ = ["Design", "separately", "sharing"]
