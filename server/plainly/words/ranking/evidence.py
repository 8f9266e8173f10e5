"""The features on which the context engine judges a candidate for one word in one place."""

import re
from collections.abc import Sequence
from functools import lru_cache
from math import log, log1p

import numpy as np

from plainly.english.articles import indefinite_article
from plainly.english.frequency import pos_share, zipf
from plainly.lexicon.entries import load_lexicon
from plainly.lexicon.levels import difficulty
from plainly.models import wordnet
from plainly.models.linear import Features
from plainly.models.masked_lm import MaskedModel
from plainly.models.ngrams import load_ngrams, ngram_tokens
from plainly.words.fitting.frames import PLAIN_FRAMES, frame_of
from plainly.words.ranking.english import context_of
from plainly.words.ranking.neighbours import LightLS, are_relatives
from plainly.words.ranking.synonyms import PARAPHRASES_TABLE, PLAIN_LANGUAGE_TABLE, own_senses, paraphrases
from plainly.words.targets import Target

_MASKED_REACH = 6  # words on each side; more would be slower
_ARTICLE = re.compile(r"\b[Aa]n?$")
_MAY_STRETCH = re.compile(r"|pass|c|m|mod|attr|pred|v|start|end|o?p:(?!of)\w+")
_LIGHT_LS_NAMES = ("cosine", "context cosine", "simplicity", "w c", "c w", "w w c", "c w w", "w c w")


class Evidence:
    def __init__(self, target: Target, method: LightLS) -> None:
        self.target = target
        self.senses = own_senses(target)
        odds = dict(
            zip(
                (sense.id for sense in target.senses),
                target.chosen.odds if target.chosen else (),
                strict=True,
            )
        )
        self.odds = [odds[sense.id] for sense in self.senses]
        self.frame = frame_of(target)
        self._method = method
        self._masked_state: np.ndarray | None = None
        self._original = target.span.text.lower()

    def stretch(self, lemma: str) -> str | None:
        """The frame that the lexicon does not vouch for, which is empty if it vouches for all.

        None if grammar rules the swap out. A synonym from elsewhere may stand only in the plainest frames.
        """
        listed = [sense.swaps[lemma] for sense in self.senses if lemma in sense.swaps]
        graded = any(child.dep_ == "advmod" for child in self.target.head.lefts)
        if not listed:
            return None if self.frame.missing(PLAIN_FRAMES) else ""
        lacking = [self.frame.missing(frames) for frames in listed if not (graded and "ng" in frames)]
        return min(filter(_MAY_STRETCH.fullmatch, lacking), key=len, default=None)

    def support(self, lemma: str) -> float:
        """The chance that the word has a sense here for which the lexicon lists this swap."""
        stretch = self.stretch(lemma)
        return sum(
            odds
            for odds, sense in zip(self.odds, self.senses, strict=True)
            if lemma in sense.swaps and self.frame.missing(sense.swaps[lemma]) in ("", stretch)
        )

    def describe(self, lemmas: Sequence[str], forms: Sequence[str]) -> list[Features]:
        """All the evidence that needs no masked model."""
        context = context_of(self.target)
        [own] = self._method.features(self._original, [self._original], context)
        own_left, own_right, own_fit = _cohesion(context.left, self._original, context.right)
        shared = self._place_features() | {"own left tie": own_left, "own right tie": own_right}
        described = []
        for lemma, form in zip(lemmas, forms, strict=True):
            place = context._replace(left=_with_article_for(form, context.left))
            [row] = self._method.features(self._original, [form], place)
            left, right, whole = _cohesion(place.left, form, place.right)
            features = dict(zip(_LIGHT_LS_NAMES, [row[0], *(row - own)[1:]], strict=True))
            features |= {"left tie": left, "right tie": right, "5-gram fit": whole - own_fit}
            features |= {"left loss": max(own_left - left, 0), "right loss": max(own_right - right, 0)}
            features |= {"odd on the left": max(-left, 0), "odd on the right": max(-right, 0)}
            features |= {"several words before a noun": " " in form and self.frame.needs == (("attr",),)}
            features |= {"zipf": zipf(form), "form is this class": pos_share(form, lemma, self.target.pos)}
            pair = _pair_features(self.target.lemma, self.target.pos, lemma)
            described.append(shared | features | pair | self._lexicon_features(lemma))
        return described

    def masked_state(self, model: MaskedModel) -> np.ndarray:
        if self._masked_state is None:
            self._masked_state = self._read_with(model)
        return self._masked_state

    def _read_with(self, model: MaskedModel) -> np.ndarray:
        span, doc = self.target.span, self.target.span.doc
        left = doc[max(span.start - _MASKED_REACH, 0) : span.start].text
        left = _ARTICLE.sub("the", left)  # "an" would rule out every word that starts with a consonant
        after = doc[span.end : span.end + _MASKED_REACH].text
        return model.read(left, span.text, span[-1].whitespace_ + after)

    def masked_features(self, model: MaskedModel, forms: Sequence[str]) -> list[Features]:
        """A word in several pieces is judged by its first."""
        text = self.target.span.text
        spelled = [text, *(form.capitalize() if text[0].isupper() else form for form in forms)]
        own_pieces, *pieces = (model.tokens(words) for words in spelled)
        own, *logits = model.logits(
            self.masked_state(model), [ids[0] for ids in (own_pieces, *pieces)]
        ).tolist()
        return [
            {
                "masked logit": logit,
                "masked gap": min(logit - own, 2),
                "masked logit of a piece": logit * (len(ids) > 1),
                "masked in pieces": len(ids) > 1,
                "masked own in pieces": len(own_pieces) > 1,
                "masked shares a piece": ids[0] == own_pieces[0],
            }
            for logit, ids in zip(logits, pieces, strict=True)
        ]

    def _place_features(self) -> Features:
        target, head, span = self.target, self.target.head, self.target.span
        before = span.doc[max(span.start - 1, 0)]
        after = span.doc[min(span.end, len(span.doc) - 1)]
        modifiers = [child for child in head.lefts if child.dep_ in ("amod", "compound", "nmod")]
        partners = [*modifiers, *([head.head] if head.dep_ in ("amod", "compound") else [])]
        near = [token.lower_ for token in span.doc[max(span.start - 6, 0) : span.end + 6] if token.is_lower]
        is_single = len(span) == 1
        return {
            "bias": 1.0,
            **{f"is {pos}": target.pos == pos for pos in "nvarx"},
            "is phrase": not is_single,
            "own form is this class": pos_share(head.lower_, target.lemma, target.pos) if is_single else 1,
            "in compound": head.dep_ == "compound" or any(child.dep_ == "compound" for child in head.lefts),
            "is described": bool(modifiers),
            # Two hard words side by side are often a technical term.
            "hard partner": max([0, *(min(difficulty(token.lower_), 5) - 2 for token in partners)]),
            "technical text": sum(difficulty(word) > 4 for word in near) / (len(near) + 1),
            "before a name": after.i >= span.end and after.is_title,
            "after a name": before.i < span.start and before.is_title and not before.is_sent_start,
            "before a bracket": after.is_bracket or after.is_quote,
            "is coordinated": bool(head.conjuncts),
            "is graded": target.pos in "ar" and any(child.dep_ == "advmod" for child in head.lefts),
            "is participle": target.tag in ("VBN", "VBG") and head.dep_ not in ("ROOT", "relcl", "ccomp"),
            "is passive": ("pass",) in self.frame.needs,
            "has no object": target.pos == "v" and any("i" in names for names in self.frame.needs),
            "is bare noun": ("m",) in self.frame.needs,
            "odd role": head.dep_ in ("dep", "appos", "nmod", "npadvmod")
            or (head.dep_ == "ROOT" and target.pos != "v"),
            "sense is sure": _log_odds(target.chosen.sureness) if target.chosen else 0,
            "sense has a field": bool(target.chosen and target.chosen.sense.field),
            "own difficulty": min(target.difficulty, 6),
        }

    def _lexicon_features(self, lemma: str) -> Features:
        listed = [sense for sense in self.senses if lemma in sense.swaps]
        loose = set(self.frame.loose).difference(*(sense.swaps[lemma] for sense in listed))
        support = self.support(lemma)
        in_meaning = any(lemma in sense.meaning.replace(",", "").split() for sense in self.senses)
        return {
            "unlisted preposition": bool(loose - {"p:of", "p:in"}),
            "unlisted of": "p:of" in loose,
            "word is listed": bool(self.senses) and not listed,
            "in meaning": in_meaning and not listed,
            "listed": bool(listed),
            "stretched": bool(listed) and self.stretch(lemma) != "",
            "listed first": any(next(iter(sense.swaps)) == lemma for sense in listed),
            "support": support,
            "support odds": _log_odds(support) if listed else 0.0,
            "listed share": min(sum(sense.share for sense in listed), 1),
        }


