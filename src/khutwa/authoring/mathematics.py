"""LaTeX to MathML, at build time."""

import re
from html import unescape
from xml.etree import ElementTree

from math_core import LatexError, LatexToMathML

from pyodide_core.figures.markup import Markup

_CONVERTER = LatexToMathML(fancy_error=False)
_OVERLINES = {"\u0332", "\u0305", "\u203e"}


def mathml(latex: str, *, display: bool) -> Markup:
    # An unescaped per cent sign would silently drop the rest of the line.
    if re.search(r"(?<!\\)%", latex):
        raise ValueError(r"bad mathematics: write \% for a per cent sign")
    try:
        converted = _CONVERTER.convert_with_local_state(latex, displaystyle=display)
    except LatexError as error:
        raise ValueError(f"bad mathematics: {error}") from None
    # The converter names some characters as HTML does, and XML knows only their numbers.
    root = ElementTree.fromstring(re.sub(r"&\w+;", lambda name: f"&#{ord(unescape(name[0]))};", converted))
    # Chromium does not stretch an overline, which changes a Boolean formula's meaning. A border always fits.
    for over in list(root.iter("mover")):
        if over[1].text in _OVERLINES:
            over.remove(over[1])
            over.tag, over.attrib = "mrow", {"class": "kh-bar"}
    # The font's prime is already raised and small, so a superscript would raise and shrink it twice.
    for power in root.iter("msup"):
        if power[1].text in ("′", "″"):
            power.tag = "mrow"
            power[1].attrib = {"lspace": "0", "rspace": "0"}
    root.set("dir", "ltr")
    return Markup(ElementTree.tostring(root, encoding="unicode", short_empty_elements=False))
