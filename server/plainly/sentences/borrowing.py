"""Which helper verbs a second verb shares with the first: "was built in 1900 and sold in 1950"."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from plainly.english.voice import is_passive
from plainly.sentences.clause import Clause
from plainly.sentences.lists import listed
from plainly.sentences.verbs import can_be, child, has_modal, helpers, needs_plural, tensed_word

if TYPE_CHECKING:
    from spacy.tokens import Token


_OWN_TENSE = ("is", "are", "was", "were", "has", "had", "does", "did")  # from English grammar


def borrowed_helpers(first: Clause, verb: Token) -> list[str] | None:
    """None if that is not clear."""
    lent = [helper.lower_ for helper in helpers(first.verb)] or list(first.borrowed)
    own = tensed_word(verb)
    if not all(map(str.isalpha, lent)):
        return None
    if own.lower_ in _OWN_TENSE or own.tag_ in ("MD", "VBZ"):
        return []
    if own.tag_ in ("VB", "VBP"):
        return _for_base_form(first, verb, lent)
    if own != verb or verb.tag_ not in ("VBD", "VBN"):
        return None
    if can_be(verb, "VBN"):
        return _for_past_form(first, verb, lent)
    return [] if can_be(verb, "VBD") else None


def _for_base_form(first: Clause, verb: Token, lent: list[str]) -> list[str] | None:
    if first.borrowed or any(word.tag_ == "TO" for word in first.tokens(first.verb.i)):
        return None
    if has_modal(first.verb):
        return lent if len(lent) == 1 and not helpers(verb) else None
    return [] if needs_plural(first.verb) else None


def _for_past_form(first: Clause, verb: Token, lent: list[str]) -> list[str] | None:
    """The spelling fits both a past tense and a participle."""
    after_passive = is_passive(first.verb) or (
        lent[-1:] in (["is"], ["are"], ["was"], ["were"]) and first.verb.tag_ != "VBG"
    )
    voice = _voice(verb, after_passive)
    other_participle = any(
        word.tag_ == "VBN" and word.dep_ != "amod" for word in first.tokens(first.verb.i + 1)
    )
    if other_participle and voice != "active":
        return None
    if after_passive:
        if voice != "passive":
            return [] if voice == "active" and len(lent) == 1 else None
        wrong_tense = lent[0] in ("is", "are") and listed(verb.text, "event-participles")
        return None if wrong_tense or has_modal(first.verb) else lent
    if lent in (["has"], ["have"], ["had"]):
        dated = any(word.ent_type_ == "DATE" for word in verb.subtree)
        return lent if voice == "active" and first.verb.lemma_ != "be" and not dated else None
    if lent and lent != ["did"] and first.verb.tag_ != "VBG":
        return None
    if first.verb.lemma_ == "be" or not first.is_past:
        return [] if voice == "active" else None
    return None if (voice == "passive" and child(verb, "dobj") is None) or not can_be(verb, "VBD") else []


def _voice(verb: Token, after_passive: bool) -> Literal["active", "passive"] | None:
    if child(verb, "agent") is not None:
        return "passive"
    thing, usually_passive = child(verb, "dobj", "ccomp"), listed(verb.lemma_, "passive-verbs")
    if thing is not None and verb.nbor().dep_ != "prep" and not listed(verb.lemma_, "two-object-verbs"):
        bare = verb.nbor().pos_ not in ("DET", "PRON", "NUM")
        in_doubt = thing.pos_ in ("ADJ", "ADV") or (after_passive and usually_passive and bare)
        return "active" if can_be(verb, "VBD") and not in_doubt else None
    if not can_be(verb, "VBD"):
        return "passive"
    return "active" if listed(verb.lemma_, "active-verbs") else "passive" if usually_passive else None
