"""Sentences here are not the lexicon's own examples."""

import re

import pytest
from plainly import InputError
from plainly.lexicon.glosses import inflected_gloss
from plainly.text.options import Block
from plainly.words.targets import Targets


def help_for(simplifier, text, **options):
    """What each marked stretch is swapped for or explained as."""
    result = simplifier.simplify(text, split=False, **options)
    swaps = {edit.original: edit.replacement for edit in result.edits}
    return swaps | {hint.original: f"{hint.gloss} | {hint.meaning}" for hint in result.hints}


@pytest.mark.parametrize(
    ("text", "covered", "means"),
    [
        ("Officials had turned a blind eye to the fraud.", "turned a blind eye", "ignor"),
        ("The judge took both lawyers to task for the delay.", "took both lawyers to task", "critici"),
        ("The mayor was taken to task by the press.", "taken to task", "critici"),
        ("They called the whole wedding off last week.", "called the whole wedding off", "cancel"),
        ("At the meeting she lost her temper with him.", "lost her temper", "angry"),
        ("Interest rates rose by two percentage points.", "percentage points", "per ?cent"),
        ("The nation's GDP grew last year.", "GDP", "econom"),
        ("The law caps the rent that owners may charge.", "caps", "limit"),
        ("The government must address the housing problem.", "address", "deal with"),
        ("The two sides agreed to a ceasefire.", "ceasefire", "fight"),
        ("The keys must be returned by the Tenant within a week.", "Tenant", "rent"),
    ],
)
def test_one_mark_covers_the_whole_expression_in_its_sense(simplifier, text, covered, means):
    found = help_for(simplifier, text)
    [marked] = [words for words in found if covered in words]
    assert re.search(means, found[marked])


@pytest.mark.parametrize(
    "text",
    [
        "He wore a red cap and a blue coat.",
        "Please write your address on the back.",
        "She put the book on the shelf.",
        "Each user can make a payment.",
        "We asked who had called.",
    ],
)
def test_everyday_senses_get_no_mark(simplifier, text):
    assert help_for(simplifier, text) == {}


def test_a_hint_has_one_sense_with_its_id_and_a_short_gloss(simplifier):
    [hint] = simplifier.simplify("Fish swim up the estuary.").hints
    assert hint.sense == "estuary.n.1"
    assert 0 < len(hint.gloss.split()) <= 3


def test_a_swap_names_the_sense_that_it_replaced(simplifier):
    [edit] = simplifier.simplify("They purchased a house.").edits
    assert edit.sense == "purchase.v.1"


def test_asking_about_one_word_of_an_idiom_explains_all_of_it(simplifier):
    text = "Officials had turned a blind eye to the fraud."
    found = simplifier.suggest(text, text.index("blind"), text.index(" eye"))
    assert text[found.start : found.end].startswith("turned a blind eye")
    assert (found.choice, "ignor" in found.gloss) == (None, True)


def test_a_phrase_that_emphasis_cuts_still_gets_a_hint(simplifier):
    assert (
        "before" in help_for(simplifier, "It was calm prior to the storm.", boundaries=[12, 17])["prior to"]
    )


def test_an_abbreviation_that_the_text_defines_otherwise_is_left(simplifier):
    assert "GDP" not in help_for(simplifier, "It binds guanosine diphosphate (GDP). The GDP is then freed.")


def test_what_the_page_is_about_is_evidence_of_a_sense(simplifier):
    def odds_of_computing(about):
        english = simplifier.english()
        [passage] = english.read([Block("He lost the thread.")])
        target, _ = Targets(passage, english.chooser, about).at(12, 18)
        return sum(
            odds
            for odds, sense in zip(target.chosen.odds, target.senses, strict=True)
            if sense.field == "computing"
        )

    assert odds_of_computing("Concurrency and locks in Java programs") > odds_of_computing(
        "Sewing a button on"
    )


def test_too_long_an_about_is_refused(simplifier):
    with pytest.raises(InputError, match="`about`"):
        simplifier.simplify("Text.", about="x" * 501)


@pytest.mark.parametrize(
    ("gloss", "pos", "tag", "formed"),
    [
        ("make worse", "v", "VBD", "made worse"),
        ("seriously injure", "v", "VBN", "seriously injured"),
        ("not allow", "v", "VBZ", "does not allow"),
        ("not allow", "v", "VBN", "not allowed"),
        ("be likely", "v", "VBD", "be likely"),
        ("person who rents", "n", "NNS", "people who rent"),
        ("check and judge", "v", "VBD", "checked and judged"),
        ("person taking part", "n", "NNS", "people taking part"),
        ("a tree", "n", "NNS", "trees"),
        ("money owed", "n", "NNS", "money owed"),
        ("information", "n", "NNS", "information"),
    ],
)
def test_a_gloss_takes_the_form_of_its_word_where_that_is_safe(gloss, pos, tag, formed):
    assert inflected_gloss(gloss, pos, tag) == formed
