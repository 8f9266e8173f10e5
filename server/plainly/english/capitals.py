"""Capitals that only style gives: text set in capitals, headlines, and the start of a sentence."""

import re
from collections.abc import Iterator

from plainly.english.frequency import counts, zipf
from plainly.english.word_classes import is_grammar_word, lemmas_by_pos

_OPENS_SENTENCE = re.compile(r"(?:^|[.!?:]\W*\s)\W*$")
_LOOK_AROUND = 80  # characters
_WITHOUT_LOWER_CASE = re.compile(r"(?<![\w'’])[A-Z][^a-z.:!?\n]*(?<=[A-Z])(?![\w'’])")
_LINE_WITHOUT_STOP = re.compile(r"^\W*[A-Z][^.\n]{10,200}$", re.M)
_WORD = re.compile(r"[A-Za-z]+(?:['’][A-Za-z]+)?")
_LONGEST_ACRONYM = 6  # letters; some spell a word, as "PEARL" does
_SURELY_A_WORD = 4.6  # the Zipf frequency above which three capitals are no abbreviation: "FOR", not "SOB"
MOSTLY_A_NAME = 0.8  # the share of a word's uses that have a capital


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def named_share(word: str) -> float:
    """How often Simple Wikipedia gives the word a capital. One that it lacks is in doubt."""
    uses = counts(word.lower())
    return (uses.capitalised + 0.2) / (uses.capitalised + uses.lower_case + 1)


def starts_sentence(text: str, start: int) -> bool:
    before = text[max(start - _LOOK_AROUND, 0) : start]
    return bool(_OPENS_SENTENCE.search("x" + before if start > _LOOK_AROUND else before))


def is_in_capitals(text: str, start: int, end: int) -> bool:
    """Whether the span is part of a heading or sentence set in capitals, and not just an abbreviation."""
    if not text[start:end].isupper():
        return False
    offset = max(start - _LOOK_AROUND, 0)
    runs = _runs_of_capitals(text[offset : end + _LOOK_AROUND])
    return any(first < end - offset and start - offset < last for first, last in runs)


def match_capital(words: str, text: str, start: int, end: int) -> str:
    """`words` as they should stand for the span. An abbreviation's capitals pass on only in first place."""
    original = text[start:end]
    if not original[:1].isupper() and not original[:1].isdigit():
        return words
    if is_in_capitals(text, start, end):
        return words.upper()
    first = original.split()[0]
    is_capitalised = len(first) > 2 and first[0].isupper() and first[1:].islower()
    return capitalised(words) if is_capitalised or starts_sentence(text, start) else words


def in_ordinary_case(text: str) -> tuple[str, list[tuple[int, int]]]:
    """The text as the tagger needs it, which takes any capital for a name; and the stretches that changed."""
    stretches = [*_runs_of_capitals(text), *_headlines(text)]
    letters = list(text)
    for first, last in stretches:
        for word in _WORD.finditer(text, first, last):
            written = _ordinary(word[0])
            letters[word.start() : word.end()] = (
                capitalised(written) if starts_sentence(text, word.start()) else written
            )
    return "".join(letters), stretches


def _runs_of_capitals(text: str) -> Iterator[tuple[int, int]]:
    """A row of abbreviations is none, since it has neither long words nor words of grammar."""
    for run in _WITHOUT_LOWER_CASE.finditer(text):
        words = [
            word for word in _WORD.findall(run[0].lower()) if lemmas_by_pos(word) or is_grammar_word(word)
        ]
        long_words = [word for word in words if len(word) > 3]
        has_grammar = len(words) > 2 and any(map(is_grammar_word, words))
        is_phrase = len(words) > 1 and " ".join(words) == run[0].lower() and min(map(len, words)) > 2
        if has_grammar or (is_phrase and long_words) or len("".join(long_words)) > _LONGEST_ACRONYM:
            yield run.span()


def _headlines(text: str) -> Iterator[tuple[int, int]]:
    for line in _LINE_WITHOUT_STOP.finditer(text):
        words = [word for word in re.findall(r"(?<![\w'’-])[A-Za-z]+", line[0]) if not is_grammar_word(word)]
        if sum(map(str.istitle, words)) > 2 and not any(map(str.islower, words)):
            yield line.span()


def _ordinary(word: str) -> str:
    stem = re.split("['’]", word.lower())[0]
    if stem == "i":
        return word.capitalize()
    if is_grammar_word(stem) or word.lower().endswith(("n't", "n’t")):
        return word.lower()
    if word.isupper() and len(stem) <= 3 and zipf(stem) < _SURELY_A_WORD:
        return word  # an abbreviation
    if named_share(stem) > MOSTLY_A_NAME:
        return word.capitalize()
    return word.lower() if lemmas_by_pos(stem) or counts(stem).lower_case else word
