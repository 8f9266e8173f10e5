"""A real `plainly serve` in a process of its own, for tests and benchmarks."""

import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import requests

PLAINLY = (sys.executable, "-m", "plainly")
_PATIENCE_SECONDS = 300


@dataclass
class Server:
    process: subprocess.Popen
    address: str
    log: Path

    def request(self, method, path, **arguments):
        with requests.Session() as session:
            session.trust_env = False  # no proxy stands between a reader and their own computer
            return session.request(method, self.address + path, timeout=_PATIENCE_SECONDS, **arguments)

    def health(self):
        return self.request("GET", "/v1/health")

    def simplify(self, texts, **options):
        """Each of `texts` is a string, or a block as the API takes it."""
        blocks = [{"text": text} if isinstance(text, str) else text for text in texts]
        reply = self.request("POST", "/v1/simplify", json={"blocks": blocks, **options})
        assert reply.status_code == 200, reply.text
        return reply.json()

    def wait_until_ready(self):
        self._wait(lambda: self.health().status_code == 200)

    def wait_for_output(self, text):
        self._wait(lambda: text in self.output())

    def output(self):
        return self.log.read_text(encoding="utf-8")

    def _wait(self, condition):
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            try:
                if condition():
                    return
            except requests.ConnectionError:
                pass  # the server is on its way out, and its output will say why
            assert self.process.poll() is None and time.monotonic() < deadline, self.output()
            time.sleep(0.05)


@contextmanager
def serving(*arguments, command=PLAINLY, ready=True, **process_options):
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder) / "output"
        with log.open("wb") as output:
            process = subprocess.Popen(
                [*command, "serve", "--port", "0", *arguments],
                stdout=output,
                stderr=output,
                **process_options,
            )
        try:
            server = Server(process, "", log)
            server.wait_for_output("starting at http")
            server.address = server.output().partition("starting at ")[2].split()[0]
            if ready:
                server.wait_until_ready()
            yield server
        finally:
            process.kill()
            process.wait()
