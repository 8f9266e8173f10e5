"""The words and phrases of a passage that an engine may work on."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING

from plainly.english.frequency import POS_LETTERS
from plainly.english.names import is_name
from plainly.english.word_classes import all_lemmas, lemmas_by_pos
from plainly.lexicon import phrases
from plainly.lexicon.entries import load_lexicon
from plainly.lexicon.levels import difficulty, hardest_easy, headword_difficulty
from plainly.models.ngrams import load_ngrams, ngram_tokens
from plainly.text.edits import MOST_ALTERNATIVES, Swap
from plainly.text.passage import Passage
from plainly.text.tables import word_set
from plainly.words.fit import Fit

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

_EVERYDAY = 1.8  # no reader needs help with a word this easy
_BASE_TAGS = {"n": "NN", "v": "VB", "a": "JJ", "r": "RB", "x": "IN"}
# A phrase means more than its words do, so it is harder than the hardest of them.
_PHRASE_STEP = {"n": 0.4, "v": 1.0, "a": 1.0, "r": 1.0, "x": 1.2}
_PHRASE_USE_OFFSET = 1.4  # puts a phrase used once in 10,000 words at the start of B1


@dataclass(frozen=True)
class Target:
    span: "Span"
    head: "Token"
    lemma: str
    pos: str  # n, v, a, r, or x for the rest
    tag: str
    difficulty: float
    is_whole: bool = True  # and not a name, a word of grammar or a part of a phrase that a reader asked about

    def swap(self, fitted: Fit, rule: str, confidence: float = 1.0, others: Sequence[Fit] = ()) -> Swap:
        """Of the other fits, those that replace the same span become its alternatives."""
        alternatives = tuple(other.text for other in others if other.start == fitted.start)
        start = self.start if fitted.start is None else fitted.start
        return Swap(start, self.end, fitted.text, rule, confidence, alternatives[:MOST_ALTERNATIVES])

    @property
    def start(self) -> int:
        return self.span.start_char

    @property
    def end(self) -> int:
        return self.span.end_char


def hard_targets(passage: Passage, level: str, known: Collection[str], margin: float = 0) -> list[Target]:
    """Those above the reader's level, or within `margin` levels of being so."""
    floor = max(hardest_easy(level) - margin, _EVERYDAY)
    known_lemmas = _lemmas_of(frozenset(known))
    targets = _all_targets(passage, floor)
    return [target for target in targets if not _is_known(target, known_lemmas)]


@lru_cache(maxsize=4)
def _lemmas_of(words: frozenset[str]) -> frozenset[str]:
    return frozenset(lemma for word in words for lemma in all_lemmas(word))


def _is_known(target: Target, known: frozenset[str]) -> bool:
    """A phrase is known if it is listed itself, or if its hardest word is."""
    if not known:
        return False
    hardest = max((token.lower_ for token in target.span), key=difficulty)
    return not known.isdisjoint({target.lemma, target.span.text.lower(), *all_lemmas(hardest)})


def target_at(passage: Passage, start: int, end: int) -> Target | None:
    """What the reader points at, easy or not. A word inside a phrase is taken alone, and stays."""
    span = passage.doc.char_span(start, end, alignment_mode="expand")
    if span is None or not len(span):
        return None
    for target in _all_targets(passage):
        if (target.span.start, target.span.end) == (span.start, span.end):
            return target
    words = [token for token in span if token.is_alpha]
    if len(words) == 1:
        return replace(_word(words[0]), is_whole=False)
    text = span.text.lower()
    return Target(span, span.root, text, "x", "IN", difficulty(text), is_whole=False) if words else None


def phrase_around(passage: Passage, target: Target) -> Target | None:
    around = (other for other in _all_targets(passage) if other.start <= target.start < other.end)
    return next((other for other in around if len(other.span) > len(target.span)), None)


def _all_targets(passage: Passage, floor: float = 0) -> Iterator[Target]:
    """Those at least as hard as `floor`."""
    grammar_words = word_set("lists/function-words.txt")
    phrase_end = 0
    for token in passage.doc:
        if token.i < phrase_end or not token.is_alpha:
            continue
        target = _phrase(token)
        if target:
            phrase_end = target.span.end
        elif (
            len(token) > 2
            and token.lower_ not in grammar_words
            and headword_difficulty(token.lower_) >= floor
        ):
            target = None if token.like_num or is_name(token) else _word(token)
        if target and target.difficulty >= floor and not passage.literal.overlaps(target.start, target.end):
            yield target


def _phrase(token: "Token") -> Target | None:
    for headword, pos, head, end in phrases.lexicon_phrases(token.doc, token.i):
        span = token.doc[token.i : end]
        if not any(word.is_alpha and is_name(word) for word in span):
            tag = token.doc[head].tag_ if pos in "nv" else _BASE_TAGS[pos]
            return Target(span, token.doc[head], headword, pos, tag, _phrase_difficulty(headword, pos))
    return None


@lru_cache(maxsize=4096)
def _phrase_difficulty(phrase: str, pos: str) -> float:
    """One that Simple Wikipedia uses often is easy, whatever its words are; one that it shuns is not."""
    words = ngram_tokens(phrase.replace("-", " "))
    by_use = -load_ngrams().log_probability(words) - _PHRASE_USE_OFFSET
    by_words = difficulty(phrase) + _PHRASE_STEP[pos]
    if pos == "n" or "-" in phrase:
        return by_words
    return min(by_words, by_use) if pos == "v" else min(max(by_words, by_use - 0.5), by_use, by_words + 1.5)


def _word(token: "Token") -> Target:
    form, lexicon = token.lower_, load_lexicon()
    pos, tag = POS_LETTERS.get(token.pos_, "n" if token.pos_ == "PROPN" else "x"), token.tag_
    lemma = token.lemma_.lower()
    if lemma not in (listed := lemmas_by_pos(form).get(pos, ())) and listed:
        lemma = listed[0]
    score = min(headword_difficulty(lemma), headword_difficulty(form))
    if tag in ("VBN", "VBG", "VBD") and lexicon.senses(form, "a") and _is_adjectival(token, lemma):
        lemma, pos, tag = form, "a", "JJ"
    elif pos == "n" and lemma != form and lexicon.senses(form, "n"):
        lemma, tag = form, "NNS"  # a plural with a meaning of its own, such as "premises"
    elif pos == "n" and lemma != form:
        tag = "NNS"  # the tagger takes "strata" for a singular
    elif pos in "arx" and not lexicon.senses(lemma, pos) and lexicon.senses(form, "x" if pos != "x" else "r"):
        lemma, pos = form, "x" if pos != "x" else "r"
    if pos != "v" and form.endswith(("ed", "ing")):
        score = min(score, difficulty(form) + 0.7)  # half known from its verb
    elif pos == "x" or token.pos_ == "PROPN":
        score = difficulty(form)
    return Target(token.doc[token.i : token.i + 1], token, lemma, pos, tag, score)


def _is_adjectival(token: "Token", verb: str) -> bool:
    return token.dep_ in ("amod", "acomp") or not load_lexicon().senses(verb, "v")
