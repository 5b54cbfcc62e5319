"""Pictures of the recursive plan: its three phases, its code, its call tree and its stack."""

from collections.abc import Sequence

from pyodide_core import hanoi
from pyodide_core.arabic.hanoi import descriptions, reasoning
from pyodide_core.figures import palette
from pyodide_core.figures.hanoi.towers import strip, towers
from pyodide_core.figures.markup import Content, Markup, tag
from pyodide_core.figures.svg import drawing, label
from pyodide_core.hanoi import Call, Event, Move

FIRST_ORDER = "source, spare, target"
SECOND_ORDER = "spare, target, source"


def phases(n: int) -> Markup:
    """The start, then the state after each part of the plan, with the smaller tower outlined."""
    rest, middle = n - 1, Move(n, "A", "C")
    panels: list[tuple[str, Move | None, str]] = [
        ("A" * n, None, descriptions.START),
        ("B" * rest + "A", Move(rest, "A", "B"), reasoning.phase(rest, "A", "B", "C")),
        ("B" * rest + "C", middle, reasoning.largest_moves(middle)),
        ("C" * n, Move(rest, "B", "C"), reasoning.phase(rest, "B", "C", "A")),
    ]
    shown = panels if rest else panels[::2]
    return strip(*((towers(state, move, look="small", block=rest), caption) for state, move, caption in shown))


def code_lines(first: str = FIRST_ORDER, second: str = SECOND_ORDER) -> list[str]:
    """`moves` at its narrowest. The browser has only bytecode, so a test holds these lines to the source."""
    return [
        "def moves(n, source, target, spare):",
        "  if n == 0:",
        "    return",
        f"  yield from moves(n-1, {first})",
        "  yield Move(n, source, target)",
        f"  yield from moves(n-1, {second})",
    ]


def line_of(event: Event) -> int:
    """The event's index in `code_lines`, counted back from the end because the signature there is shorter."""
    code = hanoi.moves.__code__
    last = max(line or 0 for _, _, line in code.co_lines()) - code.co_firstlineno + 1
    return max(0, len(code_lines()) - 1 - (last - event.line))


def code(lines: Sequence[str], *marked: int) -> Markup:
    rows = [tag("mark" if index in marked else "span", line) for index, line in enumerate(lines)]
    return tag("div", rows, class_="kh-traced", dir="ltr", role="group", aria_label=reasoning.CODE)


def call_text(call: Call) -> str:
    return f"moves({', '.join(map(str, call))})"


def call_tree(events: Sequence[Event], step: int) -> Markup:
    """Every call. Those on the stack are joined by a thick line, finished ones are shaded, and the rest are dashed."""
    calls = {event.node: event.stack[-1] for event in events}
    begun = {event.node for event in events[: step + 1]}
    now, n = events[step].node, calls[1].n
    waiting = {now >> up for up in range(now.bit_length())}
    links, nodes = [], []
    for node, call in calls.items():
        x, y = _place(node, n)
        if node > 1:
            above_x, above_y = _place(node // 2, n)
            pen = (palette.FOCUS, 3.5) if node in waiting else (palette.MUTED if node in begun else palette.LINE, 1.3)
            links.append(tag("path", d=f"M{above_x:g} {above_y:g}L{x:g} {y:g}", stroke=pen[0], stroke_width=pen[1]))
        status = "now" if node == now else "waiting" if node in waiting else "done" if node in begun else "ahead"
        nodes.append(tag("g", _node(call, status), transform=f"translate({x:g} {y:g})"))
    return drawing(360, _place(1 << n, n)[1] + 10, links, nodes, description=reasoning.tree(n, len(begun)))


def _place(node: int, n: int) -> tuple[float, float]:
    depth = node.bit_length() - 1
    return (node - (1 << depth) + 0.5) * 360 / (1 << depth), 20 + 46 * depth - (8 if depth == n else 0)


_NODE_PAINT = {
    "now": (palette.FOCUS, palette.FOCUS, palette.PAPER),
    "waiting": (palette.FOCUS_WASH, palette.FOCUS, palette.INK),
    "done": (palette.ACCENT_WASH, palette.ACCENT, palette.INK),
    "ahead": (palette.PAPER, palette.MUTED, palette.MUTED),
}


def _node(call: Call, status: str) -> Content:
    fill, stroke, ink = _NODE_PAINT[status]
    paint = {"fill": fill, "stroke": stroke, "stroke_dasharray": "3 2" if status == "ahead" else None}
    if not call.n:
        return tag("circle", r=7, **paint)
    return (
        tag("rect", x=-21, y=-18, width=42, height=36, rx=8, **paint),
        label(0, -8, call.n, size=15, fill=ink, font_weight=600),
        label(0, 8, f"{call.source}→{call.target}", size=13, fill=ink),
    )


def call_stack(calls: Sequence[Call]) -> Markup:
    """The calls that have not returned, the newest on top, in a well as deep as the stack can get."""
    height = 22 * (calls[0].n + 1) + 6
    layers: list[Content] = [
        tag("path", d=f"M1 0V{height - 1}H179V0", fill="none", stroke=palette.MUTED, stroke_width=2)
    ]
    for level, call in enumerate(calls, 1):
        fill, stroke, ink = _NODE_PAINT["now" if level == len(calls) else "waiting"]
        y = height - 3 - 22 * level
        layers.append(tag("rect", x=6, y=y, width=168, height=19, rx=5, fill=fill, stroke=stroke))
        layers.append(label(90, y + 9, call_text(call), size=15, fill=ink))
    return drawing(180, height, layers, description=reasoning.stack([call_text(call) for call in calls]))
