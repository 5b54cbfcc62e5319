"""The released address of `pyodide_core.hanoi.vocabulary`."""

from pyodide_core.hanoi.vocabulary import *  # noqa: F403
