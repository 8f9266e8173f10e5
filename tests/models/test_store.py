import errno
import json
import os
import subprocess
import sys

import pytest
from plainly.models import installation
from plainly.text.errors import PlainlyError

SMALL, LARGE = b"small" * 10, b"large" * 4_000_000
# Builds a model, but waits halfway until it is given a line.
SLOW_BUILD = """
from plainly.models import installation

def build(folder):
    (folder / "half").write_text("first")
    print("building", flush=True)
    input()

print(installation.ensure("model", build, lambda line: print(line, flush=True)).name)
"""


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("PLAINLY_HOME", str(tmp_path))
    glossary = tmp_path / "domains" / "mine.tsv"
    glossary.parent.mkdir()
    glossary.write_text("renal\tkidney")
    yield tmp_path
    assert glossary.read_text() == "renal\tkidney"


def build(folder):
    (folder / "small").write_bytes(SMALL)
    (folder / "large").write_bytes(LARGE)


def must_not_build(folder):
    raise AssertionError("the model was built again")


def overwrite(path, keep_time=False):
    status = path.stat()
    with path.open("r+b") as file:
        file.write(b"X")
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns + (0 if keep_time else 10**9)))


def slow_build():
    return subprocess.Popen(
        [sys.executable, "-c", SLOW_BUILD], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )


def test_a_model_is_built_once_even_if_its_files_are_copied_later():
    folder = installation.ensure("model", build)
    os.utime(folder / "large", (0, 0))
    assert installation.ensure("model", must_not_build) == folder


@pytest.mark.parametrize(
    "damage",
    [
        lambda folder: (folder / "small").unlink(),
        lambda folder: os.truncate(folder / "large", 100),
        lambda folder: overwrite(folder / "large"),
        lambda folder: overwrite(folder / "small", keep_time=True),
        lambda folder: overwrite(folder / "plainly-manifest.json"),
        lambda folder: (folder / "plainly-manifest.json").write_text("[]"),
    ],
)
def test_a_damaged_model_is_repaired(damage):
    damage(installation.ensure("model", build))
    lines = []
    folder = installation.ensure("model", build, lines.append)
    assert ((folder / "small").read_bytes(), (folder / "large").read_bytes()) == (SMALL, LARGE)
    assert "damaged" in lines[0]


def test_a_thorough_check_finds_damage_that_left_the_time_stamp_alone():
    folder = installation.ensure("model", build)
    overwrite(folder / "large", keep_time=True)
    assert not installation.is_intact(folder, thorough=True)


def test_a_full_disk_is_named_and_the_room_is_given_back(home):
    def fill_disk(folder):
        build(folder)
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with pytest.raises(PlainlyError, match=r"too full.*PLAINLY_HOME"):
        installation.ensure("model", fill_disk)
    assert installation.size_of(home / "models") < 100


def test_a_home_that_cannot_be_made_is_named(home, monkeypatch):
    monkeypatch.setenv("PLAINLY_HOME", str(home / "domains" / "mine.tsv"))
    with pytest.raises(PlainlyError, match="PLAINLY_HOME"):
        installation.ensure("model", build)


def test_a_model_from_a_newer_version_is_refused_and_kept():
    folder = installation.ensure("model", build)
    (folder / "plainly-manifest.json").write_text(json.dumps({"format": 99}))
    with pytest.raises(PlainlyError, match="newer"):
        installation.ensure("model", must_not_build)
    assert (folder / "small").exists()


def test_of_two_first_runs_one_builds_and_the_other_waits():
    with slow_build() as first:
        assert first.stdout.readline() == "building\n"
        with slow_build() as second:
            assert "Waiting" in second.stdout.readline()
            assert first.communicate("\n")[0] == "model\n"
            assert second.communicate()[0] == "model\n"


def test_a_run_that_is_killed_halfway_is_simply_run_again():
    with slow_build() as killed:
        killed.stdout.readline()
        killed.kill()
    assert installation.installed() == []
    folder = installation.ensure("model", build)
    assert not (folder / "half").exists()
    assert installation.is_intact(folder)
