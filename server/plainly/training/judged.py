"""The model-labelled judgements that the context engine learns from.

A judgement points into a public file by row and offset, so the project holds none of that file's text.
"""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from plainly.languages.english import English
from plainly.text.options import Block
from plainly.text.tables import read_rows
from plainly.training.corpus import SIMPLE_WIKIPEDIA, corpus_lines
from plainly.training.datasets import dataset_path, read_dataset
from plainly.words.targets import Target, target_at

_FOLDER = Path(__file__).parent / "judgements"
_PAIR_FILES = {"onestop": "sentences/onestop.train.jsonl", "medical": "medical/wikipedia.train.jsonl"}


def source_texts() -> dict[str, list[str]]:
    texts = {name: [row["text"] for row in read_dataset(file)] for name, file in _PAIR_FILES.items()}
    return texts | {"simplewiki": list(corpus_lines(dataset_path(SIMPLE_WIKIPEDIA)))}


def judged(
    english: English, name: str, texts: dict[str, list[str]]
) -> Iterator[tuple[Target, list[list[str]]]]:
    """Each place in the table `name`, with the fields of its rows after source, row, start and end."""
    places: dict[str, dict[tuple[int, int], list[list[str]]]] = defaultdict(lambda: defaultdict(list))
    for source, row, start, end, *fields in read_rows(_FOLDER / name):
        places[texts[source][int(row)]][int(start), int(end)].append(fields)
    for spans, passage in zip(places.values(), english.read(list(map(Block, places))), strict=True):
        for (first, last), rows in spans.items():
            if passage and (target := target_at(passage, first, last)):
                yield target, rows
