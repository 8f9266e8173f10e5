"""Takes the pictures in docs/images. With --all DIR, takes every surface in light and dark instead."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from workload import Server, serving

# isort: split
from browser.harness.chromium import Browser, Tab, chromium
from browser.harness.programs import REPOSITORY
from browser.harness.servers import Relay, Site, port_of
from playwright.sync_api import Page, expect, sync_playwright

ARTICLE_SIZE = {"width": 660, "height": 400}
IN_THE_DOCS = ("before", "after", "tooltip", "popup")

Shots = Iterator[tuple[str, Page]]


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


def shots(browser: Browser, site: Site, server: Server) -> Shots:
    tab = browser.open(site.url("article.html"))
    yield from article_shots(tab)
    yield "popup", fitted_popup(browser, tab, "#example")

    browser.set(domain="medical", display="point")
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="DIR")
    everything = parser.parse_args().all
    with (
        serving() as server,
        Site() as site,
        sync_playwright() as playwright,
        chromium(playwright, port_of(server), device_scale_factor=1.5) as browser,
    ):
        for name, page in shots(browser, site, server):
            is_own_page = name.startswith(("options", "first-run", "try-it"))
            if everything:
                for scheme in ("dark", "light"):
                    page.emulate_media(color_scheme=scheme)
                    page.screenshot(path=everything / f"{name}-{scheme}.png", full_page=is_own_page)
            elif name in IN_THE_DOCS:
                page.screenshot(path=REPOSITORY / "docs" / "images" / f"{name}.png")
                if name == IN_THE_DOCS[-1]:
                    break


if __name__ == "__main__":
    main()
