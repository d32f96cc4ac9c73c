"""Damage (CR 10.4)."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Self, cast

from rezzed.engine import randomness, trashing, wording
from rezzed.engine.amounts import Amount, value_of, words_for
from rezzed.engine.choices import choose_cards, confirm
from rezzed.engine.effects.effect import Effect
from rezzed.engine.history import record
from rezzed.engine.log import Tone
from rezzed.engine.revealing import look
from rezzed.engine.state.facts import DamageDone, WouldDamage, WouldTrash
from rezzed.engine.state.game_state import Ending
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import CORP, RUNNER, DamageType, Pick, Side, Zone

if TYPE_CHECKING:
    from rezzed.engine.abilities.static import Chooses
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text


@dataclass(frozen=True, slots=True)
class Damage(Effect[WouldDamage | None, list[Ref]]):
    """The Corp does it, or the Runner suffers it. Returns the cards that it trashed."""

    amount: Amount
    kind: DamageType
    preventable: bool = True
    source: Ref | None = field(default=None, compare=False)  # If it isn't what resolves this.

    def foresee(self, text: "Text") -> WouldDamage | None:
        if (amount := value_of(self.amount, text)) <= 0:  # CR 9.12.2b
            return None
        return WouldDamage(
            side=text.you,
            amount=amount,
            kind=self.kind,
            preventable=self.preventable,
            cause=self.source,
        )

    async def resolve(self, text: "Text", plan: WouldDamage | None) -> list[Ref]:
        if plan is None or plan.amount <= 0:  # CR 9.9.6b
            return []
        game, amount = text.game, plan.amount
        flatlined = amount > len(game.runner.hand)
        if flatlined:  # There is nothing left to choose, or to interrupt.
            grip = tuple(game.zone(RUNNER, Zone.HAND))
            trashed = trashing.carry_out(text, WouldTrash(side=text.you, cards=grip))
        else:
            trashed = await trashing.trash(text, await _pick(text.game, plan))
        if plan.kind is DamageType.CORE:
            game.runner.core_damage += amount
        lost = (" and loses ", trashed) if trashed else ()
        game.say(
            RUNNER, f"takes {amount} {plan.kind} damage", *lost, ".", by=text, tone=Tone.NOTABLE
        )
        if flatlined:  # CR 10.4.4
            await game.end(CORP, Ending.FLATLINE)
        refs = tuple(card.ref for card in trashed)
        record(
            game,
            DamageDone(side=text.you, amount=amount, kind=plan.kind, cards=refs, cause=plan.cause),
            text,
        )
        return list(refs)

    def demanded_by(self, card: Ref) -> Self:
        return replace(self, source=card)  # CR 10.4.1

    def joined_to(self, other: object) -> "Damage | None":
        if not isinstance(other, Damage) or replace(other, amount=self.amount) != self:
            return None
        if isinstance(self.amount, int) and isinstance(other.amount, int):
            return replace(self, amount=self.amount + other.amount)
        return None

    def unresolved(self) -> list[Ref]:
        return []

    def is_possible(self, text: "Text") -> bool:
        return value_of(self.amount, text) > 0

    def words(self, side: Side) -> str:
        amount = words_for(self.amount, lambda n: f"{n} {self.kind} damage")
        verb = "do" if side is CORP else "suffer"
        return f"{verb} {amount}{'' if self.preventable else ' (unpreventable)'}"


async def _pick(game: "Game", damage: WouldDamage) -> list[Card]:
    """CR 10.4.3a. Where both players would choose, the active one does (CR 9.12.1c)."""
    chosen: list[Card] = []

    def rest() -> list[Card]:
        return [card for card in game.zone(RUNNER, Zone.HAND) if card not in chosen]

    claims = [(cast("Chooses", ability), text) for ability, text in game.active(Pick.DAMAGE)]
    claims.sort(key=lambda each: each[1].you is not game.active_side)
    for claim, text in [each for each in claims if await _is_taken(*each, damage)]:
        if (count := min(claim.most or damage.amount, damage.amount) - len(chosen)) > 0:
            prompt = f"Choose {wording.counted(count, 'card')} for the damage to trash."
            chosen += await choose_cards(
                text, text.you, prompt, rest, count, count, shows_cards=True
            )
    return chosen + randomness.sample(game.state, rest(), damage.amount - len(chosen))


async def _is_taken(claim: "Chooses", text: "Text", damage: WouldDamage) -> bool:
    """The Corp sees the grip even if the Runner will do the choosing."""
    if not claim.covers(text, damage):
        return False
    if claim.optional and not await confirm(text, text.you, claim.describe(text.you)):
        return False
    if text.you is CORP:
        look(text, text.game.zone(RUNNER, Zone.HAND))
    return True
