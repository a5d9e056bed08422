"""Serve the board to this machine alone, or to its local network behind a secret."""

import logging
import secrets
import socket
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Any, NoReturn
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from waitress.server import create_server

from gameia.board.app import MOST_BYTES, create_app, create_stranger_app
from gameia.board.openings import Offer
from gameia.board.secret import secret_for
from gameia.messages import GameiaError
from gameia.system.network import most_connections, own_addresses
from gameia.words.language import _
from gameia.words.system import describe_refusal

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(6105, 6205)
IDLE, IDLE_IN_A_CROWD = 20, 0.3  # seconds for which a connection may be kept unused


class Server:
    """It listens from the start. With no port, it takes the first of the usual that is free."""

    def __init__(self, offer: Offer, port: int | None, *, share: bool) -> None:
        listener = _listen("0.0.0.0" if share else LOOPBACK, port)
        port = listener.getsockname()[1]
        secret = secret_for(offer.cases) if share else ""
        path = f"/{secret}/" if share else "/"
        self.address = f"http://{LOOPBACK}:{port}{path}"
        self.shared = [f"http://{host}:{port}{path}" for host in own_addresses()] if share else []
        app = create_app(offer, self.shared)
        if not share:  # so that no web site can reach it under a name of its own
            app.config.update(TRUSTED_HOSTS=[LOOPBACK, "localhost"])
        logging.getLogger("waitress").setLevel(logging.ERROR)
        self._server: Any = create_server(  # its stubs have the wrong types
            _behind(secret, app) if share else app,
            sockets=[listener],
            connection_limit=most_connections(),
            asyncore_use_poll=True,
            channel_timeout=IDLE,
            max_request_body_size=MOST_BYTES + 1,
        )

    def run(self) -> NoReturn:
        """Until a signal ends it. In the main thread, waitress would swallow that.

        A browser opens six connections and leaves most idle. In a crowd, those make room.
        """
        server = self._server
        threading.Thread(target=server.run, daemon=True).start()
        while True:
            time.sleep(0.1)
            if len(server.active_channels) > 0.8 * server.adj.connection_limit:
                soon = time.time() + IDLE - IDLE_IN_A_CROWD
                server.trigger.pull_trigger(partial(server.maintenance, soon))


def _listen(host: str, port: int | None) -> socket.socket:
    for usual in USUAL_PORTS if port is None else ():
        with suppress(OSError):
            return socket.create_server((host, usual))
    try:
        return socket.create_server((host, port or 0))
    except OSError as error:
        raise GameiaError(
            _(
                "port {port} is busy or not allowed ({cause}); "
                "choose another, or leave out --port to get a free one",
                port=port,
                cause=describe_refusal(error),
            )
        ) from None


def _behind(secret: str, app: WSGIApplication) -> WSGIApplication:
    """The application under the path /secret. Any other request is told to ask for that."""
    stranger = create_stranger_app()

    def guarded(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        first, slash, rest = environ["PATH_INFO"].removeprefix("/").partition("/")
        if not secrets.compare_digest(first.encode(), secret.encode()):
            return stranger(environ | {"PATH_INFO": "/"}, start_response)
        return app(
            environ | {"SCRIPT_NAME": f"/{secret}", "PATH_INFO": slash + rest}, start_response
        )

    return guarded
