"""Selection, page, tooltip, links and restore, in Chromium on the Wikipedia pages in PLAINLY_DATA."""

import argparse
import sys
from pathlib import Path

from workload import row, serving

# isort: split
from browser.harness.chromium import Tab, chromium
from browser.harness.servers import Relay, Site
from plainly.text.options import LEVELS
from plainly.training.datasets import dataset_path
from playwright.sync_api import sync_playwright

SELECT_FIRST_PARAGRAPHS = """() => {
  const paragraphs = [...document.querySelectorAll("p")].filter((p) => p.innerText.length > 100);
  getSelection().setBaseAndExtent(paragraphs[0], 0, paragraphs[4], paragraphs[4].childNodes.length);
  const range = getSelection().getRangeAt(0).cloneRange();
  window.changedOutside = () =>
    noted.filter(([node, text]) => node.nodeValue !== text && !range.intersectsNode(node)).length;
}"""
FIRST_CHANGED_WORD = """() => {
  const [range] = CSS.highlights.get("plainly-word");
  range.startContainer.parentElement.scrollIntoView({ block: "center" });
  const [box] = range.getClientRects();
  const [, before] = noted.find(([node]) => node === range.startContainer);
  return [box.x + box.width / 2, box.y + box.height / 2, String(range), before.replace(/\\s+/g, " ")];
}"""
TEXT_WITHOUT_NOTES = """() => {
  const copy = document.body.cloneNode(true);
  const unread = "sup.reference, .Inline-Template, style, [style*='display:none']";
  for (const element of copy.querySelectorAll(unread)) element.remove();
  const glosses = [...(CSS.highlights.get("plainly-gloss") ?? [])].map(String);
  return glosses.reduce((text, gloss) => text.replace(gloss, ""), copy.textContent);
}"""
PROTECTED_TEXT = (
    "[...document.querySelectorAll('sup, math, code, cite')].map((element) => element.textContent)"
)


def is_shown(text: str, shown: str) -> bool:
    """White space aside, and whatever stands in the page for a formula."""
    return all(part in shown for part in "".join(text.split()).split("\ufffc"))


def checks(tab: Tab, relay: Relay, screenshot: Path | None) -> list[tuple[str, str, bool]]:
    """Each check's name, what was seen, and whether it held."""
    tab.probe("note")
    links, protected = tab.probe("links"), tab.page.evaluate(PROTECTED_TEXT)

    tab.page.evaluate(SELECT_FIRST_PARAGRAPHS)
    part = tab.simplify("simplify-selection")["changes"]
    outside = tab.page.evaluate("changedOutside()")
    found = [("Selection", f"{part} changes, {outside} outside it", part > 0 and outside == 0)]

    tab.page.evaluate("getSelection().removeAllRanges()")
    tab.simplify()
    whole = tab.scroll_through()
    grade = f"grade {whole['grade']['before']:.1f} to {whole['grade']['after']:.1f}"
    found.append(
        ("Page", f"{whole['changes']} changes, {whole['hints']} hints, {grade}", whole["changes"] > part)
    )

    # The last reply for each text is the one that stands. Every change in it must have reached the page.
    replies = {
        block["text"]: reply
        for request in relay.simplify_requests()
        for block, reply in zip(
            request["blocks"], relay.forward("/v1/simplify", request)[1]["blocks"], strict=True
        )
    }
    shown = "".join(tab.page.evaluate(TEXT_WITHOUT_NOTES).split())
    changed = [reply["text"] for reply in replies.values() if reply["edits"]]
    wrong = [text for text in changed if not is_shown(text, shown)]
    seen = f"{len(changed) - len(wrong)} of {len(changed)}" + "".join(f"\n    not: {text}" for text in wrong)
    found.append(("Blocks that read as the server wrote", seen, not wrong))

    x, y, easy, before = tab.page.evaluate(FIRST_CHANGED_WORD)
    tab.page.mouse.move(x, y)
    original = tab.tooltip.locator(".original").inner_text()
    found.append(("Tooltip", f"{easy} ← {original}", original != easy and original in before))
    if screenshot:
        tab.page.screenshot(path=screenshot, caret="initial")  # hiding the caret would change the DOM

    found.append(("Links", f"{len(links)} as they were", tab.probe("links") == links))
    is_kept = tab.page.evaluate(PROTECTED_TEXT) == protected
    found.append(("Footnote marks, formulas, code", f"{len(protected)} as they were", is_kept))
    tab.run("restore-page")
    found.append(("Restore", "the same nodes, with the same text", tab.probe("isAsNoted")))
    found.append(("Errors in the page", str(len(tab.errors)), not tab.errors))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--screenshots", type=Path, metavar="DIR")
    parser.add_argument("--level", choices=LEVELS, default="B1")
    arguments = parser.parse_args()
    folder = arguments.screenshots
    pages = sorted(dataset_path("pages").glob("*.html"))
    has_passed = bool(pages)
    with (
        serving() as server,
        Relay(server) as relay,
        Site() as site,
        sync_playwright() as playwright,
        chromium(playwright, relay.port) as browser,
    ):
        browser.set(level=arguments.level)
        for page in pages:
            print(f"\n{page.name}")
            relay.requests.clear()
            tab = browser.open(site.add(page.read_text(encoding="utf-8")))
            for name, seen, held in checks(tab, relay, folder and folder / f"{page.stem}.png"):
                row(f"  {name}", seen if held else f"FAILED: {seen}")
                has_passed &= held
    sys.exit(0 if has_passed else 1)


if __name__ == "__main__":
    main()
