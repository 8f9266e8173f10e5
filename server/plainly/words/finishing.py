"""Turning swaps into edits, with capitals and a/an put right."""

import re
from collections.abc import Iterable

from plainly.text.edits import Change, Edit, Kind, Swap
from plainly.text.passage import GuardedText
from plainly.text.tables import word_set

_ARTICLE = re.compile(r"(?<![\w'’./-])(an?|A[nN]?)\s+[(\[“\"‘'*_]*$")
_OPENS_SENTENCE = re.compile(r"(?:^|[.!?:]\W*\s)\W*$")
_VOWEL_NUMBER = re.compile(r"8|1[18](?:\d\d)?(?!\d)")
_LOOK_BACK = 40


def indefinite_article(phrase: str) -> str:
    word = (phrase.split() or [""])[0].lstrip("\"'“‘([")
    if word[:2].isupper() and len(word.split("-")[0]) <= 4:  # said letter by letter
        return "an" if word[0] in "AEFHILMNORSX" else "a"
    word = word.lower()
    if _VOWEL_NUMBER.match(word) or word.startswith(tuple(word_set("lists/an-before-consonant.txt"))):
        return "an"
    sounds_like_consonant = word.startswith(tuple(word_set("lists/a-before-vowel.txt")))
    return "an" if word.startswith(tuple("aeiou")) and not sounds_like_consonant else "a"


def to_changes(passage: GuardedText, swaps: Iterable[Swap]) -> list[Change]:
    """Swaps must be disjoint. One is dropped if its article needs a change and may not have it."""
    changes: list[Change] = []
    reached = 0
    for swap in sorted(swaps, key=lambda swap: swap.start):
        edit, article = swap_edit(passage.text, swap), _article_edit(passage.text, swap)
        if edit.replacement == edit.original:
            continue
        if article is None or article.start < reached:
            changes.append((edit,))
        elif not passage.keep.overlaps(article.start, article.end):
            changes.append((article, edit))
        reached = swap.end
    return changes


def swap_edit(text: str, swap: Swap) -> Edit:
    original = text[swap.start : swap.end]
    replacement, *alternatives = (
        match_capital(words, text, swap.start, swap.end) for words in (swap.text, *swap.alternatives)
    )
    is_phrase = len(original.split()) > 1
    confidence = round(float(swap.confidence), 3)
    kind: Kind = "phrase" if is_phrase else "word"
    return Edit(swap.start, swap.end, original, replacement, kind, 0, confidence, tuple(alternatives))


def match_capital(words: str, text: str, start: int, end: int) -> str:
    """The capitals of an abbreviation pass on only where they open a sentence."""
    original = text[start:end]
    if not original[:1].isupper() and not original[:1].isdigit():
        return words
    if _is_in_capitals(text, start, end):
        return words.upper()
    first = original.split()[0]
    is_capitalised = len(first) > 2 and first[0].isupper() and first[1:].islower()
    opens = _OPENS_SENTENCE.search(
        ("x" if start > _LOOK_BACK else "") + text[max(start - _LOOK_BACK, 0) : start]
    )
    return words[:1].upper() + words[1:] if is_capitalised or opens else words


def _is_in_capitals(text: str, start: int, end: int) -> bool:
    """A sentence written in capitals has words of grammar, and a row of abbreviations has none."""
    around = text[max(start - _LOOK_BACK, 0) : end + _LOOK_BACK]
    return around.isupper() and not word_set("lists/function-words.txt").isdisjoint(around.lower().split())


def _article_edit(text: str, swap: Swap) -> Edit | None:
    found = _ARTICLE.search(text, max(swap.start - _LOOK_BACK, 0), swap.start)
    if not found:
        return None
    start, end = found.span(1)
    article = indefinite_article(swap.text)
    if _is_in_capitals(text, swap.start, swap.end):
        article = indefinite_article(swap.text.lower()).upper()
    elif found[1].isupper() and not _OPENS_SENTENCE.search(text[max(start - _LOOK_BACK, 0) : start]):
        return None  # a letter, as in "vitamin A"
    elif not found[1].islower():
        article = article.capitalize()
    return Edit(start, end, found[1], article, "grammar") if article != found[1] else None
