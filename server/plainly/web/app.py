"""The routes of the API."""

import json
import logging
import traceback
from collections.abc import Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException

from plainly.english import readability
from plainly.models.download import Report
from plainly.text.errors import PlainlyError
from plainly.text.options import ENGINES, LEVELS
from plainly.web import callers, fields, replies
from plainly.web.version import version

if TYPE_CHECKING:
    from plainly.simplifier import Simplifier

_STATUS_OF_CODE = {"too_large": 413, "forbidden_origin": 403, "unsupported_media_type": 415}
_ROUTES = "The routes are POST /v1/simplify, POST /v1/suggest and GET /v1/health."
_HTTP_ERRORS = {
    404: ("not_found", f"There is nothing at this address. {_ROUTES}"),
    405: ("method_not_allowed", f"This address does not take that method. {_ROUTES}"),
    413: ("too_large", fields.REQUEST_TOO_LARGE),
}
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}


class Backend:
    """The simplifier once it is loaded, and until then a line that says how far loading has come."""

    def __init__(self, simplifier: "Simplifier | None" = None) -> None:
        self.simplifier = simplifier
        self.detail = "Loading the models"

    def load(self, lite: bool, report: Report) -> None:
        from plainly.simplifier import Simplifier

        def report_to_all(line: str) -> None:
            self.detail = line
            report(line)

        simplifier = Simplifier(lite=lite)
        simplifier.load(report_to_all)
        readability.load()
        self.simplifier = simplifier


class _LoadingError(Exception):
    pass


def create_app(backend: Backend, allowed_origins: Sequence[str] = ()) -> Flask:
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = fields.MAX_REQUEST_BYTES
    callers.restrict(app, allowed_origins)

    def ready() -> "Simplifier":
        if backend.simplifier is None:
            raise _LoadingError
        return backend.simplifier

    @app.get("/")
    def try_it() -> Response:
        return app.send_static_file("index.html")

    @app.get("/v1/health")
    def health() -> Response:
        simplifier = ready()
        offered = {"domains": simplifier.domains(), "languages": simplifier.languages()}
        return _json(
            {"status": "ready", "version": version(), "engines": ENGINES, **offered, "levels": LEVELS}
        )

    @app.post("/v1/simplify")
    def simplify() -> Response:
        simplifier = ready()
        blocks, options = fields.simplify_request(request.get_data())
        return _json(replies.simplified(blocks, simplifier.simplify_blocks(blocks, options)))

    @app.post("/v1/suggest")
    def suggest() -> Response:
        simplifier = ready()
        text, start, end, options = fields.suggest_request(request.get_data())
        return _json(asdict(simplifier.suggest(text, start, end, **options)))

    @app.errorhandler(_LoadingError)
    def loading(error: _LoadingError) -> Response:
        reply = _json({"status": "loading", "detail": backend.detail}, 503)
        reply.headers["Retry-After"] = "1"
        return reply

    @app.after_request
    def add_headers(reply: Response) -> Response:
        reply.headers.update(_HEADERS)
        return reply

    app.register_error_handler(PlainlyError, _user_error)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Exception, _fault)
    return app


def _json(body: dict[str, Any], status: int = 200) -> Response:
    # ASCII escapes carry a lone surrogate back as it came, which UTF-8 cannot.
    return Response(json.dumps(body, separators=(",", ":")), status, mimetype="application/json")


def _user_error(error: PlainlyError) -> Response:
    return _json(replies.error(error.code, str(error)), _STATUS_OF_CODE.get(error.code, 400))


def _http_error(error: HTTPException) -> Response:
    status = error.code or 400
    code, message = _HTTP_ERRORS.get(status, ("bad_request", error.description or error.name))
    reply = _json(replies.error(code, message), status)
    reply.headers.extend(header for header in error.get_headers() if header[0] == "Allow")
    return reply


def _fault(error: Exception) -> Response:
    # An exception's own message may quote the page, so only its type and place are logged.
    place = "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger("plainly").error("%s in %s\n%s", type(error).__name__, request.endpoint, place)
    message = "Plainly failed on this text. This is a bug: the server's terminal shows where it happened."
    return _json(replies.error("internal_error", message), 500)
