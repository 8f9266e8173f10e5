"""Recognising a participle phrase, and giving it the tense that a sentence needs."""

from __future__ import annotations

from plainly.english.names import is_proper_noun
from plainly.sentences.clause import Clause
from plainly.sentences.cut import Cut
from plainly.sentences.draft import Draft, Rewrite
from plainly.sentences.guards import Guard
from plainly.sentences.lists import listed
from plainly.sentences.nouns import YEAR
from plainly.sentences.scope import resumes
from plainly.sentences.verbs import child, finite_form, helpers, subject_of

# All chosen by reading output.
_NEEDED_AFTER = {"named": ("after", "for"), "made": ("of", "from", "up")}
_LASTING = (("composed", "of"), ("designed", "to"), ("designed", "for"))
_JOINTS = ("and", "or", "but", ",")


def participle_phrase(clause: Clause, start: int, end: int) -> Clause | None:
    """The stretch, if it is a participle with its own words, after two adverbs at most."""
    verb = clause.head(start, end)
    if verb is None or verb.tag_ not in ("VBG", "VBN", "VBD") or helpers(verb):
        return None
    adverbs = clause.passage.doc[start : verb.i]
    if len(adverbs) > 2 or any(word.pos_ != "ADV" for word in adverbs) or verb.i == end - 1:
        return None
    return clause.part(start, end, verb) if subject_of(verb) is None else None


def phrase_runs_on(phrase: Clause) -> bool:
    """Whether its last words may belong to the sentence around it."""
    if any(
        other.dep_ == "conj" and (other.tag_ != "VBD" or helpers(other)) for other in phrase.other_verbs()
    ):
        return True
    if any(word.pos_ == "CCONJ" and word.nbor().pos_ == "ADP" for word in phrase.tokens(end=phrase.end - 1)):
        return True
    return phrase.has(";", ":") or resumes(phrase)


def be_for(clause: Clause, phrase: Clause, plural: bool) -> str | None:
    """The "be" for a past participle: past for what happened, the main tense for how things are."""
    later = (word for word in phrase.tokens(phrase.verb.i + 1) if word.pos_ in ("VERB", "AUX"))
    verbs = [
        phrase.verb,
        *(word for word in later if _follows_joint(phrase, word.i) and word.lower_ != "including"),
    ]
    past = None
    if len(verbs) == 1 and (phrase.verb.lower_, phrase.word(phrase.verb.i + 1)) in _LASTING:
        past = _state_is_over(clause, phrase)
    elif all(listed(verb.text, "event-participles") for verb in verbs):
        past = True if clause.is_past or _happened_once(phrase) else None
    elif all(listed(verb.text, "state-participles") for verb in verbs):
        past = _state_is_over(clause, phrase)
    return None if past is None else finite_form("be", past, plural)


def _is_dated(phrase: Clause) -> bool:
    return any(YEAR.fullmatch(word.text) for word in phrase.tokens())


def _happened_once(phrase: Clause) -> bool:
    """ "Founded" is always past. "Produced" may go on, unless there is a year or a named maker."""
    if phrase.has("annually", "every", "each", "daily", "weekly", "monthly", "since"):
        return False
    if _is_dated(phrase) or listed(phrase.verb.text, "once-participles"):
        return True
    by = child(phrase.verb, "agent")
    maker = None if by is None else child(by, "pobj")
    return (
        maker is not None
        and is_proper_noun(maker)
        and phrase.verb.lower_ in ("created", "designed", "developed")
    )


def _state_is_over(clause: Clause, phrase: Clause) -> bool | None:
    verb, following = phrase.verb.lower_, phrase.word(phrase.verb.i + 1)
    if following not in _NEEDED_AFTER.get(verb, (following,)):
        return None
    over = phrase.has("formerly", "originally", "previously", "once", "initially", "then", "until")
    # The "first" of "known as the first line" is part of the name.
    over = over or any(word.lower_ == "first" and word.head == phrase.verb for word in phrase.tokens())
    if phrase.has("now", "today", "currently"):
        return None if over else False
    dated = _is_dated(phrase) or any(
        word.ent_type_ == "EVENT" or word.lower_ == "during" for word in phrase.tokens()
    )
    if dated and not over and not clause.is_past and verb not in ("set", "based"):
        return None
    return over or clause.is_past


def _follows_joint(phrase: Clause, index: int) -> bool:
    return phrase.word(index - 1 - (phrase[index - 1].pos_ == "ADV")) in _JOINTS


def give_tense(draft: Draft, cut: Cut, lead: str, plural: bool) -> Rewrite | Guard:
    """Start a sentence at the second half, and put its -ing verbs in the tense of the first."""
    phrase, verb = cut.second, cut.second.verb
    rewrite = Rewrite(draft, [cut.leaned_on]).break_before(cut.last, phrase[phrase.start], lead, point=False)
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
                return "runs-on"
        lemma = draft.lemma(word)
        if not lemma or "-" in (phrase.word(word.i - 1), phrase.word(word.i + 1)):
            return "unsuitable-verb"
        rewrite.put(word, word, draft.inflected(word, finite_form(lemma, cut.first.is_past, plural)))
    return rewrite
