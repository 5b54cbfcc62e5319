"""What an author is told of a mistake."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from traceback import extract_tb

_LIBRARIES = {"site-packages", "khutwa", "pyodide_core"}


class AuthoringError(Exception):
    """A mistake in a page or in a site's Python. The message starts with the file and the line."""


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """That a name is not known, and the nearest that is."""
    nearest = get_close_matches(name, list(known), n=1, cutoff=0)
    return f"unknown-{what}: {name}" + "".join(f"; did you mean {right}?" for right in nearest)


def described(error: Exception, root: Path) -> str:
    """An error in one line, with the last place that it passed in the Python of the site at `root`."""
    text = str(error) if type(error) is ValueError else f"{type(error).__name__}: {error}"
    places = [
        f"{path.relative_to(root)}:{frame.lineno}"
        for frame in extract_tb(error.__traceback__)
        if root in (path := Path(frame.filename)).parents and _LIBRARIES.isdisjoint(path.relative_to(root).parts)
    ]
    return f"{text} (at {places[-1]})" if places else text
