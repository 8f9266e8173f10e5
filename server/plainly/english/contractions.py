"""Contractions, whose halves look like other words: "doesn't" holds no deer, and "won't" no win."""

from typing import TYPE_CHECKING

from plainly.text.edits import Hint

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

_ENDINGS = {"n't": "not", "'ll": "will", "'ve": "have", "'re": "are", "'m": "am"}
_CUT_STEMS = {"ca": "can", "wo": "will", "sha": "shall", "ai": "am, is or are"}


def full_form(doc: "Doc", start: int, end: int) -> Hint | None:
    """The contraction that holds the span, if one does, with its words as the meaning."""
    span = doc.char_span(start, end, alignment_mode="expand")
    if not span:
        return None
    for ending in doc[max(span.start, 1) : span.start + 2]:
        stem = ending.nbor(-1)
        if span.end <= ending.i + 1 and not stem.whitespace_ and (word := _full_ending(ending)):
            words = f"{_CUT_STEMS.get(stem.lower_, stem.text)} {word}"
            return Hint(stem.idx, ending.idx + len(ending), stem.text + ending.text, words)
    return None


def _full_ending(ending: "Token") -> str | None:
    written = ending.lower_.replace("’", "'")
    following = next((word for word in ending.doc[ending.i + 1 : ending.i + 4] if word.pos_ != "ADV"), ending)
    if written == "'d":
        return "had" if following.tag_ in ("VBN", "VBD") or ending.head.lower_ == "better" else "would"
    if written != "'s" or ending.tag_ == "POS":
        return _ENDINGS.get(written)
    if ending.nbor(-1).lower_ == "let":
        return "us"
    if following.lower_ in ("been", "got"):
        return "has"
    return "is, or has" if following.tag_ in ("VBN", "VBD") else "is"
