"""Progress lines for long training runs."""

import sys


def report(line: str) -> None:
    print(line, file=sys.stderr, flush=True)
