"""Keyboard and screen reader."""

from playwright.sync_api import expect

NEXT, PREVIOUS = "Alt+Shift+ArrowDown", "Alt+Shift+ArrowUp"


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
