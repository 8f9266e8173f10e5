"""The construction that a word stands in, named as the lexicon names it (see docs/lexicon.md)."""

from typing import TYPE_CHECKING, NamedTuple

from plainly.english.voice import is_passive
from plainly.text.tables import word_set
from plainly.words.targets import Target

if TYPE_CHECKING:
    from spacy.tokens import Token

IMPOSSIBLE = "none"  # a frame that no swap has
# Where a synonym with no frames of its own may stand.
PLAIN_FRAMES = frozenset(("o", "pass", "c", "attr", "pred", "v", "adj", "start", "end", "num"))
_COUNTING = {"a", "an", "each", "every", "another", "one", "either", "neither"}
_TIME_OR_PLACE = {"DATE", "TIME", "GPE", "LOC", "FAC"}


class Frame(NamedTuple):
    needs: tuple[tuple[str, ...], ...]  # a swap must have one name from each
    loose: tuple[str, ...] = ()  # prepositions that may or may not depend on the word

    def missing(self, frames: frozenset[str]) -> str:
        """The names that a swap with these frames lacks; empty if it fits."""
        return " ".join(names[0] for names in self.needs if frames.isdisjoint(names))


def frame_of(target: Target) -> Frame:
    reader = {"v": _verb, "n": _noun, "a": _adjective, "r": _adverb}.get(target.pos)
    return reader(target) if reader else Frame(())


def _after(target: Target) -> "Token":
    doc = target.span.doc
    return doc[min(target.span.end, len(doc) - 1)]


def _verb(target: Target) -> Frame:
    verb, after = target.head, _after(target)
    children = [child for child in verb.children if not target.span.start <= child.i < target.span.end]
    roles = {child.dep_ for child in children}
    is_particle_next = after.tag_ == "RP" and after.i >= target.span.end
    if "prt" in roles or is_particle_next or verb.dep_ in ("amod", "compound", "prep") or "det" in roles:
        return Frame(((IMPOSSIBLE,),))
    ends_in_preposition = len(target.span) > 1 and any(
        child.dep_ in ("pobj", "pcomp") for child in target.span[-1].rights
    )
    passive = is_passive(verb) and verb.lemma_ != "be"
    has_object = "dobj" in roles or ends_in_preposition or _has_unseen_object(verb, roles)
    transitive = passive or has_object
    needs = [names for child in children if (names := _complement(child, verb, after, transitive))]
    if passive:
        needs.append(("pass",))
    if has_object and ("oo",) not in needs and ("oto",) not in needs:
        needs.append(("oo",) if passive and not ends_in_preposition else ("o",))
    loose = []
    prepositions = [child for child in children if child.dep_ in ("prep", "dative") and child.i > verb.i]
    if after.pos_ == "ADP" and after not in prepositions and after.dep_ != "agent":
        prepositions.append(after)
    for preposition in prepositions:
        name = f"{'op' if transitive else 'p'}:{preposition.lower_}"
        if not _may_be_governed(preposition):
            if not needs:
                needs.append(("i", name))
        elif preposition.lower_ == "of" or (preposition == after and preposition.lower_ != "at"):
            needs.append((name,))
        else:
            loose.append(name)
            if not needs:
                needs.append(("i", name))
    return Frame(tuple(needs or [("i",)]), tuple(loose))


def _complement(child: "Token", verb: "Token", after: "Token", transitive: bool) -> tuple[str, ...] | None:
    has_to = any(other.tag_ == "TO" for other in child.lefts)
    if child.dep_ == "xcomp" or (child.dep_ == "advcl" and after.tag_ == "TO" and after.head == child):
        if has_to:
            return ("oto",) if transitive else ("to",)
        return ("ing",) if child.tag_ == "VBG" and not transitive else ("oo",)
    if child.dep_ == "ccomp" and child.i > verb.i:
        is_finite = any(token.tag_ in ("VBD", "VBZ", "VBP", "MD") for token in (child, *child.lefts))
        is_marked = any(other.dep_ == "mark" for other in child.lefts)
        return ("that",) if is_finite or is_marked else ("oto",) if has_to else ("oo",)
    if child.dep_ == "oprd" or (child.dep_ == "dative" and child.pos_ != "ADP"):
        return ("oo",)
    return ("adj",) if child.dep_ in ("acomp", "attr") else None


