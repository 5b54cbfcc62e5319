"""What serves every subject: drawing and citing widgets, worksheets and practice."""

from pyodide_core.subjects import Subject

SUBJECT = Subject(
    name="teaching",
    title="للتدريس",
    widgets={
        "teaching.check": "pyodide_core.widgets.teaching.check:Check",
        "teaching.practice": "pyodide_core.widgets.teaching.practice:Practice",
        "teaching.worksheet": "pyodide_core.widgets.teaching.worksheet:Worksheet",
    },
    operations={
        "widget.render": "pyodide_core.operations.widget:render",
        "example.data": "pyodide_core.operations.example:data",
        "example.exports": "pyodide_core.operations.example:exports",
        "assignment.mark": "pyodide_core.operations.assignment:mark",
    },
    refusals="pyodide_core.arabic.assignment.refusals",
)
