"""Serve the board on this machine alone."""

import logging
import os
import socket
import threading
import webbrowser

from flask import Flask
from werkzeug.serving import make_server

from gameia.game.errors import GameiaError
from gameia.words.language import _

LOOPBACK = "127.0.0.1"


class PortError(GameiaError):
    """The server cannot listen on the port that was asked for."""


def serve(app: Flask, port: int, *, open_browser: bool) -> None:
    """Print the address and serve until Ctrl-C. Port 0 stands for any free one."""
    try:  # bound here, because Werkzeug would print its own message and exit
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise PortError(
            _(
                "port {port} is busy or not allowed ({cause}); "
                "choose another, or leave out --port to get a free one",
                port=port,
                cause=os.strerror(error.errno or 0),
            )
        ) from None
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    with listener:
        port = listener.getsockname()[1]
        server = make_server(LOOPBACK, port, app, threaded=True, fd=listener.fileno())
        address = f"http://{LOOPBACK}:{port}/"
        print(_("The board is at {address} (Ctrl-C stops it)", address=address), flush=True)
        if open_browser:  # in a thread, because a text browser would not return
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()
    raise KeyboardInterrupt  # Werkzeug returns only at Ctrl-C, which it swallows
