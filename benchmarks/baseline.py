"""LIGHT-LS written straight from the paper on gensim's `most_similar`, with nothing cached or precomputed."""

import math
from collections.abc import Iterable

import numpy as np
from lemminflect import getInflection
from plainly.models.ngrams import load_ngrams
from plainly.models.vectors import load_vectors
from scipy.stats import rankdata
from spacy.tokens import Doc, Token
from wordfreq import word_frequency

_CONTENT_TAGS = ("NN", "VB", "JJ", "RB")
_NGRAM_SHAPES = ((1, 0), (0, 1), (2, 0), (0, 2), (1, 1))  # words before and after the candidate


class Baseline:
    def __init__(self) -> None:
        self._vectors = load_vectors().keyed()
        self._ngrams = load_ngrams()

    def simplify(self, docs: Iterable[Doc]) -> list[str]:
        return [self._simplify(doc) for doc in docs]

    def _simplify(self, doc: Doc) -> str:
        tagged = (
            token
            for token in doc
            if token.tag_.startswith(_CONTENT_TAGS) and token.pos_ not in ("PROPN", "AUX")
        )
        content = [token for token in tagged if token.lower_ in self._vectors]
        swaps = {
            token.i: self._best(token, content[max(at - 3, 0) : at] + content[at + 1 : at + 4])
            for at, token in enumerate(content)
        }
        return "".join(swaps.get(token.i, token.text) + token.whitespace_ for token in doc)

    def _best(self, token: Token, context: list[Token]) -> str:
        neighbours = self._vectors.most_similar(token.lower_, topn=30)
        candidates = [pair for pair in neighbours if not pair[0].startswith(token.lemma_[:4])][:10]
        if not candidates:
            return token.text
        features = [[cosine, *self._features(word, token, context)] for word, cosine in candidates]
        best = candidates[rankdata(features, axis=0).mean(axis=1).argmax()][0]
        if _information(best) >= _information(token.lower_):
            return token.text
        return (getInflection(best, token.tag_) or (best,))[0]

    def _features(self, word: str, token: Token, context: list[Token]) -> list[float]:
        fit = np.mean([self._vectors.similarity(word, other.lower_) for other in context] or [0])
        left = [other.lower_ for other in token.doc[max(token.i - 2, 0) : token.i]]
        right = [other.lower_ for other in token.doc[token.i + 1 : token.i + 3]]
        ngrams = [[*left[len(left) - before :], word, *right[:after]] for before, after in _NGRAM_SHAPES]
        simpler_by = _information(token.lower_) - _information(word)
        return [float(fit), simpler_by, *map(self._ngrams.log_probability, ngrams)]


def _information(word: str) -> float:
    return -math.log(word_frequency(word, "en", minimum=1e-9))
