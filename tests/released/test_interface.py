"""What commit caf6c69 offered and stored keeps working."""

import inspect
import shutil
from dataclasses import fields
from pathlib import Path

import plainly
import pytest
from plainly.cli import parse
from plainly.web.app import Backend, create_app

OPTIONS = ["level", "engine", "domain", "language", "words", "split", "known"]
FIELDS = {
    "Block": ["text", "keep", "boundaries", "choose"],
    "Candidate": ["text", "confidence"],
    "Choice": ["start", "end", "text"],
    "Edit": ["start", "end", "original", "replacement", "kind", "group", "confidence", "alternatives"],
    "Hint": ["start", "end", "original", "meaning"],
    "Options": OPTIONS,
    "Result": ["text", "edits", "hints"],
    "Suggestion": ["candidates", "choice", "meaning"],
}
ARGUMENTS = {
    "__init__": ["lite"],
    "load": ["report"],
    "domains": [],
    "languages": [],
    "simplify": ["text", *OPTIONS, "keep", "boundaries", "choose"],
    "simplify_blocks": ["blocks", "options"],
    "suggest": ["text", "start", "end", *OPTIONS],
}
TABLES = "ngrams wordnet thesaurus levels counts meanings paraphrases medical-phrases noun-kinds ranker"
COMMANDS = [
    "serve --port 0 --lite --allow-origin http://localhost:3000",
    "simplify a.md --level A2 --engine light-ls --domain medical --language es --known a,b --lite -o b.md",
    "simplify --no-words --no-split --format html --json",
    "simplify --lines --diff --color never --output b.txt",
    "extension --out folder --port 8738",
    *(f"autostart {action}" for action in ("on", "off", "status")),
    *(f"models {action}" for action in ("", "list", "fetch --lite", "check", "remove a b", "remove --all")),
    *(f"domains {action}" for action in ("", "list", "add law a.csv --replace", "remove law")),
    *(f"languages {action}" for action in ("", "remove es")),
    "train domain law pairs.tsv --replace",
    "train language es corpus.txt --workers 1",
    *(f"train {table}" for table in (*TABLES.split(), "plain-language")),
    "eval",
    "eval light-ls --dev --language en-simple",
    "eval words --lite",
    "eval levels",
    "eval coverage --lite --swaps 200 --hints 100 --seed 3",
    "eval traps --lite",
    "eval sentences --sample 150 --seed 4",
    "eval sentences --dev",
    "eval medical --sample 150 --seed 3 --level B1 --engine context --notes-only",
]


@pytest.mark.parametrize(("name", "released"), FIELDS.items())
def test_a_public_class_starts_with_its_released_fields(name, released):
    assert name in plainly.__all__
    assert [field.name for field in fields(getattr(plainly, name))][: len(released)] == released
    added = list(inspect.signature(getattr(plainly, name)).parameters.values())[len(released) :]
    assert all(field.default is not field.empty for field in added)


@pytest.mark.parametrize(("method", "released"), ARGUMENTS.items())
def test_a_method_starts_with_its_released_arguments(method, released):
    _, *arguments = inspect.signature(getattr(plainly.Simplifier, method)).parameters.values()
    assert [argument.name for argument in arguments][: len(released)] == released
    assert all(argument.default is not argument.empty for argument in arguments[len(released) :])


def test_the_errors_keep_their_family():
    assert {"InputError", "PlainlyError", "Simplifier"} <= set(plainly.__all__)
    assert issubclass(plainly.InputError, plainly.PlainlyError)
    assert issubclass(plainly.InputError, ValueError)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_released_command_is_still_understood(command):
    assert callable(parse(command.split()).run)


def test_the_routes_take_and_give_their_released_fields(simplifier):
    client = create_app(Backend(simplifier)).test_client()
    options = dict(zip(OPTIONS, ["B1", "context", "general", "en", True, True, ["map"]], strict=True))
    text = "They purchased a map of the estuary."
    block = {"text": text, "keep": [[0, 4]], "boundaries": [4], "choose": []}
    reply = client.post("/v1/simplify", json={"blocks": [block], **options}).json
    [result] = reply["blocks"]
    assert reply["grade"].keys() == result["counts"].keys() == {"before", "after"}
    assert result["edits"][0].keys() >= set(FIELDS["Edit"])
    assert result["hints"][0].keys() >= set(FIELDS["Hint"])
    suggestion = client.post("/v1/suggest", json={"text": text, "start": 5, "end": 14, **options}).json
    assert suggestion.keys() >= set(FIELDS["Suggestion"])
    health = client.get("/v1/health").json
    assert health.keys() >= {"status", "version", "engines", "domains", "languages", "levels"}


def test_the_stored_glossary_and_pack_open_whole(simplifier, tmp_path, monkeypatch):
    home = shutil.copytree(Path(__file__).parent / "caf6c69" / "home", tmp_path / "home")
    monkeypatch.setenv("PLAINLY_HOME", str(home))
    assert ("leases" in simplifier.domains(), simplifier.languages()) == (True, ["en", "es"])
    assert simplifier.simplify("The lessee pays.", domain="leases").text == "The tenant pays."
    assert (
        simplifier.simplify("El can corre por el campo.", language="es").text
        == "El perro corre por el campo."
    )
