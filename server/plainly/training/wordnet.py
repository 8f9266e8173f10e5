"""Compile the parts of WordNet that serving needs."""

import io
import warnings
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import nltk
from nltk.corpus.reader.wordnet import WordNetCorpusReader

from plainly.models.wordnet import SENSES_TABLE, WORDS_TABLE
from plainly.text.errors import InputError
from plainly.training.writing import write_table

_LEXICOGRAPHER_FILES = 45  # WordNet 3.0's


class _DebianWordNet(WordNetCorpusReader):
    """Debian's copy has no `lexnames` or sense index, and neither is needed here."""

    def open(self, file: str) -> Any:
        if file == "lexnames":
            return io.StringIO("".join(f"{index} {index} 0\n" for index in range(_LEXICOGRAPHER_FILES)))
        return super().open(file)

    def map_wn(self, version: str = "wordnet") -> None:
        return None


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", type=Path, default=Path("/usr/share/wordnet"))


def run(arguments: Namespace) -> None:
    folder = arguments.folder
    if not (folder / "data.noun").exists():
        raise InputError(f"{folder} has no WordNet 3.0. Install Debian's wordnet-base, or name the folder.")
    nltk.data.path.append(str(folder))
    with warnings.catch_warnings(action="ignore"):
        wordnet = _DebianWordNet(str(folder), None)
    synsets = [synset for synset in wordnet.all_synsets() if _common_words(synset)]
    ids = {synset: f"{number:x}" for number, synset in enumerate(synsets)}
    licence = (folder / "data.adv").read_text().splitlines()[:29]
    credit = "Built by `plainly train wordnet`.\n" + "\n".join(line[4:].strip() for line in licence)
    write_table(WORDS_TABLE, credit, _word_rows(wordnet, ids))
    write_table(SENSES_TABLE, credit, (_sense_row(synset, ids) for synset in synsets))


def _common_words(synset: Any) -> list[str]:
    return [name.replace("_", " ") for name in synset.lemma_names() if name.islower()]


def _word_rows(wordnet: Any, ids: dict[Any, str]) -> Iterator[list[str]]:
    counts = {key: int(count) for key, _, count in map(str.split, wordnet.open("cntlist.rev"))}
    for pos in "nvar":
        for name in wordnet.all_lemma_names(pos):
            lemmas = [lemma for lemma in wordnet.lemmas(name, pos) if lemma.name() == name]
            lemmas = [lemma for lemma in lemmas if lemma.synset() in ids]
            senses = [f"{ids[lemma.synset()]}:{counts.get(lemma.key(), 0)}" for lemma in lemmas]
            opposites = {other.name().replace("_", " ") for lemma in lemmas for other in lemma.antonyms()}
            if senses:
                yield [name.replace("_", " "), pos, " ".join(senses), ";".join(sorted(opposites))]


def _sense_row(synset: Any, ids: dict[Any, str]) -> list[str]:
    def listed(others: list[Any]) -> str:
        return " ".join(sorted(ids[other] for other in others if other in ids))

    similar = synset.similar_tos() + synset.verb_groups() + synset.also_sees()
    words = ";".join(_common_words(synset))
    return [ids[synset], words, listed(synset.hypernyms()), listed(similar), synset.definition()]
