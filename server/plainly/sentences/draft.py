"""Building one change out of small edits, beside the word swaps that are already there."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from plainly.english.capitals import capitalised
from plainly.sentences.clause import Clause
from plainly.sentences.verbs import lemma_of
from plainly.text.edits import Change, Edit, Kind, apply_edits
from plainly.text.passage import Passage

if TYPE_CHECKING:
    from spacy.tokens import Span, Token


_TWO_PAST_FORMS = ("lie", "hang", "wind", "ring", "bid")


def end_of(token: Token) -> int:
    return token.idx + len(token)


@dataclass
class Draft:
    """The changes to one sentence so far."""

    passage: Passage
    changes: list[Change]
    spaced_stops: bool  # the text is tokenised: "word ."
    openings: dict[int, int] = field(default_factory=dict)  # offset of a new first word: the split's index

    def edits_over(self, start: int, end: int) -> list[Edit]:
        touching = (edit for change in self.changes for edit in change)
        return sorted((e for e in touching if e.start < end and start < e.end), key=lambda e: e.start)

    def words(self, first: Token, last: Token) -> str | None:
        """The tokens' text with its word swaps made, or None if it would not survive being copied."""
        start, end = first.idx, end_of(last)
        text = self.passage.text[start:end]
        swaps = self.edits_over(start, end)
        if any(e.start < start or e.end > end or e.kind in ("split", "voice") for e in swaps):
            return None
        if "\ufffc" in text or "\n" in text or self.passage.literal.overlaps(start, end):
            return None
        return apply_edits(text, [replace(e, start=e.start - start, end=e.end - start) for e in swaps])

    def lemma(self, verb: Token) -> str | None:
        """The base form of the verb, or of the one word that was swapped for it."""
        word = self.words(verb, verb)
        lemma = verb.lemma_.lower() if word == verb.text else word and lemma_of(word)
        return None if not lemma or lemma in _TWO_PAST_FORMS else lemma

    def is_free(self, token: Token) -> bool:
        """Whether the token may change, and no other change has it."""
        span = token.idx, end_of(token)
        return self.passage.may_change(*span) and not self.edits_over(*span)

    def may_capitalise(self, token: Token) -> bool:
        if not token.text[0].islower():
            return token.text[0].isalnum() or token.is_quote
        # "pH" and "x" are not the same with a capital.
        ordinary = (
            token.is_lower
            and token.is_alpha
            and token.text.isascii()
            and (len(token) > 1 or token.text == "a")
        )
        return ordinary and self.passage.may_change(token.idx, end_of(token))

    def accept(self, rewrite: Rewrite) -> bool:
        """Add the change, unless it would touch what must stay or cut another change in two."""
        if not all(self.passage.may_change(start, end) for start, end, _ in rewrite.replacements):
            return False
        if not all(map(self.may_capitalise, rewrite.openings)):
            return False
        covered = {edit for start, end, _ in rewrite.replacements for edit in self.edits_over(start, end)}
        folded = [index for index, change in enumerate(self.changes) if covered.intersection(change)]
        if not all(rewrite.covers(edit) for index in folded for edit in self.changes[index]):
            return False
        for index in folded:
            self.changes[index] = ()
        self.openings |= dict.fromkeys((token.idx for token in rewrite.openings), len(self.changes))
        text = self.passage.text
        self.changes.append(
            tuple(Edit(s, e, text[s:e], new, rewrite.kind) for s, e, new in rewrite.replacements)
        )
        return True

    def was_undone(self, rewrite: Rewrite) -> bool:
        """Whether the caller keeps all that the rewrite would replace, as an undo does."""
        return all(
            self.passage.keep.overlaps(start, end) for start, end, _ in rewrite.replacements if start < end
        )

    def finish(self, sentence: Span) -> list[Change]:
        for offset, split in self.openings.items():
            self._capitalise(offset, split)
        for split in set(self.openings.values()):
            self._give_word(split, sentence)
        return [self._joined(change) for change in self.changes if change]

    def _give_word(self, split: int, sentence: Span) -> None:
        """A change of punctuation alone takes in the nearest word, for the reader to point at."""
        change = self.changes[split]
        if any(character.isalnum() for edit in change for character in edit.replacement):
            return
        start, end = change[0].start, change[-1].end
        free = [token for token in sentence if token.text[0].isalnum() and self.is_free(token)]
        word = min(
            free, key=lambda token: min(abs(token.idx - end), abs(end_of(token) - start) + 1), default=None
        )
        if word is not None:
            text = self.passage.text[word.idx : end_of(word)]
            self.changes[split] += (Edit(word.idx, end_of(word), text, text, "split"),)

    def _capitalise(self, offset: int, split: int) -> None:
        """A word that another change wrote takes its capital there, so that either can be undone."""
        for index, change in enumerate(self.changes):
            if any(edit.start == offset for edit in change):
                self.changes[index] = tuple(_with_capital(e) if e.start == offset else e for e in change)
                return
        text = self.passage.text
        end = offset
        while text[end : end + 1].isalpha():
            end += 1
        if text[offset].islower():
            word = text[offset:end]
            self.changes[split] += (Edit(offset, end, word, capitalised(word), "split"),)

    def _joined(self, change: Iterable[Edit]) -> Change:
        """Edits of a split that touch become one, unless a footnote mark or emphasis stands between."""
        joined: list[Edit] = []
        for edit in sorted(change, key=lambda edit: (edit.start, edit.end)):
            last = joined[-1] if joined else None
            if last and edit.kind == "split" and last.end == edit.start and not self._marked(edit.start):
                original, replacement = last.original + edit.original, last.replacement + edit.replacement
                joined[-1] = replace(last, end=edit.end, original=original, replacement=replacement)
            else:
                joined.append(edit)
        return tuple(joined)

    def _marked(self, offset: int) -> bool:
        return self.passage.crosses_boundary(offset - 1, offset + 1)


