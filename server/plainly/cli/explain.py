"""`plainly simplify --explain`: which rule made each edit, and which guard refused each candidate."""

from plainly.text.results import Explanation

_LONGEST_QUOTE = 60  # characters


def explained(text: str, explanation: Explanation) -> str:
    """The simplified text, then a line for each edit and refusal, in reading order."""
    notes = [
        (edit.start, f"made by {edit.rule}: {_quoted(edit.original)} → {_quoted(edit.replacement)}")
        for edit in explanation.result.edits
    ]
    notes += [
        (
            refusal.start,
            f"{refusal.rule} refused by {refusal.guard}: {_quoted(text[refusal.start : refusal.end])}",
        )
        for refusal in explanation.refusals
    ]
    return "\n".join([explanation.result.text, *(f"  {start:5}  {note}" for start, note in sorted(notes))])


def _quoted(text: str) -> str:
    return f"“{text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + '…'}”"
