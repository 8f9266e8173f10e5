"""A domain: what its glossary says to swap, to explain and to leave alone in a passage."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import takewhile

from plainly.domains.glossary import Entry
from plainly.domains.matching import Match, Matcher, Pieces
from plainly.english.abbreviations import defined_abbreviations
from plainly.english.frequency import zipf
from plainly.lexicon.levels import is_hard
from plainly.text.options import Options
from plainly.text.passage import Passage
from plainly.text.spans import Spans
from plainly.words.supply import Supply, Term, Wording

_ADVANCED_LEVELS = ("B2", "C1")
_GRADED_KINDS = ("noun", "verb", "adjective", "before", "after")
_RARE = 3.0  # Zipf frequency
_DENIED_LIST = re.compile(r"\b(?:no|nil|denies) ((?:[a-z]+/){2,}[a-z]+)(?![\w/]|\.\w)", re.I)
_LIST_WITHIN = 80  # characters

# Terms that follow a pattern and can't be listed, such as "82F".
PatternFinder = Callable[[Pieces], Iterable[Match]]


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
        """Candidates that the word engines may weigh. Every other kind of entry is supplied by `supply`."""
        return list(self._synonyms.get(lemma, ()))

    def supply(self, passage: Passage, options: Options) -> Supply:
        if not self.entries:
            return Supply()
        pieces = Pieces(passage.text)
        matches = self._matches(pieces, passage)
        defined = defined_abbreviations(passage.text)
        terms = []
        for match in matches:
            original = passage.text[match.start : match.end]
            if _needs_help(original, match.senses[0][0], options):
                long_form = defined.get(original.removesuffix("s"))
                meaning = self._explained(long_form) if long_form else _meaning(match)
                wordings = () if long_form else tuple(_wordings(match))
                terms.append(Term(match.start, match.end, f"glossary:{self.name}", wordings, meaning))
        reserved = [*((match.start, match.end) for match in matches), *self._not_free(pieces)]
        return Supply(terms=terms, reserved=reserved, technical=_technical(pieces, matches))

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
    if _is_in_denied_list(passage.text, match.start):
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


def _is_in_denied_list(text: str, start: int) -> bool:
    """As in "no cough/SOB/wheeze", which is not a path."""
    offset = max(start - _LIST_WITHIN, 0)
    lists = _DENIED_LIST.finditer(text, offset, start + _LIST_WITHIN)
    return any(found.start(1) <= start < found.end(1) for found in lists)


def _wordings(match: Match) -> Iterator[Wording]:
    """A hint that comes first rules out the swaps after it."""
    for entry, inflection in takewhile(lambda sense: sense[0].kind not in ("hint", "keep"), match.senses):
        yield Wording(entry.kind, entry.plain, inflection)
