"""How the server bears long text, shapeless text, many clients and requests past its limits."""

import argparse
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil
from workload import (
    WARM_UP,
    Server,
    describe_machine,
    paragraphs,
    resident_megabytes,
    row,
    seconds,
    sentences,
    serving,
    word_count,
)

# Ten times the text may cost this much more for each word, and still count as linear.
LINEAR = 1.5
BLOCKS_A_REQUEST = 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", type=int, default=100_000, help="the long text; default %(default)s")
    words = parser.parse_args().words
    describe_machine()
    compare("Through HTTP", "words", words, through_http)
    for suffix, template in (
        ("txt", "{}\n\n"),
        ("md", "- **Note.** {}\n"),
        ("html", "<p><b>Note.</b> {}</p>\n"),
    ):
        compare(f"A .{suffix} file", "words", words, file_job(suffix, template))
    prose = " ".join(paragraphs(20_000))
    shapes = {
        "Prose in one block": prose,
        "No full stop": re.sub(r"[.!?]", "", prose),
        "No space": prose.replace(" ", ""),
        "Only letters": re.sub(r"[\W\d]", "", prose),
    }
    for name, text in shapes.items():
        compare(name, "characters", 50_000, block_job(text))
    with serving() as server:
        crowd(server, words // 50)
        refusal(server)


def compare(name: str, unit: str, size: int, job: Callable[[int], tuple[float, float]]) -> None:
    """`job` gives the seconds and the peak megabytes that a text of some size takes, in a new process."""
    small, small_peak = job(size // 10)
    row(f"{name}, {size // 10:,} {unit}", f"{small:.2f} s, {small_peak:.0f} MB")
    large, large_peak = job(size)
    row(
        f"{name}, {size:,} {unit}",
        f"{large:.2f} s, {large_peak:.0f} MB",
        "linear time",
        large <= 10 * LINEAR * small,
    )


def peak_during(process: psutil.Process, work: Callable[[], object]) -> tuple[float, float]:
    peak = 0
    with ThreadPoolExecutor(1) as worker:
        taken = worker.submit(seconds, work)
        while True:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, process.memory_info().rss)
            if taken.done():
                return taken.result(), peak / 1e6
            time.sleep(0.02)


def served(texts: list[str]) -> tuple[float, float]:
    requests = [texts[start : start + BLOCKS_A_REQUEST] for start in range(0, len(texts), BLOCKS_A_REQUEST)]
    with serving() as server:
        server.simplify([WARM_UP])
        return peak_during(psutil.Process(server.process.pid), lambda: list(map(server.simplify, requests)))


def through_http(words: int) -> tuple[float, float]:
    return served(paragraphs(words))


def block_job(text: str) -> Callable[[int], tuple[float, float]]:
    return lambda characters: served([text[:characters]])


def file_job(suffix: str, template: str) -> Callable[[int], tuple[float, float]]:
    """`plainly simplify`, with its start-up."""

    def job(words: int) -> tuple[float, float]:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / f"long.{suffix}"
            path.write_text("".join(map(template.format, paragraphs(words))), encoding="utf-8")
            command = [sys.executable, "-m", "plainly", "simplify", path]
            process = psutil.Popen(command, stdout=subprocess.DEVNULL)
            measured = peak_during(process, process.wait)
        assert process.returncode == 0
        return measured

    return job


def crowd(server: Server, words_a_page: int) -> None:
    """Eight clients send a page each, while a ninth asks for single sentences and for the server's health."""
    unseen = reversed(sentences())
    alone = median(seconds(server.simplify, [next(unseen)]) for _ in range(20))
    pages = [paragraphs(words_a_page, skip=400 * client) for client in range(8)]
    short, health = [], []
    with ThreadPoolExecutor(8) as clients:
        started = time.perf_counter()
        replies = [clients.submit(server.simplify, page) for page in pages]
        while not all(map(Future.done, replies)):
            short.append(seconds(server.simplify, [next(unseen)]))
            health.append(seconds(lambda: server.health().raise_for_status()))
            time.sleep(0.2)
        taken = time.perf_counter() - started
    with serving() as fresh:
        right = sum(
            reply.result() == fresh.simplify(page) for reply, page in zip(replies, pages, strict=True)
        )
    figure = f"{taken:.1f} s, {resident_megabytes(server):.0f} MB, {right} of 8 as when alone"
    row(f"Eight clients, {sum(map(word_count, pages)):,} words", figure, "the right answers", right == 8)
    row("  one sentence, on an idle server", f"{alone * 1000:.0f} ms")
    for name, waits in (("one sentence", short), ("/v1/health", health)):
        figure = f"median {median(waits) * 1000:.0f} ms, longest {max(waits) * 1000:.0f} ms"
        row(f"  {name}, meanwhile", figure, "under a fifth of a page's wait", max(waits) < taken / 5)


def refusal(server: Server) -> None:
    reply = server.request("POST", "/v1/simplify", json={"blocks": [{"text": "word " * 1_000_000}]})
    taken = reply.elapsed.total_seconds()
    row(
        "A request of 5 MB",
        f"{reply.status_code} in {taken * 1000:.0f} ms",
        "a quick 413",
        reply.status_code == 413 and taken < 1,
    )


if __name__ == "__main__":
    main()
