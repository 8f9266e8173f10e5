"""Telling English from other languages."""

import re

from plainly.english.frequency import zipf
from plainly.text.tables import word_set

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_NAME_PARTICLES = re.compile(r"\b(?:(?:de|la|del|van|von|di|da) ){1,2}(?=[A-Z])")
_RAREST_ENGLISH_ZIPF = 2.0  # once in ten million words
_COMMON_ZIPF, _COMMON_SHARE = 3.5, 0.6  # terse notes have few words of grammar, but many common ones


def is_english(text: str) -> bool:
    """Judged by the words in lower case and the first, since names may be in any language."""
    found = _WORD.findall(_NAME_PARTICLES.sub("", text))
    words = [word.lower() for index, word in enumerate(found) if index == 0 or not word[0].isupper()]
    english_words, foreign_words = word_set("lists/function-words.txt"), word_set("lists/foreign-words.txt")
    # Many short words of English grammar belong to other languages too.
    english = sum(1 if len(word) > 2 else 0.5 for word in words if word in english_words)
    foreign = sum(word in foreign_words for word in words)
    common = sum(zipf(word) >= _COMMON_ZIPF and word not in foreign_words for word in words)
    if english > foreign or common > _COMMON_SHARE * len(words):
        return True
    unknown = sum(zipf(word) < _RAREST_ENGLISH_ZIPF for word in words)
    if foreign and foreign + unknown > max(english + 1, len(words) / 5):
        return False
    return unknown <= max(len(words) / 2, 1)
