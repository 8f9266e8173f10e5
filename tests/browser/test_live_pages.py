"""Pages that are long, that change, or that are made of several trees."""

import subprocess

import pytest
from playwright.sync_api import expect

from browser.harness.programs import FIXTURES, program, until

GAP = '<div style="height: 5000px"></div>'
SET_MAIN = "(markup) => { document.querySelector('main').innerHTML = markup; }"


def test_what_is_on_screen_goes_first_and_the_nearest_next(open_page, relay):
    tab = open_page(
        f"""<p id="top">She purchased a boat.</p>{GAP}
        <p style="height: 400px">We purchased a hat.</p>
        <p id="seen" style="height: 800px">He purchased a car.</p>
        <p>I purchased a pen.</p>{GAP}<p id="end">They purchased a house.</p>"""
    )
    tab.page.evaluate("document.querySelector('#seen').scrollIntoView()")
    tab.simplify()
    assert [block["text"] for block in relay.simplify_requests()[0]["blocks"]] == ["He purchased a car."]
    assert sorted(relay.texts()[1:3]) == ["I purchased a pen.", "We purchased a hat."]
    assert (tab.text("#top"), tab.text("#end")) == ("She bought a boat.", "They bought a house.")


def test_a_whole_article_is_simplified_without_scrolling(case):
    assert case("print").text().count("they bought many ships") == 40


def test_beyond_the_cap_text_waits_for_scrolling_or_for_the_keys(open_page, relay):
    def without_filler(path, body):
        blocks = [{"text": "Hi."} if "mat." in block["text"] else block for block in body.get("blocks", [])]
        return relay.forward(path, {**body, "blocks": blocks} if blocks else body)

    relay.answer = without_filler
    filler = f"<p>{'The cat sat on the mat. ' * 250}</p>" * 18
    tab = open_page(
        f"""<p>She purchased a boat.</p>{GAP}{filler}{GAP}<p id="next">Numerous people came.</p>
        {GAP}<p id="end">They purchased a house.</p>
        <p style="position: absolute; top: 90px">An immense rock.</p>"""
    )
    tab.simplify()
    assert 100_000 <= sum(map(len, relay.texts())) < 107_000
    assert tab.text("#next") == "Numerous people came."

    for word in ("purchased", "Numerous"):
        tab.page.keyboard.press("Alt+Shift+ArrowDown")
        expect(tab.tooltip.locator(".original")).to_have_text(word)
    tab.page.locator("#end").scroll_into_view_if_needed()
    tab.expect("#end").to_have_text("They bought a house.")


def test_late_content_and_single_page_navigation(simplified):
    tab = simplified("<main><p>She purchased a boat.</p></main>")
    tab.page.evaluate("document.querySelector('p').append(' It has numerous beds.')")
    tab.expect("main").to_have_text("She bought a boat. It has many beds.")

    tab.page.evaluate("window.oldView = document.querySelector('p'); history.pushState({}, '', '/next')")
    tab.page.evaluate(SET_MAIN, "<article><p>He purchased a car.</p></article>")
    tab.expect("main").to_have_text("He bought a car.")
    assert tab.settle()["changes"] == 1
    assert tab.page.evaluate("oldView.textContent") == "She purchased a boat. It has numerous beds."


def test_hidden_content_is_simplified_when_it_is_shown(simplified):
    tab = simplified(
        """<main hidden><p>She purchased a boat.</p></main>
        <p id="more">It is red. <span hidden>It has numerous beds.</span></p>
        <details><summary>More</summary><p>He purchased a car.</p></details>"""
    )
    tab.page.evaluate("document.querySelectorAll('[hidden]').forEach((element) => (element.hidden = false))")
    tab.page.click("summary")
    tab.expect("main").to_have_text("She bought a boat.")
    tab.expect("#more").to_have_text("It is red. It has many beds.")
    tab.expect("details p").to_have_text("He bought a car.")


def test_open_shadow_roots_and_slots(simplified):
    tab = simplified(
        """<div id="host"><template shadowrootmode="open">
        <p>She purchased an <slot></slot> boat.</p></template>immense</div>"""
    )
    inner = tab.page.locator("#host p")
    expect(inner).to_contain_text("She bought a")
    assert tab.page.evaluate("host.textContent") == "huge"
    expect(tab.point_at("bought")).to_contain_text("purchased")

    inner.evaluate(
        "(p) => p.after(Object.assign(document.createElement('h2'), { textContent: 'He purchased a car.' }))"
    )
    tab.expect("#host h2").to_have_text("He bought a car.")
    tab.run("restore-page")
    expect(inner).to_contain_text("She purchased an")
    assert tab.page.evaluate("host.shadowRoot.adoptedStyleSheets.length") == 0


def test_a_custom_element_that_is_defined_late(simplified, site):
    tab = simplified("<late-text></late-text><p>A cat.</p>")
    script = """customElements.define("late-text", class extends HTMLElement {
        connectedCallback() {
            this.attachShadow({ mode: "open" }).innerHTML = "<p>She purchased a boat.</p>";
        }
    })"""
    tab.page.add_script_tag(url=site.add(script, "text/javascript"))
    tab.expect("late-text p").to_have_text("She bought a boat.")


