"""Take fixed terms from Simple Wikipedia's titles, and easy meanings from its first sentences."""

import lzma
import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from plainly.lexicon.entries import MOST_MEANING_WORDS
from plainly.lexicon.fixed_terms import LEADS_TABLE
from plainly.lexicon.levels import is_hard
from plainly.training.datasets import dataset_path
from plainly.training.writing import write_table

_CREDIT = """Built by `plainly train meanings` from Simple English Wikipedia (its editors, CC BY-SA 3.0).
An article's title, and its meaning if the first sentence gives a short and easy one."""
_COMMON_TITLE = re.compile(r"[A-Za-z][a-z]+(?: [a-z]+){0,3}")
_MOST_HARD_SHARE = 0.22  # about one word in five
_ASIDE = re.compile(r" ?\([^()]*\)")
_ABOUT_A_NAME = re.compile(
    r"\d{4}|[A-Z]\w+ [A-Z]|\b(?:band|album|song|movie|town|city|commune|village|company|series)\b"
)
_LEAD_IN = re.compile(
    r"^(?:an?|the) (?:\w+ )?(?:word|term|name)\b|^(?:used|also|very|not|one|an? important)\b"
)


def add_arguments(parser: ArgumentParser) -> None:
    """There is nothing to choose."""


def run(arguments: Namespace) -> None:
    write_table(LEADS_TABLE, _CREDIT, dict(_meanings()).items())


def _meanings() -> Iterator[tuple[str, str]]:
    with lzma.open(dataset_path("corpus/simplewiki-leads.tsv.xz"), "rt", encoding="utf-8") as lines:
        for title, lead in (line.rstrip("\n").split("\t", 1) for line in lines):
            if not _COMMON_TITLE.fullmatch(title) or re.match(r"(?:The|An?|List) | .*\bof\b", title):
                continue
            meaning = _meaning(title, _ASIDE.sub("", lead))
            if meaning or (" " in title and title.lower()[1:] in lead):
                yield title.lower(), meaning


def _meaning(title: str, lead: str) -> str:
    subject = rf"(?:In \w+, )?(?:(?:[Aa]n?|[Tt]he) )?(?i:{title})s?"
    found = re.match(rf"{subject}(?:,? or [\w ]+?,?)? (?:is|are|means) ([a-z][^.:;\"]+)\.(?: [A-Z]|$)", lead)
    if not found or _ABOUT_A_NAME.search(found[1]) or _LEAD_IN.search(found[1]):
        return ""
    defines = re.match(r"(?:an?|the|when|where|what|how|any|some\w+) ", found[1])
    return found[1] if defines and _is_easy(found[1], title.lower()) else ""


def _is_easy(meaning: str, headword: str) -> bool:
    words = re.findall(r"[a-z]+", meaning.lower())
    hard = [word for word in words if is_hard(word, "B1")]
    is_circular = any(word[:5] == part[:5] for word in hard for part in headword.split())
    is_short = 0 < len(meaning.split()) <= MOST_MEANING_WORDS
    return is_short and len(hard) <= _MOST_HARD_SHARE * len(words) and not is_circular
