"""The lexicon is edited as text, so its rows are checked here."""

import re
from collections import Counter

from plainly.lexicon.entries import MOST_MEANING_WORDS, is_short, load_lexicon
from plainly.lexicon.portraits import MARKED, load_portraits

SENSES = list(load_lexicon().all_senses())
FRAME = re.compile(r"o|pass|i|to|oto|that|ing|oo|adj|o?p:[a-z]+|attr|pred|ng|c|m|mod|v|end|start|num")


def test_every_sense_has_an_id_of_its_own_a_short_meaning_and_a_short_gloss():
    assert len({sense.id for sense in SENSES}) == len(SENSES) > 35_000
    assert [sense.id for sense in SENSES if not 0 < len(sense.meaning.split()) <= MOST_MEANING_WORDS] == []
    assert [sense.id for sense in SENSES if not is_short(sense.gloss)] == []


def test_every_sense_has_its_vectors_and_every_example_marks_its_word():
    """After adding a sense or its first example, run `plainly train sense-vectors`."""
    portraits = load_portraits()
    assert [sense.id for sense in SENSES if portraits.of(sense).word.any() != bool(sense.examples)] == []
    assert [sense.id for sense in SENSES if not all(map(MARKED.search, sense.examples))] == []


def test_every_swap_is_plain_words_with_known_frames():
    swaps = [item for sense in SENSES for item in sense.swaps.items()]
    assert [swap for swap, _ in swaps if not re.fullmatch(r"[A-Za-z][A-Za-z' -]*", swap)] == []
    assert {frame for _, frames in swaps for frame in frames if not FRAME.fullmatch(frame)} == set()


def test_the_shares_of_an_entry_add_up_to_about_a_hundred():
    totals = Counter()
    for sense in SENSES:
        totals[sense.headword, sense.pos] += sense.share
    assert {entry for entry, total in totals.items() if not 0.9 <= total <= 1.1} == set()
