"""Effects on a player: credits, clicks, tags and bad publicity. Each returns the amount."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rezzed.engine import counters, paying, queries, wording
from rezzed.engine.amounts import Amount, X, value_of, words_for
from rezzed.engine.choices import ANY_NUMBER
from rezzed.engine.costs import Clicks, Credits
from rezzed.engine.credits import is_barred, spendable
from rezzed.engine.effects.effect import Effect, Plan, does
from rezzed.engine.history import record
from rezzed.engine.log import Tone
from rezzed.engine.rules_cited import Rule
from rezzed.engine.state import facts
from rezzed.engine.state.game_state import Ending
from rezzed.engine.terms import CORP, RUNNER, Act, Counter, Side, Stat

if TYPE_CHECKING:
    from rezzed.engine.text import Text


def _tags(amount: int) -> str:
    return "every tag" if amount == ANY_NUMBER else wording.counted(amount, "tag")


@dataclass(frozen=True, slots=True)
class _OnPlayer(Effect[Plan, int]):
    amount: Amount
    who: Side | None = None  # You, unless it says.

    def unresolved(self) -> int:
        return 0

    def is_possible(self, text: "Text") -> bool:
        return value_of(self.amount, text) > 0


class Gain(_OnPlayer[None]):
    async def resolve(self, text: "Text", plan: None) -> int:
        side, amount = self.who or text.you, max(value_of(self.amount, text), 0)
        if amount:
            text.game.say(side, f"gains {wording.credits(amount)}.", by=text, rule=Rule.CREDIT)
            counters.gain_credits(text, side, amount)
        return amount

    def words(self, side: Side) -> str:
        return does(side, self.who, "gain", words_for(self.amount, wording.credits))


class Lose(_OnPlayer[None]):
    """From the credit pool only (CR 1.10.3b)."""

    def _losable(self, text: "Text") -> int:
        side = self.who or text.you
        return 0 if is_barred(text.game, Act.USE_POOL, side) else text.credits_of(side)

    async def resolve(self, text: "Text", plan: None) -> int:
        player = text.game.player(self.who or text.you)
        amount = max(min(value_of(self.amount, text), self._losable(text)), 0)
        if amount:
            left = amount
            for card in queries.pooled(text.game, player.side):  # These wouldn't have lasted.
                left -= counters.remove(text, card, Counter.CREDIT, left)
            player.credits -= left
            text.game.say(player.side, f"loses {wording.credits(amount)}.", by=text)
            record(text.game, facts.CreditsLost(side=player.side, amount=amount), text)
        return amount

    def is_complete(self, text: "Text") -> bool:
        return self._losable(text) >= value_of(self.amount, text)

    def words(self, side: Side) -> str:
        return does(side, self.who, "lose", words_for(self.amount, wording.credits))


@dataclass(frozen=True, slots=True)
class SpendAny(Effect[None, int]):
    """As many credits, or clicks, as you like. `aim` ends the prompt: "on power counters"."""

    aim: str
    clicks: bool = False
    most: int = ANY_NUMBER

    async def resolve(self, text: "Text", plan: None) -> int:
        game, purpose = text.game, queries.Purpose(Act.USE, text.you, text.record)
        most = game.player(text.you).clicks if self.clicks else spendable(text, purpose)
        amount = await text.choose_number(
            f"Spend how many {self._unit} {self.aim}?", 0, min(most, self.most)
        )
        if amount:
            cost = Clicks(amount) if self.clicks else Credits(amount)
            game.say(text.you, f"spends {cost.words(text.you)}.", by=text)
            await paying.pay(text, purpose, [cost])
        return amount

    @property
    def _unit(self) -> str:
        return "clicks" if self.clicks else "credits"

    def words(self, side: Side) -> str:
        how_many = "any number of" if self.most == ANY_NUMBER else f"up to {self.most}"
        return f"spend {how_many} {self._unit} {self.aim}"


class GainClicks(_OnPlayer[None]):
    async def resolve(self, text: "Text", plan: None) -> int:
        side, amount = self.who or text.you, max(value_of(self.amount, text), 0)
        if amount:
            text.game.player(side).clicks += amount
            text.game.say(side, f"gains {wording.clicks(amount)}.", by=text)
            record(text.game, facts.ClicksGained(side=side, amount=amount), text)
        return amount

    def words(self, side: Side) -> str:
        return does(side, self.who, "gain", words_for(self.amount, wording.clicks))


class LoseClicks(_OnPlayer[None]):
    async def resolve(self, text: "Text", plan: None) -> int:
        player = text.game.player(self.who or text.you)
        amount = max(min(value_of(self.amount, text), player.clicks), 0)
        if amount:
            player.clicks -= amount
            text.game.say(player.side, f"loses {wording.clicks(amount)}.", by=text)
            fact = facts.ClicksLost(
                side=player.side, amount=amount, as_trigger_cost=text.pays_trigger_cost
            )
            record(text.game, fact, text)
        return amount

    def is_complete(self, text: "Text") -> bool:
        return text.game.player(self.who or text.you).clicks >= value_of(self.amount, text)

    def words(self, side: Side) -> str:
        return does(side, self.who, "lose", words_for(self.amount, wording.clicks))


@dataclass(frozen=True, slots=True)
class Tag(_OnPlayer[facts.WouldTag | None]):
    preventable: bool = True

    def foresee(self, text: "Text") -> facts.WouldTag | None:
        amount = value_of(self.amount, text)
        would = facts.WouldTag(side=text.you, amount=amount, preventable=self.preventable)
        return would if amount > 0 else None

    async def resolve(self, text: "Text", plan: facts.WouldTag | None) -> int:
        if plan is None or plan.amount <= 0:
            return 0
        had = queries.player_stat(text.game, Stat.TAGS, RUNNER)
        text.game.runner.tags += plan.amount
        text.game.say(RUNNER, f"takes {_tags(plan.amount)}.", by=text, tone=Tone.NOTABLE)
        record(text.game, facts.TagsTaken(side=text.you, amount=plan.amount, had=had), text)
        return plan.amount

    def words(self, side: Side) -> str:
        tags = words_for(self.amount, _tags) + " (unpreventable)" * (not self.preventable)
        return f"{'take' if side is RUNNER else 'give the Runner'} {tags}"


@dataclass(frozen=True, slots=True)
class _Removal(_OnPlayer[None]):
    up_to: bool = False

    async def _how_many(self, text: "Text", removable: int) -> int:
        most = max(min(value_of(self.amount, text), removable), 0)
        return await text.choose_number("Remove how many?", 0, most) if self.up_to else most


class RemoveTags(_Removal):
    @staticmethod
    def _removable(text: "Text") -> int:
        forbidden = queries.prohibition(text.game, queries.Purpose(Act.REMOVE_TAG, text.you))
        return 0 if forbidden else text.game.runner.tags

    async def resolve(self, text: "Text", plan: None) -> int:
        runner = text.game.runner
        amount = await self._how_many(text, self._removable(text))
        if amount:
            runner.tags -= amount
            side = self.who or text.you
            text.game.say(side, f"removes {_tags(amount)}.", by=text, rule=Rule.TAGS)
            record(text.game, facts.TagsRemoved(side=side, amount=amount), text)
        return amount

    def is_possible(self, text: "Text") -> bool:
        return self._removable(text) > 0

    def is_complete(self, text: "Text") -> bool:
        return self._removable(text) >= value_of(self.amount, text)

    def most_x(self, text: "Text", purpose: queries.Purpose) -> int | None:
        return self._removable(text) if self.amount is X else None

    def words(self, side: Side) -> str:
        return does(side, self.who, "remove", "up to " * self.up_to + words_for(self.amount, _tags))


class TakeBadPublicity(_OnPlayer[facts.WouldTakeBadPublicity | None]):
    def foresee(self, text: "Text") -> facts.WouldTakeBadPublicity | None:
        amount = value_of(self.amount, text)
        return facts.WouldTakeBadPublicity(side=CORP, amount=amount) if amount > 0 else None

    async def resolve(self, text: "Text", plan: facts.WouldTakeBadPublicity | None) -> int:
        if plan is None or plan.amount <= 0:
            return 0
        text.game.corp.bad_publicity += plan.amount
        text.game.say(CORP, f"takes {plan.amount} bad publicity.", by=text)
        record(text.game, facts.BadPublicityTaken(side=CORP, amount=plan.amount), text)
        return plan.amount

    def words(self, side: Side) -> str:
        return does(side, CORP, "take", words_for(self.amount, lambda n: f"{n} bad publicity"))


class RemoveBadPublicity(_Removal):
    async def resolve(self, text: "Text", plan: None) -> int:
        corp = text.game.corp
        amount = await self._how_many(text, corp.bad_publicity)
        if amount:
            corp.bad_publicity -= amount
            text.game.say(CORP, f"removes {amount} bad publicity.", by=text)
            text.game.changed()
        return amount

    def is_possible(self, text: "Text") -> bool:
        return text.game.corp.bad_publicity > 0

    def is_complete(self, text: "Text") -> bool:
        return text.game.corp.bad_publicity >= value_of(self.amount, text)

    def words(self, side: Side) -> str:
        amount = words_for(self.amount, lambda n: f"{n} bad publicity")
        return does(side, CORP, "remove", "up to " * self.up_to + amount)


@dataclass(frozen=True, slots=True)
class Win(Effect[None, None]):
    def is_possible(self, text: "Text") -> bool:
        return not queries.prohibition(text.game, queries.Purpose(Act.WIN, text.you))

    async def resolve(self, text: "Text", plan: None) -> None:
        if self.is_possible(text):
            text.game.say(text.you, "meets this card’s condition for winning.", by=text)
            await text.game.end(text.you, Ending.CARD_ABILITY)

    def words(self, side: Side) -> str:
        return "you win"
