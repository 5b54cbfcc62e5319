"""Sets an Arabic page right to left under a theme that does not know its language."""

import re
from unicodedata import bidirectional


def is_arabic(text: str) -> bool:
    """Whether the first letter is, which is how a browser chooses a direction."""
    return next((kind for kind in map(bidirectional, text) if kind in ("L", "R", "AL")), "") == "AL"


def right_to_left(html: str) -> str:
    for name, attributes in (("html", ' lang="ar"'), ("body", ' dir="rtl"')):
        if (opening := re.search(rf"<{name}\b([^>]*)>", html)) and attributes not in opening[0]:
            others = re.sub(r' (lang|dir)="[^"]*"', "", opening[1])
            html = html.replace(opening[0], f"<{name}{attributes}{others}>", 1)
    return html
