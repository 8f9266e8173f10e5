"""axe-core on every surface, light and dark."""

from playwright.sync_api import expect

from browser.harness.programs import NODE_MODULES

AXE = (NODE_MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8")
AUDIT = """async (scope) => (await axe.run(scope ?? document, { preload: false })).violations
  .map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`)"""


def violations(page, scope=None):
    page.bring_to_front()
    page.evaluate(AXE)
    found = []
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        found += page.evaluate(AUDIT, scope)
    return found


def test_the_audit_can_fail(open_page):
    found = violations(
        open_page('<main><h1>A</h1><p style="color: #eee">Pale</p><button></button></main>').page
    )
    assert {violation.partition(":")[0] for violation in found} == {"button-name", "color-contrast"}


def test_popup(article, browser):
    browser.set(domain="medical")
    article.simplify()
    popup = browser.popup(article)
    expect(popup.locator("#example")).to_be_visible()
    expect(popup.locator("#result")).to_contain_text("changes")
    assert violations(popup) == []


def test_options_page(browser):
    browser.store(
        known=["oboe"], saved=[{"word": "estuary", "meaning": "a river mouth"}], sites=["http://127.0.0.1/*"]
    )
    options = browser.own_page("options")
    options.get_by_text("Add words").first.click()
    expect(options.locator("li")).to_have_count(3)
    assert violations(options) == []


def test_first_run_page(browser, relay):
    relay.die()
    page = browser.own_page("welcome")
    expect(page.get_by_role("alert")).to_be_visible()
    assert violations(page) == []


def test_try_it_page(browser, server):
    tab = browser.open(server.address)
    tab.expect("#changes").to_be_visible()
    assert violations(tab.page) == []


def test_tooltip_and_notice(article, browser):
    browser.set(domain="medical")
    article.simplify()
    expect(article.notices).to_be_visible()
    for word, original in [("But", "keepers"), ("bought", "purchased")]:
        expect(article.point_at(word)).to_contain_text(original)
        assert violations(article.page, "plainly-overlay") == []


def test_marks_show_in_forced_colours(open_page):
    tab = open_page("<p>We saw the estuary.</p>")
    tab.page.emulate_media(forced_colors="active")
    unmarked = tab.page.screenshot()
    tab.simplify()
    assert tab.text() == "We saw the estuary."
    assert tab.page.screenshot() != unmarked
    tab.run("restore-page")
    assert tab.page.screenshot() == unmarked
