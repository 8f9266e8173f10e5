"""The `rule-based` engine (Nassar, Ananda-Rajah and Haffari 2019): dictionaries, frequency and 5-grams."""

from collections.abc import Sequence
from typing import NamedTuple

from plainly.edits import Swap
from plainly.models.ngrams import load_ngrams, ngram_tokens
from plainly.options import Options
from plainly.results import Candidate, Suggestion
from plainly.words.dictionaries import synonyms
from plainly.words.engine import MOST_ALTERNATIVES
from plainly.words.fitting import fit
from plainly.words.frequency import frequency, pos_share
from plainly.words.inflection import inflect
from plainly.words.targets import Target


class Variant(NamedTuple):
    """The sentence with one word in the target's place."""

    swap: Swap
    log_perplexity: float


class RuleBasedEngine:
    margin = 0.6

    def swaps(self, targets: Sequence[Target], options: Options) -> list[Swap]:
        made: list[Swap] = []
        for target in targets:
            ranked, own = _variants(target, options, made)
            if ranked and ranked[0].log_perplexity < own:
                best, *others = (variant.swap for variant in ranked)
                alternatives = tuple(other.text for other in others if other.start == best.start)
                made.append(Swap(best.start, best.end, best.text, 0.5, alternatives[:MOST_ALTERNATIVES]))
        return made

    def suggest(self, target: Target, options: Options) -> Suggestion:
        ranked, own = _variants(target, options, [])
        ranked = [variant for variant in ranked if variant.swap.start == target.start]
        choice = ranked[0].swap.text if ranked and ranked[0].log_perplexity < own else None
        return Suggestion(tuple(Candidate(variant.swap.text, 0.5) for variant in ranked), choice)


def _variants(target: Target, options: Options, made: list[Swap]) -> tuple[list[Variant], float]:
    sentence = target.head.sent
    text, start = sentence.text, sentence.start_char

    def log_perplexity(swaps: list[Swap]) -> float:
        changed = text
        for swap in reversed(swaps):
            if swap.start >= start:
                changed = changed[: swap.start - start] + swap.text + changed[swap.end - start :]
        tokens = ngram_tokens(changed)
        return -load_ngrams().log_probability(tokens) / len(tokens)

    own = _tagged_frequency(target.lemma, target)
    fits = [
        fit(target, lemma)
        for lemma in synonyms(target, options.domain)
        if _tagged_frequency(lemma, target) > own
    ]
    swaps = [Swap(fitted.start, target.end, fitted.text) for fitted in fits if fitted]
    variants = [Variant(swap, log_perplexity([*made, swap])) for swap in swaps]
    return sorted(variants, key=lambda variant: variant.log_perplexity), log_perplexity(made)


def _tagged_frequency(lemma: str, target: Target) -> float:
    form = inflect(lemma, target.tag)
    return frequency(form) * (1 if " " in lemma else pos_share(form, lemma, target.pos))
