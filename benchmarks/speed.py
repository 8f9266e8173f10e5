"""Words a second, start-up and memory, beside spaCy alone and a plain LIGHT-LS, all on the same text.

Every timed pass gets a new parser or server, which has seen one other sentence and none of the text.
Each figure is the median of its passes.
"""

import argparse
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from baseline import Baseline
from plainly.formats.document import read_document
from plainly.models.parser import load_parser, prepare_parser
from plainly.text.options import ENGINES
from workload import (
    WARM_UP,
    describe_machine,
    paragraphs,
    resident_megabytes,
    row,
    seconds,
    sentences,
    serving,
    word_count,
)

LITE = "context --lite"
TARGET_SHARES = {"context": 0.4, "light-ls": 0.5}
LOAD_SPACY = "import sys, spacy; spacy.load(sys.argv[1], exclude=['senter']); print(flush=True)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", type=int, default=8000, help="how much text; default %(default)s")
    parser.add_argument("--text", type=Path, nargs="+", help="use these text, Markdown or HTML files instead")
    parser.add_argument("--passes", type=int, default=3, help="default %(default)s")
    parser.add_argument("--requests", type=int, default=2000, help="for the memory row; default %(default)s")
    arguments = parser.parse_args()
    documents = [read_document(path.read_bytes(), path.name, "en") for path in arguments.text or []]
    texts = [block.text for document in documents for block in document.blocks] or paragraphs(arguments.words)

    describe_machine()
    with serving():  # fetches any missing model, and brings the files into the system's cache
        pass
    timings: dict[str, list[float]] = defaultdict(list)
    for _ in range(arguments.passes):
        for name, taken in one_pass(texts).items():
            timings[name].append(taken)
    report(word_count(texts), {name: median(taken) for name, taken in timings.items()})
    report_memory(arguments.requests)


def one_pass(texts: list[str]) -> dict[str, float]:
    taken = {"floor": time_spacy(texts), "baseline": time_baseline(texts), "spaCy start": time_spacy_start()}
    for name in (*ENGINES, LITE):
        engine, *flags = name.split()
        started = time.perf_counter()
        with serving(*flags) as server:
            if name == "context":
                taken["start"] = time.perf_counter() - started
            server.simplify([WARM_UP], engine=engine)
            taken[name] = seconds(server.simplify, texts, engine=engine)
            taken[f"{name} again"] = seconds(server.simplify, texts, engine=engine)
    return taken


def time_spacy(texts: list[str]) -> float:
    parser = load_parser()
    parser(WARM_UP)
    return seconds(list, parser.pipe(texts))


def time_baseline(texts: list[str]) -> float:
    parser, baseline = load_parser(), Baseline()
    baseline.simplify([parser(WARM_UP)])
    return seconds(baseline.simplify, parser.pipe(texts))


def time_spacy_start() -> float:
    command = [sys.executable, "-c", LOAD_SPACY, prepare_parser() / "pipeline"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        return seconds(process.stdout.readline)  # not the time that Python takes to exit


def report(words: int, taken: dict[str, float]) -> None:
    print(f"{words:,} words; each engine through HTTP, at B1, with splitting")
    labels = {
        "floor": "spaCy's parse alone (the floor)",
        "baseline": "LIGHT-LS on most_similar (the baseline)",
    }
    for name in (*labels, *ENGINES, LITE):
        share, target = taken["floor"] / taken[name], TARGET_SHARES.get(name, 0)
        figure = f"{words / taken[name]:,.0f} words/s, {share:.2f} of the parser's speed"
        row(labels.get(name, name), figure, f"at least {target}" if target else "", share >= target)
    for engine in ENGINES:
        again = taken[f"{engine} again"]
        gain = taken[engine] / again
        row(
            f"A page seen before, {engine}",
            f"{again * 1000:.0f} ms, {gain:.0f} times faster",
            "20 times",
            gain >= 20,
        )
    ratio = taken["start"] / taken["spaCy start"]
    figure = f"{taken['start']:.1f} s, {ratio:.2f} times spaCy's {taken['spaCy start']:.1f} s"
    row("Start to ready", figure, "at most twice", ratio <= 2)


def report_memory(requests: int) -> None:
    with serving() as server:
        sizes = [resident_megabytes(server)]
        for sentence in sentences()[-requests:]:
            server.simplify([sentence])
            sizes.append(resident_megabytes(server))
    quarters = ", ".join(f"{sizes[requests * quarter // 4]:.0f}" for quarter in range(5))
    row("Resident memory, context", f"{max(sizes):.0f} MB at most", "under 900 MB", max(sizes) < 900)
    growth = sizes[-1] / sizes[requests // 2] - 1
    row(
        f"  by quarters of {requests:,} requests",
        f"{quarters} MB",
        "under 3% more in the second half",
        growth < 0.03,
    )


if __name__ == "__main__":
    main()
