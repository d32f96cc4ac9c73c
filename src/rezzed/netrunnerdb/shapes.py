"""Their records, as API v3 has them. A field that is unset was left out, and null is "none"."""

from datetime import date
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from rezzed.netrunnerdb import Failed

T = TypeVar("T")
Id = Annotated[str, Meta(pattern=r"^[\w.-]{1,200}$")]
Name = Annotated[str, Meta(min_length=1, max_length=150)]
Markup = Annotated[str, Meta(max_length=20_000)]
Number = Annotated[int, Meta(ge=-1, le=999)]
Stat = Number | None | UnsetType
Variable = Number | Annotated[str, Meta(pattern=r"^(X|[0-9]{1,3})$")] | None | UnsetType
Ids = list[Id] | None | UnsetType


class Face(Struct):
    title: Name | None = None
    text: Markup | None = None


class Card(Struct):
    id: Id
    title: Name | UnsetType = UNSET
    card_type_id: Id | UnsetType = UNSET
    faction_id: Id | UnsetType = UNSET
    card_subtype_ids: Ids = UNSET
    is_unique: bool | UnsetType | None = UNSET
    deck_limit: Stat = UNSET
    influence_cost: Stat = UNSET
    cost: Variable = UNSET
    strength: Variable = UNSET
    advancement_requirement: Variable = UNSET
    agenda_points: Stat = UNSET
    trash_cost: Stat = UNSET
    memory_cost: Stat = UNSET
    minimum_deck_size: Stat = UNSET
    influence_limit: Stat = UNSET
    base_link: Stat = UNSET
    mu_limit: Stat = UNSET
    text: Markup | UnsetType | None = UNSET
    faces: list[Face] | UnsetType | None = UNSET


class Sizes(Struct):
    large: str | None = None


class Images(Struct):
    nrdb_classic: Sizes | None = None


class Printing(Struct):
    id: Annotated[str, Meta(pattern=r"^[0-9]{5}$")]
    card_id: Id
    card_set_id: Id
    images: Images | None = None


class CardSet(Struct):
    id: Id
    name: Name | UnsetType = UNSET
    card_cycle_id: Id | UnsetType | None = UNSET
    legacy_code: str | UnsetType | None = UNSET
    date_release: str | UnsetType | None = UNSET


class Pool(Struct):
    id: Id
    card_cycle_ids: Ids = UNSET
    card_set_ids: Ids = UNSET


class Snapshot(Struct):
    id: Id
    format_id: Id
    date_start: str
    card_pool_id: Id
    restriction_id: Id | UnsetType | None = UNSET
    card_cycle_ids: Ids = UNSET
    card_set_ids: Ids = UNSET


class Verdicts(Struct):
    banned: Ids = UNSET
    restricted: Ids = UNSET
    global_penalty: Ids = UNSET
    universal_faction_cost: dict[Id, Number] | UnsetType | None = UNSET
    points: dict[Id, Number] | UnsetType | None = UNSET


class Restriction(Struct):
    id: Id
    name: Name | UnsetType = UNSET
    point_limit: Stat = UNSET
    banned_subtypes: Ids = UNSET
    max_3_point_agendas: Stat = UNSET
    verdicts: Verdicts = msgspec.field(default_factory=Verdicts)


class Ruling(Struct):
    card_id: Id
    question: Markup | None = None
    answer: Markup | None = None
    text_ruling: Markup | None = None
    nsg_rules_team_verified: bool | None = None
    updated_at: str | None = None


class Dump(Struct):
    """All that one source has."""

    cards: list[Card]
    printings: list[Printing]
    card_sets: list[CardSet]
    snapshots: list[Snapshot]
    restrictions: list[Restriction]
    rulings: list[Ruling]
    card_pools: list[Pool] = []


def checked(record: Any, shape: type[T], where: str) -> T:
    try:
        return msgspec.convert(record, shape)
    except msgspec.ValidationError as error:
        raise Failed(f"{where} isn’t as expected: {error}.") from None


def given(theirs: T | UnsetType, ours: T) -> T:
    return ours if isinstance(theirs, UnsetType) else theirs


def ids_given(theirs: list[str] | UnsetType | None, ours: tuple[str, ...]) -> tuple[str, ...]:
    return ours if isinstance(theirs, UnsetType) else tuple(theirs or ())


def day(text: str, what: str) -> date:
    try:
        return date.fromisoformat(text[:10])
    except ValueError:
        raise Failed(f"{what} has the date {text[:30]!r}.") from None
