"""The words around a program."""

LISTING = "برنامج"
PROGRAM = "نصّ البرنامج"
SHOWN_LINES = "الأسطر المعروضة"
EDIT = "عدّل وشغّل"
FILE = "ملف بايثون"
