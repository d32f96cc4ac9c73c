"""Installing (CR 8.5)."""

from typing import TYPE_CHECKING

from rezzed.engine import costs, counters, like_cards, movement, paying, queries, wording
from rezzed.engine.choices import choose_number
from rezzed.engine.credits import SOURCES
from rezzed.engine.destinations import Destination, server_at
from rezzed.engine.history import record
from rezzed.engine.install_terms import FULL_PRICE, Quote, SharedDiscount, Terms, as_installed
from rezzed.engine.rules_cited import Rule
from rezzed.engine.state.facts import Installed, ServerCreated
from rezzed.engine.state.objects import NEW_REMOTE, Card, Position, Server, ServerState
from rezzed.engine.terms import CORP, RUNNER, CardType, Zone

if TYPE_CHECKING:
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text


async def install(
    text: "Text", card: Card, place: Destination, terms: Terms = FULL_PRICE, *, agreed: bool = False
) -> Card | None:
    """CR 8.5.16. Returns the installed card, unless the install fell through."""
    game, side = text.game, card.owner
    quote = Quote(text, card, place, terms)
    if quote.is_optional and not (agreed or await paying.accept(text, quote.purpose, quote.cost)):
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
    await like_cards.trash_first(text, as_installed(card, place), place, to_afford)  # c
    if terms.shared is not None:
        terms = await _divide(text, card, place, terms.shared)
    quote = Quote(text, card, place, terms)
    cost, purpose = quote.cost, quote.purpose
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
        return Quote(text, card, place, Terms(discount)).shortfall() is None

    most = min(costs.credits_in(text, Quote(text, card, place).cost), shared.left)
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
    most = len(like_cards.like_cards(text.game, card, place))
    payable = (n for n in range(most) if not Quote(text, card, place, terms, n).shortfall())
    return next(payable, most)


def _open_position(game: "Game", card: Card, place: Destination) -> Position | None:
    """CR 6.2.2"""
    if game.printed(card).type is not CardType.ICE or place.server is None:
        return None
    position = Position(game.next_id())
    if state := game.server_state(place.server):
        ids = [each.id for each in state.positions]
        at = ids.index(place.inward_of) if place.inward_of in ids else len(ids)
        state.positions.insert(at, position)
        game.vacated = True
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
    game.reindex_for(card)
    counters.refill_recurring(game, card.controller, only=card)
