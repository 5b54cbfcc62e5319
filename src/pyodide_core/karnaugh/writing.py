"""Forms and functions as text. All of it reads back."""

import re
from collections.abc import Iterable
from typing import Literal

from pyodide_core.karnaugh.function import Cover, Cube, Form, Function, row_bits
from pyodide_core.karnaugh.symbols import KEYWORDS, canonical, is_reserved

Style = Literal["logic", "engineering", "latex"]

# The keywords of SystemVerilog, which include Verilog's, and three that Icarus adds.
_VERILOG_WORDS = """
    accept_on alias always always_comb always_ff always_latch and assert assign assume automatic before begin bind bins
    binsof bit bool break buf bufif0 bufif1 byte case casex casez cell chandle checker class clocking cmos config const
    constraint context continue cover covergroup coverpoint cross deassign default defparam design disable dist do edge
    else end endcase endchecker endclass endclocking endconfig endfunction endgenerate endgroup endinterface endmodule
    endpackage endprimitive endprogram endproperty endsequence endspecify endtable endtask enum event eventually expect
    export extends extern final first_match for force foreach forever fork forkjoin function generate genvar global
    highz0 highz1 if iff ifnone ignore_bins illegal_bins implements implies import incdir include initial inout input
    inside instance int integer interconnect interface intersect join join_any join_none large let liblist library local
    localparam logic longint macromodule matches medium modport module nand negedge nettype new nexttime nmos nor
    noshowcancelled not notif0 notif1 null or output package packed parameter pmos posedge primitive priority program
    property protected pull0 pull1 pulldown pullup pulsestyle_ondetect pulsestyle_onevent pure rand randc randcase
    randsequence rcmos real realtime ref reg reject_on release repeat restrict return rnmos rpmos rtran rtranif0
    rtranif1 s_always s_eventually s_nexttime s_until s_until_with scalared sequence shortint shortreal showcancelled
    signed small soft solve specify specparam static string strong strong0 strong1 struct super supply0 supply1
    sync_accept_on sync_reject_on table tagged task this throughout time timeprecision timeunit tran tranif0 tranif1 tri
    tri0 tri1 triand trior trireg type typedef union unique unique0 unsigned until until_with untyped use uwire var
    vectored virtual void wait wait_order wand weak weak0 weak1 while wildcard wire with within wone wor wreal xnor xor
"""


def term_literals(cube: Cube, variables: tuple[str, ...], form: Form = "sop") -> tuple[tuple[str, bool], ...]:
    """Each variable of a group's term, and whether it stands without negation. A group of zeros inverts them."""
    return tuple((variables[index], value == (form == "sop")) for index, value in cube.constants)


def latex_name(name: str) -> str:
    """A variable in LaTeX's mathematics."""
    if indexed := re.fullmatch(r"([A-Za-z])([0-9]+)", name):
        return f"{indexed[1]}_{{{indexed[2]}}}"
    if len(name) == 1 and name.isascii():
        return name
    escaped = name.replace("_", r"\_")
    return rf"\mathit{{{escaped}}}" if name.isascii() else rf"\text{{{escaped}}}"


def _literal(name: str, positive: bool, style: Style) -> str:
    if style == "latex":
        return latex_name(name) if positive else rf"\overline{{{latex_name(name)}}}"
    return name if positive else f"¬{name}" if style == "logic" else f"{name}′"


def term_text(cube: Cube, variables: tuple[str, ...], form: Form = "sop", style: Style = "logic") -> str:
    """One product, or for `pos` one sum, without brackets."""
    words = [_literal(name, positive, style) for name, positive in term_literals(cube, variables, form)]
    if not words:
        return "1" if form == "sop" else "0"
    if style == "logic":
        return (" ∧ " if form == "sop" else " ∨ ").join(words)
    if form == "pos":
        return " + ".join(words)
    if style == "latex":
        # The thin space keeps two bars from running into one, which would mean something else.
        return (r"\," if _can_touch(variables) else r" \cdot ").join(words)
    spells_keyword = any(run.lower() in KEYWORDS for run in "".join(words).split("′"))
    return ("" if _can_touch(variables) and not spells_keyword else "·").join(words)


def _can_touch(variables: tuple[str, ...]) -> bool:
    """Whether names side by side stay apart to the eye: Arabic letters would join, and long names run together."""
    return all(re.fullmatch("[A-Za-z][0-9]*", name) for name in variables)


