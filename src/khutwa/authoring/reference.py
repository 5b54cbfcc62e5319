"""The manual's list of widgets, read from their code."""

import inspect
import pkgutil
from collections.abc import Iterator
from dataclasses import fields
from typing import Annotated, Any, Literal, get_args, get_origin

from pyodide_core import widgets
from pyodide_core.errors import Refusal
from pyodide_core.figures.markup import Content, Markup, tag
from pyodide_core.params import SAFE_INTEGER, Param
from pyodide_core.widgets.base import Widget, canonical
from pyodide_core.widgets.machine import kind

_TYPES = {int: "integer", str: "text", bool: "true or false", tuple: "list"}


def all_widgets() -> Iterator[tuple[str, type[Widget]]]:
    for module in pkgutil.walk_packages(widgets.__path__, f"{widgets.__name__}."):
        name = module.name.removeprefix(f"{widgets.__name__}.").replace("_", "-")
        try:
            yield name, kind(name)
        except Refusal:
            continue


def widget_reference() -> Markup:
    head = tag("thead", tag("tr", [tag("th", title) for title in ("Parameter", "Accepts", "Default", "Meaning")]))
    return tag(
        "div",
        [
            [
                tag("h2", tag("code", name), id=name),
                tag("p", inspect.getdoc(widget)),
                tag("table", head, tag("tbody", [_row(f.name, f.type, f.default) for f in fields(widget)])),
            ]
            for name, widget in all_widgets()
        ],
    )


def _row(name: str, annotation: Any, default: object) -> Markup:
    base, param = get_args(annotation) if get_origin(annotation) is Annotated else (annotation, Param())
    cells: list[Content] = [tag("code", name), _accepts(base, param), tag("code", canonical(default)[:60]), param.doc]
    return tag("tr", [tag("td", cell) for cell in cells])


def _accepts(base: Any, param: Param) -> str:
    if get_origin(base) is Literal:
        return ", ".join(map(str, get_args(base)))
    described = _TYPES.get(get_origin(base) or base, str(base))
    if param.high in (None, SAFE_INTEGER):
        return described
    if base is int:
        return f"{param.low} to {param.high:,}" if param.high < 10**20 else described
    return f"{described}, at most {param.high:,} long"
