"""The browser's worker starts with the shared core, and is given each subject's archive when it is first needed."""

import json
import sys
from collections.abc import Callable, Iterable
from functools import cache
from importlib.machinery import ModuleSpec
from typing import Any
from zipimport import zipimporter

from pyodide_core import subjects


class NotLoaded(BaseException):
    """A subject's code has not arrived. It is no `Exception`, so that nothing on the way takes it for a fault."""


def owner(module: str, among: Iterable[str]) -> str | None:
    """The subject whose archive holds a module: the one that the module's name spells. Declarations are shared."""
    words = module.replace("_", ".").split(".")
    if not module.startswith("pyodide_core.") or "subjects" in words:
        return None
    return next((name for name in among if name in words), None)


# Opening a folder of an archive takes milliseconds in a browser.
_folder = cache(zipimporter)


class Archives:
    """Finds the modules of these subjects, each in the archive `/<subject>.zip`."""

    def __init__(self, names: list[str]) -> None:
        self.names = names

    def find_spec(self, module: str, *_: object, **__: object) -> ModuleSpec | None:
        if (subject := owner(module, self.names)) is None:
            return None
        try:
            return _folder("/".join([f"/{subject}.zip", *module.split(".")[:-1]])).find_spec(module)
        except ImportError:
            raise NotLoaded(subject) from None


def answering(entry: str, packages: list[str], separate: list[str]) -> Callable[[str, str], str]:
    """`entry`'s `call` on JSON text. In the place of an answer it may give `{"needs": subject}`."""
    sys.meta_path.insert(0, Archives(separate))
    subjects.use(packages)
    call: Callable[[str, Any], Any] = subjects.resolve(f"{entry}:call")

    def answer(operation: str, params: str) -> str:
        try:
            return json.dumps(call(operation, json.loads(params)))
        except NotLoaded as missing:
            return json.dumps({"needs": str(missing)})

    return answer
