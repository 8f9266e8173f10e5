import pytest
from plainly import InputError
from plainly.models.masked_lm_build import prepare


@pytest.mark.parametrize(
    ("left", "right", "fitting", "other"),
    [
        ("The population has", " sharply.", "fallen", "refused"),
        ("She politely", " the offer.", "refused", "fallen"),
    ],
)
def test_the_converted_model_reads_the_context(simplifier, left, right, fitting, other):
    model = simplifier.english().models.masked
    likeliest = model.likeliest_words(model.read(left, "declined", right), 6)
    assert fitting in likeliest
    assert other not in likeliest


def test_page_text_is_never_a_special_token(simplifier):
    assert len(simplifier.english().models.masked.tokens("<mask>")) > 1


def test_a_folder_with_no_model_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("PLAINLY_MASKED_LM", str(tmp_path))
    with pytest.raises(InputError, match="PLAINLY_MASKED_LM"):
        prepare()
    for name in ("config.json", "tokenizer.json", "model.safetensors"):
        (tmp_path / name).write_text("{}")
    monkeypatch.setenv("PLAINLY_HOME", str(tmp_path / "home"))
    with pytest.raises(InputError, match="not a RoBERTa"):
        prepare()
