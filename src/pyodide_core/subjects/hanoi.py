"""The Tower of Hanoi."""

from pyodide_core.subjects import Subject

SUBJECT = Subject(
    name="hanoi",
    title="أبراج هانوي",
    widgets={
        "hanoi.arguments": "pyodide_core.widgets.hanoi.arguments:Arguments",
        "hanoi.audit": "pyodide_core.widgets.hanoi.audit:Audit",
        "hanoi.calls": "pyodide_core.widgets.hanoi.calls:Calls",
        "hanoi.checker": "pyodide_core.widgets.hanoi.checker:Checker",
        "hanoi.counts": "pyodide_core.widgets.hanoi.counts:Counts",
        "hanoi.divide": "pyodide_core.widgets.hanoi.divide:Divide",
        "hanoi.graph": "pyodide_core.widgets.hanoi.graph:Graph",
        "hanoi.jump": "pyodide_core.widgets.hanoi.jump:Jump",
        "hanoi.path": "pyodide_core.widgets.hanoi.path:Path",
        "hanoi.play": "pyodide_core.widgets.hanoi.play:Play",
        "hanoi.player": "pyodide_core.widgets.hanoi.player:Player",
        "hanoi.refusals": "pyodide_core.widgets.hanoi.refusals:Refusals",
        "hanoi.ruler": "pyodide_core.widgets.hanoi.ruler:Ruler",
        "hanoi.triangle": "pyodide_core.widgets.hanoi.triangle:Triangle",
        "hanoi.wall": "pyodide_core.widgets.hanoi.wall:Wall",
    },
    operations={
        "hanoi.at": "pyodide_core.operations.hanoi:at",
        "hanoi.check": "pyodide_core.operations.hanoi:check",
        "hanoi.path": "pyodide_core.operations.hanoi:path",
        "hanoi.solve": "pyodide_core.operations.hanoi:solve",
    },
    values={"hanoi": "pyodide_core.hanoi"},
    kinds="pyodide_core.exercises.hanoi:KINDS",
    mixed=("finish", "fault", "count", "follow", "which"),
    tasks="pyodide_core.exercises.tasks.hanoi:TASKS",
    refusals="pyodide_core.arabic.hanoi.refusals",
    draw="pyodide_core.figures.hanoi.display:draw",
)
