"""Code shown in a page, taken from the source that the tests run."""

import inspect
import sys
from pathlib import Path
from pkgutil import resolve_name
from textwrap import dedent
from typing import Any

from khutwa.authoring.imports import imports

LANGUAGES = {".py": "python", ".ts": "typescript", ".go": "go"}


def listing(params: dict[str, Any], root: Path) -> tuple[str, str]:
    """The language and the code that a block names, by `function` (one dotted name or a list) or by `file`."""
    if set(params) - {"id", "run"} == {"function"}:
        return "python", "\n\n".join(map(source_of, _functions(params)))
    if set(params) - {"id", "run"} == {"file"}:
        path = root / params["file"]
        return LANGUAGES.get(path.suffix, "text"), path.read_text(encoding="utf-8")
    raise ValueError("a listing takes either function or file")


def runnable(params: dict[str, Any], root: Path) -> dict[str, Any]:
    """The parameters of a `code.listing` whose program is the listing, between its imports and the lines of `run`."""
    language, listed = listing(params, root)
    if language != "python" or not {"id", "run"} <= set(params):
        raise ValueError("a listing that runs is in Python, and has both id and run")
    body = f"{listed.rstrip()}\n\n\n{params['run']}".rstrip() + "\n"
    needed = imports(body, [sys.modules[resolve_name(name).__module__] for name in _functions(params)])
    head = [*needed, ""] if needed else []
    names = [name.rpartition(".")[2] for name in _functions(params)] or [Path(params["file"]).name]
    return {
        "id": params["id"],
        "caption": "، ".join(f"`{name}`" for name in names),
        "code": "\n".join([*head, body]),
        "lines": [len(head), len(head) + len(listed.rstrip().split("\n"))],
    }


def _functions(params: dict[str, Any]) -> list[str]:
    names = params.get("function", [])
    return [names] if isinstance(names, str) else list(names)


def source_of(name: str) -> str:
    try:
        return dedent(inspect.getsource(resolve_name(name)))
    except (AttributeError, ImportError, TypeError):
        raise ValueError(f"missing function {name}") from None
