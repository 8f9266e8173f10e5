"""Fit the choice of a sense, and the chance that the choice is right, to model-labelled places."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from plainly.languages.english import English
from plainly.lexicon.choosing import SENSE_WEIGHTS_FILE, likeliest, say_the_same
from plainly.lexicon.entries import Sense
from plainly.lexicon.hardness import hardness
from plainly.lexicon.levels import hardest_easy
from plainly.lexicon.phrases import Phrases
from plainly.lexicon.precedents import PRECEDENTS_FILE, Precedents, unlisted_key
from plainly.lexicon.reading import Reading
from plainly.lexicon.uses import Use, abbreviation_use, word_use
from plainly.models.linear import Features, Linear
from plainly.training.judged import STRETCH, judged
from plainly.training.logistic import fit_binary, fit_choice
from plainly.training.word_examples import FOLDS, fold_of
from plainly.training.writing import write_arrays, write_weights

_STRETCH_FOLDS = 10  # so that nine tenths of the precedents remain
_NONE_OF = "none of "  # and the number of senses that the judge saw


class Place(NamedTuple):
    use: Use
    reading: Reading
    right: Sense | None  # None if the lexicon lacks the sense, or the words met by chance
    is_sampled: bool  # as a reader would meet it, and not picked for having several senses
    stretch: int  # its fold among runs of paragraphs
    described: list[Features]


class Guess(NamedTuple):
    features: Features
    is_right: bool
    is_hard: bool
    fold: int


def add_arguments(parser: ArgumentParser) -> None:
    """There is nothing to choose."""


def run(arguments: Namespace) -> None:
    english = English.load(lite=True)
    places = list(judged_places(english))
    # A place is described by the precedents of other documents, as a new page's will be.
    for fold in range(_STRETCH_FOLDS):
        others = _precedents(place for place in places if place.stretch != fold)
        for place in places:
            if place.stretch == fold:
                place.described.extend(
                    english.chooser.evidence.for_each_sense(place.reading, place.use, others)
                )
    choices = [_fit_choice(places, without_fold=fold) for fold in range(FOLDS)]
    _print_accuracy(places, choices)
    # Sureness learns from choices that were made without seeing the word, as a new word's will be.
    guesses = [guess(place, choices[fold_of(place.use)]) for place in places if place.is_sampled]
    _print_thresholds(guesses)
    weights = {"choice": _fit_choice(places).weights, "sureness": _fit_sureness(guesses).weights}
    write_weights(SENSE_WEIGHTS_FILE, weights)
    write_arrays(PRECEDENTS_FILE, **_precedents(places).arrays)


def _precedents(places: Iterable[Place]) -> Precedents:
    return Precedents.of_uses(
        (place.right.id if place.right else unlisted_key(place.use), place.reading.word(place.use))
        for place in places
    )


def judged_places(english: English) -> Iterator[Place]:
    for passage, source, row, about, places in judged(english, "senses.tsv"):
        reading, phrases = english.chooser.reading(passage.doc, about), Phrases(passage.doc)
        for (start, end), [[verdict], *_] in places.items():
            span = passage.doc.char_span(start, end)
            if not span:
                continue
            uses = phrases.at(span[0]) if len(span) > 1 else [abbreviation_use(span[0]) or word_use(span[0])]
            use = next((use for use in uses if use.end == end and use.senses), None)
            right = next((sense for sense in use.senses if sense.id == verdict), None) if use else None
            # A verdict lapses if its sense has gone, or if one has been added that the judge did not see.
            if use and (right or verdict == f"{_NONE_OF}{len(use.senses)}"):
                yield Place(use, reading, right, source == "web", row // STRETCH % _STRETCH_FOLDS, [])


def guess(place: Place, choice: Linear) -> Guess:
    sense, _, features = likeliest(place.use, place.described, choice)
    is_right = place.right is not None and say_the_same(sense, place.right)
    is_hard = hardness(sense, place.use.head.lower_) >= hardest_easy("B1")
    return Guess(features, is_right, is_hard, fold_of(place.use))


def _contested(places: Sequence[Place]) -> list[Place]:
    return [place for place in places if place.right and len(place.use.senses) > 1]


def _right_index(place: Place) -> int:
    return place.use.senses.index(place.right)


def _fit_choice(places: Sequence[Place], without_fold: int | None = None) -> Linear:
    kept = [place for place in _contested(places) if fold_of(place.use) != without_fold]
    return fit_choice([place.described for place in kept], list(map(_right_index, kept)), penalty=0.05)


def _fit_sureness(guesses: Sequence[Guess], without_fold: int | None = None) -> Linear:
    kept = [each for each in guesses if each.fold != without_fold]
    return fit_binary(
        [each.features for each in kept], [each.is_right for each in kept], [1] * len(kept), c=1
    )


def _print_accuracy(places: Sequence[Place], choices: Sequence[Linear]) -> None:
    contested = _contested(places)
    right = np.mean([guess(place, choices[fold_of(place.use)]).is_right for place in contested])
    commonest = np.mean(
        [place.right == max(place.use.senses, key=lambda sense: sense.share) for place in contested]
    )
    print(f"{len(contested):,} places with several senses, out-of-fold: {right:.1%} right")
    print(f"The commonest sense is right in {commonest:.1%}.")


def _print_thresholds(guesses: Sequence[Guess]) -> None:
    models = [_fit_sureness(guesses, fold) for fold in range(FOLDS)]
    hard = [each for each in guesses if each.is_hard]
    chances = np.array([models[each.fold].probability(each.features) for each in hard])
    right = np.array([each.is_right for each in hard])
    print(f"{len(hard):,} chosen senses that are hard at B1, out-of-fold\n threshold   shown   wrong")
    for threshold in (0, 0.5, 0.6, 0.7, 0.75, 0.8, 0.85, 0.9):
        shown = chances >= threshold
        print(f"{threshold:10.2f}{shown.mean():8.1%}{(~right & shown).sum() / max(shown.sum(), 1):8.1%}")
