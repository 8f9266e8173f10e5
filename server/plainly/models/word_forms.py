"""wordfreq's frequencies and lemminflect's dictionary, as one table that opens in a moment.

The two libraries take as long to load as the parser does, so they are read once, on the user's computer.
"""

from functools import cache
from pathlib import Path

from plainly.models import installation
from plainly.models.download import Report, silent
from plainly.text.tables import SortedTable

_UNIVERSAL = {"NOUN": "n", "VERB": "v", "ADJ": "a", "ADV": "r"}
_TAGS = ("NNS", "VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "JJR", "JJS", "RBR", "RBS")


def prepare_word_forms(report: Report | None = None) -> Path:
    def build(folder: Path) -> None:
        (report or silent)("Listing the forms of each word")
        _write_table(folder / "forms.tsv")

    return installation.ensure("word-forms-1", build, report)


@cache
def word_forms() -> SortedTable:
    """A word, its frequency, its lemmas by class, and its inflections by Penn tag."""
    return SortedTable(prepare_word_forms() / "forms.tsv")


def grouped(field: str) -> dict[str, tuple[str, ...]]:
    """Reads a field such as "n=leaf v=leave"."""
    return {key: tuple(words.split(",")) for key, words in (group.split("=") for group in field.split())}


def _write_table(target: Path) -> None:
    import lemminflect
    from wordfreq import get_frequency_dict

    rows = []
    for word, frequency in get_frequency_dict("en", "best").items():
        found = lemminflect.getAllLemmas(word) if word.isalpha() else {}
        lemmas = {pos: found[name] for name, pos in _UNIVERSAL.items() if name in found}
        is_lemma = any(word in words for words in lemmas.values())
        forms = {tag: lemminflect.getInflection(word, tag, inflect_oov=False) for tag in _TAGS if is_lemma}
        fields = (
            " ".join(
                f"{key}={','.join(words)}"
                for key, words in groups.items()
                if words and " " not in "".join(words)
            )
            for groups in (lemmas, forms)
        )
        rows.append("\t".join([word, f"{frequency:.3g}", *fields]).encode())
    target.write_bytes(b"\n".join(sorted(rows)) + b"\n")
