"""The `context` engine: rank pooled candidates, but swap only where a word has a true, easier synonym."""

from collections.abc import Sequence
from typing import NamedTuple

from plainly.english.frequency import zipf
from plainly.english.inflection import inflect
from plainly.lexicon.levels import difficulty, level_of, rank
from plainly.models.linear import Features
from plainly.models.masked_lm import MaskedModel
from plainly.text.edits import Swap
from plainly.text.options import Options
from plainly.text.results import MOST_CANDIDATES, Candidate, Suggestion
from plainly.words.engine import Gate
from plainly.words.fit import Fit
from plainly.words.fitting.synonym import fit_synonym
from plainly.words.hints import SURE_OF_GLOSS
from plainly.words.ranking.evidence import Evidence
from plainly.words.ranking.records import Record, record_of
from plainly.words.ranking.synonyms import Synonyms, lexicon_swaps
from plainly.words.ranking.weights import Weights
from plainly.words.targets import Target

_LEAST_EASING = 0.5  # in levels
_FAR_COMMONER = 0.5  # in Zipf units: three times as common
_LEAST_SUPPORT = 0.4  # the odds of the swap's sense; an estimate, which the model refines
_PREDICTED_WORDS = 25  # as many as WordNet may give
_CLASH_REACH = 120  # characters


class Proposal(NamedTuple):
    """A synonym that is easier than the word and that grammar allows in its place."""

    lemma: str
    fit: Fit
    features: Features
    record: tuple[str, ...]  # its key among the judged swaps

    def take_account_of(self, record: Record) -> None:
        self.features.update(
            record.features(bool(self.features["listed"] and not self.features["stretched"]))
        )


class ContextEngine:
    name = "context"
    # A reader at B1 is still learning the harder B1 words, and gains from "obtain" -> "get".
    margin = 0.85

    def __init__(self, synonyms: Synonyms, masked: MaskedModel | None, weights: Weights) -> None:
        self.synonyms, self._masked, self._weights = synonyms, masked, weights

    def evidence(self, target: Target) -> Evidence:
        return Evidence(target, self.synonyms.ranking.method)

    def swaps(self, targets: Sequence[Target], options: Options, gate: Gate) -> list[Swap]:
        swaps: list[Swap] = []
        recent: dict[str, Target] = {}
        for target in targets:
            lemmas = self.synonyms.attested(target)
            if not lemmas or not gate.may_swap(target.start, target.end, self.name):
                continue
            trusted = self._trusted(self.evidence(target), lemmas, options.level)
            if not trusted:
                gate.refuse(target.start, target.end, self.name, "unsure")
                continue
            (confidence, best), *others = trusted
            # Two different words close together must not become one and the same.
            earlier = recent.get(best.lemma)
            if earlier and earlier.lemma != target.lemma and target.start - earlier.end < _CLASH_REACH:
                gate.refuse(target.start, target.end, self.name, "clash")
                continue
            recent[best.lemma] = target
            swaps.append(target.swap(best.fit, self.name, confidence, [other.fit for _, other in others]))
        return swaps

    def suggest(self, target: Target, options: Options) -> Suggestion:
        evidence = self.evidence(target)
        ranker = self._weights.ranker if self._masked else self._weights.ranker_lite
        pool = pooled(evidence, self.synonyms, self._masked)
        scored = [Candidate(form, ranker.probability(features)) for form, features in pool]
        candidates = sorted(scored, key=lambda candidate: -candidate.confidence)[:MOST_CANDIDATES]
        trusted = self._trusted(evidence, self.synonyms.attested(target), options.level)
        choice = trusted[0][1].fit.text if trusted and trusted[0][1].fit.start is None else None
        if choice:
            surest = max([trusted[0][0], *(other.confidence for other in candidates)])
            candidates = [Candidate(choice, surest), *(other for other in candidates if other.text != choice)]
        fits = [proposal.fit for _, proposal in trusted] + _listed_for_sense(evidence)
        offers = dict.fromkeys(fitted.text for fitted in fits if fitted.start is None)
        return Suggestion(tuple(candidates), choice, offers=tuple(offers))

    def _trusted(self, evidence: Evidence, attested: list[str], level: str) -> list[tuple[float, Proposal]]:
        """The proposals that keep the meaning, each with the chance that it does, the best first."""
        lemmas = [lemma for lemma in attested if _has_a_chance(evidence, lemma)]
        limits, proposals = self._weights.thresholds, propose(evidence, lemmas)
        for proposal in proposals:
            proposal.take_account_of(record_of(proposal.record))
        chances = [self._weights.sameness_lite.probability(proposal.features) for proposal in proposals]
        least = limits["sure" if self._masked else "lite"]
        # The masked model is slow, so it is asked only where it can change the decision.
        if self._masked and limits["hopeless"] <= max(chances, default=0) < least:
            masked = evidence.masked_features(self._masked, [proposal.fit.text for proposal in proposals])
            # The second model learned from fewer verdicts, so the two share the decision.
            chances = [
                (chance + self._weights.sameness.probability(proposal.features | more)) / 2
                for chance, proposal, more in zip(chances, proposals, masked, strict=True)
            ]
            least = limits["full"]
        trusted = [
            (chance, proposal) for chance, proposal in zip(chances, proposals, strict=True) if chance >= least
        ]
        return sorted(
            trusted, key=lambda pair: (level_of(difficulty(pair[1].lemma)) > max(rank(level), 3), -pair[0])
        )


