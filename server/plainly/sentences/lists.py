"""The word lists in data/sentences/."""

from plainly.text.tables import word_set


def listed(word: str, name: str) -> bool:
    return word.lower() in word_set(f"sentences/{name}.txt")
