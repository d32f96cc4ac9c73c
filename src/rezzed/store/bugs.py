"""Error reports, each with the bundle that reproduces its position."""

from datetime import datetime

import msgspec
import sqlalchemy as sa
from msgspec import Struct, json
from sqlalchemy import Connection

from rezzed.store import users
from rezzed.store.database import fetch
from rezzed.store.schema import bugs, new_id, now
from rezzed.store.users import User
from rezzed.table.faults import Bundle


class Bug(Struct, frozen=True):
    id: str
    reporter: User | None
    note: str
    at: datetime


def add(
    connection: Connection, game_id: str, reporter: str | None, note: str, bundle: Bundle, most: int
) -> str | None:
    """Its id, unless there are that many from this reporter in this game already."""
    kept = sa.select(sa.func.count()).where(
        bugs.c.game_id == game_id, bugs.c.reporter_id == reporter
    )
    if connection.execute(kept).scalar_one() >= most:
        return None
    row = {"game_id": game_id, "reporter_id": reporter, "note": note, "at": now()}
    connection.execute(bugs.insert().values(id=(id := new_id()), bundle=json.encode(bundle), **row))
    return id


def latest(connection: Connection, most: int) -> list[Bug]:
    query = sa.select(bugs.c.id, bugs.c.reporter_id, bugs.c.note, bugs.c.at)
    rows = fetch(connection, query.order_by(bugs.c.at.desc()).limit(most))
    people = users.by_id(connection, [row["reporter_id"] for row in rows])
    return [msgspec.convert({**r, "reporter": people.get(r["reporter_id"])}, Bug) for r in rows]


def bundle(connection: Connection, id: str) -> tuple[str, bytes] | None:
    """Its game's id, and its JSON."""
    row = connection.execute(bugs.select().where(bugs.c.id == id)).first()
    return (row.game_id, row.bundle) if row else None


def delete(connection: Connection, id: str) -> bool:
    return connection.execute(bugs.delete().where(bugs.c.id == id)).rowcount > 0
