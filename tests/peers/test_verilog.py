"""Exported Verilog, simulated by Icarus on every row."""

import random
import subprocess

import pytest

from pyodide_core.api import call

pytestmark = pytest.mark.full


def texts():
    chance = random.Random(6)
    yield from ["F(A,B) = 0", "F(A,B) = 1", "د(س,ص,ع) = س ص + ع'", "output(wire, reg, x1) = wire ⊕ reg ⊕ x1"]
    yield "cover(string, bool, break, static) = string ⊕ bool + break ∧ static"
    for width in range(1, 8):
        rows = chance.sample(range(1 << width), (1 << width) // 2 + 1)
        yield f"Y({','.join('ABCDEFG'[:width])}) = Σm({','.join(map(str, rows[1:]))}) + d({rows[0]})"


@pytest.mark.parametrize("form", ["sop", "pos"])
@pytest.mark.parametrize("text", list(texts()))
def test_the_module_computes_the_function(text, form, tmp_path):
    widget = {"name": "karnaugh.calculator", "state": {"text": text, "form": form}}
    data = call("example.data", widget)["data"]
    (module,) = (file["text"] for file in call("example.exports", widget)["files"] if file["suffix"] == ".v")
    width = len(data["variables"])
    ports = ", ".join(f"row[{bit}]" for bit in reversed(range(width)))
    bench = f"""module bench;
      integer row; wire result;
      minimal_form tested({ports}, result);
      initial for (row = 0; row < {1 << width}; row = row + 1) #1 $write("%b", result);
    endmodule
    """
    (tmp_path / "bench.v").write_text(module + bench)
    subprocess.run(["iverilog", "-g2012", "-o", "bench", "bench.v"], cwd=tmp_path, check=True)
    printed = subprocess.run(["vvp", "bench"], cwd=tmp_path, check=True, capture_output=True, text=True).stdout.strip()
    assert len(printed) == 1 << width
    for row, value in enumerate(printed):
        assert row in data["dont_care"] or value == str(int(row in data["on"]))
