"""Build the table of what each common noun names (a person, a place, a time…), from WordNet."""

import argparse
import lzma
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from wordfreq import zipf_frequency

from plainly.text.errors import InputError
from plainly.text.tables import DATA

TARGET = DATA / "sentences" / "noun-kinds.tsv.xz"
_HEADER = "# A kind, then its nouns. From WordNet 3.0, Princeton University: `plainly train noun-kinds`."
_RAREST_ZIPF = 1.8  # an estimate, not fitted
_USUAL_SENSES = 2  # the same
# WordNet's lexicographer files. Those not named here are abstract.
_KINDS = {
    5: "animal",
    6: "artifact",
    8: "substance",
    13: "substance",
    14: "group",
    15: "place",
    17: "place",
    18: "person",
    20: "substance",
    23: "measure",
    27: "substance",
    28: "time",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"), help="WordNet's folder")


def run(arguments: argparse.Namespace) -> None:
    nouns = defaultdict(list)
    for noun, kinds in _sense_kinds(arguments.wordnet):
        unsure = kinds[0] != "person" and "person" in kinds[:_USUAL_SENSES]
        nouns["person-or-thing" if unsure else kinds[0]].append(noun)
    rows = ["\t".join([kind, *sorted(nouns[kind])]) for kind in sorted(nouns)]
    TARGET.write_bytes(lzma.compress("\n".join([_HEADER, *rows, ""]).encode()))
    print(f"Wrote {sum(map(len, nouns.values()))} nouns to {TARGET}")


def _sense_kinds(folder: Path) -> Iterator[tuple[str, list[str]]]:
    """Each lower-case noun, with the kind of each of its senses, commonest first."""
    synsets = {
        fields[0]: (_KINDS.get(int(fields[1]), "abstract"), fields[4 : 4 + 2 * int(fields[3], 16) : 2])
        for fields in _records(folder / "data.noun")
    }
    for noun, _, count, *rest in _records(folder / "index.noun"):
        senses = [synsets[offset] for offset in rest[-int(count) :]]
        kinds = [kind for kind, spellings in senses if noun in spellings]
        if kinds and noun.isalpha() and zipf_frequency(noun, "en") >= _RAREST_ZIPF:
            yield noun, kinds


def _records(path: Path) -> list[list[str]]:
    if not path.exists():
        raise InputError(f"{path} is missing. Install Debian's wordnet-base, or give --wordnet.")
    return [line.split() for line in path.read_text("utf-8").splitlines() if not line.startswith(" ")]
