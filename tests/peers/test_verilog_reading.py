"""The reader of Verilog against Icarus, on random expressions."""

import subprocess
from random import Random

import pytest

from pyodide_core.karnaugh.reading import read_outputs

pytestmark = pytest.mark.full

PORTS = "input [2:0] a, input [1:0] b, input c, output [3:0] y"
BINARY = ["||", "&&", "|", "^", "~^", "&", "==", "!=", "<", "<=", ">", ">=", "<<", ">>", "+", "-", "*"]
LEAVES = ["a", "b", "c", "a[1]", "a[2:1]", "a[b[0]]", "2'd2", "1'b1", "3'b101", "{b, c}", "{2{c}}"]


def expression(random, depth):
    """Mostly without brackets, so that precedence decides."""
    if not depth:
        return random.choice(LEAVES)
    left, right, third = (expression(random, random.randrange(depth)) for _ in range(3))
    return random.choice(
        [
            *[f"{left} {random.choice(BINARY)} {right}"] * 5,
            f"{random.choice(['~', '!', '-', '&', '|', '^', '~&', '~|'])}({left})",
            f"({left}) {random.choice(BINARY)} ~({right})",
            f"{left} ? {right} : {third}",
        ]
    )


def test_random_expressions_agree_with_icarus(tmp_path):
    random = Random(3)
    modules = [f"module m{n}({PORTS}); assign y = {expression(random, 5)}; endmodule" for n in range(400)]
    uses = "".join(f"wire [3:0] y{n}; m{n} u{n}(row[5:3], row[2:1], row[0], y{n});\n" for n in range(len(modules)))
    shown = "".join(f'$write("%d ", y{n});' for n in range(len(modules)))
    bench = f"module bench; integer row;\n{uses}initial for (row = 0; row < 64; row++) #1 begin {shown} end endmodule"
    (tmp_path / "all.v").write_text("\n".join([*modules, bench]))
    subprocess.run(["iverilog", "-g2012", "-gstrict-expr-width", "all.v"], cwd=tmp_path, check=True)
    printed = subprocess.run(["vvp", "a.out"], cwd=tmp_path, check=True, capture_output=True, text=True).stdout.split()
    for n, module in enumerate(modules):
        bits = read_outputs(module).functions
        found = [int("".join(bit.value(row) for bit in bits), 2) for row in range(64)]
        assert found == [int(value) for value in printed[n :: len(modules)]], module
