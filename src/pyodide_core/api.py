"""The one entry point, shared by the build, the browser and the tests."""

from pyodide_core import subjects
from pyodide_core.arabic.refusals import explain
from pyodide_core.errors import Refusal
from pyodide_core.params import Json, apply, encode


def call(operation: str, params: Json) -> Json:
    """`{"ok": true, …}` with the operation's answer, or `{"ok": false, "error": {"code", "message"}}`."""
    try:
        known = subjects.operations()
        if not isinstance(operation, str) or operation not in known:
            raise Refusal("unknown-operation", name=operation)
        if not isinstance(params, dict):
            raise Refusal("not-a-mapping", name="params")
        return {"ok": True, **encode(apply(subjects.resolve(known[operation]), params))}
    except Refusal as refusal:
        return failure(refusal)
    except (MemoryError, RecursionError):
        return failure(Refusal("exhausted"))


def failure(refusal: Refusal) -> Json:
    """The answer that reports a refusal."""
    error: Json = {"code": refusal.code.rpartition(".")[2], "message": explain(refusal)}
    if refusal.position is not None:
        error["position"] = refusal.position
    return {"ok": False, "error": error}
