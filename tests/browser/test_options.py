import pytest
from playwright.sync_api import expect


@pytest.fixture
def options(browser):
    return browser.own_page("options")


def test_a_site_is_listed_and_removed(options, browser):
    browser.store(sites=["http://127.0.0.1/*", "https://never-granted.test/*"])
    expect(options.locator("#sites li")).to_have_count(1)
    options.get_by_role("button", name="Remove http://127.0.0.1").click()
    expect(options.locator("#sites")).to_contain_text("No sites yet.")


def test_the_port(options, browser, relay, server_port):
    field = options.get_by_label("Port")
    field.fill("70000")
    field.press("Enter")
    expect(options.locator("#port-error")).to_have_text("Type a number from 1 to 65535.")

    browser.set(port=server_port)
    relay.start_loading()
    field.fill(str(relay.port))
    field.press("Enter")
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
