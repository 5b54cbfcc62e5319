"""Why a program's answers were turned down."""

from pyodide_core.arabic.refusals import Sentences

SENTENCES: Sentences = {"bad-answers": lambda: "تعذّرت قراءة أجوبة البرنامج. شغّله مرة أخرى."}
