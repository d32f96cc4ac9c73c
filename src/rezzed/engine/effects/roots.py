"""Effects that move an installed card to another root."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rezzed.engine import like_cards, movement, queries, wording
from rezzed.engine.choices import choose_one
from rezzed.engine.decision import Option
from rezzed.engine.destinations import ONE_PER_ROOT, Destination
from rezzed.engine.effects.effect import OnCards, Subject, subject_words
from rezzed.engine.filters import THIS
from rezzed.engine.history import record
from rezzed.engine.queries import Purpose
from rezzed.engine.state.facts import MovedToRoot
from rezzed.engine.state.objects import Card, Ref, Server
from rezzed.engine.terms import CORP, ROOT_TYPES, Act, Side

if TYPE_CHECKING:
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text


def fits_root(game: "Game", card: Card, server: Server, in_place_of: Card | None = None) -> bool:
    """CR 8.8.2, 8.5.12"""
    kind = game.printed(card).type
    if kind not in ROOT_TYPES or (kind in ONE_PER_ROOT and server.is_central):
        return False
    rivals = like_cards.displaced(game, card, Destination(server))
    is_barred = queries.prohibition(game, Purpose(Act.MOVE, CORP, card, server))
    return not is_barred and all(each is in_place_of or each is card for each in rivals)


@dataclass(frozen=True, slots=True)
class MoveToRoot(OnCards[list[Card]]):
    """Of another server: your choice, unless it says."""

    subject: Subject = THIS
    to: Server | None = None

    def allows(self, text: "Text", card: Card) -> bool:
        return card.installed and card.server is not None and card.position is None

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        game, moved = text.game, []
        for card in self.still_valid(text, plan):
            options = [
                Option("server", server.name, server, server=server)
                for server in text.servers
                if server != card.server and self.to in (None, server)
                if fits_root(game, card, server)
            ]
            if not options:
                continue
            # A facedown region can rule out a root, so a forced choice is still asked.
            server = await choose_one(text, text.you, "Move it where?", options, secret=not self.to)
            if game.find(card.ref) and game.server_state(server):
                self._move(text, card, server)
                moved.append(card.ref)
        return moved

    @staticmethod
    def _move(text: "Text", card: Card, server: Server) -> None:
        game, source = text.game, wording.whereabouts(card)
        movement.vacate(game, card)
        card.server, card.host = server, None
        game.say(text.you, "moves ", card, f"{source} to the root of {server.name}.", by=text)
        was = queries.last_known(game, card)
        record(game, MovedToRoot(side=text.you, card=card.ref, was=was), text)

    def words(self, side: Side) -> str:
        root = f"the root of {self.to.name}" if self.to else "another server’s root"
        return f"move {subject_words(self.subject)} to {root}"
