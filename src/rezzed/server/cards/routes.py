"""Routes for cards, and for syncing them."""

import asyncio
from datetime import date, datetime

from litestar import MediaType, Response, get, post
from litestar.datastructures import CacheControlHeader
from litestar.openapi import ResponseSpec
from litestar.params import FromPath
from msgspec import Struct

from rezzed.decks.card_info import CardInfo, describe
from rezzed.decks.formats import Format
from rezzed.decks.legality import Standing, standing
from rezzed.decks.official import Ruling
from rezzed.server import visitors
from rezzed.server.cards.source import Source, source_of
from rezzed.server.cards.syncer import Fetching
from rezzed.server.errors import Clash, NotFound
from rezzed.server.site import Site, site_of
from rezzed.server.visitors import AnyRequest
from rezzed.store import moderation, syncs
from rezzed.store.moderation import Deed
from rezzed.store.syncing import SyncReport


class CardDetails(Struct, frozen=True):
    card: CardInfo
    standings: list[Standing]
    rulings: list[Ruling]
    source: Source | None  # None: it isn't automated.


class SetInfo(Struct, frozen=True):
    id: str
    name: str
    code: str
    cycle: str
    released: date | None


class SyncStatus(Struct, frozen=True):
    last: datetime | None
    fetching: Fetching | None
    # Of the last that this process ran.
    report: SyncReport | None
    failure: str | None


@get(
    "/cards",
    media_type=MediaType.JSON,
    cache_control=CacheControlHeader(no_cache=True),
    responses={
        200: ResponseSpec(list[CardInfo], generate_examples=False, description="Every card")
    },
    opt={"precompressed": True},
)
async def list_cards(request: AnyRequest) -> Response[bytes]:
    listing = await site_of(request).shelf.listing()
    headers = {"ETag": f'W/"{listing.etag}"', "Vary": "Accept-Encoding"}
    if listing.etag in request.headers.get("if-none-match", ""):
        return Response(b"", status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(listing.gzipped, headers=headers | {"Content-Encoding": "gzip"})
    return Response(listing.plain, headers=headers)


@get("/cards/{id:str}")
async def show_card(request: AnyRequest, id: FromPath[str]) -> CardDetails:
    catalog = await site_of(request).shelf.catalog()
    if (card := catalog.library.get(id)) is None:
        raise NotFound("There is no such card.")
    return CardDetails(
        describe(id, catalog),
        [standing(id, catalog.season(format), catalog) for format in Format],
        list(catalog.official[id].rulings) if id in catalog.official else [],
        await asyncio.to_thread(source_of, card) if card.automated else None,
    )


@get("/sets")
async def list_sets(request: AnyRequest) -> list[SetInfo]:
    """Newest first."""
    sets = (await site_of(request).shelf.catalog()).formats.sets
    found = (SetInfo(id, s.name, s.code, s.cycle, s.released) for id, s in sets.items())
    return sorted(found, key=lambda each: each.released or date.max, reverse=True)


async def _status(site: Site) -> SyncStatus:
    syncer = site.syncer
    fetching, report, failure = syncer.fetching, syncer.report, syncer.failure
    latest = await site.database.read(syncs.latest)
    return SyncStatus(latest.at if latest else None, fetching, report, failure)


@get("/admin/sync")
async def sync_status(request: AnyRequest) -> SyncStatus:
    await visitors.admin(request)
    return await _status(site_of(request))


@post("/admin/sync", status_code=202)
async def start_sync(request: AnyRequest) -> SyncStatus:
    site, admin = site_of(request), await visitors.admin(request)
    if site.syncer.fetching:
        raise Clash("A sync is already running.")
    await site.database.write(moderation.record, admin.id, Deed.SYNC_CARDS, None)
    site.syncer.start()
    return await _status(site)


ROUTES = [list_cards, show_card, list_sets, sync_status, start_sync]
