"""On a site that the extension has no permission for, the shortcut itself must let it in."""

from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from browser.harness.chromium import OTHER_HOST, chromium
from browser.harness.programs import until
from browser.harness.screen import virtual_screen


def test_the_shortcuts_grant_access_through_active_tab(playwright, server_port, site):
    with (
        virtual_screen() as screen,
        chromium(
            playwright, server_port, ["--ozone-platform=x11"], headless=False, env=screen.environment
        ) as browser,
    ):
        commands = browser.worker.evaluate("chrome.commands.getAll()")
        keys = {command["name"]: command["shortcut"].lower() for command in commands}
        tab = browser.open(site.url("article.html", OTHER_HOST))
        tab.probe("note")
        with pytest.raises(Error, match="Cannot access"):
            tab.run("status")

        def first_shortcut_works():
            """With no window manager, keys go to the window under the pointer, which may lose them."""
            tab.page.evaluate("window.isClicked = false")
            screen.xdotool("mousemove", 900, 650, "click", 1)
            until(lambda: tab.page.evaluate("window.isClicked"))
            tab.probe("select", "purchased")
            screen.press(keys["simplify-selection"])
            with suppress(TimeoutError):
                return until(lambda: "bought" in tab.page.text_content("#first"), patience=8)

        tab.page.evaluate("addEventListener('click', () => (window.isClicked = true))")
        until(first_shortcut_works)
        tab.expect("#third").to_contain_text("Numerous")

        screen.press(keys["simplify-page"])
        tab.expect("#third").to_contain_text("Many")
        tab.probe("select", "estuary")
        screen.press(keys["explain-word"])
        expect(tab.tooltip).to_contain_text("river")

        screen.press(keys["restore-page"])
        until(lambda: tab.probe("isAsNoted"))
