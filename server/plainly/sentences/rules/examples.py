"""Examples at the end of a sentence: "including…", "such as…" and "as well as…"."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from plainly.english.number import takes_plural_verb
from plainly.sentences.antecedent import candidates
from plainly.sentences.clause import Clause
from plainly.sentences.cut import Cut, cut_before
from plainly.sentences.draft import Draft
from plainly.sentences.guards import Verdicts
from plainly.sentences.nouns import is_quantified
from plainly.sentences.reference import choose, subject_mention
from plainly.sentences.rule import Attempt, rule
from plainly.sentences.rules.predicate import is_particular
from plainly.sentences.scope import is_negated
from plainly.sentences.verbs import child, finite_form, helpers, is_adverb, is_finite

if TYPE_CHECKING:
    from spacy.tokens import Token

# Both chosen by reading output.
_SHORTEST_LIST = 4  # words
_MANY = ("many", "several", "various", "numerous")


def _noun_phrases(clause: Clause, start: int) -> Clause | None:
    head = clause.head(start, clause.end)
    is_noun = head is not None and head.pos_ in ("NOUN", "PROPN")
    return clause.part(start, clause.end, clause.verb) if is_noun else None


def _lists_of_examples(clause: Clause) -> Iterator[Cut]:
    for token in clause.where(("including", "such"), clause.verb.i + 1, clause.end - _SHORTEST_LIST):
        such_as = clause.reads(token.i, "such", "as")
        if such_as or token.lower_ == "including":
            yield from cut_before(clause, token, _noun_phrases(clause, token.i + 1 + such_as))


@rule("examples", 'Makes "…, including" or "…, such as" into "These include".', _lists_of_examples)
def examples(draft: Draft, cut: Cut) -> Attempt:
    first, such_as, nouns = cut.first, cut.joint.lower_ == "such", candidates(cut.first)
    plural = bool(nouns) and takes_plural_verb(nouns[-1])
    yield from _list_guards(cut)
    yield "hedged", first.has("would")
    yield "qualified", cut.last.pos_ == "ADV"
    if not cut.has_comma:
        # "Drugs such as aspirin" may mean only drugs of that kind.
        open_ended = plural and (not such_as or any(word.lower_ in _MANY for word in nouns[-1].lefts))
        yield "restrictive", not open_ended
        yield "runs-on", len(cut.second.where(("and",))) > 1  # "tables including poker and dice and machines"
    yield "unclear-noun", (such_as and not plural) or _may_be_of_earlier_noun(first, plural)
    verb = finite_form("include", first.is_past, plural)
    if not such_as and draft.is_free(cut.joint):
        draft.inflected(cut.joint, verb)
    return cut.split(draft, [cut.leaned_on], f"{'these' if plural else 'this'} {verb}")


def _may_be_of_earlier_noun(first: Clause, last_is_plural: bool) -> bool:
    """Whether the examples may be of a noun that is too far back for "this" or "these" to mean it."""
    if not last_is_plural:
        subject = first.subject
        return subject is not None and (is_quantified(subject) or subject.lower_ in ("number", "variety"))
    clauses = [verb for verb in first.other_verbs() if verb.dep_ == "relcl" and verb.i > first.verb.i]
    return any(word.tag_ == "NNS" for verb in clauses for word in first.tokens(first.verb.i, verb.i))


def _list_guards(cut: Cut) -> Verdicts:
    rest = cut.second
    yield from cut.first_half()
    yield "negated", is_negated(cut.first)
    yield "length", rest.length < _SHORTEST_LIST
    yield "unsound-second", rest[rest.start].pos_ in ("ADP", "PUNCT") and rest.start not in rest.asides
    yield (
        "runs-on",
        rest.has(";", ":", "but", "or") or any(_leaves_list(rest, word) for word in rest.tokens()),
    )


def _leaves_list(rest: Clause, word: Token) -> bool:
    """Whether the word returns to the sentence around the noun phrases."""
    goes_on = word.pos_ in ("ADP", "SCONJ", "VERB", "AUX", "ADV", "PART") and word.dep_ != "amod"
    goes_on = goes_on and not (word.tag_ == word.nbor(-2).tag_ == "VBG")  # "for sending and receiving"
    return (goes_on and rest.word(word.i - 1) in (",", "and")) or (is_finite(word) and word.dep_ != "relcl")


def _first_as_well_as(clause: Clause) -> Iterator[Cut]:
    if (thing := child(clause.verb, "dobj")) is None:
        return
    for token in clause.where(("as",), thing.i + 1, clause.end - _SHORTEST_LIST - 2):
        if clause.reads(token.i, "as", "well", "as"):
            yield from cut_before(clause, token, _noun_phrases(clause, token.i + 3))
            return


@rule("further-object", 'Makes "It has A, as well as B" into "It has A. It also has B".', _first_as_well_as)
def further_object(draft: Draft, cut: Cut) -> Attempt:
    clause, first, verb = cut.clause, cut.first, cut.clause.verb
    yield from _list_guards(cut)
    yield "punctuation", not cut.has_comma
    yield "unclear-tense", bool(helpers(verb) or clause.borrowed)
    yield "opening-phrase", clause.framed
    yield "general-subject", not is_particular(clause)
    yield "hedged", any(map(is_adverb, verb.lefts))
    # After "pictures of ships", the next noun could be one more thing in the pictures.
    yield (
        "unclear-noun",
        any(word.pos_ in ("ADP", "VERB", "AUX", "SCONJ") for word in first.tokens(verb.i + 1)),
    )
    mention, action = subject_mention(draft, first), draft.words(verb, verb)
    subject = choose(mention, first) if mention else None
    if not subject:
        return "unclear-subject"
    return cut.split(draft, [cut.leaned_on], f"{subject} also {action}") if action else "unmovable"
