"""Reading a user's file of hard and easy sentence pairs."""

import json
import re
from pathlib import Path

from plainly.domains.glossary import broken_rows
from plainly.text.errors import InputError
from plainly.text.user_files import read_table, read_text

_FIELDS = (("text", "references"), ("hard", "easy"), ("complex", "simple"), ("source", "target"))
_LONGEST = 5000  # characters

Pair = tuple[str, str]


def read_pairs(path: Path) -> list[Pair]:
    """Broken rows are reported together, each with its line number."""
    text = read_text(path)
    is_json = path.suffix.lower() in (".jsonl", ".ndjson", ".json") or re.match(r'\s*[{\[]\s*["{]', text)
    pairs: list[Pair] = []
    problems = []
    for number, row in enumerate(re.split(r"\r\n?|\n", text), 1) if is_json else _table(path):
        try:
            pairs += map(_checked, _json_pairs(row) if isinstance(row, str) else [row])
        except ValueError as problem:
            problems.append(f"line {number}: {problem}")
    if problems:
        raise broken_rows(path, problems)
    if not pairs:
        raise InputError(f"{path} holds no pairs. Put a hard sentence and its easy version on each line.")
    return pairs


def _table(path: Path) -> list[tuple[int, list[str]]]:
    """Without any extra columns that hold labels, such as row numbers, and not sentences."""
    rows = read_table(path)
    columns = list(zip(*(row.cells for row in rows), strict=False))
    labels = {index for index, column in enumerate(columns) if not any(" " in cell for cell in column)}
    if len(columns) - len(labels) != 2:
        labels = {index for index in labels if all(map(str.isdigit, columns[index]))}
    return [(row.line, [cell for at, cell in enumerate(row.cells) if at not in labels]) for row in rows]


def _json_pairs(line: str) -> list[list[object]]:
    if not line.strip():
        return []
    try:
        record = json.loads(line)
    except (json.JSONDecodeError, RecursionError) as error:
        raise ValueError("this is not JSON; write one whole object on each line") from error
    if isinstance(record, list):
        return [record]
    for hard, easy in _FIELDS:
        if isinstance(record, dict) and hard in record and easy in record:
            rewrites = record[easy] if isinstance(record[easy], list) else [record[easy]]
            return [[record[hard], rewrite] for rewrite in rewrites]
    raise ValueError("an object needs the fields " + ", or ".join(" and ".join(names) for names in _FIELDS))


def _checked(cells: list[str] | list[object]) -> Pair:
    if len(cells) > 2:
        raise ValueError(f'there are {len(cells)} columns, not 2; put a sentence with commas between " marks')
    sentences = [" ".join(cell.split()) for cell in cells if isinstance(cell, str) and cell.strip()]
    if len(sentences) < 2:
        raise ValueError("a pair needs a hard sentence and an easy one")
    if max(map(len, sentences)) > _LONGEST:
        raise ValueError(f"a sentence has over {_LONGEST:,} characters; cut it into shorter pairs")
    return sentences[0], sentences[1]
