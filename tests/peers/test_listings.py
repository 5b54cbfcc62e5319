"""Each listing of the article is run, and the three lists that it prints must follow the core's moves."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from pyodide_core.hanoi import moves, states, towers

ROOT = Path(__file__).parents[2]


def output(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True, timeout=120).stdout


def run_python(program):
    return output(sys.executable, program)


def run_typescript(program):
    script = program.with_suffix(".js")
    output(ROOT / "node_modules/.bin/esbuild", program, f"--outfile={script}")
    return output("node", script)


def run_go(program):
    return output("go", "run", program)


@pytest.mark.parametrize("n", [0, 3, 6])
@pytest.mark.parametrize(
    ("name", "run"),
    [("hanoi.py", run_python), ("hanoi.ts", run_typescript), pytest.param("hanoi.go", run_go, marks=pytest.mark.full)],
)
def test_listing_passes_through_the_states_of_the_core(name, run, n, tmp_path):
    listing = (ROOT / "listings" / name).read_text()
    assert listing.count("3, 2, 1") == 1
    program = tmp_path / name
    program.write_text(listing.replace("3, 2, 1", ", ".join(map(str, range(n, 0, -1)))))
    printed = [
        [tuple(map(int, re.findall(r"\d+", peg))) for peg in re.findall(r"\[(.*?)\]", line)]
        for line in re.sub(r"\x1b\[\d+m", "", run(program)).splitlines()
    ]
    assert printed == [list(towers(state).values()) for state in states("A" * n, moves(n))][1:]
