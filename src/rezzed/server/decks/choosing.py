"""Which deck someone means to play with."""

from rezzed.decks.built_in import ready_to_play
from rezzed.engine.decision import Refused
from rezzed.server.decks.given import Given, reading_of, whole_deck
from rezzed.server.games.seating import Picked
from rezzed.server.site import site_of
from rezzed.server.text import Body, Id
from rezzed.server.visitors import AnyRequest
from rezzed.store import decks


class DeckChoice(Body, frozen=True):
    """Exactly one of: a built-in deck's id, a saved deck's, or a list as text."""

    built_in: str | None = None
    saved: Id | None = None
    text: str | None = None


async def picked_deck(
    request: AnyRequest, user_id: str, choice: DeckChoice | None
) -> Picked | None:
    if choice is None:
        return None
    if [choice.built_in, choice.saved, choice.text].count(None) != 2:
        raise Refused("Give one of: a built-in deck, a saved deck or a list.")
    site = site_of(request)
    saved = await site.database.read(decks.of, user_id, choice.saved) if choice.saved else []
    catalog = await site.shelf.catalog()
    if choice.text is not None:
        reading = await reading_of(request, Given(text=choice.text), catalog)
        return Picked(whole_deck(reading, catalog), None, catalog)
    if choice.saved is not None:
        if not saved:
            raise Refused("You have no such deck.")
        return Picked(saved[0].deck, saved[0].id, catalog)
    if (deck := ready_to_play().get(choice.built_in or "")) is None:
        raise Refused("There is no such built-in deck.")
    return Picked(deck, choice.built_in, catalog)
