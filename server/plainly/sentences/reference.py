"""Naming a noun again in a new sentence: by a pronoun where it can't be misread, or else by the noun."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from plainly.english.names import is_proper_noun
from plainly.english.number import takes_plural_verb
from plainly.sentences.clause import Clause, Mention
from plainly.sentences.draft import Draft
from plainly.sentences.lists import listed
from plainly.sentences.nouns import (
    YEAR,
    common_kind,
    core_end,
    determiner,
    heads_phrase,
    is_indefinite,
    is_quantified,
    kind_of,
    mid_sentence,
)
from plainly.sentences.verbs import child, needs_plural, tensed_word

if TYPE_CHECKING:
    from spacy.tokens import Token

# From English grammar.
_PERSONAL = ("i", "you", "he", "she", "we")
_PRONOUNS = (*_PERSONAL, "it", "they", "this", "these")
# Chosen by reading output.
_NEARBY = 60  # tokens
_LONGEST_REPEAT = 7  # tokens
_MAY_BE_PERSON = ("person", "person-or-thing", None)


def noun_again(draft: Draft, clause: Clause, noun: Token, pointer: str = "the") -> str | None:
    """The noun as a second mention: "an old port" becomes "the old port", or "this old port"."""
    if noun.pos_ not in ("NOUN", "PROPN") or noun.i in clause.asides:
        return None
    if (
        not is_proper_noun(noun)
        and not determiner(noun)
        and noun.tag_ == "NN"
        and kind_of(noun) == "person"
        and not child(noun, "poss")
    ):
        name = child(noun, "appos")  # "pianist Kim Lee"
        return noun_again(draft, clause, name) if name is not None and is_proper_noun(name) else None
    start, end = max(noun.left_edge.i, clause.start), core_end(clause, noun)
    if is_proper_noun(noun):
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
        is_proper_noun(noun) or child(noun, "poss") is not None or determiner(noun) in ("this", "these")
    )
    keeps_its_start = keeps_its_start and not is_indefinite(noun)
    if keeps_its_start or determiner(noun) == "the":
        text = draft.words(clause[start], clause[end - 1])
        return text and mid_sentence(clause[start], text)
    if (
        not determiner(noun)
        and child(noun, "nummod") is None
        and (pointer == "the" or not takes_plural_verb(noun))
    ):
        # With no article the noun is general: "water", "doctors".
        text = draft.words(clause[start], clause[end - 1])
        return text and mid_sentence(clause[start], text)
    start = _compound_start(clause, noun, start)
    text = draft.words(clause[start], clause[end - 1])
    text = text and mid_sentence(clause[start], text)
    return text and f"{'these' if pointer == 'this' and takes_plural_verb(noun) else pointer} {text}"


def _name_start(clause: Clause, name: Token, start: int) -> int:
    """Skip a description before a name: "the English poet John Keats"."""
    for index in range(name.i - 1, start - 1, -1):
        word = clause[index]
        if listed(word.text, "name-particles"):
            continue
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
    return start if "-" in (clause.word(first - 1), clause.word(first)) else first


def _is_plain(clause: Clause, start: int, end: int) -> bool:
    joined_on = clause[start].is_punct or (start > clause.start and not clause[start - 1].whitespace_)
    marks = any(index in clause.asides or clause.word(index) in ",;:" for index in range(start, end))
    return 0 < end - start <= _LONGEST_REPEAT and not marks and not joined_on


def subject_mention(draft: Draft, clause: Clause) -> Mention | None:
    """None if the subject is not one thing that a second sentence can speak of."""
    if clause.supplied is not None:
        return clause.supplied
    subject = clause.subject
    if subject is None or subject.dep_ not in ("nsubj", "nsubjpass") or _has_second_subject(clause, subject):
        return None
    if _swallows_clause(clause, subject):
        return None
    if is_quantified(subject) or (is_indefinite(subject) and listed(subject.lemma_, "partitives")):
        some = subject.left_edge.lower_ in ("some", "many", "several") and subject.tag_ == "NNS"
        return Mention(None, "they", plural=True) if some else None
    if subject.lower_ in _PRONOUNS:
        if subject.n_lefts or (subject.i > clause.start and subject.nbor(-1).pos_ == "PROPN"):  # "Group I"
            return None
        word = "I" if subject.lower_ == "i" else subject.lower_
        return Mention(word, word, takes_plural_verb(subject), subject.lower_ in _PERSONAL)
    if subject.i in clause.asides:
        return _title(draft, clause, subject)
    alias = clause.word(clause.verb.i - 1) == "," and clause.verb.lemma_ == "be"  # "Ice, or frost, is"
    joints = [word for word in subject.rights if word.dep_ == "cc" and word.i not in clause.asides]
    if any(word.lower_ in ("or", "nor") for word in joints) and not alias:
        return None
    asked = needs_plural(clause.verb)
    plural = takes_plural_verb(subject) if asked is None else asked
    noun = _whole(draft, clause, subject) if joints and not alias else noun_again(draft, clause, subject)
    if _is_narrowed(subject) and not determiner(subject):
        noun = _whole(draft, clause, subject)
    kind = subject_kind(clause, subject)
    if plural and asked is None and not joints and not subject.n_lefts and _may_be_name(subject):
        return Mention(noun, None, plural=False)
    if plural:
        return Mention(noun, "they" if takes_plural_verb(subject) or asked else None, True, kind == "person")
    mention = Mention(noun, None if kind in _MAY_BE_PERSON else "it", False, kind == "person")
    described = clause.verb.lemma_ == "be" and child(clause.verb, "attr") is not None
    return by_surname(mention, subject) if described else mention


def _title(draft: Draft, clause: Clause, subject: Token) -> Mention | None:
    """A subject that is all in quotation marks, such as the name of a song."""
    start, end = subject.i, subject.i + 1
    while start - 1 in clause.asides:
        start -= 1
    while end in clause.asides and clause.word(end) != "(":
        end += 1
    quoted = clause[start].is_quote and clause[end - 1].is_quote and start == clause.start
    if not quoted or any(clause.tokens(end, tensed_word(clause.verb).i)) or needs_plural(clause.verb):
        return None
    noun = draft.words(clause[start], clause[end - 1]) if end - start <= _LONGEST_REPEAT else None
    return Mention(noun, None if subject_kind(clause, subject) in _MAY_BE_PERSON else "it", plural=False)


def by_surname(mention: Mention, name: Token) -> Mention:
    """ "Ada Lovelace" becomes "Lovelace", if that is surely a surname and nobody nearby shares it."""
    words = (mention.noun or "").split()
    plain = len(words) > 1 and all(word.istitle() and word.rstrip(".").isalpha() for word in words)
    if not (plain and mention.is_person and name.ent_type_ == "PERSON" and words[-1] == name.text):
        return mention
    if any(listed(word.rstrip("."), "titles") for word in words) or len(name) < 3 or not name.is_alpha:
        return mention
    nearby = name.doc[max(name.i - _NEARBY, 0) : name.i + _NEARBY]
    shared = any(word.text == name.text and word != name for word in nearby)
    other_order = listed(words[0], "family-names-first") or any(
        listed(w.text, "surname-not-last") for w in nearby
    )
    ends_in_surname = len(words) == 2 or any(listed(word.text, "surname-last") for word in name.sent)
    return replace(mention, noun=name.text) if ends_in_surname and not shared and not other_order else mention


def _may_be_name(noun: Token) -> bool:
    """The tagger takes "Jones" for a plural."""
    return noun.is_title and (is_proper_noun(noun) or common_kind(noun.lemma_) is None)


def _has_second_subject(clause: Clause, subject: Token) -> bool:
    """Whether the parser left another noun phrase before the verb, which may be the true subject."""
    others = (
        word
        for word in clause.verb.lefts
        if word != subject and word.i >= clause.start and word.i not in clause.asides
    )
    unclosed = sum(word.text == "," for word in clause.tokens(subject.i, clause.verb.i)) == 1
    half_a_name = unclosed and child(subject, "appos") is not None  # "the Irvine, California plant"
    return half_a_name or any(word.dep_ in ("nsubj", "nsubjpass", "csubj", "dep", "dobj") for word in others)


def _swallows_clause(clause: Clause, subject: Token) -> bool:
    """A list that goes on after its "and" may hide a verb: "bites cause pain, rash and fever and…"."""
    marks = [word.lower_ for word in clause.tokens(subject.i, clause.verb.i) if word.lower_ in (",", "and")]
    return marks[-3:] == [",", "and", "and"]


def _whole(draft: Draft, clause: Clause, noun: Token) -> str | None:
    """The noun's whole phrase, where a part would not do."""
    first, last = noun.left_edge, noun.right_edge
    if not _is_plain(clause, first.i, last.i + 1) or any(is_indefinite(word) for word in noun.subtree):
        return None
    text = draft.words(first, last)
    return text and mid_sentence(first, text)


