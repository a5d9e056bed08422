"""Serve the board to this machine alone, or to its local network behind a secret."""

import logging
import secrets
import socket
import threading
import time
from collections.abc import Iterable
from typing import NoReturn
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from waitress.server import create_server

from gameia.board.app import MOST_BYTES, create_app
from gameia.board.openings import Offer
from gameia.game.errors import GameiaError
from gameia.system.network import most_connections, own_addresses
from gameia.words.language import _
from gameia.words.system import describe_cause

LOOPBACK = "127.0.0.1"
LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that looks like another, for those who type it
SECRET_LENGTH = 14  # about 69 bits


class PortError(GameiaError):
    """The server cannot listen on the port that was asked for."""


class Server:
    """It listens from the start. Port 0 stands for any free one."""

    def __init__(self, offer: Offer, port: int, *, share: bool) -> None:
        listener = _listen("0.0.0.0" if share else LOOPBACK, port)
        port = listener.getsockname()[1]
        secret = "".join(secrets.choice(LETTERS) for _letter in range(SECRET_LENGTH))
        path = f"/{secret}/" if share else "/"
        self.address = f"http://{LOOPBACK}:{port}{path}"
        self.shared = [f"http://{host}:{port}{path}" for host in own_addresses()] if share else []
        app = create_app(offer, self.shared)
        if not share:  # so that no web site can reach it under a name of its own
            app.config.update(TRUSTED_HOSTS=[LOOPBACK, "localhost"])
        logging.getLogger("waitress").setLevel(logging.ERROR)
        self._server = create_server(
            _behind(secret, app) if share else app,
            sockets=[listener],
            connection_limit=most_connections(),
            asyncore_use_poll=True,
            channel_timeout=20,  # seconds; a browser leaves several idle connections behind
            cleanup_interval=5,
            max_request_body_size=8 * MOST_BYTES,
        )

    def run(self) -> NoReturn:
        """Until a signal ends it. In the main thread, waitress would swallow that."""
        threading.Thread(target=self._server.run, daemon=True).start()
        while True:
            time.sleep(0.2)


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port))
    except OSError as error:
        raise PortError(
            _(
                "port {port} is busy or not allowed ({cause}); "
                "choose another, or leave out --port to get a free one",
                port=port,
                cause=describe_cause(error),
            )
        ) from None


def _behind(secret: str, app: WSGIApplication) -> WSGIApplication:
    """The application under the path /secret. Any other request gets nothing."""

    def guarded(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        first, slash, rest = environ["PATH_INFO"].removeprefix("/").partition("/")
        if not secrets.compare_digest(first.encode(), secret.encode()):
            start_response("404 Not Found", [("Content-Length", "0")])
            return []
        return app(
            environ | {"SCRIPT_NAME": f"/{secret}", "PATH_INFO": slash + rest}, start_response
        )

    return guarded
