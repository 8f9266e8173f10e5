"""Streaming a plain-text corpus: compressed or not, in any encoding that `user_files` reads."""

import bz2
import codecs
import gzip
import io
import lzma
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

import regex

from plainly.text.errors import InputError
from plainly.text.user_files import decode, decode_as, detect_encoding

SIMPLE_WIKIPEDIA = "corpus/simplewiki.txt.xz"

_DECOMPRESSORS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\xfd7zXZ\0": lzma.open,
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
}
_SAMPLE_BYTES = 1 << 16
_LONGEST_LINE = 1 << 20  # some corpora are one line
_UTF8_OR_WINDOWS = "plainly-windows-1252"
_NOT_TEXT = regex.compile(r"[\ufffd\x00-\x08\x0e-\x1f]")
_SENTENCE_GAP = regex.compile(r"(?<=\w\w[.!?।。][\"”»)]?)\s+(?!\p{Ll})")


def _read_as_windows(error: UnicodeError) -> tuple[str, int]:
    """A corpus is often many files joined, so each byte that is not UTF-8 is read on its own."""
    if not isinstance(error, UnicodeDecodeError):
        raise error
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_UTF8_OR_WINDOWS, _read_as_windows)


def corpus_lines(path: Path) -> Iterator[str]:
    try:
        with path.open("rb") as file, io.BufferedReader(_decompressed(file), _SAMPLE_BYTES) as content:
            encoding = _encoding(content.peek(_SAMPLE_BYTES), path)
            errors = _UTF8_OR_WINDOWS if encoding == "utf-8-sig" else "replace"
            yield from _bounded_lines(io.TextIOWrapper(content, encoding, errors))
    except (OSError, EOFError, lzma.LZMAError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or f"it is damaged or cut short ({error})"
        raise InputError(
            f"Could not read {path}: {cause}. Give one text file, plain or packed with gzip, bzip2 or xz."
        ) from error


def corpus_sentences(path: Path) -> Iterator[str]:
    for line in corpus_lines(path):
        yield from filter(None, _SENTENCE_GAP.split(line))


def _decompressed(file: io.BufferedReader) -> Any:
    start = file.peek()
    return next((unpack(file) for mark, unpack in _DECOMPRESSORS.items() if start.startswith(mark)), file)


def _encoding(sample: bytes, path: Path) -> str:
    """The one that reads the start of the file as `user_files` does, which refuses a binary file."""
    # Text gathered from the web has a few broken bytes and control characters.
    as_utf8 = sample.decode("utf-8", "replace")
    if len(_NOT_TEXT.findall(as_utf8)) < len(as_utf8) / 1000:
        return "utf-8-sig"
    for encoding in ("utf-32", "utf-16", "utf-16-le", "utf-16-be"):
        decoder = codecs.getincrementaldecoder(encoding)()
        with suppress(UnicodeError, InputError):
            text = decoder.decode(sample)
            whole = sample[: len(sample) - len(decoder.getstate()[0])]  # it may end inside a character
            if text == decode(whole, str(path)):
                return encoding
    letters = list(filter(str.isalpha, decode_as(sample, str(path), detect_encoding(sample))))
    # Windows-1252 would read Cyrillic, Greek or Arabic as a run of accented letters.
    if sum(not letter.isascii() for letter in letters) > len(letters) / 3:
        raise InputError(f"{path} is not in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8, and try again.")
    return "utf-8-sig"


def _bounded_lines(text: io.TextIOWrapper) -> Iterator[str]:
    carried = ""
    while piece := text.readline(_LONGEST_LINE):
        line, carried = carried + piece, ""
        if len(piece) == _LONGEST_LINE and not piece.endswith("\n") and " " in piece:
            line, _, carried = line.rpartition(" ")
        yield line.strip()
    if carried:
        yield carried.strip()
