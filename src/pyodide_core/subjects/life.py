"""The Game of Life."""

from pyodide_core.subjects import Subject

SUBJECT = Subject(
    name="life",
    title="لعبة الحياة",
    widgets={
        "life.board": "pyodide_core.widgets.life.board:Board",
        "life.cone": "pyodide_core.widgets.life.cone:Cone",
        "life.counting": "pyodide_core.widgets.life.counting:Counting",
        "life.encounter": "pyodide_core.widgets.life.encounter:Encounter",
        "life.film": "pyodide_core.widgets.life.film:Film",
        "life.future": "pyodide_core.widgets.life.future:Future",
        "life.lemma": "pyodide_core.widgets.life.lemma:Lemma",
        "life.lifetime": "pyodide_core.widgets.life.lifetime:Lifetime",
        "life.proof": "pyodide_core.widgets.life.proof:Proof",
        "life.rule": "pyodide_core.widgets.life.rule:Rule",
    },
    operations={
        "life.run": "pyodide_core.operations.life:run",
        "life.settle": "pyodide_core.operations.life:settle",
        "board.edit": "pyodide_core.operations.board:edit",
        "board.fill": "pyodide_core.operations.board:fill",
        "board.home": "pyodide_core.operations.board:home",
        "board.look": "pyodide_core.operations.board:look",
        "board.open": "pyodide_core.operations.board:open",
        "board.proof": "pyodide_core.operations.board:proof",
        "board.read_generation": "pyodide_core.operations.board:read_generation",
        "board.rule": "pyodide_core.operations.board:rule",
        "board.save": "pyodide_core.operations.board:save",
        "board.shape": "pyodide_core.operations.board:shape",
        "board.think": "pyodide_core.operations.board:think",
    },
    values={"life": "pyodide_core.life"},
    kinds="pyodide_core.exercises.life:KINDS",
    mixed=("next", "count", "period", "classify"),
    tasks="pyodide_core.exercises.tasks.life:TASKS",
    refusals="pyodide_core.arabic.life.refusals",
    draw="pyodide_core.figures.life.display:draw",
)
