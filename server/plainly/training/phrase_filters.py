"""Which aligned phrases are fit to be swaps."""

import re
from typing import TYPE_CHECKING

from wordfreq import zipf_frequency

from plainly.english.negation import denies
from plainly.text.tables import word_set

if TYPE_CHECKING:
    from spacy.tokens import Span

_WORD = re.compile(r"[^\W_]+")
_PHRASE = re.compile(r"[^\W_]+(?:[ /-][^\W_]+)*")
_COMMON = 5.0  # Zipf frequency from which a word needs no help
_LEAST_GAIN = 0.2  # in Zipf units; an estimate, not fitted
_OPEN_CLASSES = ("NOUN", "PROPN", "VERB", "ADJ", "ADV")
_SAME_SLOT = {"NNP": "NN", "NNPS": "NNS", "VBN": "VBD", "VBP": "VB"}


def is_safe_and_easier(hard: str, easy: str) -> bool:
    if not (_PHRASE.fullmatch(hard) and _PHRASE.fullmatch(easy)):
        return False
    hard_words, easy_words = _WORD.findall(hard), _WORD.findall(easy)
    hard_set, easy_set = {word.lower() for word in hard_words}, {word.lower() for word in easy_words}
    if hard_set <= easy_set or easy_set <= hard_set:  # words were only added or deleted
        return False
    if _facts(hard_set) != _facts(easy_set) or _flips_prefix(hard_set, easy_set):
        return False
    return _ease(hard_words) < _COMMON and _ease(easy_words) >= _ease(hard_words) + _LEAST_GAIN


def fits_same_slot(hard: "Span", easy: "Span") -> bool:
    """Whether the phrases have the same part of speech and inflection, and the same loose ends."""
    if any(token.pos_ == "PROPN" and token.is_title and not token.is_sent_start for token in (*hard, *easy)):
        return False
    if len(hard) == 1 and hard.text.isupper():  # the tagger can only guess at an abbreviation
        return easy[0].pos_ != "DET" and easy[-1].pos_ in _OPEN_CLASSES
    if (hard[0].pos_ == "DET") != (easy[0].pos_ == "DET"):
        return False
    if hard[-1].pos_ == easy[-1].pos_ == "ADP" or (
        hard[-1].pos_ == "ADP" and easy.root.pos_ in ("ADP", "SCONJ")
    ):
        return hard.root.pos_ != "VERB" or _slot(hard) == _slot(easy)
    loose = [phrase[-1].pos_ not in _OPEN_CLASSES and phrase[-1].dep_ != "prt" for phrase in (hard, easy)]
    return _slot(hard) == _slot(easy) and loose[0] == loose[1]


def _slot(phrase: "Span") -> str:
    return _SAME_SLOT.get(phrase.root.tag_, phrase.root.tag_)


def _ease(words: list[str]) -> float:
    """That of the hardest word. An abbreviation is hard even when it spells a common word."""
    return min(1.0 if len(word) > 1 and word.isupper() else zipf_frequency(word, "en") for word in words)


def _facts(words: set[str]) -> tuple[set[str], bool]:
    """The numbers, units and sides that a phrase names, and whether it negates."""
    fixed = {word for word in words if re.search(r"\d", word) or word in word_set("domains/facts.txt")}
    return fixed, any(map(denies, words))


def _flips_prefix(hard: set[str], easy: set[str]) -> bool:
    """Such as abnormal → normal, or hypotension → high blood pressure."""
    for one, other in ((hard, easy), (easy, hard)):
        for word in one:
            if any(
                word == prefix + stem
                for prefix in ("un", "in", "im", "non", "dis", "ab", "a")
                for stem in other
            ):
                return True
            if word.startswith("hypo") and any(re.match("hyper|high|over|raised", found) for found in other):
                return True
            if word.startswith("hyper") and any(re.match("low|under", found) for found in other):
                return True
    return False
