"""Putting a lemma into a word's place, or finding that grammar forbids it."""

from typing import TYPE_CHECKING

from plainly.english.frequency import pos_share
from plainly.english.inflection import inflect, verb_head
from plainly.english.number import noun_head
from plainly.english.voice import is_passive
from plainly.english.word_classes import all_lemmas
from plainly.text.tables import word_set
from plainly.words.fit import Fit
from plainly.words.targets import Target

if TYPE_CHECKING:
    from spacy.tokens import Token

_ECHO_REACH = 8  # tokens: about a clause
_MODALS = ("can", "must", "may", "should", "will", "cannot")
_DEGREE_WORDS = ("very", "not", "too", "quite", "more", "most", "less", "fairly", "a", "much", "so", "well")


def fit_synonym(target: Target, lemma: str) -> Fit | None:
    words = lemma.split(" ")
    if _echoes(target, words) or (len(target.span) > 1 and not _is_one_unit(target)):
        return None
    if target.pos == "v":
        text = _verb(target, words)
    elif target.pos == "n":
        text = _noun(target, words)
    elif target.pos in "ar":
        return _modifier(target, words)
    else:
        text = lemma
    return Fit(text) if text else None


def _before(target: Target) -> "Token | None":
    return target.span[0].nbor(-1) if target.span.start else None


def _is_one_unit(target: Target) -> bool:
    """A phrase's words may meet by chance: "the prior to whom", "put the files in order to help"."""
    span, before = target.span, _before(target)
    if span[0].lower_ == "not":  # "not uncommon, nor…" leans on its "not"
        return not any(
            token.lower_ in ("nor", "neither", "either", "?", "or")
            for token in span.doc[span.end : span.end + 12]
        )
    if target.pos != "x":
        return True
    if before is not None and (before.lower_ in ("the", "a", "an") or before.tag_ == "PRP$"):
        return False
    if span.text.lower().startswith("in order"):
        return span[-1].pos_ != "ADP" and span[0].head.lemma_ not in ("put", "set", "keep", "get", "be")
    return True


def _echoes(target: Target, words: list[str]) -> bool:
    """Whether the swap is already close by, as in "purchase or buy", or would double its neighbour."""
    doc, first, end = target.span.doc, target.span.start, target.span.end
    if (first and doc[first - 1].lower_ == words[0]) or (end < len(doc) and doc[end].lower_ == words[-1]):
        return True
    content = set(words) - word_set("lists/function-words.txt")
    if not content and len(words) == 1 and target.pos != "x":
        content = set(words)
    reach = _ECHO_REACH if content - word_set("lists/function-words.txt") else 2
    near = (*doc[max(first - reach, 0) : first], *doc[end : end + reach], *target.head.conjuncts)
    return any(content & all_lemmas(token.lower_) for token in near)


def _verb(target: Target, words: list[str]) -> str | None:
    verb, lemma = target.head, " ".join(words)
    helpers = [child for child in verb.lefts if child.dep_.startswith("aux") or child.dep_ == "neg"]
    if not verb.tag_.startswith("VB") or not _leaves_room_for_object(target, words):
        return None
    if verb.lemma_ == "be" and words[0] != "be" and any(token.conjuncts for token in target.span):
        return None  # another verb leans on it: "was derived from Latin and used in law"
    if helpers and helpers[-1].tag_ in ("MD", "TO") and verb.tag_ != "VB":
        return None  # the tag is wrong
    if words[0] == "not":
        return f"not {inflect(' '.join(words[1:]), 'VBG')}" if verb.tag_ == "VBG" and not helpers else None
    if words[0] in _MODALS:
        return lemma if verb.tag_ in ("VBZ", "VBP") and not helpers and _subject(verb) is not None else None
    if words[0] == "be":
        return _be_phrase(target, words, helpers)
    if words[0] == "have" and (is_passive(verb) or (verb.tag_ == "VBG" and helpers)):
        return None  # "was had", "is having"
    if verb_head(words) and (before := _before(target)) is not None and before.pos_ == "ADV":
        return None
    text = inflect(lemma, verb.tag_)
    return text if _tense_is_sure(verb, lemma, text) else None


def _leaves_room_for_object(target: Target, words: list[str]) -> bool:
    """Not "carry out it", "build again the church" or "make bigger the town"."""
    objects = [child for child in target.head.rights if child.dep_ in ("dobj", "ccomp")]
    last = words[-1]
    following = target.span.doc[target.span.end : target.span.end + 1]
    if (
        len(words) > 1
        and last.endswith(("er", "worse"))
        and any(token.lower_.endswith("ly") for token in following)
    ):
        return last in ("over", "after", "together")  # not "got worse badly"
    if len(words) == 1 or not objects or objects[0].i < target.span.end:
        return True
    if last in word_set("lists/particles.txt"):
        return objects[0].pos_ != "PRON"
    if objects[0].dep_ == "ccomp" and last != "again":
        return True
    return last in word_set("lists/noun-links.txt") or last in ("into", "after", "like", "than", "as", "upon")


def _tense_is_sure(verb: "Token", lemma: str, text: str) -> bool:
    """The tagger confuses forms that are spelled alike, which shows only if the swap spells them apart."""
    helpers = [child for child in verb.lefts if child.dep_.startswith("aux")]
    alike = [tag for tag in ("VB", "VBD", "VBN") if inflect(verb.lemma_, tag) == verb.lower_]
    if all(inflect(lemma, tag) == text for tag in alike):
        return True
    if "VB" in alike:  # "cast", "spread"
        return bool(helpers)
    has_subject = any(child.dep_.startswith("nsubj") for child in verb.lefts)
    if verb.tag_ == "VBD":
        return not helpers and (has_subject or (verb.dep_ == "conj" and verb.head.tag_ == "VBD"))
    if helpers:
        return True
    if any(child.dep_ in ("dobj", "nsubj") for child in verb.children):
        return False
    is_in_chain = verb.dep_ == "conj" and any(child.dep_.startswith("aux") for child in verb.head.lefts)
    return is_in_chain or any(child.dep_ == "agent" for child in verb.rights)


