"""Running the application on a port."""

import socket
import sys
from contextlib import suppress

import uvicorn
from litestar import Litestar

from rezzed.server import garbage, huge_pages, limits, logs
from rezzed.server.app import create_app
from rezzed.server.site import Site

# SQLite gives up the interpreter for each row. At the usual 5 ms to get it back, commits crawl.
_SWITCH_SECONDS = 0.0002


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
        log_config=None,
        log_level="warning",
        ws_max_size=4 * limits.MAX_MESSAGE_BYTES,
        timeout_graceful_shutdown=3,
        ws_per_message_deflate=False,  # Messages are small, and it took a fifteenth of a busy node.
    )


def allow_many_sockets() -> None:
    """The usual allowance of 1,024 open files is for programs that use `select`."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, min(most, 65_536)), most))


def run(site: Site, listener: socket.socket) -> None:
    logs.start()
    allow_many_sockets()
    garbage.take_over()
    huge_pages.start()
    server = uvicorn.Server(configure(create_app(site)))
    sys.setswitchinterval(_SWITCH_SECONDS)
    server.run([listener])
