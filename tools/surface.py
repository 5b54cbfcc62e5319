"""Records what programs and pages may rely on: `python -m tools.surface` adds what is new to `surface.json`."""

import argparse
import ast
import inspect
import json
import pkgutil
from collections.abc import Callable, Iterator
from dataclasses import fields
from importlib import import_module
from pathlib import Path
from types import ModuleType

from khutwa import cli
from khutwa.authoring.blocks import Blocks
from khutwa.authoring.values import namespace
from khutwa.plugin import Options
from pyodide_core import subjects
from pyodide_core.widgets.base import canonical

RECORD = Path(__file__).parent.parent / "surface.json"

_CORE = """
    api dice errors params subjects hanoi karnaugh life arabic.durations arabic.numbers widgets.base widgets.controls
    exercises.answers exercises.question exercises.sheet exercises.task
    figures.display figures.layout figures.markup figures.palette figures.svg figures.table
"""
PUBLIC = ["khutwa.authoring.reference", *(f"pyodide_core.{name}" for name in _CORE.split())]

Surface = dict[str, list[str]]
"""Each name with its parameters: `a` is required, `a=1` is optional, and `*a` cannot be given by position."""


def current() -> Surface:
    surface: Surface = {f"option {name}": [] for name, _ in Options._schema}
    surface |= {f"block {name}": [] for name in Blocks.NAMES}
    surface |= {f"value {name}": [] for name in namespace()}
    surface |= dict(_commands(cli.parser(), "khutwa"))
    for name, part in subjects.operations().items():
        surface[f"operation {name}"] = ["*" + word for word in _parameters(subjects.resolve(part))]
    for name, part in subjects.widgets().items():
        surface[f"widget {name}"] = [f"*{f.name}={canonical(f.default)}" for f in fields(subjects.resolve(part))]
    for name, subject in subjects.declared().items():
        surface |= {f"mixed {name} {' '.join(subject.mixed)}": []} if subject.mixed else {}
    for module in map(import_module, PUBLIC):
        for name in _names(module):
            surface |= dict(_member(f"{module.__name__}:{name}", getattr(module, name)))
    return surface


def _names(module: ModuleType) -> list[str]:
    """`__all__`, or else what the module itself defines without an underscore."""
    body = ast.parse(inspect.getsource(module)).body
    defined = [node.name for node in body if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    defined += [ast.unparse(target) for node in body if isinstance(node, ast.Assign) for target in node.targets]
    return getattr(module, "__all__", [name for name in defined if name.isidentifier() and name[0] != "_"])


def _member(name: str, value: object) -> Iterator[tuple[str, list[str]]]:
    ours = getattr(inspect.unwrap(value), "__module__", "") if callable(value) else ""
    described = ours.startswith(("pyodide_core", "khutwa")) and (inspect.isroutine(value) or inspect.isclass(value))
    yield name, _parameters(value) if described and callable(value) else []
    if described and inspect.isclass(value):
        own = {key for base in value.__mro__ if base.__module__.startswith("pyodide_core") for key in vars(base)}
        for key in sorted(own - set(getattr(value, "_fields", ())) - set(getattr(value, "__dataclass_fields__", ()))):
            if key[0] != "_":
                yield from _member(f"{name}.{key}", getattr(value, key))


def _parameters(function: Callable[..., object]) -> list[str]:
    def written(p: inspect.Parameter) -> str:
        plain = isinstance(p.default, int | str | None)
        default = "" if p.default is p.empty else f"={p.default!r}" if plain else "=…"
        gathers = p.kind in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
        return f"{'*' * (gathers or p.kind is p.KEYWORD_ONLY)}{p.name}{'=…' if gathers else default}"

    try:
        return [written(p) for p in inspect.signature(function).parameters.values() if p.name != "self"]
    except ValueError:
        return []


def _commands(parser: argparse.ArgumentParser, name: str) -> Iterator[tuple[str, list[str]]]:
    words = []
    for action in parser._actions:
        optional = "" if action.required else "=…"
        if isinstance(action, argparse._SubParsersAction):
            for command, below in action.choices.items():
                yield from _commands(below, f"{name} {command}")
        else:
            words += [f"*{flag}{optional}" for flag in action.option_strings] or [action.dest + optional]
    yield f"command {name}", words


def keeps(old: list[str], new: list[str]) -> bool:
    """Whether every call that fitted the old parameters means the same under the new ones."""
    # A required parameter may become optional.
    eased = [word if word in old or word.split("=")[0] not in old else word.split("=")[0] for word in new]
    before, after = ([word for word in words if word[0] != "*"] for words in (old, eased))
    return after[: len(before)] == before and set(old) <= set(eased) and all("=" in w for w in set(eased) - set(old))


def faults(recorded: Surface, surface: Surface) -> list[str]:
    """Each recorded name that is gone or has changed. One that `PUBLIC` does not reach need only be importable."""
    found = []
    for name, old in recorded.items():
        if name not in surface and not _importable(name):
            found.append(f"{name} is gone")
        elif not keeps(old, surface.get(name, old)):
            found.append(f"{name} took {old}, and now takes {surface[name]}")
    return found


def _importable(name: str) -> bool:
    try:
        pkgutil.resolve_name(name)
    except (AttributeError, ImportError, ValueError):
        return False
    return True


def main() -> None:
    recorded, surface = json.loads(RECORD.read_text(encoding="utf-8")), current()
    if broken := faults(recorded, surface):
        raise SystemExit("\n".join(broken))
    entries = sorted((recorded | surface).items())
    lines = [f"{json.dumps(name)}: {json.dumps(words, ensure_ascii=False)}" for name, words in entries]
    RECORD.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
