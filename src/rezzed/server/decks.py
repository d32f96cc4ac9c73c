"""Routes for cards and decks."""

from litestar import get, post
from litestar.exceptions import ClientException
from litestar.params import JSONBody
from msgspec import Struct

from rezzed.decks import text
from rezzed.decks.built_in import BUILT_IN, is_starter
from rezzed.decks.catalog import CardInfo, catalog
from rezzed.decks.deck import Deck
from rezzed.decks.legality import Problem, problems
from rezzed.decks.text import LineError
from rezzed.engine.terms import Side
from rezzed.server.site import guard_post


class BuiltInDeck(Struct, frozen=True):
    id: str
    name: str
    side: Side
    identity: str
    cards: dict[str, int]
    starter: bool


class Decklist(Struct, frozen=True, forbid_unknown_fields=True):
    text: str


class DeckCheck(Struct, frozen=True):
    identity: str | None
    cards: dict[str, int]
    legal: bool
    problems: list[Problem]
    errors: list[LineError]


class DeckChoice(Struct, frozen=True, forbid_unknown_fields=True):
    """Exactly one of: a built-in deck's id, or a list as text."""

    built_in: str | None = None
    text: str | None = None


@get("/cards")
async def list_cards() -> list[CardInfo]:
    return catalog()


@get("/decks")
async def list_decks() -> list[BuiltInDeck]:
    return [
        BuiltInDeck(id, deck.name, deck.side, deck.identity, deck.cards, is_starter(deck))
        for id, deck in BUILT_IN.items()
    ]


@post("/decks/check", status_code=200, guards=[guard_post])
async def check_deck(data: JSONBody[Decklist]) -> DeckCheck:
    reading = text.read(data.text)
    found = problems(reading.deck) if reading.deck else []
    legal = reading.deck is not None and not found
    return DeckCheck(reading.identity, reading.cards, legal, found, reading.errors)


def legal_deck(choice: DeckChoice, side: Side) -> Deck:
    """The server's own reading of a choice. Nothing else about a deck is believed."""
    if (choice.built_in is None) == (choice.text is None):
        raise ClientException("Give either a built-in deck or a list.")
    if choice.text is None:
        deck = BUILT_IN.get(choice.built_in or "")
        if deck is None:
            raise ClientException("There is no such built-in deck.")
    elif (deck := (reading := text.read(choice.text)).deck) is None:
        lines = (f"{f'Line {e.line}: ' if e.line else ''}{e.message}" for e in reading.errors[:10])
        raise ClientException(" ".join(lines))
    if deck.side is not side:
        raise ClientException(
            f"That is a {deck.side.word} deck, and this is the {side.word}’s seat."
        )
    if found := problems(deck):
        raise ClientException(" ".join(problem.message for problem in found))
    return deck
