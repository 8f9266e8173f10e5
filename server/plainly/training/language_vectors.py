"""A language pack's word vectors: learned from its corpus, or taken from a file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from plainly.languages.script import normalised
from plainly.models.download import Report
from plainly.models.vectors import Vectors, convert_vectors, save_vectors
from plainly.text.errors import InputError
from plainly.training.language_counts import Tally

_MOST_WORDS = 300_000  # to bound memory
_DIMENSIONS = 200  # as in the LIGHT-LS paper
_WINDOW = 2  # a narrow one finds words that can stand in the same place, which no tagger checks here
_TOKENS_TO_SEE = 80_000_000  # a small corpus is read more often
_FEWEST_PASSES, _MOST_PASSES = 3, 30  # estimates, not fitted
_COMMONEST = 1000  # words; an estimate, not fitted
_LEAST_COVERED = 0.2  # the same


@dataclass
class _Passes:
    """The sentences of the token file, for as many passes as gensim makes."""

    path: Path
    total: int
    report: Report
    seen: int = 0

    def __iter__(self) -> Iterator[list[str]]:
        step = max(self.total // 20, 1)
        with self.path.open(encoding="utf-8") as lines:
            for tokens in map(str.split, lines):
                self.seen += len(tokens)
                if self.seen % step < len(tokens):
                    self.report(f"Learning word vectors: {self.seen / self.total:.0%}")
                yield tokens


def learn_vectors(
    tokens_file: Path, tally: Tally, words: Sequence[str], folder: Path, workers: int, report: Report
) -> None:
    """Save vectors for `words`, which run from the most frequent."""
    from gensim.models import Word2Vec

    fewest_uses = 5 if tally.size > 1_000_000 else 2
    counts = {token: count for token, count in tally.uses.most_common(_MOST_WORDS) if count >= fewest_uses}
    passes = min(max(_TOKENS_TO_SEE // tally.size, _FEWEST_PASSES), _MOST_PASSES)
    model = Word2Vec(vector_size=_DIMENSIONS, window=_WINDOW, min_count=1, alpha=0.05, workers=workers)
    model.build_vocab_from_freq(counts)
    model.train(_Passes(tokens_file, passes * tally.size, report), total_words=tally.size, epochs=passes)
    kept = [word for word in words if word in counts]
    if not kept:
        raise InputError("No lower-case word is used often enough to learn from. Give a corpus of prose.")
    matrix = model.wv[kept]
    # What all words share says nothing about any of them.
    save_vectors(kept, matrix - matrix.mean(axis=0), folder)


def adopt_vectors(source: Path, words: Sequence[str], folder: Path, report: Report) -> None:
    """Save a file's vectors: first those of `words`, in their order, and then the rest."""
    with TemporaryDirectory(dir=folder) as converted:
        convert_vectors(source, Path(converted), report)
        vectors = Vectors(Path(converted))
        rows = {normalised(word): row for word, row in vectors.index.items()}
        commonest = words[:_COMMONEST]
        if sum(word in rows for word in commonest) < _LEAST_COVERED * min(len(commonest), len(rows)):
            raise InputError(
                f"{source} lacks most of the corpus's commonest words. Give vectors of the same language."
            )
        ordered = list(dict.fromkeys([*(word for word in words if word in rows), *rows]))
        save_vectors(ordered, vectors.matrix[[rows[word] for word in ordered]], folder)
        del vectors  # Windows can't remove a file that is mapped
