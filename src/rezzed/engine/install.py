"""Installing (CR 8.5)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from rezzed.engine import costs, counters, like_cards, movement, paying, queries, wording
from rezzed.engine.amounts import X
from rezzed.engine.choices import choose_number
from rezzed.engine.costs import Cost, Credits
from rezzed.engine.credits import SOURCES
from rezzed.engine.destinations import Destination, berths, ice_inward, server_at
from rezzed.engine.history import record
from rezzed.engine.printed import number
from rezzed.engine.queries import Purpose
from rezzed.engine.rules_cited import Rule
from rezzed.engine.state.facts import Installed, ServerCreated
from rezzed.engine.state.objects import NEW_REMOTE, Card, Position, Server, ServerState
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
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text


class SharedDiscount(Struct):
    """What is left of one that is for the install and rez costs together (CR 1.16.2f)."""

    left: int


class Terms(Struct, frozen=True):
    """What the installing ability does to the cost."""

    discount: int = 0
    ignoring: Ignoring = Ignoring.NOTHING
    shared: SharedDiscount | None = None
    held_back: int = 0  # Credits that must be left over, for what follows.


FULL_PRICE = Terms()


def _as_installed(card: Card, place: Destination) -> Card:
    """A Runner card that goes in facedown has no characteristics to go by (CR 8.1.4a)."""
    if card.owner is CORP or not place.turned:
        return card
    blank = card.frozen(())
    blank.installed, blank.faceup = True, False
    return blank


def _purpose(card: Card, place: Destination) -> Purpose:
    return Purpose(Act.INSTALL, card.owner, _as_installed(card, place), place.server)


def price(
    text: "Text", card: Card, place: Destination, terms: Terms = FULL_PRICE, *, ice_trashed: int = 0
) -> tuple[list[Cost], bool]:
    """CR 8.5.11"""
    game, purpose = text.game, _purpose(card, place)
    kind = queries.card_type(game, purpose.card or card)
    cost: int | Credits | None = None
    if kind is CardType.ICE:
        ice = len(queries.ice_protecting(game, place.server)) if place.server else 0
        base = ice - ice_trashed - terms.discount
        if game.active(Stat.OUTER_ICE_COST) and ice_inward(game, place) > ice_trashed:
            base += queries.player_stat(game, Stat.OUTER_ICE_COST, CORP)
        cost = queries.stat(game, Stat.INSTALL_COST, card, base)
    elif kind in RIG_TYPES:
        on_host = sum(berth.discount for berth, _ in berths(game, place.host, card))
        base = number(game.printed(card).cost) - terms.discount - on_host
        cost = queries.stat(game, Stat.INSTALL_COST, card, base)
        if game.printed(card).cost == "X":  # CR 1.16.2c
            cost = Credits(X, plus=queries.modified(game, Stat.INSTALL_COST, card, base))
    return paying.price(text, purpose, cost, terms.ignoring)


def refusal(
    text: "Text",
    card: Card,
    place: Destination,
    terms: Terms = FULL_PRICE,
    *,
    also: Sequence[Cost] = (),
    full: list[Cost] | None = None,
) -> str | None:
    """Why it can't be installed there, even after trashing like cards.

    `full`: its `price`, if that is at hand."""
    if queries.is_stuck(text.game, card):
        return "It can’t leave the heap."
    game, card = text.game, _as_installed(card, place)
    purpose = _purpose(card, place)
    if reason := queries.prohibition(game, purpose):
        return reason
    if reason := _lack_of_room(game, card, place):
        return reason
    also = [*also, Credits(terms.held_back)] if terms.held_back else also
    cost = price(text, card, place, terms)[0] if full is None else full
    reason = paying.shortfall(text, purpose, costs.total(text, [*also, *cost]))
    if (
        reason
        and queries.card_type(game, card) is CardType.ICE
        and (ice := len(like_cards.like_cards(game, card, place)))
    ):
        cost, _ = price(text, card, place, terms, ice_trashed=ice)
        return paying.shortfall(text, purpose, costs.total(text, [*also, *cost]))
    return reason


def _lack_of_room(game: "Game", card: Card, place: Destination) -> str | None:
    if place.host:
        if (host := game.find(place.host)) and (reason := queries.hosting_refusal(game, host)):
            return reason
        if not like_cards.fits_host(game, card, place, like_cards.like_cards(game, card, place)):
            return "It doesn’t fit on that card."
    kind = queries.card_type(game, card)
    if kind in ROOT_TYPES:
        for each in like_cards.displaced(game, card, place):
            if each not in like_cards.like_cards(game, card, place):
                return "A card that it would replace can’t be trashed."
    elif kind is CardType.PROGRAM:
        like = like_cards.like_cards(game, card, place)
        if like_cards.memory_short(game, card, place, like) > 0:
            return "It needs more memory than you have."
    return None


def label(
    text: "Text",
    card: Card,
    place: Destination,
    terms: Terms = FULL_PRICE,
    *,
    full: list[Cost] | None = None,
) -> str:
    game = text.game
    if place.turned and card.owner is RUNNER:
        return "Install facedown"
    verb = "Install faceup" if place.turned else "Install"
    if place.host is not None:
        is_full = not like_cards.fits_host(game, card, place, [])
        return f"{verb}{', trashing for room,' * is_full} on"
    if game.printed(card).type is CardType.ICE and place.server is not None:
        cost = price(text, card, place, terms)[0] if full is None else full
        short = paying.shortfall(text, _purpose(card, place), cost) is not None
        inward = f", as ice {ice_inward(game, place) + 1} from the inside" * (
            place.inward_of is not None
        )
        return f"{verb} protecting {place.server.name}{inward}{', trashing ice' * short}"
    if place.server is not None:
        replaced = [game.printed(each).title for each in like_cards.displaced(game, card, place)]
        note = f", trashing {wording.listed(replaced)}" if replaced else ""
        return f"{verb} in {place.server.name}{note}"
    if like_cards.memory_short(game, card, place, []) > 0:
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
    if optional and not agreed and not await paying.accept(text, _purpose(card, place), cost):
        return None
    if game.find(card.ref) is None:
        return None
    origin = card.origin or card.zone
    source = wording.whereabouts(card) if origin is not Zone.HAND else ""
    faceup = (side is RUNNER) != place.turned
    if card.zone is Zone.PLAY:  # a
        movement.unhost(game, card, faceup=faceup)
    else:
        card = movement.move(game, card, Zone.PLAY, faceup=faceup)
    position = _open_position(game, card, place)  # b
    if place.server is not None:
        game.installing.append(place.server)
    to_afford = _ice_to_trash(text, card, place, terms)
    await like_cards.trash_first(text, _as_installed(card, place), place, to_afford)  # c
    if terms.shared is not None:
        terms = await _divide(text, card, place, terms.shared)
    cost, _ = price(text, card, place, terms)
    purpose = _purpose(card, place)
    payable = paying.shortfall(text, purpose, cost) is None
    payer = text.resolving(None)
    as_paid = await paying.pay(payer, purpose, cost) if payable else []  # d
    if place.server is not None:
        game.installing.remove(place.server)
    if game.find(card.ref) is None:
        return None
    if not payable:  # What was trashed had been paying for it.
        game.say(side, "can no longer pay to install ", card, ".", by=text, rule=Rule.INSTALLING)
        movement.move(game, card, Zone.HAND if origin is Zone.PLAY else origin)
        return None
    _put_in_place(text, card, place, position)  # e
    host = game.find(place.host)
    where = (" on ", host, wording.whereabouts(host)) if host else (wording.whereabouts(card),)
    how = (" faceup" if faceup else " facedown") * place.turned
    paid = costs.for_price(cost, side)
    game.say(side, "installs ", card, how, source, *where, paid, ".", by=text, rule=Rule.INSTALLING)
    was = queries.last_known(game, card)
    spent = costs.credits_in(text, as_paid, x=payer.x)
    fact = Installed(
        side=side, card=card.ref, was=was, origin=origin, credits_spent=spent, x=payer.x
    )
    record(game, fact, text)  # f
    return card


async def _divide(text: "Text", card: Card, place: Destination, shared: SharedDiscount) -> Terms:
    """The total comes out the same, unless some credits can pay only one of the two costs."""

    def is_payable(discount: int) -> bool:
        cost, _ = price(text, card, place, Terms(discount))
        return paying.shortfall(text, _purpose(card, place), cost) is None

    most = min(costs.credits_in(text, price(text, card, place)[0]), shared.left)
    least = next(filter(is_payable, range(most)), most)
    has_others = any(holder.you is CORP for _, holder in text.game.active(SOURCES))
    prompt = "How much of the discount goes to installing? The rest goes to rezzing."
    used = await choose_number(text, CORP, prompt, least, most, None if has_others else most)
    shared.left -= used
    return Terms(used)


def _ice_to_trash(text: "Text", card: Card, place: Destination, terms: Terms) -> int:
    """The fewest that leave the install cost payable."""
    if text.game.printed(card).type is not CardType.ICE:
        return 0
    purpose, most = _purpose(card, place), len(like_cards.like_cards(text.game, card, place))
    for count in range(most):
        cost, _ = price(text, card, place, terms, ice_trashed=count)
        if not paying.shortfall(
            text, purpose, costs.total(text, [*cost, Credits(terms.held_back)])
        ):
            return count
    return most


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
    server = server_at(game, place) if card.owner is CORP else None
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
