"""What every drawing shares: its frame and its lettering."""

from pyodide_core.figures.markup import Content, Markup, tag
from pyodide_core.figures.palette import INK


def drawing(
    width: float, height: float, *layers: Content, description: str, interactive: bool = False, **attributes: object
) -> Markup:
    """An SVG that stands alone. A unit is a pixel at natural size; the page shrinks it to fit.

    `description` is what a screen reader says. An `interactive` drawing exposes the buttons inside it.
    """
    return tag(
        "svg",
        *layers,
        **{
            "xmlns": "http://www.w3.org/2000/svg",
            "viewBox": f"0 0 {width:g} {height:g}",
            "width": width,
            "height": height,
            "class_": "kh-drawing",
            "role": "group" if interactive else "img",
            "aria_label": description,
            "direction": "ltr",
            "font_family": "'IBM Plex Sans Arabic', 'Segoe UI', Arial, sans-serif",
            **attributes,
        },
    )


def label(x: float, y: float, *text: Content, size: float = 16, fill: str = INK, **attributes: object) -> Markup:
    """Latin letters or digits centred on a point. Arabic belongs in captions: some converters break its joins."""
    # A shifted baseline survives in Word and in converters that ignore dominant-baseline.
    placed = {"x": x, "y": y + size * 0.35, "font_size": size, "fill": fill, "text_anchor": "middle"}
    return tag("text", *text, **{**placed, **attributes})
