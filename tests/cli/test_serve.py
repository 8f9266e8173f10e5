import os
import signal
import socket
import subprocess
import sys

import pytest
from plainly.cli import main
from serving import PLAINLY, serving

# Runs `plainly`, and notes any connection that it opens or heavy library that it loads.
WATCHED = """
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits "ignore"
HEAVY = ("gensim", "nltk", "sklearn", "onnx", "sacrebleu", "rattler", "plainly.training")

def watch(event, details):
    if event == "socket.connect" or (event == "import" and details[0] in HEAVY):
        print("UNWANTED", event, details[0], file=sys.stderr, flush=True)

sys.addaudithook(watch)
from plainly.cli import main
sys.exit(main())
"""


def test_a_server_from_start_to_stop(simplifier):
    command = (sys.executable, "-c", WATCHED)
    with serving("--allow-origin", "https://Reader.example:443/", command=command, ready=False) as server:
        assert server.health().json()["status"] == "loading"
        server.wait_for_output("chrome://extensions")
        assert (
            server.simplify(["They purchased a zeppelin."])["blocks"][0]["text"] == "They bought a zeppelin."
        )
        assert server.request("GET", "/v1/health", headers={"Origin": "https://reader.example"}).ok
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
        for unwanted in ("zeppelin", "UNWANTED", "Traceback"):
            assert unwanted not in server.output()


def test_a_port_in_use_is_named_with_the_flag(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--port", str(port)]) == 1
    message = capsys.readouterr().err
    assert f"Port {port} is in use" in message
    assert "--port" in message


@pytest.mark.parametrize(
    "words", [["--port", "70000"], ["--allow-origin", "*"], ["--allow-origin", "http://a/b"]]
)
def test_a_wrong_flag_is_named(words, capsys):
    with pytest.raises(SystemExit):
        main(["serve", *words])
    assert f"argument {words[0]}: give" in capsys.readouterr().err


def test_a_first_run_with_no_network_says_so(tmp_path):
    with socket.socket() as deaf:  # a proxy that refuses every connection
        deaf.bind(("127.0.0.1", 0))
        proxy = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        settings = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        settings |= {"PLAINLY_HOME": str(tmp_path), "HTTPS_PROXY": proxy, "HTTP_PROXY": proxy}
        ended = subprocess.run(
            [*PLAINLY, "serve", "--port", "0"], env=settings, capture_output=True, text=True, timeout=120
        )
    assert ended.returncode == 1
    assert "needs the internet once" in ended.stderr
    assert "Traceback" not in ended.stderr
