"""The glossary format: tab-separated rows of term, plain words, kind and context."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from plainly.domains.conditions import Condition, parse_context
from plainly.text.errors import InputError
from plainly.text.user_files import Row, read_table, read_text

VERSION = 1
COLUMNS = ("term", "plain", "kind", "context")
KINDS = ("swap", "noun", "verb", "adjective", "before", "after", "exact", "hint", "keep", "synonym")
MOST_WORDS = 12
_VERSION_LINE = re.compile(r"#\s*plainly glossary, version (\d+)")
_REMARK = re.compile(r"#(?!\w)")  # "#NOF" is a term
_PROBLEMS_SHOWN = 10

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
    rows = _with_notes_as_remarks(read_table(path))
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


def _with_notes_as_remarks(rows: list[Row]) -> list[Row]:
    """A third column that every row has, and that names no kind, holds the author's own notes."""
    if len(rows) < 2 or any(len(row.cells) < 3 or row.cells[2].lower() in KINDS for row in rows):
        return rows
    return [Row(line, [*cells[:2], "swap", "", "# " + ", ".join(cells[2:])]) for line, cells in rows]


def broken_rows(source: Path, problems: Sequence[str]) -> InputError:
    lines = [f"  {problem}" for problem in problems[:_PROBLEMS_SHOWN]]
    if len(problems) > _PROBLEMS_SHOWN:
        lines.append(f"  and {len(problems) - _PROBLEMS_SHOWN} more")
    return InputError("\n".join([f"Mend or delete these rows of {source}:", *lines]), "invalid_file")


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
