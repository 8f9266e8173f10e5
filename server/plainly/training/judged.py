"""The model-labelled judgements that the sense chooser and the context engine learn from.

A judgement points into a public file by row and offset, so the project holds none of that file's text.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from plainly.languages.english import English
from plainly.text.options import MOST_ABOUT, Block
from plainly.text.passage import Passage
from plainly.text.tables import read_rows
from plainly.training.corpus import SIMPLE_WIKIPEDIA, corpus_lines
from plainly.training.datasets import WEB_DEV, dataset_path, read_dataset

_FOLDER = Path(__file__).parent / "judgements"
_FILES = {
    "onestop": "sentences/onestop.train.jsonl",
    "medical": "medical/wikipedia.train.jsonl",
    "web": WEB_DEV,
}
STRETCH = 40  # rows: about a document, whose uses of a word are alike
_BATCH = 200  # paragraphs, to bound the parser's memory


class JudgedPassage(NamedTuple):
    passage: Passage
    source: str
    row: int
    about: str
    places: dict[tuple[int, int], list[list[str]]]  # the fields of each row, after its offsets


def judged(english: English, name: str) -> Iterator[JudgedPassage]:
    rows: dict[tuple[str, int], dict[tuple[int, int], list[list[str]]]] = defaultdict(
        lambda: defaultdict(list)
    )
    for source, number, start, end, *fields in read_rows(_FOLDER / name):
        rows[source, int(number)][int(start), int(end)].append(fields)
    keys = list(rows)
    for first in tqdm(range(0, len(keys), _BATCH), disable=None):
        batch = keys[first : first + _BATCH]
        passages = english.read([Block(_texts(source)[row]) for source, row in batch])
        for (source, row), passage in zip(batch, passages, strict=True):
            if passage:
                yield JudgedPassage(passage, source, row, _about(source, row), rows[source, row])


def _about(source: str, row: int) -> str:
    """The data has no headings, so a paragraph nearby stands in. Half get none, as many requests do."""
    return _texts(source)[row - 2][: MOST_ABOUT // 2] if source == "web" and row % 2 else ""


@cache
def _texts(source: str) -> list[str]:
    if source == "simplewiki":
        return list(corpus_lines(dataset_path(SIMPLE_WIKIPEDIA)))
    return [row["text"] for row in read_dataset(_FILES[source])]
