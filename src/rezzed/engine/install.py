"""Installing (CR 8.5)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from msgspec import Struct

from rezzed.engine import costs, counters, movement, queries, wording
from rezzed.engine.checkpoint import choose_programs_to_free
from rezzed.engine.choices import choose_cards
from rezzed.engine.costs import Cost
from rezzed.engine.decision import Topic
from rezzed.engine.history import record
from rezzed.engine.queries import Purpose
from rezzed.engine.state.facts import Installed, ServerCreated
from rezzed.engine.state.objects import NEW_REMOTE, Card, Position, Ref, Server, ServerState
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import (
    CORP,
    RIG_TYPES,
    ROOT_TYPES,
    RUNNER,
    Act,
    CardType,
    Ignoring,
    Stat,
    Zone,
)

if TYPE_CHECKING:
    from rezzed.engine.abilities.static import CanHost, InstallOnlyOn
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text

HOSTS = "hosts"
ONLY_ON = "install only on"
_ONE_PER_ROOT = (CardType.AGENDA, CardType.ASSET)


class Destination(Struct, frozen=True):
    """With nothing set, the Runner's rig."""

    server: Server | None = None
    host: Ref | None = None
    inward_of: int | None = None  # A position. Ice otherwise goes outermost.


class Terms(Struct, frozen=True):
    """What the installing ability does to the cost."""

    discount: int = 0
    ignoring: Ignoring = Ignoring.NOTHING


FULL_PRICE = Terms()


def destinations(text: "Text", card: Card) -> list[Destination]:
    """CR 8.5.2, 1.13.6"""
    game = text.game
    kind = game.printed(card).type
    for ability, own in game.index.own(card, ONLY_ON):
        return [Destination(host=host.ref) for host in cast("InstallOnlyOn", ability).on.cards(own)]
    if kind in RIG_TYPES:
        places = [Destination()]
    elif kind in ROOT_TYPES or kind is CardType.ICE:
        servers = [*(state.server for state in game.state.servers), NEW_REMOTE]
        places = [Destination(s) for s in servers if s.is_remote or kind not in _ONE_PER_ROOT]
    else:
        return []
    return places + [
        Destination(host=host.ref)
        for ability, host in game.active(HOSTS)
        if cast("CanHost", ability).has_room_for(host, card)
    ]


def price(
    text: "Text", card: Card, place: Destination, terms: Terms = FULL_PRICE, *, ice_trashed: int = 0
) -> tuple[list[Cost], bool]:
    """CR 8.5.11"""
    game = text.game
    kind = game.printed(card).type
    cost = None
    if kind is CardType.ICE:
        ice = len(queries.ice_protecting(game, place.server)) if place.server else 0
        cost = queries.stat(game, Stat.INSTALL_COST, card, ice - ice_trashed - terms.discount)
    elif kind in RIG_TYPES:
        printed = game.printed(card).cost
        base = (printed if isinstance(printed, int) else 0) - terms.discount
        cost = queries.stat(game, Stat.INSTALL_COST, card, base)
    return costs.price(text, _purpose(card, place), cost, terms.ignoring)


def refusal(
    text: "Text",
    card: Card,
    place: Destination,
    terms: Terms = FULL_PRICE,
    *,
    also: Sequence[Cost] = (),
) -> str | None:
    """Why it can't be installed there, even after trashing like cards."""
    game = text.game
    purpose = _purpose(card, place)
    if reason := queries.prohibition(game, purpose):
        return reason
    kind = game.printed(card).type
    like = _like_cards(game, card, place)
    if kind is CardType.PROGRAM:
        freed = sum(queries.stat(game, Stat.MEMORY_COST, each) for each in like)
        if _memory_needed(game, card, place) > queries.unused_memory(game) + freed:
            return "It needs more memory than you have."
    elif kind in ROOT_TYPES and any(each not in like for each in _displaced(game, card, place)):
        return "A card that it would replace can’t be trashed."
    ice = len(like) if kind is CardType.ICE else 0
    cheapest, _ = price(text, card, place, terms, ice_trashed=ice)
    return costs.shortfall(text, purpose, costs.total(text, [*also, *cheapest]))


