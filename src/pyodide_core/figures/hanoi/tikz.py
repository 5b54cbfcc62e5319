"""The towers for a LaTeX handout, in black and white."""

from collections.abc import Iterable

from pyodide_core.figures.hanoi.stage import Stacks
from pyodide_core.figures.hanoi.towers import stage_for
from pyodide_core.figures.table import latex_text


def tikz(panels: Iterable[tuple[Stacks, str]]) -> str:
    """A picture for each position, over its Latin caption. They flow across the page as words do."""
    pictures = "\\hspace{1em}\n".join(_picture(stacks, caption) for stacks, caption in panels)
    return f"% \\usepackage{{tikz}}\n\\begin{{center}}\n{pictures}\n\\end{{center}}\n"


def _picture(stacks: Stacks, caption: str) -> str:
    stage = stage_for(stacks, "paper", sky=0)
    lines = [rf"\draw[very thick] (0,{stage.floor:g}) -- ({stage.width},{stage.floor:g});"]
    for peg, stack in stacks.items():
        x = stage.x(peg)
        lines.append(rf"\draw[thick] ({x:g},{stage.tip:g}) -- ({x:g},{stage.floor:g}) node[below] {{{peg}}};")
        for level, disc in enumerate(stack):
            half, fill = stage.span(disc.size) / 2, "black!25" if stage.two_coloured and not disc.colour else "white"
            corners = (
                f"({x - half:.1f},{stage.y(level - 0.5):.1f}) rectangle ({x + half:.1f},{stage.y(level + 0.5):.1f})"
            )
            name = f" node[midway] {{{disc.size}}}" if stage.numbered else ""
            lines.append(rf"\draw[fill={fill},rounded corners={stage.thickness / 5:.1f}pt] {corners}{name};")
    lines.append(rf"\node at ({stage.width / 2:g},{stage.height + 8:g}) {{{latex_text(caption)}\strut}};")
    body = "".join(f"  {line}\n" for line in lines)
    return f"\\begin{{tikzpicture}}[x=0.75pt,y=-0.75pt,font=\\footnotesize]\n{body}\\end{{tikzpicture}}"
