"""The public data that training, evaluation and benchmarks read, found through PLAINLY_DATA."""

import json
import lzma
import os
from pathlib import Path
from typing import Any

from plainly.text.errors import InputError

WEB_DEV, WEB_TEST = "web/prose.dev.jsonl.xz", "web/prose.test.jsonl.xz"


def dataset_path(name: str) -> Path:
    folder = os.environ.get("PLAINLY_DATA")
    if not folder:
        raise InputError("Set PLAINLY_DATA to the folder that holds the data sets (see docs/evaluation.md).")
    path = Path(folder) / name
    if not path.exists():
        raise InputError(f"{path} is missing. Set PLAINLY_DATA to the folder that holds {name}.")
    return path


def read_dataset(name: str) -> list[dict[str, Any]]:
    with (lzma.open if name.endswith(".xz") else open)(dataset_path(name), "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]
