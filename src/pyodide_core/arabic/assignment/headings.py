"""How people, forms and Moodle head the columns of a table, in Arabic, English and French."""

import re

from pyodide_core.folding import plain

_QUESTION_COLUMNS = {
    "task": "task|type|tâche|(ال)?مهمة|(ال)?نوع|نوع السؤال",
    "given": "given|données?|(ال)?معطى|(ال)?معطيات",
    "marks": "(marks?|points?|notes?|score|weight|barème|(ال)?(درجة|درجات|علامة|نقاط|وزن))( ?[(/].*)?",
    "wording": "wording|text|énoncé|(ال)?صياغة|(ال)?نص|نص السؤال",
}
_ORDINALS = plain("الأول الثاني الثالث الرابع الخامس السادس السابع الثامن التاسع العاشر").split()
_ORDINAL = re.compile(rf"(?:(?<=سؤال )|(?<=جواب ))({'|'.join(_ORDINALS)})\b(?! عشر| والعشر)")
_NUMBER = "[ _.#-]*([0-9]{1,2})"
_ANSWER_COLUMNS = {
    "skip": (
        "(points|feedback|commentaires|النقاط|الملاحظات|ملاحظات|تعليقات) - .*"
        "|.*\\[(score|feedback|النتيجة|التعليقات)\\]"
        f"|(right answer|réponse juste|الإجابة الصحيحة){_NUMBER}|(grade|note|(ال)?(درجة|علامة|تقدير)) ?/.*"
        "|timestamp|horodateur|(ال)?طابع (ال)?زمني|(start|completion|last modified) time|heure de .*|وقت .{1,20}"
        "|(total )?(score|points)|total|quiz feedback|(ال)?(نتيجة|مجموع)|إجمالي النقاط|ملاحظات الاختبار"
        "|state|status|état|started( on)?|completed|time taken|duration|institution|department|date|time"
        "|الحالة|بدأ في|اكتمل في|الوقت المستغرق|المدة|المؤسسة|القسم|التاريخ|الوقت|class|section|group|الصف|الشعبة|الفصل"
        "|notes?|comments?|remarks?|(ال)?ملاحظات|#|م|no\\.?"
    ),
    "version": "version|variant|(رقم )?(ال)?نموذج",
    "identity": (
        "e-?mail( address)?|username|(student )?id( number)?|adresse .*|(عنوان )?(ال)?بريد.*|اسم المستخدم|المعرف"
        "|(ال)?رقم( الجامعي| الطالب| الهوية| التعريف| التعريفي)?"
    ),
    "name": (
        "(what is )?((your|full|first|last|family|given|student|student's|pupil) ?)*(name|surname)[0-9]?|student|pupil"
        "|nom( .*)?|prénom|(ما |اكتب )?(ال)?اسم(ك)?( .{1,20})?|(ال)?(طالب|طالبة|تلميذ)|اللقب|النسب"
    ),
    "answer": f"(response|réponse|(ال)?(استجابة|إجابة|رد)){_NUMBER}",
    "question": f"(q|question|a|answer|س|(ال)?سؤال|(ال)?جواب)?{_NUMBER}(\\D.*)?",
}


def _compiled(patterns: dict[str, str]) -> dict[str, re.Pattern[str]]:
    # Folding would put the patterns' escapes in capitals, so only the runs of Arabic are folded.
    return {
        name: re.compile(re.sub("[\u0621-\u064a]+", lambda run: plain(run[0]), pattern), re.IGNORECASE | re.DOTALL)
        for name, pattern in patterns.items()
    }


_QUESTIONS, _ANSWERS = _compiled(_QUESTION_COLUMNS), _compiled(_ANSWER_COLUMNS)


def _words(heading: str) -> str:
    """The heading folded, with «السؤال الثاني» as «السؤال 2»."""
    words = " ".join(plain(heading[:200]).split()).strip(" *:?؟")
    return _ORDINAL.sub(lambda ordinal: str(_ORDINALS.index(ordinal[0]) + 1), words)


def _kind(patterns: dict[str, re.Pattern[str]], heading: str) -> str:
    words = _words(heading)
    return next((name for name, pattern in patterns.items() if pattern.fullmatch(words)), "")


def question_column(heading: str) -> str:
    """`task`, `given`, `marks`, `wording`, or nothing."""
    return _kind(_QUESTIONS, heading)


def answer_column(heading: str) -> str:
    """`name`, `identity`, `version`, `skip`, `answer` as Moodle numbers them, a numbered `question`, or nothing."""
    return _kind(_ANSWERS, heading)


def question_number(heading: str) -> int:
    """The number in a numbered heading, or 0."""
    numbered = answer_column(heading) in ("answer", "question")
    return int(re.findall("[0-9]+", _words(heading))[0]) if numbered else 0


def is_total(cell: str) -> bool:
    return plain(cell).strip(" :") in ("TOTAL", "المجموع", "الاجمالي")
