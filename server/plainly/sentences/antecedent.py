"""Which noun a closing clause or phrase describes. The parser's own choice is wrong too often."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plainly.english.names import is_proper_noun
from plainly.sentences.clause import Clause
from plainly.sentences.nouns import core_end, heads_phrase, kind_of

if TYPE_CHECKING:
    from spacy.tokens import Token


def candidates(clause: Clause) -> list[Token]:
    """The nouns after the clause's last verb, in order. "Bank of England" counts as one."""
    nouns: list[Token] = []
    reached = 0
    for token in clause.passage.doc[clause.verb.i + 1 : clause.end]:
        in_brackets = token.i in clause.asides and not clause.passage.quoted.overlaps(
            token.idx, token.idx + 1
        )
        if token.i < reached or in_brackets:
            continue
        if token.pos_ in ("VERB", "AUX") and token.dep_ not in ("amod", "acl", "compound"):
            nouns = [] if token.dep_ != "relcl" and token.i not in clause.asides else nouns
        elif heads_phrase(token) or (
            token.pos_ in ("PRON", "NUM") and token.dep_ in ("dobj", "pobj", "attr")
        ):
            nouns.append(token)
            reached = core_end(clause, token)
    return nouns


def ends_with(clause: Clause, noun: Token) -> bool:
    """Whether nothing but brackets comes after the noun."""
    return not any(clause.tokens(core_end(clause, noun)))


def may_be_person(noun: Token) -> bool:
    kind = kind_of(noun)
    if is_proper_noun(noun):
        return kind != "time" and not (kind == "place" and noun.dep_ == "pobj") and noun.head.lower_ != "in"
    return kind in ("person", "person-or-thing", "group", None) and noun.pos_ != "NUM"


def is_in_list(noun: Token) -> bool:
    return noun.dep_ in ("conj", "appos") or any(word.dep_ in ("conj", "appos") for word in noun.rights)
