"""Where the context engine's candidates come from."""

from collections import defaultdict
from functools import cache, lru_cache

from plainly.english.frequency import pos_share
from plainly.english.spelling import spelling_key
from plainly.english.word_classes import all_lemmas, lemmas_by_pos
from plainly.lexicon.entries import Sense
from plainly.lexicon.levels import difficulty
from plainly.models import wordnet
from plainly.text.tables import read_rows
from plainly.words.ranking.english import EnglishRanking
from plainly.words.targets import Target

PLAIN_LANGUAGE_TABLE = "models/plain-language.tsv"
PARAPHRASES_TABLE = "paraphrases.tsv"
_NEIGHBOURS = 15  # these four are estimates; the ranker weighs what they let in
_SYNONYMS = 25
_MAIN_SENSE = 0.25
_NEAR = 0.5


@cache
def paraphrases(table: str) -> dict[str, list[str]]:
    """A hard word or phrase, and its easy ones. Single words are reduced to their lemmas."""
    pairs = defaultdict(list)
    for hard, easy, *_ in read_rows(table):
        for lemma in all_lemmas(hard):
            pairs[lemma].append(easy if lemma == hard else min(sorted(all_lemmas(easy)), key=len))
    return dict(pairs)


def own_senses(target: Target) -> tuple[Sense, ...]:
    """Those whose synonyms can take its form. A phrase with a gap has none that could."""
    senses = () if target.gap else target.senses
    return tuple(sense for sense in senses if sense.pos == target.pos and sense.headword[:1].islower())


def lexicon_swaps(target: Target) -> list[str]:
    return list(dict.fromkeys(swap for sense in own_senses(target) for swap in sense.swaps))


class Synonyms:
    def __init__(self, ranking: EnglishRanking) -> None:
        self.ranking = ranking
        self._close = lru_cache(maxsize=8192)(self._close_synonyms)

    def attested(self, target: Target) -> list[str]:
        """Lemmas that some dictionary calls the same in meaning. Only these may ever be put into the text."""
        return lexicon_swaps(target) or _other_words(target, self._close(target.lemma, target.pos))

    def _close_synonyms(self, lemma: str, pos: str) -> list[str]:
        """Those in the plain-language list, and those that share a main sense and lie near in the vectors."""
        shares, embed = wordnet.entry(lemma, pos).shares, self.ranking.method.embed
        words = [
            word
            for key, share in shares.items()
            if share >= _MAIN_SENSE
            for word in wordnet.synset(key).words
        ]
        words = [
            word for word in dict.fromkeys(words) if word.isalpha() and difficulty(word) < difficulty(lemma)
        ]
        cosines = embed(words) @ embed([lemma])[0] if words else []
        near = sorted((-cosine, word) for cosine, word in zip(cosines, words, strict=True) if cosine >= _NEAR)
        return paraphrases(PLAIN_LANGUAGE_TABLE).get(lemma, [])[:2] + [word for _, word in near[:2]]

    def pool(self, target: Target, predicted: list[str]) -> list[str]:
        """Every lemma worth ranking. `predicted` holds the masked model's words."""
        lemmas = lexicon_swaps(target) + _dictionary_synonyms(target)
        lemmas += paraphrases(PARAPHRASES_TABLE).get(target.lemma, [])
        word = target.head.lower_
        lemmas += self.ranking.neighbour_forms(
            word, target.lemma, target.pos, target.tag, _NEIGHBOURS
        ).values()
        for form in predicted:
            found = lemmas_by_pos(form).get(target.pos)
            if found and pos_share(form, found[0], target.pos) > 0.1:
                lemmas.append(found[0])
        opposites = wordnet.entry(target.lemma, target.pos).opposites
        return [lemma for lemma in _other_words(target, lemmas) if lemma not in opposites]


def _dictionary_synonyms(target: Target) -> list[str]:
    plain = paraphrases(PLAIN_LANGUAGE_TABLE).get(target.lemma, [])
    return plain + wordnet.synonyms(target.lemma, target.pos)[:_SYNONYMS]


def _other_words(target: Target, lemmas: list[str]) -> list[str]:
    """Without repeats, other spellings, and clippings such as "km" and "lab"."""
    if not lemmas:
        return []
    own = {
        spelling_key(word).replace("-", "").replace(" ", "") for word in (target.lemma, target.head.lower_)
    }
    listed = lexicon_swaps(target)

    def is_other(lemma: str) -> bool:
        is_clipped = target.lemma.startswith(lemma.removesuffix("s")) or not set(lemma) & set("aeiouy")
        is_word = lemma.replace(" ", "").replace("-", "").isalpha()
        key = spelling_key(lemma).replace("-", "").replace(" ", "")
        return key not in own and (lemma in listed or (is_word and not is_clipped))

    return [lemma for lemma in dict.fromkeys(lemmas) if is_other(lemma)]
