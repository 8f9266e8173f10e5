"""Two verbs with one subject: the second gets the subject again."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from plainly.english.voice import is_passive
from plainly.sentences.borrowing import borrowed_helpers
from plainly.sentences.clause import Clause
from plainly.sentences.coordination import conjunctions, coordination_guards, link_for
from plainly.sentences.cut import Cut, cut_before
from plainly.sentences.draft import Draft, Rewrite
from plainly.sentences.nouns import YEAR, common_kind, kind_of
from plainly.sentences.reference import choose, subject_mention
from plainly.sentences.rule import Attempt, rule
from plainly.sentences.scope import (
    ends_in_short_item,
    ends_with_source,
    has_open_clause,
    is_habitual,
    is_negated,
    is_sound,
)
from plainly.sentences.verbs import (
    can_be,
    child,
    helpers,
    is_adverb,
    is_finite,
    is_past,
    is_usually_verb,
    needs_plural,
    subject_of,
    tensed_word,
)

if TYPE_CHECKING:
    from spacy.tokens import Token

# From English grammar: these go before the new subject, and other adverbs after it.
_LEADING_ADVERBS = ("then", "thus", "therefore", "hence", "so", "consequently")


def _second_verbs(clause: Clause) -> Iterator[Cut]:
    for joint in conjunctions(clause):
        if joint.text == "so" or clause.statement(joint.i + 1, clause.end) is not None:
            continue
        rest = _after_date(clause.part(_opening(clause, joint).i, clause.end, joint))
        verb = rest.head(rest.start, rest.end)
        if verb is None or verb.pos_ not in ("VERB", "AUX") or subject_of(verb) is not None:
            continue
        if all(map(is_adverb, rest.tokens(end=tensed_word(verb).i))):
            yield from cut_before(clause, joint, replace(rest, verb=verb))


def _opening(clause: Clause, joint: Token) -> Token:
    return clause[joint.i + 1 + (clause.word(joint.i + 1) in _LEADING_ADVERBS)]


def _after_date(rest: Clause) -> Clause:
    """The subject goes after the date in "and in 1990 became mayor"."""
    if rest.word(rest.start) not in ("in", "on", "by", "from", "since"):
        return rest
    end = rest.start + 1
    while end < rest.end - 1 and (rest[end].ent_type_ == "DATE" or YEAR.fullmatch(rest.word(end))):
        end += 1
    if not any(YEAR.fullmatch(rest.word(index)) for index in range(rest.start, end)):
        return rest
    return replace(rest, start=end + (rest.word(end) == ","))


@rule("shared-subject", "Gives the second of two verbs its subject again.", _second_verbs)
def shared_subject(draft: Draft, cut: Cut) -> Attempt:
    joint, verb, link = cut.joint, cut.second.verb, link_for(cut)
    opening, word = _opening(cut.clause, joint), cut.second[cut.second.start]
    if opening.i > joint.i + 1:
        link = f"{link} {joint.nbor().lower_}".strip()
    yield from coordination_guards(cut)
    last = _last_clause(cut.first, joint)
    if last is None:
        return "unclear-subject"
    yield "inner-clause", verb not in last.verb.conjuncts or _may_continue_inner(last, joint, verb)
    yield "gapped", verb.i == cut.second.end - 1 or _shares_object(last, verb)
    yield (
        "may-be-noun",
        not (helpers(verb) or is_usually_verb(verb)) or _may_be_noun_phrase(last, joint, verb),
    )
    mention = subject_mention(draft, last)
    subject, borrowed = choose(mention, last) if mention else None, borrowed_helpers(last, verb)
    if mention is None or subject is None:
        return "unclear-subject"
    if borrowed is None:
        return "unclear-tense"
    # A "not" or an "often" in the first half may be meant for the second verb too.
    reached = bool(borrowed) or not (link == "but" or helpers(verb) or verb.pos_ == "AUX")
    yield "negated", reached and is_negated(last.until(last.verb.i + 1))
    yield "hedged", reached and is_habitual(last)
    yield "agreement", not borrowed and needs_plural(verb) not in (None, mention.plural) and subject != "I"
    second = replace(cut.second, supplied=mention, linked=bool(link), borrowed=tuple(borrowed))
    yield "unsound-second", not is_sound(second)
    yield "closing-source", ends_with_source(second)
    if word == opening:
        return cut.split(draft, [cut.leaned_on, second], " ".join([link, subject, *borrowed]).strip())
    yield "unclear-tense", verb.tag_ == "VB" or (bool(borrowed) and not is_passive(last.verb))
    yield "protected", not draft.is_free(word)
    rewrite = Rewrite(draft, [cut.leaned_on, replace(second, linked=True, framed=True)])
    rewrite.break_before(cut.last, opening, link)
    return rewrite.put(word, word, " ".join([subject, *borrowed, draft.copy(word)]))


def _last_clause(first: Clause, joint: Token) -> Clause | None:
    """In "A rose, but B fell and broke", the subject to repeat is B."""
    joined = [verb for verb in first.other_verbs() if verb in first.verb.conjuncts and subject_of(verb)]
    if not joined:
        return first
    # After a comma, the verb may go back to the first subject.
    return first.statement(joined[-1].left_edge.i, first.end) if first.end == joint.i else None


def _shares_object(first: Clause, verb: Token) -> bool:
    """As in "picked up and carried the box"."""
    after_verb = first.passage.doc[first.verb.i + 1 : first.end]
    if is_passive(first.verb) and helpers(verb) and after_verb and after_verb[-1].pos_ == "ADV":
        return False
    return all(word.pos_ in ("ADV", "ADP", "PART") for word in after_verb)


def _may_continue_inner(first: Clause, joint: Token, verb: Token) -> bool:
    """Whether the verb could share the subject of a smaller clause. A comma and a change of tense say no."""
    past = is_past(verb)
    changes_back = all(is_past(other) != past for other in first.other_verbs() if other.i > first.verb.i)
    back_in_main = first.end < joint.i and is_finite(verb) and changes_back and first.is_past == past
    return has_open_clause(first) and not back_in_main


def _may_be_noun_phrase(first: Clause, joint: Token, verb: Token) -> bool:
    """Whether the "verb" may start a list's last item: "broken doors and cracked windows"."""
    last, in_list = first[first.end - 1], ends_in_short_item(first)
    passive = is_passive(first.verb) and first.verb.lower_ != "born"
    if helpers(verb) or verb.pos_ == "AUX" or last.pos_ not in ("NOUN", "PROPN"):
        return False
    if verb.nbor().pos_ not in ("NOUN", "ADJ") and not (passive and verb.nbor().pos_ == "PROPN"):
        return False
    if first.end < joint.i and not in_list:
        return False
    if not can_be(verb, "VBN"):
        return common_kind(verb.text) is not None
    alike = last.tag_ == "NNS" and child(last, "amod") is not None and child(last, "det", "poss") is None
    return alike or in_list or passive or first.verb.lemma_ == "be" or _joins_bare_nouns(first, last)


def _joins_bare_nouns(first: Clause, last: Token) -> bool:
    """As in "its link with asthma and sustained damage". A person is more likely to be doing something."""
    subject = first.subject
    by_person = subject is not None and (subject.lower_ in ("he", "she") or kind_of(subject) == "person")
    bare = last.pos_ == "NOUN" and child(last, "det", "poss", "nummod") is None
    return bare and last.dep_ != "dobj" and not by_person
