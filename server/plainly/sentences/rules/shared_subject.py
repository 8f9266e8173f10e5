"""Two verbs with one subject: the second gets the subject again."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from plainly.english.voice import is_passive
from plainly.sentences.borrowing import borrowed_helpers
from plainly.sentences.clause import Clause
from plainly.sentences.draft import Draft, Rewrite
from plainly.sentences.nouns import YEAR, common_kind, kind_of
from plainly.sentences.reference import choose, subject_mention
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


_LEADING_ADVERBS = ("then", "thus", "therefore", "hence", "so", "consequently")


def repeat_subject(draft: Draft, first: Clause, joint: Token, rest: Clause, link: str) -> Rewrite | None:
    """`rest` is what follows `joint`, and `link` is the word that will start it."""
    if rest.word(rest.start) in _LEADING_ADVERBS:
        link, rest = f"{link} {rest.word(rest.start)}".strip(), replace(rest, start=rest.start + 1)
    last, opening = _last_clause(first, joint), rest[rest.start]
    rest = _after_date(rest)
    verb = _second_verb(last, joint, rest) if last else None
    mention = subject_mention(draft, last) if last else None
    if last is None or verb is None or mention is None:
        return None
    subject, borrowed = choose(mention, last), borrowed_helpers(last, verb)
    if subject is None or borrowed is None or _reaches_over(last, verb, link, bool(borrowed)):
        return None
    if not borrowed and needs_plural(verb) not in (None, mention.plural) and subject != "I":
        return None
    second = replace(rest, verb=verb, supplied=mention, linked=bool(link), borrowed=tuple(borrowed))
    if not is_sound(second) or ends_with_source(second):
        return None
    rewrite, word = Rewrite(draft, [replace(first, leaned_on=True), second]), second[second.start]
    if word == opening:
        return rewrite.break_before(first[first.end - 1], word, " ".join([link, subject, *borrowed]).strip())
    if not draft.is_free(word) or verb.tag_ == "VB" or (borrowed and not is_passive(last.verb)):
        return None
    rewrite.parts[1] = replace(second, linked=True, framed=True)
    rewrite.break_before(first[first.end - 1], opening, link)
    return rewrite.put(word, word, " ".join([subject, *borrowed, draft.copy(word)]))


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


def _last_clause(first: Clause, joint: Token) -> Clause | None:
    """In "A rose, but B fell and broke", the subject to repeat is B."""
    joined = [verb for verb in first.other_verbs() if verb in first.verb.conjuncts and subject_of(verb)]
    if not joined:
        return first
    # After a comma, the verb may go back to the first subject.
    return first.statement(joined[-1].left_edge.i, first.end) if first.end == joint.i else None


def _second_verb(first: Clause, joint: Token, rest: Clause) -> Token | None:
    """The verb that starts `rest`, if it surely is one and has the subject of `first`."""
    verb = rest.head(rest.start, rest.end)
    if verb is None or verb.pos_ not in ("VERB", "AUX"):
        return None
    if verb not in first.verb.conjuncts or not (helpers(verb) or is_usually_verb(verb)):
        return None
    if subject_of(verb) is not None or not all(map(is_adverb, rest.tokens(end=tensed_word(verb).i))):
        return None
    if verb.i == rest.end - 1 or _shares_object(first, verb) or _may_continue_inner(first, joint, verb):
        return None
    return None if _may_be_noun_phrase(first, joint, verb) else verb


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


def _reaches_over(first: Clause, verb: Token, link: str, borrows: bool) -> bool:
    """Whether a "not" or an "often" in the first half may be meant for the second verb too."""
    stands_apart = link == "but" or bool(helpers(verb)) or verb.pos_ == "AUX"
    governs = is_negated(first.until(first.verb.i + 1)) or is_habitual(first)
    return governs and (borrows or not stands_apart)
