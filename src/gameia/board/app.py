"""The board as a web application: the page's files, and a route to each request."""

import inspect
import mimetypes
from collections.abc import Callable, Mapping

from flask import Flask, Response, jsonify, request
from werkzeug.exceptions import BadRequest, HTTPException, RequestEntityTooLarge

from gameia.board import requests
from gameia.game.errors import GameiaError
from gameia.words.language import _, say

MOST_BYTES = 1 << 20  # of a request: several times the judge's largest input
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


def create_app(offer: requests.Offer) -> Flask:
    mimetypes.add_type("text/javascript", ".js")  # some Windows registries say text/plain
    app = Flask(__name__, static_folder="page", static_url_path="")
    app.config.update(MAX_CONTENT_LENGTH=MOST_BYTES, TRUSTED_HOSTS=["127.0.0.1", "localhost"])
    app.add_url_rule("/", "page", lambda: app.send_static_file("index.html"))
    app.add_url_rule("/api/menu", "menu", offer.menu)
    routes: dict[str, Callable[..., Mapping[str, object]]] = {
        "file": offer.from_file,
        "paste": requests.from_paste,
        "random": requests.from_shape,
        "view": requests.show,
    }
    for name, function in routes.items():
        app.add_url_rule(f"/api/{name}", name, _with_json(function), methods=["POST"])
    for kind in GameiaError, HTTPException:
        app.register_error_handler(kind, _refuse)
    app.after_request(_with_headers)
    return app


def _with_json(function: Callable[..., Mapping[str, object]]) -> Callable[[], Response]:
    """Call a function with the fields of the request's body, if they are of the types it states."""
    parameters = inspect.signature(function).parameters.values()

    def answer() -> Response:
        if not isinstance(body := request.get_json(), dict):
            raise BadRequest("expected a JSON object")
        arguments = {p.name: body.get(p.name, p.default) for p in parameters}
        for p in parameters:
            if not isinstance(arguments[p.name], p.annotation):
                raise BadRequest(f"{p.name} is missing, or is of the wrong type")
        return jsonify(function(**arguments))

    return answer


def _refuse(error: Exception) -> tuple[dict[str, str | None], int]:
    if isinstance(error, RequestEntityTooLarge):
        most = MOST_BYTES >> 20
        return {"error": _("that is too large: the board takes {most} MiB at most", most=most)}, 413
    if isinstance(error, HTTPException):
        return {"error": error.description}, error.code or 400
    return {"error": say(error.args[0])}, 400


def _with_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    return response
