"""Simplifying with a pack: which words of a block may be swapped, as far as a corpus can tell."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

import regex

from plainly.languages.pack import Pack
from plainly.languages.script import UNSPACED, WORD, Token, normalised, sentences_of
from plainly.languages.vocabulary import NAME_SHARE
from plainly.text.edits import Swap, apply_edits, number_groups
from plainly.text.options import Block, Options
from plainly.text.passage import GuardedText
from plainly.text.results import Candidate, Result, Suggestion
from plainly.words.engine import MOST_ALTERNATIVES
from plainly.words.finishing import match_capital, swap_edit
from plainly.words.guards import is_joined
from plainly.words.ranking.neighbours import are_relatives

_OTHER_QUOTATIONS = regex.compile(r"「[^」]*」?|『[^』]*』?|《[^》]*》?|‹[^›]*›?|‚[^‘’]*[‘’]|“[^”]{1,600}”")
_OPENING_NAME_SHARE = 0.15  # a capital that opens a sentence may hide a name, so less is enough
_STEM, _LONGEST_ENDING = 4, 3


def simplify_with_pack(pack: Pack, block: Block, options: Options) -> Result:
    passage = _passage(block)
    swaps = [Swap(choice.start, choice.end, choice.text) for choice in block.choose]
    swaps = [swap for swap in swaps if not passage.keep.overlaps(swap.start, swap.end)]
    for swap in swaps:
        passage.keep.add(swap.start, swap.end)
    if options.words:
        swaps += _swaps(pack, passage, options)
    changed = (swap_edit(block.text, swap) for swap in swaps)
    edits = number_groups((edit,) for edit in changed if edit.replacement != edit.original)
    return Result(apply_edits(block.text, edits), edits)


def suggest_with_pack(pack: Pack, text: str, start: int, end: int) -> Suggestion:
    passage = _passage(Block(text))
    for sentence in _own_sentences(pack, passage):
        touched = [at for at, token in enumerate(sentence) if token.start < end and start < token.end]
        words = [at for at in touched if WORD.match(sentence[at].key)]
        if len(words) != 1:
            continue
        token, found = sentence[words[0]], pack.suggest(sentence, words[0])
        if passage.literal.overlaps(token.start, token.end) or _is_name(pack, text, sentence, words[0]):
            break
        candidates = tuple(
            Candidate(match_capital(other.text, text, token.start, token.end), round(other.confidence, 3))
            for other in found.candidates
        )
        # A choice replaces exactly the span that was asked about.
        dares = (token.start, token.end) == (start, end) and _may_swap(pack, passage, sentence, words[0])
        if found.choice and dares:
            return Suggestion(candidates, candidates[0].text, offers=(candidates[0].text,))
        return Suggestion(candidates)
    return Suggestion()


def _passage(block: Block) -> GuardedText:
    passage = GuardedText(block)
    for quotation in _OTHER_QUOTATIONS.finditer(block.text):
        passage.quoted.add(*quotation.span())
    return passage


def _swaps(pack: Pack, passage: GuardedText, options: Options) -> Iterator[Swap]:
    known = frozenset(options.known)
    for sentence in _own_sentences(pack, passage):
        for index, token in enumerate(sentence):
            is_hard = pack.vocabulary.is_hard(token.key, options.level) and not _is_known(token.key, known)
            if not is_hard or not _may_swap(pack, passage, sentence, index):
                continue
            found = pack.suggest(sentence, index)
            if found.choice:
                best, *others = found.candidates
                alternatives = tuple(other.text for other in others[:MOST_ALTERNATIVES])
                yield Swap(token.start, token.end, best.text, best.confidence, alternatives)
                sentence[index] = token._replace(key=best.text)  # context for the words that follow


def _own_sentences(pack: Pack, passage: GuardedText) -> list[list[Token]]:
    """Those in the pack's language, if the block as a whole is. Names may be in any."""

    def telling_words(sentence: list[Token]) -> list[str]:
        return [
            token.key
            for index, token in enumerate(sentence)
            if WORD.match(token.key)
            and not passage.literal.overlaps(token.start, token.end)
            and not _is_name(pack, passage.text, sentence, index)
        ]

    is_own = pack.vocabulary.is_own_language
    judged = [(found, telling_words(found)) for found in sentences_of(passage.text, pack.vocabulary.cost)]
    if not is_own(word for _, words in judged for word in words):
        return []
    return [sentence for sentence, words in judged if is_own(words)]


def _may_swap(pack: Pack, passage: GuardedText, sentence: Sequence[Token], index: int) -> bool:
    token = sentence[index]
    before = sentence[index - 1].key if index else ""
    return (
        bool(WORD.fullmatch(token.key))
        and not pack.vocabulary.is_grammar_word(token.key)
        and not any(map(str.isdigit, before))  # a unit, a month or "million"
        and passage.may_change(token.start, token.end)
        and not passage.crosses_boundary(token.start, token.end)
        and (bool(UNSPACED.match(token.key)) or not is_joined(token.start, token.end, passage.text))
        and not _is_name(pack, passage.text, sentence, index)
    )


def _is_name(pack: Pack, text: str, sentence: Sequence[Token], index: int) -> bool:
    token = sentence[index]
    word, share = text[token.start : token.end], pack.vocabulary.name_share(token.key)
    if word == word.lower():
        return share is not None and share > NAME_SHARE
    opens = not any(other.key[:1].isalnum() for other in sentence[max(index - 3, 0) : index])
    if not opens or word[1:] != word[1:].lower():
        return True
    name_goes_on = index + 1 < len(sentence) and text[sentence[index + 1].start].isupper()
    return share is None or share > _OPENING_NAME_SHARE or name_goes_on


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
