"""Finding the row that names a table's hard and easy columns, without taking an entry for it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from plainly.text.errors import InputError

MOST_TITLE_ROWS = 5  # an estimate of what people put above a table
# What people call the two columns of a glossary or a file of sentence pairs.
_NOUN = r"(?:[ _-]*(?:term|word|wording|phrase|text|sentence|english|language|version|form)s?)*"
_HARD_COLUMN = re.compile(
    r"(?:hard|complex|difficult|original|source|src|input|from|before|expert|jargon|medical|technical"
    rf"|abbreviation|acronym|term|word|phrase|text|sentence|(?:legal|clinical|formal)(?=.))s?{_NOUN}"
)
_EASY_COLUMN = re.compile(
    r"(?:easy|easier|simple|simpler|simplified|plain|target|tgt|output|to|after|lay|replacement|meaning"
    rf"|definition|explanation|expansion|reference|everyday(?=.)|what it means)s?{_NOUN}"
)
_ASIDE = re.compile(r"\s*(?:\(.*\)|[:*])")


class Row(NamedTuple):
    line: int  # where the row starts, counted from 1
    cells: list[str]


class Header(NamedTuple):
    position: int  # among the rows
    hard: int
    easy: int


def find_header(rows: Sequence[Row], source: str) -> Header | None:
    has_passed_full_row = False
    for position, row in enumerate(rows[: MOST_TITLE_ROWS + 1]):
        names = [_ASIDE.sub("", cell.lower()) for cell in row.cells]
        hard, easy = (
            [column for column, name in enumerate(names) if pattern.fullmatch(name)]
            for pattern in (_HARD_COLUMN, _EASY_COLUMN)
        )
        stands_out = _stands_out(row, rows[position + 1 :])
        if hard and easy and (stands_out or not position or not _continues(rows[position - 1], row)):
            return Header(position, hard[0], easy[0])
        if len(names) == 2 and len(hard + easy) == 1 and not has_passed_full_row:
            # One known name settles both columns, if the row is surely no entry.
            easy_column = easy[0] if easy else 1 - hard[0]
            if stands_out or (easy == [0] and " " in names[0]):
                return Header(position, 1 - easy_column, easy_column)
            if easy == [0] and row.cells[0][0].isupper():
                raise InputError(
                    f"{source}, line {row.line}: {row.cells[0]!r} may be an entry or the name of a column. "
                    "Name the columns `hard` and `easy` in the first row."
                )
        has_passed_full_row |= len(names) > 1
    return None


def _stands_out(row: Row, below: Sequence[Row]) -> bool:
    return _is_capitalised(row) and sum(map(_is_capitalised, below)) < len(below) / 2


def _continues(above: Row, row: Row) -> bool:
    """Whether the row above is an entry like this one. A title is set apart, or has a date or a colon."""
    return (
        (above.line + 1, len(above.cells)) == (row.line, len(row.cells))
        and _is_capitalised(above) == _is_capitalised(row)
        and not re.search(r"[\d:]", "".join(above.cells))
    )


def _is_capitalised(row: Row) -> bool:
    return all(cell[:1].isupper() for cell in row.cells[:2])
