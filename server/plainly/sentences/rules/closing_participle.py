"""Participle phrases at the end of a sentence: ", making it the largest", "before moving to Rome"."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from plainly.english.names import is_proper_noun
from plainly.english.number import takes_plural_verb
from plainly.english.voice import is_passive
from plainly.sentences.antecedent import candidates, may_be_person
from plainly.sentences.clause import Clause, Mention
from plainly.sentences.draft import Draft, Rewrite
from plainly.sentences.lists import listed
from plainly.sentences.nouns import is_indefinite, is_quantified, kind_of
from plainly.sentences.participle_phrase import be_for, give_tense, participle_phrase
from plainly.sentences.reference import choose, subject_mention
from plainly.sentences.scope import (
    ends_in_short_item,
    is_habitual,
    is_negated,
    may_stand_first,
    reports,
    resumes,
)
from plainly.sentences.verbs import child, has_modal, helpers, is_event, is_past, tensed_word

if TYPE_CHECKING:
    from spacy.tokens import Token


_WHOLE_CLAUSE = Mention("this", "this", plural=False)
_OF_PEOPLE = ("born", "raised", "educated", "inspired")
_SAID_OF_EVENTS = ("mark", "signify", "symbolise", "symbolize", "coincide", "cap")
_SIZES = ("measure", "weigh")
_NAMING = ("called", "known", "named", "nicknamed", "based")
# Participles that speak of the whole clause, each with the word that must follow it.
_COMMENTS = {
    "depending": ("on", "upon"),
    "meaning": ("that",),
    "beginning": ("with",),
    "starting": ("with",),
    "culminating": ("in", "with"),
}


def split_closing_participle(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    for token in clause.tokens(clause.verb.i + 2, clause.end - 2):
        word = clause.word(token.i)
        if word == "before":
            operation = _next_step
        elif clause.word(token.i - 1) != ",":
            continue
        elif clause.word(token.i + 1) in _COMMENTS.get(word, ()):
            operation = _comment
        elif word == "with" or token.pos_ == "DET":
            operation = _with_own_subject
        elif token.pos_ in ("VERB", "ADV"):
            operation = _with_shared_subject
        else:
            continue
        first = clause.opening(clause.before_comma(token.i))
        if first is None or not may_stand_first(first) or reports(first):
            continue
        rewrite = operation(draft, replace(first, leaned_on=True), clause.part(token.i, clause.end, token))
        if rewrite is not None:
            yield rewrite


def _comment(draft: Draft, first: Clause, rest: Clause) -> Rewrite | None:
    """ "…, depending on the weather" becomes "This depends on the weather"."""
    if rest.has(";", ":") or resumes(rest) or any(verb.dep_ == "conj" for verb in rest.other_verbs()):
        return None
    word = rest.word(rest.start)
    if word != "meaning" and (rest.other_verbs() or (rest.has(",") and not rest.has("and", "or"))):
        return None
    if rest[rest.start + 2].tag_ == "VBG":  # "culminating in being chosen" needs the subject
        return None
    timeless = word in ("depending", "meaning") and not first.is_past and not first.has("would", "could")
    if not (timeless or _lends_its_tense(first)) or not draft.is_free(rest.verb):
        return None
    return give_tense(Rewrite(draft, [first]), first, rest, "this", plural=False)


def _lends_its_tense(first: Clause) -> bool:
    """Whether the clause states a plain fact in a simple tense, which the participle then shares."""
    simple = all(helper.dep_ == "auxpass" for helper in helpers(first.verb)) and not first.borrowed
    hedged = is_negated(first) or is_habitual(first) or first.framed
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
    if is_passive(first.verb) or first.other_verbs() or not _lends_its_tense(first):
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
    start = rest.start + (rest.word(rest.start) == "with")
    verb = rest.head(start, rest.end)
    subject = None if verb is None else child(verb, "nsubj", "nsubjpass")
    if verb is None or subject is None or verb.dep_ not in ("pcomp", "advcl") or not _lends_its_tense(first):
        return None
    phrase = rest.part(start, rest.end, tensed_word(verb))
    if (
        phrase.verb.tag_ != "VBG"
        or (phrase.verb != verb and phrase.verb.lower_ == "having")
        or verb.i == rest.end - 1
    ):
        return None
    if start == rest.start and phrase.verb.lower_ != "being":
        return None
    if not first.is_past and phrase.has("once", "formerly", "previously", "originally"):
        return None
    if subject.pos_ not in ("NOUN", "PROPN") or phrase.until(verb.i).has(",", "and"):
        return None
    if phrase.has(";", "but", "and") or resumes(phrase) or (phrase.has(",") and phrase.other_verbs()):
        return None
    if (
        not takes_plural_verb(subject)
        and child(subject, "prep")
        and (is_quantified(subject) or is_indefinite(subject))
    ):
        return None
    return give_tense(Rewrite(draft, [first]), first, phrase, "", takes_plural_verb(subject))


def _with_shared_subject(draft: Draft, first: Clause, rest: Clause) -> Rewrite | None:
    phrase = participle_phrase(rest, rest.start, rest.end)
    if phrase is not None and phrase.verb.tag_ != "VBG":
        return _with_be(draft, first, phrase)
    if phrase is None or phrase.verb.dep_ not in ("advcl", "acl") or not _lends_its_tense(first):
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
    if phrase.other_verbs() or is_negated(first) or first.framed or has_modal(first.verb):
        return None
    nouns = [noun for noun in candidates(first) if kind_of(noun) != "time"]
    if phrase.verb.lower_ == "followed" and phrase.word(phrase.verb.i + 1) == "by":
        alone = not phrase.has(",") and len(nouns) < 2 and child(first.verb, "dobj") is None
        follower = child(phrase.verb.nbor(), "pobj")
        is_happening = (
            follower is not None and not is_proper_noun(follower) and kind_of(follower) == "abstract"
        )
        lead = (
            "this was"
            if alone and is_happening and is_event(first.verb) and _lends_its_tense(first)
            else None
        )
    else:
        mention = _described(draft, first, phrase, nouns) if nouns else None
        be = be_for(first, phrase, mention.plural) if mention else None
        lead = f"{mention.pronoun} {be}" if mention and be else None
    if lead is None:
        return None
    return Rewrite(draft, [first]).break_before(first[first.end - 1], phrase[phrase.start], lead)


def _described(draft: Draft, first: Clause, phrase: Clause, nouns: list[Token]) -> Mention | None:
    """ "This" and "it" leave the reader the same choice of noun that the participle did."""
    word, mention = phrase.verb.lower_, subject_mention(draft, first)
    if word in _OF_PEOPLE or (word == "based" and phrase.word(phrase.verb.i + 1) == "on"):
        return None
    of_a_work = listed(word, "work-participles")
    if of_a_work:  # in "a novel by Ann Lee, published in 1990", the author is no rival
        nouns = [noun for noun in nouns if noun.head.lower_ != "by"]
    if not nouns or any(kind_of(noun) == "person" for noun in (nouns[0], nouns[-1])):
        return None
    is_role = nouns[0].dep_ == "attr" and not first.has("there")
    if is_role or first.verb.lower_ in ("located", "situated"):
        if mention is None or mention.is_person or (word in _NAMING and len(nouns) > 1):
            return None
        if any(takes_plural_verb(noun) != mention.plural for noun in (nouns[0], nouns[-1])):
            return None
        return replace(mention, pronoun="they" if mention.plural else "it")
    if word in _NAMING and (is_proper_noun(nouns[-1]) and kind_of(nouns[-1]) in (None, "group")):
        return None  # the name may be a person's
    if word not in _NAMING and is_passive(first.verb) and not of_a_work:
        return None
    pointer = _pointer(nouns)
    # The participle may be the subject's: "The men came home, covered in mud".
    of_the_noun = word in _NAMING or word in ("located", "situated") or listed(word, "event-participles")
    return pointer if of_the_noun and (word not in _NAMING or phrase.verb.dep_ == "acl") else None


def _doer(draft: Draft, first: Clause, verb: Token) -> Mention | None:
    """Who does what the -ing word says: the subject, the noun before it, or the whole clause."""
    mention = subject_mention(draft, first)
    if listed(verb.lemma_, "result-verbs"):
        return _WHOLE_CLAUSE if _tells_result(first, verb, mention) else None
    later_words = first.tokens(first.verb.i + 1)
    if mention is None or any(word.pos_ in ("VERB", "AUX") and word.dep_ != "amod" for word in later_words):
        return None
    nouns = [noun for noun in candidates(first) if kind_of(noun) != "time"]
    has_object = child(first.verb, "dobj") is not None
    describes = listed(verb.lemma_, "thing-verbs") or listed(verb.text, "describing-participles")
    serves = mention.is_person and verb.lemma_ in ("serve", "star", "specialise", "specialize")
    if describes and nouns and not serves and (has_object or mention.is_person or verb.dep_ == "acl"):
        if nouns[0].dep_ == "attr":
            of_subject = mention.pronoun == "it" and verb.head in (nouns[0], first.verb)
            return mention if of_subject and listed(verb.lemma_, "spatial-verbs") else None
        return _pointer(nouns) if listed(verb.lemma_, "thing-verbs") and not mention.plural else None
    if verb.dep_ != "advcl" or verb.lemma_ in _SAID_OF_EVENTS:
        return None
    thing = child(verb, "dobj")
    is_total = thing is not None and child(thing, "nummod") is not None and not first.is_past
    if is_total and not (describes or listed(verb.lemma_, "spatial-verbs") or verb.lemma_ in _SIZES):
        return None  # "is her biggest hit, selling a million copies" counts what has happened so far
    if has_object and (listed(first.verb.lemma_, "perceiving-verbs") or ends_in_short_item(first)):
        return None
    if is_passive(first.verb):
        return mention if mention.is_person and not any(map(may_be_person, nouns)) else None
    acts = mention.is_person or listed(verb.lemma_, "achievement-verbs") or not has_object
    return mention if acts or listed(verb.lemma_, "spatial-verbs") else None


def _pointer(nouns: list[Token]) -> Mention | None:
    """ "This" or "these", if all the nouns that could be meant are things of one number."""
    numbers = {takes_plural_verb(noun) for noun in nouns}
    if len(numbers) != 1 or any(kind_of(noun) == "person" for noun in nouns):
        return None
    return Mention("these", "these", plural=True) if numbers.pop() else _WHOLE_CLAUSE


def _tells_result(first: Clause, verb: Token, mention: Mention | None) -> bool:
    outcome = child(verb, "ccomp")
    if verb.lemma_ == "make":
        return outcome is not None and child(outcome, "nsubj") is not None and verb.nbor().pos_ != "NOUN"
    if verb.lemma_ == "indicate" and outcome is None:  # "a sign, indicating the way"
        return False
    if verb.nbor().lower_ == "to" or listed(verb.lemma_, "sure-result-verbs"):
        return True
    subject = first.subject
    by_things = subject is not None and kind_of(subject) in ("artifact", "substance", "abstract")
    return verb.dep_ == "advcl" and (by_things or (mention is not None and mention.pronoun == "it"))
