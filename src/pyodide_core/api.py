"""The one entry point, shared by the build, the browser and the tests."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec

from pyodide_core.arabic.refusals import explain
from pyodide_core.errors import Refusal
from pyodide_core.params import Json, apply, encode


def call(operation: str, params: Json) -> Json:
    """`{"ok": true, …}` with the operation's answer, or `{"ok": false, "error": {"code", "message"}}`."""
    try:
        function = _find(operation)
        if not isinstance(params, dict):
            raise Refusal("not-a-mapping", name="params")
        return {"ok": True, **encode(apply(function, params))}
    except Refusal as refusal:
        return failure(refusal)
    except (MemoryError, RecursionError):
        return failure(Refusal("exhausted"))


def _find(operation: object) -> Callable[..., Json]:
    # A topic is imported on first use, so that one article does not pay for the other two.
    topic, _, name = str(operation).partition(".")
    path = f"pyodide_core.operations.{topic}"
    if topic.isascii() and topic.isalpha() and find_spec(path) and name in (module := import_module(path)).__all__:
        function: Callable[..., Json] = getattr(module, name)
        return function
    raise Refusal("unknown-operation", name=operation)


def failure(refusal: Refusal) -> Json:
    """The answer that reports a refusal."""
    error: Json = {"code": refusal.code.rpartition(".")[2], "message": explain(refusal)}
    if refusal.position is not None:
        error["position"] = refusal.position
    return {"ok": False, "error": error}
