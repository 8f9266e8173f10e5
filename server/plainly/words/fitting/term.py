"""Fitting a glossary's plain words into a term's place, or finding that grammar forbids it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from plainly.english.articles import ARTICLES
from plainly.english.inflection import inflect
from plainly.english.negation import denies, is_denied
from plainly.english.number import head_word, is_plural
from plainly.english.word_classes import lemmas_by_pos
from plainly.words.fit import Fit
from plainly.words.fitting.noun_phrase import (
    LONGEST_PHRASE,
    NOUNS,
    Place,
    beside,
    binds_tightly,
    classifies,
    continues_phrase,
    counts,
    is_action,
    is_graded,
    is_noun,
    last_modifier,
    modifies_noun,
    needs_article,
    needs_true_noun,
    phrase_start,
    shows_number,
    takes_of,
)
from plainly.words.fitting.plain_words import grammar_list, states_degree, without_article

if TYPE_CHECKING:
    from spacy.tokens import Token


def fit_term(kind: str, plain: str, place: Place) -> Fit | None:
    """docs/domains.md describes the kinds."""
    return _RULES[kind](plain, place)


def _any_word(plain: str, place: Place) -> Fit | None:
    """The kind of a two-column glossary, which doesn't say what part of speech a term is."""
    if not place.inflection:
        return Fit(plain)
    if place.inflection == "verb" or place.span[0].tag_ == "VBZ":
        return _verb(plain, place)
    return Fit(inflect(without_article(plain), "NNS"))


def _exact(plain: str, place: Place) -> Fit | None:
    """Shorthand is spelt out as it is, but a whole statement can't take in the "to" that follows."""
    following = place.following
    states = " to " in plain and following is not None and following.lower_ == "to"
    return None if states else Fit(plain)


def _noun(plain: str, place: Place) -> Fit | None:
    """A plain noun is countable if the glossary gives it an article. Only "a" or "an" is ever put in."""
    head, following = place.span[-1], place.following
    bare = without_article(plain)
    if head.pos_ == "VERB" and place.previous and place.previous.tag_ in ("TO", "MD", "PRP"):
        return None
    start = phrase_start(place.span[0])
    modifiers = head.doc[start.i : place.span.start]
    if " " in bare and (modifier := last_modifier(modifiers, place)) and binds_tightly(modifier, bare, place):
        return None  # "portal hypertension" is not "portal high blood pressure"
    has_tail = head_word(bare) != bare.split()[-1]
    if has_tail and any(map(classifies, modifiers)):
        return None  # "left blood clot in the lung", "receptive trouble with language"
    if is_action(bare) and needs_true_noun(bare, modifiers, place):
        return None
    if following and (following.tag_ == "POS" or modifies_noun(head, following)):
        # Not "trouble swallowing patients", nor "high blood potassium risk".
        words = bare.split()
        clumsy = len(words) > 2 or (len(words) == 2 and any(word.endswith("ing") for word in words))
        return None if clumsy or place.inflection or is_plural(bare) else Fit(bare)
    if following and following.lower_ == "of" and not takes_of(bare, following, place):
        return None
    if states_degree(bare) and (is_denied(start) or is_graded(start, place)):
        return None  # "no severe liver scarring" would allow a little, and "mild severe" is nonsense
    determiner = beside(start, -1)
    countable = bare != plain or head_word(bare) in grammar_list("count-or-mass")
    if place.inflection:
        return Fit(inflect(bare, "NNS")) if countable or is_plural(bare) else None
    if is_plural(bare) != is_plural(place.span.text.lower()) and shows_number(head, determiner):
        return None
    if not countable and not is_plural(bare) and determiner and counts(determiner):
        return None
    if plain.split()[0] not in ARTICLES or not needs_article(place, determiner):
        return Fit(bare)
    return Fit(bare, article_at=start.idx) if modifiers else Fit(plain)


