"""Exported LaTeX, compiled for real."""

import json
import subprocess

import pytest

from khutwa.cli import main

pytestmark = pytest.mark.full


def compiled(engine, source, folder):
    """The text of the PDF."""
    (folder / "test.tex").write_text(source)
    command = [engine, "-halt-on-error", "-interaction=nonstopmode", "test.tex"]
    finished = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    assert finished.returncode == 0, finished.stdout[-2000:]
    assert "Missing character" not in (folder / "test.log").read_text(errors="replace")
    return subprocess.check_output(["pdftotext", "-layout", "test.pdf", "-"], cwd=folder, text=True)


def test_every_export_of_every_example_compiles(site, tmp_path):
    exports = [json.loads(path.read_text())["exports"] for path in sorted(site.glob("examples/*.json"))]
    tables = [table["latex"] for export in exports for table in export["tables"]]
    files = [file["text"] for export in exports for file in export["files"] if file["suffix"].endswith(".tex")]
    snippets = [text for text in dict.fromkeys(tables + files) if not text.startswith("% Arabic")]
    assert len(snippets) > 50
    body = "\\clearpage\n".join(snippets)
    source = f"\\documentclass{{article}}\\usepackage{{tikz}}\\begin{{document}}\n{body}\\end{{document}}"
    assert "321" in compiled("pdflatex", source, tmp_path)


@pytest.mark.parametrize("subject", ["hanoi", "karnaugh", "life"])
@pytest.mark.parametrize("part", [[], ["--key"]])
def test_a_worksheet_compiles(subject, part, capsys, tmp_path):
    assert main(["worksheet", subject, "--level", "3", "--seed", "4242", "--latex", *part]) == 0
    assert "4242" in compiled("lualatex", capsys.readouterr().out, tmp_path)
