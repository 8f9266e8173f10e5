"""The lexicon is edited as text, so its rows are checked here."""

import re
from collections import Counter

from plainly.lexicon.entries import load_lexicon
from plainly.text.tables import DATA, read_rows
from plainly.words.hints import MOST_WORDS

ROWS = [row for path in (DATA / "lexicon").glob("*.tsv") for row in read_rows(path)]
FRAME = re.compile(r"o|pass|i|to|oto|that|ing|oo|adj|o?p:[a-z]+|attr|pred|ng|c|m|mod|v|end|start|num")


def test_every_row_has_its_fields_and_a_short_meaning():
    assert len(ROWS) > 20_000
    assert [row for row in ROWS if len(row) != 7 or not 0 < len(row[5].split()) <= MOST_WORDS] == []


def test_every_swap_is_plain_words_with_known_frames():
    senses = [sense for word, pos, *_ in ROWS for sense in load_lexicon().senses(word, pos)]
    swaps = [item for sense in senses for item in sense.swaps.items()]
    assert [swap for swap, _ in swaps if not re.fullmatch(r"[A-Za-z][A-Za-z' -]*", swap)] == []
    assert {frame for _, frames in swaps for frame in frames if not FRAME.fullmatch(frame)} == set()


def test_the_shares_of_an_entry_add_up_to_about_a_hundred():
    totals = Counter()
    for word, pos, share, *_ in ROWS:
        totals[word, pos] += int(share or 100)
    assert {entry for entry, total in totals.items() if not 90 <= total <= 110} == set()
