"""A virtual X screen, where keys reach the browser itself and not only its page."""

import json
import os
import subprocess
from contextlib import contextmanager

from plainly.cli.extension import source_folder

from browser.harness.programs import program

COMMANDS = json.loads((source_folder() / "manifest.json").read_text(encoding="utf-8"))["commands"]


def shortcut(command):
    return COMMANDS[command]["suggested_key"]["default"].lower()


class Screen:
    def __init__(self, number):
        self.environment = {**os.environ, "DISPLAY": f":{number}"}
        self.environment.pop("WAYLAND_DISPLAY", None)

    def xdotool(self, *arguments):
        subprocess.run([program("xdotool"), *map(str, arguments)], env=self.environment, check=True)

    def give_keyboard_to(self, window_class):
        """There is no window manager to do it."""
        self.xdotool("search", "--sync", "--onlyvisible", "--class", window_class, "windowfocus", "--sync")

    def press(self, keys):
        self.xdotool("key", keys)


@contextmanager
def virtual_screen():
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            yield Screen(int(process.stdout.readline()))
        finally:
            process.terminate()
