"""Takes the pictures in docs/images, on Wikipedia's "Mozilla" in PLAINLY_DATA. The options take others."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from workload import Server, serving

# isort: split
from browser.harness.chromium import Browser, Tab, chromium
from browser.harness.firefox import firefox
from browser.harness.programs import REPOSITORY, until
from browser.harness.servers import Relay, Site, port_of
from plainly.training.datasets import dataset_path
from playwright.sync_api import Page, expect, sync_playwright

ARTICLE_SIZE = {"width": 660, "height": 400}
README_SIZE = {"width": 620, "height": 440}
WINDOW_SIZE = {"width": 1200, "height": 800}
LEVELS = ("A2", "B1")
# The saved pages have lost their styles. These are close to Wikipedia's own.
WIKIPEDIA_STYLES = """<style>
  body { max-width: 60rem; margin: 1rem auto; padding: 0 1.5rem; color: #202122; font: 16px/1.6 sans-serif; }
  h1, h2 { margin: 1em 0 0.25em; border-bottom: 1px solid #a2a9b1; font-family: serif; font-weight: normal; }
  p { margin: 0.5em 0 1em; }
  a { color: #36c; text-decoration: none; }
  sup, sub { font-size: 80%; line-height: 1; }
  .infobox, .thumb { float: right; clear: right; margin: 0.5em 0 1em 1.5em; font-size: 88%; }
  .infobox { border: 1px solid #a2a9b1; background: #f8f9fa; text-align: left; }
  .hatnote { padding-left: 1.6em; font-style: italic; }
  .mwe-math-mathml-a11y { display: inline !important; }
  img, #toc, #jump-to-nav, .mw-jump-link, .mw-editsection, #mw-navigation { display: none; }
</style>"""
README_SECTION = "#History"
# Whether the extension has marked the page, and has been still for a second.
IS_STILL = """
  const state = [...CSS.highlights.values()].map((highlight) => highlight.size).join();
  if (state !== window.state) [window.state, window.since] = [state, Date.now()];
  return state !== "" && Date.now() - window.since > 1000;
"""

Shots = Iterator[tuple[str, Page]]


def wikipedia_pages(site: Site) -> dict[str, str]:
    return {
        page.stem: site.add(page.read_text(encoding="utf-8").replace("</head>", f"{WIKIPEDIA_STYLES}</head>"))
        for page in sorted(dataset_path("pages").glob("*.html"))
    }


def readme_shots(browser: Browser, site: Site) -> Shots:
    tab = browser.open(wikipedia_pages(site)["wikipedia-mozilla"])
    tab.page.set_viewport_size(README_SIZE)
    tab.page.add_style_tag(content=".thumb, .infobox { display: none; }")
    scroll = f"document.querySelector('{README_SECTION}').scrollIntoView()"
    tab.page.evaluate(scroll)
    yield "before", tab.page
    tab.simplify()
    tab.page.evaluate(scroll)
    yield "after", tab.page
    tab.page.keyboard.press("Alt+Shift+ArrowDown")
    expect(tab.tooltip.locator(".meaning")).to_be_visible()
    tab.page.evaluate("document.querySelector('plainly-overlay').shadowRoot.activeElement.blur()")
    yield "tooltip", tab.page
    yield "popup", fitted_popup(browser, tab, "#example")


def take_in_chromium(browser: Browser, site: Site, folder: Path) -> None:
    for level in LEVELS:
        browser.set(level=level)
        for name, url in wikipedia_pages(site).items():
            tab = browser.open(url)
            tab.page.set_viewport_size(WINDOW_SIZE)
            tab.simplify()
            for screen in (1, 2):
                tab.page.screenshot(path=folder / f"{name}-{level}-chromium-{screen}.png", scale="css")
                tab.probe("scrollOn")
            tab.page.close()


def take_in_firefox(server: Server, site: Site, folder: Path) -> None:
    with firefox(port_of(server)) as tab:
        for level in LEVELS:
            tab.set(level=level)
            for name, url in wikipedia_pages(site).items():
                tab.driver.get(url)
                tab.press_shortcut("simplify-page")
                for screen in (1, 2):
                    until(lambda: tab.driver.execute_script(IS_STILL))
                    tab.driver.save_screenshot(folder / f"{name}-{level}-firefox-{screen}.png")
                    tab.probe("scrollOn")


def article_shots(tab: Tab) -> Shots:
    tab.page.set_viewport_size(ARTICLE_SIZE)
    yield "before", tab.page
    tab.simplify()
    yield "after", tab.page
    for name, word in (("tooltip", "bought"), ("tooltip-hint", "estuary"), ("tooltip-sentence", "But")):
        tab.page.keyboard.press("Escape")
        tab.point_at(word)
        if name != "tooltip-sentence":
            expect(tab.tooltip.locator(".meaning")).to_be_visible()
        yield name, tab.page
    tab.page.keyboard.press("Escape")
    tab.page.emulate_media(forced_colors="active")
    tab.point_at("huge")
    yield "forced-colours", tab.page
    tab.page.emulate_media(forced_colors="none")
    tab.page.keyboard.press("Escape")


def fitted_popup(browser: Browser, tab: Tab, ready: str) -> Page:
    popup = browser.popup(tab)
    expect(popup.locator(ready)).to_be_visible()
    expect(popup.locator("#always")).to_be_visible()
    box = popup.locator("body").bounding_box()
    popup.set_viewport_size({"width": round(box["width"]), "height": round(box["height"])})
    return popup


def every_surface(browser: Browser, site: Site, server: Server) -> Shots:
    tab = browser.open(site.url("article.html"))
    yield from article_shots(tab)
    yield "popup", fitted_popup(browser, tab, "#example")

    browser.set(glosses="after")
    until(lambda: tab.marked("gloss"))
    yield "glosses-after", tab.page

    browser.set(domain="medical", display="point", glosses="point")
    expect(tab.notices).to_be_visible()
    tab.expect("#first").to_contain_text("purchased")
    yield "medical-and-pointing", tab.page
    yield "popup-medical", fitted_popup(browser, tab, "#example")
    browser.reset()

    yield "options-empty", browser.own_page("options")
    saved = [
        {"word": "estuary", "meaning": "where a river meets the sea"},
        {"word": "immense", "meaning": "huge"},
    ]
    browser.store(known=["purchase", "prior to"], saved=saved, sites=["http://127.0.0.1/*"])
    options = browser.own_page("options")
    options.get_by_text("Add words").first.click()
    yield "options", options
    welcome = browser.own_page("welcome")
    expect(welcome.locator("#ready")).to_be_visible()
    yield "first-run", welcome
    try_it = browser.open(server.address)
    try_it.expect("#changes").to_be_visible()
    yield "try-it", try_it.page

    with Relay(server) as relay:
        relay.die()
        browser.set(port=relay.port)
        tab = browser.open(site.url("article.html"))
        tab.page.set_viewport_size(ARTICLE_SIZE)
        tab.simplify()
        yield "server-off", tab.page
        yield "popup-server-off", fitted_popup(browser, tab, "#server-help")
        welcome = browser.own_page("welcome")
        expect(welcome.locator("#server-help")).to_be_visible()
        yield "first-run-server-off", welcome
        browser.reset()


def take_every_surface(browser: Browser, site: Site, server: Server, folder: Path) -> None:
    for name, page in every_surface(browser, site, server):
        is_own_page = name.startswith(("options", "first-run", "try-it"))
        for scheme in ("dark", "light"):
            page.emulate_media(color_scheme=scheme)
            page.screenshot(path=folder / f"{name}-{scheme}.png", full_page=is_own_page)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    choice = parser.add_mutually_exclusive_group().add_argument
    choice("--all", type=Path, metavar="DIR", help="every surface, in light and dark")
    choice("--pages", type=Path, metavar="DIR", help="two screens of each Wikipedia page, at A2 and B1")
    parser.add_argument("--browser", choices=("chromium", "firefox"), help="for --pages; default: both")
    arguments = parser.parse_args()
    folder = arguments.all or arguments.pages or REPOSITORY / "docs" / "images"
    folder.mkdir(parents=True, exist_ok=True)
    with serving() as server, Site() as site:
        if arguments.pages and arguments.browser != "chromium":
            take_in_firefox(server, site, folder)
            if arguments.browser == "firefox":
                return
        with (
            sync_playwright() as playwright,
            chromium(playwright, port_of(server), device_scale_factor=1.5) as browser,
        ):
            if arguments.pages:
                take_in_chromium(browser, site, folder)
            elif arguments.all:
                take_every_surface(browser, site, server, folder)
            else:
                for name, page in readme_shots(browser, site):
                    page.screenshot(path=folder / f"{name}.png")


if __name__ == "__main__":
    main()
