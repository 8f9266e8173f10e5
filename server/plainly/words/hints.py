"""Short, easy meanings for hard words that stay."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from plainly.english.voice import is_passive
from plainly.english.word_classes import lemmas_by_pos
from plainly.lexicon.choosing import SURE_SENSE, SenseChooser
from plainly.lexicon.entries import Sense, load_lexicon
from plainly.lexicon.levels import is_hard
from plainly.lexicon.phrases import LEADS_TABLE, term_around
from plainly.models import wordnet
from plainly.text.edits import Hint
from plainly.text.passage import Passage
from plainly.text.spans import Spans
from plainly.text.tables import sorted_table
from plainly.words.targets import Target

MOST_WORDS = 20
_GRAMMAR_CLASSES = ("AUX", "PART", "PRON", "DET", "CCONJ")
_MOST_HARD_SHARE = 0.22
_GLOSS_ASIDE = re.compile(r"\([^()]*\)|;.*|:.*")


def hints_for(passage: Passage, targets: Iterable[Target], taken: Spans, chooser: SenseChooser) -> list[Hint]:
    hints = []
    taken = Spans(taken)
    for target in targets:
        if taken.overlaps(target.start, target.end) or _is_half_a_word(target):
            continue
        term = _term_around(target)
        for subject in (term, target) if term and not taken.overlaps(term.start, term.end) else (target,):
            if meaning := meaning_of(subject, chooser):
                hints.append(
                    Hint(subject.start, subject.end, passage.text[subject.start : subject.end], meaning)
                )
                taken.add(subject.start, subject.end)
                break
    return hints


def meaning_of(target: Target, chooser: SenseChooser) -> str | None:
    """Where the context leaves two senses open, both are given."""
    senses = senses_of(target)
    if not senses:
        return None
    odds = chooser.odds(target.span, target.head, target.lemma, senses)
    (first_odds, first), *others = sorted(zip(odds, senses, strict=True), key=lambda pair: -pair[0])
    if first_odds >= SURE_SENSE:
        return first.meaning
    both = f"{first.meaning}; or: {others[0][1].meaning}"
    if len(both.split()) <= MOST_WORDS:
        return both
    return first.meaning if first_odds >= 0.5 else None


def senses_of(target: Target) -> tuple[Sense, ...]:
    """The lexicon's, or else those of Simple Wikipedia or WordNet. The tag may be wrong."""
    lexicon, form = load_lexicon(), target.span.text.lower()
    senses = lexicon.senses(target.lemma, target.pos)
    if target.tag == "VBN" and len(senses) == 1 and is_passive(target.head):
        return lexicon.senses(form, "a") or senses  # "is situated" is a state, not an act
    if senses or target.head.pos_ in _GRAMMAR_CLASSES:  # "does" is no deer, and "will" no document
        return senses
    others = [(form, pos) for pos in ("anrxv" if target.pos != "r" else "rxa")]
    others += [(lemma, pos) for pos, lemmas in lemmas_by_pos(form).items() for lemma in lemmas]
    if form.endswith(("ed", "ing")):
        others.sort(key=lambda other: other[1] not in "av")
    listed = next(filter(None, (lexicon.senses(*other) for other in others)), ())
    is_other_word = not form.endswith(("ed", "ing")) and wordnet.entry(target.lemma, target.pos).shares
    return (_public_senses(target.lemma, target.pos) if is_other_word or not listed else ()) or listed


def _is_half_a_word(target: Target) -> bool:
    """As "ordinate" is in "co-ordinate"."""
    prefix = target.span.doc[max(target.span.start - 2, 0) : target.span.start].text.lower()
    return prefix.endswith("-") and bool(lemmas_by_pos(prefix[:-1] + target.span.text.lower()))


def _term_around(target: Target) -> Target | None:
    lemma, span = term_around(target.span) or ("", target.span)
    if lemma and len(target.span) == 1 and span[-1].pos_ == "NOUN":
        return replace(target, span=span, head=span[-1], lemma=lemma, pos="n")
    return None


@lru_cache(maxsize=4096)
def _public_senses(lemma: str, pos: str) -> tuple[Sense, ...]:
    shares = wordnet.entry(lemma, pos).shares
    leads = sorted_table(LEADS_TABLE).rows(lemma) if pos == "n" else []
    # A title names one sense, and not always the usual one.
    if leads and leads[0][0] and len(shares) <= 1:
        return (Sense(1.0, {}, leads[0][0], ()),)
    senses = [
        Sense(share, {}, " ".join(_GLOSS_ASIDE.sub("", wordnet.synset(key).gloss).split()), ())
        for key, share in shares.items()
    ]
    usable = tuple(sense for sense in senses if is_easy_meaning(sense.meaning, lemma))
    return usable if sum(sense.share for sense in usable) > 0.7 else ()


def is_easy_meaning(meaning: str, headword: str) -> bool:
    words = re.findall(r"[a-z]+", meaning.lower())
    hard = [word for word in words if is_hard(word, "B1")]
    is_circular = any(word[:5] == part[:5] for word in hard for part in headword.split())
    return (
        0 < len(meaning.split()) <= MOST_WORDS
        and len(hard) <= _MOST_HARD_SHARE * len(words)
        and not is_circular
    )
