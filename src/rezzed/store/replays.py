"""Links to games' replays, uploaded replays, and where forked games begin."""

import zlib

import sqlalchemy as sa
from msgspec import msgpack
from sqlalchemy import Connection

from rezzed.store.schema import new_id, now, origins, replays
from rezzed.table.forks import Origin


def share(connection: Connection, game_id: str, user_id: str) -> str:
    """Its id is a secret of its own: a game's id is known to its spectators."""
    if id := connection.scalar(sa.select(replays.c.id).where(replays.c.game_id == game_id)):
        return str(id)
    row = {"id": (id := new_id()), "game_id": game_id, "user_id": user_id, "at": now()}
    connection.execute(replays.insert().values(row))
    return id


def unshare(connection: Connection, game_id: str) -> None:
    connection.execute(replays.delete().where(replays.c.game_id == game_id))


def upload(connection: Connection, user_id: str, file: bytes, kept: int) -> str:
    theirs = (replays.c.user_id == user_id) & replays.c.game_id.is_(None)
    older = sa.select(replays.c.id).where(theirs).order_by(replays.c.at.desc()).offset(kept - 1)
    connection.execute(replays.delete().where(replays.c.id.in_(older)))
    row = {"id": (id := new_id()), "user_id": user_id, "file": zlib.compress(file), "at": now()}
    connection.execute(replays.insert().values(row))
    return id


def get(connection: Connection, id: str) -> str | bytes | None:
    """A game's id, or a file."""
    row = connection.execute(replays.select().where(replays.c.id == id)).first()
    return None if row is None else str(row.game_id) if row.game_id else zlib.decompress(row.file)


def keep_origin(connection: Connection, game_id: str, origin: Origin) -> None:
    connection.execute(origins.insert().values(game_id=game_id, origin=msgpack.encode(origin)))


def origin(connection: Connection, game_id: str) -> Origin:
    row = connection.execute(origins.select().where(origins.c.game_id == game_id)).one()
    return msgpack.decode(row.origin, type=Origin)
