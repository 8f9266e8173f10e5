"""How hard a sense is for a learner, on the CEFR scale, as `plainly train hardness` fitted it."""

import json
from functools import cache, lru_cache
from math import log1p

from plainly.english.frequency import counts, zipf
from plainly.lexicon.entries import Sense, load_lexicon
from plainly.lexicon.levels import difficulty, headword_difficulty, rank
from plainly.models.linear import Features, Linear
from plainly.text.tables import DATA

HARDNESS_FILE = "models/hardness.json"
# A sense that is labelled B2 counts as just above B1, and so on: the labels are rough.
_BELOW_LABEL = 0.45
_HIGHEST_EVERYDAY = 2.3  # just under what is hard at A2; these senses have no gloss


def hardness(sense: Sense, form: str) -> float:
    """Learners mark spellings, so the fit can't see that a phrase or a rare sense is hard. Labels can."""
    labelled = sense.level - _BELOW_LABEL
    if sense.pos == "n" and " " in sense.pattern and sense.level == rank("B2"):
        # "Foreign policy" and "housing market" are no harder than their words.
        return min(labelled, max(difficulty(sense.pattern), labelled - 1))
    if not (sense.pattern.isalpha() and sense.pattern.islower()):
        return labelled
    fitted = _fitted(sense.pattern, sense.level, form)
    if sense.level <= rank("A2"):
        return min(fitted, _HIGHEST_EVERYDAY)
    return max(fitted, labelled) if sense.level > _easiest_level(sense.pattern) else fitted


def hardness_features(headword: str, level: int, form: str) -> Features:
    return {
        "bias": 1.0,
        "labelled level": level,
        "level by the lists": min(headword_difficulty(headword), 6),
        "zipf": zipf(headword),
        "zipf of the form": zipf(form),
        "uses in Simple Wikipedia": log1p(counts(headword).lower_case + counts(form).lower_case),
        "length": min(len(form), 12),
    }


@lru_cache(maxsize=32768)
def _fitted(headword: str, level: int, form: str) -> float:
    return _model().logit(hardness_features(headword, level, form))


@lru_cache(maxsize=8192)
def _easiest_level(headword: str) -> int:
    return min(sense.level for senses in load_lexicon().entry(headword).values() for sense in senses)


@cache
def _model() -> Linear:
    return Linear(json.loads((DATA / HARDNESS_FILE).read_bytes()))
