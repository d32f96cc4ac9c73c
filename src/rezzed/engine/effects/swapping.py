"""Swapping cards between zones (CR 8.8.4)."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rezzed.engine import counters, knowledge, movement, queries, wording
from rezzed.engine.abilities.index import ONLY_FACEUP
from rezzed.engine.destinations import berths
from rezzed.engine.effects.effect import Effect
from rezzed.engine.effects.roots import fits_root
from rezzed.engine.filters import Filter, by_face
from rezzed.engine.history import record
from rezzed.engine.state.facts import Installed, MovedToRoot
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import RUNNER, Act, CardType, Counter, Side, Zone

if TYPE_CHECKING:
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text


@dataclass(frozen=True, slots=True)
class Swap(Effect[None, list[Ref]]):
    """Two cards, which are in roots if both are installed. Gives what they become."""

    one: Ref
    other: Ref
    keeping: Counter | None = None  # These pass from the installed card to the new one.

    async def resolve(self, text: "Text", plan: None) -> list[Ref]:
        game = text.game
        if len(cards := game.existing([self.one, self.other])) != 2:
            return []
        if any(queries.is_stuck(game, card) for card in cards):
            return []
        if _is_install_barred(game, *cards) or _is_install_barred(game, *cards[::-1]):
            game.say(text.you, "can’t swap, as the card can’t be installed.", by=text)
            return []
        one, other = cards
        for card in cards:  # Before it is named: the opponent can't tell which card this is.
            knowledge.leave(game, card)
        game.say(
            text.you,
            "swaps ",
            one,
            wording.whereabouts(one),
            " with ",
            other,
            wording.whereabouts(other),
            ".",
            by=text,
        )
        if one.installed and other.installed:
            _swap_roots(text, one, other)
            return [one.ref, other.ref]
        if one.installed or other.installed:
            installed, arriving = (one, other) if one.installed else (other, one)
            _swap_in(text, arriving, installed, self.keeping)
            return [text.latest(one.ref), text.latest(other.ref)]
        places = [game.pile(card.controller, card.zone).index(card.ref.index) for card in cards]
        return [_replace(game, one, other, places[1]), _replace(game, other, one, places[0])]

    def takes_out_of_play(self, text: "Text", plan: None) -> list[Card]:
        cards = text.game.existing([self.one, self.other])
        return [] if all(card.installed for card in cards) else cards

    def words(self, side: Side) -> str:
        return "swap the two cards"


def _is_install_barred(game: "Game", card: Card, gone: Card) -> bool:
    purpose = queries.Purpose(Act.INSTALL, card.owner, card, gone.server)
    return gone.installed and not card.installed and bool(queries.prohibition(game, purpose))


def _replace(game: "Game", card: Card, gone: Card, place: int) -> Ref:
    is_seen = card.owner is RUNNER or card.faceup or card.ref in game.revealed  # CR 8.8.4a
    new = movement.move(game, card, gone.zone, faceup=gone.zone is Zone.DISCARD and is_seen)
    pile = game.pile(new.controller, new.zone)
    pile.insert(place, pile.pop())
    for drawn in game.drawing:  # CR 8.8.4d
        drawn[:] = [new.ref if each == gone.ref else each for each in drawn]
    return new.ref


def _swap_roots(text: "Text", one: Card, other: Card) -> None:
    """CR 8.8.3"""
    one.server, other.server = other.server, one.server
    one.host, other.host = other.host, one.host
    for card in (one, other) if one.server != other.server else ():
        was = queries.last_known(text.game, card)
        record(text.game, MovedToRoot(side=text.you, card=card.ref, was=was), text)


def _swap_in(text: "Text", card: Card, gone: Card, keeping: Counter | None) -> None:
    """CR 8.8.4b"""
    game, origin = text.game, card.zone
    faceup = card.owner is RUNNER or bool(game.index.own(card, ONLY_FACEUP))
    new = movement.move(game, card, Zone.PLAY, faceup=faceup)
    movement.move(game, gone, origin, faceup=origin is Zone.DISCARD and gone.faceup)
    new.server, new.position, new.installed = gone.server, gone.position, True
    new.host = gone.host
    if keeping and gone.count(keeping):
        new.counters[keeping] = gone.count(keeping)
    for state in game.state.servers:
        for position in state.positions:
            position.ice = new.ref if position.id == new.position else position.ice
    game.reindex()
    counters.refill_recurring(game, new.owner, only=new)
    was = queries.last_known(game, new)
    record(game, Installed(side=new.owner, card=new.ref, was=was, origin=origin), text)


def _fits(game: "Game", card: Card, gone: Card) -> bool:
    if gone.host is not None:
        room = [b.has_room_for(host, card, [gone]) for b, host in berths(game, gone.host, card)]
        return gone.host != card.ref and bool(room) and all(room)
    if gone.position is not None:
        return game.printed(card).type is CardType.ICE
    return gone.server is not None and fits_root(game, card, gone.server, gone)


def can_take_the_place_of(installed: Ref) -> Filter:
    """For a swap with an installed Corp card (CR 8.8.2)."""

    def test(text: "Text", card: Card) -> bool:
        game, gone = text.game, text.game.find(installed)
        if gone is None or gone is card or not _fits(game, card, gone):
            return False
        return not card.installed or _fits(game, gone, card)

    return by_face(test, suffix="that can go there")
