"""The web application."""

from importlib.metadata import version
from pathlib import Path
from typing import Any

from litestar import Litestar, MediaType, Request, Response, Router, get
from litestar.config.compression import CompressionConfig
from litestar.datastructures import CacheControlHeader, State
from litestar.exceptions import ServiceUnavailableException, ValidationException
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.static_files import create_static_files_router

from rezzed.server import decks, games, limits
from rezzed.server.game_socket import game_socket
from rezzed.server.site import Site

STATIC = Path(__file__).parent / "static"
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "frame-ancestors 'none'; form-action 'self'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # A game's address is its invitation.
}


@get("/healthz")
async def health() -> dict[str, str]:
    return {"status": "ok"}


@get(
    ["/", "/games/{id:str}"],
    media_type=MediaType.HTML,
    include_in_schema=False,
    cache_control=CacheControlHeader(no_cache=True),
)
async def page() -> bytes:
    try:
        return (STATIC / "index.html").read_bytes()
    except FileNotFoundError:
        raise ServiceUnavailableException("The client isn’t built. Run `make setup`.") from None


def _explain(_: Request[Any, Any, Any], error: ValidationException) -> Response[dict[str, Any]]:
    """Put what was wrong in `detail`, where every other error has it."""
    found = error.extra if isinstance(error.extra, list) else []
    detail = " ".join(f"{each.get('key', 'body')}: {each.get('message')}." for each in found)
    return Response({"status_code": 400, "detail": detail or error.detail}, status_code=400)


def create_app() -> Litestar:
    api = Router(
        "/api/v1",
        route_handlers=[
            decks.list_cards,
            decks.list_decks,
            decks.check_deck,
            games.create_game,
            games.show_game,
            games.join_game,
            game_socket,
        ],
    )
    assets = create_static_files_router(
        "/assets",
        [STATIC / "assets"],
        cache_control=CacheControlHeader(max_age=365 * 24 * 3600, immutable=True),
    )
    return Litestar(
        [health, page, api, assets],
        state=State({"site": Site()}),
        response_headers=_HEADERS,
        request_max_body_size=limits.MAX_REQUEST_BYTES,
        exception_handlers={ValidationException: _explain},
        compression_config=CompressionConfig("gzip"),
        openapi_config=OpenAPIConfig(
            "Rezzed", version("rezzed"), path="/api/v1", render_plugins=[JsonRenderPlugin()]
        ),
    )
