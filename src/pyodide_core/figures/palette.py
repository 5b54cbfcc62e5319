"""The colours of every figure and control.

A figure names light colours outright, so it needs no style sheet outside the site. In the dark theme, `stylesheet`
swaps each for its partner.
"""

COLOURS: dict[str, tuple[str, str]] = {}


def _colour(name: str, light: str, dark: str) -> str:
    COLOURS[name] = light, dark
    return light


PAPER = _colour("paper", "#ffffff", "#17232c")
WASH = _colour("wash", "#f5f2eb", "#22313c")
LINE = _colour("line", "#d3d0c7", "#3f505d")
MUTED = _colour("muted", "#56646f", "#a7b6c1")
INK = _colour("ink", "#1c2a35", "#e9eff3")
ACCENT = _colour("accent", "#0b6b72", "#62d2d6")
ACCENT_WASH = _colour("accent-wash", "#def0ef", "#17414a")
FOCUS = _colour("focus", "#965700", "#f3b84f")
FOCUS_WASH = _colour("focus-wash", "#fdedc6", "#4a3a17")
GOOD = _colour("good", "#1b7038", "#74d696")
GOOD_WASH = _colour("good-wash", "#e1f3e5", "#1a3d2b")
BAD = _colour("bad", "#b3261e", "#ffa199")
BAD_WASH = _colour("bad-wash", "#fce6e3", "#4c2524")

_SERIES = [
    ("#0a7178", "#57cdd3", "#d6eeee", "#1a444c"),
    ("#b8461b", "#ff9f73", "#fbe3d7", "#4d3328"),
    ("#4a52b8", "#a7aeff", "#e3e5fa", "#30375e"),
    ("#8a6400", "#eec65a", "#f8edc8", "#464122"),
    ("#a62f76", "#f797cf", "#f8e0ee", "#492e45"),
    ("#3d7420", "#9bd577", "#e2f0d7", "#2b432b"),
    ("#1565a8", "#7fc0f8", "#dcebf8", "#203f58"),
    ("#7a45a8", "#cfa6f5", "#eee3f7", "#3b3355"),
]
SERIES = tuple(_colour(f"series-{i}", *row[:2]) for i, row in enumerate(_SERIES))
"""For telling things apart. Each is readable as text on PAPER, and PAPER is readable on each."""
TINTS = tuple(_colour(f"tint-{i}", *row[2:]) for i, row in enumerate(_SERIES))
"""A pale partner for each of SERIES, under INK."""
DASHES = (None, "7 4", "1 5", "11 4 1 4", "3 5")
"""Line styles to pair with SERIES, so that nothing depends on colour alone."""


def stylesheet(dark_selector: str) -> str:
    """CSS that defines `--kh-<name>` for both themes and repaints figures in the dark one. `.kh-paper` stays light."""
    light, dark = ("".join(f"--kh-{name}:{pair[i]};" for name, pair in COLOURS.items()) for i in (0, 1))
    swaps = "".join(
        f'{dark_selector} [{paint}="{pair[0]}"]:where(:not(.kh-paper *)){{{paint}:{pair[1]}}}'
        for pair in COLOURS.values()
        for paint in ("fill", "stroke")
    )
    return f":root,.kh-paper{{{light}}}@media screen{{{dark_selector}{{{dark}}}{swaps}}}"
