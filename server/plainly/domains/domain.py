"""A domain: what its glossary says to swap, to explain and to leave alone in a passage."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from plainly.domains.definitions import defined_abbreviations
from plainly.domains.glossary import Entry
from plainly.domains.matching import Match, Matcher, Pieces
from plainly.domains.placing import Placer, may_replace
from plainly.domains.surroundings import (
    is_in_capitals,
    is_in_denied_list,
    is_in_name,
    is_label,
    is_mentioned,
    is_part_of_word,
    repeats_neighbours,
)
from plainly.english.frequency import zipf
from plainly.lexicon.levels import is_hard
from plainly.text.edits import Hint, Swap
from plainly.text.options import Options
from plainly.text.passage import Passage
from plainly.text.spans import Spans
from plainly.words.fitting.term import Fit, Place, fit

_ADVANCED_LEVELS = ("B2", "C1")
_GRADED_KINDS = ("noun", "verb", "adjective", "before", "after")
_RARE = 3.0  # Zipf frequency

# Terms that follow a pattern and can't be listed, such as "82F".
PatternFinder = Callable[[Pieces], Iterable[Match]]


@dataclass(frozen=True)
class Findings:
    """`swaps` are sorted and disjoint. The general engines must change nothing in `protected`."""

    swaps: list[Swap] = field(default_factory=list)
    hints: list[Hint] = field(default_factory=list)
    protected: list[tuple[int, int]] = field(default_factory=list)


class Domain:
    """Given `free_words`, a domain protects every other content word from the general engines."""

    def __init__(
        self,
        name: str,
        entries: Sequence[Entry],
        revision: Hashable = 0,
        patterns: PatternFinder | None = None,
        free_words: Iterable[str] | None = None,
    ) -> None:
        self.name = name
        self.entries = entries
        self.revision = revision
        self._patterns = patterns
        self._matcher = Matcher(entry for entry in entries if entry.kind != "synonym")
        self._free = None if free_words is None else Matcher(Entry(word, word) for word in free_words)
        self._synonyms: dict[str, list[str]] = {}
        for entry in entries:
            if entry.kind == "synonym":
                self._synonyms.setdefault(entry.term, []).append(entry.plain)

    def synonyms(self, lemma: str) -> list[str]:
        """Candidates that the word engines may weigh. Every other kind of entry is applied by `find`."""
        return list(self._synonyms.get(lemma, ()))

    def find(self, passage: Passage, options: Options) -> Findings:
        if not self.entries:
            return Findings()
        pieces = Pieces(passage.text)
        matches = self._matches(pieces, passage)
        technical = _technical(pieces, matches)
        defined = defined_abbreviations(passage.text)
        fits: list[tuple[Match, Fit]] = []
        hints = []
        for match in matches:
            original = passage.text[match.start : match.end]
            if not _needs_help(original, match.senses[0][0], options):
                continue
            long_form = defined.get(original.removesuffix("s"))
            meaning = self._explained(long_form) if long_form else _meaning(match)
            fitted = None if long_form else _fit(match, passage, technical)
            if fitted:
                fits.append((match, fitted))
            elif meaning:
                hints.append(Hint(match.start, match.end, original, meaning))
        placer = Placer(passage, Spans((hint.start, hint.end) for hint in hints))
        for match, fitted in fits:
            placer.add(match, fitted)
        placer.finish()
        swaps = [
            replace(swap, text=swap.text.upper())
            if is_in_capitals(passage.text, swap.start, swap.end)
            else swap
            for swap in placer.swaps
        ]
        hints += [Hint(m.start, m.end, passage.text[m.start : m.end], _meaning(m)) for m in placer.unplaced]
        protected = Spans((match.start, match.end) for match in matches)
        for start, end in (*((swap.start, swap.end) for swap in swaps), *self._not_free(pieces)):
            protected.add(start, end)
        return Findings(swaps, sorted(hints, key=lambda hint: hint.start), list(protected))

    def _explained(self, term: str) -> str:
        match = next(self._matcher.find(Pieces(term)), None)
        return f"{term} ({_meaning(match)})" if match and (match.start, match.end) == (0, len(term)) else term

    def _not_free(self, pieces: Pieces) -> Iterator[tuple[int, int]]:
        if self._free:
            free = Spans((match.start, match.end) for match in self._free.find(pieces))
            for word, span in zip(pieces.words, pieces.spans, strict=True):
                if word.isalnum() and not free.overlaps(*span):
                    yield span

    def _matches(self, pieces: Pieces, passage: Passage) -> list[Match]:
        """The longer of two overlapping matches wins, and a listed term wins over a pattern."""
        found = [*self._matcher.find(pieces), *(self._patterns(pieces) if self._patterns else ())]
        taken: list[Match] = []
        for match in sorted(found, key=lambda match: (match.start, -match.end)):
            if (not taken or taken[-1].end <= match.start) and _is_english(match, passage):
                taken.append(_without_full_stop(match, passage.text))
        return taken


def _technical(pieces: Pieces, matches: list[Match]) -> Spans:
    """The words that may be half of a fixed name: rare ones, and terms with no one-word equal."""
    listed = Spans((match.start, match.end) for match in matches)
    spans = [
        span
        for word, span in zip(pieces.words, pieces.spans, strict=True)
        if word.isalpha() and zipf(word) < _RARE and not listed.overlaps(*span)
    ]
    for match in matches:
        entry = match.senses[0][0]
        is_phrase = entry.kind == "noun" and " " in re.sub("^an? ", "", entry.plain)
        if is_phrase or entry.kind in ("hint", "before"):
            spans.append((match.start, match.end))
    return Spans(sorted(spans))


def _is_english(match: Match, passage: Passage) -> bool:
    if not passage.literal.overlaps(match.start, match.end):
        return True
    if is_in_denied_list(passage.text, match.start):
        return True
    # "N/V/D" looks like a path, but not when it stands alone and the glossary lists it.
    alone = not passage.text[match.start - 1 : match.start].strip()
    return alone and "/" in match.senses[0][0].term and passage.text[match.end : match.end + 1] in " .,;"


def _without_full_stop(match: Match, text: str) -> Match:
    """The last dot of "b.i.d." may also end the sentence."""
    ends_sentence = re.match(r"\s*$|\s+[A-Z][a-z]", text[match.end : match.end + 4])
    if text[match.end - 1] == "." and ends_sentence:
        return Match(match.start, match.end - 1, match.senses)
    return match


def _needs_help(original: str, entry: Entry, options: Options) -> bool:
    if original.lower() in options.known or entry.term.lower() in options.known:
        return False
    # A learner's level says little about jargon, so only advanced readers are spared the commoner terms.
    if (
        options.level in _ADVANCED_LEVELS
        and entry.kind in _GRADED_KINDS
        and re.fullmatch("[a-z]{5,}", entry.term)
    ):
        return is_hard(entry.term, options.level)
    return True


def _meaning(match: Match) -> str:
    """The glossary's own hint if it has one, or else the plain words that could not be put in."""
    entries = [entry for entry, _ in match.senses]
    return next((entry for entry in entries if entry.kind in ("hint", "keep")), entries[0]).plain


def _fit(match: Match, passage: Passage, technical: Spans) -> Fit | None:
    text, start, end = passage.text, match.start, match.end
    span = passage.doc.char_span(start, end, alignment_mode="expand")
    if not span or not may_replace(passage, start, end) or is_part_of_word(text, start, end):
        return None
    if is_in_name(text, start, end) or is_mentioned(text, start) or is_label(text, start, end):
        return None
    for entry, inflection in match.senses:
        if entry.kind in ("hint", "keep"):
            break
        fitted = fit(entry, Place(span, inflection, technical))
        if fitted and fitted.text.lower() != text[start:end].lower():
            return None if repeats_neighbours(fitted.text, text, start, end) else fitted
    return None
