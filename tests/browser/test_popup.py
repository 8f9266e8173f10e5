from playwright.sync_api import expect

from browser.harness.programs import until

LONG = "The keepers looked after the old tower on the coast for many years, but the town now runs the light."


def test_simplify_count_grade_and_restore_by_keyboard(article, browser):
    article.probe("note")
    popup = browser.popup(article)
    expect(popup.locator("#server-state")).to_have_text("Server is on")
    popup.keyboard.press("Tab")
    popup.keyboard.press("Enter")

    article.expect("#first").to_contain_text("bought")
    status = article.settle()
    before, after = status["grade"]["before"], status["grade"]["after"]
    assert after < before
    expect(popup.locator("#result")).to_contain_text(f"{status['changes']} changes")
    expect(popup.locator("#result")).to_contain_text(f"{before:.1f} → {after:.1f}")

    expect(popup.get_by_role("button", name="Show the original")).to_be_focused()
    popup.keyboard.press("Enter")
    until(lambda: article.probe("isAsNoted"))


def test_the_grade_of_a_page_sent_in_parts_is_the_servers_grade_of_the_whole(open_page, server):
    texts = ["The committee purchased numerous historical documents approximately ten years ago.", LONG]
    tab = open_page(f"<p>{texts[0]}</p>")
    tab.simplify()
    tab.page.evaluate("(text) => document.body.append(text)", texts[1])
    tab.expect().to_contain_text("But")
    grade = tab.settle()["grade"]
    assert all(abs(grade[side] - figure) <= 0.1 for side, figure in server.simplify(texts)["grade"].items())


def test_the_toolbar_simplifies_a_selection(article, browser):
    article.probe("select", "purchased")
    browser.popup(article).get_by_role("button", name="Simplify selected text").click()
    article.expect("#first").to_contain_text("bought")
    article.expect("#third").to_contain_text("Numerous")


def test_a_change_of_level_applies_at_once_to_the_page_and_the_example(simplified, browser):
    tab = simplified(f"<p>{LONG}</p>")
    popup = browser.popup(tab)
    tab.expect().to_contain_text("years. But")
    expect(popup.locator("#example")).to_contain_text("storm. But")

    popup.get_by_role("radio", name="Very good").check()
    tab.expect().to_have_text(LONG)
    expect(popup.locator("#example")).to_contain_text("storm, but")
    assert browser.stored("settings")["level"] == "C1"


def test_the_switches_and_the_way_of_showing_words(simplified, browser):
    tab = simplified(f"<p>She purchased a boat.</p><p>{LONG}</p>")
    popup = browser.popup(tab)

    popup.get_by_role("switch", name="Shorter sentences").uncheck()
    tab.expect().to_have_text(f"She bought a boat.{LONG}")
    popup.get_by_label("Show easier words").select_option(label="When I point")
    until(lambda: tab.marked("offer") == ["purchased"])
    popup.get_by_role("switch", name="Easier words").uncheck()
    until(lambda: tab.marked("offer") == [])
    assert tab.text() == f"She purchased a boat. {LONG}"


def test_always_on_this_site(open_page, browser):
    tab = open_page("<p>She purchased a boat.</p>")
    # The browser's own question about the site closes the popup at once.
    browser.popup(tab).get_by_role("switch", name="Always").evaluate(
        "(switch_) => { switch_.click(); close(); }"
    )
    tab.expect().to_have_text("She bought a boat.")
    until(lambda: browser.sites_in_force() == ["http://127.0.0.1/*"])
    open_page("<p>He purchased a car.</p>").expect().to_have_text("He bought a car.")

    switch = browser.popup(tab).get_by_role("switch", name="Always on this site")
    expect(switch).to_be_checked()
    switch.uncheck()
    until(lambda: browser.sites_in_force() == [])
    assert open_page("<p>He purchased a car.</p>").run("status")["mode"] == "off"


def test_a_page_where_extensions_cannot_run(browser, site):
    for address in ("chrome://version/", site.add("Not a web page.", "text/plain")):
        popup = browser.popup(browser.open(address))
        expect(popup.get_by_text("Plainly cannot work on this page.")).to_be_visible()
        expect(popup.get_by_role("button", name="Simplify this page")).to_be_hidden()


def test_the_servers_state_is_followed(article, browser, relay):
    relay.die()
    popup = browser.popup(article)
    expect(popup.locator("#server-state")).to_have_text("Server is off")
    expect(popup.locator("#server-help code")).to_contain_text("./run")
    relay.start_loading()
    expect(popup.locator("#server-state")).to_have_text("Server is starting")
    relay.recover()
    expect(popup.locator("#server-help")).to_be_hidden()
