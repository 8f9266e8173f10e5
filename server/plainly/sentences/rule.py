"""What a sentence rule is: a name, a description, a pattern, and an attempt on each match.

A pattern only finds a shape in the parse. An attempt is a generator: it yields each guard with whether it
refuses, and returns the rewrite. No guard counts on an earlier one having passed, so all can be asked.
Where there are no words for the rewrite at all, the attempt returns a guard in its place.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

from plainly.sentences.clause import Clause
from plainly.sentences.draft import Draft, Rewrite
from plainly.sentences.guards import Guard
from plainly.sentences.scope import is_conditional

if TYPE_CHECKING:
    from spacy.tokens import Token

Attempt = Generator[tuple[Guard, bool], None, Rewrite | Guard]


@dataclass(frozen=True)
class Match:
    clause: Clause
    joint: Token  # where the change would be


Found = TypeVar("Found", bound=Match)


@dataclass(frozen=True)
class Rule(Generic[Found]):
    name: str
    description: str
    pattern: Callable[[Clause], Iterable[Found]]
    attempt: Callable[[Draft, Found], Attempt]
    safe_in_conditions: bool

    def apply(self, draft: Draft, match: Found) -> Rewrite | Guard:
        """The rewrite, or the first guard that refuses it."""
        if not self.safe_in_conditions and is_conditional(match.clause):
            return "condition"
        attempt = self.attempt(draft, match)
        try:
            while True:
                guard, refuses = next(attempt)
                if refuses:
                    return guard
        except StopIteration as finished:
            outcome: Rewrite | Guard = finished.value
        return outcome if isinstance(outcome, str) else draft.obstacle(outcome) or outcome


def rule(
    name: str,
    description: str,
    pattern: Callable[[Clause], Iterable[Found]],
    safe_in_conditions: bool = False,
) -> Callable[[Callable[[Draft, Found], Attempt]], Rule[Found]]:
    """Makes a rule of the attempt that it decorates."""
    return lambda attempt: Rule(name, description, pattern, attempt, safe_in_conditions)
