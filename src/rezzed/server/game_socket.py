"""A game's WebSocket."""

import asyncio
from typing import Any

import msgspec
from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect
from litestar.params import FromPath

from rezzed.engine.decision import Refused
from rezzed.server import limits, visitors
from rezzed.server.games import NO_SUCH_GAME
from rezzed.server.messages import Error, FromClient
from rezzed.server.room import Connection, Room
from rezzed.server.site import site_of

AnySocket = WebSocket[Any, Any, Any]
TURNED_AWAY = 4400  # A close code: trying again won't help.
_decoder: msgspec.json.Decoder[FromClient] = msgspec.json.Decoder(FromClient)


@websocket("/games/{id:str}/socket")
async def game_socket(socket: AnySocket, id: FromPath[str]) -> None:
    await socket.accept()
    room = site_of(socket).rooms.get(id)
    try:
        if visitors.is_from_another_site(socket):
            raise Refused("This connection came from another site.")
        if room is None:
            raise Refused(NO_SUCH_GAME)
        connection = room.connect(visitors.person(socket))
    except Refused as refusal:
        await socket.send_text(msgspec.json.encode(Error(str(refusal))).decode())
        await socket.close(TURNED_AWAY)
        return
    tasks = [
        asyncio.create_task(_listen(socket, room, connection)),
        asyncio.create_task(_deliver(socket, connection)),
        asyncio.create_task(connection.dropped.wait()),
    ]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            if not isinstance(task.exception(), WebSocketDisconnect):
                task.result()
    finally:
        room.disconnect(connection)
        for task in tasks:
            task.cancel()


async def _deliver(socket: AnySocket, connection: Connection) -> None:
    while True:
        await socket.send_text(await connection.unsent.get())


async def _listen(socket: AnySocket, room: Room, connection: Connection) -> None:
    allowance = limits.Allowance(*limits.SOCKET_MESSAGES)
    while (event := await socket.receive())["type"] == "websocket.receive":
        try:
            if not allowance.take():
                raise Refused("Too many messages. Wait a moment.")
            room.receive(
                connection, _read(event.get("bytes") or (event.get("text") or "").encode())
            )
        except Refused as refusal:
            connection.send(Error(str(refusal)))
        await asyncio.sleep(0)  # A full buffer never waits by itself, and others need their turn.


def _read(data: bytes) -> FromClient:
    if len(data) > limits.MAX_MESSAGE_BYTES:
        raise Refused(f"A message can have at most {limits.MAX_MESSAGE_BYTES:,} bytes.")
    try:
        return _decoder.decode(data)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise Refused(f"That message can’t be read: {str(error)[:200]}") from error
