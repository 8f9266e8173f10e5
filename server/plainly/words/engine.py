"""What the word engines have in common."""

from collections.abc import Sequence
from typing import Protocol

from plainly.text.edits import Swap
from plainly.text.options import Options
from plainly.text.results import Suggestion
from plainly.words.targets import Target


class Gate(Protocol):
    """An engine's view of the guards. It asks before slow work, and says why it gives a word up."""

    def may_swap(self, start: int, end: int, rule: str) -> bool: ...

    def refuse(self, start: int, end: int, rule: str, guard: str) -> None: ...


class Engine(Protocol):
    """It supplies candidates, and leaves guards, capitals, articles and meanings to the shared path."""

    name: str
    # How far into the reader's own level the engine tries words, as a share of a level.
    margin: float

    def swaps(self, targets: Sequence[Target], options: Options, gate: Gate) -> list[Swap]:
        """For some of one passage's hard words, which come in reading order."""

    def suggest(self, target: Target, options: Options) -> Suggestion: ...
