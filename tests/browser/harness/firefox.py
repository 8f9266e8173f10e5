"""Firefox with the extension installed, on a screen of its own so that it takes real keys."""

import tempfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from plainly.cli.extension import build
from selenium.webdriver import ActionChains, Firefox, FirefoxOptions, FirefoxService

from browser.harness.chromium import PROBES
from browser.harness.programs import program, until
from browser.harness.screen import shortcut, virtual_screen

_BADGE = """
const { extension } = WebExtensionPolicy.getByHostname(arguments[0]);
const { action } = extension.apiManager.global.browserActionFor(extension);
return action.getProperty(gBrowser.selectedTab, "badgeText");
"""


@contextmanager
def firefox(server_port):
    options = FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.set_preference("network.proxy.type", 0)
    options.set_preference("network.dns.disabled", True)
    with (
        tempfile.TemporaryDirectory() as scratch,
        virtual_screen() as screen,
        Firefox(options, _service(screen)) as driver,
    ):
        build(Path(scratch), server_port)
        driver.install_addon(str(Path(scratch) / "plainly-firefox.zip"), temporary=True)
        driver.switch_to.window(until(lambda: driver.window_handles[1:])[0])
        screen.give_keyboard_to("firefox")
        yield FirefoxTab(driver, screen)


def _service(screen):
    return FirefoxService(
        program("geckodriver"), service_args=["--allow-system-access"], env=screen.environment
    )


class FirefoxTab:
    """At first, the tab that shows the first-run page."""

    def __init__(self, driver, screen):
        self.driver = driver
        self.screen = screen
        until(lambda: self.text("#server-state"))
        self.own_pages = driver.current_url.removesuffix("welcome.html")

    def probe(self, name, *arguments):
        return self.driver.execute_script(f"return (\n{PROBES}).{name}(...arguments)", *arguments)

    def text(self, selector):
        script = "return document.querySelector(arguments[0])?.innerText ?? ''"
        # A script gives None if its page is left while it runs.
        return " ".join((self.driver.execute_script(script, selector) or "").split())

    def tooltip_text(self):
        root = "document.querySelector('plainly-overlay').shadowRoot"
        return self.driver.execute_script(f"return {root}.querySelector('.card')?.innerText ?? ''")

    def set(self, **settings):
        """Leaves the tab on the options page."""
        self.driver.get(f"{self.own_pages}options.html")
        self.driver.execute_script(
            "return browser.runtime.sendMessage({ name: 'changeSettings', details: arguments[0] })", settings
        )

    def press_shortcut(self, command):
        self.screen.press(shortcut(command))

    def badge(self):
        with self.driver.context(self.driver.CONTEXT_CHROME):
            return self.driver.execute_script(_BADGE, urlsplit(self.own_pages).hostname)

    def point_at(self, text):
        actions = ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(*self.probe("middleOf", text))
        actions.perform()
