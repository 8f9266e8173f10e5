"""Pages whose markup cuts words up, or says the wrong thing about them."""

import pytest
from playwright.sync_api import expect

CAP = 'style="float: left; font-size: 2em"'


def paragraphs(tab):
    return tab.page.locator("body > p").all_text_contents()


def test_a_drop_cap_belongs_to_its_word(case):
    tab = case("drop-cap")
    assert paragraphs(tab)[:2] == ["A rich family lived there.", "Whence came the ships?"]
    expect(tab.double_click("evolution").locator(".original")).to_have_text("Revolution")
    tab.run("restore-page")
    assert tab.probe("isAsNoted")


def test_every_kind_of_drop_cap_is_read_but_a_badge_is_not(open_page, relay):
    tab = open_page(
        f"""<p><span {CAP}>“R</span>evolution came.”</p>
        <p><b><span {CAP}>E</span></b>
        motions ran high.</p>
        <p><span {CAP}>A</span> ship came.</p>
        <p><img {CAP} alt="W" width="20" height="20">hence came it?</p>
        <div><span {CAP}>T</span><p>here it is.</p></div>
        <p><span style="position: absolute">S</span>pring came.</p>
        <p><span {CAP}>Q</span>Where is it?</p>"""
    )
    tab.simplify()
    assert relay.texts() == [
        "“Revolution came.”",
        "Emotions ran high.",
        "A ship came.",
        "Whence came it?",
        "There it is.",
        "Spring came.",
        "Where is it?",
    ]


def test_a_word_across_elements_is_changed_and_keeps_its_look(case):
    tab = case("split-word")
    assert paragraphs(tab) == [
        "They bought many ships.",
        "Many ships left the port.",
        "The judge kept many notes.",
    ]
    assert tab.text("p > span") == "M"
    tab.run("restore-page")
    assert tab.probe("isAsNoted")


def test_a_phrase_is_changed_where_each_word_has_its_own_element(case):
    tab = case("span-per-word")
    assert tab.text() == "They left the port before the war."
    tab.run("restore-page")
    assert tab.probe("isAsNoted")


@pytest.mark.parametrize("name", ["wrong-lang", "root-translate-no"])
def test_english_is_simplified_whatever_the_whole_page_declares(case, name):
    assert case(name).text() == "They bought many ships before the war."


def test_on_a_page_in_another_language_only_the_english_is_sent(browser, site, relay):
    english = "They purchased numerous ships prior to the war."
    page = f"""<html lang="fr"><div id="root" translate="no"><p>{english}</p>
        <p>Notre commerce commence demain, et nous vendons des bateaux.</p></div>"""
    browser.open(site.add(page)).simplify()
    assert relay.texts() == [english]
