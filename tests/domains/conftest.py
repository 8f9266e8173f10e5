import pytest


@pytest.fixture
def glossaries(tmp_path, monkeypatch):
    """An empty folder for the user's glossaries. The models stay where they are."""
    monkeypatch.setattr("plainly.domains.glossary_files.home", lambda: tmp_path / "home")
    return tmp_path / "home" / "domains"
