"""What kind of word a spelling can be, and what it may be an inflection of."""

from functools import lru_cache

from plainly.models.word_forms import grouped, word_forms
from plainly.text.tables import word_set


def is_grammar_word(word: str) -> bool:
    return word.lower() in word_set("lists/function-words.txt")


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
