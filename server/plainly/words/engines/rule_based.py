"""The `rule-based` engine (Nassar, Ananda-Rajah and Haffari 2019): dictionaries, frequency and 5-grams."""

from collections.abc import Sequence
from typing import NamedTuple

from plainly.english.frequency import frequency, pos_share
from plainly.english.inflection import inflect
from plainly.models.ngrams import load_ngrams, ngram_tokens
from plainly.text.edits import Swap
from plainly.text.options import Options
from plainly.text.results import Candidate, Suggestion
from plainly.words.engine import Gate
from plainly.words.fit import Fit
from plainly.words.fitting.synonym import fit_synonym
from plainly.words.ranking.dictionaries import Dictionaries
from plainly.words.targets import Target

_NAME = "rule-based"
_REACH = 8  # tokens; a 5-gram model sees no further, so the rest of the sentence is the same in every variant
# The model prefers whatever its corpus has seen, right or wrong. So a synonym for the word's usual sense
# gets a head start on the original, and one for a rare sense a handicap.
_EVEN_SHARE = 0.35
_SHARE_WEIGHT = 7.0  # in base-10 log probability
_LEAST_SHARE = 0.15  # an estimate, not fitted


class Variant(NamedTuple):
    """The sentence with a synonym in the word's place. Above zero, `gain` beats the sentence as it is."""

    gain: float
    lemma: str
    fit: Fit
    confidence: float


class RuleBasedEngine:
    name = _NAME
    # The paper tries every word. This tries the whole of the reader's own level, and none below.
    margin = 1.0

    def __init__(self, dictionaries: Dictionaries) -> None:
        self._synonyms = dictionaries.synonyms

    def swaps(self, targets: Sequence[Target], options: Options, gate: Gate) -> list[Swap]:
        made: list[Swap] = []
        replaced: dict[tuple[int, str], str] = {}
        for target in targets:
            synonyms = self._synonyms(target, options.domain)
            if not synonyms or not gate.may_swap(target.start, target.end, self.name):
                continue
            sentence = target.head.sent.start
            variants = [
                variant
                for variant in _variants(target, synonyms, made[-_REACH:])
                # Two different words of a sentence must not become one and the same.
                if variant.gain > 0 and replaced.get((sentence, variant.lemma), target.lemma) == target.lemma
            ]
            if variants:
                best, *others = variants
                made.append(
                    target.swap(best.fit, self.name, best.confidence, [other.fit for other in others])
                )
                replaced[sentence, best.lemma] = target.lemma
        return made

    def suggest(self, target: Target, options: Options) -> Suggestion:
        variants = [
            found
            for found in _variants(target, self._synonyms(target, options.domain), [])
            if found.fit.start is None
        ]
        choice = variants[0].fit.text if variants and variants[0].gain > 0 else None
        return Suggestion(tuple(Candidate(found.fit.text, found.confidence) for found in variants), choice)


def _variants(target: Target, synonyms: dict[str, float], made: Sequence[Swap]) -> list[Variant]:
    """The best first. `made` holds the swaps to the target's left."""
    own_frequency = _tagged_frequency(target.lemma, target.pos)
    fits = {
        (lemma, share): fitted
        for lemma, share in synonyms.items()
        if share >= _LEAST_SHARE
        and _tagged_frequency(lemma, target.pos) > own_frequency
        and (fitted := fit_synonym(target, lemma))
        and _is_as_short(fitted, target)
    }
    if not fits:
        return []
    own_tokens = _window(target, made)
    own = _log_probability_per_token(own_tokens)
    variants = []
    for (lemma, share), fitted in fits.items():
        swap = target.swap(fitted, _NAME)
        gain = (_log_probability_per_token(_window(target, [*made, swap])) - own) * len(own_tokens)
        gain += _SHARE_WEIGHT * (share - _EVEN_SHARE)
        variants.append(Variant(gain, lemma, fitted, share / (1 + 10 ** (-gain / 2))))
    return sorted(variants, key=lambda variant: -variant.gain)


def _is_as_short(fitted: Fit, target: Target) -> bool:
    """Not "more little" for "smaller"."""
    return not (target.tag.endswith(("R", "S")) and fitted.text.startswith(("more ", "most ")))


def _tagged_frequency(lemma: str, pos: str) -> float:
    """Of a lemma in all its forms. A phrase is as frequent as its rarest word."""
    if not lemma.isalpha() or pos == "x":
        return min(map(frequency, lemma.split(" ")))
    tags = {"n": ("NNS",), "v": ("VBZ", "VBD", "VBN", "VBG")}.get(pos, ())
    forms = sorted({lemma, *(inflect(lemma, tag) for tag in tags)})
    return sum(frequency(form) * pos_share(form, lemma, pos) for form in forms)


def _window(target: Target, swaps: Sequence[Swap]) -> list[str]:
    """The n-gram tokens around the target, with the swaps made."""
    sentence, span = target.head.sent, target.span
    first = min(max(span.start - _REACH, sentence.start), span.start)
    around = span.doc[first : max(min(span.end + _REACH, sentence.end), span.end)]
    text, offset = around.text, around.start_char
    for swap in reversed(swaps):
        if swap.start >= offset:
            text = text[: swap.start - offset] + swap.text + text[swap.end - offset :]
    return ngram_tokens(text)


def _log_probability_per_token(tokens: list[str]) -> float:
    """The negative logarithm of perplexity."""
    return load_ngrams().log_probability(tokens) / len(tokens)
