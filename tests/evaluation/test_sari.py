import pytest
from plainly.evaluation.sari import corpus_sari

SOURCE = "last year the old man purchased a very large boat"
REWRITE = "last year the old man bought a big boat"


def test_matching_the_only_reference_scores_full_marks():
    assert corpus_sari([SOURCE], [REWRITE], [[REWRITE]]) == pytest.approx(100)


def test_unchanged_input_earns_only_for_what_it_keeps():
    # The reference keeps 3 of 4 words, 2 of 3 pairs, 1 of 2 triples and no run of four.
    keep_scores = [6 / 7, 4 / 5, 2 / 3, 0]
    assert corpus_sari(["a b c d"], ["a b c d"], [["a b c e"]]) == pytest.approx(100 * sum(keep_scores) / 12)


def test_case_and_spaces_around_punctuation_do_not_count():
    assert corpus_sari([SOURCE], [f"{REWRITE.upper()} ."], [[f"{REWRITE}."]]) == pytest.approx(100)


def test_an_escape_in_a_reference_counts_as_it_stands():
    source = 'the sign said " stop " in red'
    escaped = source.replace('"', "&quot;")
    assert corpus_sari([source], [source], [[escaped]]) < corpus_sari([source], [source], [[source]])
