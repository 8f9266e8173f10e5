"""Two things that one source said: "She said that A and that B" becomes "… She also said that B"."""

from __future__ import annotations

from collections.abc import Iterator

from plainly.sentences.clause import Clause
from plainly.sentences.draft import Draft, Rewrite
from plainly.sentences.lists import listed
from plainly.sentences.reference import subject_mention
from plainly.sentences.scope import is_negated, is_sound, may_stand_first
from plainly.sentences.verbs import helpers, is_finite


def split_reported(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    verb = clause.verb
    if not listed(verb.lemma_, "saying-verbs") or helpers(verb) or not is_finite(verb):
        return
    if (
        clause.borrowed
        or is_negated(clause.until(verb.i + 1))
        or any(word.pos_ == "ADV" for word in verb.lefts)
    ):
        return
    for joint in clause.tokens(verb.i + 3, clause.end - 4):
        if joint.lower_ != "and" or clause.word(joint.i + 1) != "that" or joint.nbor().dep_ != "mark":
            continue
        first, said = clause.until(clause.before_comma(joint.i)), joint.nbor().head
        inner = list(first.tokens(verb.i + 2))
        # A second "that", or a second verb of saying, could be what "and that" continues.
        if any(word.lower_ == "that" or listed(word.lemma_, "saying-verbs") for word in inner):
            return
        mention, says = subject_mention(draft, first), draft.words(verb, verb)
        if mention is None or mention.noun is None or says is None or mention.noun == "it":
            return
        whole = clause.head(joint.i + 1, clause.end) == said and is_finite(said) and said.dep_ == "conj"
        if whole and may_stand_first(first) and is_sound(first) and any(map(is_finite, inner)):
            lead = f"{mention.noun} also {says}"
            yield Rewrite(draft, []).break_before(first[first.end - 1], joint.nbor(), lead)
