"""On a 10,000-word page: the time until the first screen is simplified, and the longest task in the page.

The time runs from the menu command, with nothing of ours in the page yet, to the last change of text on
screen. Beside it stands the server's time for the same paragraphs alone. Each gets a new server that has
seen one other sentence, and starts once the browser has finished opening the page. Each figure is the
median of its passes.
"""

import argparse
import html
import re
import time
from contextlib import suppress
from statistics import median

import psutil
from workload import WARM_UP, describe_machine, paragraphs, row, seconds, serving, word_count

# isort: split
from browser.harness.chromium import Browser, Tab, chromium
from browser.harness.programs import until
from browser.harness.servers import Site, port_of
from playwright.sync_api import sync_playwright

WORDS = 10_000
SCREEN = {"width": 1280, "height": 800}
LONGEST_TASK_MS = 50
# Names become links, as they would be in an encyclopedia.
NAME = re.compile(r"(?<=[a-z] )[A-Z][a-z]+(?: [A-Z][a-z]+)*")

NOTE_FIRST_SCREEN = """() => {
  const onScreen = [...document.querySelectorAll("p")]
    .filter((p) => p.getBoundingClientRect().top <= innerHeight);
  const observer = new MutationObserver(() => (window.lastChange = Date.now()));
  for (const p of onScreen) observer.observe(p, { subtree: true, characterData: true });
  return onScreen.length;
}"""
COMMAND = """(id) => {
  const started = Date.now();
  chrome.contextMenus.onClicked.dispatch({ menuItemId: "simplify-page" }, { id });
  return started;
}"""


def markup(texts: list[str]) -> str:
    linked = (NAME.sub(r'<a href="/">\g<0></a>', html.escape(text, quote=False)) for text in texts)
    style = "max-width: 44rem; margin: auto; font: 17px/1.6 sans-serif"
    return f'<main style="{style}">{"".join(f"<p>{text}</p>" for text in linked)}</main>'


def wait_until_idle() -> None:
    """Until the browser and the servers rest. Opening a tab keeps the browser busy for a while."""

    def used() -> float:
        total = 0.0
        for child in psutil.Process().children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                total += sum(child.cpu_times()[:2])
        return total

    def is_idle() -> bool:
        before = used()
        time.sleep(0.5)
        return abs(used() - before) < 0.03

    until(is_idle)


def first_screen(browser: Browser, url: str) -> tuple[float, int]:
    """Milliseconds until the first screen is simplified, and how many paragraphs it shows."""
    with serving() as server:
        server.simplify([WARM_UP])
        browser.set(port=port_of(server))
        tab = browser.open(url)
        count = tab.page.evaluate(NOTE_FIRST_SCREEN)
        wait_until_idle()
        started = browser.worker.evaluate(COMMAND, tab.id)
        tab.page.wait_for_function("window.lastChange", polling=250)
        tab.settle()
        finished = tab.page.evaluate("lastChange")
        tab.page.close()
    return finished - started, count


def server_alone(texts: list[str]) -> float:
    blocks = [{"text": text, "keep": [name.span() for name in NAME.finditer(text)]} for text in texts]
    with serving() as server:
        server.simplify([WARM_UP])
        wait_until_idle()
        return seconds(server.simplify, blocks) * 1000


def longest_task(tab: Tab) -> tuple[float, float]:
    """By the clock and in CPU time, while the whole page is simplified, scrolled through and restored."""
    tools = tab.page.context.new_cdp_session(tab.page)
    events: list[dict] = []
    ended: list[dict] = []
    tools.on("Tracing.dataCollected", lambda chunk: events.extend(chunk["value"]))
    tools.on("Tracing.tracingComplete", lambda event: ended.append(event))
    tools.send("Tracing.start", {"categories": "disabled-by-default-devtools.timeline,blink.user_timing"})
    wait_until_idle()
    tab.page.evaluate("performance.mark('this page').name")
    tab.simplify()
    tab.scroll_through()
    tab.run("restore-page")
    tools.send("Tracing.end")
    until(lambda: tab.page.evaluate("1") and ended)

    thread = next((event["pid"], event["tid"]) for event in events if event["name"] == "this page")
    tasks = [
        event for event in events if event["name"] == "RunTask" and (event["pid"], event["tid"]) == thread
    ]
    return max(task.get("dur", 0) for task in tasks) / 1000, max(task.get("tdur", 0) for task in tasks) / 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--passes", type=int, default=5)
    passes = parser.parse_args().passes
    describe_machine()
    texts = paragraphs(WORDS)
    with (
        serving() as server,
        Site() as site,
        sync_playwright() as playwright,
        chromium(playwright, port_of(server), viewport=SCREEN) as browser,
    ):
        url = site.page(markup(texts))
        browser.reset()
        clock, processor = longest_task(browser.open(url))
        browser.reset()
        in_browser, alone = [], []
        for _ in range(passes):
            elapsed, count = first_screen(browser, url)
            in_browser.append(elapsed)
            alone.append(server_alone(texts[:count]))

    limit = 1.5 * median(alone) + 100
    row("Page", f"{word_count(texts):,} words, {word_count(texts[:count])} on the first screen")
    row("Server alone, first screen", spread(alone))
    row(
        "In Chromium, first screen",
        spread(in_browser),
        f"at most {limit:.0f} ms",
        median(in_browser) <= limit,
    )
    figure = f"{clock:.0f} ms (in CPU time, {processor:.0f} ms)"
    row("Longest task in the page", figure, f"at most {LONGEST_TASK_MS} ms", clock <= LONGEST_TASK_MS)


def spread(times: list[float]) -> str:
    return f"{median(times):.0f} ms (from {min(times):.0f} to {max(times):.0f})"


if __name__ == "__main__":
    main()
