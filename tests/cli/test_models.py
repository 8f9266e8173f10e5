from plainly.cli import main
from plainly.models import installation


def test_models_are_listed_checked_and_removed_and_packs_stay(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PLAINLY_HOME", str(tmp_path))
    (tmp_path / "domains").mkdir()
    folder = installation.ensure("tiny", lambda folder: (folder / "weights").write_bytes(b"1" * 200_000))
    assert [main(["models"]), main(["models", "check"])] == [0, 0]
    assert ["tiny", "0.2", "MB"] in [line.split() for line in capsys.readouterr().out.splitlines()]

    (folder / "weights").write_bytes(b"2" * 200_000)
    assert main(["models", "check"]) == 1
    assert "Damaged: tiny" in capsys.readouterr().err

    assert main(["models", "remove", "../domains"]) == 2
    assert main(["models", "remove", "--all"]) == 0
    assert not folder.exists()
    assert (tmp_path / "domains").exists()
