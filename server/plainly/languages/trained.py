"""A language that a pack was trained for: which words may be swapped, as far as a corpus can tell."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

import regex

from plainly.english.names import OPENING_NAME_SHARE
from plainly.languages.language import Stage
from plainly.languages.pack import Pack
from plainly.languages.script import UNSPACED, WORD, Token, normalised, sentences_of
from plainly.languages.vocabulary import NAME_SHARE
from plainly.text.edits import MOST_ALTERNATIVES, Findings, Swap
from plainly.text.options import Block, Options
from plainly.text.passage import Passage
from plainly.text.results import Suggestion
from plainly.words.guards import ANY_LANGUAGE, Guard, Spot, is_joined
from plainly.words.placement import Placement
from plainly.words.ranking.neighbours import are_relatives
from plainly.words.suggestions import only_candidates, with_capitals
from plainly.words.supply import Supply

_RULE = "light-ls"
_OTHER_QUOTATIONS = regex.compile(r"「[^」]*」?|『[^』]*』?|《[^》]*》?|‹[^›]*›?|‚[^‘’]*[‘’]|“[^”]{1,600}”")
_AFTER_NUMBER = regex.compile(r"\d\s*$")
_STEM, _LONGEST_ENDING = 4, 3  # letters


def _is_part_of_word(spot: Spot) -> bool:
    return not UNSPACED.match(spot.passage.text[spot.start]) and is_joined(spot)


def _follows_number(spot: Spot) -> bool:
    """As a unit, a month or "million" does."""
    return bool(_AFTER_NUMBER.search(spot.passage.text[max(spot.start - 4, 0) : spot.start]))


_GUARDS = (*ANY_LANGUAGE, Guard("part-of-word", _is_part_of_word), Guard("unit", _follows_number))


class TrainedLanguage:
    def __init__(self, pack: Pack) -> None:
        self._pack, self.revision = pack, pack.revision

    def stages(self) -> Sequence[Stage]:
        return (self._help_with_words,)

    def read(self, blocks: Sequence[Block]) -> list[Passage | None]:
        passages = [Passage(block) for block in blocks]
        for passage in passages:
            for quotation in _OTHER_QUOTATIONS.finditer(passage.text):
                passage.quoted.add(*quotation.span())
        return [*passages]

    def suggest(self, passage: Passage, start: int, end: int, options: Options) -> Suggestion:
        for sentence in self._own_sentences(passage):
            touched = [at for at, token in enumerate(sentence) if token.start < end and start < token.end]
            words = [at for at in touched if WORD.match(sentence[at].key)]
            if len(words) != 1:
                continue
            if not self._is_ordinary(passage, sentence, words[0]):
                break
            token, found = sentence[words[0]], self._pack.suggest(sentence, words[0])
            # A choice replaces exactly the span that was asked about.
            is_exact = (token.start, token.end) == (start, end) and self._is_content(token)
            if not is_exact or not Placement(passage, _GUARDS, None).may_swap(start, end, _RULE):
                found = only_candidates(found)
            return with_capitals(found, passage.text, token.start, token.end)
        return Suggestion()

    def _help_with_words(self, passage: Passage, options: Options, found: Findings) -> Findings:
        placed = Placement(passage, _GUARDS, None)
        if options.words:
            placed.add(Supply(swaps=list(self._swaps(placed, options))))
        return placed.findings()

    def _swaps(self, placed: Placement, options: Options) -> Iterator[Swap]:
        known = frozenset(options.known)
        for sentence in self._own_sentences(placed.passage):
            for index, token in enumerate(sentence):
                is_hard = self._pack.vocabulary.is_hard(token.key, options.level) and not _is_known(
                    token.key, known
                )
                if not (
                    is_hard and self._is_content(token) and self._is_ordinary(placed.passage, sentence, index)
                ):
                    continue
                if placed.taken.overlaps(token.start, token.end) or not placed.may_swap(
                    token.start, token.end, _RULE
                ):
                    continue
                found = self._pack.suggest(sentence, index)
                if found.choice:
                    best, *others = found.candidates
                    alternatives = tuple(other.text for other in others[:MOST_ALTERNATIVES])
                    yield Swap(token.start, token.end, best.text, _RULE, best.confidence, alternatives)
                    sentence[index] = token._replace(key=best.text)  # context for the words that follow

    def _own_sentences(self, passage: Passage) -> list[list[Token]]:
        """Those in the pack's language, if the block as a whole is. Names may be in any."""
        vocabulary = self._pack.vocabulary
        judged = [
            (found, [token.key for at, token in enumerate(found) if self._is_ordinary(passage, found, at)])
            for found in sentences_of(passage.text, vocabulary.cost)
        ]
        if not vocabulary.is_own_language(word for _, words in judged for word in words):
            return []
        return [sentence for sentence, words in judged if vocabulary.is_own_language(words)]

    def _is_content(self, token: Token) -> bool:
        return bool(WORD.fullmatch(token.key)) and not self._pack.vocabulary.is_grammar_word(token.key)

    def _is_ordinary(self, passage: Passage, sentence: Sequence[Token], index: int) -> bool:
        """A word that is neither code nor, going by its capitals and the corpus's, a name."""
        token, text = sentence[index], passage.text
        if not WORD.match(token.key) or passage.literal.overlaps(token.start, token.end):
            return False
        word, share = text[token.start : token.end], self._pack.vocabulary.name_share(token.key)
        if word == word.lower():
            return share is None or share <= NAME_SHARE
        opens = not any(other.key[:1].isalnum() for other in sentence[max(index - 3, 0) : index])
        if not opens or word[1:] != word[1:].lower():
            return False
        name_goes_on = index + 1 < len(sentence) and text[sentence[index + 1].start].isupper()
        return share is not None and share <= OPENING_NAME_SHARE and not name_goes_on


def _is_known(word: str, known: frozenset[str]) -> bool:
    """With no grammar to go by, a word that differs only in a short ending counts as an inflection."""
    return any(
        word == other or (are_relatives(word, other) and abs(len(word) - len(other)) <= _LONGEST_ENDING)
        for other in _by_stem(known).get(word[:_STEM], ())
    )


@lru_cache(maxsize=4)
def _by_stem(words: frozenset[str]) -> dict[str, list[str]]:
    index = defaultdict(list)
    for word in words:
        key = normalised(word).replace("i\u0307", "i")  # the options have lower-cased İ already
        index[key[:_STEM]].append(key)
    return dict(index)
