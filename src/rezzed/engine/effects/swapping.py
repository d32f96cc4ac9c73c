"""Swapping cards between zones (CR 8.8.4)."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rezzed.engine import movement, wording
from rezzed.engine.effects.effect import Effect
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import RUNNER, Side, Zone

if TYPE_CHECKING:
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text


@dataclass(frozen=True, slots=True)
class Swap(Effect[None, list[Ref]]):
    """Two cards that aren't installed. Gives what they become."""

    one: Ref
    other: Ref

    async def resolve(self, text: "Text", plan: None) -> list[Ref]:
        game = text.game
        if len(cards := game.existing([self.one, self.other])) != 2:
            return []
        one, other = cards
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
        places = [game.pile(card.controller, card.zone).index(card.ref.index) for card in cards]
        return [_replace(game, one, other, places[1]), _replace(game, other, one, places[0])]

    def words(self, side: Side) -> str:
        return "swap the two cards"


def _replace(game: "Game", card: Card, gone: Card, place: int) -> Ref:
    is_seen = card.owner is RUNNER or card.faceup or card.ref in game.revealed  # CR 8.8.4a
    new = movement.move(game, card, gone.zone, faceup=gone.zone is Zone.DISCARD and is_seen)
    pile = game.pile(new.controller, new.zone)
    pile.insert(place, pile.pop())
    for drawn in game.drawing:  # CR 8.8.4d
        drawn[:] = [new.ref if each == gone.ref else each for each in drawn]
    return new.ref
