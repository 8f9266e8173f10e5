"""A gloss in the form of the word that it stands over."""

from functools import lru_cache

from plainly.english.frequency import frequency, pos_share
from plainly.english.inflection import inflect
from plainly.english.word_classes import is_grammar_word, lemmas_by_pos
from plainly.lexicon.entries import is_short

_USUAL_PLURAL = 0.08  # a noun whose plural is rarer than this, against its singular, is not counted
_MOSTLY_A_NOUN = 0.7


@lru_cache(maxsize=8192)
def inflected_gloss(gloss: str, pos: str, tag: str) -> str:
    """It stays in its dictionary form wherever another form could be wrong."""
    words = gloss.split()
    if pos == "v" and tag.startswith("VB") and _opens_with_verb(words, tag):
        formed = " ".join([inflect(words[0], tag), *words[1:]])
    elif pos == "n" and tag == "NNS" and _is_countable(words):
        formed = inflect(gloss.removeprefix("a ").removeprefix("an "), tag)
    else:
        formed = gloss
    return formed if is_short(formed) else gloss


def _opens_with_verb(words: list[str], tag: str) -> bool:
    """The form of "be" depends on a subject, and "cut and join" would need two changes."""
    if words[0] in ("be", "can", "must", "may", "will", "should") or {"and", "or"} & set(words):
        return False
    is_adverb = len(words) > 1 and pos_share(words[0], words[0], "r") > 0.5
    return words[0] in lemmas_by_pos(words[0]).get("v", ()) and not is_adverb


def _is_countable(words: list[str]) -> bool:
    """Only a plain "describing words, then noun", whose head is surely the last."""
    *describing, head = words[1:] if words[0] in ("a", "an") and len(words) > 1 else words
    if (
        any(map(is_grammar_word, describing))
        or pos_share(head, head, "n") < _MOSTLY_A_NOUN
        or head.endswith("ing")
    ):
        return False
    return frequency(inflect(head, "NNS")) > _USUAL_PLURAL * frequency(head)
