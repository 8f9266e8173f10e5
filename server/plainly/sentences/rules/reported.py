"""Two things that one source said: "She said that A and that B" becomes "… She also said that B"."""

from __future__ import annotations

from collections.abc import Iterator

from plainly.sentences.clause import Clause
from plainly.sentences.cut import Cut
from plainly.sentences.draft import Draft
from plainly.sentences.lists import listed
from plainly.sentences.reference import subject_mention
from plainly.sentences.rule import Attempt, rule
from plainly.sentences.scope import is_negated, may_stand_first
from plainly.sentences.verbs import helpers, is_finite


def _and_that(clause: Clause) -> Iterator[Cut]:
    verb = clause.verb
    if not listed(verb.lemma_, "saying-verbs") or not is_finite(verb):
        return
    for joint in clause.tokens(verb.i + 3, clause.end - 4):
        if clause.reads(joint.i, "and", "that") and joint.nbor().dep_ == "mark":
            second = clause.part(joint.i + 1, clause.end, joint.nbor().head)
            yield Cut(clause, joint, clause.until(clause.before_comma(joint.i)), second)


@rule("second-report", 'Names the speaker again for "and that…".', _and_that)
def second_report(draft: Draft, cut: Cut) -> Attempt:
    clause, first, verb, said = cut.clause, cut.first, cut.clause.verb, cut.second.verb
    inner = first.tokens(verb.i + 2)
    yield "negated", is_negated(clause.until(verb.i + 1))
    yield "hedged", any(word.pos_ == "ADV" for word in verb.lefts)
    yield "unclear-tense", bool(helpers(verb) or clause.borrowed)
    # A second "that", or a second verb of saying, could be what "and that" continues.
    yield "inner-clause", any(word.lower_ == "that" or listed(word.lemma_, "saying-verbs") for word in inner)
    yield "unsound-first", not (may_stand_first(first) and any(map(is_finite, inner)))
    whole = clause.head(cut.second.start, clause.end) == said
    yield "unsound-second", not (whole and is_finite(said) and said.dep_ == "conj")
    mention, says = subject_mention(draft, first), draft.words(verb, verb)
    if mention is None or mention.noun in (None, "it"):
        return "unclear-subject"
    return cut.split(draft, [], f"{mention.noun} also {says}") if says else "unmovable"
