"""A virtual X screen, where keys reach the browser itself and not only its page."""

import os
import subprocess
from contextlib import contextmanager

from browser.harness.programs import program


class Screen:
    def __init__(self, number):
        self.environment = {**os.environ, "DISPLAY": f":{number}"}

    def xdotool(self, *arguments):
        subprocess.run([program("xdotool"), *map(str, arguments)], env=self.environment, check=True)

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
