"""Participle phrases before the main verb: "Built in 1900, it…", "Oslo, founded in 1040, …"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from plainly.english.capitals import capitalised
from plainly.english.names import is_proper_noun
from plainly.sentences.clause import Clause, Mention
from plainly.sentences.cut import Cut
from plainly.sentences.draft import Draft, Rewrite
from plainly.sentences.guards import Verdicts
from plainly.sentences.insertion import Insertion, insertions
from plainly.sentences.nouns import core_end, is_indefinite
from plainly.sentences.participle_phrase import be_for, participle_phrase, phrase_runs_on
from plainly.sentences.reference import by_surname, subject_mention
from plainly.sentences.rule import Attempt, Match, rule
from plainly.sentences.scope import ends_cleanly, is_habitual, is_negated, is_sound
from plainly.sentences.verbs import finite_form, is_finite, tensed_word

if TYPE_CHECKING:
    from spacy.tokens import Token

_LONGEST_NAME = 3  # words; chosen by reading output: to repeat more lengthens the text for little gain
# The forms of date that were seen in Wikipedia's opening sentences.
_BIRTH_DATE = re.compile(
    r"(?P<preposition>(?:in|on) )?(?P<day>\d\d? )?(?:[A-Z][a-z]{2,8} )?(?P<late_day>\d\d? ?, )?\d{4}"
)


def _leading_phrase(clause: Clause) -> Iterator[Cut]:
    subject = clause.subject
    if subject is None or not is_finite(clause.verb) or clause.word(comma := subject.left_edge.i - 1) != ",":
        return
    phrase = participle_phrase(clause, clause.start + (clause.word(clause.start) == "after"), comma)
    if phrase is not None and (main := clause.statement(comma + 1, clause.end)) is not None:
        yield Cut(clause, clause[comma], phrase, main)


@rule("leading-participle", 'Makes "Born in Lyon, she…" into "She was born in Lyon. She…".', _leading_phrase)
def leading_participle(draft: Draft, cut: Cut) -> Attempt:
    clause, phrase, main, subject = cut.clause, cut.first, cut.second, cut.clause.subject
    after, verb, opening = phrase.start > clause.start, phrase.verb, phrase[phrase.start]
    yield "already-linked", clause.linked
    yield "unsound-first", not ends_cleanly(phrase)
    yield "unsound-second", not is_sound(main)
    yield "runs-on", phrase_runs_on(phrase) or bool(phrase.other_verbs())
    mention = subject_mention(draft, main)
    if subject is None or mention is None or mention.noun is None:
        return "unclear-subject"
    yield "general-subject", is_indefinite(subject)
    yield "unclear-subject", subject.right_edge != subject
    if after:
        yield from _earlier_step_guards(phrase, main, mention)
        if not (lemma := draft.lemma(verb)):
            return "unsuitable-verb"
        words = draft.inflected(verb, finite_form(lemma, past=True, plural=mention.plural))
    else:
        yield "unsuitable-verb", verb.lower_ == "based" and phrase.word(verb.i + 1) != "in"  # on evidence
        yield "agreement", mention.noun == "I"
        be, word = be_for(main, phrase, mention.plural), draft.words(opening, opening)
        if be is None or word is None:
            return "unclear-tense" if be is None else "unmovable"
        words = f"{be} {word.lower()}"
    rewrite = Rewrite(draft, [replace(main, leaned_on=True, linked=after)])
    rewrite.put(clause[clause.start], opening, capitalised(f"{mention.noun} {words}"))
    return rewrite.break_before(cut.last, cut.joint.nbor(), "then" if after else "")


def _earlier_step_guards(phrase: Clause, main: Clause, mention: Mention) -> Verdicts:
    """For "After leaving school, she…"."""
    verb = phrase.verb
    yield "negated", is_negated(main)
    yield "not-one-event", not main.is_past or main.verb.lemma_ == "be" or is_habitual(main)
    yield "already-linked", main.has("then")
    yield "unsuitable-noun", not mention.is_person
    yield "unsuitable-verb", verb.tag_ != "VBG" or verb.i != phrase.start or verb.lemma_ in ("be", "have")
    yield "runs-on", any(word.tag_ == "VBG" for word in phrase.tokens(verb.i + 1))


@rule("inner-participle", "Says first what a participle says of the subject.", insertions(participle_phrase))
def inner_participle(draft: Draft, insertion: Insertion) -> Attempt:
    clause, phrase = insertion.clause, insertion.description
    yield from insertion.guards()
    yield "runs-on", phrase_runs_on(phrase) or bool(phrase.other_verbs())
    yield "general-subject", is_indefinite(insertion.subject)
    if (mention := subject_mention(draft, clause)) is None:
        return "unclear-subject"
    if (be := be_for(clause, phrase, mention.plural)) is None:
        return "unclear-tense"
    return (yield from insertion.split(draft, be, mention))


@dataclass(frozen=True)
class Birth(Match):
    """The joint is the opening bracket."""

    name: Token
    date: re.Match[str]


def _births(clause: Clause) -> Iterator[Birth]:
    subject, verb = clause.subject, tensed_word(clause.verb).i
    if subject is None or not is_proper_noun(subject) or subject.left_edge.i != clause.start:
        return
    bracket = core_end(clause, subject)
    if not clause.reads(bracket, "(", "born") or clause.word(verb - 1) != ")":
        return
    details = clause.passage.doc[bracket + 2 : verb - 1]
    place = next((word.i for word in details if word.lower_ == "in" and word.i > details.start), details.end)
    date = _BIRTH_DATE.fullmatch(details.doc[details.start : place].text)
    if date and all(word.is_title or word.text == "," for word in details.doc[place + 1 : details.end]):
        yield Birth(clause, clause[bracket], subject, date)


@rule("birth", 'Makes "Kim Lee (born 1970) is…" into "Kim Lee was born in 1970. Kim Lee is…".', _births)
def birth(draft: Draft, found: Birth) -> Attempt:
    clause, date, verb = found.clause, found.date, tensed_word(found.clause.verb).i
    yield "already-linked", clause.linked
    mention = subject_mention(draft, clause)
    if mention is None or mention.noun is None:
        return "unclear-subject"
    yield "agreement", mention.plural
    mention = by_surname(replace(mention, is_person=True), found.name)
    name = mention.noun or ""
    yield "length", len(name.split()) > _LONGEST_NAME
    preposition = "" if date["preposition"] else " on" if date["day"] or date["late_day"] else " in"
    rewrite = Rewrite(draft, [clause.part(verb, clause.end, clause.verb, mention)])
    rewrite.put(found.joint, found.joint.nbor(), f"was {draft.copy(found.joint.nbor()).lower()}{preposition}")
    return rewrite.break_before(clause[verb - 2], clause[verb], name)
