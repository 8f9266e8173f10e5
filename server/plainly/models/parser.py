"""spaCy's small English pipeline: tags, lemmas, dependencies and names."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from plainly.models import conda, installation
from plainly.models.download import Report, silent

if TYPE_CHECKING:
    from spacy.language import Language

_VERSION = "3.8.0"
_MODEL = "en_core_web_sm"
_SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"


def prepare_parser(report: Report | None = None) -> Path:
    """Fetch the parser if need be, and give its folder."""
    return installation.ensure(
        f"parser-{_MODEL}-{_VERSION}", partial(_fetch, report=report or silent), report
    )


def load_parser(report: Report | None = None) -> "Language":
    folder = prepare_parser(report)
    import spacy

    return spacy.load(folder / "pipeline", exclude=["senter"])


def _fetch(folder: Path, report: Report) -> None:
    with conda.unpacked(f"spacy-model-{_MODEL}", _VERSION, _SHA256, folder, report) as files:
        (files / "site-packages" / _MODEL / f"{_MODEL}-{_VERSION}").rename(folder / "pipeline")
