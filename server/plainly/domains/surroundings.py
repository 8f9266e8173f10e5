"""Signs in the text around a term that it should stay as it is."""

import re

from plainly.english.frequency import zipf
from plainly.english.inflection import lemmas_by_pos
from plainly.text.tables import word_set

_NAMING = re.compile(
    r"\b(?:called|termed|known as|referred to as|the (?:term|word|name)) (?:an? |the )?$", re.I
)
_OWNER = re.compile(r"\b([A-Z][a-z]{3,}) ?['’]s? $")
_ENDS_NAME = re.compile(r" (?:(?:\w{4,} )?syndrome|index|scale|questionnaire|factor)", re.I)
_DENIED_LIST = re.compile(r"\b(?:no|nil|denies) ((?:[a-z]+/){2,}[a-z]+)(?![\w/]|\.\w)", re.I)
_LIST_WITHIN = 80  # characters
_COMMON = 4.5  # Zipf frequency, above that of most surnames
_CAPITALS_WITHIN = 60  # characters
_LONGEST_ACRONYM = 6  # letters; some spell a word, as "PEARL" does
_HYPHENS = ("-", "‐", "‑")
_EXPLAINED_WITHIN = 24  # characters beyond the length of the explanation


def is_part_of_word(text: str, start: int, end: int) -> bool:
    """As in "non-malignant" and "MI-related"."""
    before, after = text[max(start - 2, 0) : start], text[end : end + 2]
    return (before.endswith(_HYPHENS) and before[0].isalnum()) or (
        after.startswith(_HYPHENS) and after[-1].isalnum()
    )


def is_in_name(text: str, start: int, end: int) -> bool:
    """As in "the Renal Association", "Hashimoto's thyroiditis" and "post-viral fatigue syndrome"."""
    owner = _OWNER.search(text, max(start - _EXPLAINED_WITHIN, 0), start)
    if _ENDS_NAME.match(text, end) or (owner and zipf(owner[1].lower()) < _COMMON):
        return True
    if not re.match(r"[A-Z][a-z]{3}", text[start:end]):
        return False
    follows_word = re.search(r"[A-Za-z] $", text[max(start - 2, 0) : start])
    return bool(follows_word or re.match(r" [A-Z][a-z]{2}", text[end : end + 4]))


def is_mentioned(text: str, start: int) -> bool:
    """As in "this is called hypertension", where the word itself is the point."""
    return bool(_NAMING.search(text, max(start - _EXPLAINED_WITHIN, 0), start))


def is_label(text: str, start: int, end: int) -> bool:
    """As in "heart attack (MI)", where the brackets give the short form of what was just said."""
    short = text[start:end]
    return short.isupper() and short.isalnum() and text[max(start - 1, 0) : end + 1] == f"({short})"


def is_in_denied_list(text: str, start: int) -> bool:
    """As in "no cough/SOB/wheeze", which is not a path."""
    offset = max(start - _LIST_WITHIN, 0)
    lists = _DENIED_LIST.finditer(text, offset, start + _LIST_WITHIN)
    return any(found.start(1) <= start < found.end(1) for found in lists)


def is_in_capitals(text: str, start: int, end: int) -> bool:
    """Whether the term is part of a heading or sentence set in capitals, and not just an abbreviation."""
    if not text[start:end].isupper():
        return False
    own = text[start:end].lower().split()
    if len(own) > 1 and all(len(word) > 2 and lemmas_by_pos(word) for word in own):
        return True
    before = re.split(r"[a-z.:\n]", text[max(start - _CAPITALS_WITHIN, 0) : start])[-1]
    after = re.split(r"[a-z.:\n]", text[end : end + _CAPITALS_WITHIN])[0]
    words = re.findall(r"[A-Z]{4,}", before + text[start:end] + after)
    lengths = [len(word) for word in words if lemmas_by_pos(word.lower())]
    return sum(lengths) > _LONGEST_ACRONYM


def repeats_neighbours(plain: str, text: str, start: int, end: int) -> bool:
    """As in "hypertension (high blood pressure)", or "skin dermatitis" becoming "skin skin rash"."""
    words = re.findall(r"\w+", re.sub("^an? ", "", plain.lower()))
    reach = len(plain) + _EXPLAINED_WITHIN
    before, after = text[max(start - reach, 0) : start].lower(), text[end : end + reach].lower()
    beside = re.findall(r"(\w+) $", before) + re.findall(r"^ (\w+)", after)
    content = {word.removesuffix("s") for word in words if word not in word_set("lists/function-words.txt")}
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
