"""Readers' own programs."""

from pyodide_core.subjects import Subject

SUBJECT = Subject(
    name="code",
    title="البرمجة",
    widgets={
        "code.grid": "pyodide_core.widgets.code.grid:GridExercise",
        "code.hanoi": "pyodide_core.widgets.code.hanoi:MovesExercise",
        "code.karnaugh": "pyodide_core.widgets.code.karnaugh:CoverExercise",
        "code.life": "pyodide_core.widgets.code.life:StepExercise",
        "code.listing": "pyodide_core.widgets.code.listing:Listing",
    },
    operations={"code.trace": "pyodide_core.operations.code:trace"},
    refusals="pyodide_core.arabic.code.refusals",
)
