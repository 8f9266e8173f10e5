"""Finding glossary terms in text: longest first, in any inflection, in time linear in the text."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from operator import itemgetter

from plainly.domains.glossary import Entry
from plainly.english.frequency import zipf
from plainly.english.spelling import spelling_key
from plainly.english.word_classes import lemmas_by_pos

# A hyphen between two words is skipped like a space, so "follow-up" matches "follow up". "5mg" is "5 mg".
_PIECE = re.compile(r"\d+(?=(?:mg|mcg|ml|g)\b)|[^\W_]+|(?<![^\W_])[-‐‑]|[-‐‑](?![^\W_])|[^\w\s\-‐‑]")
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ae", "a"), ("i", "us"), ("es", "is"), ("a", "um"))
_VERB_ENDINGS = (("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"))
_SHORTEST_STEM = 4  # letters; shorter words are often abbreviations
_VERB_KINDS = ("swap", "verb", "hint", "keep")


@dataclass(frozen=True)
class Match:
    start: int
    end: int
    # The entries that fit the case and context, in the glossary's order, each with how the text inflects
    # it: "" (not at all), "s" (a plural, or a verb's -s) or "verb" (-ed, -ing or an irregular form).
    senses: tuple[tuple[Entry, str], ...]


@dataclass
class _Node:
    following: dict[str, "_Node"] = field(default_factory=dict)
    entries: list[tuple[int, Entry]] = field(default_factory=list)


class Pieces:
    """Text as words and marks. The parser's tokens would cut "c/o" and "b.i.d." unpredictably."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.spans = [piece.span() for piece in _PIECE.finditer(text)]
        self.words = [text[start:end].lower().replace("’", "'") for start, end in self.spans]

    def written(self, first: int, last: int) -> list[str]:
        return [self.text[start:end] for start, end in self.spans[max(first, 0) : last]]


class Matcher:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self._root = _Node()
        for position, entry in enumerate(entries):
            node = self._root
            for word in Pieces(entry.term).words:
                node = node.following.setdefault(_fold(word), _Node())
            node.entries.append((position, entry))

    def find(self, pieces: Pieces) -> Iterator[Match]:
        first = 0
        while first < len(pieces.words):
            senses: dict[int, list[tuple[Entry, str]]] = {}
            for last, entry, inflection in self._walk(pieces.words, first):
                if _case_fits(entry.term, pieces, first, last) and all(
                    condition.holds(pieces.words, first, last) for condition in entry.context
                ):
                    senses.setdefault(last, []).append((entry, inflection))
            last = max(senses, default=first + 1)
            if senses:
                yield Match(pieces.spans[first][0], pieces.spans[last - 1][1], tuple(senses[last]))
            first = last

    def _walk(self, words: list[str], first: int) -> Iterator[tuple[int, Entry, str]]:
        """Every term that starts at `first`, with at most one of its words inflected."""
        reached = [(self._root, "")]
        for index in range(first, len(words)):
            reached = [
                (node.following[key], so_far or inflection)
                for node, so_far in reached
                for key, inflection in _keys(words[index])
                if key in node.following
                and not (so_far and inflection)
                and (inflection != "verb" or index == first)
            ]
            if not reached:
                return
            ending = [(*listed, inflection) for node, inflection in reached for listed in node.entries]
            for _, entry, inflection in sorted(ending, key=itemgetter(0)):
                if not inflection or entry.kind in _VERB_KINDS or (inflection, entry.kind) == ("s", "noun"):
                    yield index + 1, entry, inflection


def _fold(word: str) -> str:
    """A short word may be an abbreviation, which has one spelling."""
    return word if len(word) <= _SHORTEST_STEM else spelling_key(word)


@lru_cache(maxsize=20_000)
def _keys(word: str) -> tuple[tuple[str, str], ...]:
    """The word, then what it may be an inflection of. Rules cover the terms that no dictionary has."""
    keys = {_fold(word): ""}
    if not word.isalpha():
        return tuple(keys.items())
    lemmas = lemmas_by_pos(word)
    known = [(lemma, "s") for lemma in lemmas.get("n", ())]
    known += [(lemma, "s" if word.endswith("s") else "verb") for lemma in lemmas.get("v", ())]
    guessed = [
        (word.removesuffix(ending) + restored, inflection)
        for endings, inflection in ((_PLURALS, "s"), (_VERB_ENDINGS, "verb"))
        for ending, restored in endings
        if word.endswith(ending) and (ending == "s" or len(word) - len(ending) >= _SHORTEST_STEM)
    ]
    for base, inflection in known if lemmas else guessed:
        keys.setdefault(_fold(base), inflection)
    return tuple(keys.items())


def _case_fits(term: str, pieces: Pieces, first: int, last: int) -> bool:
    """An abbreviation keeps its capitals ("SOB" is not "sob"), and a short word is not one ("AS", "as")."""
    expected = Pieces(term)
    written = pieces.written(first, last)
    for wanted, found in zip(expected.written(0, len(written)), written, strict=True):
        if found == wanted or found == wanted + "s":
            continue
        if wanted[1:] != wanted[1:].lower():
            # Hurried notes drop the capitals, which is safe to follow only if no word is spelled so.
            if found.lower() != wanted.lower() or not (len(written) > 1 or _is_no_word(found.lower())):
                return False
        elif len(written) == 1 and len(wanted) <= _SHORTEST_STEM and found[1:] != found[1:].lower():
            return False
    return True


def _is_no_word(letters: str) -> bool:
    return len(letters) >= 3 and not lemmas_by_pos(letters) and zipf(letters) < 3.3
