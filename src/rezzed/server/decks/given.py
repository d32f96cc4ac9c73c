"""A deck as a request gives it. Nothing about it is believed but its cards."""

import asyncio
from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import replace

from rezzed.decks.catalog import Catalog
from rezzed.decks.deck import MAX_CARDS, Deck
from rezzed.decks.lists.reading import Reading, read
from rezzed.engine.decision import Refused
from rezzed.engine.terms import IDENTITY_TYPES
from rezzed.netrunnerdb import decklists
from rezzed.server import limits, text, visitors
from rezzed.server.site import site_of
from rezzed.server.text import Body
from rezzed.server.visitors import AnyRequest

Copies = Annotated[int, Meta(ge=1, le=9999)]


class Given(Body, frozen=True, kw_only=True):
    """A list as `text`, or else an `identity` and `cards` by id."""

    text: str | None = None
    identity: str | None = None
    cards: Annotated[dict[str, Copies], Meta(max_length=MAX_CARDS)] = field(default_factory=dict)


async def reading_of(request: AnyRequest, given: Given, catalog: Catalog) -> Reading:
    if (given.text is None) == (given.identity is None) or (given.cards and not given.identity):
        raise Refused("Give either a list as text, or an identity and cards.")
    if given.text is None:
        for id in (given.identity, *given.cards):
            if id not in catalog.library:
                raise Refused(f"There is no card with the id {str(id)[:60]!r}.")
        if (identity := catalog.printed(str(given.identity))).type not in IDENTITY_TYPES:
            raise Refused(f"{identity.title} isn’t an identity.")
        return Reading(given.identity, given.cards, [])
    if decklists.is_address(given.text):
        return Reading.failed("That is a deck’s address or id. Import it from NetrunnerDB first.")
    if (
        len(given.text) > limits.USUAL_LIST_CHARACTERS
        or len(given.text.split()) > limits.USUAL_LIST_WORDS
    ):
        await site_of(request).rates.spend(limits.LONG_LISTS, visitors.address(request))
    return await asyncio.to_thread(read, given.text, catalog)


def whole_deck(reading: Reading, catalog: Catalog, name: str = "") -> Deck:
    """Raises `Refused` unless every line was read. It needn't be legal."""
    if (deck := reading.deck) is None:
        lines = (f"{f'Line {e.line}: ' if e.line else ''}{e.message}" for e in reading.errors[:10])
        raise Refused(" ".join(lines))
    if deck.size > MAX_CARDS:
        raise Refused(f"A deck can have at most {MAX_CARDS} cards.")
    name = text.line(name, "A deck’s name", limits.MAX_TITLE, least=0)
    name = name or text.one_line(deck.name)[: limits.MAX_TITLE]
    return replace(deck, name=name or catalog.printed(deck.identity).title[: limits.MAX_TITLE])
