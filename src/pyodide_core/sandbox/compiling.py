"""From a program as it was typed to code that the sandbox can always end."""

import ast
from types import CodeType

from pyodide_core.folding import fold

PROGRAM = "<program>"
HALT = "__halt__"
"""The program's name for `Halt`."""


def parsed(code: str, folded: dict[int, str]) -> ast.Module:
    """Arabic digits, commas and invisible marks are folded only where Python rejects them, so strings keep theirs.

    Each punctuation mark that was folded is put in `folded`, under its line.
    """
    lines = code.split("\n")
    while True:
        try:
            return ast.parse("\n".join(lines), PROGRAM)
        except SyntaxError as error:
            row, column = (error.lineno or 0) - 1, (error.offset or 0) - 1
            # Python 3.11 points at the digit before the stray character.
            column += error.msg == "invalid decimal literal"
            line = lines[row] if 0 <= row < len(lines) and column >= 0 else ""
            if fold(typed := line[column : column + 1]) == typed:
                raise
            if fold(typed) in (",", ";"):
                folded[row + 1] = typed
            lines[row] = line[:column] + fold(typed) + line[column + 1 :]


def compiled(tree: ast.Module) -> CodeType:
    """Every `try` lets `Halt` through. Otherwise a bare `except` in a loop that asks again would never end."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Try) and node.handlers:
            node.handlers.insert(0, ast.ExceptHandler(ast.Name(HALT, ast.Load()), None, [ast.Raise()]))
    return compile(ast.fix_missing_locations(tree), PROGRAM, "exec", dont_inherit=True)
