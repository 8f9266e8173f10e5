"""Glosses above and after their words."""

import json
import re

import pytest
from playwright.sync_api import expect

from browser.harness import glosses
from browser.harness.programs import REPOSITORY, until

ESTUARY = "<p>She purchased a house near the estuary.</p>"
CONTRAST = """([selector, paper]) => {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d");
  const luminance = (colour) => {
    canvas.fillStyle = colour;
    canvas.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map((part) => (part / 255) ** 2.2);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const { top, bottom } = document.querySelector(selector).getBoundingClientRect();
  const label = [...document.querySelector("plainly-glosses").shadowRoot.querySelectorAll("b")]
    .find((label) => top < label.getBoundingClientRect().top && label.getBoundingClientRect().top < bottom);
  const ratio = luminance(getComputedStyle(label).color) / luminance(paper);
  return Math.max(ratio, 1 / ratio);
}"""


@pytest.fixture(scope="module")
def gloss(server):
    return glosses.gloss_of(server)


@pytest.fixture
def glossing(relay):
    """Makes the server's only help the given glosses, for layouts that need words of a certain length."""

    def answer_with(given):
        def hints(text):
            return [
                {"start": found.start(), "end": found.end(), "original": found[0], "meaning": "a meaning"}
                | {"gloss": given[found[0]], "sense": found[0]}
                for found in re.finditer("|".join(given), text)
            ]

        relay.answer = lambda path, body: (
            200,
            {"blocks": [{"edits": [], "hints": hints(block["text"])} for block in body["blocks"]]},
        )

    return answer_with


def copied(tab):
    tab.page.keyboard.press("Control+c")
    field = tab.page.locator("textarea")
    field.fill("")
    field.press("Control+v")
    return " ".join(until(field.input_value).split())


def test_glosses_in_every_kind_of_place_are_not_copied_and_leave_no_trace(case, gloss):
    tab = case("glosses")
    assert tab.marked("hint").count("estuary") == tab.marked("glossed").count("estuary") + 1, "one repeat"
    glosses.check_every_place(tab, gloss)

    tab.probe("select", "Boats", "today.")
    assert copied(tab) == glosses.COPIED
    tab.probe("scrollTo", "#tight", 200)
    until(lambda: tab.marked("gloss") == [f"({gloss})"] * 2)
    tab.probe("scrollTo", "#plain", 0)
    until(lambda: tab.probe("labels"))
    tab.page.evaluate("document.activeElement.blur()")
    tab.page.keyboard.press("Control+a")
    assert gloss not in copied(tab)

    tab.run("restore-page")
    assert tab.probe("isAsNoted")
    assert tab.errors == []


def test_labels_are_readable_on_light_and_dark_pages_and_in_forced_colours(case):
    tab = case("glosses")
    for place, paper, forced in [
        ("#plain", "white", "none"),
        ("#dark", "#15191c", "none"),
        ("#dark", "white", "active"),
    ]:
        tab.page.emulate_media(forced_colors=forced)
        tab.probe("scrollTo", place, 0)
        until(lambda: tab.probe("labels"))
        assert tab.page.evaluate(CONTRAST, [place, paper]) >= 4.5


def test_labels_follow_reflow_and_zoom_and_never_collide(simplified, glossing, browser):
    given = {
        "aa": "a very long gloss",
        "bb": "another long one",
        "cc": "and a third",
        "taken to task": "told off",
    }
    given |= {"harbour": "port", "vessel": "a large ship"}
    glossing(given)
    tab = simplified(
        """<ul style="line-height: 1.1">
        <li>The first line of all has no hard word in it, and nor has its end.</li>
        <li>The harbour master was taken to task over the vessel<sup>[1]</sup> and aa bb cc too.</li></ul>"""
    )

    def is_in_order():
        labels = tab.probe("labels")
        shown = [label for _, label in labels] + [note[1:-1] for note in tab.marked("gloss")]
        is_placed = all(given.get(word) == label for word, label in labels)
        return sorted(shown) == sorted(given.values()) and is_placed and not tab.probe("collisions")

    until(is_in_order)
    assert 1 <= len(tab.marked("gloss")) <= 2, "only what finds no room goes into the text"
    for change in [
        "document.body.style.width = '330px'",
        "document.body.insertAdjacentHTML('afterbegin', '<hr style=\"height: 70px\">')",
        "document.body.style.fontSize = '22px'",
        "document.documentElement.style.zoom = 1.25",
    ]:
        tab.page.evaluate(change)
        until(is_in_order)
    assert ["taken to task", "told off"] in tab.probe("labels")
    browser.worker.evaluate("(id) => chrome.tabs.setZoom(id, 0.8)", tab.id)
    until(is_in_order)
    browser.worker.evaluate("(id) => chrome.tabs.setZoom(id, 0)", tab.id)


