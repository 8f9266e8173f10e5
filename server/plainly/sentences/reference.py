"""Naming a noun again in a new sentence: by a pronoun where it can't be misread, or else by the noun."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plainly.sentences.clause import Clause, Mention
from plainly.sentences.draft import Draft
from plainly.sentences.lists import listed
from plainly.sentences.nouns import (
    common_kind,
    core_end,
    determiner,
    heads_phrase,
    is_indefinite,
    is_name,
    is_plural,
    is_quantified,
    kind_of,
    mid_sentence,
)
from plainly.sentences.verbs import child, needs_plural

if TYPE_CHECKING:
    from spacy.tokens import Token

_PERSONAL = ("i", "you", "he", "she", "we")
_PRONOUNS = (*_PERSONAL, "it", "they", "this", "these")
_LONGEST_REPEAT = 7  # tokens
_MAY_BE_PERSON = ("person", "person-or-thing", None)


def noun_again(draft: Draft, clause: Clause, noun: Token, pointer: str = "the") -> str | None:
    """The noun as a second mention: "an old port" becomes "the old port", or "this old port"."""
    if noun.pos_ not in ("NOUN", "PROPN") or noun.i in clause.asides:
        return None
    start, end = max(noun.left_edge.i, clause.start), core_end(clause, noun)
    if is_name(noun):
        start = _name_start(clause, noun, start)
    elif (owner := child(noun, "prep")) is not None and owner.lower_ == "of" and owner.i == end:
        whole = owner.right_edge.i + 1
        plain = all(word.is_alpha and word.pos_ not in ("VERB", "AUX") for word in noun.doc[end:whole])
        if plain and whole - start <= _LONGEST_REPEAT and whole <= clause.end:
            end = whole
        elif listed(noun.lemma_, "partitives"):
            return None
    if not _is_plain(clause, start, end):
        return None
    if clause.word(end) in ("-", "/") and not clause[end - 1].whitespace_:
        return None
    keeps_its_start = (
        is_name(noun) or child(noun, "poss") is not None or determiner(noun) in ("this", "these")
    )
    keeps_its_start = keeps_its_start and not is_indefinite(noun)
    if keeps_its_start or (pointer == "the" and determiner(noun) == "the"):
        text = draft.words(clause[start], clause[end - 1])
        return text and mid_sentence(clause[start], text)
    if not determiner(noun) and child(noun, "nummod") is None and (pointer == "the" or not is_plural(noun)):
        # With no article the noun is general: "water", "doctors".
        text = draft.words(clause[start], clause[end - 1])
        return text and mid_sentence(clause[start], text)
    start = _compound_start(clause, noun, start)
    text = draft.words(clause[start], clause[end - 1])
    text = text and mid_sentence(clause[start], text)
    return text and f"{'these' if pointer == 'this' and is_plural(noun) else pointer} {text}"


def _name_start(clause: Clause, name: Token, start: int) -> int:
    """Skip a description before a name: "the English poet John Keats"."""
    for index in range(name.i - 1, start - 1, -1):
        word = clause[index]
        if word.is_lower and word.pos_ in ("NOUN", "VERB") and clause.word(index + 1) != "-":
            return index + 1
    return start


def _compound_start(clause: Clause, noun: Token, start: int) -> int:
    """Where the noun starts without its article, and without its adjectives if they are many."""
    while clause[start].dep_ in ("det", "predet") and start < noun.i:
        start += 1
    if noun.i - start <= 1 and clause[start].lower_ not in ("other", "few", "further"):
        return start
    parts = [word.left_edge.i for word in noun.lefts if word.dep_ == "compound" and word.i >= start]
    first = min(parts, default=noun.i)
    return start if clause.word(first - 1) == "-" else first


def _is_plain(clause: Clause, start: int, end: int) -> bool:
    joined_on = clause[start].is_punct or (start > clause.start and not clause[start - 1].whitespace_)
    marks = any(index in clause.asides or clause.word(index) in ",;:" for index in range(start, end))
    return 0 < end - start <= _LONGEST_REPEAT and not marks and not joined_on


def subject_mention(draft: Draft, clause: Clause) -> Mention | None:
    """None if the subject is not one thing that a second sentence can speak of."""
    if clause.supplied is not None:
        return clause.supplied
    subject = clause.subject
    if subject is None or subject.dep_ not in ("nsubj", "nsubjpass"):
        return None
    if is_quantified(subject) or (is_indefinite(subject) and listed(subject.lemma_, "partitives")):
        some = subject.left_edge.lower_ in ("some", "many", "several") and subject.tag_ == "NNS"
        return Mention(None, "they", plural=True) if some else None
    if subject.lower_ in _PRONOUNS:
        word = "I" if subject.lower_ == "i" else subject.lower_
        return Mention(word, word, is_plural(subject), subject.lower_ in _PERSONAL)
    if any(word.lower_ in ("or", "nor") for word in subject.rights):
        return None
    asked = needs_plural(clause.verb)
    plural = is_plural(subject) if asked is None else asked
    noun = _whole(draft, clause, subject) if child(subject, "conj") else noun_again(draft, clause, subject)
    if _is_narrowed(subject) and not determiner(subject):
        noun = _whole(draft, clause, subject)
    kind = subject_kind(clause, subject)
    if plural:
        return Mention(noun, "they" if is_plural(subject) or asked else None, True, kind == "person")
    return Mention(noun, None if kind in _MAY_BE_PERSON else "it", False, kind == "person")


def _whole(draft: Draft, clause: Clause, noun: Token) -> str | None:
    """The noun's whole phrase, where a part would not do."""
    first, last = noun.left_edge, noun.right_edge
    if not _is_plain(clause, first.i, last.i + 1) or any(is_indefinite(word) for word in noun.subtree):
        return None
    text = draft.words(first, last)
    return text and mid_sentence(first, text)


