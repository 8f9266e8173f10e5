"""What the encoder and the word vectors make of one passage. Each sentence is read when first needed."""

from bisect import bisect_right
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from plainly.english.word_classes import is_grammar_word
from plainly.lexicon.uses import Use
from plainly.models.encoder import Encoded, Encoder, unit
from plainly.models.vectors import Vectors

if TYPE_CHECKING:
    from spacy.tokens import Doc

_LONGEST_STRETCH = 70  # tokens; attention's cost grows with the square of the length
_NEIGHBOURS = 2  # sentences on each side that give the topic


class Reading:
    """`about` is the vector of the page's title and headings, or zeros."""

    def __init__(self, doc: "Doc", encoder: Encoder, vectors: Vectors, about: np.ndarray) -> None:
        self.doc, self.about = doc, about
        self._encoder, self._vectors = encoder, vectors
        self._starts = [
            at for sentence in doc.sents for at in range(sentence.start, sentence.end, _LONGEST_STRETCH)
        ]
        self._read: dict[int, tuple[Encoded, np.ndarray]] = {}
        self._topics: dict[int, np.ndarray] = {}

    def word(self, use: Use) -> np.ndarray:
        index = self._index(use)
        offset = self.doc[self._starts[index]].idx
        return self._stretch(index)[0].of(
            [(word.idx - offset, word.idx + len(word) - offset) for word in use.words]
        )

    def sentence(self, use: Use) -> np.ndarray:
        return self._stretch(self._index(use))[1]

    def topic(self, use: Use) -> np.ndarray:
        index = self._index(use)
        if index not in self._topics:
            near = range(max(index - _NEIGHBOURS, 0), min(index + _NEIGHBOURS + 1, len(self._starts)))
            self._topics[index] = unit(np.sum([self._stretch(other)[1] for other in near], axis=0))
        return self._topics[index]

    @cached_property
    def word_vectors(self) -> np.ndarray:
        """A row for each token, of zeros unless it is a content word."""
        lemmas = (token.lemma_.lower() for token in self.doc)
        rows = np.array(
            [-1 if is_grammar_word(lemma) else self._vectors.index.get(lemma, -1) for lemma in lemmas]
        )
        return self._vectors.matrix[rows] * (rows >= 0)[:, None]

    def _index(self, use: Use) -> int:
        return bisect_right(self._starts, use.span.start) - 1

    def _stretch(self, index: int) -> tuple[Encoded, np.ndarray]:
        if index not in self._read:
            end = self._starts[index + 1] if index + 1 < len(self._starts) else len(self.doc)
            encoded = self._encoder.read(self.doc[self._starts[index] : end].text)
            self._read[index] = encoded, encoded.whole()
        return self._read[index]
