"""A headword where it stands in a text."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from plainly.english.frequency import POS_LETTERS
from plainly.english.voice import is_passive
from plainly.english.word_classes import lemmas_by_pos
from plainly.lexicon.entries import Sense, load_lexicon
from plainly.models import wordnet

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

_GRAMMAR_CLASSES = ("AUX", "PART", "PRON", "DET", "CCONJ")


@dataclass(frozen=True)
class Use:
    span: "Span"
    head: "Token"
    lemma: str
    pos: str  # n, v, a, r, or x for the rest
    tag: str
    senses: tuple[Sense, ...]  # those that it could have here
    gap: tuple[int, ...] = ()  # the tokens inside that are no part of it: "called the strike off"

    @property
    def start(self) -> int:
        return self.span.start_char

    @property
    def end(self) -> int:
        return self.span.end_char

    @property
    def words(self) -> list["Token"]:
        return [token for token in self.span if token.i not in self.gap]


def word_use(token: "Token") -> Use:
    form, lexicon = token.lower_, load_lexicon()
    pos, tag = POS_LETTERS.get(token.pos_, "n" if token.pos_ == "PROPN" else "x"), token.tag_
    lemma = token.lemma_.lower()
    if lemma not in (listed := lemmas_by_pos(form).get(pos, ())) and listed:
        lemma = listed[0]
    elif pos == "a" and not listed and lexicon.entry(form):
        lemma = form  # "tempest" is not the superlative of "temp"
    also: tuple[Sense, ...] = ()
    if tag in ("VBN", "VBG", "VBD") and lexicon.senses(form, "a") and _is_adjectival(token, lemma):
        lemma, pos, tag = form, "a", "JJ"
    elif pos == "a" and tag == "JJ" and lexicon.senses(form, "n") and _ends_noun_phrase(token):
        pos, tag = "n", "NN"
    elif pos == "n" and token.dep_ in ("compound", "amod") and set(lexicon.entry(form)) == {"a"}:
        lemma, pos, tag = form, "a", "JJ"  # the tagger takes a rare adjective for half of a compound
    elif pos == "n" and lemma != form and lexicon.senses(form, "n"):
        # A plural with a meaning of its own may still be a mere plural: "premises", "arms".
        also, lemma, tag = lexicon.senses(lemma, "n"), form, "NNS"
    elif pos == "n" and lemma != form:
        tag = "NNS"  # the tagger takes "strata" for a singular
    elif pos in "arx" and not lexicon.senses(lemma, pos) and lexicon.senses(form, "x" if pos != "x" else "r"):
        lemma, pos = form, "x" if pos != "x" else "r"
    elif tag == "VBN" and is_passive(token):
        also = lexicon.senses(form, "a")  # "is situated" is a state, not an act
    senses = lexicon.senses(lemma, pos) + also or _in_another_class(token, lemma, pos)
    return Use(token.doc[token.i : token.i + 1], token, lemma, pos, tag, senses)


def abbreviation_use(token: "Token") -> Use | None:
    """Its capitals must be the lexicon's: "WHO" is not "who"."""
    for lemma in (token.text, token.text.removesuffix("s")):
        senses = tuple(sense for listed in load_lexicon().entry(lemma).values() for sense in listed)
        if senses and lemma[1:] != lemma[1:].lower():
            tag = "NN" if lemma == token.text else "NNS"
            return Use(token.doc[token.i : token.i + 1], token, lemma, senses[0].pos, tag, senses)
    return None


def _ends_noun_phrase(token: "Token") -> bool:
    """As "token" does in "send the token to us", which the tagger takes for an adjective."""
    has_determiner = any(child.dep_ in ("det", "poss") for child in token.lefts)
    return has_determiner and token.dep_ in ("dobj", "pobj", "nsubj", "nsubjpass")


def _is_adjectival(token: "Token", verb: str) -> bool:
    return token.dep_ in ("amod", "acomp") or not load_lexicon().senses(verb, "v")


def _in_another_class(token: "Token", lemma: str, pos: str) -> tuple[Sense, ...]:
    """The tag may be wrong. But "does" is no deer, and a class that only the lexicon lacks is no mistake."""
    form = token.lower_
    is_participle = form.endswith(("ed", "ing"))
    if token.pos_ in _GRAMMAR_CLASSES or (not is_participle and wordnet.entry(lemma, pos).shares):
        return ()
    others = [(form, other) for other in ("anrxv" if pos != "r" else "rxa")]
    others += [(base, other) for other, bases in lemmas_by_pos(form).items() for base in bases]
    if is_participle:
        others.sort(key=lambda other: other[1] not in "av")
    return next(filter(None, (load_lexicon().senses(*other) for other in others)), ())
