import hashlib
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from plainly.models.download import download
from plainly.text.errors import PlainlyError

CONTENT = b"weights" * 300_000
SHA256 = hashlib.sha256(CONTENT).hexdigest()


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path == "/hangs-up":
            return
        self.send_response(404 if self.path == "/missing" else 200)
        self.send_header("Content-Length", str(len(CONTENT)))
        self.end_headers()
        self.wfile.write({"/model": CONTENT, "/altered": CONTENT[::-1]}.get(self.path, CONTENT[:1000]))

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def hub():
    with HTTPServer(("127.0.0.1", 0), Hub) as server, pytest.MonkeyPatch.context() as patch:
        patch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_download_shows_its_size_and_progress(hub, tmp_path):
    lines = []
    download(f"{hub}/model", SHA256, tmp_path / "model.bin", lines.append)
    assert (tmp_path / "model.bin").read_bytes() == CONTENT
    assert lines[0] == "Downloading model.bin: 0% of 2.1 MB"
    assert lines[-1] == "Downloading model.bin: 100% of 2.1 MB"


@pytest.mark.parametrize(
    ("path", "cause"),
    [("/altered", "damaged"), ("/cut-short", "connection"), ("/hangs-up", "connection"), ("/missing", "404")],
)
def test_a_failed_download_names_the_cause_and_leaves_nothing(hub, tmp_path, path, cause):
    target = tmp_path / "model.bin"
    target.write_bytes(b"the old one")
    with pytest.raises(PlainlyError, match=cause):
        download(hub + path, SHA256, target)
    assert list(tmp_path.iterdir()) == [target]
    assert target.read_bytes() == b"the old one"
