"""Reading the files that people bring: text in any usual encoding, and tables as spreadsheets save them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import chardet
from ftfy.badness import is_bad

from plainly.text.errors import InputError
from plainly.text.table_header import MOST_TITLE_ROWS, Row, find_header

# With more to choose from, short Western text is taken for another language's.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
# What Mac Roman and other alphabets look like as Windows-1252: "itÕs", "ÒquotedÓ", "ñëîâî".
_GARBLED = re.compile(r"[a-z]{2}[À-ÖØ-ÞŽ]|\bÒ[A-Za-z]|[À-ÖØ-öø-ÿ]{5}")
_DELIMITERS = "\t;,|"
_EXCEL_DELIMITER_LINE = re.compile(r'"?sep=(.)"?[ \t]*(?:\r\n?|\n)')
_COMMENT_OR_FENCE = re.compile(r"#(?!\w)|```\w*\s*$")


def read_bytes(path: Path | str) -> bytes:
    try:
        return Path(path).read_bytes()
    except OSError as error:
        cause = "it is a folder" if Path(path).is_dir() else error.strerror
        raise InputError(f"Could not read {path}: {cause}. Give the name of a text file.") from error


def read_text(path: Path | str) -> str:
    """The text of a file, with its line ends as they are."""
    return decode(read_bytes(path), str(path))


def detect_encoding(content: bytes) -> str:
    """Python's name for ASCII, one of the UTFs, or Windows-1252."""
    found = chardet.detect(
        content, max_bytes=len(content) + 1, include_encodings=_ENCODINGS, compat_names=False
    )
    return found["encoding"] or "utf-8"


def decode(content: bytes, name: str) -> str:
    """Read UTF-8, UTF-16 or Windows-1252. `name` is for the message if it is none of them, or a mixture."""
    encoding = detect_encoding(content)
    text = decode_as(content, name, encoding)
    if encoding == "cp1252" and is_bad(text) and not content.decode("utf-8", "ignore").isascii():
        line = _line_at_end(content.decode("utf-8", "replace").partition("\ufffd")[0])
        raise InputError(
            f"{name}, line {line}: the file mixes UTF-8 with another encoding. "
            "Type that line's accents and signs again, and save the file as UTF-8."
        )
    if encoding == "cp1252" and (garbled := _GARBLED.search(text)):
        raise InputError(
            f"{name}, line {_line_at_end(text[: garbled.start()])}: the file is in an old encoding that "
            "is not Windows-1252, such as Mac Roman. Save it as UTF-8, and try again."
        )
    return text


def decode_as(content: bytes, name: str, encoding: str) -> str:
    readable = content.decode(encoding, "replace")
    if _CONTROL.search(readable) or readable.startswith("%PDF-"):
        raise InputError(
            f"{name} is a binary file, or text in an unknown encoding. "
            "Save it as plain text (a table as CSV) in UTF-8, and try again.",
            "binary_file",
        )
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        line = _line_at_end(readable.partition("\ufffd")[0])
        raise InputError(
            f"{name}, line {line}: a character is damaged, or is not in {encoding}. "
            "Correct it, and save the file as UTF-8."
        ) from error


def _line_at_end(text: str) -> int:
    return len(re.findall(r"\r\n?|\n", text)) + 1


def read_table(path: Path | str) -> list[Row]:
    """The rows of data in a table of two or more columns, with their cells trimmed.

    Left out: empty rows and columns, `#` comments, title rows above the table, and a header row.
    If a header names the hard and the easy column, they come first, in that order.
    A row that is too short stays, so that the caller can report its line.
    """
    text = read_text(path)
    declared = _EXCEL_DELIMITER_LINE.match(text)
    if declared:
        text = "\n" + text[declared.end() :]
    delimiter = declared[1] if declared else _delimiter(text)
    try:
        rows = _split(text, delimiter)
    except _BrokenQuoteError as error:
        raise InputError(
            f"{path}, line {error.line}: a quotation mark opens a cell and does not close it. "
            'Put the whole cell between " marks, and write each " inside it twice.'
        ) from error
    return _without_heading(_without_empty_columns(rows), str(path))


class _BrokenQuoteError(Exception):
    def __init__(self, line: int) -> None:
        self.line = line


def _split(text: str, delimiter: str) -> list[Row]:
    lines = io.StringIO(text, newline=None).readlines()
    rows = []
    reached = 0
    while reached < len(lines):
        cells, taken = _next_record(lines, reached, delimiter)
        cells = [" ".join(cell.split()) for cell in cells]
        if any(cells):
            rows.append(Row(reached + 1, cells))
        reached += taken
    return rows


def _next_record(lines: list[str], first: int, delimiter: str) -> tuple[list[str], int]:
    """The cells of the record that starts at a line, and how many lines it takes."""
    if _COMMENT_OR_FENCE.match(lines[first]):
        return [], 1
    following = (lines[index] for index in range(first, len(lines)))
    reader = csv.reader(following, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
        # In a file that programs wrote with tabs, quotation marks are the text's own.
        if delimiter != "\t" or reader.line_num == 1 or delimiter not in "".join(cells):
            return cells, reader.line_num
    except csv.Error as error:
        if delimiter != "\t":
            if lines[first].count('"') % 2:
                raise _BrokenQuoteError(first + 1) from error
            return next(csv.reader([lines[first]], delimiter=delimiter, skipinitialspace=True)), 1
    return lines[first].split(delimiter), 1


def _delimiter(text: str) -> str:
    """The one that gives the most rows the same number of cells. Prose has commas, so they come late."""
    sample = "".join(io.StringIO(text, newline=None).readlines()[:200])

    def regular_rows(delimiter: str) -> float:
        try:
            rows: Iterable[list[str]] = [row.cells for row in _split(sample, delimiter)]
        except _BrokenQuoteError:
            rows = [line.split(delimiter) for line in sample.split("\n")]
        widths = Counter(len(cells) for cells in rows if len(cells) > 1)
        return widths.total() * 1.5 if delimiter == "\t" else max(widths.values(), default=0)

    best = max(_DELIMITERS, key=regular_rows)
    # If it leaves most rows whole, it is only punctuation in a single column.
    data_lines = [line for line in sample.split("\n") if line.strip() and not _COMMENT_OR_FENCE.match(line)]
    return best if regular_rows(best) >= (len(data_lines) - MOST_TITLE_ROWS) / 3 else "\t"


def _without_empty_columns(rows: list[Row]) -> list[Row]:
    used = sorted({column for row in rows for column, cell in enumerate(row.cells) if cell})
    return [_trimmed(row.line, [row.cells[at] for at in used if at < len(row.cells)]) for row in rows]


def _without_heading(rows: list[Row], source: str) -> list[Row]:
    if header := find_header(rows, source):
        return [_with_first(row, [header.hard, header.easy]) for row in rows[header.position + 1 :]]
    first_full = next((index for index, row in enumerate(rows) if len(row.cells) > 1), 0)
    return rows[first_full:]


def _with_first(row: Row, columns: list[int]) -> Row:
    named = [row.cells[column] if column < len(row.cells) else "" for column in columns]
    others = [cell for column, cell in enumerate(row.cells) if column not in columns]
    return _trimmed(row.line, named + others)


def _trimmed(line: int, cells: list[str]) -> Row:
    while not cells[-1]:
        cells.pop()
    return Row(line, cells)
