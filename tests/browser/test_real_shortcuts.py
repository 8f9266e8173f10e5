"""Keys that reach Chromium's own window. test_firefox.py presses them in Firefox."""

import pytest
from playwright.sync_api import Error, expect

from browser.harness.chromium import OTHER_HOST, chromium
from browser.harness.programs import REPOSITORY, until
from browser.harness.screen import COMMANDS, shortcut, virtual_screen

REFUSE_TWICE = """() => {
  const real = chrome.scripting.executeScript;
  let refusals = 0;
  chrome.scripting.executeScript = async () => {
    if (++refusals === 2) chrome.scripting.executeScript = real;
    throw new Error("Cannot access contents of the page. Extension manifest must request permission.");
  };
}"""


@pytest.fixture(scope="module")
def screen():
    with virtual_screen() as screen:
        yield screen


@pytest.fixture(scope="module")
def window(playwright, server_port, screen):
    with chromium(
        playwright,
        server_port,
        ["--ozone-platform=x11"],
        without=["--disable-back-forward-cache"],
        headless=False,
        env=screen.environment,
    ) as browser:
        yield browser


def open_and_click(window, screen, url):
    """With no window manager, it is a click that gives a window the keyboard."""
    tab = window.open(url)
    tab.page.evaluate("addEventListener('click', () => (window.isClicked = true))")
    tab.page.screenshot()  # a page takes no input until it has been drawn
    screen.xdotool("mousemove", 900, 650, "click", 1)
    until(lambda: tab.page.evaluate("window.isClicked"))
    return tab


def test_the_shortcuts_let_the_extension_in_and_leave_a_page_its_access_keys(window, screen, site):
    tab = open_and_click(window, screen, site.url("access-keys.html", OTHER_HOST))
    tab.probe("note")
    with pytest.raises(Error, match="Cannot access"):
        tab.run("status")

    tab.probe("select", "purchased")
    screen.press(shortcut("simplify-selection"))
    tab.expect("#text").to_contain_text("She bought numerous")
    screen.press(shortcut("simplify-page"))
    tab.expect("#text").to_contain_text("She bought many")
    tab.probe("select", "estuary")
    screen.press(shortcut("explain-word"))
    expect(tab.tooltip).to_contain_text("river")
    screen.press("alt+shift+Up")
    expect(tab.tooltip).to_contain_text("numerous")
    screen.press(shortcut("restore-page"))
    until(lambda: tab.probe("isAsNoted"))
    assert tab.page.evaluate("followed") == []

    screen.press("alt+shift+e")
    assert until(lambda: tab.page.evaluate("followed")) == ["e"]


def test_the_badge_comes_back_with_its_page(window, screen, site):
    tab = open_and_click(window, screen, site.url("access-keys.html", OTHER_HOST))
    screen.press(shortcut("simplify-page"))
    tab.expect("#text").to_contain_text("bought many")
    tab.settle()
    until(lambda: tab.badge() == "2")
    tab.go(site.page("<p>Another page.</p>"))
    until(lambda: tab.badge() == "")
    tab.page.evaluate("setTimeout(() => history.back())")
    assert until(tab.badge) == "2"


def test_a_late_report_from_the_page_before_sets_no_badge(article, browser):
    report = """(id) => new Promise((respond) => chrome.runtime.onMessage.dispatch(
      { name: "pageChanged", details: { mode: "page", changes: 2 } },
      { tab: { id }, documentLifecycle: "cached" },
      respond,
    ))"""
    browser.worker.evaluate(report, article.id)
    assert article.badge() == ""


def test_a_command_that_reaches_the_page_before_its_permission_is_not_lost(article, browser):
    """A busy Chromium does this by itself, but only now and then."""
    browser.worker.evaluate(REFUSE_TWICE)
    article.choose_from_menu("simplify-page")
    article.expect("#first").to_contain_text("bought")


def test_a_mac_has_keys_that_type_nothing_and_take_no_screenshot():
    for command in COMMANDS.values():
        keys = command["suggested_key"]
        assert keys["mac"] == keys["default"].replace("Alt", "MacCtrl")


def test_the_manual_names_the_keys_of_the_manifest():
    manual = (REPOSITORY / "docs" / "extension.md").read_text(encoding="utf-8")
    for command in COMMANDS.values():
        keys = command["suggested_key"]
        assert f"| {keys['default']} | {keys['mac'].replace('MacCtrl', 'Control')} |" in manual
