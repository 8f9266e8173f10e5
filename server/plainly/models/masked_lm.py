"""Asking a masked language model which words can stand in for one."""

import re
from functools import cached_property
from pathlib import Path

import numpy as np

from plainly.models.mapped import page_in
from plainly.models.runtime import encodable, open_session

_MOST_TOKENS_A_SIDE = 24  # room for six long words


class MaskedModel:
    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        self._session = open_session(folder / "encoder.onnx")
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        self._start, self._end, self._mask = self._tokenizer.encode(
            "<s></s><mask>", add_special_tokens=False
        ).ids
        self._embeddings = np.asarray(np.load(folder / "embeddings.npy", mmap_mode="r"))
        page_in(self._embeddings)
        with np.load(folder / "tables.npz") as tables:
            self._scales, self._bias, self._positions = tables["scales"], tables["bias"], tables["positions"]

    def read(self, left: str, word: str, right: str) -> np.ndarray:
        """The state at the word's place, having read the passage once whole and once with the word masked.

        Each passage runs alone, since int8 scales would make its scores depend on its batch-mates.
        """
        before = self.tokens(left)[-_MOST_TOKENS_A_SIDE:] if left.strip() else []
        after = self._encode(right)[:_MOST_TOKENS_A_SIDE]
        shown = self.tokens(word)[:_MOST_TOKENS_A_SIDE]
        head = [self._start, *before, *shown, *after, self._end, self._end, *before]
        ids = [*head, self._mask, *after, self._end]
        embeddings = self._embeddings[ids] * self._scales[ids, None] + self._positions[: len(ids)]
        inputs = {"embeddings": embeddings, "position": np.array([len(head)], dtype=np.int64)}
        return self._session.run(None, inputs)[0][0]

    def tokens(self, words: str) -> list[int]:
        """As they are split after a space."""
        return self._encode(" " + words.strip())

    def logits(self, state: np.ndarray, ids: list[int] | np.ndarray) -> np.ndarray:
        return (self._embeddings[ids] @ state) * self._scales[ids] + self._bias[ids]

    def likeliest_words(self, state: np.ndarray, count: int) -> list[str]:
        words, ids = self._whole_words
        logits = np.concatenate([self.logits(state, part) for part in np.array_split(ids, 40)])
        return [words[index] for index in np.argsort(-logits)[:count]]

    @cached_property
    def _whole_words(self) -> tuple[list[str], np.ndarray]:
        vocabulary = self._tokenizer.get_vocab()
        tokens = sorted(token for token in vocabulary if re.fullmatch("Ġ[a-z]{2,}", token))
        return [token[1:] for token in tokens], np.array([vocabulary[token] for token in tokens])

    def _encode(self, text: str) -> list[int]:
        return self._tokenizer.encode(
            encodable(text), add_special_tokens=False, encode_special_tokens=True
        ).ids
