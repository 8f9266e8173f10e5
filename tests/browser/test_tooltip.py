import pytest
from playwright.sync_api import expect

from browser.harness.programs import until

SENTENCE = "<p>She purchased an immense house near the estuary.</p>"


def test_a_hint_is_marked_differently_and_shows_its_meaning(simplified, relay):
    tab = simplified(SENTENCE)
    assert tab.marked("hint") == ["estuary"]
    assert tab.marked("word") == ["bought", "huge"]
    expect(tab.point_at("estuary").locator(".meaning")).to_contain_text("river")


def test_each_kind_of_mark_has_its_own_line(simplified):
    tab = simplified(SENTENCE)
    style = """(kind) =>
        getComputedStyle(document.querySelector("p"), `::highlight(plainly-${kind})`).textDecorationStyle"""
    lines = {kind: tab.page.evaluate(style, kind) for kind in ("word", "offer", "hint", "sentence")}
    assert lines == {"word": "solid", "offer": "dashed", "hint": "dotted", "sentence": "double"}


def test_the_tooltip_can_be_hovered_and_dismissed(simplified):
    tab = simplified(SENTENCE)
    tab.point_at("bought").get_by_role("button", name="Undo").hover()
    expect(tab.tooltip).to_contain_text("purchased")
    tab.page.mouse.move(900, 600)
    expect(tab.tooltip).to_be_hidden()

    tab.point_at("bought")
    tab.page.keyboard.press("Escape")
    expect(tab.tooltip).to_be_hidden()


def test_a_tap_opens_the_tooltip_and_a_tap_elsewhere_closes_it(simplified):
    tab = simplified(SENTENCE)
    touch = tab.page.context.new_cdp_session(tab.page)

    def tap(x, y):
        touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    tap(*tab.probe("middleOf", "bought"))
    expect(tab.tooltip).to_contain_text("purchased")
    tap(900, 600)
    expect(tab.tooltip).to_be_hidden()


def test_the_tooltip_stays_on_screen_in_a_corner(simplified):
    tab = simplified(
        '<p style="position: fixed; right: 0; bottom: 0; margin: 0">It is what she purchased.</p>'
    )
    box = tab.point_at("bought").bounding_box()
    assert box["x"] + box["width"] <= 1000
    assert box["y"] + box["height"] <= tab.page.locator("body > p").bounding_box()["y"]


def test_undo_puts_back_the_word_and_its_article(simplified):
    tab = simplified(SENTENCE)
    tab.point_at("huge")
    tab.press_in_tooltip("Undo")
    tab.expect().to_have_text("She bought an immense house near the estuary.")


def test_undoing_a_split_keeps_the_easier_words(simplified):
    start = "The town purchased the old tower on the northern coast more than a hundred years ago"
    tab = simplified(f"<p>{start}, but the light now shines from a new place.</p>")
    tab.point_at("But")
    tab.press_in_tooltip("Undo")
    tab.expect().to_contain_text("years ago, but the light")
    tab.expect().to_contain_text("The town bought")


def test_another_choice_goes_in_with_the_right_article(open_page, relay):
    def with_an_alternative(path, body):
        status, reply = relay.forward(path, body)
        for edit in reply.get("blocks", [{}])[0].get("edits", []):
            if edit["replacement"] == "huge":
                edit["alternatives"] = ["enormous"]
        return status, reply

    relay.answer = with_an_alternative
    tab = open_page("<p>🙂 It is an immense house.</p>")
    tab.simplify()
    tab.point_at("huge")
    tab.press_in_tooltip("enormous")
    tab.expect().to_have_text("🙂 It is an enormous house.")
    expect(tab.tooltip.get_by_role("button", pressed=True)).to_have_text("enormous")
    tab.press_in_tooltip("huge")
    tab.expect().to_have_text("🙂 It is a huge house.")


