"""The sentence encoder, all-MiniLM-L6-v2 in int8: a vector for a text, and for any word in it."""

import re
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from plainly.models import installation
from plainly.models.download import Report, download_from_hub
from plainly.models.runtime import encodable, open_session

_NAME, _REVISION = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"
_SHA256 = {
    "onnx/model_quantized.onnx": "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    "tokenizer.json": "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
}
DIMENSIONS = 384  # the model's own
_MOST_TOKENS = 256  # as in its training
_PIECE = re.compile(r"\w+|[^\w\s]")


class Encoded(NamedTuple):
    """Its vectors have length 1."""

    states: np.ndarray  # a row for each token
    offsets: np.ndarray  # each token's start and end in the text

    def whole(self) -> np.ndarray:
        return unit(self.states.mean(axis=0))

    def of(self, spans: Sequence[tuple[int, int]]) -> np.ndarray:
        inside = np.zeros(len(self.states), dtype=bool)
        for start, end in spans:
            inside |= (self.offsets[:, 0] < end) & (self.offsets[:, 1] > start)
        return unit(self.states[inside].mean(axis=0)) if inside.any() else self.whole()


def unit(vector: np.ndarray) -> np.ndarray:
    return vector / (np.linalg.norm(vector) or 1)


class Encoder:
    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        self._session = open_session(folder / "onnx" / "model_quantized.onnx")
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        self._ids = lru_cache(maxsize=16384)(self._ids_of)
        self._first, self._last = self._tokenizer.encode("", padding=None).ids

    def read(self, text: str) -> Encoded:
        """Each text runs alone, since int8 scales would make its vectors depend on its batch-mates."""
        # The tokenizer gives no offsets, so it gets a word at a time.
        pieces = ((token, piece.span()) for piece in _PIECE.finditer(text) for token in self._ids(piece[0]))
        ids, spans = zip(
            (self._first, (0, 0)), *islice(pieces, _MOST_TOKENS), (self._last, (0, 0)), strict=True
        )
        return Encoded(self._states(ids), np.array(spans))

    def _ids_of(self, piece: str) -> list[int]:
        return list(self._tokenizer.encode(encodable(piece), add_special_tokens=False, padding=None).ids)

    def _states(self, ids: Sequence[int]) -> np.ndarray:
        row = np.array([ids], dtype=np.int64)
        inputs = {"input_ids": row, "attention_mask": np.ones_like(row), "token_type_ids": np.zeros_like(row)}
        return self._session.run(None, inputs)[0][0]


def prepare_encoder(report: Report | None = None) -> Path:
    fetch = partial(download_from_hub, _NAME, _REVISION, _SHA256, report=report)
    return installation.ensure("encoder-all-MiniLM-L6-v2", fetch, report)
