"""Words that no engine may swap: names, units, parts of compounds, and words that are talked about."""

import re
from typing import TYPE_CHECKING

from plainly.english.frequency import counts
from plainly.text.passage import Passage
from plainly.text.tables import word_set

if TYPE_CHECKING:
    from spacy.tokens import Token

_NAME_LABELS = {"PERSON", "ORG", "GPE", "LOC", "FAC", "PRODUCT", "EVENT", "WORK_OF_ART", "LAW", "NORP"}
_TITLE_GOES_ON = re.compile(r" (?:(?:and|of|the|in|for|on|&) ){0,2}[A-Z]")
_NAMED_AS = re.compile(r"\b(?:known|referred to|described|defined|translated) as(?: an?| the)? $")
_DEFINED = re.compile(
    r" ?(?:\([^()]{1,80}\) ?)?,? ?(?:means|refers? to|denotes?"
    r"|(?:is|are|can be) (?:defined|an? (?:word|term))|(?:also|sometimes|often) (?:called|known)"
    r"|(?:comes|derives|is derived) from (?:the )?(?:Latin|Greek|Old))\b"
)
_GLOSSED = re.compile(r" \((?:or|also|from|i\.e|that is|meaning|plural)\b")
_JOINERS = frozenset("-‐‑/\u00ad\u200b\u200c\u200d\u2060")


def opens_sentence(token: "Token") -> bool:
    before = token.doc[max(token.i - 3, 0) : token.i]
    for other in reversed([*before, token]):
        if other.i < token.i and other.text in (".", "!", "?", ":"):
            return True
        if other.i < token.i and not (other.is_punct or other.is_space or other.pos_ in ("SYM", "X")):
            return other.i == 0 and not any(map(str.isalnum, other.text))
        if other.is_sent_start and (other.i == 0 or other.nbor(-1).text != ","):
            return other.i == 0 or not other.nbor(-1).is_alpha
    return False


def is_name(token: "Token", passage: Passage) -> bool:
    """A capital marks a name, unless it only opens the sentence."""
    if token.is_lower:
        return False
    if not token.is_title or not opens_sentence(token):
        return True
    uses = counts(token.lower_)
    named_share = (uses.capitalised + 0.2) / (uses.capitalised + uses.lower_case + 1)
    if token.pos_ == "ADV" and _starts_title(token):
        return True
    if token.pos_ in ("ADV", "ADP", "SCONJ") and named_share < 0.5:
        return False
    if _TITLE_GOES_ON.match(passage.text, token.idx + len(token)):
        return token.pos_ in ("PROPN", "NOUN") or token.ent_type_ != "" or named_share > 0.1
    if token.pos_ == "PROPN" or token.ent_type_ in _NAME_LABELS:
        return named_share > 0.15
    return named_share > 0.8


def _starts_title(token: "Token") -> bool:
    """As in "Frequently Asked Questions": the next word has a capital that only a title would give it."""
    following = token.doc[token.i + 1 : token.i + 2]
    uses = counts(following.text.lower())
    is_content = any(word.is_title and not word.is_stop for word in following)
    return is_content and uses.lower_case > uses.capitalised


def must_stay(token: "Token") -> bool:
    """For a word that is not a name itself."""
    if token.pos_ == "PROPN" or (token.ent_type_ in _NAME_LABELS and _inside_name(token)):
        return True
    return token.pos_ == "NOUN" and token.lemma_.lower() in word_set("lists/units.txt")


def is_joined(start: int, end: int, text: str) -> bool:
    """Part of a longer word, as in "self-evident", "and/or" and "purchase(s)"."""
    before, after = text[max(start - 1, 0) : start], text[end : end + 1]
    return any(mark in _JOINERS or mark.isalnum() for mark in before + after) or after == "("


def is_mentioned(token: "Token", passage: Passage) -> bool:
    """The text names or defines the word, so the reader has to see it."""
    text, start, end = passage.text, token.idx, token.idx + len(token)
    if _DEFINED.match(text, end) or _GLOSSED.match(text, end):
        return True
    if token.pos_ in ("NOUN", "PROPN") and _is_emphasised(start, end, passage):
        return True
    first = token
    while first.i and token.i - first.i < 3 and first.nbor(-1).dep_ in ("amod", "compound", "det"):
        if first.nbor(-1).lower_ in word_set("lists/naming-words.txt"):
            break
        first = first.nbor(-1)
    if first.i and _introduces_name(first.nbor(-1), token):
        return True
    head = token.head if token.dep_ in ("amod", "compound") else token
    return bool(_NAMED_AS.search(text[max(first.idx - 30, 0) : first.idx])) or _is_defined_subject(head)


def _introduces_name(before: "Token", token: "Token") -> bool:
    if before.lower_ not in word_set("lists/naming-words.txt"):
        return False
    if before.pos_ != "NOUN":
        return token.pos_ != "ADV" and before.lower_ != "means"
    is_its_verb = before.dep_.startswith("nsubj") and before.head == token and token.head == token
    return not is_its_verb or (token.i + 1 < len(token.doc) and token.nbor().pos_ in ("AUX", "VERB"))


def _is_defined_subject(token: "Token") -> bool:
    """As in "An estuary is a body of water" and "Erosion is the process by which…"."""
    if token.dep_ != "nsubj" or token.head.lower_ not in ("is", "are") or token.n_rights > 1:
        return False
    is_generic = all(
        child.lower_ in ("a", "an") or child.dep_ in ("amod", "compound") for child in token.lefts
    )
    return is_generic and any(child.dep_ == "attr" or child.tag_ == "WRB" for child in token.head.rights)


def _is_emphasised(start: int, end: int, passage: Passage) -> bool:
    return passage.crosses_boundary(start - 1, start + 1) and passage.crosses_boundary(end - 1, end + 1)


def _inside_name(token: "Token") -> bool:
    """Between the capitals of one name."""
    doc = token.doc
    before, after = doc[max(token.i - 3, 0) : token.i], doc[token.i + 1 : token.i + 4]
    return all(any(other.is_title and other.ent_type_ for other in side) for side in (before, after))