def label(text: "Text", card: Card, place: Destination, terms: Terms = FULL_PRICE) -> str:
    game = text.game
    if place.host is not None:
        return "Install on"
    if game.printed(card).type is CardType.ICE and place.server is not None:
        cost, _ = price(text, card, place, terms)
        short = costs.shortfall(text, _purpose(card, place), cost) is not None
        return f"Install protecting {place.server.name}{', trashing ice' * short}"
    if place.server is not None:
        replaced = [game.printed(each).title for each in _displaced(game, card, place)]
        note = f", trashing {wording.listed(replaced)}" if replaced else ""
        return f"Install in {place.server.name}{note}"
    is_program = game.printed(card).type is CardType.PROGRAM
    if is_program and _memory_needed(game, card, place) > queries.unused_memory(game):
        return "Install, trashing programs for memory"
    replaced = [game.printed(each).title for each in _rivals(game, card)]
    return f"Install, trashing {wording.listed(replaced)}" if replaced else "Install"


def _rivals(game: "Game", card: Card) -> list[Card]:
    """What the checkpoint will trash once this is installed (CR 10.3.1d)."""
    printed = game.printed(card)
    if not printed.unique and Sub.CONSOLE not in printed.subtypes:
        return []
    return [
        each
        for each in game.installed()
        if (printed.unique and each.id == card.id and each.faceup)
        or (Sub.CONSOLE in printed.subtypes and Sub.CONSOLE in queries.subtypes(game, each))
    ]


async def install(
    text: "Text", card: Card, place: Destination, terms: Terms = FULL_PRICE, *, agreed: bool = False
) -> Card | None:
    """CR 8.5.16. Returns the installed card, unless the install fell through."""
    game, side = text.game, card.owner
    cost, optional = price(text, card, place, terms)
    if optional and not agreed and not await costs.accept(text, _purpose(card, place), cost):
        return None
    origin = card.origin or card.zone
    source = wording.whereabouts(card) if origin is not Zone.HAND else ""

    if card.zone is Zone.PLAY:  # a
        movement.unhost(game, card, faceup=side is RUNNER)
    else:
        card = movement.move(game, card, Zone.PLAY, faceup=side is RUNNER)
    position = _open_position(game, card, place)  # b
    if place.server is not None:
        game.installing.append(place.server)
    await _trash_like_cards(text, card, place, terms)  # c

    cost, _ = price(text, card, place, terms)
    purpose = _purpose(card, place)
    payable = costs.shortfall(text, purpose, cost) is None
    if payable:
        await costs.pay(text, purpose, cost)  # d
    if place.server is not None:
        game.installing.remove(place.server)
    if game.find(card.ref) is None:
        return None
    if not payable:  # What was trashed had been paying for it.
        movement.move(game, card, Zone.HAND if origin is Zone.PLAY else origin)
        return None

    _put_in_place(text, card, place, position)  # e
    host = game.find(place.host)
    where = (" on ", host, wording.whereabouts(host)) if host else (wording.whereabouts(card),)
    game.say(side, "installs ", card, source, *where, costs.for_price(cost, side), ".", by=text)
    was = queries.last_known(game, card)
    record(game, Installed(side=side, card=card.ref, was=was, origin=origin), text)  # f
    return card


def _purpose(card: Card, place: Destination) -> Purpose:
    return Purpose(Act.INSTALL, card.owner, card, place.server)


def _memory_needed(game: "Game", card: Card, place: Destination) -> int:
    # The host may take the memory cost away, so ask about the card as it will be.
    installed = queries.last_known(game, card)
    installed.host = place.host
    return queries.stat(game, Stat.MEMORY_COST, installed)


