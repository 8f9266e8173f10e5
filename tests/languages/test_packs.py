"""Training, listing, replacing and removing packs, by the commands and through the API."""

import gzip
import json
import re
from zlib import crc32

import pytest
from plainly import Simplifier
from plainly.cli import main
from plainly.languages.pack_files import new_pack, pack_codes
from plainly.web.app import Backend, create_app
from spanish_corpus import FRAMES, sentences, write_corpus

DOG = "El can corre por el campo con su dueño."


def train(code, corpus, *more):
    return main(["train", "language", code, str(corpus), "--workers", "1", *map(str, more)])


def simplified(text, language="es"):
    return Simplifier().simplify(text, language=language).text


def test_a_running_server_sees_a_pack_come_change_and_go(home, tmp_path):
    client = create_app(Backend(Simplifier())).test_client()

    def ask():
        return client.post("/v1/simplify", json={"blocks": [{"text": DOG}], "language": "es-MX"})

    assert ask().status_code == 400
    assert train("es-MX", write_corpus(tmp_path / "es.txt")) == 0
    assert client.get("/v1/health").json["languages"] == ["en", "es-mx"]
    [block] = ask().json["blocks"]
    assert block["text"] == "El perro corre por el campo con su dueño."
    assert [(edit["start"], edit["end"], edit["kind"]) for edit in block["edits"]] == [(3, 6, "word")]
    pointed = client.post("/v1/suggest", json={"text": DOG, "start": 3, "end": 6, "language": "es-mx"})
    assert pointed.json["choice"] == "perro"

    assert train("es-mx", write_corpus(tmp_path / "es.txt", easy_dog="chucho")) == 0
    assert ask().json["blocks"][0]["text"] == "El chucho corre por el campo con su dueño."
    assert len(list((home / "languages" / "es-mx").iterdir())) == 2  # the old data has gone

    assert main(["languages", "remove", "es-MX"]) == 0
    assert client.get("/v1/health").json["languages"] == ["en"]
    assert "plainly train language" in ask().json["error"]["message"]


def test_a_script_with_combining_marks_and_no_capitals(home, tmp_path):
    def in_devanagari(text):
        letters = re.sub(r"[^\W\d]", lambda found: chr(0x915 + ord(found[0]) % 35) + "ि", text.lower())
        return letters.replace(".", "।")

    corpus = tmp_path / "hi.txt"
    corpus.write_text(in_devanagari("\n".join(sentences())), encoding="utf-16")
    assert train("hi", corpus) == 0
    assert simplified(in_devanagari(DOG), "hi") == in_devanagari(DOG.replace("can", "perro"))


def test_a_page_without_spaces_between_its_words(home, tmp_path):
    def in_han(text):
        return re.sub(r"\w+", lambda found: chr(0x4E00 + crc32(found[0].encode()) % 9000) * 2, text.lower())

    corpus = tmp_path / "zh.txt.gz"
    corpus.write_bytes(gzip.compress(in_han("\n".join(sentences())).encode()))
    assert train("zh", corpus) == 0
    hard, easy = (in_han(text).replace(" ", "") for text in (DOG, DOG.replace("can", "perro")))
    assert simplified(f"{hard}“{hard}”", "zh") == f"{easy}“{hard}”"


def test_vectors_from_a_file(home, tmp_path, capsys):
    rows = [
        " ".join([word.lower(), *("1" if at == place else "0" for at in range(len(FRAMES)))])
        for place, (_, *words) in enumerate(FRAMES)
        for word in words
    ]
    vectors = tmp_path / "glove.txt"
    vectors.write_text("\n".join([*rows, "chucho 1 0 0 0 0 0"]), encoding="utf-8")
    corpus = write_corpus(tmp_path / "es.txt")
    assert train("es", corpus, "--vectors", vectors) == 0
    assert simplified(DOG.replace("can", "chucho")) == DOG.replace("can", "perro")  # not in the corpus

    vectors.write_text("dog 1 0\nhouse 0 1\n", encoding="utf-8")
    assert train("es", corpus, "--vectors", vectors) == 2
    assert "same language" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "too small"),
        (b"Muy pocas palabras.", "too small"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\r", "binary"),
        ("我们今天去商店购买面包。\n".encode() * 500, "no spaces"),
        ("\n".join(sentences()).upper().encode(), "lower case"),
    ],
    ids=["empty", "short", "image", "unsegmented", "capitals"],
)
def test_a_bad_corpus_is_named_and_the_old_pack_stays(spanish, tmp_path, capsys, content, cause):
    before = sorted(spanish.rglob("*"))
    (tmp_path / "bad.txt").write_bytes(content)
    assert train("es", tmp_path / "bad.txt") == 2
    assert cause in capsys.readouterr().err
    assert sorted(spanish.rglob("*")) == before
    assert [path.name for path in spanish.parent.iterdir() if path.is_dir()] == ["es"]


def test_an_interrupted_run_leaves_the_old_pack_and_keeps_a_second_run_out(spanish, tmp_path, capsys):
    with pytest.raises(KeyboardInterrupt), new_pack("es") as folder:
        (folder / "counts.json").write_text("[")
        assert train("es", write_corpus(tmp_path / "es.txt")) == 1
        raise KeyboardInterrupt
    assert "Another Plainly" in capsys.readouterr().err
    assert "perro" in simplified(DOG)


@pytest.mark.parametrize("code", ["en", "EN", "../es", "e", "es es", ""])
def test_a_wrong_code_is_refused(home, tmp_path, code):
    assert train(code, write_corpus(tmp_path / "es.txt")) == 2
    assert pack_codes() == []


def test_a_newer_pack_is_neither_used_nor_replaced(spanish, tmp_path, capsys):
    (spanish / "pack.json").write_text(json.dumps({"format": 2}))
    (tmp_path / "in.txt").write_text(DOG, encoding="utf-8")
    assert main(["simplify", "--language", "es", str(tmp_path / "in.txt")]) == 1
    assert train("es", write_corpus(tmp_path / "es.txt")) == 1
    assert capsys.readouterr().err.count("newer Plainly") == 2
    assert json.loads((spanish / "pack.json").read_text()) == {"format": 2}


@pytest.mark.parametrize("name", ["pack.json", "counts.json", "vectors.npy", "ngrams.kenlm"])
def test_a_damaged_pack_is_reported(spanish, capsys, name):
    [path] = spanish.rglob(name)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    assert main(["languages"]) == 0
    assert "`es` is damaged" in capsys.readouterr().out


def test_the_simplify_command(spanish, tmp_path, capsys):
    (tmp_path / "in.txt").write_text(f"{DOG}\n", encoding="utf-8")
    assert main(["simplify", "--language", "es", str(tmp_path / "in.txt")]) == 0
    assert capsys.readouterr().out == "El perro corre por el campo con su dueño.\n"
