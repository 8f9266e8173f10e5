"""The `light-ls` engine for English, which adds parts of speech and inflection to the paper's method."""

from collections.abc import Sequence

from plainly.text.edits import Swap
from plainly.text.options import Options
from plainly.text.results import Candidate, Suggestion
from plainly.words.engine import Gate
from plainly.words.fit import Fit
from plainly.words.ranking.english import EnglishRanking, context_of
from plainly.words.ranking.neighbours import CANDIDATES
from plainly.words.targets import Target


class LightLSEngine:
    name = "light-ls"
    margin = 0.0

    def __init__(self, ranking: EnglishRanking) -> None:
        self._ranking = ranking

    def swaps(self, targets: Sequence[Target], options: Options, gate: Gate) -> list[Swap]:
        swaps = []
        for target in targets:
            if not gate.may_swap(target.start, target.end, self.name):
                continue
            suggestion = self.suggest(target, options)
            if suggestion.choice:
                best, *others = suggestion.candidates
                fits = [Fit(other.text) for other in others]
                swaps.append(target.swap(Fit(best.text), self.name, best.confidence, fits))
        return swaps

    def suggest(self, target: Target, options: Options) -> Suggestion:
        if len(target.span) > 1 or target.pos == "x":
            return Suggestion()
        word, method = target.head.lower_, self._ranking.method
        forms = list(self._ranking.neighbour_forms(word, target.lemma, target.pos, target.tag, CANDIDATES))
        ranked = method.rank(word, forms, context_of(target))
        choice = ranked[0][0] if ranked and method.is_simpler(ranked[0][0], word) else None
        return Suggestion(tuple(Candidate(form, float(score)) for form, score in ranked), choice)
