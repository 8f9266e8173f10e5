"""A web site for fixture pages, and a relay to the real server that can fail on cue."""

import json
import sys
import threading
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import urlsplit

from browser.harness.programs import FIXTURES, PATIENCE


def port_of(server):
    return urlsplit(server.address).port


class _LocalServer(ThreadingHTTPServer):
    def __init__(self, handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.port = self.server_address[1]
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):  # a closed tab hangs up
            super().handle_error(request, client_address)


def _send(handler, status, content, headers):
    handler.send_response(status)
    for name, value in {"Content-Length": len(content), **headers}.items():
        handler.send_header(name, value)
    handler.end_headers()
    handler.wfile.write(content)


class Site(_LocalServer):
    """Serves the fixtures folder, and whatever a test adds."""

    def __init__(self):
        super().__init__(_SiteHandler)
        self.added = {}
        self._numbers = count()

    def url(self, path, host="127.0.0.1"):
        return f"http://{host}:{self.port}/{path}"

    def add(self, content, content_type="text/html", **headers):
        path = f"added-{next(self._numbers)}"
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        self.added[f"/{path}"] = (
            content.encode(),
            {"Content-Type": f"{content_type}; charset=utf-8", **named},
        )
        return self.url(path)

    def page(self, body, **headers):
        return self.add(
            f'<!doctype html><html lang="en"><title>Test</title><body>{body}</body></html>', **headers
        )


class _SiteHandler(SimpleHTTPRequestHandler):
    def __init__(self, *arguments):
        super().__init__(*arguments, directory=FIXTURES)

    def do_GET(self):
        if self.path in self.server.added:
            _send(self, 200, *self.server.added[self.path])
        else:
            super().do_GET()

    def log_message(self, *_):
        pass


class Relay(_LocalServer):
    """Stands between the extension and the real server, and records the requests.

    `answer(path, body)` may be replaced. It gives a status and a body, or None to hang up as a dead
    server does. Requests wait while `gate` is cleared.
    """

    def __init__(self, server):
        super().__init__(_RelayHandler)
        self._plainly = server
        self.requests = []
        self.answer = self.forward
        self.gate = threading.Event()
        self.gate.set()

    def forward(self, path, body):
        reply = self._plainly.request("GET" if body is None else "POST", path, json=body)
        return reply.status_code, reply.json()

    def die(self):
        self.answer = lambda path, body: None

    def start_loading(self):
        self.answer = lambda path, body: (503, {"status": "loading", "detail": "Loading the models"})

    def recover(self):
        self.answer = self.forward

    def simplify_requests(self):
        return [body for path, body in self.requests if path == "/v1/simplify"]

    def texts(self):
        return [block["text"] for request in self.simplify_requests() for block in request["blocks"]]


class _RelayHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        content = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        body = json.loads(content) if content else None
        self.server.requests.append((self.path, body))
        self.server.gate.wait(PATIENCE)
        if answer := self.server.answer(self.path, body):
            _send(self, answer[0], json.dumps(answer[1]).encode(), {"Content-Type": "application/json"})

    do_GET = do_POST

    def log_message(self, *_):
        pass
