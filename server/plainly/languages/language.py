"""What the simplifier needs from a language."""

from collections.abc import Callable, Hashable, Sequence
from typing import Protocol

from plainly.text.edits import Findings
from plainly.text.options import Block, Options
from plainly.text.passage import Passage
from plainly.text.results import Suggestion

# A stage is given what the earlier ones found, and returns that with its own findings.
Stage = Callable[[Passage, Options, Findings], Findings]


class Language(Protocol):
    @property
    def revision(self) -> Hashable:
        """It changes when cached results no longer hold."""

    def stages(self) -> Sequence[Stage]: ...

    def read(self, blocks: Sequence[Block]) -> list[Passage | None]:
        """None for a block in another language."""

    def suggest(self, passage: Passage, start: int, end: int, options: Options) -> Suggestion: ...
