"""The text of the site by section, for the browser to index."""

import re
from collections.abc import Iterator

from bs4 import BeautifulSoup
from bs4.element import NavigableString, Tag

from pyodide_core.params import Json

# An example's view and toolbar are most of a page, so they are cut out before it is parsed.
_VIEW = re.compile(r'<div class="kh-view">.*?(?=</figure></khutwa-example>)', re.DOTALL)
_UNSEARCHED = ".kh-view, .headerlink, pre, script, style, svg"


def sections(html: str, page: str, title: str) -> Iterator[Json]:
    """`url`, `page`, `title` and `text` of the opening of a page, and of each headed part."""
    soup = BeautifulSoup(_VIEW.sub("", html), "html.parser")
    for element in soup.select(_UNSEARCHED):
        element.decompose()
    for cell in soup.select("td, th, dt, dd"):
        cell.append(" ")
    url, heading, words = page, title, list[str]()
    for node in [*soup.descendants, None]:
        if node is None or (isinstance(node, Tag) and node.name in ("h2", "h3") and node.get("id")):
            yield {"url": url, "page": title, "title": heading, "text": " ".join("".join(words).split())}
            if node is not None:
                url, heading, words = f"{page}#{node['id']}", node.get_text(), []
        elif type(node) is NavigableString and not node.find_parent(["h1", "h2", "h3"]):
            words.append(node)


def synonyms(html: str) -> Iterator[list[str]]:
    """The names for one idea: the `term`, English and variant cells of each row of a glossary's tables."""
    for row in BeautifulSoup(html, "html.parser").select(".kh-glossary tbody tr"):
        cells = [cell.get_text() for cell in row.select("td")[:3]]
        yield [name for cell in cells for part in cell.replace(",", "،").split("،") if (name := part.strip())]