def test_a_phrase_that_wraps_has_one_label(simplified, glossing):
    glossing({"taken to task": "told off"})
    tab = simplified('<p style="width: 21ch; font-family: monospace">The mayor was taken to task for it.</p>')
    assert tab.page.evaluate("[...CSS.highlights.get('plainly-glossed')][0].getClientRects().length") == 2
    assert tab.probe("labels") == [["taken to task", "told off"]]


def test_loose_text_does_not_open_the_lines_of_the_whole_page(simplified, gloss):
    tab = simplified("He swam in the estuary.<p>It was cold.</p>")
    assert tab.text() == f"He swam in the estuary ({gloss}). It was cold."
    tab.expect("body > p").to_have_css("line-height", "normal")


def test_a_repeat_gets_the_gloss_when_the_first_use_is_hidden(simplified, gloss):
    tab = simplified(f"{ESTUARY}<p id='second'>He swam in the estuary.</p>")
    assert tab.probe("labels") == [["estuary", gloss]]
    tab.page.evaluate("document.querySelector('p').hidden = true")
    until(lambda: len(tab.marked("glossed")) == 2)
    assert tab.probe("labels") == [["estuary", gloss]]


def test_the_popup_moves_glosses_after_the_word_or_out_of_sight(simplified, browser, gloss):
    tab = simplified(ESTUARY)
    height = tab.page.locator("body > p").bounding_box()["height"]
    choice = browser.popup(tab).get_by_label("Show meanings")
    expect(choice).to_have_value("above")

    choice.select_option(label="After words")
    tab.expect().to_have_text(f"She bought a house near the estuary ({gloss}).")
    assert (tab.probe("labels"), tab.marked("hint")) == ([], ["estuary"])
    assert tab.page.locator("body > p").bounding_box()["height"] < height

    choice.select_option(label="When I point")
    tab.expect().to_have_text("She bought a house near the estuary.")
    assert tab.probe("labels") == []
    expect(tab.point_at("estuary")).to_contain_text(gloss)


def test_a_gloss_in_the_text_leaves_links_possessives_and_the_pages_own_writing(
    simplified, glossing, browser
):
    browser.set(glosses="after")
    glossing({"tenant": "renter", "estuary": "river mouth", "quay": "dock"})
    tab = simplified(
        '<p>The tenant’s <a href="/">estuary walk</a> ends at the <a href="/">quay</a>, <b>far</b> away.</p>'
    )
    glossed = "The tenant’s (renter) estuary walk (estuary: river mouth) ends at the quay (dock), far away."
    assert tab.text() == glossed
    assert tab.page.locator("a").all_inner_texts() == ["estuary walk", "quay"]
    expect(tab.double_click("ends").locator(".original")).to_have_text("ends")

    tab.page.evaluate("document.querySelector('p').firstChild.data = 'Our tenant’s '")
    tab.expect().to_have_text(glossed.replace("The", "Our"))
    tab.run("restore-page")
    assert tab.text() == "Our tenant’s estuary walk ends at the quay, far away."


def test_a_reader_who_chose_pointing_in_the_released_version_gets_no_glosses(
    simplified, browser, server_port
):
    stored = json.loads((REPOSITORY / "tests/released/caf6c69/extension-storage.json").read_text("utf-8"))
    stored["settings"]["port"] = server_port
    browser.store(**stored)
    tab = simplified("<p>She plays the oboe for the tenant.</p>")
    assert tab.marked("hint")
    assert (tab.text(), tab.probe("labels")) == ("She plays the oboe for the tenant.", [])

    popup = browser.popup(tab)
    popup.get_by_label("Shorter sentences").check()
    until(lambda: browser.stored("settings") == stored["settings"] | {"split": True, "glosses": "point"})
    assert all(browser.stored(key) == stored[key] for key in ("known", "saved", "sites"))


