"""What most patterns find: a joint with a half on each side."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from plainly.sentences.clause import Clause
from plainly.sentences.draft import Draft, Rewrite
from plainly.sentences.guards import Verdicts
from plainly.sentences.rule import Match
from plainly.sentences.scope import may_stand_first, reports

if TYPE_CHECKING:
    from spacy.tokens import Token


@dataclass(frozen=True)
class Cut(Match):
    first: Clause
    second: Clause

    @property
    def has_comma(self) -> bool:
        return self.first.end < self.joint.i

    @property
    def last(self) -> Token:
        """The word that will end the first sentence."""
        return self.first[self.first.end - 1]

    @property
    def leaned_on(self) -> Clause:
        """The first half, for a second that points back into it."""
        return replace(self.first, leaned_on=True)

    def first_half(self, infinitives: bool = True) -> Verdicts:
        yield "unsound-first", not may_stand_first(self.first)
        yield "reported", reports(self.first, infinitives)

    def split(self, draft: Draft, parts: list[Clause], lead: str = "") -> Rewrite:
        """Put a full stop and `lead` in place of what lies between the halves."""
        return Rewrite(draft, parts).break_before(self.last, self.second[self.second.start], lead)


def cut_at(clause: Clause, mark: Token, second: Clause | None) -> Iterator[Cut]:
    """The cut at a punctuation mark, if there is a second half and a clause before it."""
    if second is not None and (first := clause.opening(mark.i)) is not None:
        yield Cut(clause, mark, first, second)


def cut_before(clause: Clause, word: Token, second: Clause | None) -> Iterator[Cut]:
    """The same at a word, with or without a comma before it."""
    if second is not None and (first := clause.opening(clause.before_comma(word.i))) is not None:
        yield Cut(clause, word, first, second)
