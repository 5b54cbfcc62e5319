"""What a teacher takes away from a widget: its data to cite, and its exports."""

from hashlib import sha256

from pyodide_core.params import Json
from pyodide_core.widgets.base import canonical
from pyodide_core.widgets.machine import load


def data(name: str, state: Json | None = None) -> Json:
    """A widget's data, and its fingerprint: the first 16 hex digits of the SHA-256 of its canonical JSON."""
    facts = load(name, state or {}).data()
    return {"data": facts, "fingerprint": sha256(canonical(facts).encode()).hexdigest()[:16]}


def exports(name: str, state: Json | None = None) -> Json:
    """A widget's tables as HTML, CSV, Markdown and LaTeX, and its other files."""
    widget = load(name, state or {})
    tables = [
        {"title": t.title, "html": t.document(), "csv": t.csv(), "markdown": t.markdown(), "latex": t.latex()}
        for t in widget.tables()
    ]
    # A suffix may be given as `tex`, `.tex` or `-blank.tex`.
    files = [{**file._asdict(), "suffix": "." * ("." not in file.suffix) + file.suffix} for file in widget.files()]
    return {"tables": tables, "files": files}
