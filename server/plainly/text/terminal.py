"""Messages and progress. They go to standard error, so that standard output holds only results."""

import os
import sys


def say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def own_command() -> str:
    """How this user starts Plainly: through the checkout's launcher, or as an installed command."""
    return os.environ.get("PLAINLY_LAUNCHER", "plainly")


class Progress:
    """Reports progress. On a terminal, a line replaces the one before if both start alike, up to a colon."""

    def __init__(self) -> None:
        self._shown = ""

    def __call__(self, line: str) -> None:
        if not sys.stderr.isatty():
            say(line)
            return
        if line.partition(": ")[0] != self._shown.partition(": ")[0]:
            self.finish()
        print("\r" + line.ljust(len(self._shown)), end="", file=sys.stderr, flush=True)
        self._shown = line

    def finish(self) -> None:
        if self._shown:
            say("")
        self._shown = ""

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *error: object) -> None:
        self.finish()
