"""The import lines that make a listed function a whole program."""

import ast
import builtins
import inspect
from collections.abc import Iterator, Sequence
from importlib import import_module
from symtable import SymbolTable, symtable
from types import ModuleType

from pyodide_core import subjects

_GIVEN = {*vars(builtins), "show"}


def imports(code: str, modules: Sequence[ModuleType]) -> list[str]:
    """A line for each module that holds a name which the code uses and does not define."""
    plain: list[str] = []
    taken: dict[str, list[str]] = {}
    for name in sorted(_free_names(code)):
        origin, spelled = _origin(name, modules)
        (taken.setdefault(origin, []) if origin else plain).append(spelled)
    ordered = sorted(taken, key=lambda origin: (origin.startswith("pyodide_core"), origin))
    return [f"import {name}" for name in plain] + [f"from {o} import {', '.join(taken[o])}" for o in ordered]


def _free_names(code: str) -> set[str]:
    top = symtable(code, "<listing>", "exec")
    defined = {s.get_name() for s in top.get_symbols() if s.is_assigned() or s.is_imported()}
    used = {s.get_name() for table in _tables(top) for s in table.get_symbols() if s.is_global() and s.is_referenced()}
    return {name for name in used - defined - _GIVEN if not name.startswith("__")}


def _tables(table: SymbolTable) -> Iterator[SymbolTable]:
    yield table
    for child in table.get_children():
        yield from _tables(child)


def _origin(name: str, modules: Sequence[ModuleType]) -> tuple[str | None, str]:
    """The module to take a name from, if it is not a module itself, and how the import spells it."""
    for module in modules:
        package = import_module(".".join(module.__name__.split(".")[:2]))
        public = name in getattr(package, "__all__", ())
        # A subject's package is the shorter address, and the one that readers should learn.
        if public and vars(module).get(name, getattr(package, name)) is getattr(package, name):
            return package.__name__, name
        for node in ast.parse(inspect.getsource(module)).body:
            if isinstance(node, ast.Import | ast.ImportFrom):
                for alias in node.names:
                    if (alias.asname or alias.name) == name:
                        return getattr(node, "module", None), ast.unparse(alias)
        if name in vars(module):
            return module.__name__, name
    if reference := subjects.values().get(name):
        origin, _, member = reference.rpartition(":" if ":" in reference else ".")
        return origin or None, name if member == name else f"{member} as {name}"
    raise ValueError(f"the listing uses {name}, which nothing defines")
