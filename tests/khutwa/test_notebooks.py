import json
import os
import re
import subprocess
import sys

import nbformat
import pytest
from bs4 import BeautifulSoup

from tests.conftest import ROOT

NAMES = ["hanoi", "karnaugh", "life"]


@pytest.mark.parametrize("name", NAMES)
def test_a_notebook_page_has_its_results_and_none_of_jupyters_baggage(site, name):
    html = (site / f"notebooks/{name}.html").read_text()
    article = BeautifulSoup(html, "html.parser").select_one("article")
    cells = nbformat.read(site / f"notebooks/{name}.ipynb", 4).cells
    code = [cell.source for cell in cells if cell.cell_type == "code"]
    assert [block.get_text().strip() for block in article.select(".kh-cell-code pre[dir=ltr]")] == code
    # Only the cell that imports shows nothing.
    assert len(article.select(".kh-cell-output")) == len(code) - 1
    assert len(article.select(".kh-cell-output svg")) >= 3
    assert {pre["dir"] for pre in article.select(".kh-cell-output pre")} == {"ltr"}
    assert [h["id"] for h in article.select("h2")] == [cell.id for cell in cells if "\n## " in cell.source]
    assert [link["href"] for link in article.select("a[download]")] == [f"{name}.ipynb", "pyodide_core.zip"]
    assert not article.select("script, style, .kh-cell-output pre + pre")
    assert not re.search(r"\bjp-|mathjax|In \[", html, re.IGNORECASE)


def test_no_other_page_gets_mathjax(site):
    assert "mathjax" not in (site / "programming.html").read_text().lower()


@pytest.mark.parametrize("name", NAMES)
def test_a_download_is_valid_reads_right_to_left_and_runs_beside_the_zip_alone(site, name):
    notebook = nbformat.read(site / f"notebooks/{name}.ipynb", 4)
    nbformat.validate(notebook)
    assert all(cell.source.startswith('<div dir="rtl">') for cell in notebook.cells if cell.cell_type == "markdown")
    code = "\n".join(["display = repr", *(cell.source for cell in notebook.cells if cell.cell_type == "code")])
    command = [sys.executable, "-I", "-S", "-c", f"{code}\nprint({name}.__file__)"]
    printed = subprocess.run(command, cwd=site / "notebooks", capture_output=True, encoding="utf-8", check=True).stdout
    assert "pyodide_core.zip" in printed.splitlines()[-1]


def test_a_broken_cell_fails_the_build_in_the_builds_own_interpreter(tmp_path):
    # The site's own settings, with no page but the notebook, and a decoy in the place of the default kernel.
    (tmp_path / "docs").mkdir()
    (tmp_path / "kernels/python3").mkdir(parents=True)
    (tmp_path / "kernels/python3/kernel.json").write_text(json.dumps({"argv": ["false"], "language": "python"}))
    notebook = nbformat.read(ROOT / "docs/notebooks/hanoi.ipynb", 4)
    notebook.cells[1:] = [nbformat.v4.new_code_cell("import sys\nraise KeyError(sys.prefix)")]
    nbformat.write(notebook, tmp_path / "docs/broken.ipynb")
    settings = f"INHERIT: mkdocs.yml\nnav: [broken.ipynb]\ndocs_dir: {tmp_path}/docs\nsite_dir: {tmp_path}/site\n"
    build = subprocess.run(
        [sys.executable, "-m", "mkdocs", "build", "-f", "-"],
        input=settings,
        cwd=ROOT,
        env={**os.environ, "JUPYTER_PATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert build.returncode != 0
    assert "'broken.ipynb': An error occurred" in build.stderr
    assert repr(sys.prefix) in build.stderr
