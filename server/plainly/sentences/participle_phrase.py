"""Recognising a participle phrase, and giving it the tense that a sentence needs."""

from __future__ import annotations

from plainly.sentences.clause import Clause
from plainly.sentences.draft import Rewrite
from plainly.sentences.lists import listed
from plainly.sentences.verbs import finite_form, helpers, is_past, lemma_of, subject_of

_JOINTS = ("and", "or", "but", ",")


def participle_phrase(clause: Clause, start: int, end: int) -> Clause | None:
    """The stretch, if it is a participle with its own words, after one adverb at most."""
    verb = clause.head(start, end)
    if verb is None or verb.tag_ not in ("VBG", "VBN", "VBD") or helpers(verb):
        return None
    if verb.i - start > 1 or (verb.i > start and clause[start].pos_ != "ADV") or verb.i == end - 1:
        return None
    part = clause.part(start, end, verb)
    if any(other.dep_ == "conj" and (other.tag_ != "VBD" or helpers(other)) for other in part.other_verbs()):
        return None
    return None if part.has(";", ":") or subject_of(verb) is not None else part


def be_for(clause: Clause, phrase: Clause, plural: bool) -> str | None:
    """The "be" for a past participle: past for what happened, the main tense for how things are."""
    verbs = [phrase.verb]
    for word in phrase.tokens(phrase.verb.i + 1):
        if word.pos_ in ("VERB", "AUX") and _follows_joint(phrase, word.i) and word.lower_ != "including":
            verbs.append(word)
    if all(listed(verb.text, "event-participles") for verb in verbs):
        return (
            None
            if phrase.has("annually", "every", "each", "daily", "weekly", "monthly")
            else finite_form("be", True, plural)
        )
    if not all(listed(verb.text, "state-participles") for verb in verbs):
        return None
    over = phrase.has("formerly", "originally", "previously", "once", "initially", "then", "until", "first")
    if phrase.has("now", "today", "currently"):
        return None if over else finite_form("be", False, plural)
    dated = any(word.ent_type_ in ("DATE", "EVENT") or word.lower_ == "during" for word in phrase.tokens())
    if dated and not over and not is_past(clause.verb) and phrase.verb.lower_ not in ("set", "based"):
        return None
    return finite_form("be", over or is_past(clause.verb), plural)


def _follows_joint(phrase: Clause, index: int) -> bool:
    return phrase.word(index - 1 - (phrase[index - 1].pos_ == "ADV")) in _JOINTS


def give_tense(rewrite: Rewrite, first: Clause, phrase: Clause, lead: str, plural: bool) -> Rewrite | None:
    """Start a sentence at the phrase, and put its -ing verbs in the tense of `first`."""
    verb = phrase.verb
    rewrite.break_before(first[first.end - 1], phrase[phrase.start], lead, point=False)
    for word in phrase.tokens(verb.i):
        if word != verb:
            joined = word.lower_.endswith("ing") and _follows_joint(phrase, word.i)
            if not joined and not (word.dep_ == "conj" and word.pos_ == "VERB"):
                continue
            if word.lower_ == "including" or (word.dep_ == "advcl" and phrase.word(word.i - 1) == ","):
                continue
            between = phrase.tokens(verb.i + 1, word.i)
            nested = any(other.tag_ == "VBG" and other.dep_ != "conj" for other in between)
            if word.tag_ != "VBG" or word.head != verb or word.dep_ != "conj" or nested:
                return None
        text = rewrite.draft.words(word, word)
        lemma = text and lemma_of(text)
        if not lemma or "-" in (phrase.word(word.i - 1), phrase.word(word.i + 1)):
            return None
        rewrite.put(word, word, finite_form(lemma, is_past(first.verb), plural))
    return rewrite
