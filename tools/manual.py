"""Writes the manual's limits and reference tables from the code: `python -m tools.manual`.

A value stands between `<!--= expression -->` and `<!---->`, so the manual reads whole in the repository too.
`<!--values … -->` holds statements, as a `values` block does.
"""

import re
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup, Tag

from khutwa.authoring.values import namespace
from pyodide_core.figures.markup import Markup

MANUAL = Path(__file__).parent.parent / "docs/manual"

_MARKED = re.compile(r"<!--values\n(?P<statements>.*?)-->|(?P<mark><!--= (?P<expression>.*?) -->).*?<!---->", re.DOTALL)


def refreshed(page: str) -> str:
    names: dict[str, Any] = namespace()

    def written(match: re.Match[str]) -> str:
        if match["statements"]:
            exec(match["statements"], names)
            return match[0]
        value = eval(match["expression"], names)
        text = _markdown(value) if isinstance(value, Markup) else f"{value:,}" if isinstance(value, int) else value
        return f"{match['mark']}{text}<!---->"

    return _MARKED.sub(written, page)


def _markdown(html: str) -> str:
    blocks = []
    for block in BeautifulSoup(html, "html.parser").select("h2, h3, p, table"):
        rows = [f"| {' | '.join(map(_line, row.select('th, td')))} |" for row in block.select("tr")]
        rule = "|---" * len(block.select("th")) + "|"
        blocks.append("\n".join([rows[0], rule, *rows[1:]]) if rows else _line(block) if block.name == "p" else block)
    return "".join(f"\n\n{block}" for block in blocks) + "\n\n"


def _line(element: Tag) -> str:
    """Code goes between backticks unless it holds a sign that a table or a formula would take for its own."""
    signs = {ord(sign): f"&#{ord(sign)};" for sign in "|`$<*\\{"}
    pieces = []
    for child in element.children:
        text = " ".join(child.get_text().split("\n"))
        if not isinstance(child, Tag):
            pieces.append(text.translate(signs))
        else:
            pieces.append(f"<code>{text.translate(signs)}</code>" if re.search("[|`]", text) else f"`{text}`")
    return "".join(pieces)


def main() -> None:
    for path in MANUAL.glob("*.md"):
        path.write_text(refreshed(path.read_text(encoding="utf-8")), encoding="utf-8")


if __name__ == "__main__":
    main()
