"""The web application."""

from importlib.metadata import version
from pathlib import Path
from typing import Any

from litestar import Litestar, MediaType, Response, Router, get
from litestar.config.compression import CompressionConfig
from litestar.datastructures import CacheControlHeader, MutableScopeHeaders, State
from litestar.exceptions import NotFoundException
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.static_files import create_static_files_router
from litestar.types import Message, Scope

from rezzed.netrunnerdb import IMAGES
from rezzed.server import admin, bugs, chat, errors, limits, replays, text, visitors
from rezzed.server.accounts import leaving, profile, record, resets, signing_in
from rezzed.server.cards import routes as cards
from rezzed.server.decks import lists, saved
from rezzed.server.games import coaching
from rezzed.server.games import routes as games
from rezzed.server.games.socket import game_socket
from rezzed.server.health import Condition
from rezzed.server.lobby import routes as lobby
from rezzed.server.site import Site, site_of
from rezzed.server.visitors import AnyRequest

STATIC = Path(__file__).parent / "static"
PAGES = [
    "/",
    "/games/{id:str}",
    "/games/{id:str}/replay",
    "/games/{id:str}/overlay",
    "/replays/{id:str}",
    "/my-games",
    "/decks",
    "/decks/{id:str}",
    "/cards",
    "/cards/{id:str}",
    "/account",
    "/login",
    "/register",
    "/reset",
    "/admin",
    "/guide",
]
_HEADERS = {
    "Content-Security-Policy": (
        f"default-src 'self'; img-src 'self' data: {IMAGES}; object-src 'none'; "
        "base-uri 'none'; frame-ancestors 'none'; form-action 'self'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # A game's address is its invitation.
}


@get("/healthz")
async def health(request: AnyRequest) -> Response[Condition]:
    condition = await site_of(request).health.condition()
    return Response(condition, status_code=200 if condition.is_well else 503)


@get(
    PAGES,
    media_type=MediaType.HTML,
    include_in_schema=False,
    cache_control=CacheControlHeader(no_cache=True),
)
async def page() -> bytes:
    try:
        return (STATIC / "index.html").read_bytes()
    except FileNotFoundError:
        raise errors.Closed("The client isn’t built. Run `make setup`.") from None


def _not_found(request: AnyRequest, error: NotFoundException) -> Response[Any]:
    """A person who mistypes an address gets the page, which says so."""
    if "text/html" in request.headers.get("accept", "") and (STATIC / "index.html").exists():
        return Response(
            (STATIC / "index.html").read_bytes(), status_code=404, media_type="text/html"
        )
    return errors.reply(404, error.detail)


async def _protect(message: Message, _: Scope) -> None:
    """Errors get these too."""
    if message["type"] == "http.response.start":
        headers = MutableScopeHeaders.from_message(message)
        headers.update(_HEADERS)
        headers.setdefault("Cache-Control", "no-store")


def create_app(site: Site) -> Litestar:
    parts = (
        signing_in,
        resets,
        profile,
        record,
        leaving,
        cards,
        lists,
        saved,
        lobby,
        games,
        coaching,
        chat,
        admin,
        bugs,
        replays,
    )
    routes = [route for part in parts for route in part.ROUTES]
    assets = create_static_files_router(
        "/assets",
        [STATIC / "assets"],
        cache_control=CacheControlHeader(max_age=365 * 24 * 3600, immutable=True),
    )
    return Litestar(
        [
            health,
            page,
            assets,
            Router("/api/v1", route_handlers=routes, guards=[visitors.guard]),
            # A socket makes the guard's checks once it is open, so that it can say what is wrong.
            Router("/api/v1", route_handlers=[game_socket, lobby.lobby_socket]),
        ],
        state=State({"site": site}),
        lifespan=[lambda app: app.state.site.running()],
        before_send=[_protect],
        request_class=text.ShallowRequest,
        request_max_body_size=limits.MAX_REQUEST_BYTES,
        exception_handlers={**errors.HANDLERS, NotFoundException: _not_found},
        after_exception=[errors.log_bug],
        logging_config=None,
        compression_config=CompressionConfig("gzip", exclude_opt_key="precompressed"),
        openapi_config=OpenAPIConfig(
            "Rezzed", version("rezzed"), path="/api/v1", render_plugins=[JsonRenderPlugin()]
        ),
    )
