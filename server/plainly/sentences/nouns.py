"""What a noun names, whether it is plural, and where its phrase starts and ends."""

from __future__ import annotations

import re
from functools import cache
from typing import TYPE_CHECKING

from plainly.english.names import is_proper_noun
from plainly.sentences.clause import Clause
from plainly.sentences.lists import listed
from plainly.sentences.verbs import child
from plainly.text.tables import read_rows

if TYPE_CHECKING:
    from spacy.tokens import Token

YEAR = re.compile(r"(1[0-9]|20)[0-9]{2}s?")  # 1000 to 2099, a guess at the years that prose names
# The parser's labels for entities, and for words inside a noun phrase.
_ENTITY_KINDS = {
    "PERSON": "person",
    "GPE": "place",
    "LOC": "place",
    "FAC": "place",
    "ORG": "group",
    "DATE": "time",
    "TIME": "time",
    "PERCENT": "measure",
    "QUANTITY": "measure",
    "MONEY": "measure",
}
_INSIDE_PHRASE = ("compound", "nmod", "amod", "poss", "nummod", "det", "quantmod", "advmod", "case", "predet")


@cache
def _common_nouns() -> dict[str, str]:
    return {noun: kind for kind, *nouns in read_rows("sentences/noun-kinds.tsv.xz") for noun in nouns}


def common_kind(word: str) -> str | None:
    for kind, name in (("person", "person-nouns"), ("place", "place-nouns"), ("artifact", "thing-nouns")):
        if listed(word, name):
            return kind
    return _common_nouns().get(word.lower())


def kind_of(noun: Token) -> str | None:
    """person, group, place, time, measure, animal, artifact, substance, abstract, or person-or-thing."""
    if not is_proper_noun(noun):
        dated = noun.ent_type_ in ("DATE", "TIME")
        return "time" if dated else common_kind(noun.lemma_)
    if any(listed(word.text.rstrip("."), "titles") for word in noun.lefts):
        return "person"
    return _ENTITY_KINDS.get(noun.ent_type_)


def heads_phrase(token: Token) -> bool:
    return token.pos_ in ("NOUN", "PROPN") and token.dep_ not in _INSIDE_PHRASE


def determiner(noun: Token) -> str:
    word = child(noun, "det")
    return "" if word is None else word.lower_


def is_indefinite(noun: Token) -> bool:
    return determiner(noun) in ("a", "an")


def is_sort(noun: Token) -> bool:
    return listed(noun.lemma_, "sort-nouns")


def is_quantified(noun: Token) -> bool:
    words = noun.doc[noun.left_edge.i : noun.i + 1]
    marked = any(listed(word.text, "quantifiers") and word.head.pos_ != "ADJ" for word in words)
    return marked or noun.lower_ == "one" or (noun.pos_ == "NUM" and child(noun, "prep") is None)


def core_end(clause: Clause, noun: Token) -> int:
    """Where the noun ends, with what belongs to its name: "Henry VIII", "Apollo 11", "Bank of England"."""
    end = noun.i + 1
    while end < clause.end and end not in clause.asides and is_proper_noun(noun):
        following = clause[end]
        if following.head == noun and (following.like_num or following.is_title) and not following.is_punct:
            end += 1
        elif (
            following.lower_ == "of"
            and (owner := child(following, "pobj")) is not None
            and is_proper_noun(owner)
        ):
            return core_end(clause, owner) if owner.i > following.i else end
        else:
            break
    return min(end, clause.end)


def mid_sentence(first: Token, text: str) -> str | None:
    """`text`, which starts with the word `first`, without a capital that only its place gave it."""
    if not first.is_sent_start or first.text == "I" or not text[0].isupper():
        return text
    lowered = text[0].lower() + text[1:]
    if first.text != "A" and not first.is_title:
        return text
    if first.pos_ in ("DET", "PRON", "NUM", "ADP", "ADV", "VERB"):
        return lowered
    if first.pos_ == "PROPN" or first.ent_type_ not in ("", "DATE", "CARDINAL", "ORDINAL"):
        return text
    return lowered if first.pos_ == "ADJ" or common_kind(first.lemma_) else None
