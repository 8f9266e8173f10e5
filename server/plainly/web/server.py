"""Running the app under waitress, on the loopback address only."""

import errno
import json
import logging
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from flask import Flask
from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import ErrorTask

from plainly.text.errors import PlainlyError
from plainly.web import fields, replies
from plainly.web.address import HOST

# Far more threads than cores: they take turns at the simplifier, and one is free for /v1/health.
_THREADS = 32
# Up to this size a body is read before it is refused, since a client that is cut off while it still
# sends reports a broken connection and never sees the 413.
_MOST_BYTES_READ = 32 << 20
_NEVER = 1 << 40


class _JsonErrorTask(ErrorTask):
    """Puts what waitress itself refuses into the API's error format."""

    def execute(self) -> None:
        refusal = self.request.error
        if refusal.code == 413:
            error = replies.error("too_large", fields.REQUEST_TOO_LARGE)
        else:
            error = replies.error("bad_request", f"This HTTP request cannot be read: {refusal.reason}.")
        body = json.dumps(error).encode()
        self.status = f"{refusal.code} {refusal.reason}"
        self.response_headers.append(("Content-Type", "application/json"))
        self.set_close_on_finish()
        self.content_length = len(body)
        self.write(body)


class _Channel(HTTPChannel):
    error_task_class = _JsonErrorTask


@contextmanager
def listening(app: Flask, port: int) -> Iterator[str]:
    """Serve in the background, and give the address."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    listener = _bind(port)
    server = create_server(
        app,
        sockets=[listener],
        threads=_THREADS,
        ident="Plainly",
        max_request_body_size=_MOST_BYTES_READ,
        # By default waitress spills large bodies to temporary files, and page text must not reach the disk.
        inbuf_overflow=_NEVER,
        outbuf_overflow=_NEVER,
        # It also keeps a connection's sent bytes in memory up to this mark.
        outbuf_high_watermark=1 << 20,
        recv_bytes=1 << 16,
    )
    server.channel_class = _Channel
    threading.Thread(target=server.run, name="waitress", daemon=True).start()
    try:
        yield f"http://{HOST}:{listener.getsockname()[1]}"
    finally:
        server.trigger.pull_trigger(server.close)  # sockets may be closed only by the thread that polls them


def _bind(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = f"Port {port} is in use. Plainly may be running already: try http://{HOST}:{port}."
        else:
            cause = f"Port {port} cannot be used: {error.strerror}."
        other = 8738 if port != 8738 else 8739
        raise PlainlyError(f"{cause} To use another port, add --port {other}.", "port_in_use") from error
