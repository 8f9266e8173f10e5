"""A gloss in the form of the word that it stands over."""

from functools import lru_cache

from plainly.english.frequency import frequency, pos_share
from plainly.english.inflection import inflect
from plainly.english.number import noun_head
from plainly.english.word_classes import is_grammar_word, lemmas_by_pos
from plainly.lexicon.entries import is_short

_USUAL_PLURAL = 0.08  # a noun whose plural is rarer than this, against its singular, is not counted
_MOSTLY = 0.7  # the share of a word's uses from which its class is taken as sure
_DO = {"VBZ": "does", "VBD": "did"}


@lru_cache(maxsize=8192)
def inflected_gloss(gloss: str, pos: str, tag: str) -> str:
    """It stays in its dictionary form wherever another form could be wrong."""
    words = gloss.split()
    is_pair = len(words) == 3 and words[1] in ("and", "or")
    if pos == "v" and tag.startswith("VB"):
        if not is_pair:
            words = _verb_phrase(words, tag)
        elif all(word in lemmas_by_pos(word).get("v", ()) for word in words[::2]):
            words = [inflect(words[0], tag), words[1], inflect(words[2], tag)]
    elif pos == "n" and tag == "NNS" and not is_pair:
        words = _plural(words) or words
    return formed if is_short(formed := " ".join(words)) else gloss


def _verb_phrase(words: list[str], tag: str) -> list[str]:
    first, *rest = words
    if first == "not" and rest[:1] != ["be"] and tag in _DO:
        return [_DO[tag], *words]
    if rest and (first == "not" or pos_share(first, first, "r") > _MOSTLY):
        return [first, *_verb_phrase(rest, tag)]
    # The form of "be" depends on a subject, and a modal has none.
    is_fixed = first in ("can", "must", "may", "will", "should") or (first == "be" and tag != "VBG")
    return (
        words if is_fixed or first not in lemmas_by_pos(first).get("v", ()) else [inflect(first, tag), *rest]
    )


def _plural(words: list[str]) -> list[str] | None:
    words = words[1:] if words[0] in ("a", "an") and len(words) > 1 else words
    is_described_after = len(words) > 2 and words[1].endswith(("ing", "ed")) and _is_noun(words[0])
    at = 0 if is_described_after or words[0] in ("person", "thing") else noun_head(words)
    head, after = words[at], words[at + 1 :]
    if (
        any(map(is_grammar_word, words[:at]))
        or not _is_noun(head)
        or (head.endswith("ing") and head != "thing")
    ):
        return None
    if frequency(inflect(head, "NNS")) < _USUAL_PLURAL * frequency(head):
        return None
    if after[:1] in (["who"], ["that"], ["which"]):
        verbs = lemmas_by_pos(after[-1]).get("v")
        if not verbs:
            return None
        after = [after[0], inflect(verbs[0], "VBP") if after[-1].endswith("s") else after[-1]]
    return [*words[:at], "people" if head == "person" else inflect(head, "NNS"), *after]


def _is_noun(word: str) -> bool:
    return pos_share(word, word, "n") >= _MOSTLY
