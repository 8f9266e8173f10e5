import pytest
from playwright.sync_api import expect

GERMAN = "Sie erwarb ein Boot."
NOTICE = "The original text is what counts."


def test_the_popup_lists_the_servers_domains_and_the_choice_is_sent(open_page, browser, relay, server):
    tab = open_page("<p>She has hypertension.</p>")
    tab.simplify()
    menu = browser.popup(tab).get_by_label("Topic")
    expect(menu.locator("option")).to_have_count(len(server.health().json()["domains"]))
    menu.select_option(label="Medical")
    tab.expect().to_contain_text("high blood pressure")
    expect(tab.notices).to_contain_text(NOTICE)
    assert relay.simplify_requests()[-1]["domain"] == "medical"


def test_the_medical_notice_is_given_once(simplified, browser):
    browser.set(domain="medical")
    tab = simplified("<p>She has hypertension.</p>")
    popup = browser.popup(tab)
    expect(popup.get_by_text(NOTICE)).to_be_visible()
    tab.notices.get_by_role("button", name="OK").click()
    expect(popup.get_by_text(NOTICE)).to_be_hidden()

    later = simplified("<p>She has hypertension.</p>")
    assert "high blood pressure" in later.text()
    expect(later.notices).to_have_count(0)


@pytest.fixture
def german_pack(relay):
    """Makes the server seem to have a German pack that knows one word."""

    def answer(path, body):
        if path == "/v1/health":
            return 200, {**relay.forward(path, body)[1], "languages": ["de", "en"]}
        if body["language"] != "de":
            return relay.forward(path, body)
        edit = {
            "start": 4,
            "end": 10,
            "original": "erwarb",
            "replacement": "kaufte",
            "kind": "word",
            "group": 0,
        }
        nothing = {"candidates": [], "choice": None, "meaning": None}
        return 200, {"blocks": [{"edits": [edit], "hints": []}]} if "blocks" in body else nothing

    relay.answer = answer
    return relay


def test_a_packs_words_are_offered_and_other_languages_are_left_out(german_pack, simplified):
    tab = simplified(
        f'<p lang="de-AT">{GERMAN}</p><p lang="fr">Il acquit un chat.</p><p>She purchased a boat.</p>'
    )

    sent = {request["language"]: request["blocks"][0]["text"] for request in german_pack.simplify_requests()}
    assert sent == {"de": GERMAN, "en": "She purchased a boat."}
    assert tab.text() == f"{GERMAN} Il acquit un chat. She bought a boat."
    expect(tab.point_at("erwarb")).to_contain_text("kaufte")


def test_the_reader_can_have_a_packs_words_put_in(german_pack, simplified, browser):
    browser.own_page("options").get_by_role("switch", name="Put these words in the text").check()
    simplified(f'<p lang="de">{GERMAN}</p>').expect().to_have_text("Sie kaufte ein Boot.")
