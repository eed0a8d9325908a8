"""Runs the web interface on this computer alone, until Ctrl+C."""

import contextlib
import logging
import secrets
import socket
import webbrowser
from collections.abc import Callable

from waitress.server import create_server

from desktop.web.app import make_app
from desktop.web.books import BookStore
from model.errors import Refusal
from model.importers.wordlist.limits import MOST_BYTES

LOOPBACK = "127.0.0.1"
THREADS = 6  # as many as a browser has connections to one server


def serve(port: int, jobs: int, opens_browser: bool, announce: Callable[[str], None]) -> None:
    """With `port` 0 the system chooses a free one. `announce` gets the address once it can be opened."""
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise Refusal(f"Port {port} cannot be used ({error.strerror}); choose another, or leave --port out.") from None
    port, token = listener.getsockname()[1], secrets.token_urlsafe(24)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short queue of page pictures is no news
    with listener, contextlib.closing(BookStore(jobs)) as store:
        app = make_app(store, token, port)
        server = create_server(app, sockets=[listener], threads=THREADS, max_request_body_size=2 * MOST_BYTES)
        address = f"http://{LOOPBACK}:{port}/{token}/"
        announce(address)
        if opens_browser:
            webbrowser.open(address)
        server.run()  # returns at Ctrl+C
