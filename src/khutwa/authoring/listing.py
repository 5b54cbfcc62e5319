"""Code shown in a page, taken from the source that the tests run."""

import inspect
from pathlib import Path
from pkgutil import resolve_name
from textwrap import dedent
from typing import Any

LANGUAGES = {".py": "python", ".ts": "typescript", ".go": "go"}


def listing(params: dict[str, Any], root: Path) -> tuple[str, str]:
    """The language and the code that a block names, by `function` (one dotted name or a list) or by `file`."""
    if set(params) - {"id", "run"} == {"function"}:
        names = params["function"]
        return "python", "\n\n".join(map(source_of, [names] if isinstance(names, str) else names))
    if set(params) - {"id", "run"} == {"file"}:
        path = root / params["file"]
        return LANGUAGES.get(path.suffix, "text"), path.read_text(encoding="utf-8")
    raise ValueError("a listing takes either function or file")


def source_of(name: str) -> str:
    try:
        return dedent(inspect.getsource(resolve_name(name)))
    except (AttributeError, ImportError, TypeError):
        raise ValueError(f"missing function {name}") from None
