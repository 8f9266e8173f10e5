"""The features on which a sense is chosen, and on which that choice is then doubted."""

import re
from collections.abc import Sequence
from functools import lru_cache
from math import log, log1p, sqrt
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from plainly.english.frequency import pos_share, zipf
from plainly.english.word_classes import is_grammar_word
from plainly.lexicon.entries import Sense
from plainly.lexicon.fixed_terms import term_around
from plainly.lexicon.portraits import MARKED, load_portraits
from plainly.lexicon.precedents import Precedents, unlisted_key
from plainly.lexicon.reading import Reading
from plainly.lexicon.uses import Use
from plainly.models import wordnet
from plainly.models.encoder import unit
from plainly.models.linear import Features
from plainly.models.vectors import Vectors

if TYPE_CHECKING:
    from spacy.tokens import Token

_NEAR, _WIDE = 7, 35  # tokens on each side: about a clause, and about three sentences
_RELATED = 0.4  # a lower cosine between word vectors is noise
_EXAMPLES_WEIGHT = 1.4  # the lexicon's two examples count as two judged uses
_SHARE_WEIGHT = 3  # the lexicon's estimate of a share counts as three
_NEARLY = 0.1  # in cosine; about the usual lead of the right sense
_ALSO_DOUBTS = (
    *("share", "level", "is another class", "has examples", "has field", "same form", "near cue"),
    *("word to examples", "passage to topic", "passage to field"),
    *("judged share", "judged uses", "was judged", "word to judged", "unlisted share", "nearer to unlisted"),
)
_WORD = re.compile(r"[a-z']+|[.,]")


class Company(NamedTuple):
    """The company that a sense keeps in its cues, meaning and examples."""

    cues: np.ndarray
    cue_words: frozenset[str]
    forms: frozenset[str]
    before: frozenset[str]
    after: frozenset[str]


class SenseEvidence:
    def __init__(self, vectors: Vectors) -> None:
        self._vectors = vectors
        self._company = lru_cache(maxsize=1024)(self._company_of)

    def for_each_sense(self, reading: Reading, use: Use, precedents: Precedents) -> list[Features]:
        doc, first, end = reading.doc, use.span.start, use.span.end
        word, sentence, topic = reading.word(use), reading.sentence(use), reading.topic(use)
        offset = max(first - _WIDE, 0)
        around = reading.word_vectors[offset : end + _WIDE].copy()
        around[[token.i - offset for token in doc[offset : end + _WIDE] if token.lemma == use.head.lemma]] = 0
        around[[token.i - offset for token in use.words]] = 0
        linked = [at - offset for at in _linked(use) if 0 <= at - offset < len(around)]
        before, after = doc[max(first - 1, 0) : first].text.lower(), doc[end : end + 1].text.lower()
        judged = [precedents.get(sense.id) for sense in use.senses]
        unlisted = precedents.get(unlisted_key(use))
        all_judged = unlisted.uses + sum(precedent.uses for precedent in judged)
        described = []
        for sense, precedent in zip(use.senses, judged, strict=True):
            portrait = load_portraits().of(sense)
            company = self._company(sense.headword, sense.cues, sense.meaning, sense.examples)
            likeness = (around @ company.cues.T).max(axis=1)
            near = likeness[max(first - _NEAR - offset, 0) : end + _NEAR - offset]
            seen = unit(portrait.word * _EXAMPLES_WEIGHT + precedent.word * sqrt(precedent.uses))
            judged_share = (precedent.uses + _SHARE_WEIGHT * sense.share) / (all_judged + _SHARE_WEIGHT)
            described.append(
                {
                    "share": log(sense.share),
                    "judged share": log(judged_share),
                    "judged uses": log1p(precedent.uses),
                    "was judged": precedent.uses > 0,
                    "word to judged": float(word @ seen),
                    "unlisted share": unlisted.uses / (all_judged + 1),
                    "nearer to unlisted": max(float(word @ (unlisted.word - seen)) + _NEARLY, 0)
                    * bool(unlisted.uses),
                    "level": sense.level,
                    "is literal": sense.is_literal,
                    "is another headword": sense.headword != use.lemma and sense.pos == use.pos,
                    "is another class": sense.pos != use.pos,
                    "has examples": bool(sense.examples),
                    "word to examples": float(word @ portrait.word),
                    "word to topic": float(word @ portrait.topic),
                    "sentence to topic": float(sentence @ portrait.topic),
                    "passage to topic": float(topic @ portrait.topic),
                    "page to topic": float(reading.about @ portrait.topic),
                    "has field": bool(sense.field),
                    "passage to field": float(topic @ portrait.field),
                    "page to field": float(reading.about @ portrait.field),
                    "linked cue": float(likeness[linked].max(initial=0)),
                    "near cue": float(near.max()),
                    "wide cues": log1p(float(np.maximum(likeness - _RELATED, 0).sum())),
                    "cue is adjacent": before in company.cue_words or after in company.cue_words,
                    "same form": " ".join(token.lower_ for token in use.words) in company.forms,
                    "same word before": before in company.before,
                    "same word after": after in company.after,
                    "literal before an object": sense.is_literal and _has_object(use.span[-1]),
                    "literal with a particle": sense.is_literal and use.span[-1].dep_ == "prt",
                    "literal and loose": sense.is_literal and _loose_ends(use) > 1,
                    "gap allowed, object seen": "_" in sense.pattern and _is_transitive(use.head),
                }
            )
        return described

    def _company_of(
        self, headword: str, cues: Sequence[str], meaning: str, examples: Sequence[str]
    ) -> Company:
        sides = [MARKED.split(example.lower()) for example in examples]
        words = [*cues, *_WORD.findall(" ".join([meaning, *(part for side in sides for part in side[::2])]))]
        content = {word for word in words if word in self._vectors.index and not is_grammar_word(word)} - {
            headword
        }
        rows = [self._vectors.index[word] for word in sorted(content)]
        return Company(
            self._vectors.matrix[rows] if rows else np.zeros_like(self._vectors.matrix[:1]),
            frozenset(content.union(cues)),
            frozenset(side[1] for side in sides),
            frozenset(word for side in sides for word in _WORD.findall(side[0])[-1:]),
            frozenset(word for side in sides for word in _WORD.findall(side[-1])[:1]),
        )


