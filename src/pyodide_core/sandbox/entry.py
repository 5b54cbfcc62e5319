"""What the readers'-code worker answers. The program can forge any of it, so the page trusts none of it."""

from typing import Any

from pyodide_core.sandbox.running import run


def call(operation: str, params: dict[str, Any]) -> dict[str, Any]:
    """The worker's counterpart of `api.call`, with the one operation `run`."""
    return {"ok": True, **{"run": run}[operation](**params)}
