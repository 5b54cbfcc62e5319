"""Readers' own programs."""

from pyodide_core.subjects import Subject

SUBJECT = Subject(
    name="code",
    title="البرمجة",
    widgets={
        "code.hanoi": "pyodide_core.widgets.code.hanoi:MovesExercise",
        "code.karnaugh": "pyodide_core.widgets.code.karnaugh:CoverExercise",
        "code.life": "pyodide_core.widgets.code.life:StepExercise",
        "code.listing": "pyodide_core.widgets.code.listing:Listing",
    },
    refusals="pyodide_core.arabic.code.refusals",
)
