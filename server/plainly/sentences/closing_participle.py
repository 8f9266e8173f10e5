"""Participle phrases at the end of a sentence: ", making it the largest", "before moving to Rome"."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from plainly.sentences.antecedent import candidates, may_be_person
from plainly.sentences.clause import Clause, Mention
from plainly.sentences.draft import Draft, Rewrite
from plainly.sentences.lists import listed
from plainly.sentences.nouns import is_name, is_plural, kind_of
from plainly.sentences.participle_phrase import be_for, give_tense, participle_phrase
from plainly.sentences.reference import choose, subject_mention
from plainly.sentences.scope import (
    ends_in_short_item,
    is_habitual,
    is_negated,
    may_stand_first,
    reports,
)
from plainly.sentences.verbs import (
    child,
    has_modal,
    helpers,
    is_event,
    is_passive,
    is_past,
)

if TYPE_CHECKING:
    from spacy.tokens import Token


_WHOLE_CLAUSE = Mention("this", "this", plural=False)
_OF_THE_NEAREST_NOUN = ("called", "known", "born", "based", "named", "raised", "educated")
_SURE_RESULTS = ("result", "cause", "allow", "enable", "prompt", "force", "suggest", "indicate", "highlight")


def split_closing_participle(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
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
    hedged = reports(first) or is_negated(first) or is_habitual(first) or first.framed
    same_time = all(is_past(verb) == first.is_past and not has_modal(verb) for verb in first.other_verbs())
    return simple and same_time and not hedged


def _next_step(draft: Draft, first: Clause, rest: Clause) -> Rewrite | None:
    """ "…before moving to Rome" becomes "Then she moved to Rome"."""
    phrase, mention = participle_phrase(rest, rest.start + 1, rest.end), subject_mention(draft, first)
    subject = choose(mention, first) if mention else None
    if phrase is None or mention is None or subject is None or not first.is_past:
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
    if not is_plural(subject) and child(subject, "prep"):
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
    subject = choose(mention, first) if mention else None
    if mention is None or subject is None:
        return None
    if subject == "this" and phrase.word(phrase.start) in ("thus", "thereby", "hence"):
        phrase = replace(phrase, start=phrase.start + 1)
    return give_tense(Rewrite(draft, [first]), first, phrase, subject, mention.plural or subject == "I")


def _with_be(draft: Draft, first: Clause, phrase: Clause) -> Rewrite | None:
    """ "This" and "it" leave the reader the same choice of noun that the participle did."""
    nouns = [noun for noun in candidates(first) if kind_of(noun) != "time"]
    be, mention = be_for(first, phrase, plural=False), subject_mention(draft, first)
    if phrase.verb.lower_ == "followed" and phrase.word(phrase.verb.i + 1) == "by":
        alone = not phrase.has(",") and len(nouns) < 2 and child(first.verb, "dobj") is None
        follower = child(phrase.verb.nbor(), "pobj")
        is_happening = follower is not None and not is_name(follower) and kind_of(follower) == "abstract"
        lead = "this was" if alone and is_happening and is_event(first.verb) else None
    elif (
        be is None
        or not nouns
        or phrase.verb.lower_ in _OF_THE_NEAREST_NOUN
        or mention is None
        or any(is_plural(noun) or kind_of(noun) == "person" for noun in nouns[-1:] + nouns[:1])
    ):
        lead = None
    elif nouns[0].dep_ == "attr" or first.verb.lower_ in ("located", "situated"):
        lead = None if mention.plural or mention.is_person else f"it {be}"
    else:
        lead = (
            f"this {be}"
            if listed(phrase.verb.text, "event-participles") and not is_passive(first.verb)
            else None
        )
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
        if verb.lemma_ == "indicate" and outcome is None:  # "a sign, indicating the way"
            return None
        by_thing = mention is not None and mention.pronoun == "it"
        return (
            _WHOLE_CLAUSE if by_thing or verb.lemma_ in _SURE_RESULTS or verb.nbor().lower_ == "to" else None
        )
    later_words = first.tokens(first.verb.i + 1)
    if mention is None or any(word.pos_ in ("VERB", "AUX") and word.dep_ != "amod" for word in later_words):
        return None
    if child(first.verb, "dobj") and (
        listed(first.verb.lemma_, "perceiving-verbs") or ends_in_short_item(first)
    ):
        return None
    nouns = [noun for noun in candidates(first) if kind_of(noun) != "time"]
    if is_passive(first.verb):
        return mention if mention.is_person and not any(map(may_be_person, nouns)) else None
    acts = mention.is_person or listed(verb.lemma_, "achievement-verbs") or child(first.verb, "dobj") is None
    return mention if acts or listed(verb.lemma_, "spatial-verbs") else None
