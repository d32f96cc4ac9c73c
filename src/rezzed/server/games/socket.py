"""A game's WebSocket."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import msgspec
from litestar import websocket
from litestar.params import FromPath

from rezzed.server import limits, sockets
from rezzed.server.connections import Connection
from rezzed.server.games import inbox
from rezzed.server.games.routes import is_admitted
from rezzed.server.messages import Chat, ChatLine
from rezzed.server.site import site_of
from rezzed.server.sockets import AnySocket, Receiver
from rezzed.store import chat
from rezzed.table import sight
from rezzed.table.messages import Command, FromSeat, Quote

_decoder: msgspec.json.Decoder[FromSeat] = msgspec.json.Decoder(FromSeat)


@websocket("/games/{id:str}/socket")
async def game_socket(socket: AnySocket, id: FromPath[str]) -> None:
    site = site_of(socket)

    @asynccontextmanager
    async def attend(connection: Connection) -> AsyncIterator[Receiver[FromSeat]]:
        room, visitor = await site.rooms.get(id), connection.visitor

        async def receive(message: FromSeat) -> None:
            if isinstance(message, Quote):
                await site.rates.spend(limits.QUOTES, (id, visitor.id))
            elif isinstance(message, Command):
                await site.rates.spend(limits.COMMANDS, (id, visitor.id))
            await inbox.receive(room, connection, message)

        admitted = await is_admitted(site, room.game, visitor)
        async with room.attended_by(connection, admitted=admitted) as viewer:
            asides, most = sight.SEAT[viewer] is None, limits.GAME_CHAT_SHOWN
            if lines := await site.database.read(chat.in_game, id, visitor.id, most, asides=asides):
                connection.send(Chat([ChatLine.of(line) for line in lines]))
            yield receive

    await sockets.serve(socket, _decoder, attend)
