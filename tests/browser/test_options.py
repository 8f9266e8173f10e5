import re

import pytest
from playwright.sync_api import expect

from browser.harness.chromium import OTHER_HOST
from browser.harness.programs import until
from browser.harness.servers import port_of


@pytest.fixture
def options(browser):
    return browser.own_page("options")


def test_a_site_is_listed_and_removed(options, browser):
    browser.store(sites=["http://127.0.0.1/*", "https://never-granted.test/*"])
    expect(options.locator("#sites li")).to_have_count(1)
    options.get_by_role("button", name="Remove http://127.0.0.1").click()
    expect(options.locator("#sites")).to_contain_text("No sites yet.")


def test_the_list_of_sites_follows_the_browsers_permissions(options, browser):
    site = "https://granted-later.test/*"
    browser.store(sites=["http://127.0.0.1/*", site])
    expect(options.locator("#sites li")).to_have_count(1)

    # What the reader allows on the browser's own page is then given with no question.
    extensions = browser.open("chrome://extensions/").page
    grant = "([id, site]) => chrome.developerPrivate.addHostPermission(id, site)"
    extensions.evaluate(grant, [options.evaluate("chrome.runtime.id"), site])
    options.evaluate("(site) => chrome.permissions.request({ origins: [site] })", site)
    expect(options.locator("#sites li")).to_have_count(2)
    options.evaluate("(site) => chrome.permissions.remove({ origins: [site] })", site)
    expect(options.locator("#sites li")).to_have_count(1)


def test_a_setting_that_is_changed_elsewhere_shows(options, browser, relay):
    expect(options.get_by_label("Port")).to_have_value(str(relay.port))
    browser.set(replaceOtherLanguages=True)
    expect(options.get_by_role("switch", name="Put these words in the text")).to_be_checked()


def test_the_port_field_takes_the_address_that_the_terminal_gives(options, browser, server, relay):
    server.wait_for_output("extension's options")
    address = re.search(r"put (\S+) in the extension's options", server.output())[1]
    own, other = port_of(server), relay.port
    field = options.get_by_label("Port")
    expect(field).to_have_value(str(other))
    for typed, port in [
        (address, own),
        (f" localhost:{other}/ ", other),
        (f"{address}.", own),
        (other, other),
    ]:
        field.fill(str(typed))
        field.press("Enter")
        until(lambda port=port: browser.stored("settings")["port"] == port)
        expect(field).to_have_value(str(port))

    for typed in ("70000", "0", "", "http://127.0.0.1", f"http://{OTHER_HOST}:{own}"):
        field.fill(typed)
        field.press("Enter")
        expect(options.locator("#port-error")).to_contain_text("Type a number from 1 to 65535, or")
        assert browser.stored("settings")["port"] == other

    relay.start_loading()
    expect(options.locator("#server-state")).to_have_text("Server is starting")


def test_data_from_a_newer_version_is_refused_and_kept(browser, article):
    browser.store(version=2, known={"new": "shape"})
    article.run("simplify-page")
    expect(article.notices).to_contain_text("newer Plainly")

    options = browser.own_page("options")
    expect(options.get_by_text("newer Plainly")).to_be_visible()
    expect(options.get_by_label("Port")).to_be_disabled()
    write = "chrome.runtime.sendMessage({ name: 'addKnown', details: ['oboe'] })"
    assert options.evaluate(write)["problem"]["code"] == "newer"
    assert (browser.stored("version"), browser.stored("known")) == (2, {"new": "shape"})
