"""KenLM n-gram models, and the tokens that they are trained on and asked about."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import kenlm
import regex

from plainly.text.errors import PlainlyError
from plainly.text.tables import DATA

ENGLISH_NGRAMS = DATA / "models" / "simplewiki.kenlm"

# `regex`, unlike `re`, counts the combining marks of scripts such as Devanagari as parts of a word.
TOKEN = regex.compile(r"\w+(?:['’-]\w+)*|[^\w\s\p{C}]")
_DIGITS = regex.compile(r"\d+")


def ngram_tokens(text: str) -> list[str]:
    """Lower-cased words and marks, with every number as 0."""
    return TOKEN.findall(_DIGITS.sub("0", text.lower().replace("’", "'")))


class Ngrams:
    def __init__(self, path: Path) -> None:
        config = kenlm.Config()
        config.load_method = kenlm.LoadMethod.POPULATE_OR_LAZY
        config.show_progress = False
        try:
            self._model = kenlm.Model(str(path), config)
        except OSError as error:
            raise PlainlyError(f"The n-gram model {path} is damaged. Install or train it again.") from error

    def log_probability(self, tokens: Sequence[str]) -> float:
        """Base 10, of tokens from anywhere in a sentence."""
        return self._model.score(" ".join(tokens), bos=False, eos=False)


@cache
def load_ngrams() -> Ngrams:
    return Ngrams(ENGLISH_NGRAMS)
