"""British and American spellings of one word."""

import re
from functools import lru_cache

_DIFFERENCES = [
    (re.compile(pattern), american)
    for pattern, american in (
        (r"(?<=\w{3}[iy])s(?=(e[drs]?|ers|ing|ation\w*|able)$)", "z"),
        (r"(?<=\w\w)our(?=(s|ed|ing|ful|less|abl[ey]|ite|hood|er|ly|al)?$)", "or"),
        (r"(?<=\w[bt])re(?=s?$)", "er"),
        (r"(?<=\w{3}e)ll(?=(ed|ing|[eo]r|ous)s?$)", "l"),
        (r"(?<=\w{3}en)c(?=es?$)", "s"),
        (r"(?<=\wlog)ue(?=s?$)", ""),
        (r"[ao]e(?=\w\w|a)", "e"),
        (r"(?<=gram)me", ""),
        (r"(?<=\w{3}[io]l)l(?=(ment)?$)", ""),
        (r"(?<=dg)e(?=ment)", ""),
    )
]
_MAY_DIFFER = re.compile(r"[iy]s[eia]|our|[bt]res?$|ll|ence|logue|[ao]e|gramme|dgement")


@lru_cache(maxsize=16384)
def spelling_key(word: str) -> str:
    """The same for both spellings, though not always a word."""
    if _MAY_DIFFER.search(word):
        for pattern, american in _DIFFERENCES:
            word = pattern.sub(american, word)
    return word
