"""`python -m plainly` is the `plainly` command."""

import sys

from plainly.cli import main

if __name__ == "__main__":
    sys.exit(main())
