import pytest
from plainly.text.errors import PlainlyError
from plainly.training.kenlm_tools import kenlm_program


def test_without_cmake_the_error_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("PLAINLY_HOME", str(tmp_path))
    with pytest.raises(PlainlyError, match=r"(?s)CMake.*install"):
        kenlm_program("lmplz")
    assert not list(tmp_path.glob("models/kenlm*"))
