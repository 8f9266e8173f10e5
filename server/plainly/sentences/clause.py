"""A stretch of a parsed sentence that stands, or will stand, as a sentence of its own."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from plainly.sentences.verbs import is_finite, is_past, subject_of
from plainly.text.passage import Passage

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

# With the Penn Treebank's spellings, which the tokenised evaluation sets use.
_OPENING = frozenset({"(", "[", "{", "-LRB-", "-LSB-"})
_CLOSING = frozenset({")", "]", "}", "-RRB-", "-RSB-"})

_MODIFIERS = ("prep", "advcl", "advmod", "npadvmod")  # the parser's labels for adverbials
_LONGEST_SENTENCE = 120  # tokens; a guess at the length above which a parse is not worth trusting


@dataclass(frozen=True)
class Mention:
    """The ways to name a subject again, written as in the middle of a sentence."""

    noun: str | None
    pronoun: str | None
    plural: bool
    is_person: bool = False


class Words:
    """A sentence's tokens, read from the parse once: spaCy makes a new object at every look-up."""

    def __init__(self, sentence: Span, asides: frozenset[int]) -> None:
        self.by_index = {token.i: token for token in sentence}
        self.lower = {index: token.lower_ for index, token in self.by_index.items()}
        self.plain_indexes = [index for index in self.by_index if index not in asides]
        self.plain = tuple(self.by_index[index] for index in self.plain_indexes)
        self.finite = [token for token in self.plain if is_finite(token)]
        # Each word outside the asides, with the index of the one that it hangs from.
        self.heads = [
            (t.i, -1 if t.dep_ == "ROOT" else t.head.i) for t in self.plain if not (t.is_punct or t.is_space)
        ]


