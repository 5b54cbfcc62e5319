"""Runs any widget: from a name and JSON to a state, from an event to the next state, from a state to a frame."""

import re
from dataclasses import fields, replace
from importlib import import_module

from pyodide_core.errors import Refusal
from pyodide_core.params import Json, apply, arguments, encode
from pyodide_core.widgets.base import Stepped, Widget


def kind(name: str) -> type[Widget]:
    """The widget class defined in the module of that name."""
    path = "pyodide_core.widgets." + name.replace("-", "_")
    if re.fullmatch(r"[a-z]+\.[a-z][a-z0-9-]*", name):
        try:
            members = vars(import_module(path)).values()
        except ModuleNotFoundError as error:
            if not f"{path}.".startswith(f"{error.name}."):
                raise
        else:
            for member in members:
                defined_here = isinstance(member, type) and member.__module__ == path
                if defined_here and issubclass(member, Widget) and "title" in vars(member):
                    return member  # type: ignore[no-any-return]
    raise Refusal("unknown-widget", name=name)


def load(name: str, state: Json) -> Widget:
    return _within_steps(apply(kind(name), state))


def advance(widget: Widget, event: Json) -> Widget:
    """The state after the event."""
    given = dict(event)
    name = str(given.pop("do", ""))
    if name == "set":
        return _within_steps(widget.set(**arguments(type(widget), given)))
    method = getattr(type(widget), name, None)
    if method is None or not hasattr(method, "is_action"):
        raise Refusal("unknown-action", name=name)
    return _within_steps(apply(method, given, widget))


def _within_steps(widget: Widget) -> Widget:
    if isinstance(widget, Stepped) and widget.step > (last := widget.last_step()):
        return replace(widget, step=last)
    return widget


def state_of(widget: Widget) -> Json:
    """The fields that differ from their defaults."""
    return {f.name: encode(value) for f in fields(widget) if (value := getattr(widget, f.name)) != f.default}


def frame(widget: Widget) -> Json:
    """All that a page needs to show a state and to carry on from it."""
    return {
        "state": state_of(widget),
        "html": widget.view(),
        "said": widget.said(),
        "last": widget.last_step() if isinstance(widget, Stepped) else 0,
        "checkpoint": widget.checkpoint(),
    }
