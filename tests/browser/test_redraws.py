"""Pages that draw their text again, or that read it and so get hold of our words."""

import re

import pytest
from playwright.sync_api import expect

NEXT = "Alt+Shift+ArrowDown"
HARD = "They purchased numerous ships prior to the war."
EASY = "They bought many ships before the war."


@pytest.fixture
def live(case):
    """The live page, which here changes only when a test says so."""
    tab = case("live")
    tab.page.evaluate("for (let id = 1; id <= ft; id++) clearInterval(id)")
    return tab


def redraw(tab):
    tab.page.evaluate("draw()")
    tab.expect("#poll").to_contain_text("ended the contract")
    tab.settle()


def test_a_redraw_keeps_the_tooltip_the_undo_and_the_place(live):
    live.page.mouse.click(*live.probe("middleOf", "started"))
    redraw(live)
    expect(live.tooltip.locator(".original")).to_have_text("commenced")
    assert live.marked("current") == ["started"]

    live.press_in_tooltip("Undo")
    live.expect("#poll").to_contain_text("commenced the inquiry and showed")
    redraw(live)
    assert "commenced the inquiry and showed" in live.text("#poll")
    live.page.keyboard.press(NEXT)
    expect(live.tooltip.locator(".original")).to_have_text(re.compile("^(inquiry|demonstrated)$"))


def test_a_tick_between_press_and_release_does_not_lose_the_press(live):
    live.page.mouse.click(*live.probe("middleOf", "later"))
    expect(live.tooltip.locator(".meaning")).to_be_visible()
    live.tooltip.get_by_role("button", name="Undo").hover()
    live.page.mouse.down()
    live.page.evaluate("n.textContent = 7")
    live.settle()
    live.page.mouse.up()
    live.expect("#tick").to_contain_text("Officials subsequently")


def test_the_pages_buttons_get_its_own_words(live):
    live.page.click("#edit")
    live.expect("#ta").to_have_value("I purchased numerous tickets prior to the concert.")
    live.expect("#ct").to_have_text("I bought many tickets before the concert.")

    live.page.click("#mb")
    live.expect("#mt").to_contain_text("before the hearing and then went home.")
    live.run("restore-page")
    assert live.text("#mt").startswith("The committee purchased numerous documents prior to the hearing and")


def test_the_reader_is_told_when_a_box_gets_our_words_all_the_same(live):
    live.page.evaluate("ta.value = ct.textContent; ta.hidden = false; ct.remove()")
    live.page.click("#ta")
    expect(live.notices).to_contain_text("This box has words that Plainly changed.")


@pytest.mark.parametrize("is_by_reader", [True, False])
def test_the_original_comes_back_after_a_translation_is_undone(case, is_by_reader):
    tab = case("translator")
    for button in ("#on", "#off"):
        if is_by_reader:
            tab.page.click(button)
        else:
            tab.page.dispatch_event(button, "click")
        tab.settle()
    assert (tab.text("#q"), tab.marked("word")) == (EASY, ["bought", "many", "before"])
    tab.run("restore-page")
    assert tab.text("#q") == HARD


def test_the_original_comes_back_after_the_page_copies_or_splits_our_text(simplified):
    rich = (
        "The old town <em>purchased</em> an immense rock,<sup>[1]</sup> which is <b>approximately</b> here."
    )
    tab = simplified(
        f"""<section id="copied"><p>{rich}</p></section><p id="cut">{HARD}</p><p id="longer">{HARD}</p>
        <p id="own">{EASY}</p>"""
    )
    tab.page.evaluate(
        """copied.innerHTML += "";
        cut.firstChild.splitText(8);
        longer.textContent = `Note: ${longer.textContent} Read less`;
        own.textContent += "" """
    )
    assert "The old town bought a huge rock" in tab.text("#copied")
    tab.settle()
    tab.run("restore-page")
    assert tab.page.inner_html("#copied p") == rich
    assert [tab.text(at) for at in ("#cut", "#longer", "#own")] == [HARD, f"Note: {HARD} Read less", EASY]
