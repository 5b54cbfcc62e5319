"""Text from an argument, a file or standard input, however it was saved."""

import csv
import io
import re
import sys
import warnings
from pathlib import Path
from zipfile import ZipFile

from khutwa.cli.output import Mistake
from pyodide_core.arabic import files as words

MAX_FILE_BYTES = 20_000_000
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1256")

_KNOWN_SUFFIX = re.compile(r".*\.(txt|csv|tsv|md|pla|rle|cells|lif|life|mc|log|xlsx?)", re.IGNORECASE)
_PATH = re.compile(r"[\w~:.\\/-]*(\.[a-z][a-z0-9]*|/\w*[a-z]{2}\w*|\w\w/)")
_WORD = re.compile(r"[^\W\d_]{2}")
_ALPHABET_RUN = 6


def text_of(given: str | None) -> str:
    """Standard input for nothing or `-`; a file's text for its name; otherwise the argument itself."""
    if given is None or given == "-":
        if sys.stdin is None or sys.stdin.closed or (given is None and sys.stdin.isatty()):
            raise Mistake(words.NO_INPUT)
        return decoded(sys.stdin.buffer.read(MAX_FILE_BYTES + 1))
    if _exists(given) or _KNOWN_SUFFIX.fullmatch(given):
        return file_text(given)
    if _looks_like_a_path(given):
        raise Mistake(words.no_such_file(given))
    return given


def file_text(path: str | Path) -> str:
    """The text of a file. A workbook gives its first sheet that holds anything, as tab-separated values."""
    with Path(path).open("rb") as file:
        return decoded(file.read(MAX_FILE_BYTES + 1))


def decoded(content: bytes) -> str:
    """The text in a file's bytes."""
    # Both libraries are slow to import, and most commands read no file.
    import chardet

    if len(content) > MAX_FILE_BYTES:
        raise Mistake(words.too_large(MAX_FILE_BYTES))
    # The detector takes the escape in a terminal's colour codes for a sign of binary data.
    encoding = chardet.detect(
        content.replace(b"\x1b", b" "),
        include_encodings=ENCODINGS,
        no_match_encoding="cp1256",
        max_bytes=MAX_FILE_BYTES,
    )["encoding"]
    return content.decode(encoding, "replace") if encoding else _first_sheet(content)


def _first_sheet(content: bytes) -> str:
    import openpyxl

    text = io.StringIO()
    table = csv.writer(text, delimiter="\t", lineterminator="\n")
    try:
        if sum(part.file_size for part in ZipFile(io.BytesIO(content)).infolist()) > MAX_FILE_BYTES:
            raise Mistake(words.too_large(MAX_FILE_BYTES))
        # openpyxl warns of formatting that it drops, which is no concern of a table's values.
        with warnings.catch_warnings(action="ignore"):
            for sheet in openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True).worksheets:
                # Some programs record a sheet's size wrongly, and the rows past it would be lost.
                sheet.reset_dimensions()
                rows = [row for row in sheet.iter_rows(values_only=True) if any(cell is not None for cell in row)]
                width = max((at for row in rows for at, cell in enumerate(row, 1) if cell is not None), default=0)
                table.writerows([*map(_cell, row[:width]), *[""] * (width - len(row))] for row in rows)
                if rows:
                    break
    except Mistake:
        raise
    except Exception as error:
        # A damaged workbook can fail anywhere in the archive, its XML or the library.
        raise Mistake(words.NOT_TEXT) from error
    return text.getvalue()


def _cell(value: object) -> object:
    return str(value).upper() if isinstance(value, bool) else value


def _looks_like_a_path(text: str) -> bool:
    """`adder.v` is a name; `x.y` and `ab.cd` are products, of single letters or of neighbours in the alphabet."""
    if len(text) > 4096 or not _PATH.fullmatch(text) or not _WORD.search(text):
        return False
    letters = [ord(letter) for letter in text.lower() if letter.isalpha()]
    return max(letters) - min(letters) >= _ALPHABET_RUN


def _exists(name: str) -> bool:
    try:
        return Path(name).exists() and not Path(name).is_dir()
    except OSError:
        return False
