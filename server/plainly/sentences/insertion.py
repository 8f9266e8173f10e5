"""A description set between commas after the subject, which becomes a sentence before the main one."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from plainly.sentences.clause import Clause, Mention
from plainly.sentences.draft import Draft, Rewrite, end_of
from plainly.sentences.nouns import core_end, heads_phrase
from plainly.sentences.reference import by_surname, choose, subject_mention
from plainly.sentences.scope import ends_cleanly, is_sound
from plainly.sentences.verbs import is_adverb, is_finite, tensed_word

if TYPE_CHECKING:
    from spacy.tokens import Token


_SETTINGS = ("in", "on", "at", "during", "by")
_LONGEST_SETTING = 7  # tokens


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
        mention = by_surname(mention, self.subject)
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
        opening = self.subject.left_edge
        if opening.i > clause.start:
            # The time or place is the main verb's, so it goes with it.
            setting = draft.words(clause[clause.start], opening.nbor(-1))
            marked = clause.passage.crosses_boundary(clause[clause.start].idx, end_of(clause[self.end]))
            if setting is None or marked or mention.noun is None:
                return None
            rewrite.replacements.append((clause[clause.start].idx, opening.idx, ""))
            rewrite.openings.append(opening)
            rewrite.parts[0], subject = replace(main, framed=True), f"{setting} {subject}"
        return rewrite.break_before(clause[self.end - 1], clause[self.end + 1], subject)


def find_insertion(draft: Draft, clause: Clause) -> Insertion | None:
    subject = clause.subject
    if subject is None or clause.linked or not is_finite(clause.verb):
        return None
    opening, verb = max(subject.left_edge.i, clause.start), tensed_word(clause.verb).i
    commas = [token.i for token in clause.tokens(opening, verb) if token.text == ","]
    if len(commas) < 2 or commas[0] < subject.i or subject.pos_ not in ("NOUN", "PROPN"):
        return None
    if not all(map(is_adverb, clause.tokens(commas[-1] + 1, verb))) or not _is_setting(clause, opening):
        return None
    if clause[commas[-1] + 1].is_bracket:  # it would be left after the new subject: "It (1708) was"
        return None
    # In "the mayor of Oslo, which…" the description may be of the second noun.
    others = [
        w for w in clause.tokens(core_end(clause, subject), commas[0]) if heads_phrase(w) or w.pos_ == "VERB"
    ]
    mention = None if others else subject_mention(draft, clause)
    return Insertion(clause, subject, mention, commas[0] + 1, commas[-1]) if mention else None


def _is_setting(clause: Clause, end: int) -> bool:
    """Whether the words before the subject, if there are any, only give a time or a place."""
    words = clause.passage.doc[clause.start : end]
    plain = not any(word.pos_ in ("VERB", "AUX", "PRON") for word in words)
    return not words or (plain and 1 < len(words) <= _LONGEST_SETTING and words[0].lower_ in _SETTINGS)
