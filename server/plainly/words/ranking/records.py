"""How each swap was judged in other sentences."""

from functools import cache
from math import log, log1p
from typing import NamedTuple

from plainly.models.linear import Features
from plainly.text.tables import read_rows

RECORDS_TABLE = "models/swap-records.tsv"

Key = tuple[str, ...]  # a word, its class, the swap, and any frame that the lexicon lacks for it


class Record(NamedTuple):
    """Counts of verdicts. `plain` are right ones from judges who were not asked about clumsiness."""

    right: int = 0
    plain: int = 0
    clumsy: int = 0
    wrong: int = 0

    def features(self, is_vouched: bool) -> Features:
        """A record counts for more where the lexicon is silent."""
        good = self.right + self.plain
        return {
            "judged right": log1p(self.right),
            "judged not wrong": log1p(good),
            "judged wrong": log1p(self.wrong),
            "judged odds": log((good + 2) / (self.wrong + 0.5)),
            "judged natural": log((self.right + 2) / (self.clumsy + self.wrong + 0.7)),
            "judged right, unvouched": 0 if is_vouched or self.wrong else log1p(good),
        }


def record_of(key: Key) -> Record:
    return _records().get(key, Record())


@cache
def _records() -> dict[Key, Record]:
    return {tuple(row[:4]): Record(*map(int, row[4:])) for row in read_rows(RECORDS_TABLE)}
