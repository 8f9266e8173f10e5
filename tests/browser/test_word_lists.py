"""Known and saved words on the options page: importing, exporting, and what earlier releases stored."""

import csv
import io
import json

import anki.lang
import pytest
from anki.collection import Collection, ImportCsvRequest
from playwright.sync_api import expect

from browser.harness.programs import REPOSITORY, until
from browser.test_accessibility import violations

RELEASED = REPOSITORY / "tests" / "released" / "caf6c69"
ESTUARY = {"estuary": "river mouth"}
# The tooltip saves whatever the reader selects or a glossary holds.
ODD_WORDS = {
    "term": "definition",
    "word": "",
    "2/52": "2 weeks",
    "N+V": "feeling sick, and being sick",
    "+ve": "positive",
    "#NOF": "broken hip",
    "# NOF": "one\n# two",
    "1952": "'=a year",
    "- 1. cells, (red) and so on and on": 'a "list"; <b>of</b>\tthings & more',
    "café": "=1+1;@x",
}


class WordList:
    def __init__(self, browser, page, name):
        self.browser, self.name = browser, name
        self.section = page.locator(f"#{name}")
        self.section.get_by_text("Add words").click()
        self.outlook = self.section.locator(".outlook")
        self.news = self.section.get_by_role("status")
        self.preview = self.section.get_by_role("list", name="What will be added").get_by_role("listitem")

    def hold(self, words):
        entries = (
            [{"word": word, "meaning": words[word]} for word in words] if self.name == "saved" else words
        )
        self.browser.store(**{self.name: list(entries)})
        expect(self.section.locator(".stored li")).to_have_count(len(words))

    def stored(self):
        entries = self.browser.stored(self.name) or []
        return {entry["word"]: entry["meaning"] for entry in entries} if self.name == "saved" else entries

    def paste(self, text):
        self.section.get_by_role("textbox").fill(text)

    def upload(self, name, content):
        self.section.locator("[type=file]").set_input_files(
            {"name": name, "mimeType": "text/plain", "buffer": content}
        )
        expect(self.section.locator(".file")).to_contain_text(name)

    def press(self, label):
        self.section.get_by_role("button", name=label, exact=True).click()

    def add(self):
        self.news.evaluate("(news) => news.replaceChildren()")
        self.section.locator(".add").dispatch_event("click")
        until(self.news.text_content)
        return self.stored()

    def export(self):
        with self.section.page.expect_download() as download:
            self.press("Download as CSV")
        return download.value.path().read_bytes()


@pytest.fixture
def saved(browser):
    return WordList(browser, browser.own_page("options"), "saved")


@pytest.fixture
def known(browser):
    return WordList(browser, browser.own_page("options"), "known")


@pytest.fixture
def collection(request, tmp_path):
    anki.lang.set_lang(getattr(request, "param", "en"))
    collection = Collection(str(tmp_path / "collection.anki2"))
    yield collection
    collection.close()


def bare(*words):
    return dict.fromkeys(words, "")


def test_paste_search_and_remove(known):
    known.paste("Estuary\n\n- prior to\noboe, purchase\n12345\nestuary")
    assert known.add() == ["estuary", "prior to", "oboe", "purchase"]
    expect(known.news).to_have_text("Added 4 words. Not added, because it is not a word: line 5.")

    known.section.get_by_label("Search").fill("OB")
    expect(known.section.locator(".stored strong")).to_have_text(["oboe"])
    known.press("Remove oboe")
    expect(known.section).to_contain_text("No word matches.")
    assert known.stored() == ["estuary", "prior to", "purchase"]


def test_pasted_words_and_meanings(saved):
    lists = {
        "estuary, river mouth": ESTUARY,
        "estuary - river mouth": ESTUARY,
        "1. estuary — river mouth\n2. x-ray: a picture, of bones\n3. oboe = an instrument\n4. ill, sick": {
            **ESTUARY,
            "x-ray": "a picture, of bones",
            "oboe": "an instrument",
            "ill": "sick",
        },
        "estuary, a river mouth, by the sea": {"estuary": "a river mouth, by the sea"},
        "| Word | Meaning |\n| --- | --- |\n| estuary | river mouth |": ESTUARY,
        "cat\tdog\tbird": bare("cat", "dog", "bird"),
        "cat, dog, bird\nfish, cow, prior to": bare("cat", "dog", "bird", "fish", "cow", "prior to"),
        "cat\tdog\tbird\nfish\tcow\then": bare("cat", "dog", "bird", "fish", "cow", "hen"),
        "term\n2/52\nN+V\n-ve\n#NOF": bare("term", "2/52", "N+V", "-ve", "#NOF"),
        "Word, a unit of language\nestuary, river mouth": {"Word": "a unit of language", **ESTUARY},
        "cat, animal\nterm, definition\nill, sick": {"cat": "animal", "term": "definition", "ill": "sick"},
        "bank, land by a river\nBank, a place for money": {"bank": "land by a river; a place for money"},
    }
    for text, wanted in lists.items():
        saved.hold({})
        saved.paste(text)
        assert saved.add() == wanted, text


