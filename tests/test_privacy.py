"""Once its models are there, Plainly opens no connection."""

import os
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest
from serving import PLAINLY, serving

# ONNX Runtime's uploader, left on, first calls out within half a minute of a model being loaded.
WATCHED_SECONDS = 35
TEXT = "They built an immense wall prior to the war."
LIBRARY_USER = f"""
import sys, plainly
print(plainly.Simplifier().suggest({TEXT!r}, 14, 21).choice, flush=True)
sys.stdin.read()
"""
# Not the whole environment: the uploader also stays quiet where it sees variables such as CI.
PASSED_ON = ("PATH", "HOME", "PYTHONPATH", "PLAINLY_HOME", "XDG_DATA_HOME", "SYSTEMROOT", "LOCALAPPDATA")


def test_the_server_the_command_and_the_library_call_nobody(simplifier):
    with socket.create_server(("127.0.0.1", 0)) as proxy, ExitStack() as running:
        address = f"http://127.0.0.1:{proxy.getsockname()[1]}"
        names = ("http_proxy", "https_proxy", "all_proxy", "HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY")
        env = {name: os.environ[name] for name in PASSED_ON if name in os.environ}
        env |= dict.fromkeys(names, address)

        def start(*command):
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            process = running.enter_context(subprocess.Popen(command, env=env, text=True, **pipes))
            running.callback(process.kill)
            return process

        library = start(sys.executable, "-c", LIBRARY_USER)
        # The command would end before the uploader wakes, so its process is kept until its input closes.
        command = start(
            sys.executable,
            "-c",
            "import atexit, runpy, sys; atexit.register(sys.stdin.read); "
            f"sys.argv[1:] = ['models', 'fetch']; runpy.run_module({PLAINLY[-1]!r}, run_name='__main__')",
        )
        server = running.enter_context(serving(env=env))
        assert "huge" in server.simplify([TEXT])["blocks"][0]["text"]
        assert library.stdout.readline() == "huge\n"

        proxy.settimeout(WATCHED_SECONDS)
        with pytest.raises(TimeoutError):
            caller, _ = proxy.accept()
            pytest.fail(f"Something called out: {caller.recv(200)!r}")
        assert [process.poll() for process in (library, command, server.process)] == [None] * 3
