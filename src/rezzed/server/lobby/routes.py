"""The lobby's routes and its socket."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import msgspec
from litestar import get, websocket
from litestar.params import FromQuery
from msgspec import Struct

from rezzed.decks.formats import Format
from rezzed.engine.terms import Side
from rezzed.server import limits, sockets, visitors
from rezzed.server.chat import CHANNELS
from rezzed.server.connections import Connection
from rezzed.server.lobby.listing import Filter, Listing
from rezzed.server.lobby.lobby import ToLobby
from rezzed.server.lobby.matching import Seek
from rezzed.server.site import site_of
from rezzed.server.sockets import AnySocket, Receiver
from rezzed.server.visitors import AnyRequest
from rezzed.store.games import Status
from rezzed.table.view import Kind

_decoder: msgspec.json.Decoder[ToLobby] = msgspec.json.Decoder(ToLobby)


class About(Struct, frozen=True):
    channels: list[str]
    mail: bool  # A password can be reset by e-mail.
    new_games: bool


@get("/site")
async def about(request: AnyRequest) -> About:
    site = site_of(request)
    return About(list(CHANNELS), site.mailer is not None, site.rooms.allows_new_games)


@get("/games")
async def list_games(
    request: AnyRequest,
    status: FromQuery[Status | None] = None,
    format: FromQuery[Format | None] = None,
    kind: FromQuery[Kind | None] = None,
    side: FromQuery[Side | None] = None,
    unlocked: FromQuery[bool] = False,
    text: FromQuery[str] = "",
) -> Listing:
    wanted = Filter(status, format, kind, side, unlocked, text)
    return site_of(request).lobby.listing(wanted, await visitors.visitor(request))


@websocket("/socket")
async def lobby_socket(socket: AnySocket) -> None:
    site = site_of(socket)

    @asynccontextmanager
    async def attend(connection: Connection) -> AsyncIterator[Receiver[ToLobby]]:
        async def receive(message: ToLobby) -> None:
            if isinstance(message, Seek):
                await site.rates.spend(limits.NEW_GAMES, connection.visitor.address)
            await site.lobby.receive(connection, message)

        async with site.lobby.attended_by(connection):
            yield receive

    await sockets.serve(socket, _decoder, attend)


ROUTES = [about, list_games]