def test_pasted_known_words(known):
    lists = {
        "estuary, river mouth": ["estuary"],
        "estuary - river mouth": ["estuary"],
        "cat\tdog\tbird": ["cat", "dog", "bird"],
        "prior to, in spite of": ["prior to", "in spite of"],
        "word\nterm\nN+V": ["word", "term", "n+v"],
    }
    for text, wanted in lists.items():
        known.hold([])
        known.paste(text)
        assert known.add() == wanted, text


def test_the_reader_can_overrule_each_guess(saved):
    words = saved.preview.locator("strong")
    saved.paste("cat, dog")
    expect(words).to_have_text(["cat"])
    saved.section.get_by_label("Each line has").select_option(label="Only words or phrases")
    expect(words).to_have_text(["cat", "dog"])

    saved.paste("cat dog bird\nfish cow hen")
    saved.section.get_by_label("Each line has").select_option(label="Single words, with spaces between")
    expect(words).to_have_count(6)

    saved.upload("words.csv", "term,definition\ncat,кошка".encode("cp1251"))
    saved.section.get_by_label("Line 1 has the names of the columns").uncheck()
    saved.section.get_by_label("Wrong letters?").select_option(label="Cyrillic")
    expect(saved.preview).to_have_text(["termdefinition", "catкошка"])
    assert violations(saved.section.page) == []
    assert saved.add() == {"term": "definition", "cat": "кошка"}


def test_an_import_is_shown_first_and_can_be_undone(saved):
    before = {"estuary": "my own note", "oboe": "an instrument"}
    saved.hold(before)
    saved.paste("cat - <b>animal</b>\nEstuary - river mouth\noboe")
    expect(saved.preview).to_have_text(["estuaryriver mouth Replaces: my own note", "cat<b>animal</b>"])
    expect(saved.outlook).to_have_text(
        "1 new word to add. 1 is already in your list. 1 saved meaning will be replaced."
    )
    assert saved.stored() == before

    saved.press("Add")
    expect(saved.news).to_have_text("Added 1 word. Changed 1 meaning.")
    assert saved.stored() == {**before, **ESTUARY, "cat": "<b>animal</b>"}
    saved.hold({**saved.stored(), "later": "saved from a page"})
    saved.press("Undo adding")
    expect(saved.news).to_contain_text("Undone.")
    assert saved.stored() == {**before, "later": "saved from a page"}


def test_files_as_spreadsheets_save_them(saved):
    excel = "sep=;\r\nWord;Meaning\r\ncafé;a small, quiet place\r\n;\r\noboe;an instrument\r\n"
    titled = 'My list,\n,\nMeaning,Word\n"a small, quiet place", café \nan instrument,oboe'
    ours = "#separator:Comma;\r\n#html:false;\r\ncafé;a small, quiet place\r\noboe;an instrument\r\n"
    files = {
        "plain.csv": 'café,"a small, quiet place"\noboe,an instrument'.encode(),
        "excel.csv": excel.encode("cp1252"),
        "unicode.txt": "café\ta small, quiet place\roboe\tan instrument".encode("utf-16"),
        "titled.csv": titled.encode("utf-8-sig"),
        "numbered.csv": '1,café,"a small, quiet place",A1\n2,oboe,an instrument,C1'.encode(),
        "saved-again.csv": ours.encode("utf-8-sig"),
    }
    for name, content in files.items():
        saved.hold({})
        saved.upload(name, content)
        assert saved.add() == {"café": "a small, quiet place", "oboe": "an instrument"}, name


