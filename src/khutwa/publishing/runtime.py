"""Pyodide and the core, packed so that a reader downloads little, and only once."""

import gzip
import json
import subprocess
import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pyodide_core
from khutwa.publishing import bytecode
from khutwa.publishing.assets import ASSETS, Files, digest
from khutwa.publishing.packages import CORE, check_imports, location, sources
from pyodide_core.params import Json

PYODIDE = ASSETS / "pyodide"
INTERPRETER = {"loader": "pyodide.mjs", "glue": "pyodide.asm.mjs", "wasm": "pyodide.asm.wasm"}
STAND_IN = Path(__file__).with_name("stand_in.py")

# The standard library imports these inside functions, where listing the loaded modules cannot see them.
# Readers' files arrive already decoded, so no other codec is needed.
IMPORTED_LATE = {"_pylong", "heapq", "encodings.ascii", "encodings.cp437", "encodings.latin_1"}

# It imports nothing of its own, since readers would download that too.
_LIST_IMPORTS = """
import sys
sys.path.insert(0, sys.argv[1])
for module in sys.argv[2:]:
    __import__(module)
print(*{name.partition(".")[0] for name in sys.modules})
"""


class Runtime(NamedTuple):
    """The files, and for each by its role: `path`, `size`, and `packed`, its size when a host compresses it."""

    files: Files
    parts: dict[str, Json]


def build(cache_folder: Path, subjects: Sequence[str] = ()) -> Runtime:
    """The interpreter and its library keep their paths until Pyodide is upgraded; only the core's follows a release."""
    whole_library = (PYODIDE / "python_stdlib.zip").read_bytes()
    start = json.loads((PYODIDE / "start.json").read_text())
    own = {path: content for package in subjects for path, content in sources(package).items()}
    check_imports(own, start["importable"])
    # An author's code may reach any part of the library, in ways that no list of imports shows.
    if bytecode.available() and not own:
        library, core = _compiled(bytecode.unzipped(whole_library), start, cache_folder)
    else:
        library, core = whole_library, bytecode.zipped(sources() | own)
    contents = {role: (name, (PYODIDE / name).read_bytes()) for role, name in INTERPRETER.items()}
    contents["library"] = "python_stdlib.zip", library
    contents["whole_library"] = "python_stdlib.zip", whole_library
    contents["core"] = "pyodide_core.zip", core
    runtime = Runtime({}, {})
    for role, (name, content) in contents.items():
        path = f"runtime/{digest(content)}/{name}"
        runtime.files[path] = content
        runtime.parts[role] = {"path": path, "size": len(content), "packed": packed_size(content)}
    return runtime


@cache
def packed_size(content: bytes) -> int:
    return len(gzip.compress(content, 6))


def _wheel(core: Files) -> Files:
    """The members of a wheel of the core alone."""
    info = f"pyodide_core-{pyodide_core.__version__}.dist-info"
    metadata = f"Metadata-Version: 2.1\nName: pyodide_core\nVersion: {pyodide_core.__version__}\n"
    return {**core, f"{info}/METADATA": metadata.encode(), f"{info}/WHEEL": b"Wheel-Version: 1.0\n"}


def _compiled(library: Files, start: Json, cache_folder: Path) -> tuple[bytes, bytes]:
    """What Pyodide needs to start; and the core with the rest of the standard library that it imports."""
    core = {path: content for path, content in sources().items() if path.endswith(".py")}
    started = set(start["modules"]) | IMPORTED_LATE
    lean = {path: content for path, content in library.items() if _module(path) in started}
    lean |= dict.fromkeys(start["replaced"], STAND_IN.read_bytes())
    command = [sys.executable, "-I", "-S", "-c", _LIST_IMPORTS, str(location(CORE).parent), *map(_module, core)]
    imported = set(subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.split()) - started
    # Whole packages, since half of one fails in ways that nothing mends.
    rest = {path: content for path, content in library.items() if _module(path).partition(".")[0] in imported}
    name = f"pyodide_core-{pyodide_core.__version__}-py3-none-any.whl"
    return (
        bytecode.compiled("python_stdlib.zip", lean, cache_folder),
        bytecode.compiled(name, _wheel(core) | rest, cache_folder),
    )


def _module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
