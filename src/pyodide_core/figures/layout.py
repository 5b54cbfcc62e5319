"""How the parts of a view sit together."""

from collections.abc import Mapping
from typing import Literal

from pyodide_core.figures.markup import Content, Markup, tag


def beside(*parts: Content) -> Markup:
    """Side by side where there is room, and one above another on a phone."""
    return tag("div", [tag("div", part) for part in parts], class_="kh-beside")


def gallery(*panels: tuple[Content, Content]) -> Markup:
    """Small pictures, each over its caption."""
    return tag("div", [tag("div", picture, tag("p", caption)) for picture, caption in panels], class_="kh-gallery")


def counters(values: Mapping[str, Content]) -> Markup:
    """Named figures in a row."""
    return tag("dl", [tag("div", tag("dt", k), tag("dd", v)) for k, v in values.items()], class_="kh-counters")


def note(*content: Content, tone: Literal["plain", "good", "bad", "notice"] = "plain") -> Markup:
    """A sentence about the state shown. A tone adds a colour and a sign."""
    return tag("p", *content, class_=f"kh-note kh-{tone}")


def legend(*content: Content) -> Markup:
    """Small print on how to read a figure."""
    return tag("p", *content, class_="kh-legend")
