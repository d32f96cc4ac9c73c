"""What card syncs have brought. A game keeps the cards of the sync that it was dealt under."""

import zlib
from datetime import datetime
from functools import lru_cache

import sqlalchemy as sa
from msgspec import Struct, msgpack
from sqlalchemy import Connection

from rezzed.decks.catalog import SHIPPED, Catalog, library_with
from rezzed.decks.official import Official
from rezzed.engine.library import Library
from rezzed.engine.printed import Printed
from rezzed.store.schema import now, syncs


class Synced(Struct, frozen=True):
    id: int
    at: datetime


class Packed(Struct, frozen=True):
    """Made beforehand, so that games don't wait on the write."""

    stats: bytes
    official: bytes

    @classmethod
    def of(cls, official: Official) -> "Packed":
        stats = [card.printed for card in official.cards.values()]
        return cls(*(zlib.compress(msgpack.encode(each)) for each in (stats, official)))


def latest(connection: Connection) -> Synced | None:
    query = sa.select(syncs.c.id, syncs.c.at).order_by(syncs.c.id.desc()).limit(1)
    return next((Synced(*row) for row in connection.execute(query)), None)


def catalog(connection: Connection) -> Catalog:
    query = sa.select(syncs.c.id, syncs.c.official).where(syncs.c.official.is_not(None))
    if (row := connection.execute(query).first()) is None:
        return SHIPPED
    return Catalog(msgpack.decode(zlib.decompress(row.official), type=Official), row.id)


def catalog_if_any(connection: Connection) -> Catalog:
    """From a database that may not have been migrated."""
    return catalog(connection) if sa.inspect(connection).has_table(syncs.name) else SHIPPED


def library(connection: Connection, id: int | None) -> Library:
    if id is None:
        return SHIPPED.library
    return _library(connection.execute(sa.select(syncs.c.stats).where(syncs.c.id == id)).one()[0])


@lru_cache(16)
def _library(stats: bytes) -> Library:
    return library_with(msgpack.decode(zlib.decompress(stats), type=list[Printed]))


def add(connection: Connection, packed: Packed, after: int | None) -> None:
    """Raises `Conflict` if there has been a sync since the one that this builds on."""
    connection.execute(syncs.update().where(syncs.c.official.is_not(None)).values(official=None))
    row = {"id": (after or 0) + 1, "at": now(), "stats": packed.stats, "official": packed.official}
    connection.execute(syncs.insert().values(row))
