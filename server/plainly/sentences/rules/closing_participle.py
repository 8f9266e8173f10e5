"""Participle phrases at the end of a sentence: ", making it the largest", "before moving to Rome"."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from plainly.english.names import is_proper_noun
from plainly.english.number import takes_plural_verb
from plainly.english.voice import is_passive
from plainly.sentences.antecedent import candidates, may_be_person
from plainly.sentences.clause import Clause, Mention
from plainly.sentences.cut import Cut, cut_before
from plainly.sentences.draft import Draft
from plainly.sentences.guards import Verdicts
from plainly.sentences.lists import listed
from plainly.sentences.nouns import is_indefinite, is_quantified, kind_of
from plainly.sentences.participle_phrase import be_for, give_tense, participle_phrase, phrase_runs_on
from plainly.sentences.reference import choose, subject_again, subject_mention
from plainly.sentences.rule import Attempt, rule
from plainly.sentences.scope import ends_in_short_item, is_habitual, is_negated, resumes
from plainly.sentences.verbs import child, has_modal, helpers, is_event, is_past, tensed_word

if TYPE_CHECKING:
    from spacy.tokens import Token

_WHOLE_CLAUSE = Mention("this", "this", plural=False)  # from English grammar
# The rest were chosen by reading output.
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


def _after_commas(clause: Clause) -> Iterator[Token]:
    commas = clause.where((",",), clause.verb.i + 1, clause.end - 3)
    return (comma.nbor() for comma in commas if comma.i + 1 not in clause.asides)


def _is_comment(token: Token) -> bool:
    return token.nbor().lower_ in _COMMENTS.get(token.lower_, ())


def _tense_guards(first: Clause) -> Verdicts:
    """A participle shares the tense only of a clause that states a plain fact in a simple tense."""
    yield "negated", is_negated(first)
    yield "hedged", is_habitual(first)
    yield "opening-phrase", first.framed
    simple = all(helper.dep_ == "auxpass" for helper in helpers(first.verb)) and not first.borrowed
    same_time = all(is_past(verb) == first.is_past and not has_modal(verb) for verb in first.other_verbs())
    yield "unclear-tense", not (simple and same_time)


def _comments(clause: Clause) -> Iterator[Cut]:
    for token in filter(_is_comment, _after_commas(clause)):
        yield from cut_before(clause, token, clause.part(token.i, clause.end, token))


@rule("comment", 'Makes "…, depending on" into "This depends on".', _comments)
def comment(draft: Draft, cut: Cut) -> Attempt:
    first, rest, word = cut.first, cut.second, cut.joint.lower_
    yield from cut.first_half()
    yield "runs-on", rest.has(";", ":") or resumes(rest) or any(v.dep_ == "conj" for v in rest.other_verbs())
    if word != "meaning":
        yield "runs-on", bool(rest.other_verbs()) or (rest.has(",") and not rest.has("and", "or"))
    yield "unclear-subject", cut.joint.nbor(2).tag_ == "VBG"  # "culminating in being chosen"
    if word not in ("depending", "meaning") or first.is_past or first.has("would", "could"):
        yield from _tense_guards(first)
    yield "protected", not draft.is_free(rest.verb)
    return give_tense(draft, cut, "this", plural=False)


def _next_steps(clause: Clause) -> Iterator[Cut]:
    for token in clause.where(("before",), clause.verb.i + 2, clause.end - 2):
        phrase = participle_phrase(clause, token.i + 1, clause.end)
        if phrase is not None and phrase.verb.tag_ == "VBG":
            yield from cut_before(clause, token, phrase)


@rule("next-step", 'Makes "…before moving to Rome" into "Then she moved to Rome".', _next_steps)
def next_step(draft: Draft, cut: Cut) -> Attempt:
    first, phrase, last = cut.first, cut.second, cut.last
    yield from cut.first_half()
    yield from _tense_guards(first)
    yield "runs-on", phrase_runs_on(phrase)
    yield "not-one-event", not first.is_past or first.verb.lemma_ == "die"
    yield "unsuitable-verb", not listed(phrase.verb.lemma_, "next-step-verbs") or is_passive(first.verb)
    yield "inner-clause", bool(first.other_verbs())
    a_time_before = kind_of(last) == "time" and not first.has("for", "in", "from", "spent")
    yield "qualified", not cut.has_comma and (last.pos_ == "ADV" or a_time_before)
    if (named := subject_again(draft, first)) is None:
        return "unclear-subject"
    subject, mention = named
    return give_tense(draft, cut, f"then {subject}", mention.plural)


@dataclass(frozen=True)
class Absolute(Cut):
    """A participle with a subject of its own. The second half's verb is the -ing word."""

    subject: Token


