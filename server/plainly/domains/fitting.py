"""Fitting an entry's plain words into a sentence. Where they would not be grammatical, there is no fit."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import takewhile
from typing import TYPE_CHECKING

from plainly.domains.glossary import Entry
from plainly.domains.phrases import (
    ARTICLES,
    head_word,
    is_plural,
    listed,
    plural,
    states_degree,
    without_article,
)
from plainly.spans import Spans
from plainly.words.frequency import pos_share
from plainly.words.inflection import inflect, lemmas_by_pos

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

_NOUNS = ("NOUN", "PROPN")
_LONGEST_PHRASE = 6
_LONGEST_LIST = 40
_TYPE_ENDINGS = ("ive", "al", "ic", "ar", "ary", "ory")
_PROCESS_ENDINGS = ("tion", "sion")


@dataclass(frozen=True)
class Fit:
    """Plain words for a term, and the words beside it that the change must take in."""

    text: str
    article_at: int | None = None  # "severe MI" needs its "a" before "severe"
    move_to: int | None = None  # "bilateral leg pain" needs "on both sides" after "pain"


@dataclass(frozen=True)
class Place:
    """Where a term stands. `technical` holds the terms of the passage that only name a kind of thing."""

    span: "Span"
    inflection: str
    technical: Spans

    @property
    def previous(self) -> "Token | None":
        return _beside(self.span[0], -1)

    @property
    def following(self) -> "Token | None":
        return _beside(self.span[-1], 1)

    def is_technical(self, token: "Token") -> bool:
        return self.technical.overlaps(token.idx, token.idx + len(token))


def fit(entry: Entry, place: Place) -> Fit | None:
    rule = _RULES.get(entry.kind)
    return rule(entry.plain, place) if rule else None


def _any_word(plain: str, place: Place) -> Fit | None:
    """The kind of a two-column glossary, which doesn't say what part of speech a term is."""
    if not place.inflection:
        return Fit(plain)
    if place.inflection == "verb" or place.span[0].tag_ == "VBZ":
        return _verb(plain, place)
    return Fit(plural(without_article(plain)))


def _noun(plain: str, place: Place) -> Fit | None:
    """A plain noun is countable if the glossary gives it an article. Only "a" or "an" is ever put in."""
    head, following = place.span[-1], place.following
    bare = without_article(plain)
    if head.pos_ == "VERB" and place.previous and place.previous.tag_ in ("TO", "MD", "PRP"):
        return None
    start = _phrase_start(place.span[0])
    modifiers = head.doc[start.i : place.span.start]
    if (
        " " in bare
        and (modifier := _last_modifier(modifiers, place))
        and _binds_tightly(modifier, bare, place)
    ):
        return None  # "portal hypertension" is not "portal high blood pressure"
    has_tail = head_word(bare) != bare.split()[-1]
    if has_tail and any(map(_classifies, modifiers)):
        return None  # "left blood clot in the lung", "receptive trouble with language"
    if _is_action(bare) and _needs_true_noun(bare, modifiers, place):
        return None
    if following and (following.tag_ == "POS" or _modifies_noun(head, following)):
        # Not "trouble swallowing patients", nor "high blood potassium risk".
        words = bare.split()
        clumsy = len(words) > 2 or (len(words) == 2 and any(word.endswith("ing") for word in words))
        return None if clumsy or place.inflection or is_plural(bare) else Fit(bare)
    if following and following.lower_ == "of" and not _takes_of(bare, following, place):
        return None
    if states_degree(bare) and (_is_denied(start) or _is_graded(start, place)):
        return None  # "no severe liver scarring" would allow a little, and "mild severe" is nonsense
    determiner = _beside(start, -1)
    countable = bare != plain or head_word(bare) in listed("count-or-mass")
    if place.inflection:
        return Fit(plural(bare)) if countable or is_plural(bare) else None
    if is_plural(bare) != is_plural(place.span.text.lower()) and _shows_number(head, determiner):
        return None
    if not countable and not is_plural(bare) and determiner and _counts(determiner):
        return None
    if plain.split()[0] not in ARTICLES or not _needs_article(place, determiner):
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
    previous = _beside(verb, -1)
    if previous is None or previous.text in (":", "."):
        return True
    return all(word == verb or word.pos_ not in ("VERB", "AUX") for word in verb.sent)


