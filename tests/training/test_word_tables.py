"""The parts of training that need no public data set."""

import random

import pytest
from plainly.text.tables import SortedTable
from plainly.training import writing
from plainly.training.logistic import fit_binary, fit_choice


def test_a_written_table_is_found_by_whole_key(tmp_path, monkeypatch):
    monkeypatch.setattr(writing, "DATA", tmp_path)
    writing.write_table("t.tsv.xz", "Credit.", [("ice cream", 1), ("ice", 2), ("ice", 3), ("café", 4)])
    table = SortedTable(tmp_path / "t.tsv.xz")
    assert table.rows("ice") == [["2"], ["3"]]
    assert table.rows("café") == [["4"]]
    assert table.rows("ic") == table.rows("\ud800") == []
    assert table.has_prefix("ice ")
    assert not table.has_prefix("café ")


def test_a_binary_fit_is_calibrated():
    chance = random.Random(0)
    examples = [{"bias": 1, "sign": 10 + number % 2} for number in range(4000)]
    labels = [chance.random() < (0.9 if example["sign"] == 11 else 0.3) for example in examples]
    model = fit_binary(examples, labels, [1] * len(labels), c=1)
    assert [model.probability(example) for example in examples[:2]] == pytest.approx([0.3, 0.9], abs=0.03)


def test_a_choice_fit_learns_which_option_wins():
    choices = [[{"cue": 0.0}, {"cue": 1.0}], [{"cue": 1.0}, {"cue": 0.0}, {"cue": 0.0}]] * 20
    model = fit_choice(choices, [1, 0] * 20, penalty=0.1)
    assert model.softmax(choices[0])[1] > 0.9