def _absolutes(clause: Clause) -> Iterator[Absolute]:
    for token in _after_commas(clause):
        start = token.i + (token.lower_ == "with")
        verb = clause.head(start, clause.end) if start > token.i or token.pos_ == "DET" else None
        subject = None if verb is None else child(verb, "nsubj", "nsubjpass")
        if verb is None or subject is None or verb.dep_ not in ("pcomp", "advcl"):
            continue
        if tensed_word(verb).tag_ == "VBG":
            for cut in cut_before(clause, token, clause.part(start, clause.end, tensed_word(verb))):
                yield Absolute(clause, token, cut.first, cut.second, subject)


@rule("absolute", 'Makes "…, with the north getting most" into "The north gets most".', _absolutes)
def absolute(draft: Draft, cut: Absolute) -> Attempt:
    first, phrase, subject, verb = cut.first, cut.second, cut.subject, cut.subject.head
    plural = takes_plural_verb(subject)
    yield from cut.first_half()
    yield from _tense_guards(first)
    earlier = not first.is_past and phrase.has("once", "formerly", "previously", "originally")
    yield "unclear-tense", earlier or (phrase.verb != verb and phrase.verb.lower_ == "having")
    yield (
        "may-be-noun",
        verb.i == phrase.end - 1 or (cut.joint.lower_ != "with" and phrase.verb.lower_ != "being"),
    )
    yield "unclear-subject", subject.pos_ not in ("NOUN", "PROPN") or phrase.until(verb.i).has(",", "and")
    another_clause = phrase.has(",") and bool(phrase.other_verbs())
    yield "runs-on", phrase.has(";", "but", "and") or resumes(phrase) or another_clause
    amount = child(subject, "prep") is not None and (is_quantified(subject) or is_indefinite(subject))
    yield "agreement", amount and not plural  # "a number of people"
    return give_tense(draft, cut, "", plural)


def _participles(*tags: str) -> Callable[[Clause], Iterator[Cut]]:
    def pattern(clause: Clause) -> Iterator[Cut]:
        for token in _after_commas(clause):
            if token.pos_ in ("VERB", "ADV") and token.lower_ != "before" and not _is_comment(token):
                phrase = participle_phrase(clause, token.i, clause.end)
                if phrase is not None and phrase.verb.tag_ in tags:
                    yield from cut_before(clause, token, phrase)

    return pattern


@rule("closing-ing", 'Makes "…, making it the largest" into "This made it the largest".', _participles("VBG"))
def closing_ing(draft: Draft, cut: Cut) -> Attempt:
    first, phrase, verb = cut.first, cut.second, cut.second.verb
    yield from cut.first_half()
    yield from _tense_guards(first)
    yield "runs-on", phrase_runs_on(phrase)
    yield "list", verb.dep_ not in ("advcl", "acl")
    yield (
        "unsuitable-verb",
        listed(verb.lemma_, "preposition-participles") or verb.lemma_ in ("be", "have", "use"),
    )
    mention = _doer(draft, first, verb)
    subject = choose(mention, first) if mention else None
    if mention is None or subject is None:
        return "unclear-subject"
    if subject == "this" and phrase.word(phrase.start) in ("thus", "thereby", "hence"):
        cut = replace(cut, second=replace(phrase, start=phrase.start + 1))
    return give_tense(draft, cut, subject, mention.plural or subject == "I")


@rule("closing-participle", 'Makes "…, designed for" into "It is designed for".', _participles("VBN", "VBD"))
def closing_participle(draft: Draft, cut: Cut) -> Attempt:
    first, phrase = cut.first, cut.second
    nouns = [noun for noun in candidates(first) if kind_of(noun) != "time"]
    yield from cut.first_half()
    yield "runs-on", phrase_runs_on(phrase) or bool(phrase.other_verbs())
    yield "negated", is_negated(first)
    yield "opening-phrase", first.framed
    yield "hedged", has_modal(first.verb)
    if phrase.reads(phrase.verb.i, "followed", "by"):
        follower = child(phrase.verb.nbor(), "pobj")
        is_happening = (
            follower is not None and not is_proper_noun(follower) and kind_of(follower) == "abstract"
        )
        yield from _tense_guards(first)
        yield "list", phrase.has(",")
        yield "unclear-noun", len(nouns) > 1 or child(first.verb, "dobj") is not None
        yield "not-one-event", not (is_happening and is_event(first.verb))
        return cut.split(draft, [cut.leaned_on], "this was")
    mention = _described(draft, first, phrase, nouns) if nouns else None
    if mention is None:
        return "unclear-noun"
    be = be_for(first, phrase, mention.plural)
    return cut.split(draft, [cut.leaned_on], f"{mention.pronoun} {be}") if be else "unclear-tense"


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