def _shares_subject(verb: "Token") -> bool:
    """As in "patients administered a placebo did worse", where the later verb is the main one."""
    phrase = ("DET", "ADJ", "NUM", *_NOUNS)
    later = next((word for word in verb.doc[verb.i + 1 : verb.sent.end] if word.pos_ not in phrase), None)
    is_finite = later is not None and later.tag_ in ("VBD", "VBZ", "VBP")
    return is_finite and verb.lemma_ in listed("take-two-objects")


def _lone_past(past: str, verb: "Token") -> Fit | None:
    is_main = verb.tag_ == "VBD" and verb.dep_ == "ROOT"
    return Fit(past) if is_main and past.split()[0] in listed("pasts-without-object") else None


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
        partner = _beside(noun, 1)
        noun = _beside(partner, 1) if partner and partner.pos_ in ("ADJ", *_NOUNS) else None
    if not noun or not _is_noun(noun) or (previous and previous.pos_ == "ADV" and previous.dep_ != "neg"):
        return None
    return None if place.is_technical(noun) or _names_body_part(previous, noun) else Fit(plain)


def _names_body_part(previous: "Token | None", noun: "Token") -> bool:
    """As in "axillary nerve" and "middle cerebral artery". A plain "renal artery" only says where it is."""
    is_placed = previous is not None and previous.lower_ in listed("positions")
    part = noun.lemma_.lower()
    return part in listed("named-parts") or (is_placed and part in listed("vessels"))


def _after_noun(plain: str, place: Place) -> Fit | None:
    """Such as afebrile → without fever, which can follow "is" or a noun but can't stand before a noun."""
    previous, following = place.previous, place.following
    if previous and previous.pos_ == "ADV" and previous.lower_ in listed("degrees"):
        return None
    if place.span[-1].dep_ not in ("amod", "compound") and not (following and _continues_phrase(following)):
        return None if previous and previous.pos_ == "DET" else Fit(plain)
    end = None
    while following and _continues_phrase(following) and following.i - place.span.end < _LONGEST_PHRASE:
        end, following = following, _beside(following, 1)
    if not end or not _is_noun(end) or (previous and previous.lower_ in (",", "and", "or", "/")):
        return None
    if following and following.text not in ".;" and following.pos_ != "AUX":
        return None
    earlier = end.doc[max(place.span.start - _LONGEST_PHRASE, 0) : place.span.start]
    if any(token.lower_ in listed("negations") for token in earlier):
        return None  # "no pain on both sides" says something else
    return Fit(plain, move_to=end.idx + len(end))


_RULES: dict[str, Callable[[str, Place], Fit | None]] = {
    "swap": _any_word,
    "noun": _noun,
    "verb": _verb,
    "adjective": _adjective,
    "before": _before_noun,
    "after": _after_noun,
    "exact": lambda plain, _: Fit(plain),
}


def _beside(token: "Token", step: int) -> "Token | None":
    index = token.i + step
    if 0 <= index < len(token.doc) and token.doc[index].is_space:
        index += step
    return token.doc[index] if 0 <= index < len(token.doc) else None


def _is_noun(token: "Token") -> bool:
    return token.pos_ in _NOUNS and token.text[0].isalpha()


def _modifies_noun(token: "Token", following: "Token") -> bool:
    return token.dep_ in ("compound", "amod", "nmod") and (_is_noun(following) or following.text == "(")


def _continues_phrase(token: "Token") -> bool:
    return _is_noun(token) or token.pos_ == "ADJ" or token.dep_ == "amod"


def _phrase_start(token: "Token") -> "Token":
    """The first of the modifiers that stand before a noun."""
    first = token
    while (previous := _beside(first, -1)) and token.i - previous.i <= _LONGEST_PHRASE:
        joined = previous.tag_ == "HYPH" or first.tag_ == "HYPH"
        grades = previous.dep_ == "advmod" and previous.head == first != token
        if not (joined or grades or previous.dep_ in ("amod", "compound", "nmod")) or previous.like_num:
            break
        first = previous
    return first


def _last_modifier(modifiers: "Span", place: Place) -> "Token | None":
    """In a heading or a fragment, the parser often fails to attach a noun to the one after it."""
    if modifiers:
        return modifiers[-1]
    return place.previous if place.previous and _reads_as_noun(place.previous) else None


