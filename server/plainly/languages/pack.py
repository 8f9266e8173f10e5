"""A trained pack, and LIGHT-LS on one word with it."""

from collections.abc import Sequence
from itertools import compress, islice
from pathlib import Path

import numpy as np

from plainly.languages.script import WORD, Token
from plainly.languages.vocabulary import NAME_SHARE, Vocabulary
from plainly.models.neighbours import Neighbours
from plainly.models.ngrams import Ngrams
from plainly.models.vectors import Vectors
from plainly.text.results import Candidate, Suggestion
from plainly.words.ranking.neighbours import CANDIDATES, CONTEXT_WORDS, Context, LightLS, are_relatives

NGRAMS_FILE = "ngrams.kenlm"
_REACH = 12  # tokens, which nearly always hold three content words
_STRAY_RATIO = 3  # times as far as the nearest
_SAME = 0.02  # a smaller cosine distance is noise


class Pack:
    def __init__(self, folder: Path) -> None:
        self.revision = folder.name
        self.vocabulary = Vocabulary(folder)
        self._neighbours = Neighbours(Vectors(folder), folder)
        ngrams = Ngrams(folder / NGRAMS_FILE)
        self._method = LightLS(self._neighbours, ngrams, self.vocabulary.information_content)

    def suggest(self, sentence: Sequence[Token], index: int) -> Suggestion:
        """In lower case, for the token at `index`. The best is the choice if it is commoner than the word."""
        word = sentence[index].key
        before = [token.key for token in sentence[max(index - _REACH, 0) : index]]
        after = [token.key for token in sentence[index + 1 : index + 1 + _REACH]]
        adjacent = before[-1:] + after[:1]
        others = (
            other
            for other in self._neighbours.nearest(word)
            if self._may_stand_in(other) and not are_relatives(word, other) and other not in adjacent
        )
        content = self._content(before)[-CONTEXT_WORDS:] + self._content(after)[:CONTEXT_WORDS]
        candidates = self._without_strays(word, list(islice(others, CANDIDATES)))
        ranked = self._method.rank(word, candidates, Context(before, after, content))
        choice = ranked[0][0] if ranked and self._method.is_simpler(ranked[0][0], word) else None
        return Suggestion(tuple(Candidate(other, float(score)) for other, score in ranked), choice)

    def _without_strays(self, word: str, nearest: list[str]) -> list[str]:
        """In a small vocabulary, the ten nearest words include some that are not near at all."""
        if not nearest:
            return []
        distances = np.maximum(1 - self._method.embed(nearest) @ self._method.embed([word])[0], _SAME)
        return list(compress(nearest, distances <= _STRAY_RATIO * distances[0]))

    def _may_stand_in(self, word: str) -> bool:
        name_share = self.vocabulary.name_share(word)
        return (
            name_share is not None and name_share < NAME_SHARE and not self.vocabulary.is_grammar_word(word)
        )

    def _content(self, keys: list[str]) -> list[str]:
        return [key for key in keys if WORD.fullmatch(key) and not self.vocabulary.is_grammar_word(key)]
