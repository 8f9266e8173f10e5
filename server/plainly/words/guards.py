"""The guards that every swap passes, whichever engine, glossary or pack supplied it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from plainly.english.mentions import is_introduced, is_mentioned
from plainly.english.names import is_in_name
from plainly.lexicon.fixed_terms import term_around
from plainly.text.passage import Passage
from plainly.text.tables import word_set

if TYPE_CHECKING:
    from spacy.tokens import Span

_HYPHENS = ("-", "‐", "‑")
_JOINERS = frozenset("/\u00ad\u200b\u200c\u200d\u2060").union(_HYPHENS)
_FINITE_TAGS = ("VBD", "VBZ", "VBP", "MD")
_SHORTEST_HEADLINE = 5  # words; "The Empire Strikes Back" is a title
_MENTION_REACH = 400  # tokens, which is a long paragraph


class Spot(NamedTuple):
    """Where a swap would go."""

    passage: Passage
    start: int
    end: int
    is_term: bool = False  # a glossary lists it

    @property
    def span(self) -> "Span":
        found = self.passage.doc.char_span(self.start, self.end, alignment_mode="expand")
        assert found is not None
        return found


class Guard(NamedTuple):
    name: str
    refuses: Callable[[Spot], bool]
    binds_terms: bool = True  # if not, a glossary that lists the term overrules it


def is_joined(spot: Spot) -> bool:
    """Part of a longer word, as in "self-evident", "and/or" and "purchase(s)"."""
    text, start, end = spot.passage.text, spot.start, spot.end
    before, after = text[max(start - 2, 0) : start], text[end : end + 2]
    if spot.is_term:  # notes run their terms together: "SOB/wheeze", "5mg", "-SOB"
        return (before.endswith(_HYPHENS) and before[0].isalnum()) or (
            after.startswith(_HYPHENS) and after[-1].isalnum()
        )
    return any(mark in _JOINERS or mark.isalnum() for mark in before[-1:] + after[:1]) or after[:1] == "("


def _is_label(spot: Spot) -> bool:
    """As in "heart attack (MI)", where the brackets give the short form of what was just said."""
    text, short = spot.passage.text, spot.passage.text[spot.start : spot.end]
    return short.isupper() and short.isalnum() and text[max(spot.start - 1, 0) : spot.end + 1] == f"({short})"


def _is_unit(spot: Spot) -> bool:
    word = spot.span.root
    return word.pos_ == "NOUN" and word.lemma_.lower() in word_set("lists/units.txt")


def _is_the_topic(spot: Spot) -> bool:
    """Whether the passage introduces or mentions the word anywhere. Then every use of it stays."""
    span, passage = spot.span, spot.passage
    if len(span) > 1:
        return is_introduced(span, passage)
    doc, lemma = span.doc, span[0].lemma_.lower()
    near = doc[max(span.start - _MENTION_REACH, 0) : span.end + _MENTION_REACH]
    uses = (doc[token.i : token.i + 1] for token in near if token.lemma_.lower() == lemma)
    return any(is_introduced(use, passage) or is_mentioned(use, passage) for use in uses)


def _may_be_title(spot: Spot) -> bool:
    """Where every word has a capital, nothing marks a name. So only a whole statement is changed."""
    if not spot.passage.recased.overlaps(spot.start, spot.end):
        return False
    word = spot.span.root
    inside = [
        token for token in word.sent if spot.passage.recased.overlaps(token.idx, token.idx + len(token))
    ]
    states = any(token.tag_ in _FINITE_TAGS for token in inside) and any(
        "subj" in token.dep_ for token in inside
    )
    if not states:
        return True
    if word.pos_ not in ("NOUN", "ADJ") and word.dep_ != "amod":
        return word.sent.text[-1] not in ".!?" and len(inside) < _SHORTEST_HEADLINE
    if not spot.passage.text[spot.start : spot.end].isupper():
        return True  # a headline's nouns and adjectives may be a firm's name
    head = word.head if word.dep_ in ("amod", "compound") else word
    return any(part.pos_ == "PROPN" for part in (head, *head.lefts))


ANY_LANGUAGE = (
    Guard("quotation", lambda spot: spot.passage.quoted.overlaps(spot.start, spot.end)),
    Guard("boundary", lambda spot: spot.passage.crosses_boundary(spot.start, spot.end)),
    Guard("code", lambda spot: spot.passage.literal.overlaps(spot.start, spot.end), binds_terms=False),
)
ENGLISH = (
    *ANY_LANGUAGE,
    Guard("part-of-word", is_joined),
    Guard("name", lambda spot: is_in_name(spot.span, spot.is_term)),
    Guard("mention", lambda spot: is_mentioned(spot.span, spot.passage)),
    Guard("label", _is_label),
    Guard("title", _may_be_title, binds_terms=False),
    Guard("unit", _is_unit, binds_terms=False),
    Guard("fixed-term", lambda spot: term_around(spot.span) is not None, binds_terms=False),
    Guard("topic", _is_the_topic, binds_terms=False),
)
