"""The fixed terms that WordNet and Simple Wikipedia's titles list, whose words mean something together."""

from functools import lru_cache
from typing import TYPE_CHECKING

from plainly.models.wordnet import WORDS_TABLE
from plainly.text.tables import sorted_table

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span

TITLES_TABLE = "models/titles.tsv.xz"
_LONGEST_TERM = 4  # words, as in the table of titles


def term_around(span: "Span") -> tuple[str, "Span"] | None:
    """A fixed term that overlaps the span and reaches outside it."""
    doc = span.doc
    for first in range(max(span.start - _LONGEST_TERM + 1, 0), span.start + (len(span) == 1)):
        term = None if doc[first].lower_ in ("a", "an", "the") else _fixed_term(doc, first)
        if term and term[1] > span.start:
            return term[0], doc[first : term[1]]
    return None


def _fixed_term(doc: "Doc", first: int) -> tuple[str, int] | None:
    """The longest term that WordNet or a Simple Wikipedia title has here, and the index past its end."""
    found = None
    opening = doc[first].lower_
    for last in range(first + 1, min(first + _LONGEST_TERM, len(doc))):
        if not _opens_term(opening):
            break
        for ending in dict.fromkeys((doc[last].lower_, doc[last].lemma_.lower())):
            if _is_term(f"{opening} {ending}"):
                found = f"{opening} {ending}", last + 1
        opening += f" {doc[last].lower_}"
    return found


@lru_cache(maxsize=16384)
def _opens_term(words: str) -> bool:
    return any(sorted_table(name).has_prefix(words + " ") for name in (WORDS_TABLE, TITLES_TABLE))


def _is_term(words: str) -> bool:
    """Verbs are left to their frames."""
    return any(row[0] != "v" for row in sorted_table(WORDS_TABLE).rows(words)) or sorted_table(
        TITLES_TABLE
    ).has_prefix(words + "\t")