def test_a_known_word_is_never_changed_again_on_any_page(simplified):
    tab = simplified(f"{SENTENCE}<p id='other'>He purchased a car.</p>")
    tab.point_at("bought")
    tab.press_in_tooltip("I know this word")
    tab.expect("#other").to_have_text("He purchased a car.")

    assert simplified("<p>They purchase numerous books.</p>").text() == "They purchase many books."


def test_a_word_is_saved_with_its_meaning(simplified, browser):
    tab = simplified(SENTENCE)
    meaning = tab.point_at("estuary").locator(".meaning").inner_text()
    tab.press_in_tooltip("Save")
    expect(tab.tooltip.get_by_role("button", name="Saved")).to_be_visible()
    assert browser.stored("saved") == [{"word": "estuary", "meaning": meaning}]
    assert browser.stored("version") == 1


def test_the_page_cannot_press_our_buttons(simplified, browser):
    tab = simplified(SENTENCE)
    tab.point_at("bought").get_by_role("button", name="I know this word").evaluate(
        "(button) => button.click()"
    )
    tab.press_in_tooltip("Save")
    until(lambda: browser.stored("saved"))
    assert browser.stored("known") is None


@pytest.mark.parametrize("is_local", [True, False])
def test_only_a_local_voice_reads_aloud(simplified, is_local):
    tab = simplified(SENTENCE)
    # A test machine has no voices and no speakers.
    tab.in_content_script(f"""
        globalThis.SpeechSynthesisUtterance = class {{ constructor(text) {{ this.text = text; }} }};
        speechSynthesis.getVoices = () => [{{ lang: "en-GB", localService: {str(is_local).lower()} }}];
        speechSynthesis.speak = ({{ text }}) => (globalThis.spoken = text);""")
    expect(tab.point_at("bought").get_by_role("button", name="Read aloud")).to_have_count(int(is_local))
    if is_local:
        tab.press_in_tooltip("Read aloud")
        assert tab.in_content_script("spoken") == "purchased"


@pytest.mark.parametrize("event", ["", "speechSynthesis.dispatchEvent(new Event('voiceschanged'))"])
def test_voices_that_load_late_are_used(simplified, event):
    tab = simplified(SENTENCE)
    tab.in_content_script(f"""{{
        let voices = [];
        speechSynthesis.getVoices = () => {{
            setTimeout(() => {{
                if (voices.length > 0) return;
                voices = [{{ lang: "en-GB", localService: true }}];
                {event}
            }});
            return voices;
        }};
        // The browser's own event about its empty list must not stand in for the one above.
        speechSynthesis.addEventListener("voiceschanged", (e) => e.isTrusted && e.stopImmediatePropagation());
    }}""")
    expect(tab.point_at("estuary").get_by_role("button", name="Read aloud")).to_be_visible()


def test_a_saved_meaning_does_not_repeat_the_easier_word(simplified, browser):
    tab = simplified("<p>They left prior to the war.</p>")
    expect(tab.point_at("before").locator(".meaning")).to_be_visible()
    tab.press_in_tooltip("Save")
    assert until(lambda: browser.stored("saved")) == [{"word": "prior to", "meaning": "before"}]


def test_an_undo_is_announced_only_once_the_text_is_back(simplified, relay):
    tab = simplified(SENTENCE)
    tab.point_at("bought")
    relay.gate.clear()
    tab.press_in_tooltip("Undo")
    expect(tab.announcement).to_have_text("Change undone.")
    assert tab.text() == "She purchased a huge house near the estuary."


