"""Running the application on a port."""

import logging
import socket

import uvicorn
from litestar import Litestar

from rezzed.server import limits
from rezzed.server.app import create_app
from rezzed.server.site import Site


def listen(host: str, port: int) -> socket.socket:
    """Bound before the server starts, so that the address works as soon as it is printed."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family)
    # Accepted sockets inherit this. Without it, small messages can wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    if host in ("0.0.0.0", "::"):
        host = socket.gethostname()
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def configure(app: Litestar) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        log_level="warning",
        ws_max_size=4 * limits.MAX_MESSAGE_BYTES,
        timeout_graceful_shutdown=3,
    )


def run(site: Site, listener: socket.socket) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    uvicorn.Server(configure(create_app(site))).run([listener])
