"""Fit the context engine's two decisions: the order of candidates, and whether to swap."""

from argparse import ArgumentParser, Namespace
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from plainly.english.inflection import inflect
from plainly.languages.english import English
from plainly.models.linear import Features, Linear
from plainly.models.masked_lm import MaskedModel
from plainly.training.judged import STRETCH, judged
from plainly.training.logistic import fit_binary
from plainly.training.word_examples import FOLDS, LEXMTURK, SWORDS, benchmark_targets, fold_of
from plainly.training.writing import write_table, write_weights
from plainly.words.engines.context import Proposal, pooled, propose
from plainly.words.ranking.evidence import Evidence
from plainly.words.ranking.records import RECORDS_TABLE, Key, Record
from plainly.words.ranking.weights import WEIGHTS_FILE
from plainly.words.targets import Target, Targets

# Chances that a swap is right, chosen from the table that this command prints. From `hopeless` up to
# `sure`, the full engine asks the masked model and then needs `full`.
_THRESHOLDS = {"lite": 0.85, "sure": 0.86, "full": 0.82, "hopeless": 0.72}
_MASKED_CASES = 4000  # about a minute's work
# A clumsy swap does half the harm of a wrong one. "plain" is a right verdict from a judge who was not asked
# about clumsiness, on text that is easy already.
_VERDICT_WEIGHTS = {"right": 1.0, "plain": 0.4, "clumsy": 0.5, "wrong": 1.0}
_SWORDS_WEIGHT = 0.2  # its raters judged fiction and talk, and asked only whether they might use the word
_SWORDS_ACCEPTED, _SWORDS_REJECTED = 0.5, 0.1  # half of its raters; at most one in ten
_CREDIT = """Built by `plainly train ranker` from model-labelled judgements.
A word, its class, a swap, any frame that the lexicon lacks for it, and its verdicts:
right, right but not asked about clumsiness, clumsy, wrong."""


class Example(NamedTuple):
    features: Features
    is_right: bool
    weight: float
    fold: int | None  # None for an example that is never measured on
    verdict: str = ""
    is_web: bool = False


class Case(NamedTuple):
    """A swap that was judged, with what is needed to ask the masked model about it."""

    example: Example
    evidence: Evidence
    proposal: Proposal

    def with_masked_model(self, model: MaskedModel) -> Example:
        [masked] = self.evidence.masked_features(model, [self.proposal.fit.text])
        return self.example._replace(features=self.example.features | masked)


def add_arguments(parser: ArgumentParser) -> None:
    """There is nothing to choose."""


