"""Is it mentioned? Where a text names or defines a word, the reader has to see that word."""

import re
from typing import TYPE_CHECKING

from plainly.text.passage import Passage
from plainly.text.tables import word_set

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

_NAMED_AS = re.compile(r"\b(?:known|referred to|described|defined|translated) as(?: an?| the)? $")
_DEFINED = re.compile(
    r" ?(?:\([^()]{1,80}\) ?)?,? ?(?:means(?! that)|refers? to|denotes?"
    r"|(?:is|are|can be) (?:defined|an? (?:word|term))|(?:also|sometimes|often) (?:called|known)"
    r"|(?:comes|derives|is derived) from (?:the )?(?:Latin|Greek|Old))\b"
)
_GLOSSED = re.compile(r" \((?:or|also|from|i\.e|that is|meaning|plural)\b")
_LONGEST_LEAD_IN = 30  # characters, enough for "referred to as the "


def is_mentioned(span: "Span", passage: Passage) -> bool:
    """As in "this is called hypertension" and "myalgia comes from the Greek"."""
    text, first = passage.text, span[0]
    if _DEFINED.match(text, span.end_char) or _GLOSSED.match(text, span.end_char):
        return True
    while first.i and span.start - first.i < 3 and first.nbor(-1).dep_ in ("amod", "compound", "det"):
        if first.nbor(-1).lower_ in word_set("lists/naming-words.txt"):
            break
        first = first.nbor(-1)
    if first.i and _introduces_name(first.nbor(-1), span.root):
        return True
    return bool(_NAMED_AS.search(text[max(first.idx - _LONGEST_LEAD_IN, 0) : first.idx]))


def is_introduced(span: "Span", passage: Passage) -> bool:
    """As the subject of an article is: alone in bold or italics, or in "An estuary is a body of water"."""
    word = span.root
    edges = (span.start_char, span.end_char)
    if word.pos_ in ("NOUN", "PROPN") and all(passage.crosses_boundary(at - 1, at + 1) for at in edges):
        return True
    return _is_defined_subject(word.head if word.dep_ in ("amod", "compound") else word)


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
