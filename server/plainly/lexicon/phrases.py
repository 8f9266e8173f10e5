"""Finding the lexicon's idioms, phrasal verbs and terms in a text, inflected and with their gaps."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING

from plainly.english.number import noun_head
from plainly.english.spelling import spelling_key
from plainly.english.word_classes import all_lemmas
from plainly.lexicon.entries import GAP, load_lexicon
from plainly.lexicon.uses import Use
from plainly.text.tables import word_set

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

_OWNER, _SELF = "one's", "oneself"
# As the parser cuts words. A hyphen counts as a space, and a comma inside an idiom is optional.
_PART = re.compile(r"one's|\w+?(?=n't)|n't|'\w+|(?:\w+\.)+\w*|[^\s',-]+")
_BASE_TAGS = {"a": "JJ", "r": "RB", "x": "IN"}
_LONGEST_GAP = 5  # tokens; "called the planned rail strike off" has four
_IN_NOUN_PHRASE = ("DET", "ADJ", "NOUN", "PROPN", "PRON", "NUM")
_ENDS_NOUN_PHRASE = ("NOUN", "PROPN", "PRON", "NUM")


def phrases_at(token: "Token") -> list[Use]:
    """Each phrase that may start at the token, the longest first."""
    index, doc = _patterns_by_opening(), token.doc
    openings = [index[key] for key in map(spelling_key, all_lemmas(_plain(token))) if key in index]
    if token.tag_ == "PRP$" and _OWNER in index:
        openings.append(index[_OWNER])
    if not openings:
        return []
    after = doc[token.i + 1 : token.i + 4]
    seconds = {spelling_key(lemma) for word in after for lemma in all_lemmas(_plain(word))} | {""}
    found: dict[tuple[str, str, int], Use] = {}
    for pattern in sorted(
        {pattern for by_second in openings for key in seconds for pattern in by_second.get(key, ())}
    ):
        for use in _uses(pattern, token):
            found.setdefault((use.lemma, use.pos, use.span.end), use)
    return sorted(found.values(), key=lambda use: (len(use.gap) - len(use.span), len(use.gap)))


def _uses(pattern: str, token: "Token") -> Iterator[Use]:
    doc, parts = token.doc, _parts(pattern)
    for pos, senses in load_lexicon().entry(pattern).items():
        if pos == "v" and token.pos_ not in ("VERB", "AUX"):
            continue
        head = {"v": 0, "n": noun_head(list(parts))}.get(pos)
        places = _match(doc, token.i, parts, head, pos == "v")
        if not places:
            continue
        inside = doc[token.i : places[-1] + 1]
        gap = tuple(word.i for word in inside if word.i not in places and not word.is_punct)
        has_object = any(doc[at].pos_ != "ADV" for at in gap) and _OWNER not in parts
        if has_object and len(parts) == 3 and _is_preposition(inside[-1]) and parts[-1] in _particles():
            continue  # "put the book on the shelf"
        possible = tuple(
            sense for sense in senses if not has_object or sense.pattern == pattern or sense.is_literal
        )
        if not all(sense.is_literal for sense in possible):
            fixed = [part for part in parts if part != GAP]
            word = (
                doc[places[min(noun_head(fixed), len(places) - 1)]]
                if pos == "n"
                else inside[0 if pos == "v" else -1]
            )
            yield Use(inside, word, senses[0].headword, pos, _BASE_TAGS.get(pos, word.tag_), possible, gap)


def _match(
    doc: "Doc", at: int, parts: Sequence[str], inflected: int | None, is_verb: bool
) -> list[int] | None:
    """The index of each word that is no gap. Only the part at `inflected` may be inflected."""

    def rest(at: int, part: int) -> list[int] | None:
        if part == len(parts):
            return []
        if (
            part
            and at < len(doc)
            and (doc[at].text in ("-", "‐", "‑") or (doc[at].text == "," and len(parts) > 3))
        ):
            at += 1
        if at >= len(doc) or (part and doc[at].is_sent_start and doc[at - 1].is_punct):
            return None
        if parts[part] == GAP:
            return next(filter(None, (rest(end, part + 1) for end in _object_ends(doc, at))), None)
        for end in _word_ends(doc, at, parts[part], part == inflected):
            if (others := rest(end, part + 1)) is not None:
                return [end - 1, *others]
        may_skip = is_verb and part == 1 and doc[at].pos_ == "ADV" and doc[at].lower_.endswith("ly")
        return rest(at + 1, part) if may_skip else None  # "relies heavily on"

    return rest(at, 0)


def _word_ends(doc: "Doc", at: int, part: str, may_inflect: bool) -> Iterator[int]:
    word = _plain(doc[at])
    if part == _OWNER:
        if doc[at].tag_ == "PRP$":
            yield at + 1
        yield from (
            end + 1 for end in _object_ends(doc, at) if end > at and doc[end : end + 1].text in ("'s", "’s")
        )
    elif part == _SELF:
        if word.endswith(("self", "selves")):
            yield at + 1
    elif spelling_key(part) in map(spelling_key, all_lemmas(word) if may_inflect else [word]):
        yield at + 1


def _object_ends(doc: "Doc", at: int) -> Iterator[int]:
    """Where a noun phrase that starts here could end. It may be empty, as in the passive."""
    yield at
    for token in doc[at : at + _LONGEST_GAP]:
        if token.pos_ not in _IN_NOUN_PHRASE and token.tag_ not in ("POS", "HYPH") and token.dep_ != "amod":
            return
        if token.pos_ in _ENDS_NOUN_PHRASE:
            yield token.i + 1


def _is_preposition(token: "Token") -> bool:
    return token.dep_ != "prt" and any(child.dep_ in ("pobj", "pcomp") for child in token.rights)


def _particles() -> frozenset[str]:
    return word_set("lists/particles.txt")


def _plain(token: "Token") -> str:
    return token.lower_.replace("’", "'")


def _parts(pattern: str) -> tuple[str, ...]:
    return tuple(_PART.findall(pattern.lower()))


@cache
def _patterns_by_opening() -> dict[str, dict[str, list[str]]]:
    """By first word, then by second. The second is empty where a gap or an owner comes next."""
    index: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for pattern in load_lexicon().phrase_patterns:
        first, second, *_ = *_parts(pattern), ""
        if second or pattern.islower():
            index[spelling_key(first)]["" if second in (GAP, _OWNER, _SELF) else spelling_key(second)].append(
                pattern
            )
    return {first: dict(by_second) for first, by_second in index.items()}
