"""Glosses and meanings for hard words that stay. One sense is shown, or none."""

from collections.abc import Iterable, Iterator

from plainly.english.abbreviations import defined_abbreviations
from plainly.lexicon.entries import Sense
from plainly.lexicon.glosses import inflected_gloss
from plainly.text.edits import Hint
from plainly.text.passage import Passage
from plainly.words.targets import Target

# The chance that the sense is right, above which it is shown. Both come from the table that
# `plainly train senses` prints. A gloss is in plain sight, so it needs more.
SURE_OF_GLOSS, SURE_OF_MEANING = 0.8, 0.68
_HYPHENS = ("-", "‐", "‑")


def hints_for(passage: Passage, targets: Iterable[Target]) -> Iterator[Hint]:
    defined = defined_abbreviations(passage.text)
    for target in targets:
        hint = hint_for(passage, target)
        long_form = defined.get(target.lemma)
        if long_form and not (hint and _letters(hint.meaning).startswith(_letters(long_form))):
            continue  # the text gives the abbreviation a meaning of its own
        if _is_part_of_word(target):
            passage.refuse(target.start, target.end, "hint", "part-of-word")
        elif hint:
            yield hint
        elif target.chosen:
            passage.refuse(target.start, target.end, "hint", "unsure")


def hint_for(passage: Passage, target: Target) -> Hint | None:
    if not target.chosen or target.chosen.sureness < SURE_OF_MEANING:
        return None
    sense = target.chosen.sense
    is_glossed = sense.gloss and target.chosen.sureness >= SURE_OF_GLOSS
    gloss = inflected_gloss(sense.gloss, sense.pos, _tag(target, sense)) if is_glossed else None
    return Hint(
        target.start, target.end, passage.text[target.start : target.end], sense.meaning, gloss, sense.id
    )


def _tag(target: Target, sense: Sense) -> str:
    """The tagger takes "pancreas" for a plural, and a participle for a noun or an adjective."""
    form = target.head.lower_
    if sense.pos == "n" and sense.headword.endswith(form):
        return "NN"
    if sense.pos != "v" or target.pos == "v":
        return target.tag
    return {"ng": "VBG", "ed": "VBN"}.get(form[-2:], "VB")


def _letters(words: str) -> str:
    return "".join(filter(str.isalpha, words.lower())).removesuffix("s")


def _is_part_of_word(target: Target) -> bool:
    """As "ordinate" is in "co-ordinate", and "toxic" in "non-toxic"."""
    doc, first, end = target.span.doc, target.span.start, target.span.end
    before, after = doc[max(first - 2, 0) : first + 1], doc[end - 1 : end + 2]
    return any(
        len(three) == 3 and three[1].text in _HYPHENS and " " not in three.text for three in (before, after)
    )
