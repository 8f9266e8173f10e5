"""Finding the phrases and fixed terms that start at a word."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from plainly.english.number import noun_head
from plainly.english.word_classes import all_lemmas
from plainly.lexicon.entries import load_lexicon
from plainly.models.wordnet import WORDS_TABLE
from plainly.text.tables import sorted_table

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span, Token

LEADS_TABLE = "models/lead-meanings.tsv.xz"
_PART = re.compile(r"'s|[^\s'-]+|[-']")
_LONGEST_TERM = 4


def lexicon_phrases(doc: "Doc", first: int) -> Iterator[tuple[str, str, int, int]]:
    """Headword, part of speech, the index of the head and that past the end; the longest first."""
    token = doc[first]
    index = _phrases_by_opening()
    followers = [index[word] for word in {token.lower_, token.lemma_} if word in index]
    if not followers or first + 1 == len(doc):
        return
    second = doc[first + 1]
    found = {
        phrase
        for by_second in followers
        for word in (second.lower_, second.lemma_)
        for phrase in by_second.get(word, ())
    }
    for parts, headword in sorted(found, key=lambda phrase: (-len(phrase[0]), phrase[1])):
        tokens = doc[first : first + len(parts)]
        for pos in load_lexicon().entry(headword):
            head = {"v": 0, "n": noun_head(list(parts))}.get(pos, len(parts) - 1)
            inflected = head if pos in "nv" else None
            if len(tokens) < len(parts) or (pos == "v" and token.pos_ not in ("VERB", "AUX")):
                continue
            if all(
                _matches(other, part, at == inflected)
                for at, (other, part) in enumerate(zip(tokens, parts, strict=True))
            ):
                yield headword, pos, first + head, first + len(parts)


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
    return any(sorted_table(name).has_prefix(words + " ") for name in (WORDS_TABLE, LEADS_TABLE))


def _is_term(words: str) -> bool:
    """Verbs are left to their frames."""
    return any(row[0] != "v" for row in sorted_table(WORDS_TABLE).rows(words)) or sorted_table(
        LEADS_TABLE
    ).has_prefix(words + "\t")


def _matches(token: "Token", part: str, may_inflect: bool) -> bool:
    return token.lower_.replace("’", "'") == part or (may_inflect and part in all_lemmas(token.lower_))


@cache
def _phrases_by_opening() -> dict[str, dict[str, list[tuple[tuple[str, ...], str]]]]:
    """By first word, then by second."""
    index: dict[str, dict[str, list[tuple[tuple[str, ...], str]]]] = {}
    for headword in load_lexicon().phrases:
        parts = tuple(_PART.findall(headword))
        if len(parts) > 1:
            index.setdefault(parts[0], {}).setdefault(parts[1], []).append((parts, headword))
    return index
