"""Is it negated? One list answers for sentence rules, glossaries and learned swaps."""

import re
from collections.abc import Iterable
from itertools import takewhile
from typing import TYPE_CHECKING

from plainly.text.tables import named_list

if TYPE_CHECKING:
    from spacy.tokens import Token

_LIST = "lists/negations.txt"
_WORD = re.compile(r"[\w'’]+")
_LONGEST_LIST = 40  # tokens; clinical notes deny a dozen symptoms after one "no"


def negates(word: str) -> bool:
    """Whether the word turns its whole clause round, as "not", "never" and "hardly" do."""
    word = word.lower().replace("’", "'")
    return word.endswith("n't") or word in named_list(_LIST, "clause")


def denies(word: str) -> bool:
    """Whether it says that something is absent, which "without" and "denies" do too."""
    return negates(word) or word.lower() in named_list(_LIST, "absence")


def has_negation(tokens: Iterable["Token"]) -> bool:
    return any(negates(token.text) and not _is_a_few(token) for token in tokens)


def has_denial(text: str) -> bool:
    return any(map(denies, _WORD.findall(text)))


def is_denied(token: "Token") -> bool:
    """Whether a denial stands before the token in its sentence."""
    earlier = reversed(list(token.doc[max(token.i - _LONGEST_LIST, 0) : token.i]))
    in_sentence = takewhile(lambda word: word.text != ".", earlier)
    return any(denies(word.text) and not _is_a_few(word) for word in in_sentence)


def _is_a_few(token: "Token") -> bool:
    return token.lower_ == "few" and token.i > 0 and token.nbor(-1).lower_ == "a"
