import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from browser.harness import glosses
from browser.harness.firefox import firefox
from browser.harness.programs import until

SELECTION, PAGE, RESTORE = "simplify-selection", "simplify-page", "restore-page"


@pytest.fixture(scope="module")
def tab(server_port):
    with firefox(server_port) as tab:
        until(lambda: tab.text("#server-state") == "Server is on")
        yield tab


def test_selection_then_page_then_tooltip_then_restore(tab, site):
    tab.driver.get(site.url("article.html"))
    tab.probe("note")
    links = tab.probe("links")

    tab.probe("select", "The town", "in 1952.")
    tab.press_shortcut(SELECTION)
    until(lambda: "The town bought the lighthouse" in tab.text("#first"))
    assert "Numerous" in tab.text("#third")

    tab.press_shortcut(PAGE)
    until(lambda: "Many visitors" in tab.text("#third") and "years.[1] But the" in tab.text("#second"))
    assert "bought" in tab.probe("marked", "word")
    assert tab.probe("links") == links
    tab.point_at("bought")
    until(lambda: "purchased" in tab.tooltip_text())

    tab.press_shortcut(RESTORE)
    until(lambda: tab.probe("isAsNoted"))


def test_the_shortcuts_get_past_the_menus_and_a_pages_access_keys(tab, site):
    # The extension has no permission for this host, so the keys themselves must let it in.
    tab.driver.get(site.url("access-keys.html").replace("127.0.0.1", "localhost"))
    tab.probe("note")
    tab.probe("select", "purchased")
    tab.press_shortcut(SELECTION)
    until(lambda: tab.text("#text").startswith("She bought numerous"))
    tab.press_shortcut(PAGE)
    until(lambda: tab.text("#text").startswith("She bought many"))
    tab.probe("select", "estuary")
    tab.press_shortcut("explain-word")
    until(lambda: "river" in tab.tooltip_text())
    tab.screen.press("alt+shift+Up")
    until(lambda: "numerous" in tab.tooltip_text())
    tab.press_shortcut(RESTORE)
    until(lambda: tab.probe("isAsNoted"))
    assert tab.driver.execute_script("return followed") == []

    tab.screen.press("alt+shift+e")
    assert until(lambda: tab.driver.execute_script("return followed")) == ["e"], "the page keeps its keys"


def test_the_badge_comes_back_with_its_page(tab, site):
    tab.driver.get(site.page("<p>She purchased a boat.</p>"))
    tab.press_shortcut(PAGE)
    until(lambda: tab.badge() == "1")
    tab.driver.get(site.page("<p>Another page.</p>"))
    until(lambda: not tab.badge())
    tab.driver.back()
    assert until(tab.badge) == "1"


def test_frames_shadow_roots_and_late_text_under_a_strict_policy(tab, site):
    body = f"""<iframe style="border: 0" src="{site.page("<p>She purchased a boat.</p>")}"></iframe>
        <div><template shadowrootmode="open"><p>Numerous people came.</p></template></div>"""
    tab.driver.get(site.page(body, Content_Security_Policy="default-src 'none'; frame-src 'self'"))
    tab.press_shortcut(PAGE)
    for easy, hard in [("Many", "Numerous"), ("bought", "purchased")]:
        until(lambda easy=easy: tab.probe("has", easy))
        tab.point_at(easy)
        until(lambda hard=hard: hard in tab.tooltip_text())

    tab.driver.execute_script("document.body.append('We ate prior to the show.')")
    until(lambda: tab.probe("has", "before the show"))
    next_page = site.page("<p>He purchased a car.</p>")
    tab.driver.execute_script("document.querySelector('iframe').src = arguments[0]", next_page)
    until(lambda: tab.probe("has", "He bought a car."))
    tab.driver.execute_script("document.querySelector('iframe').remove()")
    tab.driver.execute_script("document.body.append(' I purchased it.')")
    until(lambda: tab.probe("has", "I bought it."))
    tab.press_shortcut(RESTORE)
    until(lambda: all(tab.probe("has", hard) for hard in ("Numerous", "purchased", "prior to")))


def test_a_wrong_language_a_modal_in_a_shadow_root_and_the_keys(tab, site):
    tab.driver.get(site.url("cases/wrong-lang.html"))
    tab.press_shortcut(PAGE)
    until(lambda: tab.probe("has", "bought many ships"))

    tab.driver.get(site.url("cases/shadow-modal.html"))
    tab.press_shortcut(PAGE)
    until(lambda: tab.probe("has", "bought many ships"))
    keys = ActionChains(tab.driver).key_down(Keys.ALT).key_down(Keys.SHIFT).send_keys(Keys.DOWN)
    keys.key_up(Keys.SHIFT).key_up(Keys.ALT).perform()
    undo = "return m.shadowRoot.querySelector('plainly-overlay').shadowRoot.querySelector('[data-key=undo]')"
    until(lambda: tab.driver.execute_script(undo)).click()
    until(lambda: tab.probe("has", "purchased many ships"))


def test_glosses_stand_above_or_after_their_words_and_are_not_copied(tab, site, server):
    tab.driver.get(site.url("cases/glosses.html"))
    tab.probe("note")
    tab.press_shortcut(PAGE)
    glosses.check_every_place(tab, glosses.gloss_of(server))

    tab.probe("select", "Boats", "today.")
    ActionChains(tab.driver).key_down(Keys.CONTROL).send_keys("c").key_up(Keys.CONTROL).perform()
    until(lambda: len(tab.probe("marked", "gloss")) == 2)
    field = tab.driver.find_element(By.CSS_SELECTOR, "textarea")
    field.send_keys(Keys.CONTROL, "v")
    pasted = until(lambda: field.get_property("value"))
    assert " ".join(pasted.split()) == glosses.COPIED

    tab.press_shortcut(RESTORE)
    until(lambda: tab.probe("isAsNoted"))


def test_the_options_page_and_the_popup_work(tab):
    tab.driver.get(f"{tab.own_pages}options.html")
    until(lambda: "No words yet" in tab.text("#saved"))
    for selector in ("#saved summary", "#saved textarea"):
        tab.driver.find_element(By.CSS_SELECTOR, selector).click()
    tab.driver.switch_to.active_element.send_keys("oboe")
    tab.driver.find_element(By.CSS_SELECTOR, "#saved .add").click()
    until(lambda: "oboe" in tab.text("#saved ul"))

    tab.driver.get(f"{tab.own_pages}popup.html")
    until(lambda: "bought" in tab.text("#example"))
