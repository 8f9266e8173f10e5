"""Examples at the end of a sentence: "including…", "such as…" and "as well as…"."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from plainly.english.number import takes_plural_verb
from plainly.sentences.antecedent import candidates
from plainly.sentences.clause import Clause
from plainly.sentences.draft import Draft, Rewrite
from plainly.sentences.nouns import is_quantified
from plainly.sentences.reference import choose, subject_mention
from plainly.sentences.rules.predicate import is_particular
from plainly.sentences.scope import is_negated, may_stand_first, reports
from plainly.sentences.verbs import child, finite_form, helpers, is_adverb, is_finite

_SHORTEST_LIST = 4  # words
_MANY = ("many", "several", "various", "numerous")


def split_examples(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    for token in clause.tokens(clause.verb.i + 1, clause.end - _SHORTEST_LIST):
        such_as = token.lower_ == "such" and clause.word(token.i + 1) == "as"
        if token.lower_ != "including" and not such_as:
            continue
        first = clause.opening(clause.before_comma(token.i))
        if first is None or not may_stand_first(first) or reports(first) or is_negated(first):
            continue
        start = token.i + 1 + such_as
        if not _is_list(clause, start) or first.has("would") or first[first.end - 1].pos_ == "ADV":
            continue
        if first.end == token.i and sum(word.lower_ == "and" for word in clause.tokens(start)) > 1:
            continue  # "tables including poker and dice and many machines"
        nouns = candidates(first)
        plural = bool(nouns) and takes_plural_verb(nouns[-1])
        # With no comma, "drugs such as aspirin" may mean only drugs of that kind.
        open_ended = plural and any(word.lower_ in _MANY for word in nouns[-1].lefts)
        if (such_as and not plural) or (
            first.end == token.i and not (open_ended or (plural and not such_as))
        ):
            continue
        if _may_be_of_earlier_noun(first, plural):
            continue
        lead = f"{'these' if plural else 'this'} {finite_form('include', first.is_past, plural)}"
        rewrite = Rewrite(draft, [replace(first, leaned_on=True)])
        yield rewrite.break_before(first[first.end - 1], clause[start], lead)


def _may_be_of_earlier_noun(first: Clause, last_is_plural: bool) -> bool:
    """Whether the examples may be of a noun that is too far back for "this" or "these" to mean it."""
    if not last_is_plural:
        subject = first.subject
        return subject is not None and (is_quantified(subject) or subject.lower_ in ("number", "variety"))
    clauses = [verb for verb in first.other_verbs() if verb.dep_ == "relcl" and verb.i > first.verb.i]
    return any(word.tag_ == "NNS" for verb in clauses for word in first.tokens(first.verb.i, verb.i))


def _is_list(clause: Clause, start: int) -> bool:
    """Whether the rest of the clause is noun phrases only, with no return to the sentence around them."""
    rest = clause.part(start, clause.end, clause.verb)
    head = clause.head(start, clause.end)
    if head is None or head.pos_ not in ("NOUN", "PROPN") or rest.length < _SHORTEST_LIST:
        return False
    if (clause[start].pos_ in ("ADP", "PUNCT") and start not in clause.asides) or rest.has(
        ";", ":", "but", "or"
    ):
        return False
    for word in rest.tokens():
        resumes = word.pos_ in ("ADP", "SCONJ", "VERB", "AUX", "ADV", "PART") and word.dep_ != "amod"
        resumes = resumes and not (word.tag_ == word.nbor(-2).tag_ == "VBG")  # "for sending and receiving"
        if (resumes and rest.word(word.i - 1) in (",", "and")) or (is_finite(word) and word.dep_ != "relcl"):
            return False
    return True


def split_further_object(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    """ "It has a pool, as well as two courts" becomes "It has a pool. It also has two courts"."""
    verb, thing = clause.verb, child(clause.verb, "dobj")
    if thing is None or helpers(verb) or clause.borrowed or clause.framed or not is_particular(clause):
        return
    for token in clause.tokens(thing.i + 1, clause.end - _SHORTEST_LIST - 2):
        if (clause.word(token.i), clause.word(token.i + 1), clause.word(token.i + 2)) != ("as", "well", "as"):
            continue
        first = clause.opening(token.i - 1) if clause.word(token.i - 1) == "," else None
        if first is None or not may_stand_first(first) or reports(first) or is_negated(first):
            return
        # After "pictures of ships", the next noun could be one more thing in the pictures.
        if any(word.pos_ in ("ADP", "VERB", "AUX", "SCONJ") for word in first.tokens(verb.i + 1)):
            return
        mention, action = subject_mention(draft, first), draft.words(verb, verb)
        subject = choose(mention, first) if mention else None
        if subject and action and _is_list(clause, token.i + 3) and not any(map(is_adverb, verb.lefts)):
            rewrite = Rewrite(draft, [replace(first, leaned_on=True)])
            yield rewrite.break_before(first[first.end - 1], clause[token.i + 3], f"{subject} also {action}")
