"""Participle phrases before the main verb: "Built in 1900, it…", "Oslo, founded in 1040, …"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from plainly.english.capitals import capitalised
from plainly.english.names import is_proper_noun
from plainly.sentences.clause import Clause, Mention
from plainly.sentences.draft import Draft, Rewrite
from plainly.sentences.insertion import find_insertion
from plainly.sentences.nouns import core_end, is_indefinite
from plainly.sentences.participle_phrase import be_for, participle_phrase
from plainly.sentences.reference import by_surname, subject_mention
from plainly.sentences.scope import (
    ends_cleanly,
    is_habitual,
    is_negated,
    is_sound,
)
from plainly.sentences.verbs import (
    finite_form,
    is_finite,
    tensed_word,
)

_LONGEST_NAME = 3  # words; to repeat more would lengthen the text for little gain
_BIRTH_DATE = re.compile(
    r"(?P<preposition>(?:in|on) )?(?P<day>\d\d? )?(?:[A-Z][a-z]{2,8} )?(?P<late_day>\d\d? ?, )?\d{4}"
)


def split_leading_participle(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    """The subject is named twice: "Born in Lyon, she wrote" becomes "She was born in Lyon. She wrote"."""
    subject = clause.subject
    if subject is None or clause.linked or not is_finite(clause.verb):
        return
    comma, after = subject.left_edge.i - 1, clause.word(clause.start) == "after"
    phrase = participle_phrase(clause, clause.start + after, comma) if clause.word(comma) == "," else None
    main = clause.statement(comma + 1, clause.end) if phrase else None
    mention = subject_mention(draft, main) if main else None
    if phrase is None or main is None or mention is None or not is_sound(main) or not ends_cleanly(phrase):
        return
    if subject.right_edge.i != subject.i or is_indefinite(subject) or phrase.other_verbs():
        return
    opening = (_earlier_step if after else _described_first)(draft, phrase, main, mention)
    if opening is None or mention.noun is None:
        return
    rewrite = Rewrite(draft, [replace(main, leaned_on=True, linked=after)])
    rewrite.put(clause[clause.start], phrase[phrase.start], capitalised(f"{mention.noun} {opening}"))
    yield rewrite.break_before(clause[comma - 1], clause[comma + 1], "then" if after else "")


def _described_first(draft: Draft, phrase: Clause, main: Clause, mention: Mention) -> str | None:
    be, word = be_for(main, phrase, mention.plural), draft.words(phrase[phrase.start], phrase[phrase.start])
    on_evidence = phrase.verb.lower_ == "based" and phrase.word(phrase.verb.i + 1) != "in"
    return (
        None if be is None or word is None or on_evidence or mention.noun == "I" else f"{be} {word.lower()}"
    )


def _earlier_step(draft: Draft, phrase: Clause, main: Clause, mention: Mention) -> str | None:
    """The past tense for "After leaving school, she…"."""
    verb = phrase.verb
    once = main.is_past and main.verb.lemma_ != "be" and not is_negated(main) and not is_habitual(main)
    if verb.tag_ != "VBG" or verb.i != phrase.start or not once or not mention.is_person or main.has("then"):
        return None
    if verb.lemma_ in ("be", "have") or any(word.tag_ == "VBG" for word in phrase.tokens(verb.i + 1)):
        return None
    lemma = draft.lemma(verb)
    return draft.inflected(verb, finite_form(lemma, past=True, plural=mention.plural)) if lemma else None


def split_inner_participle(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    insertion = find_insertion(draft, clause)
    phrase = participle_phrase(clause, insertion.start, insertion.end) if insertion else None
    if insertion is None or phrase is None or phrase.other_verbs() or is_indefinite(insertion.subject):
        return
    be = be_for(clause, phrase, insertion.mention.plural)
    if be is not None and (rewrite := insertion.split(draft, phrase, be, insertion.mention)) is not None:
        yield rewrite


def split_birth(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    """ "Kim Lee (born 1970) is…" becomes "Kim Lee was born in 1970. Kim Lee is…"."""
    subject, verb = clause.subject, tensed_word(clause.verb).i
    if subject is None or not is_proper_noun(subject) or clause.linked or subject.left_edge.i != clause.start:
        return
    bracket = core_end(clause, subject)
    if (clause.word(bracket), clause.word(bracket + 1), clause.word(verb - 1)) != ("(", "born", ")"):
        return
    details = clause.passage.doc[bracket + 2 : verb - 1]
    place = next((word.i for word in details if word.lower_ == "in" and word.i > details.start), details.end)
    date = _BIRTH_DATE.fullmatch(details.doc[details.start : place].text)
    mention = subject_mention(draft, clause)
    named_place = all(word.is_title or word.text == "," for word in details.doc[place + 1 : details.end])
    if date is None or not named_place or mention is None or mention.noun is None or mention.plural:
        return
    mention = by_surname(replace(mention, is_person=True), subject)
    if len((mention.noun or "").split()) > _LONGEST_NAME:
        return
    preposition = "" if date["preposition"] else " on" if date["day"] or date["late_day"] else " in"
    rewrite = Rewrite(draft, [clause.part(verb, clause.end, clause.verb, mention)])
    rewrite.put(clause[bracket], clause[bracket + 1], f"was born{preposition}")
    yield rewrite.break_before(clause[verb - 2], clause[verb], mention.noun or "")
