"""The first-run page, and the try-it page that needs no extension."""

from playwright.sync_api import expect


def test_the_first_run_page_gives_the_next_step_until_the_server_is_on(browser, relay):
    assert browser.first_run_page.url.endswith("/pages/welcome.html"), "it opens by itself on install"
    relay.die()
    page = browser.own_page("welcome")
    expect(page.get_by_role("alert")).to_contain_text("open a terminal in the Plainly folder and type:./run")
    relay.recover()
    link = page.get_by_role("link", name="Try it with your own text")
    expect(link).to_have_attribute("href", f"http://127.0.0.1:{relay.port}/")


def test_the_try_it_page_shows_both_versions_side_by_side(browser, server):
    tab = browser.open(server.address)
    tab.page.get_by_label("Your text").fill("🙂 She purchased <b>it</b>.\n\nIt is an immense estuary.")
    easy = tab.page.locator("#easy")
    expect(easy).to_have_text("🙂 She bought <b>it</b>. It is a huge estuary.")
    expect(easy.locator("mark")).to_have_text(["bought", "huge", "estuary"])
    tab.expect("#meanings").to_contain_text("river")
    left, right = tab.page.locator("#text").bounding_box(), easy.bounding_box()
    assert (left["y"], left["x"] + left["width"] < right["x"]) == (right["y"], True)

    tab.page.get_by_label("Easier words").uncheck()
    expect(easy).to_contain_text("purchased")
    tab.page.get_by_label("Topic").select_option("medical")
    expect(tab.page.get_by_text("The original text is what counts.")).to_be_visible()
    assert tab.errors == []


def test_the_try_it_page_says_what_is_wrong(browser, server):
    tab = browser.open(server.address)
    tab.page.get_by_label("Your text").fill("a" * 50_001)
    tab.expect("#problem").to_contain_text("50,000")
    tab.page.route("**/v1/*", lambda route: route.abort())
    tab.page.get_by_label("Your text").fill("Hello.")
    tab.expect("#problem").to_contain_text("./run")
