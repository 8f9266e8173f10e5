"""What must stay as it is. Each sample would be changed in a plain paragraph."""

import pytest

HARD = "She purchased numerous books."

UNTOUCHED_BLOCKS = {
    "textarea": f"<textarea>{HARD}</textarea>",
    "input": f'<input value="{HARD}">',
    "editable": f"<div contenteditable><p>{HARD}</p></div>",
    "textbox": f'<div role="textbox">{HARD}</div>',
    "pre": f"<pre>{HARD}</pre>",
    "code block": f'<code style="display: block">{HARD}</code>',
    "button": f"<button>{HARD}</button>",
    "select": f"<select><option>{HARD}</option></select>",
    "navigation": f"<nav><p>{HARD}</p></nav>",
    "menu": f'<ul role="menu"><li>{HARD}</li></ul>',
    "button role": f'<div role="button">{HARD}</div>',
    "translate": f'<section translate="no"><p>{HARD}</p></section>',
    "language": f'<section lang="fr"><p>{HARD}</p></section>',
    "drawing": f'<svg><text y="20">{HARD}</text></svg>',
    "card": f'<a href="/"><p>{HARD}</p></a>',
}

UNTOUCHED_WORDS = [
    '<a href="/">numerous</a>',
    "<code>numerous</code>",
    "<kbd>numerous</kbd>",
    "<cite>numerous</cite>",
    "<math><mi>numerous</mi></math>",
    '<span class="katex">numerous</span>',
    '<span class="IPA">numerous</span>',
    '<span lang="en-fonipa">numerous</span>',
    "<span style=\"font-family: 'Material Icons'\">numerous</span>",
    '<span translate="no">numerous</span>',
    '<span lang="la">numerous</span>',
    "<span contenteditable>numerous</span>",
    "<button>numerous</button>",
]


def test_blocks_that_are_not_prose_are_neither_changed_nor_sent(open_page, relay):
    tab = open_page(f'<main>{"".join(UNTOUCHED_BLOCKS.values())}</main><p id="prose">He purchased a car.</p>')
    before = tab.page.inner_html("main")
    tab.simplify()

    assert tab.text("#prose") == "He bought a car."
    assert tab.page.inner_html("main") == before
    assert relay.texts() == ["He purchased a car."]


def test_protected_words_stay_while_their_sentence_changes(simplified):
    samples = ["<span>numerous</span>", *UNTOUCHED_WORDS]
    tab = simplified("".join(f"<p>She purchased a boat and <u>{word}</u> books.</p>" for word in samples))
    paragraphs = tab.page.locator("body > p")

    assert paragraphs.locator("u").all_text_contents() == ["many"] + ["numerous"] * len(UNTOUCHED_WORDS)
    assert all(text.startswith("She bought") for text in paragraphs.all_text_contents())


def test_what_the_reader_types_never_reaches_the_server(open_page, relay):
    tab = open_page("<p>She purchased <span contenteditable>my secret</span> today.</p>")
    tab.simplify()
    assert relay.texts() == ["She purchased \ufffc today."]


def test_a_link_gets_a_hint_but_code_does_not(simplified):
    tab = simplified(
        '<p>We saw the <a href="/">estuary</a> there.</p><p>We saw the <code>estuary</code> there.</p>'
    )
    assert tab.marked("hint") == ["estuary"]


@pytest.mark.parametrize("change", ["contentEditable = 'true'", "translate = false"])
def test_text_that_becomes_off_limits_gets_its_own_words_back(simplified, change):
    tab = simplified(f"<main><p>{HARD}</p></main>")
    assert tab.text() == "She bought many books."
    tab.page.evaluate(f"document.querySelector('main').{change}")
    tab.expect().to_have_text(HARD)


def test_footnote_marks_are_stepped_over_but_powers_and_ordinals_are_read(open_page, relay):
    tab = open_page(
        """<p>It is big,<sup>3</sup> old<a href="#n"><sup>4</sup></a> and<a href="#m">[5]</a>
        has 9 m<sup>2</sup> from the <a href="/time#fifth">5<sup>th</sup> year</a>.</p>"""
    )
    tab.simplify()
    assert relay.texts() == ["It is big, old and has 9 m2 from the 5th year."]


def test_our_own_try_it_page_is_left_alone(browser, server):
    tab = browser.open(server.address)
    tab.expect("#changes").to_contain_text("purchased")
    before = tab.text("main")
    assert tab.simplify()["changes"] == 0
    assert tab.text("main") == before
    assert "own page" in tab.notices.inner_text()
