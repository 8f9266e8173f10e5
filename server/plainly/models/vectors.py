"""Word vectors, kept as a memory-mapped matrix so that serving needs neither gensim nor a slow load."""

import hashlib
import json
import os
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import regex
from numpy.typing import NDArray

from plainly.models import conda, installation
from plainly.models.download import Report, silent
from plainly.text.errors import InputError

if TYPE_CHECKING:
    from gensim.models import KeyedVectors

_VERSION = "3.8.0"
_MODEL = "en_core_web_lg"
_SHA256 = "7f327ddbca8c1a72d9e2540dfdb11c1a6a0d2303b56d0f0f9420a8c8565850c5"
_ORDINARY_WORD = re.compile(r"[a-z]+")
_WORD_OF_ANY_SCRIPT = regex.compile(r"[\p{L}\p{M}\u200c\u200d]+")
_RAREST = 1.5e-8  # as a share of all words written
_MOST_WORDS = 400_000  # of a chosen file; the rest are too rare to help a reader


class Vectors:
    """`words` runs from the most frequent; row `index[word]` of `matrix` is its unit-length vector."""

    def __init__(self, folder: Path) -> None:
        self.words: list[str] = json.loads((folder / "words.json").read_bytes())
        self.index = {word: row for row, word in enumerate(self.words)}
        # A plain view, since indexing a numpy.memmap is several times slower.
        self.matrix: NDArray[np.float32] = np.asarray(np.load(folder / "vectors.npy", mmap_mode="r"))

    def keyed(self) -> "KeyedVectors":
        """The same vectors for gensim, without a copy."""
        from gensim.models import KeyedVectors

        keyed = KeyedVectors(self.matrix.shape[1])
        keyed.vectors, keyed.index_to_key, keyed.key_to_index = self.matrix, self.words, self.index
        return keyed


def chosen_file() -> Path | None:
    """The GloVe or word2vec file that PLAINLY_VECTORS puts in place of the default vectors."""
    chosen = os.environ.get("PLAINLY_VECTORS")
    return Path(chosen).expanduser().absolute() if chosen else None


def load_vectors(report: Report | None = None) -> Vectors:
    return Vectors(prepare_vectors(report))


def prepare_vectors(report: Report | None = None) -> Path:
    """Fetch or convert the vectors if need be, and give their folder."""
    report = report or silent
    source = chosen_file()
    if source is None:
        return installation.ensure(f"vectors-{_MODEL}-{_VERSION}", partial(_fetch, report=report), report)
    if not source.is_file():
        raise InputError(f"PLAINLY_VECTORS names {source}, which is not a file. Correct it, or unset it.")
    status = source.stat()
    identity = hashlib.sha256(repr((source, status.st_size, status.st_mtime_ns)).encode()).hexdigest()
    return installation.ensure(
        f"vectors-{identity[:12]}", partial(convert_vectors, source, report=report), report
    )


def save_vectors(words: Sequence[str], matrix: NDArray[np.floating], folder: Path) -> None:
    """Write what `Vectors(folder)` reads."""
    lengths = np.linalg.norm(matrix, axis=1, keepdims=True)
    np.save(folder / "vectors.npy", (matrix / np.maximum(lengths, 1e-12)).astype(np.float32, copy=False))
    (folder / "words.json").write_text(json.dumps(list(words)), encoding="utf-8")


def convert_vectors(source: Path, folder: Path, report: Report = silent) -> None:
    """Save the lower-case words of a GloVe or word2vec file: text or binary, compressed or not."""
    report(f"Reading the vectors in {source.name}")
    keyed = _read_any_format(source)
    rows: dict[str, int] = {}
    for row, word in enumerate(keyed.index_to_key):
        if word and _WORD_OF_ANY_SCRIPT.fullmatch(word) and word == word.lower():
            rows.setdefault(word, row)
    if not rows:
        raise InputError(f"{source} has no vectors for lower-case words. Choose another file.")
    save_vectors(list(rows), keyed.vectors[list(rows.values())], folder)


def _read_any_format(source: Path) -> "KeyedVectors":
    from gensim.models import KeyedVectors
    from gensim.utils import open as open_compressed

    try:
        with open_compressed(str(source), "rb") as file:
            first, second = file.readline(1 << 16).split(), file.readline(1 << 16).split()
        has_header = len(first) == 2 and all(field.isdigit() for field in first)
        is_text = not has_header or (
            len(second) == int(first[1]) + 1 and all(re.fullmatch(rb"[-+.\deE]+", x) for x in second[1:])
        )
        return KeyedVectors.load_word2vec_format(
            str(source),
            binary=not is_text,
            no_header=not has_header,
            limit=_MOST_WORDS,
            unicode_errors="replace",
        )
    except (ValueError, EOFError, OSError, TypeError) as error:
        raise InputError(
            f"{source} could not be read as GloVe or word2vec vectors ({error}). "
            "Each line should hold a word and then its numbers."
        ) from error


def _fetch(folder: Path, report: Report) -> None:
    with conda.unpacked(f"spacy-model-{_MODEL}", _VERSION, _SHA256, folder, report) as files:
        report("Keeping the vectors of ordinary words")
        vocabulary = files / "site-packages" / _MODEL / f"{_MODEL}-{_VERSION}" / "vocab"
        rows = _ordinary_rows(vocabulary)
        save_vectors(list(rows), np.load(vocabulary / "vectors", mmap_mode="r")[list(rows.values())], folder)


def _ordinary_rows(vocabulary: Path) -> dict[str, int]:
    """Lower-case words that are not names, from the most frequent, each with its row in spaCy's table."""
    import srsly
    from lemminflect import getAllLemmas
    from spacy.strings import StringStore
    from wordfreq import get_frequency_dict

    strings = StringStore().from_disk(vocabulary / "strings.json")
    # A word's spellings share a row, and the commonest comes first: "London", but also "However".
    spellings: dict[int, str] = {}
    for key, row in srsly.read_msgpack(vocabulary / "key2row").items():
        spellings.setdefault(row, strings[key])
    frequency = get_frequency_dict("en")
    rows: dict[str, int] = {}
    for row, spelling in spellings.items():
        word = spelling.lower()
        is_common = _ORDINARY_WORD.fullmatch(word) and frequency.get(word, 0) >= _RAREST
        if is_common and (word == spelling or getAllLemmas(word)):
            rows.setdefault(word, row)
    return {word: rows[word] for word in sorted(rows, key=lambda word: (-frequency[word], word))}
