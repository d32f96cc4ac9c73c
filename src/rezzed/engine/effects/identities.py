"""Effects on identities, and on cards from outside the game (CR 1.5, 3.1.1a)."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rezzed.engine import counters, movement, queries
from rezzed.engine.card_types import Face
from rezzed.engine.decision import Decision, Option, Shape, Topic
from rezzed.engine.effects.effect import Effect, OnCards, Subject
from rezzed.engine.history import record
from rezzed.engine.printed import Printed
from rezzed.engine.state.facts import Flipped
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import IDENTITY_TYPES, Side, Zone

if TYPE_CHECKING:
    from rezzed.engine.text import Text

# Only draft and starter identities have it, and they keep to their own formats (CR 1.5.4c).
_INFORMAL_DECK_SIZE = 30


@dataclass(frozen=True, slots=True)
class Flip(Effect[None, None]):
    """This identity turns over: to its reverse, or to the one of several that is given."""

    to: Printed | None = None

    async def resolve(self, text: "Text", plan: None) -> None:
        game, card = text.game, text.game.find(text.ref)
        faces = [f for f in game.library[text.record.id].forms if issubclass(f, Face)]
        if card is None or not faces:  # It has only gained the text.
            return
        card.form = None if card.form else (self.to or faces[0]).id
        game.reindex()
        game.say(text.you, f"flips their identity to {game.printed(card).title}.", by=text)
        was = queries.last_known(game, card)
        record(game, Flipped(side=text.you, card=card.ref, was=was), text)

    def words(self, side: Side) -> str:
        return "turn your identity over"


@dataclass(frozen=True, slots=True)
class FromOutside(Effect[None, list[Ref]]):
    """Choose different cards of your side from outside the game, for the next instruction.

    The server has one of each, so an identity that is already in the game can't be chosen."""

    what: str
    test: Callable[[Printed], bool]
    count: int = 1

    def _available(self, text: "Text") -> list[Printed]:
        game = text.game
        in_game = {card.id for card in game.cards if card.zone is not Zone.OUTSIDE}
        is_informal = game.printed(game.identity(text.you)).minimum_deck_size == _INFORMAL_DECK_SIZE
        return [
            printed
            for card in game.library.values()
            if (printed := card.printed).side is text.you
            and self.test(printed)
            and not (printed.type in IDENTITY_TYPES and printed.id in in_game)
            and (is_informal or printed.minimum_deck_size != _INFORMAL_DECK_SIZE)
        ]

    async def resolve(self, text: "Text", plan: None) -> list[Ref]:
        options = [
            Option(f"outside:{each.id}", each.title, each.id, names=each.id)
            for each in self._available(text)
        ]
        if len(options) > self.count:
            options = await Decision(
                text.you,
                Topic.CHOICE,
                f"Choose {self.what}.",
                options.copy,
                shape=Shape.ONE if self.count == 1 else Shape.SUBSET,
                least=self.count,
                most=self.count,
                source=text.ref,
            )
        return [text.game.bring_in(option.value, text.you).ref for option in options]

    def words(self, side: Side) -> str:
        return f"choose {self.what} from outside the game"


@dataclass(frozen=True, slots=True)
class SwitchIdentity(OnCards[list[Card]]):
    """The subject becomes your identity, and the old one leaves the game (CR 1.5.4)."""

    subject: Subject

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        game, side = text.game, text.you
        for card in self.still_valid(text, plan):
            old, new = game.identity(side), movement.move(game, card, Zone.PLAY, faceup=True)
            new.in_effect, game.player(side).identity = True, new.ref.index
            movement.move(game, old, Zone.OUTSIDE, faceup=True)
            game.say(side, "becomes ", new, ".", by=text)
            counters.refill_recurring(game, side, only=new)
            return [new.ref]
        return []

    def words(self, side: Side) -> str:
        return "make that card your identity"
