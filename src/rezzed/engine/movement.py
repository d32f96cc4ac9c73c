"""Moving cards between zones (CR 8.2). Every move makes a new object (CR 1.12)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rezzed.engine import knowledge, queries, randomness
from rezzed.engine.history import leaving, record
from rezzed.engine.state.facts import AddedToArchives, Uninstalled
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import CORP, IDENTITY_TYPES, RUNNER, Side, Zone

if TYPE_CHECKING:
    from rezzed.engine.game import Game


def move(
    game: "Game",
    card: Card,
    zone: Zone,
    *,
    faceup: bool = False,
    controller: Side | None = None,
    top: bool = False,
    with_its_group: bool = False,
) -> Card:
    """Put a card in a zone, and return the object that it becomes.

    `with_its_group`: the cards that it is mixed in with go there too, so no one loses track."""
    if game.find(card.ref) is None:  # A correction moved it while a choice was being made.
        return game.cards[card.ref.index]
    if card.zone in (Zone.PLAY, Zone.SCORE) and card.ref.index in game.state.disabled:
        game.state.disabled.remove(card.ref.index)
    game.state.sightings += card.zone is Zone.DECK
    stays_scored = card.zone is zone is Zone.SCORE
    if _is_converted(game, card) and not stays_scored and zone is not Zone.REMOVED:
        zone, faceup = Zone.DISCARD, True  # CR 10.1.3-4
    was = queries.last_known(game, card) if card.installed else None
    departed = leaving(game, Uninstalled, [card]) if card.installed else []
    beside = queries.ice_protecting(game, card.server) if card.server and card.position else [card]
    if faceup:
        knowledge.publish(game, [card])
    elif not with_its_group:
        knowledge.leave(game, card)
    game.pile(card.controller, card.zone).remove(card.ref.index)
    vacate(game, card)
    new = _renew(game, card, zone, controller or card.owner)
    new.faceup = faceup
    if stays_scored:  # CR 8.8.4c
        new.counters, new.form = dict(card.counters), card.form
        for guest in queries.hosted_on(game, card):
            guest.host = new.ref
    if zone is not Zone.DECK:
        new.known |= knowledge.BIT[new.controller]
    if zone is Zone.SET_ASIDE:
        new.origin = card.origin or card.zone
    if faceup or zone is Zone.PLAY:
        new.since = game.next_id()
    pile = game.pile(new.controller, zone)
    pile.insert(0 if top else len(pile), card.ref.index)
    game.moved(card, new)
    if zone is Zone.DISCARD and new.owner is CORP:
        record(game, AddedToArchives(side=CORP))
    if was is not None:
        inward = beside.index(card) if card in beside else 0
        fact = Uninstalled(side=was.controller, card=new.ref, was=was, ice_inward=inward)
        record(game, fact, departed=departed)
    return new


def _is_converted(game: "Game", card: Card) -> bool:
    return card.form is not None and game.printed(card).type not in IDENTITY_TYPES


def _renew(game: "Game", card: Card, zone: Zone, controller: Side) -> Card:
    ref = Ref(card.ref.index, card.ref.generation + 1)
    new = Card(ref, card.id, card.owner, controller, zone, card.known, card.trail)
    game.cards[ref.index] = new
    return new


def vacate(game: "Game", card: Card) -> None:
    """Call as a card leaves its place. A checkpoint clears away what is left empty (CR 6.2.4)."""
    game.vacated |= card.server is not None
    if card.position is not None and (server := game.server_state(card.server)):
        for position in server.positions:
            if position.ice == card.ref:
                position.ice = None


def unhost(game: "Game", card: Card, *, faceup: bool) -> None:
    """A hosted card that wasn't installed arrives afresh, though it stays in the play area."""
    if faceup:
        knowledge.publish(game, [card])
    card.known |= knowledge.BIT[card.owner]
    card.host, card.controller, card.faceup, card.since = None, card.owner, faceup, game.next_id()
    game.reindex()


def mix(game: "Game", cards: Sequence[Card], watchers: Sequence[Side]) -> None:
    """These cards of a deck were reordered where the watchers couldn't follow (CR 1.12.3)."""
    for card in cards:
        new = _renew(game, card, Zone.DECK, card.owner)
        for side in watchers:
            knowledge.lose_track(new, side)
    game.reindex()


def shuffle(game: "Game", side: Side) -> None:
    randomness.shuffle(game.state, game.player(side).deck)
    mix(game, game.zone(side, Zone.DECK), (CORP, RUNNER))


def turn_faceup(game: "Game", card: Card) -> None:
    knowledge.publish(game, [card])
    card.faceup = True
    card.since = game.next_id()
    game.reindex_for(card)


def turn_facedown(game: "Game", card: Card) -> None:
    card.faceup = False
    game.reindex()
