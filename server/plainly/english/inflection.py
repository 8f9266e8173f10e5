"""Putting a word or short phrase into the form that a Penn tag names, and back."""

import re
from functools import cache, lru_cache

from plainly.english.frequency import frequency
from plainly.english.number import is_plural, noun_head
from plainly.english.word_classes import lemmas_by_pos
from plainly.models.word_forms import grouped, word_forms
from plainly.text.tables import read_rows, word_set

_DEGREES = {"JJR": "more", "RBR": "more", "JJS": "most", "RBS": "most"}


@lru_cache(maxsize=16384)
def inflect(lemma: str, tag: str) -> str:
    """The head of a verb phrase is its verb. That of a noun phrase stands last, or before a preposition."""
    words = lemma.split(" ")
    if tag in _DEGREES:
        graded = _listed_form(lemma, tag)
        return graded if graded and frequency(graded) > frequency(lemma) / 500 else f"{_DEGREES[tag]} {lemma}"
    if tag == "NNS":
        head = noun_head(words)
    elif tag.startswith("VB") and tag != "VB":
        head = verb_head(words)
    else:
        return lemma
    *prefixes, stem = words[head].split("-")
    if tag != "NNS" or not is_plural(stem):
        stem = _listed_form(stem, tag) or _guessed_form(stem, tag)
    words[head] = "-".join([*prefixes, stem])
    return " ".join(words)


def verb_head(words: list[str]) -> int:
    """Past any adverb, as in "strongly dislike"."""
    first = words[0]
    return int(len(words) > 1 and (first == "first" or "v" not in lemmas_by_pos(first)))


@cache
def _irregular() -> dict[tuple[str, str], str]:
    return {(lemma, tag): form for lemma, tag, form in read_rows("lists/irregular-forms.tsv")}


def _listed_form(word: str, tag: str) -> str | None:
    rows = word_forms().rows(word)
    forms = list(grouped(rows[0][2]).get(tag, ()) if rows else ())
    if tag == "NNS":
        if word in word_set("lists/unchanging-plurals.txt"):
            return word
        forms = sorted(forms, key=lambda form: (form == word, -frequency(form)))
    return _irregular().get((word, tag)) or next(iter(forms), None)


def _guessed_form(word: str, tag: str) -> str:
    """The regular ending, for a word that is not in the dictionary."""
    if tag == "VBP":
        return word
    if tag == "VBG":
        return re.sub(r"(?<=[^e])e$", "", word) + "ing"
    stem = re.sub(r"(?<=[^aeiou])y$", "ie", word)
    if tag in ("VBD", "VBN"):
        return stem.removesuffix("e") + "ed"
    return stem + ("es" if re.search(r"([sxz]|[cs]h)$", stem) else "s")
