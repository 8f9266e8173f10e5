"""Compile the part of LibreOffice's English thesaurus that the rule-based engine needs."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from plainly.english.frequency import zipf
from plainly.models.wordnet import WORDS_TABLE
from plainly.text.errors import InputError
from plainly.text.tables import DATA
from plainly.training.corpus import corpus_lines
from plainly.training.writing import write_table
from plainly.words.ranking.dictionaries import THESAURUS_TABLE

_POS = {"(noun)": "n", "(verb)": "v", "(adj)": "a", "(adv)": "r"}
_RAREST_ZIPF = 3.5  # a rarer synonym is no help
_CREDIT = """Built by `plainly train thesaurus` from th_en_US_v2.dat, the LibreOffice Project's
thesaurus, which was made from an earlier release of Princeton University's WordNet. Its licence follows.
word, part of speech, the commoner synonyms of its first meaning
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, default=Path("/usr/share/mythes/th_en_US_v2.dat"))


def run(arguments: Namespace) -> None:
    if not arguments.file.is_file():
        raise InputError(f"{arguments.file} is missing. Install Debian's mythes-en-us, or name the file.")
    header = [line[2:] for line in corpus_lines(DATA / WORDS_TABLE) if line.startswith("#")]
    write_table(THESAURUS_TABLE, "\n".join([_CREDIT, *header[1:]]), list(thesaurus_rows(arguments.file)))


def thesaurus_rows(path: Path) -> Iterator[tuple[str, str, str]]:
    lines = corpus_lines(path)
    next(lines, None)  # names the encoding
    for heading in lines:
        word, _, count = heading.rpartition("|")
        if not count.isdigit():
            raise InputError(f"{path} is not a MyThes thesaurus: a heading should read `word|count`.")
        first_meanings: dict[str, list[str]] = {}
        for meaning in islice(lines, int(count)):
            label, *terms = meaning.split("|")
            first_meanings.setdefault(_POS.get(label, "x"), terms)
        for pos, terms in first_meanings.items():
            # The other marks are for opposites, broader terms and loosely related ones.
            plain = (term.removesuffix(" (similar term)") for term in terms)
            commoner = [term for term in dict.fromkeys(plain) if _is_commoner(term, word)]
            if commoner and word.isalpha() and zipf(word) > 1:
                yield word, pos, ";".join(commoner)


def _is_commoner(term: str, word: str) -> bool:
    return term.isalpha() and term.islower() and zipf(term) > max(zipf(word), _RAREST_ZIPF)
