"""Passive to active, where the doer is named: "was built by monks" becomes "monks built"."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from plainly.english.capitals import capitalised
from plainly.english.names import is_proper_noun
from plainly.english.number import takes_plural_verb
from plainly.sentences.clause import Clause, Mention
from plainly.sentences.draft import Draft, Rewrite, end_of
from plainly.sentences.guards import Verdicts
from plainly.sentences.lists import listed
from plainly.sentences.nouns import determiner, is_quantified, kind_of, mid_sentence
from plainly.sentences.reference import captures_next_pronoun
from plainly.sentences.rule import Attempt, Match, rule
from plainly.sentences.scope import is_negated
from plainly.sentences.verbs import can_be, child, finite_form, helpers, is_past, verb_form

if TYPE_CHECKING:
    from spacy.tokens import Token

# From English grammar.
_OBJECT_FORMS = {"i": "me", "he": "him", "she": "her", "we": "us", "they": "them"}
_SUBJECT_FORMS = {"me": "I", "him": "he", "her": "she", "us": "we", "them": "they", "you": "you"}
# Chosen by reading output.
_LONGEST_MOVE = 10  # tokens
_PLAIN_ADVERBS = ("also", "later", "then", "first", "now", "soon", "still", "once", "often", "never", "not")


@dataclass(frozen=True)
class Passive(Match):
    """The joint is the first helper verb."""

    subject: Token
    verb: Token
    by: Token
    agent: Token


def _passives(clause: Clause) -> Iterator[Passive]:
    for verb in clause.words.finite:
        main = verb == clause.verb or (verb.dep_ == "conj" and verb.head == clause.verb)
        if not (main and clause.start <= verb.i < clause.end and verb.tag_ == "VBN" and helpers(verb)):
            continue
        subject, by = child(verb, "nsubjpass"), child(verb, "agent")
        agent = child(by, "pobj") if by is not None and by.lower_ == "by" else None
        if (
            subject is not None
            and by is not None
            and agent is not None
            and subject.left_edge.i >= clause.start
        ):
            yield Passive(clause, helpers(verb)[0], subject, verb, by, agent)


@rule("passive", "Turns a passive whose doer is named into an active.", _passives, safe_in_conditions=True)
def passive(draft: Draft, found: Passive) -> Attempt:
    clause, subject, verb, by, agent = found.clause, found.subject, found.verb, found.by, found.agent
    start, first_helper, end = subject.left_edge.i, found.joint, _agent_end(clause, agent)
    yield "pronoun", clause.leaned_on
    yield "not-a-doer", not _is_doer(verb, agent)
    if end is None:
        return "doer-runs-on"
    yield "doer-runs-on", any(word.dep_ == "conj" for word in clause.where(("by",), end))
    yield "stranded", not _is_simple(clause, verb, by, end)
    yield from _order_guards(found, end)
    yield "dated-cause", _may_date_cause(clause, verb, agent, end)
    yield "unsuitable-verb", not can_be(verb, "VBN")
    # The stop of a closing "Ltd." also ends the sentence.
    yield "punctuation", end == clause.end and clause.word(end - 1).endswith(".")
    is_plain = _may_move(clause, start, first_helper.i) and _may_move(clause, by.i + 1, end)
    marked = clause.passage.crosses_boundary(clause[start].idx, end_of(clause[end - 1]))
    if marked or not is_plain or subject.right_edge.i + 1 != first_helper.i:
        return "unmovable"
    done_to = draft.words(clause[start], clause[first_helper.i - 1])
    done_to = done_to and _OBJECT_FORMS.get(done_to.lower(), mid_sentence(clause[start], done_to))
    doer = draft.words(clause[by.i + 1], clause[end - 1])
    if not done_to or not doer:
        return "unmovable"
    if not (action := _active_verb(draft, clause, verb, agent)):
        return "unclear-tense"
    doer = _SUBJECT_FORMS.get(doer, doer)
    if clause[start].is_sent_start:
        yield "no-capital", not draft.may_capitalise(clause[by.i + 1])
        doer = capitalised(doer)
    rewrite = Rewrite(draft, [], "voice").put(clause[start], clause[first_helper.i - 1], doer)
    if by.i == verb.i + 1:
        return rewrite.put(first_helper, by, action).put(clause[by.i + 1], clause[end - 1], done_to)
    rewrite.put(first_helper, verb, f"{action} {done_to}")
    rewrite.replacements.append((end_of(clause[by.i - 1]), end_of(clause[end - 1]), ""))
    return rewrite


def _agent_end(clause: Clause, agent: Token) -> int | None:
    """Where the doer's words end. None if what follows may describe either the doer or the action."""
    end = min(agent.right_edge.i + 1, clause.end)
    for word in clause.tokens(agent.i + 1, end):
        if word.pos_ == "ADP" and word.lower_ != "of":
            end = word.i
            break
    following = clause.word(end)
    if end == clause.end:
        return end
    if following in ("in", "on", "during", "between", "from", "until", "since", "after", "before", "at"):
        when = child(clause[end], "pobj")
        return end if when is not None and kind_of(when) == "time" else None
    joint = end + (following == ",")
    second = clause.statement(joint + 1, clause.end) if clause.word(joint) in ("and", "but") else None
    return end if second is not None else None


