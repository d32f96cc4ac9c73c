"""Corrections to a player's numbers, hand and deck."""

from enum import StrEnum, auto
from typing import TYPE_CHECKING

from rezzed.engine import movement, queries, randomness, revealing, trashing, wording
from rezzed.engine.corrections.correction import Count, Plain, Signed
from rezzed.engine.decision import Refused
from rezzed.engine.log import Tone
from rezzed.engine.state.facts import WouldTrash
from rezzed.engine.terms import IDENTITY_TYPES, Side, Stat, Zone

if TYPE_CHECKING:
    from rezzed.engine.game import Game

MAX_CARDS = 1200  # In a game, with those that are summoned.


class Value(StrEnum):
    CREDITS = auto()
    CLICKS = auto()
    TAGS = auto()
    BAD_PUBLICITY = auto()
    LINK = auto()
    MEMORY_LIMIT = auto()
    HAND_SIZE = auto()


_WORKED_OUT = (Value.LINK, Value.MEMORY_LIMIT, Value.HAND_SIZE)


class SetValue(Plain, frozen=True):
    side: Side
    value: Value
    amount: Signed

    def _now(self, game: "Game") -> int:
        if self.value in _WORKED_OUT:
            return queries.player_stat(game, Stat(self.value), self.side)
        return int(getattr(game.player(self.side), self.value))

    @property
    def _name(self) -> str:
        return f"the {self.side.word}’s {self.value.replace('_', ' ')}"

    def check(self, game: "Game", seat: Side) -> None:
        if self.amount < 0 and self.value is not Value.HAND_SIZE:
            raise Refused("That can’t be negative.")
        if self._now(game) == self.amount:
            raise Refused(f"That wouldn’t change {self._name}.")

    def is_their_own(self, game: "Game", seat: Side) -> bool:
        return self.side is seat

    def request(self, game: "Game", seat: Side) -> str:
        return f"change {self._name} from {self._now(game)} to {self.amount}."

    def change(self, game: "Game", seat: Side) -> None:
        player = game.player(self.side)
        if self.value in _WORKED_OUT:
            stat = Stat(self.value)
            player.adjusted[stat] = player.adjusted.get(stat, 0) + self.amount - self._now(game)
        else:
            setattr(player, self.value, self.amount)


class _FromTheTop(Plain, frozen=True):
    amount: Count

    def check(self, game: "Game", seat: Side) -> None:
        if self.amount > (left := len(game.player(seat).deck)):
            deck = wording.capital(wording.zone_name(seat, Zone.DECK))
            raise Refused(f"{deck} has only {wording.counted(left, 'card')}.")


class DrawCards(_FromTheTop, frozen=True):
    def request(self, game: "Game", seat: Side) -> str:
        return f"draw {wording.counted(self.amount, 'card')}."

    def change(self, game: "Game", seat: Side) -> None:
        for card in game.zone(seat, Zone.DECK)[: self.amount]:
            movement.move(game, card, Zone.HAND)


class Peek(_FromTheTop, frozen=True):
    def request(self, game: "Game", seat: Side) -> str:
        deck = wording.zone_name(seat, Zone.DECK)
        return f"look at {wording.counted(self.amount, 'card')} on top of {deck}."

    def change(self, game: "Game", seat: Side) -> None:
        revealing.look(game.rules(seat), game.zone(seat, Zone.DECK)[: self.amount])


class ShuffleDeck(Plain, frozen=True):
    def request(self, game: "Game", seat: Side) -> str:
        return f"shuffle {wording.zone_name(seat, Zone.DECK)}."

    def change(self, game: "Game", seat: Side) -> None:
        movement.shuffle(game, seat)


class _FromHand(Plain, frozen=True):
    def check(self, game: "Game", seat: Side) -> None:
        if not game.player(seat).hand:
            raise Refused("You have no cards in hand.")


class ShowHand(_FromHand, frozen=True):
    def request(self, game: "Game", seat: Side) -> str:
        return f"show {wording.zone_name(seat, Zone.HAND)}."

    def change(self, game: "Game", seat: Side) -> None:
        revealing.reveal(game.rules(seat), game.zone(seat, Zone.HAND))


class DiscardAtRandom(_FromHand, frozen=True):
    def request(self, game: "Game", seat: Side) -> str:
        return f"discard a random card from {wording.zone_name(seat, Zone.HAND)}."

    def change(self, game: "Game", seat: Side) -> None:
        cards = tuple(randomness.sample(game.state, game.zone(seat, Zone.HAND), 1))
        trashed = trashing.carry_out(game.rules(seat), WouldTrash(side=seat, cards=cards))
        game.say(seat, "discards ", trashed, ".")


class Summon(Plain, frozen=True):
    id: str

    def check(self, game: "Game", seat: Side) -> None:
        printed = game.library[self.id].printed
        if (
            self.id not in game.library
            or printed.side is not seat
            or printed.type in IDENTITY_TYPES
        ):
            raise Refused(f"{printed.title} can’t be in the {seat.word}’s hand.")
        if len(game.cards) >= MAX_CARDS:
            raise Refused(f"A game can have at most {MAX_CARDS:,} cards.")

    def request(self, game: "Game", seat: Side) -> str:
        title, hand = game.library[self.id].printed.title, wording.zone_name(seat, Zone.HAND)
        return f"add {title} to {hand}, from outside the game."

    def change(self, game: "Game", seat: Side) -> None:
        movement.move(game, game.bring_in(self.id, seat), Zone.HAND)


class Roll(Plain, frozen=True):
    sides: Count

    def request(self, game: "Game", seat: Side) -> str:
        return f"roll a die of {self.sides} sides."

    def apply(self, game: "Game", seat: Side) -> None:
        rolled = randomness.below(game.state, self.sides) + 1
        game.say(seat, f"rolls {rolled} on a die of {self.sides} sides.", tone=Tone.CORRECTION)
