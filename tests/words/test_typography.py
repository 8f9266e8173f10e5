"""Text as it is typeset gets the help that its plain spelling gets."""

import pytest
from plainly import Choice
from plainly.text.edits import apply_edits

CONTRACT = "The tenant shall indemnify the landlord prior to the termination of the lease."


def marked(result):
    return [mark.original.lower() for mark in (*result.edits, *result.hints)]


@pytest.mark.parametrize(
    ("typeset", "plain"),
    [
        (
            "We had su\ufb03cient food in the a\ufb04uent town.",
            "We had sufficient food in the affluent town.",
        ),
        ("They pur\xadchased nu\xadmer\xadous ships.", "They purchased numerous ships."),
        ("They pur\u200bchased an im\u2060mense ship.", "They purchased an immense ship."),
    ],
)
def test_ligatures_and_invisible_marks_hide_no_word(simplifier, typeset, plain):
    result = simplifier.simplify(typeset)
    assert result.text == simplifier.simplify(plain).text != plain
    assert apply_edits(typeset, result.edits) == result.text
    assert all(edit.original == typeset[edit.start : edit.end] for edit in result.edits)


def test_a_word_that_stays_keeps_its_soft_hyphens_and_gets_its_hint(simplifier):
    text = "Seals \ufb01sh in the es\xadtu\xadary."
    result = simplifier.simplify(text)
    assert (result.text, marked(result)[-1]) == (text, "es\xadtu\xadary")
    assert "river" in simplifier.suggest(text, text.index("es\xad"), len(text) - 1).meaning


def test_spans_from_the_caller_count_the_marks_too(simplifier):
    text = "The \ufb01ve pur\xadchased nu\xadmer\xadous ships."
    assert simplifier.simplify(text, keep=[(8, 18)]).text == "The \ufb01ve pur\xadchased many ships."
    assert simplifier.simplify(text, choose=[Choice(8, 18, "got")]).text == "The \ufb01ve got many ships."


def test_a_sentence_in_capitals_gets_the_same_help(simplifier):
    plain, shouted = (simplifier.simplify(text, split=False) for text in (CONTRACT, CONTRACT.upper()))
    assert shouted.text == plain.text.upper() != CONTRACT.upper()
    assert marked(shouted) == marked(plain)


def test_a_headline_that_is_a_statement_gets_swaps(simplifier):
    text = "Council Has Purchased Two Ships for the Estuary"
    result = simplifier.simplify(text)
    assert result.text == "Council Has Bought Two Ships for the Estuary"
    assert "estuary" in marked(result)


@pytest.mark.parametrize(
    "text",
    [
        "An Immense Journey Through the Estuary",
        "AN IMMENSE JOURNEY THROUGH THE ESTUARY",
        "Immense Holdings Has Sold Two Ships in the Estuary",
    ],
)
def test_what_may_be_a_title_or_a_firm_gets_only_hints(simplifier, text):
    result = simplifier.simplify(text)
    assert result.text == text
    assert "estuary" in marked(result)


def test_a_row_of_abbreviations_is_no_sentence(simplifier):
    assert marked(simplifier.simplify("Seen for SOB, CAD, PE.")) == []
