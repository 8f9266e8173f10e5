"""The one pass over a language's corpus: it counts the words, and writes the tokens for the later steps."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import regex

from plainly.languages.script import IDEOGRAPHIC, UNSPACED, WORD, keys_of, normalised
from plainly.models.download import Report
from plainly.text.errors import InputError
from plainly.training.corpus import corpus_sentences

_FEWEST_WORDS = 1000  # an estimate, not fitted
_FEWEST_REPEATED = 20  # the same
_MOST_DISTINCT = 3_000_000  # past this the rarest are forgotten, to bound memory
_LONGEST_SENTENCE = 1000  # tokens; gensim drops the end of a very long one
_REPORT_EVERY = 1_000_000
_CAPITALISED = regex.compile(r"(?<![\w'’-])\p{Lu}\w*(?![\w'’-])")
_CAPITALISED_INSIDE = regex.compile(r"(?<=[\w,] )" + _CAPITALISED.pattern)


@dataclass
class Tally:
    size: int = 0  # tokens
    uses: Counter[str] = field(default_factory=Counter)
    capitalised: Counter[str] = field(default_factory=Counter)
    capitalised_inside: Counter[str] = field(default_factory=Counter)  # where no sentence starts

    def add(self, sentence: str) -> list[str]:
        tokens = keys_of(sentence)
        self.size += len(tokens)
        self.uses.update(tokens)
        text = normalised(sentence)
        self.capitalised.update(map(str.lower, _CAPITALISED.findall(text)))
        self.capitalised_inside.update(map(str.lower, _CAPITALISED_INSIDE.findall(text)))
        if len(self.uses) > _MOST_DISTINCT:
            self._forget_rarest()
        return tokens

    def name_share(self, word: str) -> float:
        """Of the uses in which a capital tells something. A word that has none of those gets a half."""
        inside, lower_case = self.capitalised_inside[word], max(self.uses[word] - self.capitalised[word], 0)
        return (inside + 0.1) / (inside + lower_case + 0.2)

    def _forget_rarest(self) -> None:
        self.uses = Counter(dict(self.uses.most_common(_MOST_DISTINCT // 2)))
        for counter in (self.capitalised, self.capitalised_inside):
            for word in counter.keys() - self.uses.keys():
                del counter[word]


def count_corpus(corpus: Path, tokens_file: Path, most_tokens: int, report: Report) -> Tally:
    tally = Tally()
    report(f"Reading {corpus.name}")
    with tokens_file.open("w", encoding="utf-8") as lines:
        for sentence in corpus_sentences(corpus):
            tokens = tally.add(sentence)
            for start in range(0, len(tokens), _LONGEST_SENTENCE):
                lines.write(" ".join(tokens[start : start + _LONGEST_SENTENCE]) + "\n")
            if tally.size % _REPORT_EVERY < len(tokens):
                report(f"Reading {corpus.name}: {tally.size // _REPORT_EVERY} million tokens")
            if tally.size >= most_tokens:
                report(f"Stopped after {tally.size:,} tokens. --max-tokens reads more, with more memory.")
                break
    _check_spacing(tally, corpus)
    _check_size(tally, corpus)
    return tally


def _check_spacing(tally: Tally, corpus: Path) -> None:
    letters = in_long_runs = 0
    for token, count in tally.uses.items():
        letters += len(token) * count
        if len(token) > (5 if IDEOGRAPHIC.search(token) else 15) and UNSPACED.search(token):
            in_long_runs += len(token) * count
    if in_long_runs > letters / 3:
        raise InputError(
            f"{corpus} has no spaces between its words. Add them with a word segmenter (jieba for Chinese, "
            "MeCab for Japanese, PyThaiNLP for Thai), and try again. The pages that you read need none."
        )


def _check_size(tally: Tally, corpus: Path) -> None:
    counts = [count for token, count in tally.uses.items() if WORD.fullmatch(token)]
    repeated = sum(count > 1 for count in counts)
    if sum(counts) < _FEWEST_WORDS or repeated < _FEWEST_REPEATED:
        raise InputError(
            f"{corpus} is too small: it has {sum(counts):,} words, and uses {repeated:,} of them more than "
            f"once. A pack needs at least {_FEWEST_WORDS:,} and {_FEWEST_REPEATED}, and a useful one needs "
            "millions of words, such as a Wikipedia's text."
        )
