import pytest
from plainly import PlainlyError, Simplifier
from plainly.models import installation, parsing
from plainly.models.linear import Linear


def test_a_loaded_simplifier_never_looks_at_the_model_folder_again(simplifier, monkeypatch):
    monkeypatch.setattr(parsing, "_MOST_NEW_STRINGS", 0)  # so that the parser is replaced too
    loaded = Simplifier().load()
    monkeypatch.setattr(installation, "ensure", lambda name, *_: pytest.fail(f"It looked for {name}."))
    assert loaded.simplify("Zorblatt purchased a house.").text == "Zorblatt bought a house."
    assert loaded.suggest("They purchased a house.", 5, 14).choice == "bought"
    assert loaded.english().models.parser is not simplifier.english().models.parser


@pytest.mark.parametrize("features", [{"length": 1.0, "lenght": 1.0}, {}])
def test_weights_and_features_must_have_the_same_names(features):
    with pytest.raises(PlainlyError, match="leng"):
        Linear({"length": 2.0}).logit(features)
