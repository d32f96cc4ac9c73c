"""The correction that lets a game go on after a card has raised."""

from typing import TYPE_CHECKING

from rezzed.engine.corrections.correction import AnyCorrection
from rezzed.engine.log import Tone
from rezzed.engine.terms import Side

if TYPE_CHECKING:
    from rezzed.engine.game import Game


class Excuse(AnyCorrection, frozen=True):
    index: int
    ability: str | None  # With none, it was an ability that is always on, and the card is disabled.

    def apply(self, game: "Game", seat: Side) -> None:
        state = game.state
        if self.ability is None:
            state.disabled.append(self.index)
            state.lingering = [e for e in state.lingering if e.source.ref.index != self.index]
            remedy = "That card is disabled, so its abilities are to be played by hand."
        else:
            state.by_hand.append(self.ability)
            remedy = "This once, that ability will be resolved by hand."
        # Even one who knows the card mustn't learn that it was about to be used.
        card = game.cards[self.index]
        name = card if card.faceup else "a card"
        note = " hit a bug in Rezzed, so the last play was taken back. "
        game.say(None, "An ability of ", name, note, remedy, tone=Tone.CORRECTION)
