"""A and an."""

import re

from plainly.english.capitals import is_in_capitals, starts_sentence
from plainly.text.edits import Edit, Swap
from plainly.text.tables import word_set

ARTICLES = ("a", "an")
_ARTICLE = re.compile(r"(?<![\w'’./-])(an?|A[nN]?)\s+[(\[“\"‘'*_]*$")
_VOWEL_NUMBER = re.compile(r"8|1[18](?:\d\d)?(?!\d)")
_LOOK_BACK = 40  # characters


def indefinite_article(phrase: str) -> str:
    word = (phrase.split() or [""])[0].lstrip("\"'“‘([")
    if word[:2].isupper() and len(word.split("-")[0]) <= 4:  # said letter by letter
        return "an" if word[0] in "AEFHILMNORSX" else "a"
    word = word.lower()
    if _VOWEL_NUMBER.match(word) or word.startswith(tuple(word_set("lists/an-before-consonant.txt"))):
        return "an"
    sounds_like_consonant = word.startswith(tuple(word_set("lists/a-before-vowel.txt")))
    return "an" if word.startswith(tuple("aeiou")) and not sounds_like_consonant else "a"


def article_edit(text: str, swap: Swap) -> Edit | None:
    """The change that the article before a swap needs, if any."""
    found = _ARTICLE.search(text, max(swap.start - _LOOK_BACK, 0), swap.start)
    if not found:
        return None
    start, end = found.span(1)
    article = indefinite_article(swap.text)
    if is_in_capitals(text, swap.start, swap.end):
        article = indefinite_article(swap.text.lower()).upper()
    elif found[1].isupper() and not starts_sentence(text, start):
        return None  # a letter, as in "vitamin A"
    elif not found[1].islower():
        article = article.capitalize()
    return Edit(start, end, found[1], article, "grammar", rule=swap.rule) if article != found[1] else None
