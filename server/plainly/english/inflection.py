"""Putting a word or short phrase into the form that a Penn tag names, and back."""

import re
from functools import cache, lru_cache

from plainly.english.frequency import frequency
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
    if tag != "NNS" or not _is_plural(stem):
        stem = _listed_form(stem, tag) or _guessed_form(stem, tag)
    words[head] = "-".join([*prefixes, stem])
    return " ".join(words)


def noun_head(words: list[str]) -> int:
    links = word_set("lists/noun-links.txt")
    return next((index - 1 for index, word in enumerate(words) if index and word in links), len(words) - 1)


def verb_head(words: list[str]) -> int:
    """Past any adverb, as in "strongly dislike"."""
    first = words[0]
    return int(len(words) > 1 and (first == "first" or "v" not in lemmas_by_pos(first)))


@lru_cache(maxsize=32768)
def lemmas_by_pos(form: str) -> dict[str, tuple[str, ...]]:
    """Empty for a form that is not in lemminflect's dictionary."""
    rows = word_forms().rows(form)
    return grouped(rows[0][1]) if rows else {}


def all_lemmas(form: str) -> set[str]:
    """The form itself, and every word that it may be an inflection of."""
    found = {lemma for lemmas in lemmas_by_pos(form).values() for lemma in lemmas}
    if not found and form.endswith("s") and not form.endswith(("ss", "us", "is")):
        found = {form[:-3] + "y" if form.endswith("ies") else form[:-1]}
    return found | {form}


def _is_plural(noun: str) -> bool:
    lemmas = lemmas_by_pos(noun).get("n", (noun,))
    return noun in word_set("lists/plural-nouns.txt") or (lemmas[0] != noun and noun.endswith("s"))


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
