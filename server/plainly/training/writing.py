"""Writing the tables and weights that ship in data/."""

import io
import json
import lzma
from collections.abc import Iterable
from typing import Any

import numpy as np

from plainly.text.tables import DATA


def write_table(name: str, credit: str, rows: Iterable[Iterable[object]]) -> None:
    """Sorted, as SortedTable needs it, under the credit as a comment."""
    lines = sorted("\t".join(map(str, row)).encode() for row in rows)
    header = [f"# {line}".rstrip().encode() for line in credit.strip().splitlines()]
    content = b"\n".join([*header, *lines, b""])
    _write(name, lzma.compress(content) if name.endswith(".xz") else content)


def write_weights(name: str, weights: dict[str, Any]) -> None:
    _write(name, json.dumps(weights, indent=1).encode() + b"\n")


def write_arrays(name: str, **arrays: Any) -> None:
    content = io.BytesIO()
    np.savez_compressed(content, **arrays)
    _write(name, content.getvalue())


def _write(name: str, content: bytes) -> None:
    partial = DATA / f"{name}.partial"
    partial.write_bytes(content)
    partial.replace(DATA / name)
    print(f"Wrote data/{name} ({len(content) / 1e6:.2f} MB).")