def _with_capital(edit: Edit) -> Edit:
    alternatives = tuple(map(capitalised, edit.alternatives))
    return replace(edit, replacement=capitalised(edit.replacement), alternatives=alternatives)


@dataclass
class Rewrite:
    """One change that an operation proposes, and the sentences that it leaves."""

    draft: Draft
    parts: list[Clause]
    kind: Kind = "split"
    replacements: list[tuple[int, int, str]] = field(default_factory=list)
    openings: list[Token] = field(default_factory=list)

    def covers(self, edit: Edit) -> bool:
        swapped_word = edit.kind not in ("split", "voice")
        return swapped_word and any(s <= edit.start and edit.end <= e for s, e, _ in self.replacements)

    def put(self, first: Token, last: Token, text: str) -> Rewrite:
        self.replacements.append((first.idx, end_of(last), text))
        return self

    def put_between(self, before: Token, after: Token, text: str) -> Rewrite:
        """Replace what lies between two tokens. A footnote mark after the comma will follow the stop."""
        start, end = end_of(before), after.idx
        comma = before.nbor()
        if comma.i < after.i and comma.text in (",", ";", ":"):
            stop = text[: text.index(" ")] if not text.startswith(" .") else text[:2]
            self.replacements.append((start, end_of(comma), stop))
            start, text = end_of(comma), text[len(stop) :]
        self.replacements.append((start, end, text))
        return self

    def break_before(self, before: Token, after: Token, lead: str = "", point: bool = True) -> Rewrite:
        """End a sentence at `before`, and start one with `lead` and then `after`."""
        stop = "" if before.text.endswith(".") else " ." if self.draft.spaced_stops else "."
        if not lead:
            self.openings.append(after)
        elif self.draft.spaced_stops:
            lead = lead.replace(",", " ,") if lead.endswith(",") else lead
        self.put_between(before, after, f"{stop} {capitalised(lead)} " if lead else f"{stop} ")
        return self._point_at(after) if lead and point else self

    def _point_at(self, token: Token) -> Rewrite:
        """A change that only inserts takes in the next word too, so that there is a span to undo."""
        start, end, text = self.replacements[-1]
        passage = self.draft.passage
        only_inserts = not passage.text[start:end].strip()
        if only_inserts and self.draft.is_free(token) and not passage.crosses_boundary(start, end_of(token)):
            self.replacements[-1] = (start, end_of(token), text + token.text)
        return self
