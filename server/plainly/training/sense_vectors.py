"""Encode each sense's meaning and examples, for the sense chooser to compare a page's sentences with."""

from argparse import ArgumentParser, Namespace

import numpy as np
from tqdm import tqdm

from plainly.lexicon.entries import Sense, load_lexicon
from plainly.lexicon.portraits import MARKED, PORTRAITS_FILE, STEPS, to_text
from plainly.models.encoder import Encoder, prepare_encoder, unit
from plainly.training.writing import write_arrays


def add_arguments(parser: ArgumentParser) -> None:
    """There is nothing to choose."""


def run(arguments: Namespace) -> None:
    encoder = Encoder(prepare_encoder())
    senses = sorted(load_lexicon().all_senses(), key=lambda sense: (not sense.examples, sense.id))
    encoded = [_vectors(encoder, sense) for sense in tqdm(senses, disable=None)]
    topics = np.array([topic for topic, _ in encoded])
    words = np.array([word for _, word in encoded if word is not None])
    labels = np.array([sense.field for sense in senses])
    names = sorted(set(labels) - {""})
    write_arrays(
        PORTRAITS_FILE,
        ids=to_text([sense.id for sense in senses]),
        topics=np.round(topics * STEPS).astype(np.int8),
        words=np.round(words * STEPS).astype(np.int8),
        field_names=np.array(names),
        fields=np.array([unit(topics[labels == name].mean(axis=0) - topics.mean(axis=0)) for name in names]),
    )


def _vectors(encoder: Encoder, sense: Sense) -> tuple[np.ndarray, np.ndarray | None]:
    """Of its topic, and of the headword in its examples."""
    described = encoder.read(sense.headword if sense.is_literal else f"{sense.headword}: {sense.meaning}")
    wholes, words = [described.whole()], []
    for example in sense.examples:
        before, marked, *after = MARKED.split(example)
        encoded = encoder.read("".join([before, marked, *after]))
        wholes.append(encoded.whole())
        words.append(encoded.of([(len(before), len(before + marked))]))
    return unit(np.sum(wholes, axis=0)), unit(np.sum(words, axis=0)) if words else None
