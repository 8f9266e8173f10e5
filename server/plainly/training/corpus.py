"""Streaming a plain-text corpus."""

import bz2
import gzip
import lzma
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any

import regex

from plainly.errors import InputError

SIMPLE_WIKIPEDIA = "corpus/simplewiki.txt.xz"

_OPENERS: dict[str, Callable[..., IO[Any]]] = {".xz": lzma.open, ".gz": gzip.open, ".bz2": bz2.open}
_SENTENCE_GAP = regex.compile(r"(?<=\w\w[.!?।。][\"”»)]?)\s+(?!\p{Ll})")


def corpus_lines(path: Path) -> Iterator[str]:
    try:
        with _OPENERS.get(path.suffix, open)(path, "rt", encoding="utf-8-sig") as lines:
            yield from (line.strip() for line in lines)
    except (OSError, EOFError, UnicodeError, lzma.LZMAError) as error:
        raise InputError(f"Can't read {path} ({error}). A corpus is plain text in UTF-8.") from error


def corpus_sentences(path: Path) -> Iterator[str]:
    for line in corpus_lines(path):
        yield from filter(None, _SENTENCE_GAP.split(line))