def test_the_original_sentence_is_that_sentence_alone(simplified):
    rest = "looked after the old tower on the northern coast for more than a hundred years"
    pairs = [
        ("They came from Rome.", f"Keepers {rest}, but the town now runs the light."),
        ("It was built after World War I.", f"The keepers {rest}, but the city now runs the light."),
        ("It is very old.", f"12 keepers {rest}, but the state now runs the light."),
        ("It is old.", f"Dr. Lee and J. Smith {rest}, but the king now runs the light."),
    ]
    tab = simplified("".join(f"<p>{before} {sentence}</p>" for before, sentence in pairs))
    for owner, (_, sentence) in zip(["town", "city", "state", "king"], pairs, strict=True):
        tab.probe("select", f"But the {owner}")
        box = tab.page.evaluate("getSelection().getRangeAt(0).getClientRects()[0].toJSON()")
        tab.page.evaluate("getSelection().removeAllRanges()")
        tab.page.mouse.click(box["x"] + 5, box["y"] + 5)
        expect(tab.tooltip.locator(".original")).to_have_text(sentence)
        tab.page.keyboard.press("Escape")


def test_the_reader_asks_about_a_word_on_a_page_that_is_not_simplified(open_page):
    tab = open_page(SENTENCE)
    tab.probe("select", "immense")
    tab.choose_from_menu("explain-word")
    tab.press_in_tooltip("huge")
    tab.expect().to_have_text("She purchased a huge house near the estuary.")


def test_a_double_click_asks_about_an_unmarked_word(simplified, browser):
    browser.store(known=["estuary"])
    tab = simplified(SENTENCE)
    assert tab.marked("hint") == []
    tab.page.mouse.dblclick(*tab.probe("middleOf", "estuary"))
    expect(tab.tooltip.locator(".original")).to_have_text("estuary")
    expect(tab.tooltip.locator(".meaning")).to_contain_text("river")


def test_words_can_stay_and_be_offered_on_pointing(simplified, browser):
    browser.set(display="point")
    rest = "the old tower on the northern coast more than a hundred years ago"
    tab = simplified(f"<p>The town purchased {rest}, but the light now has numerous friends.</p>")

    assert tab.text() == f"The town purchased {rest}. But the light now has numerous friends."
    assert (tab.marked("offer"), tab.marked("word")) == (["purchased", "numerous"], [])
    tab.point_at("numerous")
    tab.press_in_tooltip("many")
    tab.expect().to_have_text(f"The town purchased {rest}. But the light now has many friends.")


def test_the_tooltip_works_inside_a_modal_dialog(simplified):
    tab = simplified(
        f"<dialog>{SENTENCE}</dialog><script>document.querySelector('dialog').showModal()</script>"
    )
    tab.point_at("bought")
    tab.press_in_tooltip("Undo")
    tab.expect("dialog > p").to_contain_text("purchased")


def test_the_tooltip_works_inside_a_modal_dialog_in_a_shadow_root(case):
    tab = case("shadow-modal")
    tab.point_at("bought")
    tab.press_in_tooltip("Undo")
    tab.expect("#q").to_contain_text("purchased many")


def test_the_tooltip_works_in_full_screen(case):
    tab = case("fullscreen")
    tab.page.click("#bb")
    tab.page.wait_for_function("document.fullscreenElement")
    tab.point_at("bought")
    tab.press_in_tooltip("Undo")
    tab.expect("#q").to_contain_text("purchased many")
    tab.page.evaluate("document.exitFullscreen()")
    tab.run("restore-page")
    assert tab.probe("isAsNoted")


def test_the_tooltip_works_in_a_frame_that_fills_the_screen(simplified, site):
    tab = simplified(
        f"""<iframe id="inner" src="{site.page(SENTENCE)}"></iframe>
        <button onclick="inner.requestFullscreen()">Full screen</button>"""
    )
    tab.page.click("button")
    tab.page.wait_for_function("document.fullscreenElement")
    frame = tab.page.frame_locator("iframe")
    tab.page.mouse.click(*tab.probe("middleOf", "bought"))
    expect(frame.get_by_role("dialog")).to_have_css("border-radius", "12px")
    frame.get_by_role("button", name="Undo").click()
    expect(frame.locator("body > p")).to_contain_text("purchased")

    tab.page.evaluate("document.exitFullscreen()")
    expect(tab.point_at("huge")).to_have_css("border-radius", "12px")