def doubts(use: Use, sense: Sense, described: Features, odds: float) -> Features:
    """Signs that the likeliest sense is not the one meant. The lexicon may lack that, or the tag be wrong."""
    head, is_phrase = use.head, len(use.span) > 1
    is_word = not is_phrase and use.lemma.islower()
    is_only = len(use.senses) == 1
    odds = min(odds, 0.99)
    other_senses = max(len(wordnet.entry(use.lemma, use.pos).shares) - len(use.senses), 0)
    return {
        "bias": 1.0,
        "is the only sense": is_only,
        "odds": 0 if is_only else log(odds / (1 - odds)),
        "is a rare sense": sense.share < 0.25,
        **{name: described[name] for name in _ALSO_DOUBTS},
        "word to topic": described["word to topic"] * (not is_only),
        "only sense, word to topic": described["word to topic"] * is_only,
        "senses that are not listed": log1p(other_senses),
        "common word": max(zipf(use.lemma) - 3, 0) * is_word,
        "form is this class": pos_share(head.lower_, use.lemma, use.pos) if is_word else 1,
        "is verb": use.pos == "v",
        "is phrase": is_phrase,
        "is verb phrase": is_phrase and use.pos == "v",
        "is a pair of common words": len(use.words) == 2
        and min(zipf(word.lower_) for word in use.words) > 4.5,
        "has gap": bool(use.gap),
        "is loose": is_phrase and _loose_ends(use) > 1,
        "runs into a noun": is_phrase and use.span[-1].dep_ in ("compound", "amod", "det", "poss"),
        "ends before an object": is_phrase and use.pos == "v" and _has_object(use.span[-1]),
        "is abbreviation": not is_phrase and not is_word,
        "has a capital": is_word and not head.is_lower and not head.is_sent_start,
        "in compound": is_word and (head.dep_ == "compound" or any(w.dep_ == "compound" for w in head.lefts)),
        "in a fixed term": term_around(use.span) is not None,
    }


def _has_object(token: "Token") -> bool:
    return any(child.dep_ == "pobj" for child in token.rights)


def _is_transitive(verb: "Token") -> bool:
    return any(child.dep_ in ("dobj", "nsubjpass", "auxpass") for child in verb.children)


def _loose_ends(use: Use) -> int:
    """The words that hang on something outside. A true phrase has one."""
    return sum(
        token.head == token or not use.span.start <= token.head.i < use.span.end for token in use.words
    )


def _linked(use: Use) -> set[int]:
    """The word's head and dependents, looking through prepositions."""
    word = use.head
    head = word.head.head if word.head.pos_ in ("ADP", "AUX") else word.head
    linked = [head, *word.children]
    linked += [other for child in word.rights if child.pos_ == "ADP" for other in child.rights]
    if word.head.pos_ == "AUX":
        linked += word.head.children
    return {token.i for token in linked}