def _may_date_cause(clause: Clause, verb: Token, agent: Token, end: int) -> bool:
    """In "was caused by a fall in 1990", the date may be the fall's, and the effect much later."""
    dated = end < clause.end and clause[end].pos_ in ("ADP", "SCONJ")
    return dated and listed(verb.lemma_, "later-effect-verbs") and kind_of(agent) not in ("person", "group")


def _is_doer(verb: Token, agent: Token) -> bool:
    """Not "by noon", "by train", "by ten percent" or "by the river"."""
    kind = kind_of(agent)
    if listed(verb.lemma_, "no-active-verbs") or kind in ("time", "measure"):
        return False
    if any(word.pos_ == "PRON" for word in (agent, *agent.conjuncts)):
        return agent.lower_ in _SUBJECT_FORMS and not agent.conjuncts
    if agent.pos_ not in ("NOUN", "PROPN") or (agent.ent_type_ in ("LOC", "FAC") and determiner(agent)):
        return False
    if is_proper_noun(agent):
        return kind in ("person", "group") or (kind == "place" and not determiner(agent))
    counted = bool(determiner(agent)) or takes_plural_verb(agent) or child(agent, "poss") is not None
    if kind == "person" or (kind == "person-or-thing" and takes_plural_verb(agent)):
        return counted
    if kind in ("group", "animal") and not listed(agent.lemma_, "means-nouns"):
        return counted
    return counted and listed(verb.lemma_, "causing-verbs")


def _is_simple(clause: Clause, verb: Token, by: Token, end: int) -> bool:
    """Whether the verb has nothing that would be left without its subject, or out of place."""
    for word in verb.children:
        if not clause.start <= word.i < clause.end:
            continue
        if word.dep_ in ("dobj", "oprd", "xcomp", "ccomp", "prt", "dative", "acomp", "dep", "npadvmod"):
            return False
        if word.dep_ in ("conj", "advcl") and child(word, "nsubj", "nsubjpass") is None:
            return False
        if word.dep_ == "prep" and (
            child(word, "pobj") is None or (word.i < verb.i and word.lower_ not in ("in", "on", "during"))
        ):
            return False
    between = list(clause.tokens(verb.i + 1, by.i))
    dated = all(word.ent_type_ == "DATE" or word.lower_ in ("in", "on") for word in between)
    return dated and len(between) == by.i - verb.i - 1 and by.i > verb.i


def _may_move(clause: Clause, start: int, end: int) -> bool:
    words = list(clause.tokens(start, end))
    plain = all(
        word.text not in ",;:" and (word.pos_ not in ("VERB", "AUX") or word.dep_ == "amod") for word in words
    )
    return plain and 0 < len(words) == end - start <= _LONGEST_MOVE


