"""MkDocs hooks that make a notebook a page like any other.

mkdocs-jupyter runs the cells. Of its HTML only their outputs are kept: the prose goes through the site's own Markdown,
which gives it direction, mathematics and anchors, and the page needs no other script or style sheet.
"""

import json
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from bs4 import BeautifulSoup, Tag
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from nbclient.exceptions import CellExecutionError

from khutwa.publishing.bytecode import zipped
from khutwa.publishing.runtime import CORE, sources
from pyodide_core.figures.markup import Markup, join, tag
from pyodide_core.widgets.code.program import listed

KERNEL = "khutwa"
CORE_ARCHIVE = "pyodide_core.zip"

_RIGHT_TO_LEFT = re.compile(r'\A\s*<div dir="rtl">(.*)</div>\s*\Z', re.DOTALL)


def on_config(config: MkDocsConfig) -> None:
    # These cannot stand in mkdocs.yml: the kernel exists only here, and 0.26 does not know the other option.
    options = config.plugins["mkdocs-jupyter"].config
    options["kernel_name"] = KERNEL
    # With any later version of MathJax, its loader is added to every page of the site.
    options["mathjax_version"] = 2


def on_files(files: Files, /, *, config: MkDocsConfig) -> None:
    """Puts the core's source beside the notebooks, so that a download runs with nothing installed but Jupyter."""
    archive = zipped(sources())
    for folder in {Path(file.src_uri).parent for file in files if file.src_uri.endswith(".ipynb")}:
        files.append(File.generated(config, (folder / CORE_ARCHIVE).as_posix(), content=archive))


@event_priority(-50)
def on_pre_page(page: Page, /, **_: Any) -> None:
    if not page.file.src_uri.endswith(".ipynb"):
        return
    execute = page.render

    def render(config: MkDocsConfig, files: Files) -> None:
        try:
            with _own_kernel():
                execute(config, files)
        except CellExecutionError as error:
            raise PluginError(f"{page.file.src_uri}: {error}") from None
        notebook = json.loads(page.file.content_string)
        blocks = dict(_blocks(notebook["cells"], page.content or "", Path(page.file.src_uri).name))
        page.meta["description"] = notebook["metadata"].get("description", "")
        page.markdown = "\n\n".join(_markdown(notebook["cells"]))
        Page.render(page, config, files)
        page.content = re.sub(r"<div data-block=([\w-]+)></div>", lambda mark: blocks[mark[1]], page.content or "")

    page.render = render  # type: ignore[method-assign]


@contextmanager
def _own_kernel() -> Iterator[None]:
    """A kernel of this interpreter and this core, whatever other kernels the machine has."""
    argv = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}", "--HistoryManager.enabled=False"]
    spec = {"argv": argv, "display_name": KERNEL, "language": "python", "env": {"PYTHONPATH": str(CORE.parent)}}
    with TemporaryDirectory() as folder:
        kernel = Path(folder, "kernels", KERNEL)
        kernel.mkdir(parents=True)
        (kernel / "kernel.json").write_text(json.dumps(spec))
        # Sockets in a private folder, where the system has them, so that the kernel listens on no port.
        manager = {"transport": "ipc", "ip": f"{folder}/socket"} if os.name == "posix" else {}
        settings = {"KernelManager": manager, "ExecutePreprocessor": {"shutdown_kernel": "immediate"}}
        Path(folder, "jupyter_config.json").write_text(json.dumps(settings))
        with patch.dict(os.environ, JUPYTER_PATH=folder, JUPYTER_CONFIG_DIR=folder, IPYTHONDIR=folder):
            yield


def _markdown(cells: list[dict[str, Any]]) -> Iterator[str]:
    """The page, with a mark in the place of each block of HTML. A cell's id is the anchor of its opening heading."""
    for index, cell in enumerate(cells):
        if cell["cell_type"] == "code":
            yield f"<div data-block={cell['id']}></div>"
        else:
            prose = _RIGHT_TO_LEFT.sub(r"\1", "".join(cell["source"])).strip()
            yield re.sub(r"\A#+ .*", rf"\g<0> {{#{cell['id']}}}", prose)
        if index == 0:
            yield "<div data-block=downloads></div>"


def _blocks(cells: list[dict[str, Any]], executed: str, name: str) -> Iterator[tuple[str, Markup]]:
    links = [("نزّل الدفتر", name), ("نزّل المكتبة التي يستوردها", CORE_ARCHIVE)]
    buttons = [tag("a", label, href=path, download=True, class_="kh-button") for label, path in links]
    yield "downloads", tag("p", buttons, class_="kh-downloads")
    # The page starts with a megabyte of styles and scripts that need not be parsed.
    shown = BeautifulSoup(executed[executed.index('<div class="jupyter-wrapper">') :], "html.parser")
    results = shown.select(".jp-CodeCell:not(.jp-CodeCell .jp-CodeCell)")
    for cell, result in zip((cell for cell in cells if cell["cell_type"] == "code"), results, strict=True):
        code = tag("div", listed("".join(cell["source"])), class_="kh-program kh-cell-code")
        outputs = list(_outputs(result.select(".jp-OutputArea-output")))
        yield cell["id"], join(code, tag("div", outputs, class_="kh-view kh-cell-output") if outputs else None)


def _outputs(outputs: Iterable[Tag]) -> Iterator[Markup]:
    # A kernel sends printed text in pieces whose size depends on timing, so neighbours are joined.
    for is_html, run in groupby(outputs, lambda output: output.get("data-mime-type") == "text/html"):
        if is_html:
            # An HTML parser lowers the case of attributes, and browsers restore it inside an svg element.
            yield from (Markup(output.decode_contents()) for output in run)
        else:
            text = "".join(pre.get_text() for output in run for pre in output.select("pre"))
            yield tag("pre", text.rstrip("\n"), dir="ltr", tabindex=0, role="group", aria_label="المخرجات")