def usable_synonyms(evidence: Evidence, lemmas: Sequence[str]) -> dict[str, Fit]:
    target = evidence.target
    listed = lexicon_swaps(target)
    return {
        lemma: fitted
        for lemma in lemmas
        if is_easier(lemma, target)
        and evidence.stretch(lemma) is not None
        and (not listed or evidence.support(lemma) >= _LEAST_SUPPORT)
        and (fitted := fit_synonym(target, lemma))
    }


def _listed_for_sense(evidence: Evidence) -> list[Fit]:
    """The lexicon's easier synonyms for the sense and the frame that the word has here."""
    lemmas = [lemma for lemma in lexicon_swaps(evidence.target) if _has_a_chance(evidence, lemma)]
    return [
        fitted
        for lemma, fitted in usable_synonyms(evidence, lemmas).items()
        if evidence.stretch(lemma) == "" and evidence.support(lemma) >= SURE_OF_GLOSS
    ]


def is_easier(lemma: str, target: Target) -> bool:
    """The fitted level is rough, so a word that is far commoner needs only to be no harder."""
    is_usual_sense = len(target.span) == 1 and (not target.chosen or target.chosen.sense.share >= 0.5)
    # In its usual sense a word is compared on the swap's own scale: learners mark "affect", but "impact" too.
    own = min(difficulty(target.lemma), target.difficulty + 1) if is_usual_sense else target.difficulty
    easing = own - difficulty(lemma)
    return easing >= _LEAST_EASING or (easing > 0 and zipf(lemma) - zipf(target.lemma) >= _FAR_COMMONER)


def _record_key(evidence: Evidence, lemma: str) -> tuple[str, ...]:
    return evidence.target.lemma, evidence.target.pos, lemma, evidence.stretch(lemma) or ""


def _has_a_chance(evidence: Evidence, lemma: str) -> bool:
    """A swap that the lexicon does not vouch for needs a good record, and no swap may have a bad one."""
    key = _record_key(evidence, lemma)
    record = record_of(key)
    right, wrong = record.right + record.plain, record.wrong
    is_vouched = not key[-1] and lemma in lexicon_swaps(evidence.target)
    return right >= wrong if is_vouched else right >= 4 * (wrong + 1)


def propose(evidence: Evidence, lemmas: Sequence[str]) -> list[Proposal]:
    fits = usable_synonyms(evidence, lemmas)
    if not fits:
        return []
    described = evidence.describe(list(fits), [fitted.text for fitted in fits.values()])
    return [
        Proposal(lemma, fitted, features, _record_key(evidence, lemma))
        for (lemma, fitted), features in zip(fits.items(), described, strict=True)
    ]


def pooled(evidence: Evidence, synonyms: Synonyms, masked: MaskedModel | None) -> list[tuple[str, Features]]:
    """Every candidate, inflected, with the ranker's features."""
    target = evidence.target
    predicted = masked.likeliest_words(evidence.masked_state(masked), _PREDICTED_WORDS) if masked else []
    lemmas: dict[str, str] = {}
    for lemma in synonyms.pool(target, predicted):
        fitted = fit_synonym(target, lemma)
        form = fitted.text if fitted and fitted.start is None else inflect(lemma, target.tag)
        if form != target.span.text.lower():
            lemmas.setdefault(form, lemma)
    if not lemmas:
        return []
    forms = list(lemmas)
    described = evidence.describe(list(lemmas.values()), forms)
    if masked:
        described = [a | b for a, b in zip(described, evidence.masked_features(masked, forms), strict=True)]
    for name in ("cosine", "5-gram fit", "w c w", *(("masked logit",) if masked else ())):
        order = sorted(described, key=lambda features: -features[name])
        for place, features in enumerate(order, 1):
            features[f"{name} place"] = place**-0.5
            features[f"{name} behind"] = features[name] - order[0][name]
    return list(zip(forms, described, strict=True))
