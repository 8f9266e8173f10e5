"""Finding the lexicon's idioms, phrasal verbs and terms in a text, inflected and with their gaps."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from plainly.english.frequency import POS_LETTERS
from plainly.english.number import noun_head
from plainly.english.spelling import spelling_key
from plainly.english.word_classes import all_lemmas
from plainly.lexicon.entries import GAP, load_lexicon
from plainly.lexicon.uses import Use
from plainly.text.tables import word_set

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span, Token

_OWNER, _SELF = "one's", "oneself"
_SLOTS = (GAP, _OWNER, _SELF)
# As the parser cuts words. A hyphen counts as a space, and a comma inside an idiom is optional.
_PART = re.compile(r"one's|\w+?(?=n't)|n't|'\w+|(?:\w+\.)+\w*|[^\s',-]+")
_HYPHENS = ("-", "‐", "‑")
_BASE_TAGS = {"a": "JJ", "r": "RB", "x": "IN"}
_LONGEST_GAP = 5  # tokens; "called the planned rail strike off" has four
_LONGEST_PHRASE = 14  # tokens, with a gap
_IN_NOUN_PHRASE = ("DET", "ADJ", "NOUN", "PROPN", "PRON", "NUM")
_ENDS_NOUN_PHRASE = ("NOUN", "PROPN", "PRON", "NUM")


class Pattern(NamedTuple):
    written: str
    parts: tuple[str, ...]


class Phrases:
    """Those of one parsed text."""

    def __init__(self, doc: "Doc") -> None:
        self._doc = doc
        keys = [_keys_of(token.lower_) for token in doc]
        self._keys, self._lemmas = tuple(key for key, _ in keys), [lemmas for _, lemmas in keys]

    def at(self, token: "Token") -> list[Use]:
        """Each phrase that may start at the token, the longest first."""
        index, at = _patterns(), token.i
        openings = [
            index[key] for key in (*self._lemmas[at], _OWNER * (token.tag_ == "PRP$")) if key in index
        ]
        closed = self._closed_up(token)
        if not openings:
            return closed
        ahead = set(_SLOTS).union(*self._lemmas[at : at + _LONGEST_PHRASE])
        patterns = {pattern for by_other in openings for key in ahead for pattern in by_other.get(key, ())}
        found: dict[tuple[str, str, int], Use] = {}
        for pattern in sorted(pattern for pattern in patterns if ahead.issuperset(pattern.parts)):
            for use in self._uses(pattern, token):
                found.setdefault((use.lemma, use.pos, use.span.end), use)
        return sorted(
            [*found.values(), *closed], key=lambda use: (len(use.gap) - len(use.span), len(use.gap))
        )

    def _closed_up(self, token: "Token") -> list[Use]:
        """A word that the lexicon spells without its hyphen: "co-ordinate", "stand-off"."""
        words = self._doc[token.i : token.i + 3]
        if len(words) < 3 or self._keys[token.i + 1] not in _HYPHENS or " " in words.text:
            return []
        last = words[-1]
        for ending in sorted(all_lemmas(last.lower_), key=len, reverse=True):
            entry = load_lexicon().entry(token.lower_ + ending)
            if senses := entry.get(POS_LETTERS.get(last.pos_, "")) or next(iter(entry.values()), ()):
                pos = senses[0].pos
                return [Use(words, last, senses[0].headword, pos, _BASE_TAGS.get(pos, last.tag_), senses)]
        return []

    def _uses(self, pattern: Pattern, token: "Token") -> Iterator[Use]:
        doc, parts = self._doc, pattern.parts
        for pos, senses in load_lexicon().entry(pattern.written).items():
            if pos == "v" and token.pos_ not in ("VERB", "AUX"):
                continue
            head = {"v": 0, "n": noun_head(list(parts))}.get(pos)
            places = self._match(parts, head, pos == "v", token.i)
            if not places:
                continue
            inside = doc[token.i : places[-1] + 1]
            if not _has_its_class(inside, pos, pattern.written):
                continue
            gap = tuple(word.i for word in inside if word.i not in places and not word.is_punct)
            has_object = GAP in parts and any(doc[at].pos_ != "ADV" for at in gap)
            if has_object and len(parts) == 3 and _is_preposition_of_place(inside[-1]):
                continue  # "put the book on the shelf"
            if has_object and inside[-1].tag_ == "TO" and inside[-1].dep_ == "aux":
                continue  # "tailor our answer to meet the need"
            possible = tuple(
                s for s in senses if not has_object or s.pattern == pattern.written or s.is_literal
            )
            if not all(sense.is_literal for sense in possible):
                word = inside[-1] if head is None else doc[places[min(head, len(places) - 1)]]
                yield Use(
                    inside, word, senses[0].headword, pos, _BASE_TAGS.get(pos, word.tag_), possible, gap
                )

    def _match(
        self, parts: tuple[str, ...], head: int | None, is_verb: bool, at: int, part: int = 0
    ) -> list[int] | None:
        """The index of each word that is no gap, from `part` on. Only the head may be inflected."""
        if part == len(parts):
            return []
        if (
            part
            and at < len(self._keys)
            and (self._keys[at] in _HYPHENS or (self._keys[at] == "," and len(parts) > 3))
        ):
            at += 1
        if at >= len(self._keys):
            return None
        if parts[part] == GAP:
            rests = (self._match(parts, head, is_verb, end, part + 1) for end in self._object_ends(at))
            return next(filter(None, rests), None)
        for end in self._word_ends(at, parts[part], part == head):
            if (rest := self._match(parts, head, is_verb, end, part + 1)) is not None:
                return [end - 1, *rest]
        if is_verb and part == 1 and self._keys[at].endswith("ly") and self._doc[at].pos_ == "ADV":
            return self._match(parts, head, False, at + 1, part)  # "relies heavily on"
        return None

    def _word_ends(self, at: int, part: str, may_inflect: bool) -> list[int]:
        if part == _OWNER:
            owners = [
                end + 1 for end in self._object_ends(at) if end > at and self._keys[end : end + 1] == ("'s",)
            ]
            return [at + 1] if self._doc[at].tag_ == "PRP$" else owners
        if part == _SELF:
            return [at + 1] * self._keys[at].endswith(("self", "selves"))
        return [at + 1] * (part in self._lemmas[at] if may_inflect else part == self._keys[at])

    def _object_ends(self, at: int) -> Iterator[int]:
        """Where a noun phrase that starts here could end. It may be empty, as in the passive."""
        yield at
        for token in self._doc[at : at + _LONGEST_GAP]:
            if (
                token.pos_ not in _IN_NOUN_PHRASE
                and token.tag_ not in ("POS", "HYPH")
                and token.dep_ != "amod"
            ):
                return
            if token.pos_ in _ENDS_NOUN_PHRASE:
                yield token.i + 1


def _has_its_class(words: "Span", pos: str, written: str) -> bool:
    """A hyphen tells "a follow-up" from "to follow up", and "the data pointed" holds no data point."""
    has_hyphen = any(word.text in _HYPHENS for word in words)
    if pos == "v":
        return words[0].lower_ != "born" and (not has_hyphen or "-" in written)
    if "-" in written and not has_hyphen and words[0].pos_ == "VERB" and words[0].dep_ != "amod":
        return False
    last = words[-1]
    return (
        pos != "n"
        or last.pos_ != "VERB"
        or (written.endswith(last.lower_) and last.tag_ not in ("VB", "VBP"))
    )


def _is_preposition_of_place(token: "Token") -> bool:
    has_object = token.dep_ != "prt" and any(child.dep_ in ("pobj", "pcomp") for child in token.rights)
    return has_object and token.lower_ in word_set("lists/particles.txt")


@lru_cache(maxsize=16384)
def _keys_of(word: str) -> tuple[str, frozenset[str]]:
    """The word in one spelling, and with it whatever it may be an inflection of."""
    word = word.replace("’", "'")
    return spelling_key(word), frozenset(map(spelling_key, all_lemmas(word)))


@cache
def _patterns() -> dict[str, dict[str, list[Pattern]]]:
    """By first word, then by the longest of the others, which is seldom a common one."""
    index: dict[str, dict[str, list[Pattern]]] = defaultdict(lambda: defaultdict(list))
    for written in load_lexicon().phrase_patterns:
        first, *others = parts = tuple(map(spelling_key, _PART.findall(written.lower())))
        if others or written.islower():
            index[first][max(others or parts, key=lambda part: len(part) * (part not in _SLOTS))].append(
                Pattern(written, parts)
            )
    return {first: dict(by_other) for first, by_other in index.items()}
