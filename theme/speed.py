"""Keeps a long article from holding up a slow phone."""

import re
from typing import Any

from mkdocs.structure.files import Files

# A parser reads on for as long as it can, and leaves a whole article to be laid out in one task. Asking for a position
# lays out what has arrived, and the parser pauses after a script that took long, so the page stays responsive.
LAY_OUT = "<script>document.currentScript.remove();document.body.offsetTop</script>"
PAUSES = re.compile(r"(?=<h[23] id=|<khutwa-example )|(?<=</khutwa-example>)")

# With this rule anywhere in a page, Chromium restyles all of an element's descendants whenever it gains a child.
ANY_SIBLING = ".md-typeset table:not([class])+*{margin-top:1.5em}"


def on_files(files: Files, /, **_: Any) -> None:
    for file in files:
        if re.fullmatch(r"assets/stylesheets/main\.\w+\.min\.css", file.src_uri):
            file.content_string = file.content_string.replace(ANY_SIBLING, "")


def on_post_page(output: str, /, **_: Any) -> str:
    return PAUSES.sub(LAY_OUT, output) if "<khutwa-example " in output else output
