from playwright.sync_api import expect

from browser.harness.programs import until


def test_a_server_that_is_down_is_named_with_its_command(article, relay):
    relay.die()
    article.probe("note")
    article.simplify()
    expect(article.notices).to_contain_text("The Plainly server is off.")
    expect(article.notices.locator("code")).to_have_text(f"./run serve --port {relay.port}")
    expect(article.announcement).to_contain_text("server is off")
    until(lambda: article.badge() == "!")
    article.run("restore-page")
    assert article.probe("isAsNoted")


def test_our_own_pages_notice_a_server_that_stops_or_hangs(article, browser, relay):
    pages = [browser.popup(article), browser.own_page("options"), browser.own_page("welcome")]

    def expect_everywhere(state):
        for page in pages:
            expect(page.locator("#server-state")).to_have_text(state)

    expect_everywhere("Server is on")
    relay.die()
    expect_everywhere("Server is off")
    expect(pages[2].get_by_text("You are ready.")).to_be_hidden()

    relay.gate.clear()
    expect_everywhere("Server is not answering")
    expect(pages[0].locator("#server-help")).to_contain_text("Ctrl+C")


def test_a_server_that_hangs_over_a_page_is_not_said_to_be_off(article, browser, relay):
    relay.gate.clear()
    # Stands in for the half minute that a request is given.
    browser.worker.evaluate("""() => {
      const real = AbortSignal.timeout;
      AbortSignal.timeout = () => (AbortSignal.timeout = real).call(AbortSignal, 100);
    }""")
    article.simplify()
    expect(article.notices).to_contain_text("is not answering")


def test_a_loading_server_is_waited_for(article, relay):
    relay.start_loading()
    article.run("simplify-page")
    expect(article.notices).to_contain_text("still starting")
    relay.recover()
    article.expect("#first").to_contain_text("bought")
    expect(article.notices).to_have_count(0)


def test_when_the_server_dies_halfway_the_reader_is_told_once_and_a_retry_goes_on(open_page, relay):
    gap = '<div style="height: 3000px"></div>'
    texts = ["She purchased a boat.", "He purchased a car.", "We purchased a hat."]
    tab = open_page(gap.join(f'<p id="p{at}">{text}</p>' for at, text in enumerate(texts)))
    tab.probe("note")
    relay.answer = lambda path, body: relay.forward(path, body) if "boat" in str(body) else None
    tab.simplify()

    tab.notices.get_by_role("button", name="Close").click()
    assert tab.scroll_through()["problem"] == "down"
    expect(tab.notices).to_have_count(0)
    assert tab.text() == "She bought a boat. He purchased a car. We purchased a hat."

    tab.simplify()
    relay.recover()
    relay.requests.clear()
    tab.notices.get_by_role("button", name="Try again").click()
    tab.expect().to_have_text("She bought a boat.He bought a car.We bought a hat.")
    assert sorted(relay.texts()) == texts[1:]

    relay.die()
    tab.run("restore-page")
    assert tab.probe("isAsNoted")


def test_a_block_that_the_server_fails_on_does_not_hold_up_the_others(open_page, relay):
    failure = (500, {"error": {"code": "internal_error", "message": "A bug."}})
    relay.answer = lambda path, body: failure if "car" in str(body) else relay.forward(path, body)
    tab = open_page("<p>She purchased a boat.</p><p>He purchased a car.</p><p>We purchased a hat.</p>")
    assert tab.simplify()["problem"] is None
    assert tab.text() == "She bought a boat. He purchased a car. We bought a hat."


def test_a_server_that_fails_on_everything_is_not_taken_for_an_easy_page(open_page, relay):
    relay.answer = lambda path, body: (500, {"error": {"code": "internal_error", "message": "A bug."}})
    tab = open_page("<p>She purchased a boat.</p>")
    tab.simplify()
    expect(tab.notices).to_contain_text("had a problem with this text")


def test_a_refusal_is_passed_on(article, browser):
    browser.set(domain="astrology")
    article.simplify()
    expect(article.notices).to_contain_text("domain")


def test_a_reply_that_comes_after_restore_changes_nothing(article, relay):
    article.probe("note")
    relay.gate.clear()
    article.run("simplify-page")
    until(relay.texts)
    article.run("restore-page")
    relay.gate.set()

    other = article.browser.open(article.page.url)
    other.simplify()
    assert article.probe("isAsNoted")


def test_on_an_always_site_a_closed_notice_stays_closed_until_the_server_has_been_back(
    open_page, browser, relay
):
    def next_page(body="<p>She purchased a boat.</p>"):
        tab = open_page(body)
        until(lambda: tab.run("status")["mode"] == "page")
        tab.settle()
        return tab

    browser.store(sites=["http://127.0.0.1/*"])
    until(browser.sites_in_force)
    relay.die()
    next_page().notices.get_by_role("button", name="Close").click()

    tab = next_page()
    until(lambda: tab.badge() == "!")
    assert tab.notices.count() == 0
    tab.simplify()
    expect(tab.notices).to_contain_text("server is off")

    relay.recover()
    assert next_page("<p>The cat is here.</p>").notices.count() == 0
    relay.die()
    expect(next_page().notices).to_contain_text("server is off")
