"""Who may call. Any web page can aim a request at 127.0.0.1, so each one is checked."""

import re
from collections.abc import Sequence

from flask import Flask, request
from flask_cors import CORS
from werkzeug.exceptions import SecurityError

from plainly.text.errors import PlainlyError

_HOSTS = ["127.0.0.1", "localhost"]
# Firefox gives an extension a new id at every install, so no id can be named here.
_EXTENSION = r"(?:chrome|moz)-extension://[\w-]+"


def restrict(app: Flask, allowed_origins: Sequence[str]) -> None:
    guests = re.compile(rf"(?:{'|'.join([_EXTENSION, *map(re.escape, allowed_origins)])})\Z")
    app.config["TRUSTED_HOSTS"] = _HOSTS  # stops a page that points its own name at 127.0.0.1
    CORS(
        app,
        resources="/v1/*",
        origins=[guests],
        methods=["GET", "POST"],
        allow_headers=["Content-Type"],
        allow_private_network=True,
        always_send=False,
        max_age=600,
    )

    @app.before_request
    def check_caller() -> None:
        if isinstance(request.routing_exception, SecurityError):
            raise PlainlyError("The `Host` header must be 127.0.0.1 or localhost.", "bad_host")
        origin = request.headers.get("Origin")
        if origin is not None and not guests.match(origin) and origin not in _own_origins():
            raise PlainlyError(
                "This `Origin` may not call Plainly. To allow it, start the server with --allow-origin.",
                "forbidden_origin",
            )
        # A page can send any other type without the browser asking the server first.
        if request.method == "POST" and request.url_rule and request.mimetype != "application/json":
            raise PlainlyError("Set `Content-Type` to application/json.", "unsupported_media_type")


def _own_origins() -> list[str]:
    _, colon, port = request.host.partition(":")
    return [f"http://{host}{colon}{port}" for host in _HOSTS]
