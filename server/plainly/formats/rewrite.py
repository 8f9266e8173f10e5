"""Writing a block's edits back into the file that it came from, with its markup and line ends in place."""

from collections.abc import Callable, Iterable, Sequence

from plainly.formats.prose import Prose
from plainly.text.edits import Edit


def blocked_spans(prose: Prose, edits: Sequence[Edit]) -> list[tuple[int, int]]:
    """The spans of every change that cannot be written without disturbing markup."""
    groups = {edit.group for edit in edits if not _fits(prose, edit)}
    size = len(prose.block.text)
    # An insertion is prevented by keeping the characters on both its sides.
    return [
        (edit.start, edit.end) if edit.original else (max(edit.start - 1, 0), min(edit.end + 1, size))
        for edit in edits
        if edit.group in groups
    ]


def _fits(prose: Prose, edit: Edit) -> bool:
    start, end, replacement = _narrowed(edit)
    if any(prose.ends[at - 1] != prose.starts[at] for at in range(start + 1, end)):
        return False
    # Markdown's emphasis needs something other than a space just inside each of its marks.
    text = prose.block.text
    follows_opening = start < end and prose.seams.get(start, prose.starts[start]) < prose.starts[start]
    precedes_closing = start < end and prose.seams.get(end, 0) > prose.ends[end - 1]
    if follows_opening and precedes_closing and not replacement:
        return False
    if follows_opening and not (replacement or text[end:])[:1].isalnum() and text[start].isalnum():
        return False
    return not (precedes_closing and (replacement or text[:start])[-1:] == " " != text[end - 1])


def _narrowed(edit: Edit) -> tuple[int, int, str]:
    """The edit without the whole words and marks that it leaves as they were at either end."""
    old, new = edit.original.split(" "), edit.replacement.split(" ")
    start, end = edit.start, edit.end
    while len(old) > 1 and len(new) > 1 and old[0] == new[0]:
        start += len(new.pop(0)) + 1
        del old[0]
    while len(old) > 1 and len(new) > 1 and old[-1] == new[-1]:
        end -= len(new.pop()) + 1
        del old[-1]
    return start, end, " ".join(new)


def rewritten(
    source: str, changed: Iterable[tuple[Prose, Sequence[Edit]]], escape: Callable[[str], str]
) -> str:
    """The source with the edits of each block in it. `escape` writes a new character in the file's format."""
    pieces = []
    reached = 0
    for prose, edits in changed:
        if edits:
            start, end, text = _rewritten_block(source, prose, edits, escape)
            pieces += [source[reached:start], text]
            reached = end
    return "".join(pieces) + source[reached:]


def _rewritten_block(
    source: str, prose: Prose, edits: Sequence[Edit], escape: Callable[[str], str]
) -> tuple[int, int, str]:
    size = len(prose.block.text)
    first = min(prose.starts[0], prose.seams.get(0, prose.starts[0]))
    last = max(prose.ends[size - 1], prose.seams.get(size, 0))
    writer = _Writer(source, prose, first)
    for start, end, replacement in map(_narrowed, edits):
        writer.copy_characters(start)
        if start == end:
            writer.copy_source(prose.seams.get(start, prose.starts[start] if start < size else last))
        writer.replace(end, replacement, escape)
    writer.copy_characters(size)
    writer.copy_source(last)
    return first, last, writer.result()


class _Writer:
    """Builds one block's new source. A line end inside an edit moves to a nearby space, and is never lost."""

    def __init__(self, source: str, prose: Prose, start: int) -> None:
        self._source, self._prose = source, prose
        self._pieces: list[str] = []
        self._offset = 0  # in the block
        self._position = start  # in the source
        self._homeless: list[tuple[int, str]] = []  # line ends, each with the piece that it would best be

    def copy_source(self, until: int) -> None:
        if until > self._position:
            self._pieces.append(self._source[self._position : until])
            self._position = until

    def copy_characters(self, until: int) -> None:
        for offset in range(self._offset, until):
            self.copy_source(self._prose.starts[offset])
            self.copy_source(self._prose.ends[offset])
        self._offset = until

    def replace(self, until: int, replacement: str, escape: Callable[[str], str]) -> None:
        prose, first = self._prose, self._offset
        spellings = {" ": " "}  # moved text keeps its own escapes
        for offset in range(first, until):
            self.copy_source(prose.starts[offset])
            written = self._source[prose.starts[offset] : prose.ends[offset]]
            spellings.setdefault(prose.block.text[offset], written)
            if prose.block.text[offset] == " " and written.strip(" ") and written.strip() != written:
                share = (offset - first) / (until - first)
                self._homeless.append((len(self._pieces) + round(share * len(replacement)), written))
            self._position = prose.ends[offset]
        self._pieces += [spellings.get(character) or escape(character) for character in replacement]
        self._offset = until

    def result(self) -> str:
        pieces = self._pieces
        for wanted, line_end in self._homeless:
            nearby = range(max(wanted - 200, 1), min(wanted + 200, len(pieces) - 1))
            # Only before a letter: in Markdown, a line that starts with "-" or "1." starts a list.
            spaces = [at for at in nearby if pieces[at] == " " and pieces[at + 1][0].isalpha()]
            if spaces:
                pieces[min(spaces, key=lambda at: abs(at - wanted))] = line_end
            else:
                pieces.append(line_end)
        return "".join(pieces)
