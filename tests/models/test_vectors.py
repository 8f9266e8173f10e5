import gzip

import numpy as np
import pytest
from gensim.models import KeyedVectors
from plainly.models.vectors import load_vectors
from plainly.text.errors import InputError

GLOVE = "the 1 0 0\nParis 0 1 1\nbig 0 3 4\n, 1 1 1\nबड़ा 0 4 3\n"


def test_the_default_vectors_are_ordinary_words_from_the_most_frequent():
    vectors = load_vectors()
    assert vectors.words[0] == "the"
    assert {"however", "estuary"} <= vectors.index.keys()
    assert "london" not in vectors.index
    assert np.allclose(np.linalg.norm(vectors.matrix[::1000], axis=1), 1)
    assert "big" in dict(vectors.keyed().most_similar("huge"))


@pytest.fixture
def choose(tmp_path, monkeypatch):
    monkeypatch.setenv("PLAINLY_HOME", str(tmp_path / "home"))

    def choose_file(name, content):
        (tmp_path / name).write_bytes(content)
        monkeypatch.setenv("PLAINLY_VECTORS", str(tmp_path / name))

    return choose_file


def binary_word2vec(folder):
    (folder / "glove").write_bytes(GLOVE.encode())
    KeyedVectors.load_word2vec_format(folder / "glove", no_header=True).save_word2vec_format(
        str(folder / "binary"), binary=True
    )
    return (folder / "binary").read_bytes()


@pytest.mark.parametrize("name", ["glove.txt", "word2vec.vec", "word2vec.bin", "glove.txt.gz"])
def test_any_glove_or_word2vec_file_can_be_chosen(choose, tmp_path, name):
    contents = {
        "glove.txt": GLOVE.encode(),
        "word2vec.vec": f"5 3\n{GLOVE}".encode(),
        "word2vec.bin": binary_word2vec(tmp_path),
        "glove.txt.gz": gzip.compress(GLOVE.encode()),
    }
    choose(name, contents[name])
    vectors = load_vectors()
    assert vectors.words == ["the", "big", "बड़ा"]
    assert np.allclose(vectors.matrix[1], [0, 0.6, 0.8])


@pytest.mark.parametrize("content", [b"", b"These are not vectors.\nNor are these.\n", b"5 3\nthe 1 0 0\n"])
def test_a_file_that_holds_no_vectors_is_named(choose, content):
    choose("wrong.txt", content)
    with pytest.raises(InputError, match=r"wrong\.txt"):
        load_vectors()