def _is_narrowed(noun: Token) -> bool:
    """Whether the noun alone would say too much: "patients" for "patients with asthma"."""
    return not is_proper_noun(noun) and child(noun, "prep", "acl", "relcl") is not None


def subject_kind(clause: Clause, subject: Token) -> str | None:
    """What a name or a rare noun stands for is taken from what the clause says it is."""
    if not is_proper_noun(subject) and kind_of(subject) is not None:
        return kind_of(subject)
    if kind_of(subject) == "person" and _has_life_dates(clause, subject):
        return "person"  # whatever "a centre" or "a forward" usually is
    role = child(clause.verb, "attr") if clause.verb.lemma_ == "be" else None
    if role is not None and role.lower_ == "one" and (among := child(role, "prep")) is not None:
        role = child(among, "pobj")
    if role is not None and role.pos_ == "NOUN" and is_described_by(role):
        return kind_of(role)
    if kind_of(subject) == "person":
        return "person"
    return "artifact" if determiner(subject) == "the" and _is_thing_word(subject) else None


def _has_life_dates(clause: Clause, name: Token) -> bool:
    aside = " ".join(clause.word(index) for index in range(name.i, clause.verb.i) if index in clause.asides)
    return "born" in aside.split() or len(YEAR.findall(aside)) == 2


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


