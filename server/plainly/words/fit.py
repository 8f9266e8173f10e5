"""What fitting gives."""

from typing import NamedTuple


class Fit(NamedTuple):
    """Words in the form that their place needs, and the words beside it that the change must take in."""

    text: str
    start: int | None = None  # "more affluent" becomes "richer" from its "more" on
    article_at: int | None = None  # "severe MI" needs its "a" before "severe"
    move_to: int | None = None  # "bilateral leg pain" needs "on both sides" after "pain"
