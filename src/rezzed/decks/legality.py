"""The one validator: the construction rules (CR 1.4), and what a format adds to them."""

from collections.abc import Iterable, Iterator
from datetime import date
from enum import StrEnum, auto

from msgspec import Struct

from rezzed.decks.catalog import SHIPPED, Catalog
from rezzed.decks.deck import MAX_CARDS, Deck
from rezzed.decks.formats import STARTER_IDENTITIES, BanList, Format, Season
from rezzed.decks.tally import Tally, ability, tally
from rezzed.engine.abilities.deckbuilding import AgendasOfAnyFaction, BarsFaction, CopyLimit
from rezzed.engine.printed import Printed
from rezzed.engine.terms import IDENTITY_TYPES, CardType, Faction
from rezzed.engine.wording import counted, listed


class Kind(StrEnum):
    DECK_SIZE = auto()
    SIDE = auto()
    COPIES = auto()
    AGENDA_POINTS = auto()
    FACTION = auto()
    INFLUENCE = auto()
    NOT_IN_POOL = auto()
    BANNED = auto()
    RESTRICTED = auto()
    POINTS = auto()
    AGENDA_LIMIT = auto()


class Problem(Struct, frozen=True):
    kind: Kind
    message: str
    cards: list[str] = []  # The ids of those at fault.


class Status(StrEnum):
    LEGAL = auto()
    RESTRICTED = auto()
    BANNED = auto()
    NOT_IN_POOL = auto()


class Standing(Struct, frozen=True):
    """Of one card in one format."""

    format: Format
    status: Status
    points: int
    ban_list: str


def _is_banned(id: str, by: BanList, catalog: Catalog) -> bool:
    return id in by.banned or any(each in by.banned_subtypes for each in catalog.subtypes(id))


def standing(id: str, season: Season, catalog: Catalog) -> Standing:
    ban_list = season.ban_list
    if not season.has(id, catalog.sets(id)):
        status = Status.NOT_IN_POOL
    elif _is_banned(id, ban_list, catalog):
        status = Status.BANNED
    else:
        status = Status.RESTRICTED if id in ban_list.restricted else Status.LEGAL
    return Standing(season.format, status, ban_list.points.get(id, 0), ban_list.name)


def problems(
    deck: Deck, format: Format = Format.CASUAL, catalog: Catalog = SHIPPED, day: date | None = None
) -> list[Problem]:
    """By default, today's."""
    return list(_problems(deck, catalog.season(format, day), catalog))


def is_legal(deck: Deck, format: Format, catalog: Catalog) -> bool:
    season = catalog.season(format)
    in_pool = all(season.has(id, catalog.sets(id)) for id in deck.cards)  # The quick way to fail.
    return in_pool and next(_problems(deck, season, catalog), None) is None


def _problems(deck: Deck, season: Season, catalog: Catalog) -> Iterator[Problem]:
    numbers = tally(deck, season, catalog)
    yield from _of_cards(deck, catalog)
    yield from _of_numbers(deck, numbers, catalog)
    yield from _of_format(deck, numbers, season, catalog)


def refusal(card: Printed, identity: Printed, catalog: Catalog) -> Problem | None:
    """Why a card can't be in that identity's deck at all (CR 1.4.4)."""
    if card.type in IDENTITY_TYPES:
        return Problem(
            Kind.SIDE, f"{card.title} is an identity, and can’t be in the deck.", [card.id]
        )
    if card.side is not identity.side:
        return Problem(Kind.SIDE, f"{card.title} is a {card.side.word} card.", [card.id])
    if card.faction is identity.faction:
        return None
    bar, faction = ability(BarsFaction, identity.id, catalog), card.faction.word
    if bar and bar.faction is card.faction:
        return Problem(
            Kind.FACTION,
            f"{identity.title} allows no {faction} card, such as {card.title}.",
            [card.id],
        )
    is_welcome = card.type is CardType.AGENDA and ability(AgendasOfAnyFaction, identity.id, catalog)
    if card.influence is None and not is_welcome:
        return Problem(Kind.FACTION, f"{card.title} can be played only by {faction}.", [card.id])
    return None


def copy_limit(card: Printed, identity: Printed, catalog: Catalog) -> int:
    """CR 1.4.7"""
    limit = ability(CopyLimit, identity.id, catalog)
    return min(card.deck_limit, limit.most) if limit else card.deck_limit


def _titles(ids: Iterable[str], catalog: Catalog) -> str:
    return listed(catalog.printed(id).title for id in ids)


