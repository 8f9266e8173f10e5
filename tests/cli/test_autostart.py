import configparser
import plistlib
import re
import shlex
import sys
from pathlib import Path

import pytest
from plainly.cli import autostart, main, parse

AWKWARD = autostart.Launch(["/opt/Zoë's 100% $tools/python", "-m", "plainly"], {"PLAINLY_HOME": '/a "b"\\c'})


def desktop_command(content):
    """The words of the Exec key, unescaped as the Desktop Entry Specification says."""
    entry = configparser.ConfigParser(interpolation=None)
    entry.read_string(content.decode())
    line = entry["Desktop Entry"]["Exec"].replace("%%", "%").replace("\\\\", "\\")
    return [re.sub(r"\\([$`])", r"\1", word) for word in shlex.split(line)]


@pytest.fixture
def user(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setenv("PLAINLY_HOME", str(tmp_path / "data"))
    for name in ("XDG_CONFIG_HOME", "APPDATA"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path


@pytest.mark.parametrize(
    ("platform", "place"),
    [
        ("linux", ".config/autostart/plainly.desktop"),
        ("darwin", "Library/LaunchAgents/org.plainly.server.plist"),
        ("win32", "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Startup/Plainly.cmd"),
    ],
)
def test_on_and_off(user, monkeypatch, capsys, platform, place):
    monkeypatch.setattr(sys, "platform", platform)
    assert [main(["autostart", word]) for word in ("on", "on", "status")] == [0, 0, 0]
    assert "is on" in capsys.readouterr().out
    assert sys.executable in (user / place).read_text(encoding="utf-8")
    assert [main(["autostart", word]) for word in ("off", "off", "status")] == [0, 0, 0]
    assert "is off" in capsys.readouterr().out
    assert not (user / place).exists()


def test_the_entry_serves_with_the_options_and_home_that_were_given(user, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    main(["autostart", "on", "--lite", "--port", "9000", "--allow-origin", "http://localhost:3000"])
    command = desktop_command(autostart.entry_path("linux").read_bytes())
    assert f"PLAINLY_HOME={user / 'data'}" in command
    served = parse(command[command.index("plainly") + 1 :])
    assert (served.lite, served.port, served.allow_origin) == (True, 9000, ["http://localhost:3000"])


def test_linux_keeps_awkward_paths_whole():
    assert desktop_command(autostart.entry("linux", AWKWARD)) == [
        "env",
        'PLAINLY_HOME=/a "b"\\c',
        *AWKWARD.command,
    ]


def test_macos_keeps_awkward_paths_whole():
    agent = plistlib.loads(autostart.entry("darwin", AWKWARD))
    assert (agent["ProgramArguments"], agent["EnvironmentVariables"]) == (
        AWKWARD.command,
        AWKWARD.environment,
    )
    assert agent["RunAtLoad"]


def test_windows_keeps_awkward_paths_whole():
    launch = autostart.Launch([r"C:\Zoë & 100%\pythonw.exe", "-m", "plainly"], {"PLAINLY_HOME": r"D:\A & B"})
    assert autostart.entry("win32", launch).decode().split("\r\n")[2:] == [
        r'set "PLAINLY_HOME=D:\A & B"',
        r'start "" "C:\Zoë & 100%%\pythonw.exe" -m plainly',
        "",
    ]