def _open_position(game: "Game", card: Card, place: Destination) -> Position | None:
    """CR 6.2.2"""
    if game.printed(card).type is not CardType.ICE or place.server is None:
        return None
    position = Position(game.next_id())
    if state := game.server_state(place.server):
        ids = [each.id for each in state.positions]
        at = ids.index(place.inward_of) if place.inward_of in ids else len(ids)
        state.positions.insert(at, position)
    return position


def _put_in_place(text: "Text", card: Card, place: Destination, position: Position | None) -> None:
    game = text.game
    server = place.server
    if server == NEW_REMOTE:
        game.state.remotes_made += 1
        server = Server(game.state.remotes_made)
        game.state.servers.append(ServerState(server, [position] if position else []))
        record(game, ServerCreated(side=CORP, server=server), text)
    card.server, card.host, card.installed = server, place.host, True
    if position is not None:
        position.ice, card.position = card.ref, position.id
    game.reindex()
    counters.refill_recurring(game, card.controller, only=card)


def _like_cards(game: "Game", card: Card, place: Destination) -> list[Card]:
    """Those that may be trashed as this one is installed (CR 8.5.6)."""
    kind = game.printed(card).type
    if kind is CardType.PROGRAM:
        like = [each for each in queries.programs(game) if each.ref != place.host]
    elif place.server is None:
        like = []
    elif kind is CardType.ICE:
        like = queries.ice_protecting(game, place.server)
    else:
        like = queries.root_of(game, place.server)
    return [
        each
        for each in like
        if not queries.prohibition(game, Purpose(Act.TRASH, card.owner, each, each.server))
    ]


def _displaced(game: "Game", card: Card, place: Destination) -> list[Card]:
    """The cards that can't share a root with this one (CR 8.5.6a)."""

    def takes_the_slot(each: Card) -> bool:
        return game.printed(each).type in _ONE_PER_ROOT and each.host is None

    def is_region(each: Card) -> bool:
        return Sub.REGION in queries.subtypes(game, each)

    return [
        each
        for each in (queries.root_of(game, place.server) if place.server else ())
        if (takes_the_slot(card) and takes_the_slot(each)) or (is_region(card) and is_region(each))
    ]


async def _trash_like_cards(text: "Text", card: Card, place: Destination, terms: Terms) -> None:
    game, side = text.game, card.owner
    like = _like_cards(game, card, place)
    if not like:
        return
    kind = game.printed(card).type
    doomed: list[Card] = []
    least = 0
    routine: tuple[str, ...] | None = ()
    if kind is CardType.PROGRAM:
        excess = _memory_needed(game, card, place) - queries.unused_memory(game)
        doomed = await choose_programs_to_free(game, excess, like)
        prompt = "You may trash other programs first."
    elif kind is CardType.ICE:
        purpose = _purpose(card, place)
        while least < len(like) and costs.shortfall(
            text, purpose, price(text, card, place, terms, ice_trashed=least)[0]
        ):
            least += 1
        # A table lets a player ask for this question as they take the basic action.
        routine = () if text.is_rule and not least else None
        prompt = (
            f"Trash {least} ice first, to afford this." if least else "You may trash ice first."
        )
    else:
        # Always asked, since whether anything must go would tell the Runner what this card is.
        doomed, routine = _displaced(game, card, place), None
        titles = [game.printed(each).title for each in doomed]
        prompt = f"{wording.listed(titles)} will be trashed. " if titles else ""
        prompt += f"You may trash {'other ' * bool(titles)}cards in this root first."
    rest = [each for each in like if each not in doomed]
    doomed += await choose_cards(
        text,
        side,
        prompt,
        lambda: game.existing(each.ref for each in rest),
        least,
        len(rest),
        secret=kind in ROOT_TYPES,
        topic=Topic.TRASH_FIRST,
        routine=routine,
    )
    if doomed:
        doomed = [each for each in like if each in doomed]  # Not in the order that gives away why.
        where = wording.whereabouts(doomed[0])
        trashed = movement.trash(game, doomed, side, text, while_installing=True)
        game.say(side, "trashes ", trashed, where, ".")