def _amounts(amounts: dict[str, int], catalog: Catalog) -> str:
    return listed(f"{catalog.printed(id).title} {amount}" for id, amount in amounts.items())


def _of_cards(deck: Deck, catalog: Catalog) -> Iterator[Problem]:
    identity = catalog.printed(deck.identity)
    agendas: dict[Faction, list[str]] = {}
    for id, copies in deck.cards.items():
        card = catalog.printed(id)
        if refused := refusal(card, identity, catalog):
            yield refused
        if copies > (most := copy_limit(card, identity, catalog)):
            yield Problem(
                Kind.COPIES, f"{copies} copies of {card.title}; the limit is {most}.", [id]
            )
        if card.type is CardType.AGENDA and not card.faction.is_neutral:
            agendas.setdefault(card.faction, []).append(id)
    if (welcome := ability(AgendasOfAnyFaction, identity.id, catalog)) and welcome.most:
        for faction, ids in agendas.items():
            if len(ids) > welcome.most:
                message = (
                    f"{len(ids)} different {faction.word} agendas; the limit is {welcome.most}"
                )
                yield Problem(Kind.AGENDA_LIMIT, f"{message} ({_titles(ids, catalog)}).", ids)


def _of_numbers(deck: Deck, numbers: Tally, catalog: Catalog) -> Iterator[Problem]:
    has = f"The deck has {counted(numbers.size, 'card')}"
    if numbers.size < numbers.minimum_size:
        yield Problem(Kind.DECK_SIZE, f"{has}; it needs {numbers.minimum_size}.")
    if numbers.size > MAX_CARDS:
        yield Problem(Kind.DECK_SIZE, f"{has}; Rezzed can deal at most {MAX_CARDS}.")

    limit, total = numbers.influence_limit, sum(numbers.influence.values())
    if limit is not None and total > limit:
        printed = catalog.printed(deck.identity).influence_limit
        lowered = f", lowered from {printed} by listed cards" * (limit != printed)
        each = _amounts(numbers.influence, catalog)
        message = f"{total} influence; the limit is {limit}{lowered} ({each})."
        yield Problem(Kind.INFLUENCE, message, list(numbers.influence))

    points, least = numbers.agenda_points, numbers.agenda_points_needed
    if least is not None and points not in (least, least + 1):
        size = counted(max(numbers.size, numbers.minimum_size), "card")
        message = (
            f"{counted(points, 'agenda point')}; a deck of {size} needs {least} or {least + 1}."
        )
        yield Problem(Kind.AGENDA_POINTS, message)


def _of_format(deck: Deck, numbers: Tally, season: Season, catalog: Catalog) -> Iterator[Problem]:
    format, ban_list = season.format.word, season.ban_list
    if season.sets is not None and not season.sets:
        yield Problem(Kind.NOT_IN_POOL, f"{format} hadn’t begun on that date.")
        return
    cards = dict.fromkeys((deck.identity, *deck.cards))
    if ids := [id for id in cards if not season.has(id, catalog.sets(id))]:
        hint = " A starter identity is for System Gateway and casual games."
        message = f"Not in {format}’s card pool: {_titles(ids, catalog)}."
        yield Problem(Kind.NOT_IN_POOL, message + hint * (ids[0] in STARTER_IDENTITIES), ids)
    if ids := [id for id in cards if _is_banned(id, ban_list, catalog)]:
        yield Problem(Kind.BANNED, f"Banned by {ban_list.name}: {_titles(ids, catalog)}.", ids)
    if len(ids := [id for id in cards if id in ban_list.restricted]) > 1:
        message = (
            f"{len(ids)} restricted cards; {ban_list.name} allows 1 ({_titles(ids, catalog)})."
        )
        yield Problem(Kind.RESTRICTED, message, ids)

    limit, total = numbers.point_limit, sum(numbers.points.values())
    if limit is not None and total > limit:
        each = _amounts(numbers.points, catalog)
        message = f"{total} points; {ban_list.name} allows {limit} ({each})."
        yield Problem(Kind.POINTS, message, list(numbers.points))

    large = {id: n for id, n in deck.cards.items() if (catalog.printed(id).points or 0) >= 3}
    limit, total = ban_list.three_point_agendas, sum(large.values())
    if limit is not None and total > limit:
        each = listed(f"{copies} {catalog.printed(id).title}" for id, copies in large.items())
        message = f"{total} agendas worth 3 or more; {ban_list.name} allows {limit} ({each})."
        yield Problem(Kind.AGENDA_LIMIT, message, list(large))
