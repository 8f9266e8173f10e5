"""LIGHT-LS's ranking with the English models, and the neighbours that can stand in a word's place."""

from functools import lru_cache

from plainly.english.frequency import POS_LETTERS, information_content, pos_share
from plainly.english.inflection import inflect
from plainly.english.word_classes import is_grammar_word, lemmas_by_pos
from plainly.models.neighbours import Neighbours
from plainly.models.ngrams import load_ngrams, ngram_tokens
from plainly.words.ranking.neighbours import CONTEXT_WORDS, Context, LightLS, are_relatives
from plainly.words.targets import Target

_REACH = 12  # tokens, which nearly always hold three content words
_LEAST_POS_SHARE = 0.3  # an estimate, not fitted
_SMOOTHING = 0.5  # chosen on SemEval-2012's trial rows


class EnglishRanking:
    def __init__(self, neighbours: Neighbours) -> None:
        self.method = LightLS(neighbours, load_ngrams(), information_content, _SMOOTHING)
        self.neighbour_forms = lru_cache(maxsize=8192)(self._neighbour_forms)

    def _neighbour_forms(self, word: str, lemma: str, pos: str, tag: str, count: int) -> dict[str, str]:
        """The nearest neighbours of the word's part of speech, inflected to its tag, each with its lemma."""
        forms: dict[str, str] = {}
        for neighbour in self.method.neighbours.nearest(word):
            lemmas = lemmas_by_pos(neighbour).get(pos)
            if (
                not lemmas
                or lemma in lemmas
                or are_relatives(word, neighbour)
                or are_relatives(lemma, lemmas[0])
            ):
                continue
            is_grammar = pos != "r" and is_grammar_word(lemmas[0])
            if not is_grammar and pos_share(neighbour, lemmas[0], pos) >= _LEAST_POS_SHARE:
                forms.setdefault(inflect(lemmas[0], tag), lemmas[0])
                if len(forms) == count:
                    break
        return forms


def context_of(target: Target) -> Context:
    doc, first, end = target.span.doc, target.span.start, target.span.end
    before, after = list(doc[max(first - _REACH, 0) : first]), list(doc[end : end + _REACH])
    content_before, content_after = (
        [token.lower_ for token in side if token.pos_ in POS_LETTERS] for side in (before, after)
    )
    left, right = (
        ngram_tokens("".join(token.text_with_ws for token in side)) for side in (before[-4:], after[:4])
    )
    return Context(left, right, content_before[-CONTEXT_WORDS:] + content_after[:CONTEXT_WORDS])
