"""A sentence may run on from one block into the next. The words that span the break must stay."""

import re

from plainly.text.tables import word_set

# A capital A amid small letters is a label, as in "Appendix A".
_CAPITAL_A = r"(?:^|[.!?:]\W*\s|^[^a-z]*\s)\W?A"
_ENDS_IN_ARTICLE = re.compile(rf"(?:(?<![\w'’./-])(?:an?|A[nN])|{_CAPITAL_A})[\s(\[“\"‘]*$")
_FIRST_WORD = re.compile(r"\W*(\w[\w'’-]*)")
_LAST_WORD = re.compile(r"(\w+)\s*$")
_LOOK_BACK = 40  # characters: a few words

Span = tuple[int, int]


def words_to_keep(before: str, after: str, may_run_on: bool) -> tuple[list[Span], list[Span]]:
    """The spans to keep in each of two blocks. `may_run_on` is false where the second is plainly new."""
    offset = max(len(before) - _LOOK_BACK, 0)
    ending = before[offset:]
    last, first = _LAST_WORD.search(ending), _FIRST_WORD.match(after)
    if not first:
        return [], []
    if _ENDS_IN_ARTICLE.search(ending):
        return [], [first.span(1)]
    if may_run_on and last and _continues_phrase(first[1]):
        return [(offset + last.start(1), offset + last.end(1))], [first.span(1)]
    return [], []


def _continues_phrase(word: str) -> bool:
    """As "to" does after "prior", and "out" after "carried"."""
    return word in word_set("lists/governed-prepositions.txt") or word in word_set("lists/particles.txt")
