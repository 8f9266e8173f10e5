import numpy as np
import pytest
from plainly.evaluation.light_ls import kappa
from plainly.words.ranking.neighbours import Context, are_relatives, mean_ranks


def test_mean_ranks_share_the_best_rank_in_a_tie():
    assert mean_ranks(np.array([[3, 1], [2, 1], [1, 5]])).tolist() == [1.5, 2.0, 2.0]


def test_relatives():
    assert are_relatives("purchase", "purchasing")
    assert not are_relatives("construct", "contain")


def test_each_of_the_eight_features_prefers_the_word_that_fits(simplifier):
    context = Context(["they", "will"], ["a", "house"], ["house", "money"])
    good, bad = simplifier.english().ranking.method.features("purchase", ["buy", "ooze"], context)
    assert len(good) == 8
    assert (good > bad).all()


def test_the_engine_swaps_and_inflects(simplifier):
    assert simplifier.simplify("They purchased a house.", "A2", "light-ls").text == "They bought a house."


def test_no_choice_unless_it_is_commoner(simplifier):
    suggestion = simplifier.suggest("That is a good idea.", 10, 14, engine="light-ls")
    assert suggestion.candidates
    assert suggestion.choice is None


def test_kappa():
    assert kappa([0, 1, 2], [5, 6, 7]) == 1
    assert kappa([0, 1, 2], [7, 6, 5]) == -1
    assert kappa([0, 0, 1], [0, 1, 2]) == pytest.approx((2 / 3 - 3 / 8) / (1 - 3 / 8))
