"""Much prose, so that any change of behaviour shows as a readable diff.

After a change that is meant, run with UPDATE_SNAPSHOTS=1, and read every line of the diff.
"""

import os
from pathlib import Path

import pytest
from plainly import Block, Options

FOLDER = Path(__file__).parent
GENRES = sorted(path.stem for path in (FOLDER / "prose").glob("*.txt"))
RUNS = [(genre, "general") for genre in GENRES] + [("medical", "medical"), ("science", "medical")]


def described(text, result):
    """The paragraph with each change marked, then a line for each hint."""
    pieces, reached = [], 0
    for edit in result.edits:
        pieces += [text[reached : edit.start], f"[{edit.original} → {edit.replacement}]"]
        reached = edit.end
    yield "".join(pieces) + text[reached:]
    hints = [(hint.start, hint) for hint in result.hints]
    hints += [(edit.start, hint) for edit in result.edits for hint in edit.hints]
    yield from (
        f"    {hint.original}: {hint.gloss or '-'} | {hint.meaning}"
        for _, hint in sorted(hints, key=lambda each: each[0])
    )


@pytest.mark.parametrize("level", ["A2", "B1"])
@pytest.mark.parametrize(("genre", "domain"), RUNS)
def test_prose_matches_its_snapshot(simplifier, genre, domain, level):
    texts = (FOLDER / "prose" / f"{genre}.txt").read_text(encoding="utf-8").splitlines()
    results = simplifier.simplify_blocks(list(map(Block, texts)), Options(level, domain=domain))
    lines = [line for pair in zip(texts, results, strict=True) for line in described(*pair)]
    snapshot = FOLDER / "output" / f"{genre}.{domain}.{level}.txt"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        snapshot.write_text("\n".join(lines) + "\n", encoding="utf-8")
    assert lines == snapshot.read_text(encoding="utf-8").splitlines()
