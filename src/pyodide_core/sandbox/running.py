"""A program, and then the calls that an exercise makes to it."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from io import StringIO
from itertools import islice
from traceback import walk_stack
from types import CodeType, ModuleType
from typing import Any

from pyodide_core.arabic.code import running as words
from pyodide_core.folding import fold
from pyodide_core.sandbox.output import Flood, Output
from pyodide_core.sandbox.tracebacks import PROGRAM, report

MAX_DEPTH = 200
"""Much deeper, recursion through a C function such as `functools.cache` ends the worker instead of raising."""
MAX_ITEMS = 200
"""An answer is cut here, so that an endless generator is judged by how it begins."""


def run(code: str, calls: Sequence[str] = ()) -> dict[str, Any]:
    """`pieces` of output, an `error` or None, and `answers`: the results of the calls as JSON, if all returned."""
    output, answers, error, asked = Output(), [], None, None
    code = code.replace("\r\n", "\n").replace("\r", "\n")
    try:
        with _as_main(output) as names:
            exec(_compiled(code), names)
            for asked in calls:
                answers.append(_answer(eval(asked, names)))
    except Flood:
        error = {"lead": words.FLOOD, "trace": "", "line": None}
    except BaseException as raised:
        if calls or not isinstance(raised, SystemExit) or raised.code:
            error = report(raised, code, asked)
    written = json.dumps(answers, separators=(",", ":")) if calls and not error else ""
    return {"pieces": output.pieces(), "error": error, "answers": written}


@contextmanager
def _as_main(output: Output) -> Iterator[dict[str, Any]]:
    """A fresh `__main__` that prints to the output and has nothing to read."""
    main = ModuleType("__main__")
    vars(main)["show"] = output.show
    before = sys.stdin, sys.stdout, sys.stderr, sys.modules["__main__"]
    depth = sys.getrecursionlimit()
    sys.stdin, sys.stdout, sys.stderr, sys.modules["__main__"] = StringIO(), output, output, main
    sys.setrecursionlimit(len(list(walk_stack(None))) + MAX_DEPTH)
    try:
        yield vars(main)
    finally:
        sys.setrecursionlimit(depth)
        sys.stdin, sys.stdout, sys.stderr, sys.modules["__main__"] = before


def _compiled(code: str) -> CodeType:
    """Arabic digits, commas and invisible marks are folded only where Python rejects them, so strings keep theirs."""
    lines = code.split("\n")
    while True:
        try:
            return compile("\n".join(lines), PROGRAM, "exec", dont_inherit=True)
        except SyntaxError as error:
            row, column = (error.lineno or 0) - 1, (error.offset or 0) - 1
            line = lines[row] if 0 <= row < len(lines) and column >= 0 else ""
            if fold(typed := line[column : column + 1]) == typed:
                raise
            lines[row] = line[:column] + fold(typed) + line[column + 1 :]


def _answer(result: object) -> object:
    """The items of a collection, or a short description of anything else."""
    if isinstance(result, str) or not isinstance(result, Iterable):
        return repr(result)[:40]
    return [
        [_atom(part) for part in item[:4]] if isinstance(item, tuple | list) else _atom(item)
        for item in islice(result, MAX_ITEMS)
    ]


def _atom(value: object) -> int | str:
    return value if type(value) is int and abs(value) < 10**9 else str(value)[:20]
