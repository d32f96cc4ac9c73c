"""The mark and sabotage (CR 10.11, 10.12)."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rezzed.engine import queries, randomness, trashing, wording
from rezzed.engine.choices import choose_cards
from rezzed.engine.effects.effect import Effect
from rezzed.engine.history import record
from rezzed.engine.state.facts import MarkIdentified, Sabotaged
from rezzed.engine.state.objects import CENTRALS
from rezzed.engine.terms import CORP, Side, Zone

if TYPE_CHECKING:
    from rezzed.engine.text import Text


@dataclass(frozen=True, slots=True)
class IdentifyMark(Effect[None, None]):
    async def resolve(self, text: "Text", plan: None) -> None:
        game = text.game
        if queries.mark(game) is None:
            server = CENTRALS[randomness.below(game.state, len(CENTRALS))]
            game.say(text.you, f"has {server.name} as their mark.", by=text)
            record(game, MarkIdentified(side=text.you, server=server), text)

    def words(self, side: Side) -> str:
        return "unless you have a mark, one central server at random is it until the turn ends"


@dataclass(frozen=True, slots=True)
class Sabotage(Effect[None, None]):
    amount: int

    async def resolve(self, text: "Text", plan: None) -> None:
        game, amount = text.game, self.amount
        chosen = await choose_cards(
            text,
            CORP,
            f"Sabotage {amount}: choose cards of HQ to trash. The top of R&D makes up the rest.",
            lambda: game.zone(CORP, Zone.HAND),
            max(amount - len(game.corp.deck), 0),
            amount,
        )
        top = game.zone(CORP, Zone.DECK)[: amount - len(chosen)]
        await trashing.trash(text.used_by(CORP), [*chosen, *top], facedown=True)
        from_hq = wording.counted(len(chosen), "card")
        game.say(CORP, f"trashes {from_hq} from HQ and {len(top)} from R&D to sabotage.", by=text)
        record(game, Sabotaged(side=text.you, amount=amount), text)

    def words(self, side: Side) -> str:
        return (
            f"sabotage {self.amount} (the Corp trashes that many, from HQ or off R&D as it likes)"
        )
