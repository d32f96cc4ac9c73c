"""The catalog in memory. Each use checks for a later sync, which another process may have made."""

import asyncio
import gzip
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from hashlib import sha256

from msgspec import json

from rezzed.decks import formats
from rezzed.decks.card_info import describe_all
from rezzed.decks.catalog import SHIPPED, Catalog
from rezzed.store import syncs
from rezzed.store.database import Database


@dataclass(frozen=True)
class Listing:
    """Every card, as it is sent."""

    plain: bytes
    gzipped: bytes
    etag: str

    @classmethod
    @lru_cache(1)
    def of(cls, catalog: Catalog, day: date) -> "Listing":
        plain = json.encode(describe_all(catalog, day))
        return cls(plain, gzip.compress(plain), sha256(plain).hexdigest()[:32])


class Shelf:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._catalog = SHIPPED
        self._loading, self._listing_lock = asyncio.Lock(), asyncio.Lock()

    async def catalog(self) -> Catalog:
        latest = await self._database.read(syncs.latest)
        async with self._loading:
            if latest and latest.id > (self._catalog.sync or 0):
                self._catalog = await self._database.read(syncs.catalog)
            return self._catalog

    async def listing(self) -> Listing:
        wanted = await self.catalog(), formats.today()
        async with self._listing_lock:
            return await asyncio.to_thread(Listing.of, *wanted)
