"""Damage (CR 10.4)."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rezzed.engine import knowledge, movement, queries, randomness
from rezzed.engine.amounts import Amount, value_of, words_for
from rezzed.engine.choices import choose_cards
from rezzed.engine.effects.effect import Effect
from rezzed.engine.history import record
from rezzed.engine.log import Tone
from rezzed.engine.state.facts import DamageDone, WouldDamage
from rezzed.engine.state.game_state import Ending
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import CORP, RUNNER, DamageType, Pick, Side, Zone

if TYPE_CHECKING:
    from rezzed.engine.text import Text


@dataclass(frozen=True, slots=True)
class Damage(Effect[WouldDamage | None, list[Ref]]):
    """The Corp does it, or the Runner suffers it. Returns the cards that it trashed."""

    amount: Amount
    kind: DamageType
    preventable: bool = True

    def foresee(self, text: "Text") -> WouldDamage | None:
        if (amount := value_of(self.amount, text)) <= 0:  # CR 9.12.2b
            return None
        return WouldDamage(
            side=text.you, amount=amount, kind=self.kind, preventable=self.preventable
        )

    async def resolve(self, text: "Text", plan: WouldDamage | None) -> list[Ref]:
        if plan is None or plan.amount <= 0:  # CR 9.9.6b
            return []
        game, amount = text.game, plan.amount
        flatlined = amount > len(game.runner.hand)
        trashed = movement.trash(game, await _pick(text, amount), text.you, text)
        if plan.kind is DamageType.CORE:
            game.runner.core_damage += amount
        lost = (" and loses ", trashed) if trashed else ()
        game.say(
            RUNNER, f"takes {amount} {plan.kind} damage", *lost, ".", by=text, tone=Tone.NOTABLE
        )
        if flatlined:  # CR 10.4.4
            await game.end(CORP, Ending.FLATLINE)
        refs = tuple(card.ref for card in trashed)
        record(game, DamageDone(side=text.you, amount=amount, kind=plan.kind, cards=refs), text)
        return list(refs)

    def unresolved(self) -> list[Ref]:
        return []

    def is_possible(self, text: "Text") -> bool:
        return value_of(self.amount, text) > 0

    def words(self, side: Side) -> str:
        amount = words_for(self.amount, lambda n: f"{n} {self.kind} damage")
        verb = "do" if side is CORP else "suffer"
        return f"{verb} {amount}{'' if self.preventable else ' (unpreventable)'}"


async def _pick(text: "Text", amount: int) -> list[Card]:
    game = text.game
    grip = game.zone(RUNNER, Zone.HAND)
    side = queries.chooser(game, Pick.DAMAGE)
    if side is None:
        return randomness.sample(game.state, grip, amount)
    knowledge.learn_together(game, grip, side)  # CR 10.4.3a
    prompt = "Choose what the damage trashes."
    return await choose_cards(text, side, prompt, lambda: grip, amount, amount, shows_cards=True)