def _order_guards(found: Passive, end: int) -> Verdicts:
    """Quantifiers and pronouns are read by their order, which the active reverses."""
    clause, subject, agent = found.clause, found.subject, found.agent
    doer = clause.part(agent.left_edge.i, end, agent)
    negated = is_negated(clause.part(subject.left_edge.i, end, found.verb))
    each_doer = is_quantified(agent) and (negated or not doer.has("many", "some", "most"))
    yield "quantified", is_quantified(subject) or each_doer
    known = all(word.pos_ in ("PRON", "PROPN") or determiner(word) == "the" for word in (subject, agent))
    yield "negated", negated and not known
    yield "pronoun", _misplaces_pronoun(clause, subject, doer)


def _misplaces_pronoun(clause: Clause, subject: Token, doer: Clause) -> bool:
    agent = doer.verb
    if subject.tag_ in ("WDT", "WP") or agent.lower_.endswith("self"):
        return True
    if doer.has("his", "her", "its", "their", "other", "another") and subject.pos_ != "PRON":
        return True
    if subject.pos_ == "PRON" and child(subject, "conj") is not None:
        return True
    mention = Mention(None, None, takes_plural_verb(agent), kind_of(agent) == "person")
    owners = ("their",) if mention.plural else ("his", "her") if mention.is_person else ("its",)
    if subject.left_edge.lower_ in owners:  # "her book was sold by Ann" is not "Ann sold her book"
        return True
    return captures_next_pronoun(doer, mention) or captures_next_pronoun(clause, mention)


def _active_verb(draft: Draft, clause: Clause, verb: Token, agent: Token) -> str | None:
    chain = helpers(verb)
    adverbs = [word for word in clause.tokens(chain[0].i, verb.i) if word not in chain]
    if not all(word.lower_ in _PLAIN_ADVERBS or word.lower_.endswith("ly") for word in adverbs):
        return None
    participle = draft.words(verb, verb) and draft.as_read(verb, verb)
    lemma = draft.lemma(verb)
    if not participle or not lemma or chain[-1].lemma_ != "be" or not all(word.is_alpha for word in chain):
        return None
    plural, past = takes_plural_verb(agent) or agent.lower_ == "me", is_past(verb)
    if (
        agent.tag_ == "NNPS" or (is_proper_noun(agent) and plural and kind_of(agent) != "person")
    ) and not past:
        return None
    if not past and not plural and agent.is_lower and agent.lower_.endswith(("a", "ae", "i")):
        return None  # the tagger takes Latin plurals for singulars: "the cilia"
    middle = [draft.words(word, word) or word.text for word in adverbs]
    first, rest = chain[0], [word.lower_ for word in chain[1:]]
    if not rest:
        if "not" in middle:
            return (
                " ".join([finite_form("do", past, plural), *middle, draft.inflected(verb, lemma)])
                if middle == ["not"]
                else None
            )
        regular = past and participle.endswith("ed")
        return " ".join(
            [*middle, draft.inflected(verb, participle if regular else finite_form(lemma, past, plural))]
        )
    if first.tag_ == "MD" and rest in (["be"], ["have", "been"]):
        if first.lower_ not in ("will", "would", "can", "could", "may", "might", "must", "should"):
            return None
        ending = (
            [draft.inflected(verb, lemma)] if rest == ["be"] else ["have", draft.inflected(verb, participle)]
        )
        return " ".join([first.lower_, *middle, *ending]).replace("can not", "cannot")
    if first.lemma_ == "have" and rest == ["been"]:
        return " ".join([finite_form("have", past, plural), *middle, draft.inflected(verb, participle)])
    if rest == ["being"]:
        be = ("was" if past else "am") if agent.lower_ == "me" else finite_form("be", past, plural)
        return " ".join([be, *middle, draft.inflected(verb, verb_form(lemma, "VBG"))])
    return None