@dataclass(frozen=True)
class Clause:
    """Tokens `start` to `end` of the passage, without the closing full stop."""

    passage: Passage
    start: int
    end: int
    verb: Token
    asides: frozenset[int]  # the sentence's tokens in brackets or quotations
    words: Words
    supplied: Mention | None = None  # the subject that a split put before `start`
    borrowed: tuple[str, ...] = ()  # the helper verbs that a split put before `verb`
    linked: bool = False  # a split put But, So or the like before `start`
    framed: bool = False  # that word, such as There, is meant for all of the clause
    leaned_on: bool = False  # the next sentence points back into this one

    @classmethod
    def of(cls, passage: Passage, sentence: Span) -> Clause | None:
        """None for a question, a fragment, or what the parser cut from the middle of a sentence."""
        tokens = [token for token in sentence if not token.is_space]
        if not 1 < len(tokens) <= _LONGEST_SENTENCE or tokens[0].text[0].islower():
            return None
        before = passage.text[max(0, tokens[0].idx - 8) : tokens[0].idx]
        if before.strip() and "\n" not in before and before.rstrip()[-1] not in ".!?:\"”’')]":
            return None
        last = tokens[-1]
        ends_block = sentence.end == len(passage.doc)
        if any(token.text == "?" for token in tokens[-2:]):
            return None
        if not (ends_block or any(token.text[-1] in ".!:" for token in tokens[-2:])):
            return None
        asides = _asides(passage, sentence)
        if asides is None:
            return None
        end = last.i if last.text in (".", "!", ":") else last.i + 1
        return cls(passage, tokens[0].i, end, sentence.root, asides, Words(sentence, asides))

    def __getitem__(self, index: int) -> Token:
        token = self.words.by_index.get(index)
        return self.passage.doc[index] if token is None else token

    def word(self, index: int) -> str:
        """The lower-case token, or nothing outside the clause."""
        return self.words.lower[index] if self.start <= index < self.end else ""

    def tokens(self, start: int | None = None, end: int | None = None) -> tuple[Token, ...]:
        """The tokens outside brackets and quotations."""
        start, end = self.start if start is None else start, self.end if end is None else end
        indexes = self.words.plain_indexes
        return self.words.plain[bisect_left(indexes, start) : bisect_left(indexes, end)]

    def where(self, words: Collection[str], start: int | None = None, end: int | None = None) -> list[Token]:
        """Those of `tokens` that are, in lower case, one of the words."""
        start, end = self.start if start is None else start, self.end if end is None else end
        indexes, lower = self.words.plain_indexes, self.words.lower
        inside = indexes[bisect_left(indexes, start) : bisect_left(indexes, end)]
        return [self[index] for index in inside if lower[index] in words]

    def has(self, *words: str) -> bool:
        return bool(self.where(words))

    def reads(self, start: int, *words: str) -> bool:
        return all(self.word(index) == word for index, word in enumerate(words, start))

    @property
    def text(self) -> str:
        if self.start >= self.end:
            return ""
        last = self[self.end - 1]
        return self.passage.text[self[self.start].idx : last.idx + len(last)]

    @property
    def length(self) -> int:
        """In words, as a reader counts them."""
        chunks = self.text.split()
        return sum(any(map(str.isalnum, chunk)) for chunk in chunks) + (self.supplied is not None)

    @property
    def subject(self) -> Token | None:
        subject = subject_of(self.verb)
        return subject if subject is not None and self.start <= subject.i < self.verb.i else None

    @property
    def is_past(self) -> bool:
        return self.borrowed[0] in ("was", "were", "had") if self.borrowed else is_past(self.verb)

    def other_verbs(self) -> list[Token]:
        """The finite verbs besides the main one."""
        return [verb for verb in self.words.finite if self.start <= verb.i < self.end and verb != self.verb]

    def head(self, start: int, end: int) -> Token | None:
        """The one word that all others in the stretch hang from, if there is just one."""
        heads = [self[i] for i, head in self.words.heads if start <= i < end and not start <= head < end]
        # The parser often hangs a closing phrase from an earlier verb.
        strays = heads[1:] if heads and is_finite(heads[0]) else []
        if strays and all(word.dep_ in _MODIFIERS and not is_finite(word) for word in strays):
            return heads[0]
        return heads[0] if len(heads) == 1 else None

    def until(self, end: int, verb: Token | None = None) -> Clause:
        return replace(self, end=end, verb=self.verb if verb is None else verb)

    def part(self, start: int, end: int, verb: Token, supplied: Mention | None = None) -> Clause:
        return Clause(
            self.passage, start, end, verb, self.asides, self.words, supplied, leaned_on=self.leaned_on
        )

    def statement(self, start: int, end: int) -> Clause | None:
        """The stretch as a clause, if it has a subject and a finite verb of its own."""
        start += self.word(start) == ","
        verb = self.head(start, end)
        if verb is None or not is_finite(verb):
            return None
        part = self.part(start, end, verb)
        return None if part.subject is None or _follows_bare_preposition(part, part.subject) else part

    def opening(self, end: int) -> Clause | None:
        """The words before `end`, if they can stand alone."""
        if self.supplied is not None:
            return self.until(end) if self.verb.i < end else None
        verb = self.head(self.start, end)
        if verb is None or not is_finite(verb):
            return None
        # The parser can take a subject for part of a compound, as in "the river floods".
        if not any(child.i >= self.start and _may_be_subject(child) for child in verb.lefts):
            return None
        return self.until(end, verb)

    def before_comma(self, index: int) -> int:
        """Where the words before token `index` end."""
        return index - 1 if self.word(index - 1) == "," else index


def _follows_bare_preposition(clause: Clause, subject: Token) -> bool:
    """In "with Ann Lee wrote songs", what the parser calls the subject is the preposition's object."""
    before = subject.left_edge.i - 1
    return before >= clause.start and clause[before].pos_ == "ADP"


def _may_be_subject(token: Token) -> bool:
    return token.dep_ in ("nsubj", "nsubjpass", "csubj", "expl", "compound")


def _asides(passage: Passage, sentence: Span) -> frozenset[int] | None:
    """None if the brackets do not match."""
    inside = set()
    depth = 0
    for token in sentence:
        depth += token.text in _OPENING
        if depth or passage.quoted.overlaps(token.idx, token.idx + len(token)):
            inside.add(token.i)
        depth -= token.text in _CLOSING
        if depth < 0:
            return None
    return None if depth else frozenset(inside)
