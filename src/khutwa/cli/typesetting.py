"""A worksheet's markup as a LaTeX document. Its drawings become TikZ, so the document needs no other file."""

import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element, fromstring

from pyodide_core.figures.markup import Markup
from pyodide_core.figures.table import latex_text

_PREAMBLE = r"""% Compile with lualatex.
\documentclass[a4paper,12pt]{article}
\usepackage[margin=16mm]{geometry}
\usepackage[bidi=basic,english]{babel}
\babelprovide[import,main]{arabic}
\babelfont{rm}[Renderer=HarfBuzz]{Amiri}
\usepackage{tikz}
\usetikzlibrary{svg.path}
\newcommand\ltr[1]{{\textdir TLT\foreignlanguage{english}{#1}}}
\pagestyle{empty}
\setlength\parindent{0pt}
\begin{document}
"""
_POINTS_IN_A_PIXEL = 0.55
_NUMBER = r"-?(?:\d+\.?\d*|\.\d+)"
_TEMPLATES = {
    "kh-sheet": "{}\n\\clearpage\n",
    "kh-sheet-head": "{}\\par\\hrule\\medskip\n",
    "kh-question": "\\begin{{minipage}}{{\\linewidth}}\n{}\\end{{minipage}}\\par\\bigskip\n",
    "kh-answer-line": "\\par\\vspace{{1.2em}}\\dotfill{}\\par\n",
    "strong": "\\textbf{{{}}}\\quad ",
    "bdi": "\\ltr{{{}}}",
    "code": "\\ltr{{{}}}",
    "small": "{{\\footnotesize {}}}\\par\n",
    "li": "\\ltr{{{}}}\\par\n",
    "div": "{}\\par\n",
    "p": "{}\\par\n",
    "br": "{}\\par\n",
    "tr": "\\ltr{{{}}}\\par\n",
    "td": "{}\\quad ",
    "th": "{}\\quad ",
}


def document(sheets: Iterable[Markup]) -> str:
    body = "".join(_typeset(fromstring(sheet.replace("<br>", "<br/>"))) for sheet in sheets)
    return _PREAMBLE + body + "\\end{document}\n"


def _text(text: str | None) -> str:
    return latex_text(text or "").translate({0x2066: "\\ltr{", 0x2068: "{", 0x2069: "}"})


def _typeset(element: Element) -> str:
    if element.tag.endswith("}svg"):
        # The y axis of SVG points down.
        options = f"xscale={_POINTS_IN_A_PIXEL},yscale=-{_POINTS_IN_A_PIXEL},x=1pt,y=1pt,transform shape"
        picture = f"\\begin{{tikzpicture}}[{options}]\n{''.join(map(_shape, element))}\\end{{tikzpicture}}"
        return f"\\par\\smallskip\\centerline{{\\ltr{{{picture}}}}}\\par\n"
    inner = _text(element.text) + "".join(_typeset(child) + _text(child.tail) for child in element)
    if element.tag == "span" and inner.endswith(":"):
        return inner + "\\dotfill "
    names = [*element.get("class", "").split(), element.tag]
    return next((_TEMPLATES[name] for name in names if name in _TEMPLATES), "{}").format(inner)


def _shape(element: Element) -> str:
    name, get = element.tag.rpartition("}")[2], element.get
    x, y = float(get("x") or get("cx") or 0), float(get("y") or get("cy") or 0)
    options = [_transform(*step) for step in re.findall(r"(\w+)\((.*?)\)", get("transform", ""))]
    if name == "g":
        return f"\\begin{{scope}}[{','.join(options)}]\n{''.join(map(_shape, element))}\\end{{scope}}\n"
    if name == "text":
        anchor = {"middle": "base", "end": "base east"}.get(get("text-anchor", ""), "base west")
        style = f"anchor={anchor},inner sep=0,yscale=-1,text={_colour(get('fill', ''))}"
        words = f"\\fontsize{{{get('font-size')}}}{{0}}\\selectfont {_text(''.join(element.itertext()))}"
        return f"\\path[{','.join(options)}] ({x:g},{y:g}) node[{style}] {{{words}}};\n"
    if name == "rect":
        outline = f"({x:g},{y:g}) rectangle ++({get('width')},{get('height')})"
        options.append(f"rounded corners={float(get('rx', 0)) * _POINTS_IN_A_PIXEL:.2f}pt")
    elif name == "circle":
        outline = f"({x:g},{y:g}) circle ({get('r')})"
    else:
        outline = f"svg {{{' '.join(re.findall(f'[A-Za-z]|{_NUMBER}', get('d', '')))}}}"
    return f"\\path[{','.join(options + _paint(element))}] {outline};\n"


def _transform(kind: str, arguments: str) -> str:
    values = re.findall(_NUMBER, arguments)
    return f"shift={{({','.join(values)})}}" if kind == "translate" else f"{kind}={values[0]}"


def _paint(element: Element) -> list[str]:
    options = []
    if (fill := element.get("fill", "none")) != "none":
        options += [f"fill={_colour(fill)}", f"fill opacity={element.get('fill-opacity', 1)}"]
    if stroke := element.get("stroke"):
        width = float(element.get("stroke-width", 1)) * _POINTS_IN_A_PIXEL
        options += [f"draw={_colour(stroke)}", f"line width={width:.2f}pt", "line join=round"]
        options += ["dashed"] * ("stroke-dasharray" in element.attrib)
    return options


def _colour(code: str) -> str:
    red, green, blue = bytes.fromhex(code[1:] if len(code) == 7 else "".join(2 * digit for digit in code[1:]))
    return f"{{rgb,255:red,{red};green,{green};blue,{blue}}}"
