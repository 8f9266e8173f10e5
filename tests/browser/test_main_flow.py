"""Selection, page, tooltip and restore, and what each does to the DOM."""

from playwright.sync_api import expect

from browser.harness.programs import until

LONG_START = "The keepers looked after the old tower on the northern coast for more than a hundred years"


def test_selection_then_page_then_tooltip_then_restore(article):
    article.probe("note")
    links = article.probe("links")

    article.probe("select", "The town", "in 1952.")
    article.choose_from_menu("simplify-selection")
    article.expect("#first").to_contain_text(
        "The town bought the lighthouse in 1952. It stands on an immense rock"
    )
    article.expect("#third").to_contain_text("Numerous visitors")

    article.choose_from_menu("simplify-page")
    article.expect("#third").to_contain_text("Many visitors climb the tower before sunset.")
    article.expect("#first").to_contain_text("a huge rock")
    article.expect("#first em").to_have_text("about")
    assert {"bought", "huge", "about", "Many", "before"} <= set(article.marked("word"))
    expect(article.point_at("bought")).to_contain_text("purchased")
    assert article.probe("links") == links
    until(lambda: article.badge() == str(article.settle()["changes"]))

    article.choose_from_menu("restore-page")
    until(lambda: article.probe("isAsNoted"))
    until(lambda: article.badge() == "")
    assert article.errors == []


def test_a_split_crosses_links_and_a_footnote_mark_and_is_restored(article):
    article.probe("note")
    original = article.text("#second")
    article.simplify()

    assert "hundred years.[1] But the coast guard now runs" in article.text("#second")
    assert article.page.locator("#second a").all_inner_texts() == ["great lamp", "[1]", "coast guard"]
    assert any("But" in text for text in article.marked("sentence"))
    expect(article.point_at("But").locator(".original")).to_have_text(original.replace("[1]", ""))

    article.run("restore-page")
    assert article.probe("isAsNoted")


def test_a_split_keeps_emphasis_on_its_own_words(simplified):
    tab = simplified(f"<p>{LONG_START}, <b>but</b> the <i>town</i> now runs the light from an office.</p>")
    assert (
        tab.page.locator("p:has(b)")
        .inner_html()
        .endswith("years. <b>But</b> the <i>town</i> now runs the light from an office.")
    )


def test_a_selection_is_sent_with_its_paragraph_as_context(open_page, relay):
    text = "They purchased numerous books prior to the trip."
    tab = open_page(f"<p>{text}</p><p>She purchased a boat.</p>")
    tab.probe("select", "umerous boo")
    tab.simplify("simplify-selection")

    assert tab.text() == "They purchased many books prior to the trip. She purchased a boat."
    assert relay.texts() == [text]


def test_a_selected_word_takes_its_article_with_it(open_page):
    tab = open_page("<p>They purchased an immense house.</p>")
    tab.probe("select", "immense")
    tab.simplify("simplify-selection")
    assert tab.text() == "They purchased a huge house."


def test_a_second_selection_adds_to_the_first(open_page):
    tab = open_page("<p>It is approximately ten days since they purchased numerous books.</p>")
    for word in ("approximately", "numerous"):
        tab.probe("select", word)
        tab.simplify("simplify-selection")
    assert tab.text() == "It is about ten days since they purchased many books."


def test_with_nothing_selected_the_reader_is_told(open_page):
    tab = open_page("<p>She purchased a boat.</p>")
    tab.simplify("simplify-selection")
    expect(tab.notices).to_contain_text("Select some text first.")
    assert tab.text() == "She purchased a boat."


def test_simplifying_twice_changes_nothing_more(article, relay):
    first = article.simplify()
    markup, requests = article.page.content(), len(relay.requests)
    article.probe("select", "The town", "sunset")
    article.simplify("simplify-selection")
    second = article.simplify()

    assert (article.page.content(), len(relay.requests)) == (markup, requests)
    assert second["changes"] == first["changes"] > 0


def test_odd_text_is_edited_in_the_right_place_and_restored(simplified):
    tab = simplified(
        """<p id="emoji">🙂🙂 𝒳 She purchased a 🚤 boat and numerous books.</p>
        <p id="spaces">We   ate\n\t prior \n to   the show.</p>
        <p id="hyphen">She pur&shy;chased a boat.</p>
        <p id="markup">She purchased &lt;img src=x&gt; and &amp;amp; today.</p>
        <div id="lines">She purchased a boat.<br><br>He purchased a car.
        <p>A cat.</p>They purchased a house.</div>"""
    )
    assert tab.text("#emoji") == "🙂🙂 𝒳 She bought a 🚤 boat and many books."
    assert tab.text("#spaces") == "We ate before the show."
    assert tab.text("#hyphen") == "She bought a boat."
    assert tab.text("#markup").endswith("<img src=x> and &amp; today.")
    assert tab.text("#lines") == "She bought a boat. He bought a car. A cat. They bought a house."
    tab.run("restore-page")
    assert tab.probe("isAsNoted")


def test_a_paragraph_over_the_servers_limit_is_sent_in_parts(open_page, relay):
    # The filler lies in code, which the server need not look for hard words in.
    filler = "<code>" + "The cat sat on the mat. " * 170 + "</code>"
    tab = open_page(f"<p>She purchased a boat. {filler * 2} He purchased a car.</p>")
    tab.simplify()

    assert tab.marked("word") == ["bought", "bought"]
    assert len(relay.texts()) == 3
    assert all(text.rstrip().endswith(".") for text in relay.texts())


def test_a_strict_content_security_policy_is_no_obstacle(simplified):
    policy = "default-src 'none'; require-trusted-types-for 'script'"
    tab = simplified("<p>She purchased a boat.</p>", Content_Security_Policy=policy)
    expect(tab.point_at("bought")).to_have_css("border-radius", "12px")
