"""What the Hanoi widgets export as LaTeX is compiled for real."""

import subprocess

import pytest

from pyodide_core.api import call


@pytest.mark.full
def test_pictures_and_tables_compile_with_plain_pdflatex(tmp_path):
    snippets = []
    for name, state in [("player", {}), ("player", {"variant": "bicolour", "discs": 2}), ("play", {}), ("jump", {})]:
        exports = call("example.exports", {"name": f"hanoi.{name}", "state": state})
        snippets += [table["latex"] for table in exports["tables"]]
        snippets += [file["text"] for file in exports["files"] if file["suffix"] == "tex"]
    body = "\n".join(snippets)
    assert body.isascii() and body.count(r"\begin{tikzpicture}") == 8 + 11 + 1 + 1
    (tmp_path / "a.tex").write_text(
        rf"\documentclass{{article}}\usepackage{{tikz}}\begin{{document}}{body}\end{{document}}"
    )
    subprocess.run(["pdflatex", "-halt-on-error", "a.tex"], cwd=tmp_path, check=True, capture_output=True, timeout=120)
