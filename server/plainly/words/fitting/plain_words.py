"""The form of an entry's plain words, and the word lists that fitting them needs."""

from plainly.english.articles import ARTICLES
from plainly.text.tables import named_list


def states_degree(phrase: str) -> bool:
    """As "severe liver scarring" does. In "small bowel" and "heavy periods" the word is part of a name."""
    words = set(phrase.split())
    return bool(words & grammar_list("sizes")) and not words & grammar_list("named-by-size")


def without_article(plain: str) -> str:
    first, _, rest = plain.partition(" ")
    return rest if rest and first in (*ARTICLES, "the") else plain


def grammar_list(name: str) -> frozenset[str]:
    return named_list("lists/term-grammar.txt", name)
