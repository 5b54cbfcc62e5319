"""A strict build after set-up, by the clock."""

import subprocess
import sys
from collections.abc import Iterator
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.reading import ROOT, Row


def run() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        began = perf_counter()
        subprocess.run([sys.executable, "-m", "mkdocs", "build", "--strict", "-q", "-d", folder], cwd=ROOT, check=True)
        seconds = perf_counter() - began
    yield "Strict build", f"{seconds:.1f} s", "target 60 s", f"{seconds / 60:.2f}×"
