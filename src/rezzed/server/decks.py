"""Routes for cards and decks."""

from litestar import delete, get, post
from litestar.datastructures import CacheControlHeader
from litestar.params import FromPath, JSONBody
from msgspec import Struct
from msgspec.structs import replace

from rezzed.cards import LIBRARY
from rezzed.decks import text as decklists
from rezzed.decks.built_in import BUILT_IN, is_starter
from rezzed.decks.catalog import CardInfo, catalog
from rezzed.decks.deck import Deck
from rezzed.decks.formats import Format
from rezzed.decks.legality import Problem, problems
from rezzed.decks.text import LineError
from rezzed.engine.decision import Refused
from rezzed.engine.terms import Side
from rezzed.server import limits, text, visitors
from rezzed.server.errors import NotFound, TooMany
from rezzed.server.games.seating import Picked
from rezzed.server.site import Site, site_of
from rezzed.server.text import Body, Id
from rezzed.server.visitors import AnyRequest
from rezzed.store import decks


class DeckInfo(Struct, frozen=True):
    id: str
    name: str
    side: Side
    identity: str
    cards: dict[str, int]
    starter: bool
    legal_in: list[Format]

    @classmethod
    def of(cls, id: str, deck: Deck) -> "DeckInfo":
        legal_in = [format for format in Format if not problems(deck, format)]
        return cls(id, deck.name, deck.side, deck.identity, deck.cards, is_starter(deck), legal_in)


class Decklist(Body, frozen=True):
    text: str
    format: Format = Format.CASUAL


class NewDeck(Body, frozen=True):
    text: str
    name: str = ""


class DeckCheck(Struct, frozen=True):
    identity: str | None
    cards: dict[str, int]
    legal: bool
    problems: list[Problem]
    errors: list[LineError]


class DeckChoice(Body, frozen=True):
    """Exactly one of: a built-in deck's id, a saved deck's, or a list as text."""

    built_in: str | None = None
    saved: Id | None = None
    text: str | None = None


@get("/cards", cache_control=CacheControlHeader(no_cache=True))
async def list_cards() -> list[CardInfo]:
    return catalog()


@get("/decks")
async def list_decks() -> list[DeckInfo]:
    return [DeckInfo.of(id, deck) for id, deck in BUILT_IN.items()]


@post("/decks/check", status_code=200)
async def check_deck(data: JSONBody[Decklist]) -> DeckCheck:
    reading = decklists.read(data.text)
    found = problems(reading.deck, data.format) if reading.deck else []
    legal = reading.deck is not None and not found
    return DeckCheck(reading.identity, reading.cards, legal, found, reading.errors)


@get("/me/decks")
async def my_decks(request: AnyRequest) -> list[DeckInfo]:
    user = await visitors.person(request)
    saved = await site_of(request).database.read(decks.of, user.id)
    return [DeckInfo.of(each.id, each.deck) for each in saved]


@post("/me/decks")
async def save_deck(request: AnyRequest, data: JSONBody[NewDeck]) -> DeckInfo:
    database, user = site_of(request).database, await visitors.person(request)
    deck = _read(data.text, text.line(data.name, "A deck’s name", limits.MAX_TITLE, least=0))
    theirs = await database.read(decks.of, user.id)
    if (saved := next((each for each in theirs if each.deck == deck), None)) is None:
        if len(theirs) >= limits.MAX_DECKS:
            raise TooMany(f"You have {limits.MAX_DECKS} decks, the limit. Delete one first.")
        saved = await database.write(decks.save, user.id, deck)
    return DeckInfo.of(saved.id, saved.deck)


@delete("/me/decks/{id:str}")
async def delete_deck(request: AnyRequest, id: FromPath[str]) -> None:
    user = await visitors.person(request)
    if not await site_of(request).database.write(decks.delete, user.id, id):
        raise NotFound("You have no such deck.")


def _read(decklist: str, name: str = "") -> Deck:
    if (deck := (reading := decklists.read(decklist)).deck) is None:
        lines = (f"{f'Line {e.line}: ' if e.line else ''}{e.message}" for e in reading.errors[:10])
        raise Refused(" ".join(lines))
    name = name or text.one_line(deck.name)[: limits.MAX_TITLE]
    return replace(deck, name=name or LIBRARY[deck.identity].printed.title)


async def picked_deck(site: Site, user_id: str, choice: DeckChoice | None) -> Picked | None:
    """The server's own reading of a choice. Nothing else about a deck is believed."""
    if choice is None:
        return None
    if [choice.built_in, choice.saved, choice.text].count(None) != 2:
        raise Refused("Give one of: a built-in deck, a saved deck or a list.")
    if choice.text is not None:
        return _read(choice.text), None
    if choice.saved is not None:
        for saved in await site.database.read(decks.of, user_id, choice.saved):
            return saved.deck, saved.id
        raise Refused("You have no such deck.")
    if choice.built_in not in BUILT_IN:
        raise Refused("There is no such built-in deck.")
    return BUILT_IN[choice.built_in], choice.built_in


ROUTES = [list_cards, list_decks, check_deck, my_decks, save_deck, delete_deck]
