"""Chromium with the extension loaded, and a tab as a reader uses it."""

import tempfile
from contextlib import contextmanager
from pathlib import Path

from plainly.cli.extension import build
from playwright.sync_api import expect

from browser.harness.programs import PATIENCE, program, until

PROBES = (Path(__file__).parent / "probes.js").read_text(encoding="utf-8").rstrip().removesuffix(";")
OTHER_HOST = "reader.test"

_RUN = """async ([tabId, command]) => {
  const func = async (name) => (await import(chrome.runtime.getURL("content/main.js"))).run(name);
  return (await chrome.scripting.executeScript({ target: { tabId }, args: [command], func }))[0].result;
}"""
_ACTIVE_TAB = "(await chrome.tabs.query({ active: true, lastFocusedWindow: true }))[0]"

expect.set_options(timeout=PATIENCE * 1000)


@contextmanager
def chromium(playwright, server_port, arguments=(), without=(), **options):
    """The extension is built for `server_port`, so it never calls a server that isn't the test's own."""
    with tempfile.TemporaryDirectory() as scratch:
        build(Path(scratch), server_port)
        context = playwright.chromium.launch_persistent_context(
            Path(scratch) / "profile",
            executable_path=program("chromium", "chromium-browser"),
            ignore_default_args=["--disable-extensions", *without],
            args=[
                f"--load-extension={Path(scratch) / 'plainly-chromium'}",
                f"--host-resolver-rules=MAP {OTHER_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--no-proxy-server",
                *arguments,
            ],
            **{"headless": True, "viewport": {"width": 1000, "height": 700}, **options},
        )
        try:
            context.set_default_timeout(PATIENCE * 1000)
            yield Browser(context)
        finally:
            context.close()


class Browser:
    def __init__(self, context):
        self.context = context
        self.worker = (
            context.service_workers[0] if context.service_workers else context.wait_for_event("serviceworker")
        )
        self.origin = self.worker.url.removesuffix("/background/main.js")
        self._first_page = context.pages[0]
        self.first_run_page = until(self._find_first_run_page)

    def _find_first_run_page(self):
        self._first_page.evaluate("0")  # Playwright hears of new pages only during a call
        return next((page for page in self.context.pages if page.url.endswith("/welcome.html")), None)

    def reset(self):
        for page in self.context.pages:
            if page != self._first_page:
                page.close()
        self.worker.evaluate("Promise.all([chrome.storage.local.clear(), chrome.storage.session.clear()])")
        until(lambda: not self.sites_in_force())

    def sites_in_force(self):
        # The lock makes this wait for any change that is under way.
        ask = "navigator.locks.request('sites', () => chrome.scripting.getRegisteredContentScripts())"
        return [site for script in self.worker.evaluate(ask) for site in script["matches"]]

    def store(self, **values):
        self.worker.evaluate("(values) => chrome.storage.local.set(values)", values)

    def stored(self, key):
        return self.worker.evaluate("async (key) => (await chrome.storage.local.get(key))[key]", key)

    def set(self, **settings):
        self.store(settings={**(self.stored("settings") or {}), **settings})

    def open(self, url):
        page = self.context.new_page()
        return Tab(self, page).go(url)

    def own_page(self, name):
        page = self.context.new_page()
        page.goto(f"{self.origin}/pages/{name}.html")
        return page

    def popup(self, tab):
        """The popup's page, opened behind `tab` so that it acts on `tab`."""
        page = self.context.new_page()
        tab.page.bring_to_front()
        page.goto(f"{self.origin}/pages/popup.html")
        page.locator("#server-state[data-state]").wait_for()
        return page


class Tab:
    def __init__(self, browser, page):
        self.browser = browser
        self.page = page
        self.errors = []
        page.on("pageerror", self.errors.append)
        page.bring_to_front()
        self.id = browser.worker.evaluate(f"async () => {_ACTIVE_TAB}.id")
        self.tooltip = page.get_by_role("dialog", name="Plainly")
        self.notices = page.locator("plainly-overlay .notice")
        self.announcement = page.locator("plainly-overlay [role=status]")

    def go(self, url):
        self.page.goto(url)
        return self

    def probe(self, name, *arguments):
        return self.page.evaluate(f"(values) => (\n{PROBES}).{name}(...values)", list(arguments))

    def run(self, command):
        return self.browser.worker.evaluate(_RUN, [self.id, command])

    def settle(self):
        """Wait until the extension has nothing left to do, and give its status."""
        return until(lambda: not (status := self.run("status"))["busy"] and status)

    def simplify(self, command="simplify-page"):
        self.run(command)
        return self.settle()

    def scroll_through(self):
        """Read to the end of the page, a screen at a time, and give the status there."""
        while self.probe("scrollOn"):
            self.settle()
        return self.settle()

    def choose_from_menu(self, command):
        """Playwright can't open the browser's own menu, so this sends the event that the menu would."""
        send = "async ([id, menuItemId]) => chrome.contextMenus.onClicked.dispatch({ menuItemId }, { id })"
        self.browser.worker.evaluate(send, [self.id, command])

    def badge(self):
        return self.browser.worker.evaluate("(tabId) => chrome.action.getBadgeText({ tabId })", self.id)

    def text(self, selector="body"):
        return " ".join(self.page.locator(selector).inner_text().split())

    def expect(self, selector="body"):
        return expect(self.page.locator(selector))

    def marked(self, kind):
        return self.probe("marked", kind)

    def point_at(self, text):
        self.page.mouse.move(*self.probe("middleOf", text))
        expect(self.tooltip).to_be_visible()
        return self.tooltip

    def double_click(self, text):
        self.page.mouse.dblclick(*self.probe("middleOf", text))
        return self.tooltip

    def press_in_tooltip(self, label):
        self.tooltip.get_by_role("button", name=label, exact=True).click()

    def in_content_script(self, expression):
        """Evaluate in the extension's own view of the page."""
        session = self.page.context.new_cdp_session(self.page)
        worlds = []
        session.on("Runtime.executionContextCreated", lambda event: worlds.append(event["context"]))
        session.send("Runtime.enable")
        world = next(world for world in worlds if world["origin"] == self.browser.origin)
        options = {"expression": expression, "contextId": world["id"], "returnByValue": True}
        return session.send("Runtime.evaluate", options)["result"].get("value")
