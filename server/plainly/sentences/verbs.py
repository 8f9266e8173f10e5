"""Reading a verb's tense and helpers from the parse, and forming others."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plainly.english.frequency import pos_share
from plainly.english.inflection import inflect
from plainly.english.word_classes import lemmas_by_pos
from plainly.models.word_forms import grouped, word_forms
from plainly.sentences.lists import listed

if TYPE_CHECKING:
    from spacy.tokens import Token

# Chosen by reading output.
_LEAST_VERB_SHARE = 0.25  # of a word's uses
_NEVER_ACTIVE = ("situated", "located", "based", "born", "known", "named", "called", "titled", "entitled")
_FINITE_TAGS = ("VBD", "VBZ", "VBP", "MD")  # the Penn Treebank's


def helpers(verb: Token) -> list[Token]:
    return [child for child in verb.lefts if child.dep_ in ("aux", "auxpass")]


def tensed_word(verb: Token) -> Token:
    """The word that shows the tense: "has" in "has been built"."""
    return next(iter(helpers(verb)), verb)


def is_finite(token: Token) -> bool:
    """Whether the token is the main verb of a clause with a tense."""
    if token.pos_ not in ("VERB", "AUX") or token.dep_ in ("aux", "auxpass", "amod", "nmod", "compound"):
        return False
    if not helpers(token) and child(token, "dobj") is None and token.lower_ in _NEVER_ACTIVE:
        return False
    tag = tensed_word(token).tag_
    # The tagger often takes a past tense for a participle.
    return tag in _FINITE_TAGS or (tag == "VBN" and any(child.dep_ == "nsubj" for child in token.lefts))


def is_adverb(token: Token) -> bool:
    return token.pos_ == "ADV" or token.lower_ in ("today", "first")


def is_past(verb: Token) -> bool:
    return tensed_word(verb).tag_ in ("VBD", "VBN")


def has_modal(verb: Token) -> bool:
    return any(helper.tag_ == "MD" for helper in helpers(verb))


def is_event(verb: Token) -> bool:
    """Whether the verb tells of one thing that happened, in the simple past."""
    simple = all(helper.dep_ == "auxpass" for helper in helpers(verb))
    return simple and is_past(verb) and not listed(verb.lemma_, "state-verbs")


def child(token: Token, *relations: str) -> Token | None:
    return next((each for each in token.children if each.dep_ in relations), None)


def subject_of(verb: Token) -> Token | None:
    return child(verb, "nsubj", "nsubjpass", "expl", "csubj")


def lemma_of(word: str) -> str | None:
    lemmas = lemmas_by_pos(word.lower()).get("v")
    return lemmas[0] if lemmas else None


def is_usually_verb(verb: Token) -> bool:
    """The tagger takes a rare word, or a noun such as "sugar", for a verb when it follows "and"."""
    if verb.pos_ == "AUX" or verb.lower_.endswith("ed"):
        return True
    lemma = lemma_of(verb.text)
    if lemma is None:
        return False
    # No noun comes straight before "the" or "it".
    takes_object = verb.i + 1 < len(verb.doc) and verb.nbor().pos_ in ("DET", "PRON")
    return takes_object or pos_share(verb.lower_, lemma, "v") >= _LEAST_VERB_SHARE


def can_be(verb: Token, tag: str) -> bool:
    """Whether the verb's spelling fits the tag, whatever the tagger chose."""
    if verb.lower_.endswith("eed"):  # "agreed" is a past form, but "succeed" is not
        return verb.lower_ in _forms(lemma_of(verb.text) or verb.lower_, tag)
    regular = verb.lower_.endswith("ed") and tag in ("VBD", "VBN")
    return regular or verb.lower_ in _forms(verb.lemma_.lower(), tag)


def _forms(lemma: str, tag: str) -> tuple[str, ...]:
    """Some verbs have two: "swelled" and "swollen"."""
    rows = word_forms().rows(lemma)
    return (*(grouped(rows[0][2]).get(tag, ()) if rows else ()), inflect(lemma, tag))


def finite_form(lemma: str, past: bool, plural: bool) -> str:
    if lemma == "be":
        return ("were" if plural else "was") if past else ("are" if plural else "is")
    if plural and not past:
        return lemma
    return verb_form(lemma, "VBD" if past else "VBZ")


def verb_form(lemma: str, tag: str) -> str:
    return inflect(lemma, tag)


def needs_plural(verb: Token) -> bool | None:
    """The number that the verb's form asks of its subject, if it shows any."""
    word = tensed_word(verb)
    if word.tag_ == "VBZ" or word.lower_ == "was":
        return False
    return True if word.tag_ == "VBP" or word.lower_ == "were" else None