def _with_article_for(form: str, left: Sequence[str]) -> Sequence[str]:
    """A candidate is not to blame for an a/an that will be put right."""
    return [*left[:-1], indefinite_article(form)] if left and left[-1] in ("a", "an") else left


def _cohesion(left: Sequence[str], words: str, right: Sequence[str]) -> tuple[float, float, float]:
    """How much likelier than chance the words are after their left side, before their right, and between."""
    score, middle = load_ngrams().log_probability, ngram_tokens(words)
    alone, before, after = score(middle), score(left), score(right)
    return (
        score([*left, *middle]) - before - alone,
        score([*middle, *right]) - alone - after,
        score([*left, *middle, *right]) - before - alone - after,
    )


@lru_cache(maxsize=4096)
def _pair_features(word: str, pos: str, lemma: str) -> Features:
    own, other = wordnet.entry(word, pos), wordnet.entry(lemma, pos)
    other_parents = {parent for key in other.shares for parent in wordnet.synset(key).parents}

    def share(linked: list[bool]) -> float:
        return sum(weight for weight, is_linked in zip(own.shares.values(), linked, strict=True) if is_linked)

    synsets = [wordnet.synset(key) for key in own.shares]
    same = share([key in other.shares for key in own.shares])
    return {
        "synonym": same > 0,
        "synonym share": same,
        "its synonym share": sum(weight for key, weight in other.shares.items() if key in own.shares),
        "similar": share([not other.shares.keys().isdisjoint(synset.similar) for synset in synsets]),
        "more general": share([not other.shares.keys().isdisjoint(synset.parents) for synset in synsets]),
        "more specific": share([key in other_parents for key in own.shares]),
        "sibling": 0 if same else share([not other_parents.isdisjoint(synset.parents) for synset in synsets]),
        "opposite": lemma in own.opposites,
        "in gloss": share([lemma in synset.gloss.split() for synset in synsets]),
        "senses": log1p(len(own.shares)),
        "its senses": log1p(len(other.shares)),
        "plain language": lemma in paraphrases(PLAIN_LANGUAGE_TABLE).get(word, ()),
        "paraphrase": lemma in paraphrases(PARAPHRASES_TABLE).get(word, ()),
        "lists the word": any(word in sense.swaps for sense in load_lexicon().senses(lemma, pos)),
        "relative": are_relatives(word, lemma),
        "several words": " " in lemma,
        "difficulty": min(difficulty(lemma), 6),
    }


def _log_odds(chance: float) -> float:
    chance = min(max(chance, 0.02), 0.98)
    return log(chance / (1 - chance))
