"""What lets the reader undo one change and keep the rest."""

from collections.abc import Sequence

from plainly.sentences.clause import Clause
from plainly.text.edits import Restructuring
from plainly.text.passage import Passage
from plainly.text.spans import Spans


def is_separable(part: Clause, whole: Clause, parts: Sequence[Clause]) -> bool:
    """Whether a change inside `part` still reads well once the split of `whole` into `parts` is undone."""
    # A new sentence in the first half would take over a second half that has no subject of its own.
    independent = any(each.end == whole.end and each.supplied is None for each in parts)
    return part.end == whole.end or (independent and part.start == whole.start)


def was_undone(passage: Passage, change: Restructuring) -> bool:
    offsets = (offset for each in change.rewordings for offset in range(each.start, each.end))
    return all(passage.keep.overlaps(offset, offset + 1) for offset in offsets)


def span_in_the_way(
    passage: Passage, changes: Sequence[Restructuring], known: Spans
) -> tuple[int, int] | None:
    """A `keep` span that one of the changes touches: of several, the one most like a link."""
    edited = [(each.start, each.end) for change in changes for each in change.rewordings]
    touched = [span for each in edited for span in passage.keep.over(*each) if not known.overlaps(*span)]

    def looks_undone(span: tuple[int, int]) -> tuple[bool, bool]:
        words = passage.text[span[0] : span[1]]
        return span in edited, not (words[0].isalnum() and words[-1].isalnum())

    return min(touched, key=looks_undone, default=None)
