"""The board as a web application: the page, and a route to each request."""

import inspect
import mimetypes
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from urllib.parse import quote

from flask import Flask, Response, g, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import BadRequest, HTTPException, NotFound, RequestEntityTooLarge

from gameia.board import openings, requests
from gameia.board.puzzles import PUZZLES
from gameia.messages import GameiaError
from gameia.words.cases import name_shapes
from gameia.words.language import LANGUAGES, _, say, speaking
from gameia.words.play import describe_rules

MOST_BYTES = 1 << 20  # of a request: several times the judge's largest input
SAFEGUARDS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}

Request = Callable[..., Mapping[str, object]]


def create_app(offer: openings.Offer, shared: Sequence[str] = ()) -> Flask:
    """`shared` are the addresses at which a class can reach it."""
    mimetypes.add_type("text/javascript", ".js")  # some Windows registries say text/plain
    app = _speaking(Flask(__name__, static_folder="page", static_url_path="/page"), offer.language)
    app.config.update(MAX_CONTENT_LENGTH=MOST_BYTES)
    code = _qr_code(shared[0]) if shared else None

    def page() -> str:
        lists = {"rules": describe_rules(), "puzzles": PUZZLES, "shapes": name_shapes()}
        return render_template("index.html", offer=offer, shared=shared, code=code, **lists)

    app.before_request(_mend_address)
    app.add_url_rule("/", "page", page)
    routes: dict[str, Request] = {
        "first": offer.first,
        "file": offer.from_file,
        "puzzle": openings.from_puzzle,
        "paste": openings.from_paste,
        "random": openings.from_shape,
        "link": openings.from_link,
        "view": requests.show,
    }
    for name, function in routes.items():
        app.add_url_rule(f"/api/{name}", name, _with_json(function), methods=["POST"])
    app.register_error_handler(NotFound, lambda _error: _lost(url_for("page")))
    for kind in GameiaError, HTTPException:
        app.register_error_handler(kind, _refuse)
    return app


def create_stranger_app() -> Flask:
    """For those without the secret. It knows nothing that it could give away."""
    app = _speaking(Flask(__name__, static_folder=None), None)
    app.register_error_handler(NotFound, lambda _error: _lost(None))
    return app


def _speaking(app: Flask, language: str | None) -> Flask:
    @app.before_request
    def choose_language() -> None:
        """A script asks in its page's language. A page heeds its switch, --lang or the browser."""
        chosen = (request.cookies.get("gameia-lang"), language) if request.method == "GET" else ()
        wanted = (*chosen, *(name[:2].lower() for name in request.accept_languages.values()))
        g.language = next((name for name in wanted if name in LANGUAGES), LANGUAGES[0])
        g.cleanup = ExitStack()
        g.cleanup.enter_context(speaking(g.language))

    app.teardown_request(lambda _error: g.pop("cleanup", ExitStack()).close())
    app.after_request(_with_headers)
    app.jinja_env.globals.update(_=_, say=say)
    return app


def _qr_code(address: str) -> str:
    import segno

    return segno.make_qr(address).svg_inline(omitsize=True)


def _with_json(function: Request) -> Callable[[], Response]:
    """Call a function with the fields of the request's body, if they are of the types it states."""
    parameters = inspect.signature(function).parameters.values()

    def answer() -> Response:
        try:
            body = request.get_json()
        except RecursionError:
            body = None
        if not isinstance(body, dict):
            raise BadRequest("expected a JSON object")
        arguments = {p.name: body.get(p.name, p.default) for p in parameters}
        for p in parameters:
            if not isinstance(arguments[p.name], p.annotation):
                raise BadRequest(f"{p.name} is missing, or is of the wrong type")
        return jsonify(function(**arguments))

    return answer


def _mend_address() -> ResponseReturnValue | None:
    """One without its last slash, or with %23 for its #. No host is named, so HTTPS stays."""
    if request.environ.get("PATH_INFO") and not request.path.startswith("/#"):
        return None
    query = request.query_string and b"?" + request.query_string
    path = (request.script_root + "/").encode() + query + request.path[1:].encode()
    return redirect(quote(path, safe="/?#=&%"))


def _lost(board: str | None) -> ResponseReturnValue:
    return render_template("lost.html", board=board), 404


def _refuse(error: Exception) -> ResponseReturnValue:
    if isinstance(error, RequestEntityTooLarge):
        return {"error": _("That is too large: the board takes 1 MiB at most.")}, 413
    if isinstance(error, HTTPException):
        return {"error": error.description}, error.code or 400
    return {"error": say(error.args[0])}, 400


def _with_headers(response: Response) -> Response:
    response.headers.update(SAFEGUARDS)
    if response.mimetype == "text/html":  # or Back would show it in a language that was left
        response.cache_control.no_store = True
    return response