def _verb(plain: str, place: Place) -> Fit | None:
    verb, following = place.span[0], place.following
    # The tagger often misreads a bare imperative, so a word that can only be a verb is trusted.
    if verb.pos_ != "VERB" and (verb.dep_ == "amod" or set(lemmas_by_pos(verb.lower_)) != {"v"}):
        return None
    if " " in plain and (verb.dep_ in ("amod", "compound") or (following and following.tag_ == "PRP")):
        return None  # "the cut out tissue", "cut out it"
    if not place.inflection:
        return Fit(plain)
    if place.inflection == "s" or verb.lower_.endswith("ing"):
        return Fit(inflect(plain, "VBZ" if place.inflection == "s" else "VBG"))
    past, participle = inflect(plain, "VBD"), inflect(plain, "VBN")
    roles = {child.dep_ for child in verb.children}
    if past == participle or roles & {"aux", "auxpass", "agent"}:
        return Fit(participle)
    if following and following.tag_ == "DT" and _leads_clause(verb):
        return Fit(past)  # notes drop the subject: "Revealed no edema"
    if roles & {"dobj", "ccomp"}:
        if _shares_subject(verb):
            return None
        return Fit(past) if verb.tag_ == "VBD" or "nsubj" in roles else None
    if "oprd" in roles or (following and following.lower_ == "no"):
        return None
    # With no helper and no object, "a mass visualized on CT" may be either form.
    return Fit(participle) if verb.tag_ == "VBN" and verb.dep_ == "acl" else _lone_past(past, verb)


def _leads_clause(verb: "Token") -> bool:
    """Whether nothing stands before it but a heading, or it is the only verb of its sentence."""
    previous = beside(verb, -1)
    if previous is None or previous.text in (":", "."):
        return True
    return all(word == verb or word.pos_ not in ("VERB", "AUX") for word in verb.sent)


def _shares_subject(verb: "Token") -> bool:
    """As in "patients administered a placebo did worse", where the later verb is the main one."""
    phrase = ("DET", "ADJ", "NUM", *NOUNS)
    later = next((word for word in verb.doc[verb.i + 1 : verb.sent.end] if word.pos_ not in phrase), None)
    is_finite = later is not None and later.tag_ in ("VBD", "VBZ", "VBP")
    return is_finite and verb.lemma_ in grammar_list("take-two-objects")


def _lone_past(past: str, verb: "Token") -> Fit | None:
    is_main = verb.tag_ == "VBD" and verb.dep_ == "ROOT"
    return Fit(past) if is_main and past.split()[0] in grammar_list("pasts-without-object") else None


def _adjective(plain: str, place: Place) -> Fit | None:
    word, previous = place.span[-1], place.previous
    if any(child.dep_ in ("dobj", "agent") for child in word.children):
        return None  # a verb after all: "she elevated her leg"
    if " " in plain and previous and previous.pos_ == "ADV" and previous.head == word:
        return None  # "very bloody" is fine, but not "very not swollen"
    return Fit(plain)


def _before_noun(plain: str, place: Place) -> Fit | None:
    """Such as renal → kidney. Before a technical noun the two are a fixed name: "cerebral palsy"."""
    noun, previous = place.following, place.previous
    if noun and noun.lower_ in ("and", "or"):
        partner = beside(noun, 1)
        noun = beside(partner, 1) if partner and partner.pos_ in ("ADJ", *NOUNS) else None
    if not noun or not is_noun(noun) or (previous and previous.pos_ == "ADV" and previous.dep_ != "neg"):
        return None
    return None if place.is_technical(noun) or _names_body_part(previous, noun) else Fit(plain)


def _names_body_part(previous: "Token | None", noun: "Token") -> bool:
    """As in "axillary nerve" and "middle cerebral artery". A plain "renal artery" only says where it is."""
    is_placed = previous is not None and previous.lower_ in grammar_list("positions")
    part = noun.lemma_.lower()
    return part in grammar_list("named-parts") or (is_placed and part in grammar_list("vessels"))


def _after_noun(plain: str, place: Place) -> Fit | None:
    """Such as afebrile → without fever, which can follow "is" or a noun but can't stand before a noun."""
    previous, following = place.previous, place.following
    if previous and previous.pos_ == "ADV" and previous.lower_ in grammar_list("degrees"):
        return None
    if place.span[-1].dep_ not in ("amod", "compound") and not (following and continues_phrase(following)):
        return None if previous and previous.pos_ == "DET" else Fit(plain)
    end = None
    while following and continues_phrase(following) and following.i - place.span.end < LONGEST_PHRASE:
        end, following = following, beside(following, 1)
    if not end or not is_noun(end) or (previous and previous.lower_ in (",", "and", "or", "/")):
        return None
    if following and following.text not in ".;" and following.pos_ != "AUX":
        return None
    earlier = end.doc[max(place.span.start - LONGEST_PHRASE, 0) : place.span.start]
    if any(denies(token.text) for token in earlier):
        return None  # "no pain on both sides" says something else
    return Fit(plain, move_to=end.idx + len(end))


_RULES: dict[str, Callable[[str, Place], Fit | None]] = {
    "swap": _any_word,
    "noun": _noun,
    "verb": _verb,
    "adjective": _adjective,
    "before": _before_noun,
    "after": _after_noun,
    "exact": _exact,
}