def form_pieces(
    cover: Cover, variables: tuple[str, ...], form: Form = "sop", style: Style = "logic"
) -> tuple[tuple[str, ...], str]:
    """The text of each term with the brackets that it needs, and what stands between two terms."""
    bracketed = len(cover) > 1 and (form == "pos" or style == "logic")
    terms = [term_text(cube, variables, form, style) for cube in cover]
    pieces = [f"({term})" if bracketed and cube.literals > 1 else term for cube, term in zip(cover, terms, strict=True)]
    if style == "logic":
        return tuple(pieces), " ∨ " if form == "sop" else " ∧ "
    if form == "sop":
        return tuple(pieces), " + "
    return tuple(pieces), "" if all(cube.literals > 1 for cube in cover) else "·" if style != "latex" else r" \cdot "


def form_text(cover: Cover, variables: tuple[str, ...], form: Form = "sop", style: Style = "logic") -> str:
    """A sum of products or a product of sums."""
    pieces, between = form_pieces(cover, variables, form, style)
    return between.join(pieces) or ("0" if form == "sop" else "1")


def header(function: Function, style: Style = "logic") -> str:
    """`F(A, B, C)`."""
    name, *variables = (latex_name(n) if style == "latex" else n for n in (function.name, *function.variables))
    return f"{name}({', '.join(variables)})"


def equation(function: Function, cover: Cover, form: Form = "sop", style: Style = "logic") -> str:
    """A form under its header, which keeps long names, their order and the variables that dropped out."""
    return f"{header(function, style)} = {form_text(cover, function.variables, form, style)}"


def minterm_text(function: Function, form: Form = "sop") -> str:
    """`F(A, B) = Σm(1, 3) + d(0)`, or the same with ΠM."""
    marker, rows, joiner = ("Σm", function.on, "+") if form == "sop" else ("ΠM", function.off, "·")
    text = f"{header(function)} = {marker}({', '.join(map(str, rows))})"
    return f"{text} {joiner} d({', '.join(map(str, function.dont_care))})" if function.open else text


def pla_text(function: Function, cover: Cover | None = None) -> str:
    """A PLA file of the truth table with its X rows or, given a sum of products, of those terms."""
    if cover is None:
        body = [f"{row_bits(row, function.width)} 1" for row in function.on]
        body += [f"{row_bits(row, function.width)} -" for row in function.dont_care]
    else:
        body = [f"{cube} 1" for cube in cover]
    names = [" ".join([".ilb", *function.variables]), f".ob {function.name}"]
    return "\n".join([f".i {function.width}", ".o 1", *names, f".p {len(body)}", *body, ".e", ""])


def verilog_names(function: Function) -> tuple[str, ...]:
    """Distinct legal identifiers for the variables and, last, for the output. Legal names are kept."""
    wanted = (*function.variables, function.name)
    reserved = _VERILOG_WORDS.split()
    names: list[str] = []
    for index, name in enumerate(wanted):
        legal = re.fullmatch("[A-Za-z][A-Za-z0-9_]*", name) and name == canonical(name)
        if not legal or name in reserved or is_reserved(name) or name in names:
            name = f"x{index + 1}" if index < function.width else "f"
            while name in wanted or name in names:
                name += "_"
        names.append(name)
    return tuple(names)


def key(own: Iterable[str], written: Iterable[str], comment: str) -> str:
    """A line of comment for each name that had to be written as another, such as `// x1 = س`."""
    return "".join(f"{comment} {new} = {old}\n" for old, new in zip(own, written, strict=True) if old != new)


def verilog_key(function: Function) -> str:
    """Comments that give the names behind a module's ports. The module itself is ASCII."""
    return key((*function.variables, function.name), verilog_names(function), "//")


def verilog_text(function: Function, cover: Cover, form: Form = "sop") -> str:
    """A Verilog module that computes the form."""
    *inputs, output = verilog_names(function)
    expression = form_text(cover, tuple(inputs), form).translate(str.maketrans("¬∧∨", "~&|"))
    expression = f"1'b{expression}" if expression in ("0", "1") else expression
    ports = ",\n".join([*(f"  input wire {name}" for name in inputs), f"  output wire {output}"])
    return f"module minimal_form (\n{ports}\n);\n  assign {output} = {expression};\nendmodule\n"
