"""The glossary format: tab-separated rows of term, plain words, kind and context."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from plainly.domains.context import Condition, parse_context
from plainly.errors import InputError

VERSION = 1
COLUMNS = ("term", "plain", "kind", "context")
KINDS = ("swap", "noun", "verb", "adjective", "before", "after", "exact", "hint", "keep", "synonym")
MOST_WORDS = 12
_VERSION_LINE = re.compile(r"#\s*plainly glossary, version (\d+)")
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
        if not any(cells) or is_header(cells):
            continue
        if cells[0].startswith("#"):
            _check_version(" ".join(cells), source)
            continue
        try:
            entries += _entries(cells, groups or {})
        except ValueError as problem:
            problems.append(f"line {number}: {problem}")
    if problems:
        raise broken_rows(source, problems)
    return entries


def is_header(cells: Sequence[str]) -> bool:
    return [cell.lower() for cell in cells[:2]] == list(COLUMNS[:2])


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


def _entries(cells: list[str], groups: Mapping[str, Sequence[str]]) -> list[Entry]:
    terms, plain, kind, context, *rest = cells + [""] * len(COLUMNS)
    kind = kind.lower() or "swap"
    if any(cell and not cell.startswith("#") for cell in rest):
        raise ValueError(f"there are more than {len(COLUMNS)} columns; start a remark with #")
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
