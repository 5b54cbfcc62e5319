"""Text from an argument, a file or standard input, however it was saved."""

import codecs
import re
import sys
from pathlib import Path

from khutwa.cli.output import Mistake

MAX_FILE_BYTES = 20_000_000
_FILE_NAME = re.compile(r".*\.(txt|csv|tsv|md|pla|rle|cells|lif|life|mc|log|xlsx?)", re.IGNORECASE)


def decoded(content: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte order mark; failing those, Windows-1256."""
    even, odd = content[0:400:2].count(0), content[1:400:2].count(0)
    if content.startswith(codecs.BOM_UTF16_LE) or odd > 4 * even:
        text = content.decode("utf-16-le", "replace")
    elif content.startswith(codecs.BOM_UTF16_BE) or even > 4 * odd:
        text = content.decode("utf-16-be", "replace")
    else:
        try:
            text = content.decode("utf-8")
        except UnicodeDecodeError:
            text = content.decode("cp1256")
    if "\0" in text:
        raise Mistake("هذا الملف ليس ملفًا نصيًّا. إن كان جدولًا فاحفظه بصيغة CSV.")
    return text.removeprefix("\ufeff")


def text_of(given: str | None) -> str:
    """Standard input for nothing or `-`; a file's text for its name; otherwise the argument itself."""
    if given is None and sys.stdin.isatty():
        raise Mistake("لا مُدخل. اكتبه بعد الأمر، أو اذكر اسم ملف، أو مرّره في المدخل القياسي.")
    if given is None or given == "-":
        content = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    elif _FILE_NAME.fullmatch(given) or _exists(given):
        with Path(given).open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    else:
        return given
    if len(content) > MAX_FILE_BYTES:
        raise Mistake(f"المُدخل أكبر من الحدّ المسموح به، وهو {MAX_FILE_BYTES // 10**6} ميغابايت.")
    return decoded(content)


def _exists(name: str) -> bool:
    try:
        return Path(name).exists() and not Path(name).is_dir()
    except OSError:
        return False
