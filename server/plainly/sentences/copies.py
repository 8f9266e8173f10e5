"""Finding, in what a rule wrote, the words that it took from the sentence."""

from collections.abc import Sequence
from typing import NamedTuple

from plainly.text.edits import Copy
from plainly.text.spans import Spans


class Source(NamedTuple):
    """A span that a rule asked for, and the text that it was given."""

    start: int
    end: int
    text: str
    inflected: bool = False


def copies_in(written: str, sources: Sequence[Source]) -> tuple[Copy, ...]:
    """A longer source is matched first, and of two alike, the later."""
    copies, taken = [], Spans()
    for source in sorted(dict.fromkeys(reversed(sources)), key=lambda source: -len(source.text)):
        at = _find(written, source.text, taken)
        if at is not None:
            until, opens = at + len(source.text), written[:at].endswith(". ") and written[at].isupper()
            taken.add(at, until)
            copies.append(Copy(source.start, source.end, at, until, source.inflected, opens))
    return tuple(sorted(copies, key=lambda copy: copy.at))


def _find(written: str, words: str, taken: Spans) -> int | None:
    """Where the words stand whole, whatever the case of their first letter."""
    for at in range(len(written) - len(words) + 1):
        until = at + len(words)
        if written.startswith(words[1:], at + 1) and written[at].lower() == words[0].lower():
            run_on = written[at - 1 : at].isalnum() or written[until : until + 1].isalnum()
            if not run_on and not taken.overlaps(at, until):
                return at
    return None
