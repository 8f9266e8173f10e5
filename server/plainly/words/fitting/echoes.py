"""Plain words that the writer has already put beside the term."""

import re

from plainly.english.word_classes import is_grammar_word

_EXPLAINED_WITHIN = 24  # characters beyond the length of the explanation


def repeats_neighbours(plain: str, text: str, start: int, end: int) -> bool:
    """As in "hypertension (high blood pressure)", or "skin dermatitis" becoming "skin skin rash"."""
    words = re.findall(r"\w+", re.sub("^an? ", "", plain.lower()))
    reach = len(plain) + _EXPLAINED_WITHIN
    before, after = text[max(start - reach, 0) : start].lower(), text[end : end + reach].lower()
    beside = re.findall(r"(\w+) $", before) + re.findall(r"^ (\w+)", after)
    content = {word.removesuffix("s") for word in words if not is_grammar_word(word)}
    if any(word.removesuffix("s") in content for word in beside):
        return True
    phrase, link = r"\W+".join(words), r"(?:\( ?|,? (?:or|is|means|(?:also )?(?:called|known as)) )"
    if len(words) > 1 and (
        re.match(rf"(?: of(?: \w+){{1,2}})? (?:and|or) {phrase}\b", after)
        or re.search(rf"\b{phrase} (?:and|or) $", before)
    ):
        return True  # the writer means two things: "blood flow and perfusion"
    return bool(
        re.match(rf" ?{link}(?:an? |the )?{phrase}\b", after)
        or re.search(rf"\b{phrase},? ?(?:is |are )?{link}(?:an? |the )?$", before)
    )
