"""A description set between commas after the subject, which becomes a sentence before the main one."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from plainly.sentences.clause import Clause, Mention
from plainly.sentences.draft import Draft, Rewrite, end_of
from plainly.sentences.guards import Verdicts
from plainly.sentences.nouns import core_end, heads_phrase
from plainly.sentences.reference import by_surname, choose
from plainly.sentences.rule import Attempt, Match
from plainly.sentences.scope import ends_cleanly, is_sound
from plainly.sentences.verbs import is_adverb, is_finite, tensed_word

if TYPE_CHECKING:
    from spacy.tokens import Token

# Both chosen by reading output.
_SETTINGS = ("in", "on", "at", "during", "by")
_LONGEST_SETTING = 7  # tokens


@dataclass(frozen=True)
class Insertion(Match):
    """In "Oslo, a port, is cold", the joint is the first comma, and `description` ends at the second."""

    subject: Token
    description: Clause

    def guards(self) -> Verdicts:
        clause, subject = self.clause, self.subject
        yield "already-linked", clause.linked
        yield "opening-phrase", not _is_setting(clause, max(subject.left_edge.i, clause.start))
        # A bracket would be left after the new subject: "It (1708) was".
        yield "punctuation", clause[self.description.end + 1].is_bracket
        # In "the mayor of Oslo, which…" the description may be of the second noun.
        between = clause.tokens(core_end(clause, subject), self.joint.i)
        yield "unclear-noun", any(heads_phrase(word) or word.pos_ == "VERB" for word in between)
        yield "unsound-first", not ends_cleanly(self.description)

    def split(self, draft: Draft, verb: str, mention: Mention) -> Attempt:
        """`verb` goes between the subject and the description."""
        clause, description, end = self.clause, self.description, self.description.end
        mention = by_surname(mention, self.subject)
        subject = choose(mention, description)
        main = clause.part(end + 1, clause.end, clause.verb, mention)
        yield "unsound-second", not is_sound(main)
        if subject is None:
            return "unclear-subject"
        if mention.noun is not None and len(description.other_verbs()) > 0:
            subject = mention.noun
        rewrite = Rewrite(draft, [main])
        if is_finite(description.verb):
            rewrite.parts.append(replace(description, supplied=mention, leaned_on=True))
        rewrite.put_between(self.joint.nbor(-1), clause[description.start], f" {verb} " if verb else " ")
        opening = self.subject.left_edge
        if opening.i > clause.start:
            # The time or place is the main verb's, so it goes with it.
            setting = draft.words(clause[clause.start], opening.nbor(-1))
            if setting is None or clause.passage.crosses_boundary(
                clause[clause.start].idx, end_of(clause[end])
            ):
                return "unmovable"
            yield "unclear-subject", mention.noun is None
            rewrite.replacements.append((clause[clause.start].idx, opening.idx, ""))
            rewrite.openings.append(opening)
            rewrite.parts[0], subject = replace(main, framed=True), f"{setting} {subject}"
        return rewrite.break_before(clause[end - 1], clause[end + 1], subject)


def insertions(read: Callable[[Clause, int, int], Clause | None]) -> Callable[[Clause], Iterator[Insertion]]:
    """The pattern for a description of the kind that `read` finds in a stretch."""

    def pattern(clause: Clause) -> Iterator[Insertion]:
        subject = clause.subject
        if subject is None or subject.pos_ not in ("NOUN", "PROPN") or not is_finite(clause.verb):
            return
        verb = tensed_word(clause.verb).i
        commas = clause.where((",",), max(subject.left_edge.i, clause.start), verb)
        if (
            len(commas) < 2
            or commas[0].i < subject.i
            or not all(map(is_adverb, clause.tokens(commas[-1].i + 1, verb)))
        ):
            return
        if (description := read(clause, commas[0].i + 1, commas[-1].i)) is not None:
            yield Insertion(clause, commas[0], subject, description)

    return pattern


def _is_setting(clause: Clause, end: int) -> bool:
    """Whether the words before the subject, if there are any, only give a time or a place."""
    words = clause.passage.doc[clause.start : end]
    plain = not any(word.pos_ in ("VERB", "AUX", "PRON") for word in words)
    return not words or (plain and 1 < len(words) <= _LONGEST_SETTING and words[0].lower_ in _SETTINGS)
