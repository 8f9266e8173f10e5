import threading
import time
from pathlib import Path

import plainly
import pytest
from plainly import Block, Choice, InputError, Options, Result
from plainly.models import parsing
from plainly.text.options import ENGINES
from plainly.text.result_cache import ResultCache

PROSE = Path(__file__).parent / "snapshot" / "prose" / "news.txt"
TEXT = "They built an immense wall."


@pytest.mark.parametrize("engine", ENGINES)
def test_every_engine_obeys_the_shared_guards(simplifier, engine):
    kept = [
        "Numerous Holdings",
        "3.5 kilometres",
        "purchase@example.org",
        '"an immense task"',
        "`commence()`",
    ]
    text = "{} purchased {} of track, wrote to {}, called it {} and ran {}.".format(*kept)
    result = simplifier.simplify(text, level="A2", engine=engine, split=False)
    assert "purchased" not in result.text
    assert [part for part in kept if part not in result.text] == []


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("options", [{"keep": [(7, 9)]}, {"known": ["Purchasing"]}, {"words": False}])
def test_what_the_caller_holds_back_stays(simplifier, engine, options):
    assert simplifier.simplify("They purchased it.", "A2", engine, **options).edits == ()


def test_the_article_is_in_the_group_of_its_word(simplifier):
    article, word = simplifier.simplify(TEXT).edits
    assert (article.kind, article.replacement, word.kind, word.original) == (
        "grammar",
        "a",
        "word",
        "immense",
    )
    assert article.group == word.group


def test_no_swap_if_its_article_is_kept_and_would_be_wrong(simplifier):
    assert simplifier.simplify(TEXT, keep=[(11, 13)]).text == TEXT


def test_a_letter_is_not_an_article(simplifier):
    text = "Plan A started."
    assert simplifier.simplify(text, choose=[Choice(7, 14, "ended")]).text == "Plan A ended."


def test_a_chosen_word_gets_its_article_and_capital(simplifier):
    assert simplifier.simplify(TEXT, choose=[Choice(14, 21, "big")]).text == "They built a big wall."
    assert (
        simplifier.simplify("Numerous birds sing.", choose=[Choice(0, 8, "lots of")]).text
        == "Lots of birds sing."
    )


@pytest.mark.parametrize(
    ("text", "word", "chosen", "expected"),
    [
        ("IT IS AN IMMENSE WALL.", "IMMENSE", "huge", "IT IS A HUGE WALL."),
        ("IT IS A HUGE WALL.", "HUGE", "immense", "IT IS AN IMMENSE WALL."),
        ("A LENGTHY WAIT FOR US", "LENGTHY", "LONG", "A LONG WAIT FOR US"),
        ("FBC, ESR, CXR", "CXR", "chest X-ray", "FBC, ESR, chest X-ray"),
    ],
)
def test_a_chosen_word_joins_a_sentence_in_capitals(simplifier, text, word, chosen, expected):
    start = text.index(word)
    assert simplifier.simplify(text, choose=[Choice(start, start + len(word), chosen)]).text == expected


def test_a_word_in_capitals_gets_suggestions_in_capitals(simplifier):
    suggestion = simplifier.suggest("THEY PURCHASED A HOUSE.", 5, 14)
    assert (suggestion.candidates[0].text, suggestion.choice) == ("BOUGHT", "BOUGHT")


def test_an_adverb_that_opens_a_title_stays(simplifier):
    title = "Frequently Asked Questions"
    assert simplifier.simplify(title, level="A2").text == title
    assert simplifier.simplify("Subsequently, Smith left.", level="A2").text == "Later, Smith left."


def test_a_phrase_is_not_swapped_across_a_boundary(simplifier):
    text = "It was calm prior to the storm."
    assert simplifier.simplify(text).text == "It was calm before the storm."
    assert simplifier.simplify(text, boundaries=[12, 17]).text == text


def test_a_block_does_not_depend_on_its_neighbours(simplifier):
    blocks = [Block(text) for text in PROSE.read_text(encoding="utf-8").splitlines()[:8]]
    other = plainly.Simplifier()
    alone = [other.simplify_blocks([block])[0] for block in blocks]
    assert simplifier.simplify_blocks(blocks) == alone


@pytest.mark.parametrize("field", ["level", "engine", "domain", "language"])
def test_an_unknown_option_is_named(simplifier, field):
    with pytest.raises(InputError, match=field):
        simplifier.simplify("Text.", **{field: "nonsense"})


def test_the_cache_drops_its_oldest_results():
    cache = ResultCache(most_bytes=10_000)
    settings = cache.settings_key(Options(), 0)
    blocks = [Block(f"Text {number}.") for number in range(100)]
    for block in blocks:
        cache.put(block, settings, Result(block.text))
    assert cache.get(blocks[0], settings) is None
    assert cache.get(blocks[-1], settings) == Result("Text 99.")
    assert cache.get(blocks[-1], cache.settings_key(Options(known=["text"]), 0)) is None


def test_the_parser_forgets_words_once_it_has_met_too_many(monkeypatch):
    monkeypatch.setattr(parsing, "_MOST_NEW_STRINGS", 20)
    parser = parsing.SharedParser()
    first = parser.parse([" ".join(f"zq{number}" for number in range(50))])[0]
    assert "zq7" in first.vocab.strings
    assert "zq7" not in parser.parse(["Hello."])[0].vocab.strings


def test_a_short_text_overtakes_long_ones_at_the_parser():
    turns, order = parsing.Turns(), []

    def parse(characters):
        with turns.take(characters):
            order.append(characters)

    threads = [threading.Thread(target=parse, args=(size,)) for size in (900_000, 500_000, 10)]
    with turns.take(0):
        for thread in threads:
            thread.start()
        while len(turns._waiting) < len(threads):
            time.sleep(0.001)
    for thread in threads:
        thread.join()
    assert order == [10, 500_000, 900_000]


def test_every_public_name_exists():
    assert all(getattr(plainly, name) for name in plainly.__all__)
