"""WordNet's senses and links, from the tables that `plainly train wordnet` compiles."""

from functools import lru_cache
from typing import NamedTuple

from plainly.text.tables import sorted_table

WORDS_TABLE = "models/wordnet-words.tsv.xz"
SENSES_TABLE = "models/wordnet-senses.tsv.xz"


class Synset(NamedTuple):
    words: list[str]
    parents: list[str]
    similar: list[str]
    gloss: str


class Entry(NamedTuple):
    shares: dict[str, float]  # synset id -> the share of the word's uses that have this sense
    opposites: frozenset[str]


@lru_cache(maxsize=8192)
def synset(synset_id: str) -> Synset:
    [[words, parents, similar, gloss]] = sorted_table(SENSES_TABLE).rows(synset_id)
    return Synset(words.split(";"), parents.split(), similar.split(), gloss)


@lru_cache(maxsize=8192)
def entry(lemma: str, pos: str) -> Entry:
    """`pos` is n, v, a or r. A word that WordNet lacks has no senses."""
    for row_pos, senses, opposites in sorted_table(WORDS_TABLE).rows(lemma):
        if row_pos == pos:
            counted = (sense.split(":") for sense in senses.split())
            # Most senses were never counted; their order still says which is commoner.
            weights = {key: int(count) + 1 / rank for rank, (key, count) in enumerate(counted, 1)}
            total = sum(weights.values())
            shares = {key: weight / total for key, weight in weights.items()}
            return Entry(shares, frozenset(filter(None, opposites.split(";"))))
    return Entry({}, frozenset())


def synonyms(lemma: str, pos: str) -> list[str]:
    """Those of the commonest sense first."""
    words = (word for key in entry(lemma, pos).shares for word in synset(key).words)
    return [word for word in dict.fromkeys(words) if word != lemma]
