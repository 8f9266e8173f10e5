"""The form of an entry's plain words, and the word lists that fitting them needs."""

from functools import cache

from plainly.english.inflection import inflect
from plainly.text.tables import read_rows, word_set

ARTICLES = ("a", "an")


def states_degree(phrase: str) -> bool:
    """As "severe liver scarring" does. In "small bowel" and "heavy periods" the word is part of a name."""
    words = set(phrase.split())
    return bool(words & listed("sizes")) and not words & listed("named-by-size")


def without_article(plain: str) -> str:
    first, _, rest = plain.partition(" ")
    return rest if rest and first in (*ARTICLES, "the") else plain


def head_word(phrase: str) -> str:
    words = phrase.split()
    return words[_head_index(words)]


def _head_index(words: list[str]) -> int:
    return next((index for index, word in enumerate(words[1:]) if word in listed("links")), len(words) - 1)


def is_plural(phrase: str) -> bool:
    head = head_word(phrase)
    is_regular = head.endswith(("s", "ae")) and not head.endswith(("ss", "us", "is"))
    return (is_regular and head not in listed("singular")) or head in word_set("lists/plural-nouns.txt")


def plural(phrase: str) -> str:
    words = phrase.split()
    head = _head_index(words)
    if not is_plural(phrase):
        words[head] = inflect(words[head], "NNS")
    return " ".join(words)


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(
        next(words for label, words in read_rows("domains/grammar.txt") if label == name).split()
    )
