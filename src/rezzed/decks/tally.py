"""A deck's numbers, beside what they must be (CR 1.4.3-6)."""

from typing import TypeVar

from msgspec import Struct

from rezzed.decks.catalog import Catalog
from rezzed.decks.deck import Deck
from rezzed.decks.formats import Season
from rezzed.engine.abilities.ability import Ability
from rezzed.engine.abilities.deckbuilding import CostsNoInfluence, FirstCopyIsFree
from rezzed.engine.printed import Printed
from rezzed.engine.terms import CORP

A = TypeVar("A", bound=Ability)


class Tally(Struct, frozen=True, kw_only=True):
    size: int
    minimum_size: int
    influence: dict[str, int]  # For each card that costs any.
    influence_limit: int | None
    agenda_points: int
    agenda_points_needed: int | None  # Or one more. None for a Runner.
    points: dict[str, int]  # On the format's points list.
    point_limit: int | None


def ability(kind: type[A], id: str, catalog: Catalog) -> A | None:
    abilities = catalog.library[id].abilities.values()
    return next((each for each in abilities if isinstance(each, kind)), None)


def agenda_points_needed(size: int, identity: Printed) -> tuple[int, int]:
    least = 2 * (max(size, identity.minimum_deck_size or 0) // 5) + 2
    return least, least + 1


def tally(deck: Deck, season: Season, catalog: Catalog) -> Tally:
    identity, listed = catalog.printed(deck.identity), season.ban_list
    limit = identity.influence_limit
    if limit and (lowered := sum(deck.cards.get(id, 0) for id in listed.lowers_influence_limit)):
        limit = max(1, limit - lowered)
    spent = {id: _influence(id, deck, season, catalog) for id in deck.cards}
    is_corp = identity.side is CORP
    return Tally(
        size=deck.size,
        minimum_size=identity.minimum_deck_size or 0,
        influence={id: cost for id, cost in spent.items() if cost},
        influence_limit=limit,
        agenda_points=sum((catalog.printed(id).points or 0) * n for id, n in deck.cards.items()),
        agenda_points_needed=agenda_points_needed(deck.size, identity)[0] if is_corp else None,
        points={
            id: listed.points[id] for id in (deck.identity, *deck.cards) if id in listed.points
        },
        point_limit=listed.point_limit,
    )


def _influence(id: str, deck: Deck, season: Season, catalog: Catalog) -> int:
    card, identity, copies = catalog.printed(id), catalog.printed(deck.identity), deck.cards[id]
    if card.side is not identity.side:
        return 0
    extra = season.ban_list.extra_influence.get(id, 0) * copies
    if not card.influence or (card.faction is identity.faction and not card.faction.is_neutral):
        return extra
    waiver = ability(CostsNoInfluence, id, catalog)
    if waiver and waiver.test([catalog.printed(each) for each in deck.lineup().deck]):
        return extra
    first = ability(FirstCopyIsFree, deck.identity, catalog)
    return extra + card.influence * (copies - (first is not None and first.type is card.type))
