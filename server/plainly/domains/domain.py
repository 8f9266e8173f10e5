"""A domain: what its glossary says to swap, to explain and to leave alone in a passage."""

import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field

from plainly.data_files import word_set
from plainly.domains.definitions import defined_abbreviations
from plainly.domains.fitting import Fit, Place, fit
from plainly.domains.glossary import Entry
from plainly.domains.matching import Match, Matcher, Pieces
from plainly.domains.placing import Placer, may_replace
from plainly.edits import Hint, Swap
from plainly.options import Options
from plainly.passage import Passage
from plainly.spans import Spans
from plainly.words.levels import is_hard

_HYPHENS = ("-", "‐", "‑")
_ADVANCED_LEVELS = ("B2", "C1")
_GRADED_KINDS = ("noun", "verb", "adjective", "before", "after")
_EXPLAINED_WITHIN = 24  # characters beyond the length of the explanation

# Terms that follow a pattern and can't be listed, such as "82F".
PatternFinder = Callable[[Pieces], Iterable[Match]]


@dataclass(frozen=True)
class Findings:
    """`swaps` are sorted and disjoint. The general engines must change nothing in `protected`."""

    swaps: list[Swap] = field(default_factory=list)
    hints: list[Hint] = field(default_factory=list)
    protected: list[tuple[int, int]] = field(default_factory=list)


class Domain:
    def __init__(
        self,
        name: str,
        entries: Sequence[Entry],
        revision: Hashable = 0,
        patterns: PatternFinder | None = None,
    ) -> None:
        self.name = name
        self.entries = entries
        self.revision = revision
        self._patterns = patterns
        self._matcher = Matcher(entry for entry in entries if entry.kind != "synonym")
        self._synonyms: dict[str, list[str]] = {}
        for entry in entries:
            if entry.kind == "synonym":
                self._synonyms.setdefault(entry.term.lower(), []).append(entry.plain)

    def synonyms(self, lemma: str) -> list[str]:
        """Candidates that the word engines may weigh. Every other kind of entry is applied by `find`."""
        return list(self._synonyms.get(lemma.lower(), ()))

    def find(self, passage: Passage, options: Options) -> Findings:
        if not self.entries:
            return Findings()
        matches = self._matches(passage)
        technical = Spans(
            (match.start, match.end) for match in matches if match.senses[0][0].kind in ("hint", "before")
        )
        defined = defined_abbreviations(passage.text)
        fits: list[tuple[Match, Fit]] = []
        hints = []
        for match in matches:
            original = passage.text[match.start : match.end]
            if not _needs_help(original, match.senses[0][0], options):
                continue
            meaning = defined.get(original.removesuffix("s")) or _meaning(match)
            fitted = None if original.removesuffix("s") in defined else _fit(match, passage, technical)
            if fitted:
                fits.append((match, fitted))
            elif meaning:
                hints.append(Hint(match.start, match.end, original, meaning))
        placer = Placer(passage, Spans((hint.start, hint.end) for hint in hints))
        for match, fitted in fits:
            placer.add(match, fitted)
        placer.finish()
        swaps = placer.swaps
        hints += [Hint(m.start, m.end, passage.text[m.start : m.end], _meaning(m)) for m in placer.unplaced]
        protected = Spans([*((m.start, m.end) for m in matches), *((s.start, s.end) for s in swaps)])
        return Findings(swaps, sorted(hints, key=lambda hint: hint.start), list(protected))

    def _matches(self, passage: Passage) -> list[Match]:
        """The longer of two overlapping matches wins, and a listed term wins over a pattern."""
        pieces = Pieces(passage.text)
        found = [*self._matcher.find(pieces), *(self._patterns(pieces) if self._patterns else ())]
        taken: list[Match] = []
        for match in sorted(found, key=lambda match: (match.start, -match.end)):
            if (not taken or taken[-1].end <= match.start) and _is_english(match, passage):
                taken.append(_without_full_stop(match, passage.text))
        return taken


def _is_english(match: Match, passage: Passage) -> bool:
    if not passage.literal.overlaps(match.start, match.end):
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
    if not span or not may_replace(passage, start, end) or _is_part_of_word(text, start, end):
        return None
    if _is_in_name(text, start, end):
        return None
    for entry, inflection in match.senses:
        if entry.kind in ("hint", "keep"):
            break
        fitted = fit(entry, Place(span, inflection, technical))
        if fitted and fitted.text.lower() != text[start:end].lower():
            return None if _repeats_neighbours(fitted.text, text, start, end) else fitted
    return None


def _is_part_of_word(text: str, start: int, end: int) -> bool:
    """As in "non-malignant" and "MI-related"."""
    before, after = text[max(start - 2, 0) : start], text[end : end + 2]
    return (before.endswith(_HYPHENS) and before[0].isalnum()) or (
        after.startswith(_HYPHENS) and after[-1].isalnum()
    )


def _is_in_name(text: str, start: int, end: int) -> bool:
    """As in "the Renal Association" and "Department of Cardiology"."""
    if not re.match(r"[A-Z][a-z]{3}", text[start:end]):
        return False
    follows_word = re.search(r"[A-Za-z] $", text[max(start - 2, 0) : start])
    return bool(follows_word or re.match(r" [A-Z][a-z]{2}", text[end : end + 4]))


def _repeats_neighbours(plain: str, text: str, start: int, end: int) -> bool:
    """As in "hypertension (high blood pressure)", or "skin dermatitis" becoming "skin skin rash"."""
    words = re.findall(r"\w+", re.sub("^an? ", "", plain.lower()))
    reach = len(plain) + _EXPLAINED_WITHIN
    before, after = text[max(start - reach, 0) : start].lower(), text[end : end + reach].lower()
    beside = re.findall(r"(\w+) $", before) + re.findall(r"^ (\w+)", after)
    content = {word.removesuffix("s") for word in words if word not in word_set("lists/function-words.txt")}
    if any(word.removesuffix("s") in content for word in beside):
        return True
    phrase, link = r"\W+".join(words), r"(?:\(|,? (?:or|is|means|(?:also )?(?:called|known as)) )"
    return bool(
        re.match(rf" ?{link}(?:an? |the )?{phrase}\b", after)
        or re.search(rf"\b{phrase},? ?(?:is |are )?{link}(?:an? |the )?$", before)
    )
