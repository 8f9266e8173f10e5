"""The name of every reason for which a sentence rule can refuse. docs/sentences.md describes each."""

from collections.abc import Iterator
from typing import Literal

Guard = Literal[
    # One half governs the other.
    "condition",
    "reported",
    "closing-source",
    "negated",
    "quantified",
    "hedged",
    "opening-phrase",
    "restrictive",
    "general-subject",
    "qualified",
    "pair",
    "announces",
    # The joint may mean something else.
    "purpose",
    "may-be-time",
    "not-one-event",
    "unclear-link",
    "already-linked",
    # The sentence may not have the shape that it seems to have.
    "unsound-first",
    "unsound-second",
    "runs-on",
    "inner-clause",
    "list",
    "gapped",
    "may-be-noun",
    "punctuation",
    "agreement",
    "length",
    # No safe words are known for the new sentence.
    "unclear-subject",
    "unclear-noun",
    "unclear-tense",
    "unclear-article",
    "unsuitable-verb",
    "unsuitable-noun",
    "pronoun",
    # Passives.
    "not-a-doer",
    "doer-runs-on",
    "dated-cause",
    "stranded",
    # The edit can't be made.
    "unmovable",
    "protected",
    "no-capital",
    "overlap",
]

# Each guard in turn, and whether it refuses.
Verdicts = Iterator[tuple[Guard, bool]]
