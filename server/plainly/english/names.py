"""Is it a name?"""

import re
from typing import TYPE_CHECKING

from plainly.english.capitals import MOSTLY_A_NAME, named_share
from plainly.english.frequency import counts, zipf

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

# A capital that opens a sentence may hide a name, so where anything else points to one, this share is enough.
OPENING_NAME_SHARE = 0.15
_NAME_LABELS = {"PERSON", "ORG", "GPE", "LOC", "FAC", "PRODUCT", "EVENT", "WORK_OF_ART", "LAW", "NORP"}
_TITLE_GOES_ON = re.compile(r" (?:(?:and|of|the|in|for|on|&) ){0,2}[A-Z]")
_OWNER = re.compile(r"\b([A-Z][a-z]{3,}) ?['’]s? $")
_ENDS_NAME = re.compile(r" (?:(?:\w{4,} )?syndrome|index|scale|questionnaire|factor)", re.I)
_BEFORE_DEFINED_TERM = ("the", "this", "that", "such", "any", "each", "a", "an", "your", "our", "its")
_COMMON = 4.5  # Zipf frequency, above that of most surnames


def is_name(token: "Token", is_term: bool = False) -> bool:
    """A capital marks a name, unless it only opens the sentence.

    A glossary's term (`is_term`) may be an abbreviation or a rare word, so neither counts against it.
    """
    if token.is_lower:
        return False
    if is_term:
        follows_word = token.i > 0 and token.nbor(-1).is_alpha
        goes_on = re.match(" [A-Z][a-z]{2}", _text_after(token))
        return token.is_title and len(token) > 3 and bool(follows_word or goes_on)
    if not token.is_title or not _opens_sentence(token):
        return True
    share = named_share(token.text)
    if token.pos_ == "ADV" and _starts_title(token):
        return True
    if token.pos_ in ("ADV", "ADP", "SCONJ") and share < 0.5:
        return False
    if _TITLE_GOES_ON.match(_text_after(token)):
        return token.pos_ in ("PROPN", "NOUN") or token.ent_type_ != "" or share > 0.1
    is_tagged = token.pos_ == "PROPN" or token.ent_type_ in _NAME_LABELS
    return share > (OPENING_NAME_SHARE if is_tagged else MOSTLY_A_NAME)


def is_proper_noun(token: "Token") -> bool:
    """Unlike "British" and "I", which have a name's capital too."""
    return token.pos_ == "PROPN" and is_name(token)


def is_defined_term(token: "Token") -> bool:
    """As "Tenant" is in a lease: an ordinary word with a capital, alone after "the" or in first place."""
    follows_determiner = token.i > 0 and token.nbor(-1).lower_ in _BEFORE_DEFINED_TERM
    if not token.is_title or not (follows_determiner or _opens_sentence(token)):
        return False
    is_alone = not _TITLE_GOES_ON.match(
        _text_after(token).replace(" and the ", ", ").replace(" in the ", ", ")
    )
    return is_alone and named_share(token.text) < 0.5 and not _is_between_capitals(token)


def is_in_name(span: "Span", is_term: bool = False) -> bool:
    """As in "the Renal Association", "Hashimoto's thyroiditis" and "post-viral fatigue syndrome"."""
    if not is_term:
        words = [token for token in span if token.is_alpha]
        return any(map(is_name, words)) or span.root.pos_ == "PROPN" or _is_between_capitals(span.root)
    owner = _OWNER.search(
        "".join(token.text_with_ws for token in span.doc[max(span.start - 2, 0) : span.start])
    )
    is_eponym = owner is not None and zipf(owner[1].lower()) < _COMMON
    return is_eponym or bool(_ENDS_NAME.match(_text_after(span[-1]))) or is_name(span[0], is_term)


def _text_after(token: "Token") -> str:
    return token.whitespace_ + token.doc[token.i + 1 : token.i + 4].text


def _is_between_capitals(token: "Token") -> bool:
    doc = token.doc
    sides = doc[max(token.i - 3, 0) : token.i], doc[token.i + 1 : token.i + 4]
    return token.ent_type_ in _NAME_LABELS and all(
        any(other.is_title and other.ent_type_ for other in side) for side in sides
    )


def _opens_sentence(token: "Token") -> bool:
    before = token.doc[max(token.i - 3, 0) : token.i]
    for other in reversed([*before, token]):
        if other.i < token.i and other.text in (".", "!", "?", ":"):
            return True
        if other.i < token.i and not (other.is_punct or other.is_space or other.pos_ in ("SYM", "X")):
            return other.i == 0 and not any(map(str.isalnum, other.text))
        if other.is_sent_start and (other.i == 0 or other.nbor(-1).text != ","):
            return other.i == 0 or not other.nbor(-1).is_alpha
    return False


def _starts_title(token: "Token") -> bool:
    """As in "Frequently Asked Questions": the next word has a capital that only a title would give it."""
    following = token.doc[token.i + 1 : token.i + 2]
    uses = counts(following.text.lower())
    is_content = any(word.is_title and not word.is_stop for word in following)
    return is_content and uses.lower_case > uses.capitalised
