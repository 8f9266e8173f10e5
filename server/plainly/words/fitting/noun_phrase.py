"""Where a term stands, and what the noun phrase around it asks of its plain words."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from plainly.english.articles import ARTICLES
from plainly.english.frequency import pos_share
from plainly.english.negation import is_denied
from plainly.english.number import head_word
from plainly.english.word_classes import lemmas_by_pos
from plainly.text.spans import Spans
from plainly.words.fitting.plain_words import grammar_list

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

NOUNS = ("NOUN", "PROPN")
LONGEST_PHRASE = 6  # tokens; an estimate, not fitted
_TYPE_ENDINGS = ("ive", "al", "ic", "ar", "ary", "ory")
_PROCESS_ENDINGS = ("tion", "sion")


@dataclass(frozen=True)
class Place:
    """Where a term stands. `technical` holds the terms of the passage that only name a kind of thing."""

    span: "Span"
    inflection: str
    technical: Spans

    @property
    def previous(self) -> "Token | None":
        return beside(self.span[0], -1)

    @property
    def following(self) -> "Token | None":
        return beside(self.span[-1], 1)

    def is_technical(self, token: "Token") -> bool:
        return self.technical.overlaps(token.idx, token.idx + len(token))


def beside(token: "Token", step: int) -> "Token | None":
    index = token.i + step
    if 0 <= index < len(token.doc) and token.doc[index].is_space:
        index += step
    return token.doc[index] if 0 <= index < len(token.doc) else None


def is_noun(token: "Token") -> bool:
    return token.pos_ in NOUNS and token.text[0].isalpha()


def modifies_noun(token: "Token", following: "Token") -> bool:
    return token.dep_ in ("compound", "amod", "nmod") and (is_noun(following) or following.text == "(")


def continues_phrase(token: "Token") -> bool:
    return is_noun(token) or token.pos_ == "ADJ" or token.dep_ == "amod"


def phrase_start(token: "Token") -> "Token":
    """The first of the modifiers that stand before a noun."""
    first = token
    while (previous := beside(first, -1)) and token.i - previous.i <= LONGEST_PHRASE:
        joined = previous.tag_ == "HYPH" or first.tag_ == "HYPH"
        grades = previous.dep_ == "advmod" and previous.head == first != token
        if not (joined or grades or previous.dep_ in ("amod", "compound", "nmod")) or previous.like_num:
            break
        first = previous
    return first


def last_modifier(modifiers: "Span", place: Place) -> "Token | None":
    """In a heading or a fragment, the parser often fails to attach a noun to the one after it."""
    if modifiers:
        return modifiers[-1]
    return place.previous if place.previous and _reads_as_noun(place.previous) else None


def _reads_as_noun(token: "Token") -> bool:
    word = token.lower_
    if not token.is_alpha or token.is_stop or word in grammar_list("sides") | grammar_list("grades"):
        return False
    kinds = set(lemmas_by_pos(word))
    is_mostly_noun = kinds == {"n"} or (kinds == {"n", "v"} and pos_share(word, word, "n") > 0.8)
    return token.pos_ == "NOUN" or is_mostly_noun


def binds_tightly(modifier: "Token", plain: str, place: Place) -> bool:
    """Whether a modifier would be cut off from its noun, as in "bowel surgical removal".

    A noun for a process makes the name of a technique: "infiltration analgesia".
    """
    first = plain.split()[0]
    is_compound = _reads_as_noun(modifier) and (
        pos_share(first, first, "a") > 0.5 or modifier.lower_.endswith(_PROCESS_ENDINGS)
    )
    return is_compound or (place.is_technical(modifier) and modifier.lower_ not in grammar_list("grades"))


def takes_of(plain: str, of: "Token", place: Place) -> bool:
    """Not if the plain words already say of what: "blood flow of oxygen", "blood clot in the lung of"."""
    words, term = plain.split(), place.span.text.lower()
    if head_word(plain) != words[-1]:
        return " of " in term
    amount = beside(of, 1)
    if len(words) == 1 or " " in term or (amount and amount.like_num):
        return True
    return not (term.endswith(_PROCESS_ENDINGS) and pos_share(words[0], words[0], "n") > 0.5)


def is_graded(start: "Token", place: Place) -> bool:
    return any(word.lower_ in grammar_list("sizes") for word in start.doc[start.i : place.span.start])


def classifies(modifier: "Token") -> bool:
    """Whether it names a side or a type, which belongs to the term and not to its paraphrase."""
    word = modifier.lower_
    return word in grammar_list("sides") or (
        word.endswith(_TYPE_ENDINGS) and word not in grammar_list("grades")
    )


def is_action(plain: str) -> bool:
    return plain.split()[0] in grammar_list("actions") and "of" not in plain.split()


def needs_true_noun(action: str, modifiers: "Span", place: Place) -> bool:
    """Not "steroid stopping"; and "no fever, coughing up blood" would say that there is blood."""
    if " " not in action:
        return any(is_noun(word) for word in modifiers)
    previous = place.previous
    if modifiers or (previous and (previous.tag_ in ("DT", "PRP$") or previous.lemma_ == "have")):
        return True
    return is_denied(place.span[0])


def needs_article(place: Place, before: "Token | None") -> bool:
    noun = place.span[-1]
    if place.following and place.following.like_num:  # "cohort 2"
        return False
    if before is None or before.is_sent_end:
        return noun.dep_ in ("nsubj", "nsubjpass")
    if before.lower_ in (",", "and", "or"):
        # A longer term may share its last word with the item before: "hip and knee arthroplasty".
        shares = len(place.span) > 1 or any(child.dep_ == "det" for child in noun.head.children)
        return before.lower_ == "and" and not shares
    earlier = beside(before, -1)
    if before.lower_ in grammar_list("take-bare-noun") or (
        earlier and earlier.lower_.rstrip("s") in grammar_list("take-bare-noun")
    ):
        return False
    if earlier and earlier.text.endswith("-"):  # "a dye-based assay"
        return False
    if before.tag_ == "VBG" and before.lower_ not in grammar_list("take-object"):  # "if advancing cellulitis"
        return False
    has_determiner = any(child.dep_ in ("det", "poss", "nummod") for child in noun.lefts)
    return before.pos_ in ("ADP", "VERB", "AUX", "SCONJ") and not has_determiner


def shows_number(noun: "Token", determiner: "Token | None") -> bool:
    return noun.dep_ in ("nsubj", "nsubjpass") or (
        determiner is not None and determiner.lower_ in grammar_list("numbered")
    )


def counts(determiner: "Token") -> bool:
    return determiner.lower_ in (*ARTICLES, "another", "each", "one")