def subject_again(draft: Draft, before: Clause) -> tuple[str, Mention] | None:
    """The words for the subject of `before` in the next sentence, and what is known of it."""
    mention = subject_mention(draft, before)
    words = choose(mention, before) if mention else None
    return (words, mention) if words and mention else None


def captures_next_pronoun(clause: Clause, subject: Mention) -> bool:
    """Whether a pronoun just after the clause would seem to mean its new subject."""
    pronouns = ("they",) if subject.plural else ("he", "she") if subject.is_person else ("it",)
    return any(word.lower_ in pronouns for word in clause.passage.doc[clause.end : clause.end + 3])


def _has_rival(mention: Mention, before: Clause) -> bool:
    """Whether the pronoun could be taken for another noun."""
    for token in before.tokens(before.verb.i + 1):
        described = before.word(token.i - 1) == "," and token.tag_ in ("VBG", "VBN", "WDT", "DT")
        if described or token.lower_ == "including":
            return True  # that part may become a sentence with a subject of its own
        if not heads_phrase(token) or takes_plural_verb(token) != mention.plural:
            continue
        if kind_of(token) in ("time", "measure") or (kind_of(token) == "person" and not mention.plural):
            continue
        acted_on = token.dep_ == "dobj" and token.head.lemma_ != "have"
        if acted_on or token.dep_ in ("nsubj", "nsubjpass"):
            return True
    return False
