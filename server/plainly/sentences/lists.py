"""The word lists in data/sentences/."""

from plainly.data_files import word_set


def listed(word: str, name: str) -> bool:
    return word.lower() in word_set(f"sentences/{name}.txt")
