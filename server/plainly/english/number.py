"""Is it plural?"""

from typing import TYPE_CHECKING

from plainly.english.word_classes import lemmas_by_pos
from plainly.text.tables import word_set

if TYPE_CHECKING:
    from spacy.tokens import Token

_PLURAL_PRONOUNS = ("they", "we", "you", "them", "us", "these", "those", "both")


def noun_head(words: list[str]) -> int:
    """The index of a noun phrase's head, which stands last, or before a word such as "of"."""
    links = word_set("lists/noun-links.txt")
    return next((index - 1 for index, word in enumerate(words) if index and word in links), len(words) - 1)


def head_word(phrase: str) -> str:
    words = phrase.split()
    return words[noun_head(words)]


def is_plural(phrase: str) -> bool:
    """Of a noun or noun phrase, by its spelling."""
    head = head_word(phrase)
    if head in word_set("lists/plural-nouns.txt"):
        return True
    if head in word_set("lists/singular-nouns.txt") or head.endswith(("ss", "us", "is")):
        return False
    return head.endswith(("s", "ae")) and lemmas_by_pos(head).get("n") != (head,)


def takes_plural_verb(noun: "Token") -> bool:
    """A plural does, and so do two nouns joined by "and"."""
    is_joined = any(child.dep_ == "conj" for child in noun.children) and any(
        word.dep_ == "cc" and word.lower_ != "or" for each in (noun, *noun.conjuncts) for word in each.rights
    )
    return is_joined or noun.tag_ in ("NNS", "NNPS") or noun.lower_ in _PLURAL_PRONOUNS
