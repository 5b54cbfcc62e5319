"""Widgets as pure functions of JSON, so that the page can keep every state and the worker none."""

from pyodide_core.params import Json
from pyodide_core.widgets.machine import advance, frame, load


def render(name: str, state: Json | None = None, event: Json | None = None) -> Json:
    """The frame of a widget in a state, or of the state that follows it on an event."""
    widget = load(name, state or {})
    return frame(advance(widget, event) if event else widget)
