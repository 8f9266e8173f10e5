import pytest
from playwright.sync_api import sync_playwright
from serving import serving

from browser.harness.chromium import chromium
from browser.harness.servers import Relay, Site, port_of


@pytest.fixture(scope="package")
def server():
    with serving() as server:
        yield server


@pytest.fixture(scope="package")
def server_port(server):
    return port_of(server)


@pytest.fixture(scope="package")
def site():
    with Site() as site:
        yield site


# Playwright keeps an event loop running, so it must end before other packages' tests start.
@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def running_browser(playwright, server_port):
    with chromium(playwright, server_port) as browser:
        yield browser


@pytest.fixture
def browser(running_browser):
    yield running_browser
    running_browser.reset()


@pytest.fixture
def relay(browser, server):
    """Puts a relay between the extension and the server."""
    with Relay(server) as relay:
        browser.set(port=relay.port)
        yield relay
        relay.gate.set()
        browser.reset()


@pytest.fixture
def open_page(browser, site):
    """Opens a page with the given body."""
    return lambda body, **headers: browser.open(site.page(body, **headers))


@pytest.fixture
def simplified(open_page):
    """Opens a page with the given body, and simplifies it."""

    def open_and_simplify(body, **headers):
        tab = open_page(body, **headers)
        tab.probe("note")
        tab.simplify()
        return tab

    return open_and_simplify


@pytest.fixture
def case(browser, site):
    """Opens one of the pages in fixtures/cases, and simplifies it."""

    def open_and_simplify(name, **size):
        tab = browser.open(site.url(f"cases/{name}.html"))
        if size:
            tab.page.set_viewport_size(size)
        tab.probe("note")
        tab.simplify()
        return tab

    return open_and_simplify


@pytest.fixture
def article(browser, site):
    return browser.open(site.url("article.html"))
