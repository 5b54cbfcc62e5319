"""The built site, read as files."""

import re
from collections import Counter
from urllib.parse import unquote, urlsplit

import pytest
import yaml
from bs4 import BeautifulSoup

import pyodide_core
from tests.conftest import ROOT


@pytest.fixture(scope="module")
def pages(site):
    found = [path for path in site.rglob("*.html") if path.name != "404.html"]
    return {path: BeautifulSoup(path.read_text(), "html.parser") for path in found}


def test_no_internal_link_or_anchor_is_broken(pages):
    anchors = {path: {element["id"] for element in page.select("[id]")} for path, page in pages.items()}
    broken = []
    for path, page in pages.items():
        for element in page.select("[href], [src]"):
            address = urlsplit(element.get("href") or element.get("src") or "")
            if address.scheme:
                assert element.name == "a" or address.scheme == "data", f"{path.name} loads {address.geturl()}"
                continue
            target = (path.parent / unquote(address.path)).resolve() if address.path else path
            if not target.exists() or (address.fragment and unquote(address.fragment) not in anchors[target]):
                broken.append((path.name, address.geturl()))
    assert broken == []


def test_anchors_are_unique_and_latin(pages):
    for path, page in pages.items():
        counts = Counter(element["id"] for element in page.select("[id]"))
        assert [name for name, count in counts.items() if count > 1] == [], path.name
        assert all(re.fullmatch(r"[a-z][\w.-]*", h["id"], re.ASCII) for h in page.select("h2[id], h3[id]")), path.name


def test_every_page_can_be_cited_and_previewed(pages):
    for path, page in pages.items():
        assert page.select_one("meta[name=citation_author]")["content"] == "خطوة", path.name
        assert page.select_one('meta[property="og:title"]')["content"], path.name


def test_the_index_lists_every_example(site, pages):
    listed = {link["href"].partition("#")[2] for link in pages[site / "examples.html"].select(".kh-index a")}
    assert listed == {path.stem for path in site.glob("examples/*.json")}


def test_every_drawing_is_described_in_arabic(pages):
    descriptions = [drawing.get("aria-label", "") for page in pages.values() for drawing in page.select(".kh-drawing")]
    assert len(descriptions) > 50
    assert [text for text in descriptions if not re.search("[ء-ي]{3}", text)] == []


def test_the_citation_file_names_this_version():
    assert yaml.safe_load((ROOT / "CITATION.cff").read_text())["version"] == pyodide_core.__version__
