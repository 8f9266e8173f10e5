"""`./run`, in a checkout whose package needs no libraries, so that nothing is downloaded."""

import os
import runpy
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

LAUNCHER = Path(__file__).parents[1] / "run"
PROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
# Makes an editable wheel, but stops halfway for as long as the file `hold` is there.
BACKEND = """
import pathlib, time, zipfile

def build_editable(folder, *arguments, **options):
    while pathlib.Path("hold").exists():
        pathlib.Path("held").touch()
        time.sleep(0.05)
    name, info = "plainly-0-py3-none-any.whl", "plainly-0.dist-info"
    with zipfile.ZipFile(f"{folder}/{name}", "w") as wheel:
        wheel.writestr("plainly.py", "import sys; print(*sys.argv[1:], sys.stdin.read())")
        wheel.writestr(f"{info}/METADATA", "Metadata-Version: 2.1\\nName: plainly\\nVersion: 0\\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n")
        wheel.writestr(f"{info}/RECORD", "")
    return name
"""


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    folder = tmp_path / "my checkout"
    folder.mkdir()
    shutil.copy(LAUNCHER, folder)
    for name, content in {"pyproject.toml": PROJECT, "backend.py": BACKEND, "requirements.txt": ""}.items():
        (folder / name).write_text(content)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    return folder


def start(checkout, *words):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen(
        [sys.executable, checkout / "run", *words], text=True, start_new_session=True, **pipes
    )


def test_set_up_survives_being_killed_and_is_then_done_only_once(checkout):
    (checkout / "hold").touch()
    with start(checkout) as killed:
        while not (checkout / "held").exists():
            with pytest.raises(subprocess.TimeoutExpired):
                killed.wait(0.05)
        waiting = start(checkout, "simplify", "--lines")
        assert "Waiting" in waiting.stderr.readline()
        (checkout / ".venv" / "half a library").touch()
        os.killpg(killed.pid, signal.SIGKILL)
    (checkout / "hold").unlink()
    assert waiting.communicate("text")[0] == "simplify --lines text\n"
    assert not (checkout / ".venv" / "half a library").exists()

    assert start(checkout, "--lite").communicate("") == ("serve --lite \n", "")

    (checkout / "requirements.txt").write_text("./a-missing-file.whl\n")
    failing = start(checkout)
    assert "Could not install the libraries" in failing.communicate()[1]
    assert failing.returncode == 1


def test_without_a_suitable_python_the_range_is_named(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: None)
    with pytest.raises(SystemExit, match=r"3\.11 to 3\.13"):
        runpy.run_path(str(LAUNCHER))["find_python"]()
