"""Where models and the reader's own packs live."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    """PLAINLY_HOME, or the platform's user data folder. It may not exist yet."""
    chosen = os.environ.get("PLAINLY_HOME")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("plainly", appauthor=False)