def _reads_as_noun(token: "Token") -> bool:
    word = token.lower_
    if not token.is_alpha or token.is_stop or word in listed("sides") | listed("grades"):
        return False
    kinds = set(lemmas_by_pos(word))
    is_mostly_noun = kinds == {"n"} or (kinds == {"n", "v"} and pos_share(word, word, "n") > 0.8)
    return token.pos_ == "NOUN" or is_mostly_noun


def _binds_tightly(modifier: "Token", plain: str, place: Place) -> bool:
    """Whether a modifier would be cut off from its noun, as in "bowel surgical removal".

    A noun for a process makes the name of a technique: "infiltration analgesia".
    """
    first = plain.split()[0]
    is_compound = _reads_as_noun(modifier) and (
        pos_share(first, first, "a") > 0.5 or modifier.lower_.endswith(_PROCESS_ENDINGS)
    )
    return is_compound or (place.is_technical(modifier) and modifier.lower_ not in listed("grades"))


def _takes_of(plain: str, of: "Token", place: Place) -> bool:
    """Not if the plain words already say of what: "blood flow of oxygen", "blood clot in the lung of"."""
    words, term = plain.split(), place.span.text.lower()
    if head_word(plain) != words[-1]:
        return " of " in term
    amount = _beside(of, 1)
    if len(words) == 1 or " " in term or (amount and amount.like_num):
        return True
    return not (term.endswith(_PROCESS_ENDINGS) and pos_share(words[0], words[0], "n") > 0.5)


def _is_graded(start: "Token", place: Place) -> bool:
    return any(word.lower_ in listed("sizes") for word in start.doc[start.i : place.span.start])


def _is_denied(token: "Token") -> bool:
    """Whether a negation stands before it in its sentence, which may be a long list."""
    earlier = reversed(list(token.doc[max(token.i - _LONGEST_LIST, 0) : token.i]))
    return any(word.lower_ in listed("negations") for word in takewhile(lambda w: w.text != ".", earlier))


def _classifies(modifier: "Token") -> bool:
    """Whether it names a side or a type, which belongs to the term and not to its paraphrase."""
    word = modifier.lower_
    return word in listed("sides") or (word.endswith(_TYPE_ENDINGS) and word not in listed("grades"))


def _is_action(plain: str) -> bool:
    return plain.split()[0] in listed("actions") and "of" not in plain.split()


def _needs_true_noun(action: str, modifiers: "Span", place: Place) -> bool:
    """Not "steroid stopping"; and "no fever, coughing up blood" would say that there is blood."""
    if " " not in action:
        return any(_is_noun(word) for word in modifiers)
    previous = place.previous
    if modifiers or (previous and (previous.tag_ in ("DT", "PRP$") or previous.lemma_ == "have")):
        return True
    return _is_denied(place.span[0])


def _needs_article(place: Place, before: "Token | None") -> bool:
    noun = place.span[-1]
    if place.following and place.following.like_num:  # "cohort 2"
        return False
    if before is None or before.is_sent_end:
        return noun.dep_ in ("nsubj", "nsubjpass")
    if before.lower_ in (",", "and", "or"):
        # A longer term may share its last word with the item before: "hip and knee arthroplasty".
        shares = len(place.span) > 1 or any(child.dep_ == "det" for child in noun.head.children)
        return before.lower_ == "and" and not shares
    earlier = _beside(before, -1)
    if before.lower_ in listed("take-bare-noun") or (
        earlier and earlier.lower_.rstrip("s") in listed("take-bare-noun")
    ):
        return False
    if earlier and earlier.text.endswith("-"):  # "a dye-based assay"
        return False
    if before.tag_ == "VBG" and before.lower_ not in listed("take-object"):  # "if advancing cellulitis"
        return False
    has_determiner = any(child.dep_ in ("det", "poss", "nummod") for child in noun.lefts)
    return before.pos_ in ("ADP", "VERB", "AUX", "SCONJ") and not has_determiner


def _shows_number(noun: "Token", determiner: "Token | None") -> bool:
    return noun.dep_ in ("nsubj", "nsubjpass") or (
        determiner is not None and determiner.lower_ in listed("numbered")
    )


def _counts(determiner: "Token") -> bool:
    return determiner.lower_ in (*ARTICLES, "another", "each", "one")
