"""Each word's nearest neighbours among the common words, worked out once."""

from functools import lru_cache, partial
from pathlib import Path

import numpy as np

from plainly.models import installation
from plainly.models.download import Report, silent
from plainly.models.vectors import Vectors, prepare_vectors

_COMMON_WORDS = 25_000  # a rarer word is no help as a replacement
_STORED_WORDS = 60_000  # the neighbours of a rarer word are found when it is met
_COUNT = 40  # enough to leave ten after filtering
_BATCH = 500  # 50 MB of cosines at a time


class Neighbours:
    def __init__(self, vectors: Vectors, folder: Path) -> None:
        self.vectors = vectors
        self._stored = np.asarray(np.load(folder / "neighbours.npy", mmap_mode="r"))
        self.nearest = lru_cache(maxsize=4096)(self._nearest)

    def _nearest(self, word: str) -> list[str]:
        row = self.vectors.index.get(word)
        if row is None:
            return []
        rows = self._stored[row] if row < len(self._stored) else _search(self.vectors, row, row + 1)[0]
        return [self.vectors.words[other] for other in rows.tolist() if other != row]


def save_neighbours(vectors: Vectors, folder: Path, report: Report = silent) -> None:
    """Write what `Neighbours(vectors, folder)` reads."""
    report("Finding the nearest neighbours of each word")
    size = min(len(vectors.words), _STORED_WORDS)
    batches = [_search(vectors, start, min(start + _BATCH, size)) for start in range(0, size, _BATCH)]
    np.save(folder / "neighbours.npy", np.concatenate(batches).astype(np.uint16))


def load_neighbours(report: Report | None = None) -> Neighbours:
    folder = prepare_vectors(report)
    vectors = Vectors(folder)
    build = partial(save_neighbours, vectors, report=report or silent)
    return Neighbours(vectors, installation.ensure(f"neighbours-of-{folder.name}", build, report))


def _search(vectors: Vectors, start: int, end: int) -> np.ndarray:
    cosines = vectors.matrix[start:end] @ vectors.matrix[:_COMMON_WORDS].T
    count = min(_COUNT, cosines.shape[1])
    nearest = np.argpartition(cosines, -count, axis=1)[:, -count:]
    order = np.argsort(-np.take_along_axis(cosines, nearest, axis=1), axis=1)
    return np.take_along_axis(nearest, order, axis=1)