def _subject(verb: "Token") -> "Token | None":
    subject = next((child for child in verb.lefts if child.dep_ == "nsubj"), None)
    if subject is not None and subject.tag_ in ("WDT", "WP"):
        return verb.head if verb.dep_ == "relcl" else None
    return subject


def _be_phrase(target: Target, words: list[str], helpers: list["Token"]) -> str | None:
    verb, rest = target.head, " ".join(words[1:])
    before = _before(target)
    if verb.lemma_ == "be":
        return f"{verb.lower_} {rest}" if verb.is_alpha else None
    if is_passive(verb) or any(helper.lemma_ == "do" for helper in helpers):
        return None
    if verb.tag_ == "VBG":  # "a team consisting of" -> "a team made up of"
        is_participle = len(words) > 2 and pos_share(words[1], words[1], "v") > 0.5
        return rest if verb.dep_ == "acl" and is_participle and not helpers else None
    if verb.tag_ in ("VB", "VBN"):
        return inflect(" ".join(words), verb.tag_) if helpers else None
    subject = _subject(verb)
    if subject is None or subject.lower_ == "i" or (before is not None and before.pos_ == "ADV"):
        return None  # "mainly is made of"
    if verb.tag_ != "VBD":
        return f"{'is' if verb.tag_ == 'VBZ' else 'are'} {rest}"
    if subject.tag_ in ("NNS", "NNPS") or subject.lower_ in ("we", "you", "they", "these", "those"):
        return f"were {rest}"
    is_singular = subject.tag_ in ("NN", "NNP") or subject.lower_ in ("he", "she", "it", "this")
    return f"was {rest}" if is_singular and not subject.conjuncts and not subject.n_rights else None


def _noun(target: Target, words: list[str]) -> str | None:
    noun, lemma = target.head, " ".join(words)
    if len(words) > 1:
        before = _before(target)
        if before is not None and before.dep_ in ("compound", "amod") and before.tag_ != "JJ":
            return None  # "her acting first appearance"
        # A phrase that goes on after its head would capture whatever describes the noun.
        if noun_head(words) < len(words) - 1 and any(child.dep_ != "punct" for child in noun.rights):
            return None
    is_plural_already = inflect(lemma, "NNS") == lemma and lemma not in word_set(
        "lists/unchanging-plurals.txt"
    )
    if target.tag != "NNS":
        return None if is_plural_already or noun.tag_ != "NN" else lemma
    if noun.lower_ == target.lemma and not is_plural_already:
        return None  # "premises" is plural, but may be one place
    return inflect(lemma, "NNS")


def _modifier(target: Target, words: list[str]) -> Fit | None:
    word, before, lemma = target.head, _before(target), " ".join(words)
    is_graded = before is not None and (
        (before.head == word and before.dep_ in ("advmod", "neg", "npadvmod"))
        or before.lower_ in ("not", "n't", "more", "most", "less", "least", "very", "so", "too", "as", "how")
    )
    if target.tag in ("JJR", "JJS", "RBR", "RBS") and word.lower_ != target.lemma:
        graded = inflect(lemma, target.tag)
        return Fit(graded) if len(words) == 1 else None
    if lemma in word_set("lists/quantifiers.txt") and target.pos == "a":
        return Fit(lemma) if _may_be_quantifier(word, lemma) and not is_graded else None
    is_before_noun = target.pos == "a" and word.dep_ == "amod" and word.i < word.head.i
    if is_before_noun and len(words) > 1 and (words[0] in ("not", "too") or len(words) > 2):
        return None  # "a not normal way", "safe to eat plants"
    if target.pos == "r" and words[0] == "a" and word.head.dep_ == "amod":
        return None  # "with a little acidic waters"
    if not is_graded or before is None:
        is_listed_with_others = word.conjuncts or (before is not None and before.pos_ == "ADJ")
        return None if len(words) > 1 and is_listed_with_others and words[0] != "very" else Fit(lemma)
    if len(words) > 1 and (words[0] in _DEGREE_WORDS or before.lower_ in _DEGREE_WORDS):
        return None
    if before.lower_ in ("more", "most") and before.head == word:
        graded = inflect(
            lemma, ("JJ" if target.pos == "a" else "RB") + ("R" if before.lower_ == "more" else "S")
        )
        if " " not in graded:
            return None if word.conjuncts else Fit(graded, start=before.idx)
    return Fit(lemma)


def _may_be_quantifier(word: "Token", lemma: str) -> bool:
    """As in "numerous species", but not "a sufficient reason" or "large and numerous"."""
    if word.conjuncts:
        return False
    if word.dep_ != "amod":
        return lemma in ("enough", "not enough", "too much")
    if lemma != "enough" and "many" in lemma and word.head.tag_ not in ("NNS", "NNPS"):
        return False
    earlier = [child for child in word.head.lefts if child.i < word.i]
    is_owned = len(earlier) == 1 and (earlier[0].dep_ == "poss" or earlier[0].lower_ == "the")
    return not earlier or (is_owned and lemma in ("many", "few", "other"))
