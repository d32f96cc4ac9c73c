"""Routes for people's own decks, and for those that are built in."""

import asyncio
from datetime import datetime

from litestar import delete, get, post, put
from litestar.params import FromPath, JSONBody
from msgspec import Struct
from msgspec.structs import replace

from rezzed.decks.built_in import is_starter, ready_to_play
from rezzed.decks.catalog import Catalog
from rezzed.decks.deck import Deck
from rezzed.decks.formats import Format
from rezzed.decks.legality import Problem, is_legal, problems
from rezzed.engine.terms import Side
from rezzed.server import limits, text, visitors
from rezzed.server.decks.given import Given, reading_of, whole_deck
from rezzed.server.errors import Clash, NotFound, TooMany
from rezzed.server.site import site_of
from rezzed.server.visitors import AnyRequest
from rezzed.store import decks
from rezzed.store.database import Connection
from rezzed.store.decks import SavedDeck
from rezzed.store.schema import now

_NO_SUCH_DECK = "You have no such deck."


class DeckInfo(Struct, frozen=True):
    id: str
    name: str
    side: Side
    identity: str
    cards: dict[str, int]
    starter: bool
    legal_in: list[Format]
    format: Format  # What it is built for.
    problems: list[Problem]  # In that format, today.
    notes: str = ""
    saved_at: datetime | None = None  # None: it is built in.

    @classmethod
    def of(cls, id: str, deck: Deck, format: Format, catalog: Catalog) -> "DeckInfo":
        return cls(
            id,
            deck.name,
            catalog.side(deck.identity),
            deck.identity,
            deck.cards,
            is_starter(deck),
            [each for each in Format if is_legal(deck, each, catalog)],
            format,
            problems(deck, format, catalog),
        )

    @classmethod
    def of_saved(cls, saved: SavedDeck, catalog: Catalog) -> "DeckInfo":
        info = cls.of(saved.id, saved.deck, saved.format, catalog)
        return replace(info, notes=saved.notes, saved_at=saved.saved_at)


class NewDeck(Given, frozen=True):
    name: str = ""
    notes: str | None = None  # By default, the list's own.
    format: Format = Format.CASUAL


class ChangedDeck(NewDeck, frozen=True):
    saved_at: datetime | None = None  # If given, a later save isn't overwritten.


@get("/decks")
async def list_decks(request: AnyRequest) -> list[DeckInfo]:
    catalog = await site_of(request).shelf.catalog()
    found = (DeckInfo.of(id, deck, Format.CASUAL, catalog) for id, deck in ready_to_play().items())
    return await asyncio.to_thread(list, found)


@get("/me/decks")
async def my_decks(request: AnyRequest) -> list[DeckInfo]:
    site, user = site_of(request), await visitors.person(request)
    saved, catalog = await site.database.read(decks.of, user.id), await site.shelf.catalog()
    return await asyncio.to_thread(list, (DeckInfo.of_saved(each, catalog) for each in saved))


async def _contents(request: AnyRequest, data: NewDeck) -> tuple[Deck, str, Catalog]:
    catalog = await site_of(request).shelf.catalog()
    reading = await reading_of(request, data, catalog)
    notes = reading.notes[: limits.MAX_NOTES] if data.notes is None else data.notes
    return whole_deck(reading, catalog, data.name), text.notes(notes), catalog


def _check_room(connection: Connection, user_id: str) -> None:
    """After adding one, in the same transaction."""
    if decks.count(connection, user_id) > limits.MAX_DECKS:
        raise TooMany(f"You have {limits.MAX_DECKS} decks, the limit. Delete one first.")


@post("/me/decks")
async def save_deck(request: AnyRequest, data: JSONBody[NewDeck]) -> DeckInfo:
    """A deck that they have already isn't saved twice."""
    database, user = site_of(request).database, await visitors.person(request)
    deck, notes, catalog = await _contents(request, data)

    def add(connection: Connection) -> SavedDeck:
        saved = decks.save(connection, user.id, deck, notes, data.format)
        _check_room(connection, user.id)
        return saved

    theirs, new = await database.read(decks.of, user.id), (deck, notes, data.format)
    same = next((each for each in theirs if (each.deck, each.notes, each.format) == new), None)
    return DeckInfo.of_saved(same or await database.write(add), catalog)


@put("/me/decks/{id:str}")
async def change_deck(
    request: AnyRequest, id: FromPath[str], data: JSONBody[ChangedDeck]
) -> DeckInfo:
    database, user = site_of(request).database, await visitors.person(request)
    if not (found := await database.read(decks.of, user.id, id)):
        raise NotFound(_NO_SUCH_DECK)
    deck, notes, catalog = await _contents(request, data)
    new = SavedDeck(id, deck, now(), notes, data.format)
    was = found[0].saved_at
    if data.saved_at not in (None, was) or not await database.write(
        decks.overwrite, user.id, new, was
    ):
        raise Clash("This deck has been saved elsewhere since you opened it.")
    return DeckInfo.of_saved(new, catalog)


@delete("/me/decks/{id:str}")
async def delete_deck(request: AnyRequest, id: FromPath[str]) -> None:
    user = await visitors.person(request)
    if not await site_of(request).database.write(decks.delete, user.id, id):
        raise NotFound(_NO_SUCH_DECK)


@post("/me/decks/{id:str}/restore", status_code=204)
async def restore_deck(request: AnyRequest, id: FromPath[str]) -> None:
    user = await visitors.person(request)

    def restore(connection: Connection) -> None:
        if not decks.restore(connection, user.id, id):
            raise NotFound("You have no such deleted deck. One is kept for a day.")
        _check_room(connection, user.id)

    await site_of(request).database.write(restore)


ROUTES = [list_decks, my_decks, save_deck, change_deck, delete_deck, restore_deck]
