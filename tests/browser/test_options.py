import csv
import io

import pytest
from playwright.sync_api import expect

from browser.harness.programs import until

SAVED = [
    {"word": "estuary", "meaning": 'a river\'s "mouth", by the sea'},
    {"word": "café", "meaning": "=1+1;@x"},
]


@pytest.fixture
def options(browser):
    return browser.own_page("options")


def upload(section, name, content):
    section.locator("[type=file]").set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": content}
    )


def test_paste_search_and_remove(options, browser):
    known = options.get_by_role("region", name="Words I know")
    known.get_by_text("Add words").click()
    known.get_by_role("textbox").fill("Estuary\n\n- prior to\noboe, purchase\n12345\nestuary")
    known.get_by_role("button", name="Add", exact=True).click()
    expect(known.get_by_role("status")).to_have_text(
        "Added 4 words. Not added, because it is not a word: line 5."
    )
    assert browser.stored("known") == ["estuary", "prior to", "oboe", "purchase"]

    known.get_by_label("Search").fill("OB")
    expect(known.locator("li strong")).to_have_text(["oboe"])
    known.get_by_role("button", name="Remove oboe").click()
    expect(known).to_contain_text("No word matches.")
    assert browser.stored("known") == ["estuary", "prior to", "purchase"]


def test_files_as_spreadsheets_save_them(options, browser):
    wanted = [
        {"word": "café", "meaning": "a small, quiet place"},
        {"word": "oboe", "meaning": "an instrument"},
    ]
    excel = "sep=;\r\nWord;Meaning\r\ncafé;a small, quiet place\r\n;\r\noboe;an instrument\r\n"
    titled = 'My list,\n,\nMeaning,Word\n"a small, quiet place", café \nan instrument,oboe'
    files = {
        "plain.csv": 'café,"a small, quiet place"\noboe,an instrument'.encode(),
        "excel.csv": excel.encode("cp1252"),
        "unicode.txt": "café\ta small, quiet place\roboe\tan instrument".encode("utf-16"),
        "titled.csv": titled.encode("utf-8-sig"),
    }
    for name, content in files.items():
        browser.store(saved=[])
        upload(options.locator("#saved"), name, content)
        assert until(lambda: browser.stored("saved")) == wanted, name


def test_a_bad_file_is_refused_with_its_cause_and_nothing_is_lost(options, browser):
    browser.store(known=["oboe"])
    too_many = "\n".join(f"word{number:06}" for number in range(60_000)).encode()
    files = [
        (b"PK\x03\x04\0\0", "not a text file"),
        (b"", "No words found"),
        (b'cat\n"dog\nbird', "Line 2 opens a quotation mark"),
        (too_many, "too many words"),
    ]
    for content, cause in files:
        upload(options.locator("#known"), "words.txt", content)
        expect(options.locator("#known").get_by_role("status")).to_contain_text(cause)
    assert browser.stored("known") == ["oboe"]


def test_the_export_suits_anki_holds_no_formula_and_comes_back_whole(options, browser):
    browser.store(saved=SAVED)
    with options.expect_download() as download:
        options.locator("#saved").get_by_role("button", name="Download as CSV").click()
    content = download.value.path().read_bytes()

    lines = content.decode("utf-8-sig").splitlines()
    assert lines[:3] == ["#separator:Comma", "#html:false", "#columns:Word,Meaning"]
    rows = list(csv.reader(io.StringIO("\n".join(lines[3:]))))
    assert rows == [["estuary", SAVED[0]["meaning"]], ["café", "'=1+1;'@x"]]

    browser.store(saved=[])
    upload(options.locator("#saved"), download.value.suggested_filename, content)
    assert until(lambda: browser.stored("saved")) == SAVED


def test_a_site_is_listed_and_removed(options, browser):
    browser.store(sites=["http://127.0.0.1/*", "https://never-granted.test/*"])
    expect(options.locator("#sites li")).to_have_count(1)
    options.get_by_role("button", name="Remove http://127.0.0.1").click()
    expect(options.locator("#sites")).to_contain_text("No sites yet.")


def test_the_port(options, browser, relay, server_port):
    field = options.get_by_label("Port")
    field.fill("70000")
    field.press("Enter")
    expect(options.locator("#port-error")).to_have_text("Type a number from 1 to 65535.")

    browser.set(port=server_port)
    relay.start_loading()
    field.fill(str(relay.port))
    field.press("Enter")
    expect(options.locator("#server-state")).to_have_text("Server is starting")


def test_data_from_a_newer_version_is_refused_and_kept(browser, article):
    browser.store(version=2, known={"new": "shape"})
    article.run("simplify-page")
    expect(article.notices).to_contain_text("newer Plainly")

    options = browser.own_page("options")
    expect(options.get_by_text("newer Plainly")).to_be_visible()
    expect(options.get_by_label("Port")).to_be_disabled()
    write = "chrome.runtime.sendMessage({ name: 'addKnown', details: ['oboe'] })"
    assert options.evaluate(write)["problem"]["code"] == "newer"
    assert (browser.stored("version"), browser.stored("known")) == (2, {"new": "shape"})
