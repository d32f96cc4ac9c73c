"""What people say, in public channels and in games."""

from datetime import datetime
from typing import Any

import msgspec
import sqlalchemy as sa
from msgspec import Struct
from sqlalchemy import Connection

from rezzed.engine.terms import Side
from rezzed.store import users
from rezzed.store.database import fetch
from rezzed.store.schema import blocks, messages, now
from rezzed.store.users import User


class Line(Struct, frozen=True, kw_only=True):
    id: int = 0
    channel: str | None = None
    game_id: str | None = None
    user: User
    text: str
    at: datetime = msgspec.field(default_factory=now)
    side: Side | None = None
    after: int = 0  # How many lines the game's log had.
    aside: bool = False  # Only spectators get it.


def add(connection: Connection, line: Line) -> Line:
    row = msgspec.structs.asdict(line) | {"user_id": line.user.id}
    del row["id"], row["user"]
    id = connection.execute(messages.insert().values(row).returning(messages.c.id)).scalar_one()
    return msgspec.structs.replace(line, id=id)


def _select(connection: Connection, query: sa.Select[Any]) -> list[Line]:
    rows = fetch(connection, query)
    people = users.by_id(connection, [row["user_id"] for row in rows])
    return [msgspec.convert({**row, "user": people[row["user_id"]]}, Line) for row in rows]


def _latest(
    connection: Connection, reader: str | None, most: int, *wanted: sa.ColumnElement[bool]
) -> list[Line]:
    blocked = sa.select(blocks.c.blocked_id).where(blocks.c.user_id == reader)
    query = messages.select().where(*wanted, messages.c.user_id.not_in(blocked))
    return _select(connection, query.order_by(messages.c.id.desc()).limit(most))[::-1]


def in_channel(
    connection: Connection, channel: str, reader: str | None, before: int | None, most: int
) -> list[Line]:
    earlier = sa.true() if before is None else messages.c.id < before
    return _latest(connection, reader, most, messages.c.channel == channel, earlier)


def in_game(
    connection: Connection, game_id: str, reader: str | None, most: int, *, asides: bool
) -> list[Line]:
    heard = sa.true() if asides else ~messages.c.aside
    return _latest(connection, reader, most, messages.c.game_id == game_id, heard)


def said_by(connection: Connection, user_id: str) -> list[Line]:
    query = messages.select().where(messages.c.user_id == user_id)
    return _select(connection, query.order_by(messages.c.id))


def get(connection: Connection, id: int) -> Line | None:
    return next(iter(_select(connection, messages.select().where(messages.c.id == id))), None)


def delete(connection: Connection, id: int) -> Line | None:
    line = get(connection, id)
    connection.execute(messages.delete().where(messages.c.id == id))
    return line