def _has_unseen_object(verb: "Token", roles: set[str]) -> bool:
    """As in "the house they bought", and "designed and built the bridge"."""
    if verb.tag_ == "VBN" and is_passive(verb):
        return False
    if verb.dep_ == "relcl" and not roles & {"xcomp", "ccomp"}:
        return not any(token.tag_.startswith("W") or token.lower_ == "that" for token in verb.lefts)
    partners = [child for child in verb.rights if child.dep_ == "conj" and child.i - verb.i <= 3]
    return any(
        any(child.dep_ == "dobj" for child in partner.rights) or _has_unseen_object(partner, set())
        for partner in partners
        if verb.nbor().dep_ in ("cc", "punct") and partner.i - verb.i == 2
    )


def _may_be_governed(preposition: "Token") -> bool:
    if preposition.lower_ not in word_set("lists/governed-prepositions.txt"):
        return False
    if preposition.lower_ in ("of", "to", "into", "as", "with", "from"):
        return True
    return not any(child.dep_ == "pobj" and child.ent_type_ in _TIME_OR_PLACE for child in preposition.rights)


def _clause_or_preposition(target: Target) -> tuple[list[tuple[str, ...]], tuple[str, ...]]:
    after = _after(target)
    if after.i < target.span.end:
        return [], ()
    if after.tag_ == "TO":
        return [("to",)], ()
    if after.lower_ in ("that", "whether") and after.dep_ == "mark":
        return [("that",)], ()
    if after.pos_ in ("ADP", "SCONJ") and (_may_be_governed(after) or after.lower_ in ("in", "by")):
        return [], (f"p:{after.lower_}",)
    return [], ()


def _noun(target: Target) -> Frame:
    noun = target.head
    needs, loose = _clause_or_preposition(target)
    if noun.dep_ in ("compound", "nmod", "amod", "npadvmod") or _after(target).pos_ == "NOUN":
        return Frame((("mod",),))
    determiners = [child for child in noun.lefts if child.dep_ in ("det", "poss", "nummod")]
    if target.tag == "NNS" or any(child.lower_ in _COUNTING for child in determiners):
        needs.append(("c",))
    elif not determiners:
        needs.append(("m",))
    return Frame(tuple(needs), loose)


def _adjective(target: Target) -> Frame:
    word = target.head
    if any(child.dep_ == "det" for child in word.lefts) and word.dep_ != "amod":
        return Frame(((IMPOSSIBLE,),))  # used as a noun: "the former"
    while word.dep_ == "conj" and word.head.pos_ == "ADJ":
        word = word.head
    if word.dep_ in ("amod", "compound", "nmod") and word.i < word.head.i:
        return Frame((("attr",),))
    needs, loose = _clause_or_preposition(target)
    if loose and loose[0] not in ("p:in", "p:at"):
        needs, loose = [loose], ()
    return Frame((("pred",), *needs), loose)


def _adverb(target: Target) -> Frame:
    word, after = target.span.root, _after(target)
    if after.like_num or after.is_currency:
        before = target.span[0].nbor(-1) if target.span.start else after
        is_inside_noun_phrase = before.pos_ in ("DET", "ADJ") or before.tag_ in ("PRP$", "POS")
        return Frame(((IMPOSSIBLE if is_inside_noun_phrase else "num",),))  # not "its about 200 steps"
    if word.head == after and after.pos_ in ("ADJ", "ADV"):
        return Frame((("adj",),))
    if target.span[0].is_sent_start or target.span[0].is_title:
        return Frame((("start",),))
    if word.head.pos_ not in ("VERB", "AUX") or word.head.lemma_ == "be":
        return Frame((("v", "adj"),))
    if word.i > word.head.i:
        return Frame((("end",),))
    has_subject_after = any(child.dep_.startswith("nsubj") and child.i > word.i for child in word.head.lefts)
    return Frame((("start",) if has_subject_after else ("v",),))
