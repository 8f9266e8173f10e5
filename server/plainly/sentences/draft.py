"""The changes to one sentence so far, and the one that a rule is proposing."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from plainly.english.capitals import capitalised
from plainly.sentences.clause import Clause
from plainly.sentences.copies import Source, copies_in
from plainly.sentences.guards import Guard
from plainly.sentences.verbs import lemma_of
from plainly.text.edits import Change, Edit, Kind, Refusal, Rewording, apply_edits
from plainly.text.passage import Passage
from plainly.text.spans import Spans

if TYPE_CHECKING:
    from spacy.tokens import Token

# From English grammar: the past tense of each depends on its sense.
_TWO_PAST_FORMS = ("lie", "hang", "wind", "ring", "bid")


def end_of(token: Token) -> int:
    return token.idx + len(token)


@dataclass(eq=False)
class Step:
    """A rewrite that was accepted."""

    rewordings: list[Rewording]
    openings: list[int]
    relies_on: list[tuple[int, int]]
    needs: list[Step]  # the steps that it can't stand without


@dataclass
class Draft:
    """A rule copies the words as written. Their swaps are made later, when the stages are merged."""

    passage: Passage
    swaps: Sequence[Change]
    spaced_stops: bool  # the text is tokenised: "word ."
    kept: Spans
    steps: list[Step] = field(default_factory=list)
    sources: list[Source] = field(default_factory=list)
    refusals: list[Refusal] = field(default_factory=list)

    def words(self, first: Token, last: Token) -> str | None:
        """The tokens' text, or None if it would not survive being copied."""
        start, end = first.idx, end_of(last)
        text = self.passage.text[start:end]
        if self._is_reworded(start, end) or any(
            e.start < start or e.end > end for e in self.swaps_over(start, end)
        ):
            return None
        if "\ufffc" in text or "\n" in text or self.passage.literal.overlaps(start, end):
            return None
        self.sources.append(Source(start, end, text))
        if first != last and last.is_title:  # a surname may be used alone
            self.copy(last)
        return text

    def copy(self, token: Token) -> str:
        text = self.passage.text[token.idx : end_of(token)]
        self.sources.append(Source(token.idx, end_of(token), text))
        return text

    def inflected(self, verb: Token, form: str) -> str:
        """Note that `form` stands for the verb, or for the word that was swapped for it."""
        self.sources.append(Source(verb.idx, end_of(verb), form, inflected=True))
        return form

    def as_read(self, first: Token, last: Token) -> str:
        """What the reader will see in place of the tokens, for wording that must agree with it."""
        start, end = first.idx, end_of(last)
        inside = (e for e in self.swaps_over(start, end) if start <= e.start and e.end <= end)
        moved = [replace(e, start=e.start - start, end=e.end - start) for e in inside]
        return apply_edits(self.passage.text[start:end], moved)

    def lemma(self, verb: Token) -> str | None:
        """The base form of the verb, or of the one word that was swapped for it."""
        word = self.words(verb, verb) and self.as_read(verb, verb)
        lemma = verb.lemma_.lower() if word == verb.text else word and lemma_of(word)
        return None if not lemma or lemma in _TWO_PAST_FORMS else lemma

    def swaps_over(self, start: int, end: int) -> list[Edit]:
        return [e for change in self.swaps for e in change if e.start < end and start < e.end]

    def is_free(self, token: Token) -> bool:
        """Whether the token may change, and no other change has it."""
        span = token.idx, end_of(token)
        return self._may_change(*span) and not self.swaps_over(*span) and not self._is_reworded(*span)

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
        return ordinary and self._may_change(token.idx, end_of(token))

    def obstacle(self, rewrite: Rewrite) -> Guard | None:
        """The guard, of those that every rule has, that refuses the rewrite."""
        spans = [(start, end) for start, end, _ in rewrite.replacements]
        if not all(self._may_change(*span) for span in spans):
            return "protected"
        if not all(map(self.may_capitalise, rewrite.openings)):
            return "no-capital"
        touched = {edit for span in spans for edit in self.swaps_over(*span)}
        swaps = (edit for change in self.swaps if touched.intersection(change) for edit in change)
        cuts_swap = not all(any(s <= edit.start and edit.end <= e for s, e in spans) for edit in swaps)
        return "overlap" if cuts_swap or any(self._is_reworded(*span) for span in spans) else None

    def accept(self, rewrite: Rewrite, rule: str, needs: Sequence[Step]) -> Step:
        rewordings = [
            Rewording(start, end, text, rewrite.kind, rule, copies_in(text, self.sources))
            for start, end, text in rewrite.replacements
        ]
        relies_on = [(token.idx, end_of(token)) for token in rewrite.relies_on]
        self.steps.append(Step(rewordings, [token.idx for token in rewrite.openings], relies_on, [*needs]))
        return self.steps[-1]

    def _may_change(self, start: int, end: int) -> bool:
        protected = (self.kept, self.passage.quoted, self.passage.literal)
        return not any(spans.overlaps(start, end) for spans in protected)

    def _is_reworded(self, start: int, end: int) -> bool:
        return any(each.start < end and start < each.end for step in self.steps for each in step.rewordings)


@dataclass
class Rewrite:
    """`parts` are the sentences that it leaves, and that the rules may change again."""

    draft: Draft
    parts: list[Clause]
    kind: Kind = "split"
    replacements: list[tuple[int, int, str]] = field(default_factory=list)
    openings: list[Token] = field(default_factory=list)  # words that need a capital
    relies_on: list[Token] = field(default_factory=list)  # words that stay, but decided the wording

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
            self.replacements[-1] = (start, end_of(token), text + self.draft.copy(token))
        return self
