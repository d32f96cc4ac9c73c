"""The public description of a card."""

from datetime import date
from typing import TypeVar

from msgspec import UNSET, Struct, UnsetType

from rezzed.decks.catalog import Catalog
from rezzed.decks.formats import Format
from rezzed.decks.legality import Status, standing
from rezzed.decks.official import Prose
from rezzed.engine.printed import Value
from rezzed.engine.terms import IDENTITY_TYPES, CardType, Faction, Side

T = TypeVar("T")


class Published(Struct, frozen=True):
    text: Prose
    image: str | None


class CardInfo(Struct, frozen=True, kw_only=True):
    """A stat that the card doesn't have is absent. Null is X, or no influence limit."""

    id: str
    title: str
    automated: bool
    summary: str
    side_id: Side
    faction_id: Faction
    card_type_id: CardType
    is_unique: bool
    deck_limit: int
    printing_ids: list[str]
    set_ids: list[str]
    legal_in: list[Format]
    official: Published | UnsetType = UNSET  # After a sync.
    subtypes: list[str] | UnsetType = UNSET
    influence_cost: int | UnsetType = UNSET
    cost: int | UnsetType | None = UNSET
    strength: int | UnsetType | None = UNSET
    trash_cost: int | UnsetType = UNSET
    memory_cost: int | UnsetType = UNSET
    advancement_requirement: int | UnsetType | None = UNSET
    agenda_points: int | UnsetType = UNSET
    minimum_deck_size: int | UnsetType = UNSET
    influence_limit: int | UnsetType | None = UNSET
    base_link: int | UnsetType = UNSET
    mu_limit: int | UnsetType = UNSET


def _present(value: T | None) -> T | UnsetType:
    return UNSET if value is None else value


def _variable(value: Value | None) -> int | UnsetType | None:
    return None if isinstance(value, str) else _present(value)


def describe(id: str, catalog: Catalog, day: date | None = None) -> CardInfo:
    card, official = catalog.library[id], catalog.official.get(id)
    printed = card.printed
    statuses = {each: standing(id, catalog.season(each, day), catalog).status for each in Format}
    return CardInfo(
        id=printed.id,
        title=printed.title,
        automated=card.automated,
        summary=card.summary(),
        side_id=printed.side,
        faction_id=printed.faction,
        card_type_id=printed.type,
        is_unique=printed.unique,
        deck_limit=printed.deck_limit,
        printing_ids=catalog.printings(id),
        set_ids=catalog.sets(id),
        legal_in=[
            f for f, status in statuses.items() if status in (Status.LEGAL, Status.RESTRICTED)
        ],
        official=Published(official.text + official.reverse, official.image) if official else UNSET,
        subtypes=[str(each) for each in catalog.subtypes(id)] or UNSET,
        influence_cost=_present(printed.influence),
        cost=_variable(printed.cost),
        strength=_variable(printed.strength),
        trash_cost=_present(printed.trash_cost),
        memory_cost=_present(printed.memory),
        advancement_requirement=_variable(printed.advancement),
        agenda_points=_present(printed.points),
        minimum_deck_size=_present(printed.minimum_deck_size),
        influence_limit=printed.influence_limit if printed.type in IDENTITY_TYPES else UNSET,
        base_link=_present(printed.link),
        mu_limit=_present(printed.memory_limit),
    )


def describe_all(catalog: Catalog, day: date | None = None) -> list[CardInfo]:
    return [describe(id, catalog, day) for id in catalog.library]