def test_a_bad_file_is_refused_with_its_cause_and_nothing_is_lost(known):
    known.hold(["oboe"])
    too_many = "\n".join(f"word{number:030}" for number in range(20_000)).encode()
    files = [
        (b"PK\x03\x04\0\0", "not a text file"),
        (b"", "No words found"),
        (b'cat\n"dog\nbird', "Line 2 opens a quotation mark"),
        (too_many, "too many words"),
    ]
    for number, (content, cause) in enumerate(files):
        known.upload(f"words-{number}.txt", content)
        assert known.add() == ["oboe"]
        expect(known.news).to_contain_text(cause)


def test_an_export_holds_no_formula_and_comes_back_whole(saved, known):
    for words, entries in [(known, [word.lower() for word in ODD_WORDS]), (saved, ODD_WORDS)]:
        words.section.page.bring_to_front()
        words.hold(entries)
        content = words.export()
        words.hold({})
        words.upload("export.csv", content)
        assert words.add() == entries
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))
    assert ["'+ve", "positive"] in rows and ["café", "'=1+1;'@x"] in rows


# Anki names a card's sides in the reader's own language.
@pytest.mark.parametrize("collection", ["en", "pl"], indirect=True)
def test_anki_puts_the_word_on_the_front_and_its_meaning_on_the_back(saved, collection, tmp_path):
    words = {"term": "a period of time", "N+V": "feeling sick, and being sick", "café": "a small place"}
    saved.hold(words)
    path = tmp_path / "saved.csv"
    path.write_bytes(saved.export())
    metadata = collection.get_csv_metadata(str(path), None)
    collection.import_csv(ImportCsvRequest(path=str(path), metadata=metadata))
    assert dict(collection.get_note(note).fields for note in collection.find_notes("")) == words


def test_ankis_own_export(saved, collection, tmp_path):
    for fields in [
        ["<b>term</b>&nbsp;[sound:term.mp3]", '<div>a "period"</div><div>of time</div><img src="term.png">'],
        ["N+V", "sick, &lt;very&gt; &amp; often"],
    ]:
        note = collection.new_note(collection.models.by_name("Basic"))
        note.fields, note.tags = fields, ["english"]
        collection.add_note(note, collection.decks.id("My words"))
    path = tmp_path / "notes.txt"
    for has_html, has_extras in [(True, True), (True, False), (False, True)]:
        extras = dict.fromkeys(["with_tags", "with_deck", "with_notetype", "with_guid"], has_extras)
        collection.export_note_csv(out_path=str(path), limit=None, with_html=has_html, **extras)
        saved.hold({})
        saved.upload(path.name, path.read_bytes())
        term = 'a "period"\nof time' if has_html else 'a "period" of time'
        assert saved.add() == {"term": term, "N+V": "sick, <very> & often"}


def test_the_released_export_opens_whole(saved):
    saved.upload("saved-words.csv", (RELEASED / "saved-words.csv").read_bytes())
    assert saved.add() == {
        "term": "a period of time",
        "estuary": "a river's wide mouth",
        "2/52": "2 weeks",
        "N+V": "feeling sick, and being sick",
    }


def test_the_released_storage_opens_whole(browser, server_port):
    storage = json.loads((RELEASED / "extension-storage.json").read_text(encoding="utf-8"))
    storage["settings"]["port"] = server_port  # a test calls no server but its own
    browser.store(**storage)
    page = browser.own_page("options")
    expect(page.locator("#known .stored strong")).to_have_text(storage["known"][::-1])
    expect(page.locator("#saved .stored strong")).to_have_text(["2/52", "prior to", "estuary"])
    expect(page.locator("#saved .stored span")).to_have_text(["2 weeks", "before", "a river's wide mouth"])
    expect(page.get_by_label("Port")).to_have_value(str(server_port))
    assert b'"prior to","before"\r\n' in WordList(browser, page, "saved").export()
    settings = page.evaluate("chrome.runtime.sendMessage({ name: 'loadSettings' })")["value"]
    assert settings.items() >= storage["settings"].items()
    assert {key: browser.stored(key) for key in storage} == storage


def test_only_a_meaning_that_says_the_same_twice_is_shortened(saved):
    saved.hold(
        {"a": "before – Before.", "b": "buy – to get for money", "c": "big – bigger", "d": "1 – 1 – 2"}
    )
    expect(saved.section.locator(".stored span")).to_have_text(
        ["1 – 1 – 2", "big – bigger", "buy – to get for money", "before"]
    )
