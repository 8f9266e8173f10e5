"""The `light-ls` engine for English, which adds parts of speech and inflection to the paper's method."""

from collections.abc import Sequence
from functools import lru_cache

from plainly.english.frequency import pos_share
from plainly.english.inflection import inflect, lemmas_by_pos
from plainly.text.edits import Swap
from plainly.text.options import Options
from plainly.text.results import Candidate, Suggestion
from plainly.text.tables import word_set
from plainly.words.engine import MOST_ALTERNATIVES, context_of, english_light_ls
from plainly.words.ranking.neighbours import CANDIDATES, are_relatives
from plainly.words.targets import Target

_LEAST_POS_SHARE = 0.3


class LightLSEngine:
    margin = 0.0

    def swaps(self, targets: Sequence[Target], options: Options) -> list[Swap]:
        swaps = []
        for target in targets:
            suggestion = self.suggest(target, options)
            if suggestion.choice:
                best, *others = suggestion.candidates
                alternatives = tuple(other.text for other in others[:MOST_ALTERNATIVES])
                swaps.append(Swap(target.start, target.end, best.text, best.confidence, alternatives))
        return swaps

    def suggest(self, target: Target, options: Options) -> Suggestion:
        if len(target.span) > 1 or target.pos == "x":
            return Suggestion()
        word, method = target.head.lower_, english_light_ls()
        forms = list(neighbour_forms(word, target.lemma, target.pos, target.tag, CANDIDATES))
        ranked = method.rank(word, forms, context_of(target))
        choice = ranked[0][0] if ranked and method.is_simpler(ranked[0][0], word) else None
        return Suggestion(tuple(Candidate(form, float(score)) for form, score in ranked), choice)


@lru_cache(maxsize=8192)
def neighbour_forms(word: str, lemma: str, pos: str, tag: str, count: int) -> dict[str, str]:
    """The nearest neighbours of the word's part of speech, inflected to its tag, each with its lemma."""
    forms: dict[str, str] = {}
    for neighbour in english_light_ls().neighbours.nearest(word):
        lemmas = lemmas_by_pos(neighbour).get(pos)
        if not lemmas or lemma in lemmas or are_relatives(word, neighbour) or are_relatives(lemma, lemmas[0]):
            continue
        is_grammar_word = pos != "r" and lemmas[0] in word_set("lists/function-words.txt")
        if not is_grammar_word and pos_share(neighbour, lemmas[0], pos) >= _LEAST_POS_SHARE:
            forms.setdefault(inflect(lemmas[0], tag), lemmas[0])
            if len(forms) == count:
                break
    return forms
