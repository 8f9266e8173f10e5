"""A description set between commas after the subject, which becomes a sentence before the main one."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from plainly.sentences.clause import Clause, Mention
from plainly.sentences.draft import Draft, Rewrite
from plainly.sentences.nouns import heads_phrase, is_name
from plainly.sentences.reference import choose, subject_mention
from plainly.sentences.scope import ends_cleanly, is_conditional, is_sound
from plainly.sentences.verbs import is_finite, tensed_word

if TYPE_CHECKING:
    from spacy.tokens import Token


@dataclass(frozen=True)
class Insertion:
    """In "Oslo, a port, is cold", `start` and `end` enclose "a port"."""

    clause: Clause
    subject: Token
    mention: Mention
    start: int
    end: int

    def split(self, draft: Draft, description: Clause, joint: str, mention: Mention) -> Rewrite | None:
        """`joint` goes between the subject and the description."""
        clause = self.clause
        subject = choose(mention, description)
        main = clause.part(self.end + 1, clause.end, clause.verb, mention)
        if subject is None or not ends_cleanly(description) or not is_sound(main):
            return None
        if mention.noun is not None and len(description.other_verbs()) > 0:
            subject = mention.noun
        rewrite = Rewrite(draft, [main])
        if is_finite(description.verb):
            rewrite.parts.append(replace(description, supplied=mention, leaned_on=True))
        rewrite.put_between(clause[self.start - 2], clause[description.start], f" {joint} " if joint else " ")
        return rewrite.break_before(clause[self.end - 1], clause[self.end + 1], subject)


def find_insertion(draft: Draft, clause: Clause) -> Insertion | None:
    subject = clause.subject
    if subject is None or clause.linked or not is_finite(clause.verb) or is_conditional(clause):
        return None
    # Words before the subject belong to the main verb, and would end up in the wrong sentence.
    if subject.left_edge.i > clause.start or subject.pos_ not in ("NOUN", "PROPN"):
        return None
    commas = [token.i for token in clause.tokens(end=clause.verb.i) if token.text == ","]
    if len(commas) < 2 or commas[0] < subject.i:
        return None
    between = clause.tokens(commas[-1] + 1, tensed_word(clause.verb).i)
    if commas[-1] > tensed_word(clause.verb).i or not all(word.pos_ == "ADV" for word in between):
        return None
    # In "the mayor of Oslo, which…" the description may be of the second noun.
    others = [
        word for word in clause.tokens(subject.i + 1, commas[0]) if heads_phrase(word) or word.pos_ == "VERB"
    ]
    if others and not (
        is_name(subject) and all(is_name(word) and word.head.lower_ == "of" for word in others)
    ):
        return None
    mention = subject_mention(draft, clause)
    return mention and Insertion(clause, subject, mention, commas[0] + 1, commas[-1])
