"""Keyboard and screen reader."""

from playwright.sync_api import expect

NEXT, PREVIOUS = "Alt+Shift+ArrowDown", "Alt+Shift+ArrowUp"
# A laptop's window at 200%.
ZOOMED = {"width": 640, "height": 320}


def expect_tooltip_on(tab, word):
    expect(tab.tooltip.locator(".original")).to_have_text(word)


def test_next_and_previous_reach_text_far_below_and_go_round(simplified):
    tab = simplified(
        "<p>She purchased a boat in the estuary.</p>"
        '<div style="height: 9000px"></div><p id="far">Numerous people came.</p>'
    )
    for key, word in [(NEXT, "purchased"), ("ArrowRight", "estuary"), (NEXT, "Numerous")]:
        tab.page.keyboard.press(key)
        expect_tooltip_on(tab, word)
    tab.expect("#far").to_be_in_viewport()
    for key, word in [(NEXT, "purchased"), (PREVIOUS, "Numerous"), ("ArrowLeft", "estuary")]:
        tab.page.keyboard.press(key)
        expect_tooltip_on(tab, word)


def test_undo_by_keyboard_gives_the_focus_back_and_goes_on_from_there(simplified):
    tab = simplified('<a href="/">Home</a><p>She purchased numerous books prior to the trip.</p>')
    tab.page.focus("a")
    tab.page.keyboard.press(NEXT)
    tab.page.keyboard.press(NEXT)
    expect(tab.tooltip).to_be_focused()
    undo = tab.tooltip.get_by_role("button", name="Undo")
    for _ in range(12):
        if not undo.evaluate("(button) => button.matches(':focus')"):
            tab.page.keyboard.press("Tab")
    tab.page.keyboard.press("Enter")

    tab.expect("body > p").to_have_text("She bought numerous books before the trip.")
    tab.expect("a").to_be_focused()
    tab.page.keyboard.press(NEXT)
    expect_tooltip_on(tab, "prior to")


def test_the_keys_are_left_alone_while_the_reader_types(simplified):
    tab = simplified("<textarea></textarea><p>She purchased a boat.</p>")
    tab.page.focus("textarea")
    tab.page.keyboard.press(NEXT)
    tab.expect("textarea").to_be_focused()
    expect(tab.tooltip).to_be_hidden()


def test_a_screen_reader_hears_the_result_and_the_tooltip(simplified):
    tab = simplified("<p>She purchased a boat in the estuary.</p>")
    expect(tab.announcement).to_contain_text("1 change, 1 word explained.")
    tab.page.keyboard.press(NEXT)
    expect(tab.announcement).to_contain_text("Original word: purchased. Easier: bought")


def step(tab, key=NEXT):
    """Presses a key, and gives the paragraph of the mark that it leads to."""
    current = "[...CSS.highlights.get('plainly-current') ?? []][0]"
    tab.page.evaluate(f"window.before = {current}")
    tab.page.keyboard.press(key)
    tab.page.wait_for_function(f"{current} && {current} !== window.before")
    return tab.page.evaluate(
        f"{current}.startContainer.parentElement.closest('p, header, summary').textContent"
    )


def test_at_200_percent_every_stop_is_in_view_and_clear_of_its_tooltip(case):
    tab = case("live", **ZOOMED)
    tab.page.evaluate("for (let id = 1; id <= ft; id++) clearInterval(id)")
    tab.page.evaluate("feed.replaceChildren()")
    hidden = tab.page.locator("details p").text_content()
    stops = []

    def go(key):
        stops.append(step(tab, key))
        assert tab.probe("isCurrentMarkClear"), stops[-1]
        box = tab.tooltip.bounding_box()
        assert 0 <= box["y"] <= ZOOMED["height"] - box["height"]
        return stops[-1]

    assert any(go(NEXT).startswith("Last words") for _ in range(80))
    for _ in range(12):
        go(PREVIOUS)
    assert hidden not in stops


def test_the_keys_keep_to_document_order_past_a_tall_picture(case):
    tab = case("tall-picture", **ZOOMED)
    order = []
    # A first word may have a gloss after it.
    while "Sidebar" not in order and len(order) < 40:
        order.append(step(tab).split()[0].rstrip(":"))
    assert list(dict.fromkeys(order)) == ["First", "Second", "Third", "Fourth", "Sidebar"]


def test_after_scrolling_the_keys_start_from_what_is_in_view(case):
    tab = case("print")
    assert "year 1 " in step(tab)
    tab.page.evaluate("document.querySelectorAll('p')[19].scrollIntoView()")
    assert "year 20 " in step(tab)


def test_tab_leaves_the_tooltip_for_the_links_beside_its_word(simplified):
    tab = simplified(
        """<a href="/">First</a> <a href="/" id="before">Before</a><p>She purchased a boat.</p>
        <button disabled>Off</button> <a href="/" id="after">After</a> <a href="/">Last</a>"""
    )
    step(tab)
    tab.tooltip.get_by_role("button", name="Save").focus()
    tab.page.keyboard.press("Tab")
    tab.expect("#after").to_be_focused()
    expect(tab.tooltip).to_be_hidden()

    step(tab)
    tab.page.keyboard.press("Shift+Tab")
    tab.expect("#before").to_be_focused()
