"""What every correction can do."""

from typing import TYPE_CHECKING, Annotated, ClassVar

from msgspec import Meta, Struct

from rezzed.engine import knowledge, queries
from rezzed.engine.decision import Refused
from rezzed.engine.log import Tone
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import Side, Zone

if TYPE_CHECKING:
    from rezzed.engine.game import Game

# An uploaded replay can hold corrections, so these are checked as it is read.
Count = Annotated[int, Meta(ge=0, le=999)]
Signed = Annotated[int, Meta(ge=-99, le=999)]


class AnyCorrection(Struct, frozen=True, tag=True):
    runs_rules: ClassVar[bool] = False  # So it waits for the next checkpoint.

    def check(self, game: "Game", seat: Side) -> None:
        """Raises `Refused` if this player can't make it now. It tells them nothing hidden."""

    def is_their_own(self, game: "Game", seat: Side) -> bool:
        """Whether it touches only the player's own things, or how this encounter is settled."""
        return True

    def request(self, game: "Game", seat: Side) -> str:
        """Follows "wants to", for both players to read."""
        raise NotImplementedError

    def apply(self, game: "Game", seat: Side) -> None:
        raise NotImplementedError


class Plain(AnyCorrection, frozen=True):
    """The log words it as it was asked for."""

    def apply(self, game: "Game", seat: Side) -> None:
        note = f"Correction by the {seat.word}: {self.request(game, seat)}"
        game.say(None, note, tone=Tone.CORRECTION)
        self.change(game, seat)

    def change(self, game: "Game", seat: Side) -> None:
        raise NotImplementedError


def picked(game: "Game", ref: Ref) -> Card:
    if (card := game.find(ref)) is None:
        raise Refused("That card has moved.")
    return card


def in_public(game: "Game", card: Card) -> str:
    """A card and its place, as both players know them."""
    where = queries.ice_whereabouts(game, card).replace(" from ", " in ")
    is_public = card.known == knowledge.BOTH and not knowledge.is_concealed(game, card)
    if is_public:
        return game.printed(card).title + where
    facedown = "facedown " * (card.zone is Zone.PLAY)
    return (f"a {facedown}card" if card.position is None else "facedown ice") + where
