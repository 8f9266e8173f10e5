import os
import shutil

import pytest
from plainly.training.kenlm_tools import kenlm_program
from plainly.training.language import train_pack
from spanish_corpus import write_corpus


@pytest.fixture(scope="session")
def path_with_kenlm():
    """KenLM's tools are built once, in the real model store, and serve every test's own home."""
    return f"{kenlm_program('lmplz').parent}{os.pathsep}{os.environ['PATH']}"


@pytest.fixture
def home(tmp_path, monkeypatch, path_with_kenlm):
    """With no English model in it, so a test fails if a pack needs one."""
    monkeypatch.setenv("PATH", path_with_kenlm)
    monkeypatch.setenv("PLAINLY_HOME", str(tmp_path / "home"))
    yield tmp_path / "home"
    assert not list(tmp_path.glob("home/models/[!.]*"))


@pytest.fixture(scope="session")
def trained_home(tmp_path_factory, path_with_kenlm):
    folder = tmp_path_factory.mktemp("spanish")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", path_with_kenlm)
        patch.setenv("PLAINLY_HOME", str(folder / "home"))
        train_pack("es", write_corpus(folder / "corpus.txt"))
    return folder / "home"


@pytest.fixture
def spanish(home, trained_home):
    """The folder of a test's own copy of the Spanish pack."""
    shutil.copytree(trained_home, home)
    return home / "languages" / "es"
