"""The glossary format: tab-separated rows of term, plain words, kind and context."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from plainly.domains.conditions import PLACES, Condition, parse_context
from plainly.text.errors import InputError
from plainly.text.table_header import Row
from plainly.text.user_files import read_table, read_text

VERSION = 1
COLUMNS = ("term", "plain", "kind", "context")
KINDS = ("swap", "noun", "verb", "adjective", "before", "after", "exact", "hint", "keep", "synonym")
MOST_WORDS = 12  # anything longer is a sentence
_VERSION_LINE = re.compile(r"#\s*plainly glossary, version (\d+)")
_REMARK = re.compile(r"#(?!\w)")  # "#NOF" is a term
_CONTEXT = re.compile(rf"(?:not-)?(?:{'|'.join(PLACES)})\s*:", re.IGNORECASE)
_PROBLEMS_SHOWN = 10  # half a terminal

NumberedRow = tuple[int, Sequence[str]]


@dataclass(frozen=True)
class Entry:
    """One sense of one term. docs/domains.md describes the kinds."""

    term: str
    plain: str
    kind: str = "swap"
    context: tuple[Condition, ...] = ()


def parse_glossary(
    rows: Iterable[NumberedRow], source: Path, groups: Mapping[str, Sequence[str]] | None = None
) -> list[Entry]:
    """The entries of a glossary. Broken rows are reported together, each with its line number."""
    entries: list[Entry] = []
    problems = []
    for number, row in rows:
        cells = [" ".join(cell.split()) for cell in row]
        if not any(cells) or [cell.lower() for cell in cells[:2]] == list(COLUMNS[:2]):
            continue
        if _REMARK.match(cells[0]):
            _check_version(" ".join(cells), source)
            continue
        try:
            entries += _entries(cells, groups or {})
        except ValueError as problem:
            problems.append(f"line {number}: {problem}")
    if problems:
        raise broken_rows(source, problems)
    return entries


def read_user_glossary(path: Path) -> list[list[str]]:
    """The checked rows of a table that a person made, in any usual format."""
    _check_version(read_text(path).lstrip('"'), path)
    rows = _in_standard_columns(read_table(path))
    if not parse_glossary(rows, path):
        raise InputError(f"{path} holds no terms. Put a hard term and its plain words on each line.")
    first_seen: dict[tuple[str, ...], tuple[int, str]] = {}
    problems = []
    for line, cells in rows:
        term, plain, kind, context = _columns(cells)
        earlier_line, earlier = first_seen.setdefault((term, kind, context), (line, plain))
        if earlier != plain and kind != "synonym":
            problems.append(f"line {line}: {term!r} already has other plain words on line {earlier_line}")
    if problems:
        raise broken_rows(path, problems)
    return [row.cells for row in rows]


def _in_standard_columns(rows: list[Row]) -> list[Row]:
    """Kinds and contexts are known by their content, in any column. The rest are the author's own notes."""
    width = max((len(row.cells) for row in rows), default=0)
    columns = {at: [cell for row in rows if (cell := _cell(row, at))] for at in range(2, width)}
    kind = next((at for at, cells in columns.items() if _holds_kinds(cells, at)), None)
    context = next((at for at, cells in columns.items() if any(map(_CONTEXT.match, cells))), None)
    has_only_notes = len(rows) > 1 and len(columns.get(2, ())) == len(rows)
    # These are in order already, or have a mistake that should be reported and not taken for a note.
    if context is None and (kind == 2 or (kind is None and not has_only_notes)):
        return rows
    if context == 3 and kind is None and not has_only_notes:
        kind = 2
    return [_arranged(row, kind, context) for row in rows]


def _holds_kinds(cells: list[str], column: int) -> bool:
    known = [cell.lower() in KINDS for cell in cells]
    return any(known) and (column == 2 or all(known))


def _arranged(row: Row, kind: int | None, context: int | None) -> Row:
    notes = [cell for at, cell in enumerate(row.cells) if cell and at not in (0, 1, kind, context)]
    cells = [_cell(row, 0), _cell(row, 1), _cell(row, kind) or "swap", _cell(row, context)]
    return Row(row.line, [*cells, "# " + ", ".join(notes).removeprefix("# ")] if notes else cells)


def _cell(row: Row, column: int | None) -> str:
    return row.cells[column] if column is not None and column < len(row.cells) else ""


def broken_rows(source: Path, problems: Sequence[str]) -> InputError:
    lines = [f"  {problem}" for problem in problems[:_PROBLEMS_SHOWN]]
    if len(problems) > _PROBLEMS_SHOWN:
        lines.append(f"  and {len(problems) - _PROBLEMS_SHOWN} more")
    return InputError("\n".join([f"Correct or delete these rows of {source}:", *lines]), "invalid_file")


def format_glossary(rows: Iterable[Sequence[str]], comments: Iterable[str] = ()) -> str:
    lines = [f"# plainly glossary, version {VERSION}", *(f"# {comment}" for comment in comments)]
    lines += ["\t".join(" ".join(cell.split()) for cell in row).rstrip("\t") for row in (COLUMNS, *rows)]
    return "\n".join(lines) + "\n"


def _check_version(comment: str, source: Path) -> None:
    stated = _VERSION_LINE.match(comment)
    if stated and int(stated[1]) > VERSION:
        raise InputError(
            f"{source} is a version {stated[1]} glossary, and this Plainly reads up to version {VERSION}. "
            "Update Plainly to use it. The file has not been changed.",
            "newer_format",
        )


def _columns(cells: list[str]) -> tuple[str, str, str, str]:
    terms, plain, kind, context, *rest = [*takewhile(lambda cell: not _REMARK.match(cell), cells), *[""] * 4]
    if any(rest):
        raise ValueError(f"there are more than {len(COLUMNS)} columns; start a remark with # and a space")
    return terms, plain, kind.lower() or "swap", context


def _entries(cells: list[str], groups: Mapping[str, Sequence[str]]) -> list[Entry]:
    terms, plain, kind, context = _columns(cells)
    if kind not in KINDS:
        raise ValueError(f"the third column is {kind!r}; leave it empty or use one of {', '.join(KINDS)}")
    if not plain and kind != "keep":
        raise ValueError(f"{terms[:60]!r} has no plain words in the second column")
    spellings = [term.strip() for term in terms.split("|")]
    if not all(re.search(r"[^\W_]", term) for term in spellings):
        raise ValueError("the first column needs a term")
    if any(len(term.split()) > MOST_WORDS for term in spellings):
        raise ValueError(f"a term has at most {MOST_WORDS} words; for sentences, use `plainly train domain`")
    conditions = parse_context(context, groups)
    return [Entry(term, plain, kind, conditions) for term in spellings]
