"""Asking about a word that has no mark."""

from playwright.sync_api import expect


def asked(relay):
    """The words that the server was last asked about."""
    body = [body for path, body in relay.requests if path == "/v1/suggest"][-1]
    return body["text"][body["start"] : body["end"]]


def expect_answer(tab, relay, word):
    expect(tab.tooltip.locator(".original")).to_have_text(word)
    expect(tab.tooltip).not_to_contain_text("Looking")
    assert asked(relay) == word


def test_a_word_that_was_moved_or_put_in_is_itself_explained(relay, case, browser):
    browser.store(known=["curator", "volcanic"])
    tab = case("look-up")
    assert tab.text("#q3").startswith("A rich curator discovered the stolen painting.")
    for word in ("curator", "painting", "volcanic", "This", "makes", "engines"):
        tab.double_click(word)
        expect_answer(tab, relay, word)
        tab.page.keyboard.press("Escape")
    expect(tab.double_click("rich").locator(".original")).to_have_text("affluent")
    tab.page.keyboard.press("Escape")
    expect(tab.double_click("curator").locator(".meaning")).to_contain_text("museum")


def test_a_contraction_is_asked_about_whole(relay, case):
    tab = case("look-up")
    for part, word in [("doesn", "doesn’t"), ("won", "won't"), ("haven", "haven't")]:
        tab.probe("select", part)
        tab.run("explain-word")
        expect_answer(tab, relay, word)
        expect(tab.tooltip.locator(".meaning")).to_contain_text(" not")


def test_no_word_that_changes_the_meaning_is_offered(relay, case):
    tab = case("look-up")
    for word, wrong in [("spring", "winter"), ("gave up", "broke up")]:
        tab.probe("select", word)
        tab.run("explain-word")
        expect_answer(tab, relay, word)
        assert wrong not in tab.tooltip.locator(".chip").all_inner_texts()


def test_only_offers_are_shown_and_a_picked_one_is_not_called_easier(open_page, relay):
    reply = {"candidates": [{"text": "car", "confidence": 1}], "choice": None, "offers": ["vessel"]}
    relay.answer = lambda path, body: (200, reply) if path == "/v1/suggest" else relay.forward(path, body)
    tab = open_page("<p>She has a boat.</p>")
    tab.probe("select", "boat")
    tab.run("explain-word")
    expect(tab.tooltip.locator(".chip")).to_have_text(["vessel"])
    tab.press_in_tooltip("vessel")
    expect(tab.tooltip.get_by_role("button", pressed=True)).to_have_text("vessel")
    expect(tab.tooltip.get_by_role("group", name="Similar")).to_be_visible()


def test_a_word_in_a_link_is_asked_about_by_selection_pointer_or_focus(open_page, relay):
    tab = open_page(
        """<h2><a href="/">The old harbour wall</a></h2>
        <nav><a href="/" id="menu">Our estuary tours</a></nav>"""
    )
    tab.probe("select", "harbour")
    tab.run("explain-word")
    expect_answer(tab, relay, "harbour")
    tab.page.keyboard.press("Escape")

    tab.page.evaluate("getSelection().removeAllRanges()")
    tab.page.mouse.move(*tab.probe("middleOf", "wall"))
    tab.run("explain-word")
    expect_answer(tab, relay, "wall")
    tab.page.keyboard.press("Escape")

    tab.page.mouse.move(900, 600)
    tab.page.focus("#menu")
    for word in ("estuary", "tours"):
        tab.run("explain-word")
        expect_answer(tab, relay, word)
    tab.page.keyboard.press("Escape")
    tab.expect("#menu").to_be_focused()
