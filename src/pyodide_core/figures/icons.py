"""The icons on controls, as strokes on a grid of 24."""

from pyodide_core.figures.markup import Markup, tag

_STROKES = {
    "first": "M6 6v12M18 6l-7 6 7 6",
    "back": "M15 6l-7 6 7 6",
    "play": "M8 5v14l11-7z",
    "pause": "M8 5v14M16 5v14",
    "forward": "M9 6l7 6-7 6",
    "last": "M18 6v12M6 6l7 6-7 6",
    "undo": "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
    "redo": "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
    "reset": "M4 5v5h5M4.5 10a8 8 0 111 6.5",
    "present": "M3 5h18v11H3zM12 16v4M8 20h8",
    "share": "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
    "menu": "M4.5 12a.5.5 0 111 0 .5.5 0 11-1 0m7 0a.5.5 0 111 0 .5.5 0 11-1 0m7 0a.5.5 0 111 0 .5.5 0 11-1 0",
    "fit": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    "plus": "M12 5v14M5 12h14",
    "minus": "M5 12h14",
    "draw": "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
    "erase": "M9 20l-5-5L15 4l6 6-10 10h9M9 10l6 6",
    "pan": "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
}


def icon(name: str) -> Markup:
    return tag("svg", tag("path", d=_STROKES[name]), viewBox="0 0 24 24", class_="kh-icon", aria_hidden="true")
