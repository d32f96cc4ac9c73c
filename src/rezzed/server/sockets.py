"""Serving one WebSocket, from its checks to its close."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, suppress
from typing import Any, TypeVar

import msgspec
from litestar import WebSocket
from litestar.exceptions import WebSocketDisconnect

from rezzed.engine.decision import Refused
from rezzed.server import limits, visitors
from rezzed.server.connections import RENEW, TRY_LATER, TURNED_AWAY, Connection, encode
from rezzed.server.errors import Closed, TooMany, as_refusal
from rezzed.server.messages import Error, Pulse
from rezzed.server.rates import Rates
from rezzed.server.site import site_of
from rezzed.store.database import Conflict, Unavailable

M = TypeVar("M")
AnySocket = WebSocket[Any, Any, Any]
Receiver = Callable[[M], Awaitable[None]]
Attendance = Callable[[Connection], AbstractAsyncContextManager[Receiver[M]]]
PULSE_SECONDS = 10
_FAREWELL_SECONDS = 2


async def serve(socket: AnySocket, decoder: msgspec.json.Decoder[M], attend: Attendance[M]) -> None:
    await socket.accept()
    site = site_of(socket)
    try:
        await visitors.check(socket, changes=True)
        endings = site.connections.endings
        connection = Connection(await visitors.visitor(socket))
        site.connections.add(connection)
        try:
            if site.connections.endings != endings:
                connection.end(RENEW)
            async with attend(connection) as receive:
                if notice := site.news.notice:
                    connection.send(notice)
                await _converse(socket, connection, lambda data: receive(_read(decoder, data)))
        finally:
            site.connections.remove(connection)
        code, why = connection.ended.result()
    except (Refused, Conflict, Unavailable) as error:
        refusal = as_refusal(error)
        may_pass = isinstance(error, Closed | TooMany | Conflict | Unavailable)
        code, why = TRY_LATER if may_pass else TURNED_AWAY, str(refusal)
    with suppress(TimeoutError, WebSocketDisconnect, OSError, RuntimeError):  # It may be gone.
        async with asyncio.timeout(_FAREWELL_SECONDS):
            if why:
                await socket.send_text(encode(Error(why)))
            await socket.close(code)


async def _converse(socket: AnySocket, connection: Connection, receive: Receiver[bytes]) -> None:
    rates, is_taking = Rates(), False

    async def deliver() -> None:
        while True:
            await socket.send_text(await connection.next_to_send())

    async def take(data: bytes) -> None:
        try:
            rates.spend(limits.SOCKET_MESSAGES, None)
            await receive(data)
        except (Refused, Conflict, Unavailable) as error:
            connection.send(Error(str(as_refusal(error))))

    async def listen() -> None:
        nonlocal is_taking
        while not connection.ended.done():
            event = await socket.receive()
            if event["type"] != "websocket.receive" or connection.ended.done():
                return
            is_taking = True
            await take(event.get("bytes") or (event.get("text") or "").encode())
            is_taking = False

    async def pulse() -> None:
        while not connection.ended.done():
            await asyncio.sleep(PULSE_SECONDS - connection.quiet_seconds)
            if connection.quiet_seconds >= PULSE_SECONDS:
                connection.send(Pulse())

    tasks = listening, *_ = [asyncio.create_task(each()) for each in (listen, deliver, pulse)]
    try:
        waits: list[asyncio.Future[Any]] = [*tasks, connection.ended]
        done, _ = await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
        for each in done:
            if not isinstance(each.exception(), WebSocketDisconnect | OSError):
                each.result()
    finally:
        connection.end(1000)
        for task in tasks:
            # A move that is being stored must finish, whatever becomes of its socket.
            if not (task is listening and is_taking):
                task.cancel()


def _read(decoder: msgspec.json.Decoder[M], data: bytes) -> M:
    if len(data) > limits.MAX_MESSAGE_BYTES:
        raise Refused(f"A message can have at most {limits.MAX_MESSAGE_BYTES:,} bytes.")
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise Refused(f"That message can’t be read: {str(error)[:200]}") from error