def test_same_origin_frames(simplified, site):
    first, second = site.page("<p>She purchased a boat.</p>"), site.page("<p>Numerous people came.</p>")
    tab = simplified(f'<iframe style="margin: 90px; border: 0" src="{first}"></iframe>')
    inner = tab.page.frame_locator("iframe").locator("p")
    expect(inner).to_have_text("She bought a boat.")
    box = tab.point_at("bought").bounding_box()
    assert 0 < box["y"] - tab.probe("middleOf", "bought")[1] < 30

    tab.page.frames[1].goto(second)
    expect(inner).to_have_text("Many people came.")
    assert tab.settle()["changes"] == 1
    tab.run("restore-page")
    expect(inner).to_have_text("Numerous people came.")


@pytest.mark.parametrize(
    "wrapper",
    ['<div><template shadowrootmode="open">{}</template></div>', '<iframe srcdoc="{}"></iframe>'],
    ids=["shadow root", "frame"],
)
def test_a_selection_in_an_inner_tree(open_page, wrapper):
    tab = open_page(wrapper.format("<p>She purchased numerous books.</p>"))
    tab.probe("select", "numerous")
    tab.simplify("simplify-selection")
    expect(tab.page.frames[-1].locator("p").first).to_have_text("She purchased many books.")


def test_a_reply_for_text_that_has_changed_is_dropped(open_page, relay):
    tab = open_page("<p>She purchased a boat.</p>")
    relay.gate.clear()
    tab.run("simplify-page")
    until(relay.texts)
    tab.page.evaluate("document.querySelector('p').firstChild.data = 'The black cat has numerous toys.'")
    relay.gate.set()
    tab.expect().to_have_text("The black cat has many toys.")


def test_restore_keeps_what_the_page_wrote_since(simplified):
    tab = simplified('<p id="set">She purchased a boat.</p><p id="added">He purchased a red car.</p>')
    tab.page.evaluate("set.firstChild.data = 'Sold out.'; added.firstChild.appendData(' It is fast.')")
    tab.run("restore-page")
    assert tab.text() == "Sold out. He purchased a red car. It is fast."


def test_a_ticking_number_does_not_make_its_paragraph_flicker(open_page, relay):
    tab = open_page("<p>She purchased a boat <b>1</b> days ago.</p>")
    tab.simplify()
    relay.gate.clear()
    tab.page.evaluate("document.querySelector('b').textContent = '22'")
    until(lambda: len(relay.texts()) == 2)
    assert (tab.text(), tab.marked("word")) == ("She bought a boat 22 days ago.", ["bought"])


def test_a_page_that_insists_on_its_text_is_left_alone(simplified):
    tab = simplified(
        """<p>She purchased a boat.</p><script>
        const node = document.querySelector("p").firstChild, text = node.data;
        var rounds = 0;
        new MutationObserver(() => { if (node.data !== text) { rounds++; node.data = text; } })
          .observe(node, { characterData: true });
        </script>"""
    )
    assert tab.text() == "She purchased a boat."
    assert 0 < tab.page.evaluate("rounds") < 10


def test_an_idle_page_runs_none_of_our_code(article):
    article.simplify()
    article.page.evaluate(
        "async () => { for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame); }"
    )
    tools = article.page.context.new_cdp_session(article.page)
    tools.send("Profiler.enable")
    tools.send("Profiler.startPreciseCoverage", {"callCount": True, "detailed": False})

    def our_calls():
        scripts = tools.send("Profiler.takePreciseCoverage")["result"]
        ours = [script for script in scripts if script["url"].startswith("chrome-extension:")]
        return sum(function["ranges"][0]["count"] for script in ours for function in script["functions"])

    expired = []
    tools.on("Emulation.virtualTimeBudgetExpired", expired.append)

    def calls_in_a_minute():
        """A minute of the page's own time passes at once, so any timer of ours would fire."""
        expired.clear()
        tools.send("Emulation.setVirtualTimePolicy", {"policy": "advance", "budget": 60_000})
        until(lambda: article.page.evaluate("1") and expired)
        return our_calls()

    calls_in_a_minute()  # the last look at the labels comes a moment after the last change
    assert calls_in_a_minute() == 0

    article.page.evaluate("document.body.append('More text.')")
    assert our_calls() > 0


@pytest.mark.parametrize("framework", ["react", "vue"])
def test_a_framework_keeps_updating_and_its_updates_win(simplified, site, framework):
    options = ["--bundle", "--define:process.env.NODE_ENV='development'", "--log-level=error"]
    command = [program("esbuild"), FIXTURES / f"{framework}-app.js", *options]
    script = site.add(
        subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout, "text/javascript"
    )
    tab = simplified(f'<div id="app"></div><script src="{script}"></script>')
    tab.expect("#story").to_have_text("She bought 1 boats and many books.")

    tab.page.click("#count")
    tab.expect("#story").to_have_text("She bought 2 boats and many books.")
    tab.page.click("#shorten")
    tab.expect("#story").to_have_text("She bought 2 boats")
    tab.page.click("#reword")
    tab.expect("#story").to_have_text("He sold about 2 boats")
    tab.run("restore-page")
    tab.expect("#story").to_have_text("He sold approximately 2 boats")
    tab.page.click("#count")
    tab.expect("#story").to_have_text("He sold approximately 3 boats")
    assert tab.errors == []
