"""Questions as they are printed. The rules are inline, so that a sheet prints alike in the site and on its own."""

from collections.abc import Sequence

from pyodide_core.arabic import teaching as words
from pyodide_core.exercises.question import Question
from pyodide_core.figures.markup import Markup, tag

STYLE = Markup(
    "@page{size:A4;margin:14mm}"
    ".kh-sheet{background:#fff;color:#000;line-height:1.7}"
    ".kh-sheet+.kh-sheet{break-before:page}"
    ".kh-sheet.kh-key+.kh-sheet.kh-key{break-before:auto}"
    ".kh-sheet-head{display:flex;flex-wrap:wrap;gap:.5em 1.5em;padding:.4em 0;border-bottom:2px solid;"
    "break-after:avoid}"
    ".kh-sheet-head strong{flex:1 0 100%;font-size:1.25em}"
    ".kh-sheet-head span{flex:1;border-bottom:1px dotted}"
    ".kh-question{display:flex;flex-wrap:wrap;gap:.5em 1.2em;padding:.5em 0;border-bottom:1px solid #888;"
    "break-inside:avoid}"
    ".kh-question>div{flex:1 1 15em;min-width:0}"
    ".kh-question>div+div{flex:0 1 auto;margin:auto}"
    ".kh-question svg{max-width:100%;height:auto;max-height:42mm}"
    ".kh-question>div+div svg{width:auto}"
    ".kh-key .kh-question{padding:.3em 0}"
    ".kh-key .kh-question svg{display:block;max-height:34mm}"
    ".kh-answer-line{height:2.1em;border-bottom:1px dotted}"
    ".kh-sheet small{display:block;padding:.4em 0;break-before:avoid}"
)


def sheet(questions: Sequence[Question], heading: str, origin: str, *, key: bool) -> Markup:
    """One version: the pupil's sheet, or its answer key."""
    blanks = None if key else [tag("span", words.NAME), tag("span", words.CLASS)]
    return tag(
        "div",
        tag("div", tag("strong", heading), blanks, class_="kh-sheet-head"),
        [_question(number, question, key=key) for number, question in enumerate(questions, 1)],
        tag("small", origin),
        class_="kh-sheet kh-key" if key else "kh-sheet",
    )


def _question(number: int, question: Question, *, key: bool) -> Markup:
    label = tag("strong", f"{number}. ")
    if key:
        return tag("div", tag("div", label, question.key), class_="kh-question")
    lines = [tag("div", class_="kh-answer-line")] * (0 if question.pad else question.lines)
    figure = question.figure and tag("div", question.figure)
    return tag("div", tag("div", label, question.prompt, lines), figure, class_="kh-question")


def document(title: str, sheets: Sequence[Markup]) -> str:
    """A page that needs no other file."""
    head = tag("head", tag("meta", charset="utf-8"), tag("title", title), tag("style", STYLE))
    body = tag("body", sheets, style="max-width:182mm;margin:auto;font-family:sans-serif")
    return "<!doctype html>\n" + tag("html", head, body, lang="ar", dir="rtl") + "\n"
