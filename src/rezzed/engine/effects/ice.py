"""Effects that move installed ice (CR 6.2.2, 8.8.3)."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rezzed.engine import movement, queries
from rezzed.engine.choices import choose_cards
from rezzed.engine.destinations import berths
from rezzed.engine.effects.effect import Effect, OnCards, Subject, subject_words
from rezzed.engine.filters import ICE, Filter
from rezzed.engine.run.position import follow_encountered_ice
from rezzed.engine.state.objects import Card, Position, Ref, Server
from rezzed.engine.terms import CORP, Side

if TYPE_CHECKING:
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text


def swap_ice(game: "Game", one: Card, other: Card) -> None:
    one.server, other.server = other.server, one.server
    one.position, other.position = other.position, one.position
    one.host, other.host = other.host, one.host
    for state in game.state.servers:
        for position in state.positions:
            position.ice = next(
                (c.ref for c in (one, other) if c.position == position.id), position.ice
            )
    follow_encountered_ice(game)
    game.changed()


@dataclass(frozen=True, slots=True)
class SwapIce(OnCards[list[Card]]):
    """Two pieces of ice trade positions, and keep what they host (CR 8.8.3)."""

    subject: Subject

    def allows(self, text: "Text", card: Card) -> bool:
        is_hosted = card.installed and card.host is not None
        return card.position is not None or (is_hosted and ICE.test(text, card))

    def is_possible(self, text: "Text") -> bool:
        return len(self.candidates(text)) > 1

    @staticmethod
    def _fits(text: "Text", ice: Card, in_place_of: Card) -> bool:
        """CR 8.8.2. The Runner can't go by the face of unrezzed ice."""
        host = in_place_of.host
        is_known = ice.faceup or text.you is CORP
        return host in (None, ice.host) or (is_known and bool(berths(text.game, host, ice)))

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        game = text.game
        if len(cards := self.still_valid(text, plan)) != 2:
            return []
        one, other = cards
        if not (self._fits(text, one, other) and self._fits(text, other, one)):
            game.say(text.you, "can’t swap those, as one of them can’t be hosted there.", by=text)
            return []
        game.say(
            text.you,
            "swaps ",
            one,
            queries.ice_whereabouts(game, one),
            " with ",
            other,
            queries.ice_whereabouts(game, other),
            ".",
            by=text,
        )
        swap_ice(game, one, other)
        return [one.ref, other.ref]

    def words(self, side: Side) -> str:
        return f"swap {subject_words(self.subject)}"


@dataclass(frozen=True, slots=True)
class MoveIce(OnCards[list[Card]]):
    """To a new position, the outermost unless it says."""

    subject: Subject
    server: Server
    innermost: bool = False

    def allows(self, text: "Text", card: Card) -> bool:
        return card.position is not None and text.game.server_state(self.server) is not None

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        game, state = text.game, text.game.server_state(self.server)
        cards = self.still_valid(text, plan)
        for ice in cards:
            assert state is not None
            movement.vacate(game, ice)
            position = Position(game.next_id(), ice.ref)
            state.positions.insert(0 if self.innermost else len(state.positions), position)
            ice.server, ice.position = self.server, position.id
            game.say(text.you, "moves ", ice, f" {self._where}.", by=text)
        follow_encountered_ice(game)
        game.changed()
        return [ice.ref for ice in cards]

    @property
    def _where(self) -> str:
        return f"to be the {'inner' if self.innermost else 'outer'}most ice of {self.server.name}"

    def words(self, side: Side) -> str:
        return f"move {subject_words(self.subject)} {self._where}"


@dataclass(frozen=True, slots=True)
class ArrangeIce(Effect[None, None]):
    """By swaps, with no checkpoint between them (CR 8.3.2)."""

    among: Filter

    async def resolve(self, text: "Text", plan: None) -> None:
        def ice() -> list[Card]:
            return SwapIce(self.among).candidates(text)

        prompt = "Choose 2 pieces of ice to swap, or none when you have done."
        while len(ice()) > 1 and (pair := await choose_cards(text, text.you, prompt, ice, 0, 2)):
            await SwapIce(self.among).resolve(text, pair)

    def is_possible(self, text: "Text") -> bool:
        return SwapIce(self.among).is_possible(text)

    def words(self, side: Side) -> str:
        return f"rearrange the {self.among.words(2)}, by as many swaps as you like"
