"""Who knows which card (CR 1.21, 10.2).

A player knows a card that they have seen and could still follow with perfect
memory. Hands, facedown Archives and facedown set-aside cards are unordered, so
there the opponent knows only that a copy of the card is among them."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from rezzed.engine import randomness
from rezzed.engine.state.objects import Card
from rezzed.engine.terms import CORP, RUNNER, Side, Variation, Zone

if TYPE_CHECKING:
    from rezzed.engine.game import Game

BIT = {CORP: 1, RUNNER: 2}
BOTH = 3
_UNORDERED = (Zone.HAND, Zone.DISCARD, Zone.SET_ASIDE)


def knows(side: Side, card: Card) -> bool:
    return bool(card.known & BIT[side])


def is_mixed_in(card: Card) -> bool:
    """Whether the card is one of a group that its controller can reorder unseen."""
    return not card.faceup and card.zone in _UNORDERED


def is_shown(game: "Game", card: Card) -> bool:
    """Whether the opponent can see this very card now, and not just remember it."""
    if card.faceup or card.ref in game.revealed:
        return True
    if (
        card.zone is Zone.HAND
        and card.owner is RUNNER
        and game.is_in_force(Variation.GRIP_IS_REVEALED)
    ):
        return True
    if game.access is not None and game.access.card == card.ref:
        return True
    return game.breach is not None and card.ref in game.breach.accessed  # CR 7.3.1a


def is_concealed(game: "Game", card: Card) -> bool:
    """Whether its controller's opponent can't tell that this card is where it is."""
    return not (is_shown(game, card) or (card.installed and knows(card.controller.opponent, card)))


def lose_track(card: Card, side: Side) -> None:
    card.known &= ~BIT[side]
    corp, runner = card.trail
    card.trail = (corp + 1, runner) if side is CORP else (corp, runner + 1)


def learn(game: "Game", card: Card, side: Side) -> None:
    game.state.sightings += not card.faceup
    if side is not card.controller and is_mixed_in(card) and not is_shown(game, card):
        # They can't tell whether this is a copy that they saw before, so nor may the state.
        if not knows(side, card):
            for other in _group(game, card):
                if other.id == card.id and knows(side, other) and not is_shown(game, other):
                    lose_track(other, side)
                    break
        lose_track(card, side)
    card.known |= BIT[side]


def learn_together(game: "Game", cards: Iterable[Card], side: Side) -> None:
    """Cards that are seen side by side are known to be different copies."""
    already = len(game.revealed)
    for card in cards:
        learn(game, card, side)
        game.revealed.append(card.ref)
    del game.revealed[already:]


def publish(game: "Game", cards: Iterable[Card]) -> None:
    for card in cards:
        learn(game, card, CORP)
        learn(game, card, RUNNER)


def leave(game: "Game", card: Card) -> None:
    """The card is about to leave its zone without being turned faceup."""
    if not is_mixed_in(card) or is_shown(game, card):
        return
    group = _group(game, card)
    if len(group) > 1:
        for each in group:
            if not is_shown(game, each):
                lose_track(each, card.controller.opponent)


def as_seen_by(game: "Game", side: Side, cards: Sequence[Card]) -> Sequence[Card]:
    """The cards, in an order that doesn't say how the opponent's unordered ones arrived."""
    mixed = [card for card in cards if is_mixed_in(card) and card.controller is not side]
    if len(mixed) < 2:
        return cards

    def order(card: Card) -> tuple[bool, str]:
        if knows(side, card):
            return False, card.id
        return True, randomness.secret_label(game.state, f"{card.ref} {card.trail}")

    return [*(card for card in cards if card not in mixed), *sorted(mixed, key=order)]


def _group(game: "Game", card: Card) -> list[Card]:
    return [each for each in game.zone(card.controller, card.zone) if not each.faceup]
