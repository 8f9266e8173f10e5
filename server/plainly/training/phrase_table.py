"""Learning which easy phrase replaces which hard one, from pairs of sentences (Nassar et al. 2019)."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import TYPE_CHECKING

from nltk.translate import AlignedSent, IBMModel2
from nltk.translate.gdfa import grow_diag_final_and
from nltk.translate.phrase_based import phrase_extraction

from plainly.models.download import Report
from plainly.models.parser import load_parser
from plainly.training.phrase_filters import fits_same_slot, is_safe_and_easier

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span

_LONGEST_HARD, _LONGEST_EASY = 4, 5  # words; estimates, not fitted
_LONGEST_STRETCH = 14  # past this a passage was rewritten freely, and its alignment is noise
_ITERATIONS = 3  # an estimate, not fitted
_REPORT_EVERY = 200

_Stretch = tuple["Span", "Span"]


@dataclass(frozen=True)
class Paraphrase:
    hard: str
    easy: str
    count: int  # the hard sentences in which this change was made
    occurrences: int  # the hard sentences that hold the hard phrase
    probability: float  # this change's share of all the changes made to the hard phrase

    @property
    def reliability(self) -> float:
        return self.count / self.occurrences


def learn_paraphrases(
    pairs: Sequence[tuple[str, str]], report: Report, least_count: int = 2
) -> list[Paraphrase]:
    """Every pair of phrases that passes the filters, by hard phrase and then best first."""
    docs = _parse([text for pair in pairs for text in pair], report)
    stretches = [
        stretch for hard, easy in dict.fromkeys(pairs) for stretch in _changes(docs[hard], docs[easy])
    ]
    seen: dict[tuple[str, str], set[str]] = defaultdict(set)
    fitting = set()
    for (hard, easy), links in zip(stretches, _align(stretches, report), strict=True):
        for hard_phrase, easy_phrase in _phrases(hard, easy, links):
            key = _written(hard_phrase), _written(easy_phrase)
            seen[key].add(hard.doc.text)
            if fits_same_slot(hard_phrase, easy_phrase):
                fitting.add(key)
    report("Scoring phrases")
    changed: dict[str, set[str]] = defaultdict(set)
    for (hard_text, _), sentences in seen.items():
        changed[hard_text] |= sentences
    occurrences = _occurrences([docs[hard] for hard in dict.fromkeys(hard for hard, _ in pairs)])
    table = [
        Paraphrase(*key, len(sentences), occurrences[key[0]], len(sentences) / len(changed[key[0]]))
        for key, sentences in seen.items()
        if len(sentences) >= least_count and key in fitting and is_safe_and_easier(*key)
    ]
    # Of two partners seen equally often, the shorter is a piece of the longer.
    return sorted(table, key=lambda row: (row.hard.lower(), row.hard, -row.count, -len(row.easy), row.easy))


def best_partners(table: Sequence[Paraphrase]) -> list[Paraphrase]:
    """One row for each hard phrase, unless the phrase was only ever changed as part of a longer one."""
    best: dict[str, Paraphrase] = {}
    for row in table:
        best.setdefault(row.hard, row)
    within: Counter[str] = Counter()
    for row in best.values():
        words = row.hard.split()
        for first, last in _ranges(len(words)):
            if last - first < len(words):
                part = " ".join(words[first:last])
                within[part] = max(within[part], row.count)
    return [row for row in best.values() if row.count > within[row.hard]]


def _parse(texts: list[str], report: Report) -> dict[str, "Doc"]:
    unique = list(dict.fromkeys(texts))
    parser = load_parser(report)
    docs: dict[str, Doc] = {}
    for text, doc in zip(
        unique, parser.pipe(unique, disable=["ner", "lemmatizer"], batch_size=64), strict=True
    ):
        if len(docs) % _REPORT_EVERY == 0:
            report(f"Parsing sentences: {len(docs):,} of {len(unique):,}")
        docs[text] = doc
    return docs


def _changes(hard: "Doc", easy: "Doc") -> Iterator[_Stretch]:
    """The stretches that differ. Both sides are English, so the words they share need no aligning."""
    matcher = SequenceMatcher(None, _words(hard[:]), _words(easy[:]), autojunk=False)
    hard_at = easy_at = 0
    for hard_start, easy_start, size in matcher.get_matching_blocks():
        shared = hard[hard_start : hard_start + size]
        if size == 1 and shared[0].lower_ == "of":  # as likely to be chance: "loss of", "shortness of"
            continue
        if 0 < hard_start - hard_at <= _LONGEST_STRETCH and 0 < easy_start - easy_at <= _LONGEST_STRETCH:
            yield hard[hard_at:hard_start], easy[easy_at:easy_start]
        hard_at, easy_at = hard_start + size, easy_start + size


def _align(stretches: list[_Stretch], report: Report) -> list[list[tuple[int, int]]]:
    """IBM Model 2 in each direction, joined by grow-diag-final-and."""
    if not stretches:
        return []
    sides = [(_words(hard), _words(easy)) for hard, easy in stretches]
    forward = [AlignedSent(hard, easy) for hard, easy in sides]
    backward = [AlignedSent(easy, hard) for hard, easy in sides]
    shared = {word for hard, _ in sides for word in hard} & {word for _, easy in sides for word in easy}
    for step, corpus in enumerate((forward, backward), 1):
        report(f"Aligning words: direction {step} of 2")
        IBMModel2(corpus + [AlignedSent([word], [word]) for word in sorted(shared)], _ITERATIONS)
    return [
        grow_diag_final_and(
            len(there.words),
            len(there.mots),
            " ".join(f"{i}-{j}" for i, j in sorted(link for link in there.alignment if link[1] is not None)),
            " ".join(f"{i}-{j}" for j, i in sorted(link for link in back.alignment if link[1] is not None)),
        )
        for there, back in zip(forward, backward, strict=True)
    ]


def _phrases(hard: "Span", easy: "Span", links: list[tuple[int, int]]) -> Iterator[_Stretch]:
    """The phrase pairs that agree with the alignment. A short stretch is one as a whole."""
    ranges = {((0, len(hard)), (0, len(easy)))}
    linked_hard, linked_easy = {i for i, _ in links}, {j for _, j in links}
    if len(hard) > 1:
        extracted = phrase_extraction("w " * len(hard), "w " * len(easy), links)
        ranges |= {
            (source, target)
            for source, target, *_ in extracted
            if {source[0], source[1] - 1} <= linked_hard and {target[0], target[1] - 1} <= linked_easy
        }
    for (first, last), (start, end) in ranges:
        if last - first <= _LONGEST_HARD and end - start <= _LONGEST_EASY:
            yield hard[first:last], easy[start:end]


def _occurrences(docs: list["Doc"]) -> Counter[str]:
    return Counter(
        phrase for doc in docs for phrase in {_written(doc[first:last]) for first, last in _ranges(len(doc))}
    )


def _ranges(size: int) -> Iterator[tuple[int, int]]:
    for first in range(size):
        for last in range(first + 1, min(first + _LONGEST_HARD, size) + 1):
            yield first, last


def _words(span: "Span") -> list[str]:
    return ["a" if token.lower_ == "an" else token.lower_ for token in span]


def _written(span: "Span") -> str:
    """In lower case, apart from abbreviations."""
    words = (
        token.text_with_ws if token.text[1:] != token.lower_[1:] else token.text_with_ws.lower()
        for token in span
    )
    return "".join(words).strip()
