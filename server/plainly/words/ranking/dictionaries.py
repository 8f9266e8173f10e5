"""Where the rule-based engine looks a word up, and how far it believes each entry."""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache

from plainly.lexicon.entries import Sense
from plainly.lexicon.levels import difficulty
from plainly.models import wordnet
from plainly.text.tables import sorted_table
from plainly.words.fitting.frames import PLAIN_FRAMES, Frame, frame_of
from plainly.words.ranking.neighbours import LightLS, are_relatives
from plainly.words.ranking.synonyms import PARAPHRASES_TABLE, PLAIN_LANGUAGE_TABLE, own_senses, paraphrases
from plainly.words.targets import Target

THESAURUS_TABLE = "models/thesaurus.tsv.xz"

# Only the lexicon says which prepositions or clauses a synonym takes. Others stand only where there are none.
_FREE_PREPOSITIONS = frozenset(("p:of", "p:in"))
_GENERAL_TRUST = 0.8  # WordNet's synonyms are looser than the lexicon's
_LEAST_OWN_SENSE = 0.1  # of the synonym's uses: "lay" may mean a ballad, but nobody reads it so
_LEAST_COSINE = 0.45  # an estimate, not fitted
_LEAST_EASING = 0.2  # in levels


class Dictionaries:
    """`in_domain` gives the synonyms that the glossary of a name has for a lemma."""

    def __init__(self, method: LightLS, in_domain: Callable[[str, str], list[str]]) -> None:
        self._method, self._in_domain = method, in_domain
        self._general = lru_cache(maxsize=8192)(self._from_general_dictionaries)

    def synonyms(self, target: Target, domain: str) -> dict[str, float]:
        """Lemmas that can stand in the target's construction, each with the share of uses that it fits."""
        frame = frame_of(target)
        senses = own_senses(target)
        is_graded = any(child.dep_ == "advmod" for child in target.head.lefts)
        found = _from_lexicon(senses, frame, is_graded)
        if not frame.missing(PLAIN_FRAMES | {"m"}) and _FREE_PREPOSITIONS.issuperset(frame.loose):
            if not any(sense.swaps for sense in senses):
                found |= self._general(target.lemma, target.pos)
            found |= dict.fromkeys(self._in_domain(domain, target.lemma), _GENERAL_TRUST)
        return found

    def _from_general_dictionaries(self, lemma: str, pos: str) -> dict[str, float]:
        """WordNet, the thesaurus and the paraphrase tables."""
        rows = sorted_table(THESAURUS_TABLE).rows(lemma)
        thesaurus = [other for row_pos, others in rows if row_pos == pos for other in others.split(";")]
        shares = {
            other: _shared_sense(lemma, other, pos)
            for other in wordnet.synonyms(lemma, pos) + thesaurus
            if _shared_sense(other, lemma, pos) >= _LEAST_OWN_SENSE
        }
        for table in (PLAIN_LANGUAGE_TABLE, PARAPHRASES_TABLE):
            # People wrote these, so a broader word will do too. The tables have no parts of speech.
            for other in paraphrases(table).get(lemma, ()):
                shares[other] = _shared_sense(lemma, other, pos, or_broader=True)
        return {
            other: share * _GENERAL_TRUST
            for other, share in shares.items()
            if share and self._helps(lemma, other, pos)
        }

    def _helps(self, lemma: str, other: str, pos: str) -> bool:
        """An easier word that is used alike, and is no opposite, clipping or other spelling."""
        if not other.isalpha() or other in wordnet.entry(lemma, pos).opposites or are_relatives(lemma, other):
            return False
        own_vector, other_vector = self._method.embed([lemma, other])
        is_easier = difficulty(other) <= difficulty(lemma) - _LEAST_EASING
        return is_easier and bool(set(other) & set("aeiouy")) and own_vector @ other_vector >= _LEAST_COSINE


def _from_lexicon(senses: tuple[Sense, ...], frame: Frame, is_graded: bool) -> dict[str, float]:
    shares: dict[str, float] = defaultdict(float)
    for sense in senses:
        for swap, frames in sense.swaps.items():
            if not frame.missing(frames) and not (is_graded and "ng" in frames):
                shares[swap] = min(shares[swap] + sense.share, 1)
    return dict(shares)


def _shared_sense(lemma: str, other: str, pos: str, or_broader: bool = False) -> float:
    """The share of a word's uses that are in a sense which the other word has too."""
    theirs = wordnet.entry(other, pos).shares.keys()
    total = 0.0
    for key, share in wordnet.entry(lemma, pos).shares.items():
        synset = wordnet.synset(key)
        alike = [key, *(synset.similar if pos == "a" else ()), *(synset.parents if or_broader else ())]
        total += 0 if theirs.isdisjoint(alike) else share
    return total
