"""Routes for checking, importing and exporting a list. They need no account."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from litestar import post
from litestar.params import JSONBody
from msgspec import Struct

from rezzed.decks.check import DeckCheck, check
from rezzed.decks.deck import Deck
from rezzed.decks.formats import Format
from rezzed.decks.lists import octgn, reading
from rezzed.decks.lists.writing import ListForm, write
from rezzed.engine.decision import Refused
from rezzed.netrunnerdb import Failed, decklists
from rezzed.server import limits, text, visitors
from rezzed.server.decks.given import Given, reading_of, whole_deck
from rezzed.server.site import site_of
from rezzed.server.text import Body
from rezzed.server.visitors import AnyRequest

_fetchers = ThreadPoolExecutor(4, "imports")  # So that a slow reply holds up only other imports.


class Decklist(Given, frozen=True):
    format: Format = Format.CASUAL


class Import(Body, frozen=True):
    """One of these. Either may hold a NetrunnerDB address or id."""

    text: str | None = None
    file: bytes | None = None


class Export(Given, frozen=True):
    form: ListForm = ListForm.TEXT
    name: str = ""
    notes: str = ""


class ListText(Struct, frozen=True):
    text: str


@post("/decks/check", status_code=200)
async def check_deck(request: AnyRequest, data: JSONBody[Decklist]) -> DeckCheck:
    catalog = await site_of(request).shelf.catalog()
    found = await reading_of(request, data, catalog)
    return await asyncio.to_thread(check, found, data.format, catalog)


@post("/decks/import", status_code=200)
async def import_deck(request: AnyRequest, data: JSONBody[Import]) -> ListText:
    """Gives a list that has a line for each card, so that its lines can be mended."""
    site = site_of(request)
    if (data.text is None) == (data.file is None):
        raise Refused("Give either text or a file.")
    found = data.text if data.file is None else await asyncio.to_thread(reading.decode, data.file)
    if found is None:
        raise Refused(reading.NOT_TEXT)
    try:
        if decklists.is_address(found):
            await site.rates.spend(limits.IMPORTS, visitors.address(request))
            fetching = _fetchers.submit(decklists.fetch, found, await site.shelf.catalog())
            found = await asyncio.wrap_future(fetching)
        elif octgn.is_octgn(found):
            found = "\n".join(line for _, line in octgn.as_lines(found))
    except Failed as failure:
        raise Refused(str(failure)) from None
    except octgn.Unreadable as error:
        raise Refused(f"Line {error.line}: {error}") from None
    return ListText(found)


@post("/decks/export", status_code=200)
async def export_deck(request: AnyRequest, data: JSONBody[Export]) -> ListText:
    catalog = await site_of(request).shelf.catalog()
    found = await reading_of(request, data, catalog)
    deck = whole_deck(found, catalog, data.name)
    if not (data.name or found.name):
        deck = Deck(deck.identity, deck.cards)
    return ListText(write(deck, data.form, text.notes(data.notes), catalog))


ROUTES = [check_deck, import_deck, export_deck]
