"""The text that the server's benchmarks send, and the server that they send it to."""

import platform
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path

import psutil
from plainly.training.datasets import read_dataset

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from serving import Server, serving

__all__ = ["Server", "serving"]

WARM_UP = (
    "The ancient manuscript, which scholars had neglected, was eventually acquired by a wealthy merchant."
)
_SENTENCES_A_PARAGRAPH = 3


def sentences() -> list[str]:
    """Wikipedia sentences that nothing is fitted to: every other one before its split, the rest after."""
    rows = read_dataset("sentences/wikisplit.dev.jsonl")
    return [row["references"][0] if index % 2 else row["text"] for index, row in enumerate(rows)]


def paragraphs(words: int, skip: int = 0) -> list[str]:
    """About that many words, from after the first `skip` sentences."""
    pool = sentences()
    found: list[str] = []
    for start in range(skip, len(pool), _SENTENCES_A_PARAGRAPH):
        if words <= 0:
            break
        found.append(" ".join(pool[start : start + _SENTENCES_A_PARAGRAPH]))
        words -= len(found[-1].split())
    return found


def word_count(texts: Iterable[str]) -> int:
    return sum(len(text.split()) for text in texts)


def seconds(work: Callable[..., object], *arguments: object, **options: object) -> float:
    started = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - started


def resident_megabytes(server: Server) -> float:
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


def describe_machine() -> None:
    print(
        f"{platform.system()} {platform.machine()}, {psutil.cpu_count()} cores, "
        f"Python {platform.python_version()}, load average {psutil.getloadavg()[0]:.1f}\n"
    )


def row(name: str, figure: str, target: str = "", met: bool = True) -> None:
    verdict = f"{'met' if met else 'MISSED'}: {target}" if target else ""
    print(f"{name:44}{figure:44}{verdict}".rstrip(), flush=True)
