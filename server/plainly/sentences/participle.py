"""Participle phrases: "Built in 1900, it…", "Oslo, founded in 1040, …", "…, making it the largest"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from plainly.sentences.antecedent import candidates, may_be_person
from plainly.sentences.clause import Clause, Mention
from plainly.sentences.draft import Draft, Rewrite, capitalised
from plainly.sentences.insertion import find_insertion
from plainly.sentences.lists import listed
from plainly.sentences.nouns import core_end, is_indefinite, is_name, is_plural, kind_of
from plainly.sentences.participle_phrase import be_for, give_tense, participle_phrase
from plainly.sentences.reference import choose, subject_mention
from plainly.sentences.scope import (
    ends_cleanly,
    has_listed,
    is_conditional,
    is_negated,
    is_sound,
    may_stand_first,
    reports,
)
from plainly.sentences.verbs import (
    child,
    finite_form,
    has_modal,
    helpers,
    is_event,
    is_finite,
    is_passive,
    is_past,
    lemma_of,
    tensed_word,
)

if TYPE_CHECKING:
    from spacy.tokens import Token


_BIRTH_DATE = re.compile(
    r"(?P<preposition>(?:in|on) )?(?P<day>\d\d? )?(?:[A-Z][a-z]{2,8} )?(?P<late_day>\d\d? ?, )?\d{4}"
)
_WHOLE_CLAUSE = Mention("this", "this", plural=False)
_SURE_RESULTS = ("result", "cause", "allow", "enable", "prompt")


def split_leading_participle(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    """The subject is named twice: "Born in Lyon, she wrote" becomes "She was born in Lyon. She wrote"."""
    subject = clause.subject
    if subject is None or clause.linked or not is_finite(clause.verb) or is_conditional(clause):
        return
    comma, after = subject.left_edge.i - 1, clause.word(clause.start) == "after"
    phrase = participle_phrase(clause, clause.start + after, comma) if clause.word(comma) == "," else None
    main = clause.statement(comma + 1, clause.end)
    mention = main and subject_mention(draft, main)
    if phrase is None or main is None or mention is None or not is_sound(main) or not ends_cleanly(phrase):
        return
    if subject.right_edge.i != subject.i or is_indefinite(subject) or phrase.other_verbs():
        return
    opening = (_earlier_step if after else _described_first)(draft, phrase, main, mention)
    if opening is None or mention.noun is None or not (after or draft.may_capitalise(main[main.start])):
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
    once = is_event(main.verb) and not is_negated(main) and not has_listed(main, "frequency-adverbs")
    if verb.tag_ != "VBG" or verb.i != phrase.start or not once or not mention.is_person or main.has("then"):
        return None
    if verb.lemma_ in ("be", "have") or any(word.tag_ == "VBG" for word in phrase.tokens(verb.i + 1)):
        return None
    word = draft.words(verb, verb)
    lemma = word and lemma_of(word)
    return finite_form(lemma, past=True, plural=mention.plural) if lemma else None


def split_inner_participle(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    insertion = find_insertion(draft, clause)
    phrase = insertion and participle_phrase(clause, insertion.start, insertion.end)
    if insertion is None or phrase is None or phrase.other_verbs() or is_indefinite(insertion.subject):
        return
    be = be_for(clause, phrase, insertion.mention.plural)
    if be is not None and (rewrite := insertion.split(draft, phrase, be, insertion.mention)) is not None:
        yield rewrite


def split_birth(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    """ "Kim Lee (born 1970) is…" becomes "Kim Lee was born in 1970. Kim Lee is…"."""
    subject, verb = clause.subject, tensed_word(clause.verb).i
    if subject is None or not is_name(subject) or clause.linked or subject.left_edge.i != clause.start:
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
    preposition = "" if date["preposition"] else " on" if date["day"] or date["late_day"] else " in"
    rewrite = Rewrite(draft, [clause.part(verb, clause.end, clause.verb, mention)])
    rewrite.put(clause[bracket], clause[bracket + 1], f"was born{preposition}")
    yield rewrite.break_before(clause[verb - 2], clause[verb], mention.noun)


def split_closing_participle(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    if is_conditional(clause):
        return
    for token in clause.tokens(clause.verb.i + 2, clause.end - 2):
        after_comma = clause.word(token.i - 1) == ","
        if token.lower_ == "before":
            operation = _next_step
        elif after_comma and (token.lower_ == "with" or token.pos_ in ("VERB", "ADV")):
            operation = _with_own_subject if token.lower_ == "with" else _with_shared_subject
        else:
            continue
        first = clause.opening(clause.before_comma(token.i))
        if first is None or not may_stand_first(first) or not _lends_its_tense(first):
            continue
        rewrite = operation(draft, replace(first, leaned_on=True), clause.part(token.i, clause.end, token))
        if rewrite is not None:
            yield rewrite


def _lends_its_tense(first: Clause) -> bool:
    """Whether the clause states a plain fact in a simple tense, which the participle then shares."""
    simple = all(helper.dep_ == "auxpass" for helper in helpers(first.verb)) and not first.borrowed
    hedged = reports(first) or is_negated(first) or has_listed(first, "frequency-adverbs") or first.framed
    same_time = all(
        is_past(verb) == is_past(first.verb) and not has_modal(verb) for verb in first.other_verbs()
    )
    return simple and same_time and not hedged


def _next_step(draft: Draft, first: Clause, rest: Clause) -> Rewrite | None:
    """ "…before moving to Rome" becomes "Then she moved to Rome"."""
    phrase, mention = participle_phrase(rest, rest.start + 1, rest.end), subject_mention(draft, first)
    subject = mention and choose(mention, first)
    if phrase is None or mention is None or subject is None or not is_past(first.verb):
        return None
    if phrase.verb.tag_ != "VBG" or not listed(phrase.verb.lemma_, "next-step-verbs"):
        return None
    if is_passive(first.verb) or first.other_verbs():
        return None
    last = first[first.end - 1]
    just_before = last.pos_ == "ADV" or (
        kind_of(last) == "time" and not first.has("for", "in", "from", "spent")
    )
    if first.verb.lemma_ == "die" or (just_before and first.end == rest.start):
        return None
    return give_tense(Rewrite(draft, [first]), first, phrase, f"then {subject}", mention.plural)


def _with_own_subject(draft: Draft, first: Clause, rest: Clause) -> Rewrite | None:
    """ "…, with the north getting most rain" becomes "The north gets most rain"."""
    verb = rest.head(rest.start + 1, rest.end)
    subject = None if verb is None else child(verb, "nsubj")
    if (
        verb is None
        or subject is None
        or verb.tag_ != "VBG"
        or verb.dep_ not in ("pcomp", "advcl")
        or helpers(verb)
    ):
        return None
    phrase = rest.part(rest.start + 1, rest.end, verb)
    if subject.pos_ not in ("NOUN", "PROPN") or phrase.has(",", "and", ";", "but") or verb.i == rest.end - 1:
        return None
    if not draft.may_capitalise(phrase[phrase.start]) or (not is_plural(subject) and child(subject, "prep")):
        return None
    return give_tense(Rewrite(draft, [first]), first, phrase, "", is_plural(subject))


def _with_shared_subject(draft: Draft, first: Clause, rest: Clause) -> Rewrite | None:
    phrase = participle_phrase(rest, rest.start, rest.end)
    if phrase is not None and phrase.verb.tag_ != "VBG":
        return _with_be(draft, first, phrase)
    if phrase is None or phrase.verb.dep_ != "advcl":
        return None
    if listed(phrase.verb.lemma_, "preposition-participles") or phrase.verb.lemma_ in ("be", "have", "use"):
        return None
    mention = _doer(draft, first, phrase.verb)
    subject = mention and choose(mention, first)
    if mention is None or subject is None:
        return None
    if subject == "this" and phrase.word(phrase.start) in ("thus", "thereby", "hence"):
        phrase = replace(phrase, start=phrase.start + 1)
    return give_tense(Rewrite(draft, [first]), first, phrase, subject, mention.plural or subject == "I")


def _with_be(draft: Draft, first: Clause, phrase: Clause) -> Rewrite | None:
    """ "This" and "it" leave the reader the same choice of noun that the participle did."""
    nouns, mention = (
        [noun for noun in candidates(first) if kind_of(noun) != "time"],
        subject_mention(draft, first),
    )
    if phrase.verb.lower_ == "followed" and phrase.word(phrase.verb.i + 1) == "by" and is_event(first.verb):
        lead = (
            "this was"
            if not phrase.has(",") and len(nouns) < 2 and child(first.verb, "dobj") is None
            else None
        )
    else:
        be = be_for(first, phrase, plural=False)
        things = all(not is_plural(noun) and kind_of(noun) not in ("person", None) for noun in nouns)
        is_role = first.verb.lemma_ == "be" and bool(nouns) and nouns[0].dep_ == "attr"
        about_subject = is_role or first.verb.lower_ in ("located", "situated")
        sure = (
            be
            and things
            and about_subject
            and mention is not None
            and not mention.plural
            and not mention.is_person
        )
        lead = f"it {be}" if sure and phrase.verb.lower_ not in ("called", "known", "born", "based") else None
    if lead is None or phrase.other_verbs():
        return None
    return Rewrite(draft, [first]).break_before(first[first.end - 1], phrase[phrase.start], lead)


def _doer(draft: Draft, first: Clause, verb: Token) -> Mention | None:
    """Who does what the -ing word says: the subject, or the whole of the clause before."""
    mention = subject_mention(draft, first)
    if listed(verb.lemma_, "result-verbs"):
        outcome = child(verb, "ccomp")
        turns_into = (
            outcome is not None and child(outcome, "nsubj") is not None and verb.nbor().pos_ != "NOUN"
        )
        if verb.lemma_ == "make":
            return _WHOLE_CLAUSE if turns_into else None
        by_thing = mention is not None and mention.pronoun == "it"
        return (
            _WHOLE_CLAUSE if by_thing or verb.lemma_ in _SURE_RESULTS or verb.nbor().lower_ == "to" else None
        )
    later_words = first.tokens(first.verb.i + 1)
    if mention is None or any(word.pos_ in ("VERB", "AUX") and word.dep_ != "amod" for word in later_words):
        return None
    nouns = [noun for noun in candidates(first) if kind_of(noun) != "time"]
    if is_passive(first.verb):
        return mention if mention.is_person and not any(map(may_be_person, nouns)) else None
    acts = mention.is_person or listed(verb.lemma_, "achievement-verbs") or child(first.verb, "dobj") is None
    return mention if acts else None