def test_on_paper_the_glosses_are_in_the_text(simplified, gloss):
    tab = simplified(ESTUARY)
    tab.page.evaluate("addEventListener('beforeprint', () => (window.printed = document.body.innerText))")
    tab.page.pdf()
    assert tab.page.evaluate("printed") == f"She bought a house near the estuary ({gloss})."
    until(lambda: tab.probe("labels") == [["estuary", gloss]])
    assert (tab.text(), tab.probe("collisions")) == ("She bought a house near the estuary.", [])


def test_the_reader_keeps_their_place_when_the_original_comes_back(simplified):
    tab = simplified("<p style='margin: 0'>It is cold in the estuary.</p>" * 80)
    tab.probe("scrollTo", "p:nth-child(40)", 2)
    until(lambda: tab.page.evaluate("new Promise(requestAnimationFrame)"))
    tab.run("restore-page")
    assert abs(tab.page.locator("p:nth-child(40)").bounding_box()["y"]) < 20


@pytest.mark.parametrize("style", ["above", "after"])
def test_words_in_a_turned_sentence_have_their_own_marks(simplified, browser, gloss, style):
    browser.set(glosses=style)
    tab = simplified("<p>🙂 We met. The estuary was painted by the numerous children.</p>")
    after = f" ({gloss})" if style == "after" else ""
    assert tab.text() == f"🙂 We met. The many children painted the estuary{after}."
    assert tab.probe("labels") == ([] if after else [["estuary", gloss]])
    for word, original in [("estuary", "estuary"), ("many", "numerous")]:
        tab.page.keyboard.press("Escape")
        expect(tab.point_at(word).locator(".original")).to_have_text(original)
    tab.press_in_tooltip("Undo")
    tab.expect().to_contain_text("numerous children")
    tab.run("restore-page")
    assert tab.probe("isAsNoted")


def test_asking_about_a_word_of_an_idiom_explains_the_whole_idiom(open_page):
    tab = open_page("<p>🙂 We won. 🙂 The mayor was taken to task for the delay.</p>")
    tab.probe("select", "task")
    tab.run("explain-word")
    expect(tab.tooltip.locator(".original")).to_have_text("taken to task")
    expect(tab.tooltip.locator(".meaning:not(.faint)")).to_be_visible()
    assert tab.marked("current") == ["taken to task"]


def test_the_title_and_headings_go_with_each_request_as_the_page_wrote_them(simplified, relay):
    tab = simplified(
        f"""<h1>Numerous rivers</h1><nav><h2>Menu</h2></nav><h2 contenteditable>Draft</h2>
        {ESTUARY}<h2>{"🙂 the sea " * 60}</h2>"""
    )
    tab.double_click("house")
    until(lambda: relay.requests[-1][0] == "/v1/suggest")
    [about] = {body["about"] for _, body in relay.requests}
    assert (about[:30], len(about)) == ("Test\nNumerous rivers\n🙂 the sea", 500)


def test_a_server_that_does_not_know_about_is_asked_without_it(simplified, relay):
    refusal = (400, {"error": {"code": "unknown_field", "message": "`about` is not a field."}})
    relay.answer = lambda path, body: refusal if "about" in body else relay.forward(path, body)
    assert "bought" in simplified(ESTUARY).text()


def test_a_phrase_that_is_half_in_italics_stays_and_gets_a_hint(simplified):
    tab = simplified("<p>We ate <em>prior</em> to the show.</p>")
    assert tab.text() == "We ate prior to the show."
    expect(tab.point_at("prior").locator(".original")).to_have_text("prior to")
    expect(tab.tooltip).to_contain_text("before")


def test_the_try_it_page_shows_glosses(browser, server, gloss):
    tab = browser.open(server.address)
    tab.page.get_by_label("Your text").fill("The estuary was painted by the children. We love the estuary.")
    tab.expect("#easy").to_have_text("The children painted the estuary. We love the estuary.")
    tab.expect("#easy .split rt").to_have_attribute("data-gloss", gloss)
    tab.expect("#easy rt").to_have_count(1)
