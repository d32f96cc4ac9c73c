"""Corrections to a picked card, which take effect at once."""

from enum import StrEnum, auto
from typing import TYPE_CHECKING

from rezzed.engine import movement, queries, trashing, wording
from rezzed.engine.corrections.correction import Count, Plain, in_public, picked
from rezzed.engine.decision import Refused
from rezzed.engine.effects.hosting import put_on
from rezzed.engine.effects.ice import swap_ice
from rezzed.engine.state.facts import WouldTrash
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import IDENTITY_TYPES, RIG_TYPES, RUNNER, Counter, Side, Zone

if TYPE_CHECKING:
    from rezzed.engine.game import Game


class OnCard(Plain, frozen=True):
    card: Ref

    def is_their_own(self, game: "Game", seat: Side) -> bool:
        return picked(game, self.card).controller is seat

    def named(self, game: "Game") -> str:
        return in_public(game, picked(game, self.card))


def _is_wholly(seat: Side, card: Card) -> bool:
    """A stolen agenda would go to the Corp's zones."""
    return card.owner is card.controller is seat


def _movable(game: "Game", ref: Ref) -> Card:
    card = picked(game, ref)
    if game.printed(card).type in IDENTITY_TYPES:
        raise Refused("An identity stays where it is.")
    return card


def _on_the_table(game: "Game", ref: Ref) -> Card:
    card = picked(game, ref)
    if card.zone not in (Zone.PLAY, Zone.SCORE):
        raise Refused("That card isn’t in play or in a score area.")
    return card


class To(StrEnum):
    HAND = auto()
    TOP = auto()
    BOTTOM = auto()
    DISCARD = auto()
    REMOVED = auto()

    @property
    def zone(self) -> Zone:
        return Zone.DECK if self in (To.TOP, To.BOTTOM) else Zone(self)


class MoveCard(OnCard, frozen=True):
    to: To

    def is_their_own(self, game: "Game", seat: Side) -> bool:
        return _is_wholly(seat, picked(game, self.card))

    def check(self, game: "Game", seat: Side) -> None:
        if _movable(game, self.card).zone is self.to.zone is not Zone.DECK:
            raise Refused("That card is there already.")

    def request(self, game: "Game", seat: Side) -> str:
        card = self.named(game)
        zone = wording.zone_name(picked(game, self.card).owner, self.to.zone)
        match self.to:
            case To.DISCARD:
                return f"trash {card}."
            case To.REMOVED:
                return f"remove {card} from the game."
            case To.HAND:
                return f"move {card} to {zone}."
        return f"move {card} to the {self.to} of {zone}."

    def change(self, game: "Game", seat: Side) -> None:
        card = picked(game, self.card)
        if self.to is To.DISCARD:
            would = WouldTrash(side=seat, cards=(queries.last_known(game, card),))
            trashing.carry_out(game.rules(seat), would)
        else:
            movement.move(
                game, card, self.to.zone, faceup=self.to is To.REMOVED, top=self.to is To.TOP
            )


class SetCounters(OnCard, frozen=True):
    kind: Counter
    amount: Count

    def check(self, game: "Game", seat: Side) -> None:
        if _on_the_table(game, self.card).count(self.kind) == self.amount:
            raise Refused(f"It has {wording.counters(self.amount, self.kind)} already.")

    def request(self, game: "Game", seat: Side) -> str:
        now = picked(game, self.card).count(self.kind)
        return f"change the {self.kind} counters on {self.named(game)} from {now} to {self.amount}."

    def change(self, game: "Game", seat: Side) -> None:
        counters = picked(game, self.card).counters
        counters[self.kind] = self.amount
        if not self.amount:
            del counters[self.kind]


class DerezCard(OnCard, frozen=True):
    def check(self, game: "Game", seat: Side) -> None:
        if not queries.is_rezzed(game, picked(game, self.card)):
            raise Refused("That card isn’t rezzed.")

    def request(self, game: "Game", seat: Side) -> str:
        return f"derez {self.named(game)}."

    def change(self, game: "Game", seat: Side) -> None:
        movement.turn_facedown(game, picked(game, self.card))


class TurnOver(OnCard, frozen=True):
    """A Runner card. One that isn't installed is installed facedown."""

    def check(self, game: "Game", seat: Side) -> None:
        card = _movable(game, self.card)
        if card.owner is not RUNNER or card.form is not None:
            raise Refused("That is for Runner cards. To turn a Corp card facedown, derez it.")
        if queries.is_blank(card) and (
            seat is not RUNNER or game.printed(card).type not in RIG_TYPES
        ):
            raise Refused("Only the Runner turns a card faceup, and not if it is an event.")

    def request(self, game: "Game", seat: Side) -> str:
        card = picked(game, self.card)
        if not card.installed:
            return f"install {self.named(game)} facedown."
        return f"turn {self.named(game)} {'facedown' if card.faceup else 'faceup'}."

    def change(self, game: "Game", seat: Side) -> None:
        card = picked(game, self.card)
        if not card.installed:
            movement.move(game, card, Zone.PLAY).installed = True
        elif card.faceup:
            movement.turn_facedown(game, card)
        else:
            movement.turn_faceup(game, card)


class SetAbilities(OnCard, frozen=True):
    """A disabled card has none, until it leaves the table."""

    enabled: bool

    def check(self, game: "Game", seat: Side) -> None:
        card = picked(game, self.card)
        if card.controller is not seat and not card.faceup:
            raise Refused("You can’t see that card.")
        if not self.enabled:
            _on_the_table(game, self.card)
        if (self.card.index not in game.state.disabled) is self.enabled:
            raise Refused(f"That card is {'enabled' if self.enabled else 'disabled'} already.")

    def request(self, game: "Game", seat: Side) -> str:
        return f"{'enable' if self.enabled else 'disable'} the abilities of {self.named(game)}."

    def change(self, game: "Game", seat: Side) -> None:
        disabled = game.state.disabled
        (disabled.remove if self.enabled else disabled.append)(self.card.index)


class _OnTwo(OnCard, frozen=True):
    other: Ref

    def is_their_own(self, game: "Game", seat: Side) -> bool:
        return all(_is_wholly(seat, picked(game, ref)) for ref in (self.card, self.other))


class HostCard(_OnTwo, frozen=True):
    def check(self, game: "Game", seat: Side) -> None:
        card, host = _movable(game, self.card), _on_the_table(game, self.other)
        if card.host == host.ref:
            raise Refused("It is hosted there already.")
        above: Card | None = host
        while above is not None:
            if above is card:
                raise Refused("A card can’t be hosted on itself, or on a card that it hosts.")
            above = game.find(above.host)

    def request(self, game: "Game", seat: Side) -> str:
        return f"host {self.named(game)} on {in_public(game, picked(game, self.other))}."

    def change(self, game: "Game", seat: Side) -> None:
        card = picked(game, self.card)
        faceup = card.faceup or (card.owner is RUNNER and card.zone is Zone.HAND)
        put_on(game, card, picked(game, self.other), card.owner, faceup=faceup)


class SwapPositions(_OnTwo, frozen=True):
    def check(self, game: "Game", seat: Side) -> None:
        positions = {picked(game, ref).position for ref in (self.card, self.other)} - {None}
        if len(positions) != 2:
            raise Refused("Pick two pieces of ice that protect servers.")

    def request(self, game: "Game", seat: Side) -> str:
        return f"swap {self.named(game)} with {in_public(game, picked(game, self.other))}."

    def change(self, game: "Game", seat: Side) -> None:
        swap_ice(game, picked(game, self.card), picked(game, self.other))
