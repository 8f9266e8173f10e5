"""The words and phrases of a passage that may need help, each in the sense that it has there."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING

from plainly.english.names import is_defined_term, is_name
from plainly.english.word_classes import all_lemmas, is_grammar_word
from plainly.lexicon.choosing import Chosen, SenseChooser
from plainly.lexicon.hardness import hardness
from plainly.lexicon.levels import difficulty, hardest_easy, headword_difficulty
from plainly.lexicon.phrases import Phrases
from plainly.lexicon.uses import Use, abbreviation_use, word_use
from plainly.text.edits import MOST_ALTERNATIVES, Swap
from plainly.text.passage import Passage
from plainly.words.fit import Fit

if TYPE_CHECKING:
    from spacy.tokens import Token

_EVERYDAY = 1.8  # no reader needs help with a word this easy
_MEANT = 0.5  # the odds above which words are taken as a phrase, and not one by one


@dataclass(frozen=True)
class Target(Use):
    difficulty: float = 0
    chosen: Chosen | None = None  # None if the lexicon lacks it
    is_whole: bool = True  # and not a name, a word of grammar or a part of a phrase that a reader asked about

    def swap(self, fitted: Fit, rule: str, confidence: float = 1.0, others: Sequence[Fit] = ()) -> Swap:
        """Of the other fits, those that replace the same span become its alternatives."""
        alternatives = tuple(other.text for other in others if other.start == fitted.start)[
            :MOST_ALTERNATIVES
        ]
        start = self.start if fitted.start is None else fitted.start
        sense = self.chosen.sense.id if self.chosen else None
        return Swap(start, self.end, fitted.text, rule, confidence, alternatives, sense)


class Targets:
    """Those of one passage. They never overlap, and the longest wins."""

    def __init__(self, passage: Passage, chooser: SenseChooser, about: str = "") -> None:
        self._passage, self._chooser = passage, chooser
        self._phrases = Phrases(passage.doc)
        self.reading = chooser.reading(passage.doc, about)

    def hard(self, level: str, known: Collection[str] = (), margin: float = 0) -> list[Target]:
        """Those above the reader's level, or within `margin` levels of being so."""
        known_lemmas = _lemmas_of(frozenset(known))
        targets = self.above(max(hardest_easy(level) - margin, _EVERYDAY))
        return [target for target in targets if not _is_known(target, known_lemmas)]

    def above(self, floor: float) -> Iterator[Target]:
        """Those at least as hard as `floor`."""
        reached = 0
        for token in self._passage.doc:
            if token.i < reached or not token.text[0].isalpha():
                continue
            target = self._phrase(token) or self._word(token, floor)
            if target:
                reached = target.span.end
                if target.difficulty >= floor and not self._is_code(target):
                    yield target

    def at(self, start: int, end: int) -> tuple[Target | None, Target | None]:
        """What the reader points at, easy or not; and the whole target that holds it, if one does."""
        span = self._passage.doc.char_span(start, end, alignment_mode="expand")
        words = [token for token in span or () if token.text[0].isalpha()]
        if not span or not words:
            return None, None
        whole = self._holding(words[0])
        if whole and whole.span.end <= words[-1].i:
            whole = None
        if whole and (whole.span.start, whole.span.end) == (span.start, span.end):
            return whole, whole
        if len(words) == 1:
            return replace(self._target(word_use(words[0])), is_whole=False), whole
        text = span.text.lower()
        return Target(span, span.root, text, "x", "IN", (), (), difficulty(text), None, False), whole

    def _holding(self, word: "Token") -> Target | None:
        reached = 0
        for token in word.doc[word.sent.start : word.i + 1]:
            if token.i >= reached and (phrase := self._phrase(token)):
                reached = phrase.span.end
                if reached > word.i:
                    return phrase
        return self._word(word, 0)

    def _phrase(self, token: "Token") -> Target | None:
        for use in filter(_is_no_name, self._phrases.at(token)):
            target = self._target(use)
            assert target.chosen
            literal = sum(
                odds for odds, sense in zip(target.chosen.odds, use.senses, strict=True) if sense.is_literal
            )
            if literal < _MEANT and not target.chosen.sense.is_literal:
                return target
        return None

    def _word(self, token: "Token", floor: float) -> Target | None:
        if use := abbreviation_use(token):
            return self._target(use) if _may_be_hard(use, floor) else None
        if not token.is_alpha or len(token) < 3 or is_grammar_word(token.text) or token.like_num:
            return None
        use = word_use(token)
        if not _may_be_hard(use, floor) or (is_name(token) and not is_defined_term(token)):
            return None
        return self._target(use)

    def _target(self, use: Use) -> Target:
        chosen = self._chooser.choose(self.reading, use) if use.senses else None
        score = hardness(chosen.sense, use.head.lower_) if chosen else _unlisted_difficulty(use)
        return Target(**vars(use), difficulty=score, chosen=chosen)

    def _is_code(self, target: Target) -> bool:
        is_dotted = "." in target.lemma  # "e.g." looks like an address
        return self._passage.literal.overlaps(target.start, target.end) and not is_dotted


def _may_be_hard(use: Use, floor: float) -> bool:
    """Choosing a sense is slow, so it is skipped where none would need help."""
    scores = [hardness(sense, use.head.lower_) for sense in use.senses]
    return max(scores or [_unlisted_difficulty(use)]) >= floor


def _unlisted_difficulty(use: Use) -> float:
    form = use.head.lower_
    score = min(headword_difficulty(use.lemma), headword_difficulty(form))
    is_half_known = use.pos != "v" and form.endswith(("ed", "ing"))  # from its verb
    return min(score, difficulty(form) + 0.7) if is_half_known else score


def _is_no_name(use: Use) -> bool:
    """A field's term may have capitals ("Supreme Court"), unless it is part of a longer name."""
    if not any(word.is_alpha and word.text != "I" and is_name(word) for word in use.words):
        return True
    doc, first, end = use.span.doc, use.span.start, use.span.end
    beside = [*doc[max(first - 1, 0) : first], *doc[end : end + 1]]
    may_have_capitals = all(sense.field for sense in use.senses) or use.span[-1].is_lower
    return (
        use.pos == "n"
        and may_have_capitals
        and not any(word.pos_ == "PROPN" and word.is_title for word in beside)
    )


@lru_cache(maxsize=4)
def _lemmas_of(words: frozenset[str]) -> frozenset[str]:
    return frozenset(lemma for word in words for lemma in all_lemmas(word))


def _is_known(target: Target, known: frozenset[str]) -> bool:
    """A term is known if its one hard word is. Knowing the words of an idiom is no help."""
    if not known:
        return False
    hardest = max((token.lower_ for token in target.words), key=difficulty)
    stands_for_it = len(target.span) == 1 or difficulty(hardest) >= target.difficulty - 1
    names = {target.lemma.lower(), target.span.text.lower(), *(all_lemmas(hardest) if stands_for_it else ())}
    return not known.isdisjoint(names)
