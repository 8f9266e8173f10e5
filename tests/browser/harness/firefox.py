"""Firefox with the extension installed."""

import tempfile
from contextlib import contextmanager
from pathlib import Path

from plainly.cli.extension import build
from selenium.webdriver import ActionChains, Firefox, FirefoxOptions, FirefoxService

from browser.harness.chromium import PROBES
from browser.harness.programs import program, until

# Firefox makes a <key> element in its own window for each shortcut. Its command is what the keys would run.
_PRESS_SHORTCUT = """
const key = [...document.querySelectorAll(`keyset[id^="ext-keyset"] key`)]
  .find((key) => key.getAttribute("key") === arguments[0]);
key.doCommand();
"""


@contextmanager
def firefox(server_port):
    options = FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("network.proxy.type", 0)
    options.set_preference("network.dns.disabled", True)
    service = FirefoxService(program("geckodriver"), service_args=["--allow-system-access"])
    with tempfile.TemporaryDirectory() as scratch, Firefox(options, service) as driver:
        build(Path(scratch), server_port)
        driver.install_addon(str(Path(scratch) / "plainly-firefox.zip"), temporary=True)
        driver.switch_to.window(until(lambda: driver.window_handles[1:])[0])
        yield FirefoxTab(driver)


class FirefoxTab:
    """At first, the tab that shows the first-run page."""

    def __init__(self, driver):
        self.driver = driver
        until(lambda: self.text("#server-state"))
        self.own_pages = driver.current_url.removesuffix("welcome.html")

    def probe(self, name, *arguments):
        return self.driver.execute_script(f"return (\n{PROBES}).{name}(...arguments)", *arguments)

    def text(self, selector):
        script = "return document.querySelector(arguments[0])?.innerText ?? ''"
        return " ".join(self.driver.execute_script(script, selector).split())

    def tooltip_text(self):
        root = "document.querySelector('plainly-overlay').shadowRoot"
        return self.driver.execute_script(f"return {root}.querySelector('.card')?.innerText ?? ''")

    def press_shortcut(self, letter):
        with self.driver.context(self.driver.CONTEXT_CHROME):
            self.driver.execute_script(_PRESS_SHORTCUT, letter)

    def point_at(self, text):
        actions = ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(*self.probe("middleOf", text))
        actions.perform()
