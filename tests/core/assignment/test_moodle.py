"""The Moodle bank, read by the paths that Moodle's importer reads."""

import re
from base64 import b64decode
from xml.etree import ElementTree

import pytest

from pyodide_core import subjects
from pyodide_core.api import call
from pyodide_core.exercises.assignment import Assignment, Item, generated
from pyodide_core.exercises.assignment.moodle import bank
from pyodide_core.exercises.sheet import kinds

KINDS = [(subject, kind) for subject in subjects.with_questions() for kind in kinds(subject)]


def imported(assignment):
    """Each question after the path of its category."""
    found, path = [], None
    for entry in ElementTree.fromstring(bank(assignment).encode()):
        if entry.get("type") == "category":
            path = [name.replace("//", "/") for name in re.split("(?<!/)/(?!/)", entry.findtext("category/text"))]
        else:
            found.append((path, entry))
    return found


@pytest.mark.parametrize("level", [2, pytest.param(1, marks=pytest.mark.full), pytest.param(3, marks=pytest.mark.full)])
@pytest.mark.parametrize(("subject", "kind"), KINDS)
def test_moodle_marks_each_kind_as_the_site_does(subject, kind, level):
    sheet = Assignment(generated(subject, level, kind, 1), seed=5)
    question, ((_, entry),) = sheet.question(0, 1), imported(sheet)
    answers, form = entry.findall("answer"), entry.get("type")
    if form == "essay":
        assert not question.closed and entry.findtext("graderinfo/text")
    elif form == "cloze":
        blanks = re.findall(r"\{1:NUMERICAL:=(\d+):0\}", entry.findtext("questiontext/text"))
        assert len(blanks) == 2 and question.mark(" ".join(blanks)).right
    elif form == "numerical":
        assert answers[0].get("fraction") == "100"
        for answer in answers:
            assert question.mark(answer.findtext("text")).right == (answer.get("fraction") == "100")
    else:
        assert sorted(answer.get("fraction") for answer in answers) == ["0"] * (len(answers) - 1) + ["100"]
        assert len({(a.findtext("text"), a.findtext("file")) for a in answers}) == len(answers) > 1
        assert all(answer.findtext("feedback/text") for answer in answers)
    for field in entry.iterfind(".//*[@format='html']") if form != "numerical" else [entry.find("questiontext")]:
        html, files = field.findtext("text"), field.findall("file")
        assert html.startswith('<div dir="rtl"') and "<svg" not in html
        assert re.findall('@@PLUGINFILE@@/(.*?)"', html) == [file.get("name") for file in files]
        assert all(ElementTree.fromstring(b64decode(file.text)).tag.endswith("}svg") for file in files)


def test_wrong_options_are_wrong_by_the_truth_table():
    sheet = Assignment(generated("karnaugh", 2, "term", 6))
    for index, (_, entry) in enumerate(imported(sheet)):
        pattern = sheet.question(index, 1).facts
        wanted = {name + "′" * (bit == "0") for name, bit in zip("ABCD", pattern, strict=True) if bit != "-"}
        for answer in entry.findall("answer"):
            literals = set(re.findall("[A-D]′?", answer.findtext("text")))
            assert (literals == wanted) == (answer.get("fraction") == "100")


def test_a_teachers_sheet_becomes_a_category_of_versions_for_each_question():
    items = (
        Item("karnaugh.sop", "AB + A'C", 2.5, "<b>]]>\x07"),
        Item("life.next", "bo$2bo$3o!"),
        Item("karnaugh.sop", "1"),
    )
    found = imported(sheet := Assignment(items, versions=3, title="/منطق 1/2"))
    assert [(path[-1][-1], entry.get("type")) for path, entry in found] == [
        *[("1", "essay")] * 3,
        *[("2", "multichoice")] * 3,
        ("3", "essay"),
    ]
    path, essay = found[0]
    assert path[:3] == ["$course$", "top", f"منطق 1/2 ({sheet.id})"]
    assert essay.findtext("defaultgrade") == "2.5"
    assert "<p>&lt;b&gt;]]&gt;</p>" in essay.findtext("questiontext/text")
    assert sheet.question(0, 1).solution in essay.findtext("graderinfo/text")
    assert sheet.question(0, 1).solution not in essay.findtext("questiontext/text")


def test_a_teachers_braces_make_no_blank_in_a_cloze():
    ((_, entry),) = imported(Assignment((Item("generated", "life 3 count 1", 4, "{1:SA:=x}"),)))
    assert re.findall(r"\{(\d+):(\w+)", entry.findtext("questiontext/text")) == [("2", "NUMERICAL")] * 2


def test_the_worksheet_offers_its_bank():
    files = call("example.exports", {"name": "teaching.worksheet", "state": {"count": 2, "versions": 2}})["files"]
    (text,) = (file["text"] for file in files if file["suffix"] == "-moodle.xml")
    assert [entry.get("type") == "category" for entry in ElementTree.fromstring(text)] == [True, False, False] * 2
