"""Which sense of a word is meant, from how common each is and from the words around."""

from collections.abc import Sequence
from functools import lru_cache
from math import log
from typing import TYPE_CHECKING

import numpy as np

from plainly.lexicon.entries import Sense
from plainly.models.linear import Features, Linear
from plainly.models.vectors import Vectors
from plainly.text.tables import word_set

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

SURE_SENSE = 0.75
_NEAR, _WIDE = 7, 35
_RELATED = 0.4  # a lower cosine is noise


class SenseChooser:
    def __init__(self, vectors: Vectors, model: Linear) -> None:
        self._vectors, self._model = vectors, model
        self._cue_vectors = lru_cache(maxsize=1024)(self._vectors_of)

    def odds(self, span: "Span", head: "Token", lemma: str, senses: Sequence[Sense]) -> list[float]:
        if len(senses) < 2:
            return [1.0] * len(senses)
        return self._model.softmax(self.features(span, head, lemma, senses))

    def features(self, span: "Span", head: "Token", lemma: str, senses: Sequence[Sense]) -> list[Features]:
        vectors, doc = self._vectors, span.doc
        first, end = span.start, span.end
        skipped = word_set("lists/function-words.txt")
        linked = _linked(head)
        around = [*doc[max(first - _WIDE, 0) : first], *doc[end : end + _WIDE]]
        words = [(token.i, token.lemma_.lower()) for token in around]
        words = [(at, word) for at, word in words if word in vectors.index and word != lemma]
        close = {token.lower_ for token in doc[max(first - 1, 0) : end + 2]}
        words = [(at, word) for at, word in words if word not in skipped]
        context = vectors.matrix[[vectors.index[word] for _, word in words]]
        zones = {
            "linked": np.array([at in linked for at, _ in words], dtype=bool),
            "near": np.array([abs(at - first) <= _NEAR for at, _ in words], dtype=bool),
            "wide": np.ones(len(words), dtype=bool),
        }
        described = []
        for sense in senses:
            features = {"share": log(sense.share), "cue is adjacent": float(not close.isdisjoint(sense.cues))}
            cues, centre = self._cue_vectors(sense.cues or tuple(sense.meaning.split()))
            best, central = (context @ cues.T).max(axis=1), context @ centre
            for zone, inside in zones.items():
                features |= dict.fromkeys((f"{zone} best", f"{zone} sum", f"{zone} centre"), 0.0)
                if inside.any():
                    features[f"{zone} best"] = float(best[inside].max())
                    features[f"{zone} sum"] = float(np.log1p(np.maximum(best[inside] - _RELATED, 0).sum()))
                    features[f"{zone} centre"] = float(central[inside].mean())
            described.append(features)
        return described

    def _vectors_of(self, cues: tuple[str, ...]) -> tuple[np.ndarray, np.ndarray]:
        vectors, skipped = self._vectors, word_set("lists/function-words.txt")
        rows = [vectors.index[cue] for cue in cues if cue in vectors.index and cue not in skipped]
        matrix = vectors.matrix[rows] if rows else np.zeros_like(vectors.matrix[:1])
        centre = matrix.sum(axis=0)
        return matrix, centre / (np.linalg.norm(centre) or 1)


def _linked(word: "Token") -> set[int]:
    """The word's head and dependents, looking through prepositions."""
    head = word.head.head if word.head.pos_ in ("ADP", "AUX") else word.head
    linked = [head, *word.children]
    linked += [other for child in word.rights if child.pos_ == "ADP" for other in child.rights]
    if word.head.pos_ == "AUX":
        linked += word.head.children
    return {token.i for token in linked}