def _is_narrowed(noun: Token) -> bool:
    """Whether the noun alone would say too much: "patients" for "patients with asthma"."""
    return not is_name(noun) and child(noun, "prep", "acl", "relcl") is not None


def subject_kind(clause: Clause, subject: Token) -> str | None:
    """What a name stands for is taken from what the clause says it is; the tagger's guess is too weak."""
    if not is_name(subject):
        return kind_of(subject)
    role = child(clause.verb, "attr") if clause.verb.lemma_ == "be" else None
    if role is not None and role.lower_ == "one" and (among := child(role, "prep")) is not None:
        role = child(among, "pobj")
    if role is not None and role.pos_ == "NOUN" and is_described_by(role):
        return kind_of(role)
    if kind_of(subject) == "person":
        return "person"
    return "artifact" if determiner(subject) == "the" and _is_thing_word(subject) else None


def is_described_by(role: Token) -> bool:
    """A person can be "a success" or "a part of the team", so such nouns tell nothing."""
    return not listed(role.lemma_, "vague-roles")


def _is_thing_word(name: Token) -> bool:

    return common_kind(name.text) not in _MAY_BE_PERSON


def choose(mention: Mention, before: Clause) -> str | None:
    """The words for the subject of the sentence that follows `before`."""
    if mention.pronoun is None or mention.pronoun == mention.noun:
        return mention.noun
    return mention.noun if _has_rival(mention, before) else mention.pronoun


def captures_next_pronoun(clause: Clause, subject: Mention) -> bool:
    """Whether a pronoun just after the clause would seem to mean its new subject."""
    pronouns = ("they",) if subject.plural else ("he", "she") if subject.is_person else ("it",)
    return any(word.lower_ in pronouns for word in clause.passage.doc[clause.end : clause.end + 3])


def _has_rival(mention: Mention, before: Clause) -> bool:
    """Whether the pronoun could be taken for another noun."""
    for token in before.tokens(before.verb.i + 1):
        if not heads_phrase(token) or is_plural(token) != mention.plural:
            continue
        if kind_of(token) in ("time", "measure") or (kind_of(token) == "person" and not mention.plural):
            continue
        acted_on = token.dep_ == "dobj" and token.head.lemma_ != "have"
        described = before.word(token.i + 1) == "," and child(token, "relcl", "appos") is not None
        if acted_on or described or token.dep_ in ("nsubj", "nsubjpass"):
            return True
    return False
