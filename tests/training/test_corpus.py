import bz2
import gzip
import lzma

import pytest
from plainly.text.errors import InputError
from plainly.training.corpus import corpus_lines, corpus_sentences

# Longer than the sample from which the encoding is told.
LINES = ["El niño dijo “adiós” a todos.", "Mañana llueve. Hoy no."] * 2000


def written(tmp_path, content):
    (tmp_path / "corpus").write_bytes(content)
    return tmp_path / "corpus"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(tmp_path, encoding, line_end):
    assert list(corpus_lines(written(tmp_path, line_end.join(LINES).encode(encoding)))) == LINES


@pytest.mark.parametrize("packer", [gzip, bz2, lzma])
def test_compression_is_told_by_content_and_a_cut_file_is_refused(tmp_path, packer):
    content = packer.compress("\n".join(LINES).encode("utf-16"))
    assert list(corpus_lines(written(tmp_path, content))) == LINES
    with pytest.raises(InputError, match="cut short"):
        list(corpus_lines(written(tmp_path, content[:-20])))


@pytest.mark.parametrize("stray", [b"", b"\xe9\x81", b"\x07"])
@pytest.mark.parametrize("shift", ["", " "])
def test_a_stray_byte_or_a_letter_across_the_samples_end_harms_nothing(tmp_path, stray, shift):
    content = stray + f"{shift}\n".encode() + "Собака\n".encode() * 9000
    assert list(corpus_lines(written(tmp_path, content)))[1:] == ["Собака"] * 9000


def test_an_old_cyrillic_encoding_is_refused_and_not_misread(tmp_path):
    with pytest.raises(InputError, match="Save it as UTF-8"):
        list(corpus_lines(written(tmp_path, "Собака бежит по полю.".encode("cp1251"))))


def test_one_endless_line_comes_in_pieces_of_whole_words(tmp_path):
    lines = list(corpus_lines(written(tmp_path, b"jardines " * 200_000 + b"fin")))
    assert len(lines) == 2
    assert " ".join(lines).split() == ["jardines"] * 200_000 + ["fin"]


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match="absent"):
        list(corpus_lines(tmp_path / "absent"))


def test_sentences(tmp_path):
    corpus = written(tmp_path, "Mañana llueve. Hoy no, etc. y más.\n\nFin".encode())
    assert list(corpus_sentences(corpus)) == ["Mañana llueve.", "Hoy no, etc. y más.", "Fin"]
