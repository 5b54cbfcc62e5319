"""Boolean functions and their maps."""

from pyodide_core.subjects import Subject

SUBJECT = Subject(
    name="karnaugh",
    title="خرائط كارنو",
    widgets={
        "karnaugh.calculator": "pyodide_core.widgets.karnaugh.calculator:Calculator",
        "karnaugh.checker": "pyodide_core.widgets.karnaugh.chain:Checker",
        "karnaugh.circuit": "pyodide_core.widgets.karnaugh.circuit:Circuit",
        "karnaugh.derivation": "pyodide_core.widgets.karnaugh.derivation:Derivation",
        "karnaugh.design": "pyodide_core.widgets.karnaugh.design:Designer",
        "karnaugh.equality": "pyodide_core.widgets.karnaugh.chain:Equality",
        "karnaugh.forms": "pyodide_core.widgets.karnaugh.forms:Forms",
        "karnaugh.greedy": "pyodide_core.widgets.karnaugh.greedy:Greedy",
        "karnaugh.groups": "pyodide_core.widgets.karnaugh.groups:Groups",
        "karnaugh.hazard": "pyodide_core.widgets.karnaugh.hazard:Hazard",
        "karnaugh.neighbours": "pyodide_core.widgets.karnaugh.neighbours:Neighbours",
        "karnaugh.quiz": "pyodide_core.widgets.karnaugh.quiz:Quiz",
        "karnaugh.redraw": "pyodide_core.widgets.karnaugh.redraw:Redraw",
        "karnaugh.segments": "pyodide_core.widgets.karnaugh.segments:Segments",
        "karnaugh.shapes": "pyodide_core.widgets.karnaugh.shapes:Shapes",
        "karnaugh.switches": "pyodide_core.widgets.karnaugh.switches:Switches",
        "karnaugh.tabular": "pyodide_core.widgets.karnaugh.tabular:Tabular",
        "karnaugh.torus": "pyodide_core.widgets.karnaugh.torus:Torus",
    },
    operations={
        "karnaugh.check": "pyodide_core.operations.algebra:check",
        "karnaugh.derive": "pyodide_core.operations.algebra:derive",
        "karnaugh.design": "pyodide_core.operations.karnaugh:design",
        "karnaugh.grade": "pyodide_core.operations.karnaugh:grade",
        "karnaugh.minima": "pyodide_core.operations.karnaugh:minima",
        "karnaugh.minimize": "pyodide_core.operations.karnaugh:minimize",
    },
    values={"karnaugh": "pyodide_core.karnaugh"},
    kinds="pyodide_core.exercises.karnaugh:KINDS",
    mixed=("term", "minimise", "simplify", "essentials", "sums"),
    tasks="pyodide_core.exercises.tasks.karnaugh:TASKS",
    refusals="pyodide_core.arabic.karnaugh.refusals",
    draw="pyodide_core.figures.karnaugh.display:draw",
)