def run(arguments: Namespace) -> None:
    english = English.load()
    assert english.models.masked
    cases, records = _judged_swaps(english)
    cases += _swords_swaps(english)
    examples = [case.example for case in cases]
    sameness_lite = fit(examples)
    _print_thresholds("Without the masked model", examples)
    # The masked model is slow, so it learns from a sample of the swaps near those that it is asked about.
    least, most = _THRESHOLDS["hopeless"] - 0.1, _THRESHOLDS["sure"] + 0.1
    unsure = [case for case in cases if least <= sameness_lite.probability(case.example.features) <= most]
    unsure = unsure[:: max(len(unsure) // _MASKED_CASES, 1)]
    examples = [case.with_masked_model(english.models.masked) for case in tqdm(unsure, disable=None)]
    _print_thresholds("With it, on the unsure swaps", examples)
    models = {
        "ranker": fit(ranking_examples(english, lite=False)),
        "ranker_lite": fit(ranking_examples(english, lite=True)),
        "sameness": fit(examples),
        "sameness_lite": sameness_lite,
    }
    write_table(RECORDS_TABLE, _CREDIT, ([*key, *Record(**counts)] for key, counts in records.items()))
    weights = {name: model.weights for name, model in models.items()}
    write_weights(WEIGHTS_FILE, {"models": weights, "thresholds": _THRESHOLDS})


def fit(examples: Sequence[Example], without_fold: int | None = None) -> Linear:
    kept = [example for example in examples if without_fold is None or example.fold != without_fold]
    features, labels, weights, *_ = zip(*kept, strict=True)
    return fit_binary(features, labels, weights, c=0.05)


def ranking_examples(english: English, lite: bool) -> list[Example]:
    """Every LexMTurk word has a substitute. SWORDS adds candidates that only look right."""
    examples = []
    for row, target in tqdm(
        [*benchmark_targets(english, LEXMTURK), *benchmark_targets(english, SWORDS)], disable=None
    ):
        if target is None:
            continue
        accepted = {inflect(lemma, target.tag): share for lemma, share in row.get("accepted", {}).items()}
        for form, features in pooled(
            english.context.evidence(target),
            english.context.synonyms,
            None if lite else english.models.masked,
        ):
            if "gold" in row:
                examples.append(Example(features, form in row["gold"], 1, fold_of(target)))
            elif (verdict := _swords_verdict(accepted.get(form))) is not None:
                examples.append(Example(features, verdict, _SWORDS_WEIGHT, fold_of(target)))
    return examples


def _swords_verdict(share: float | None) -> bool | None:
    return None if share is None or _SWORDS_REJECTED < share < _SWORDS_ACCEPTED else share >= _SWORDS_ACCEPTED


def _cases(english: English, target: Target, verdicts: dict[str, str], source: str) -> Iterator[Case]:
    """A verdict is passed over if the engine does not propose that swap here."""
    evidence, fold = english.context.evidence(target), None if source == SWORDS else fold_of(target)
    for proposal in propose(
        evidence, [lemma for lemma in english.context.synonyms.attested(target) if lemma in verdicts]
    ):
        verdict = verdicts[proposal.lemma]
        weight = _SWORDS_WEIGHT if fold is None else _VERDICT_WEIGHTS[verdict]
        yield Case(
            Example(proposal.features, verdict in ("right", "plain"), weight, fold, verdict, source == "web"),
            evidence,
            proposal,
        )


def _judged_swaps(english: English) -> tuple[list[Case], dict[Key, Counter[str]]]:
    cases: list[tuple[Case, tuple[str, int]]] = []
    for passage, source, row, about, places in judged(english, "swaps.tsv"):
        targets = Targets(passage, english.chooser, about)
        for (start, end), rows in places.items():
            if target := targets.at(start, end)[0]:
                verdicts = {lemma: verdict for lemma, verdict, *_ in rows}
                cases += [
                    (case, (source, row // STRETCH)) for case in _cases(english, target, verdicts, source)
                ]
    records: dict[Key, Counter[str]] = defaultdict(Counter)
    nearby: dict[tuple[Key, tuple[str, int]], Counter[str]] = defaultdict(Counter)
    for case, stretch in cases:
        records[case.proposal.record][case.example.verdict] += 1
        nearby[case.proposal.record, stretch][case.example.verdict] += 1
    for (_, _, proposal), stretch in cases:
        # Verdicts from an example's own document are left out of its record, as a new page's would be.
        proposal.take_account_of(Record(**records[proposal.record] - nearby[proposal.record, stretch]))
    return [case for case, _ in cases], records


def _swords_swaps(english: English) -> Iterator[Case]:
    for row, target in benchmark_targets(english, SWORDS):
        shares = ((lemma, _swords_verdict(share)) for lemma, share in row["accepted"].items())
        verdicts = {
            lemma: "right" if is_right else "wrong" for lemma, is_right in shares if is_right is not None
        }
        for case in _cases(english, target, verdicts, SWORDS) if target else ():
            case.proposal.take_account_of(Record())
            yield case


def _print_thresholds(name: str, examples: Sequence[Example]) -> None:
    """Of the examples from the web alone, which are like a reader's pages."""
    models = [fit(examples, fold) for fold in range(FOLDS)]
    measured = [
        (models[e.fold].probability(e.features), e.verdict)
        for e in examples
        if e.fold is not None and e.is_web
    ]
    chances, verdicts = map(np.array, zip(*measured, strict=True))
    print(f"{name}, out-of-fold on {len(chances):,} judged swaps\n threshold    made   wrong  clumsy")
    for threshold in (0, 0.7, 0.75, 0.8, 0.85, 0.88, 0.9, 0.92, 0.95):
        made = verdicts[chances >= threshold]
        wrong, clumsy = ((made == verdict).sum() / max(len(made), 1) for verdict in ("wrong", "clumsy"))
        print(f"{threshold:10.2f}{len(made) / len(chances):8.1%}{wrong:8.1%}{clumsy:8.1%}")
