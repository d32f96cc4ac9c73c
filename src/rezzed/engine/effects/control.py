"""Effects made of other effects. Each choice ends an instruction (CR 9.11.4f-g)."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from rezzed.engine import costs, paying, using, wording
from rezzed.engine.amounts import Amount, Condition, value_of, words_for
from rezzed.engine.choices import choose_one
from rezzed.engine.costs import Costs
from rezzed.engine.decision import Option
from rezzed.engine.effects.effect import Effect, OnCards
from rezzed.engine.instruction import carry_out
from rezzed.engine.queries import Purpose
from rezzed.engine.state.objects import Ref
from rezzed.engine.terms import RUNNER, Act, Side

if TYPE_CHECKING:
    from rezzed.engine.text import Text

AnyEffect = Effect[Any, Any]


def _who(reader: Side, actor: Side | None) -> str:
    return "you" if actor in (None, reader) else f"the {reader.opponent.word}"


class Together(Effect[None, None]):
    """Several effects as one instruction: "gain 1[credit] and draw 1 card"."""

    def __init__(self, *effects: AnyEffect) -> None:
        self.effects = effects

    async def resolve(self, text: "Text", plan: None) -> None:
        await carry_out(text, self.effects)

    def is_possible(self, text: "Text") -> bool:
        return any(effect.is_possible(text) for effect in self.effects)

    def is_complete(self, text: "Text") -> bool:
        return all(effect.is_complete(text) for effect in self.effects)

    def words(self, side: Side) -> str:
        return wording.listed(effect.words(side) for effect in self.effects)


@dataclass(frozen=True, slots=True)
class Saying(Effect[None, None]):
    """An effect in better words, for a mode or a prompt."""

    phrase: str
    effect: AnyEffect

    async def resolve(self, text: "Text", plan: None) -> None:
        await carry_out(text, [self.effect])

    def is_possible(self, text: "Text") -> bool:
        return self.effect.is_possible(text)

    def is_complete(self, text: "Text") -> bool:
        return self.effect.is_complete(text)

    def is_secret(self, text: "Text") -> bool:
        return self.effect.is_secret(text)

    def words(self, side: Side) -> str:
        return self.phrase


class InOrder(Together):
    """Several instructions where one effect is wanted, as in a branch or a mode."""

    async def resolve(self, text: "Text", plan: None) -> None:
        for effect in self.effects:
            await text.do(effect)

    def words(self, side: Side) -> str:
        return ", then ".join(effect.words(side) for effect in self.effects)


@dataclass(frozen=True, slots=True)
class OneAtATime(Effect[None, list[Ref]]):
    """Repeat an effect on "up to 1" card, until none is chosen (CR 8.5.5)."""

    most: int
    effect: OnCards[Any]

    async def resolve(self, text: "Text", plan: None) -> list[Ref]:
        done: list[Ref] = []
        while len(done) < self.most and (cards := await text.do(self.effect)):
            done += cards
        return done

    def is_possible(self, text: "Text") -> bool:
        return self.effect.is_possible(text)

    def words(self, side: Side) -> str:
        return f"up to {self.most} times, {self.effect.words(side).replace('up to 1', '1', 1)}"


class Modes(Effect[None, None]):
    """So many different effects, each chosen once the one before has resolved."""

    def __init__(self, count: Amount, *effects: AnyEffect, up_to: bool = False) -> None:
        self.count = count
        self.effects = effects
        self.up_to = up_to

    async def resolve(self, text: "Text", plan: None) -> None:
        left = dict(enumerate(self.effects))
        for remaining in range(min(value_of(self.count, text), len(left)), 0, -1):
            options: list[Option[int | None]] = [
                Option(
                    f"choice:{number}",
                    wording.capital(effect.words(text.you)),
                    number,
                    idle=not effect.is_possible(text),
                )
                for number, effect in left.items()
            ]
            options += [Option("no", "Done", None)] * self.up_to
            prompt = "Choose one." if remaining == 1 else f"Choose the next of {remaining}."
            if (chosen := await choose_one(text, text.you, prompt, options)) is None:
                return
            if self.up_to:
                using.opted_in(text, text.you)
            await text.do(left.pop(chosen))

    def words(self, side: Side) -> str:
        how_many = "up to " * self.up_to + words_for(self.count, lambda n: f"{n} of these")
        modes = "; ".join(effect.words(side) for effect in self.effects)
        return f"do {how_many}, none twice, in the order you like: {modes}"


@dataclass(frozen=True, slots=True)
class If(Effect[None, None]):
    condition: Condition
    then: AnyEffect
    otherwise: AnyEffect | None = None

    def _branch(self, text: "Text") -> AnyEffect | None:
        return self.then if self.condition(text) else self.otherwise

    async def resolve(self, text: "Text", plan: None) -> None:
        if effect := self._branch(text):
            await carry_out(text, [effect])

    def is_possible(self, text: "Text") -> bool:
        return (effect := self._branch(text)) is not None and effect.is_possible(text)

    def words(self, side: Side) -> str:
        otherwise = f"; if not, {self.otherwise.words(side)}" if self.otherwise else ""
        return f"if {self.condition.words}, {self.then.words(side)}{otherwise}"


@dataclass(frozen=True, slots=True)
class May(Effect[None, None]):
    effect: AnyEffect
    who: Side | None = None  # Who decides, and does it.

    async def resolve(self, text: "Text", plan: None) -> None:
        await text.used_by(self.who or text.you).may(self.effect)

    def is_possible(self, text: "Text") -> bool:
        return self.effect.is_possible(text.used_by(self.who or text.you))

    def words(self, side: Side) -> str:
        return f"{_who(side, self.who)} may {self.effect.words(self.who or side)}"


class Either(Effect[None, None]):
    """One of several effects. With `must`, only one that can be done in full (CR 9.12.3c)."""

    def __init__(
        self, *effects: AnyEffect, chooser: Side | None = None, must: bool = False
    ) -> None:
        self.effects = effects
        self.chooser = chooser
        self.must = must

    async def resolve(self, text: "Text", plan: None) -> None:
        side = self.chooser or text.you
        doer = side if self.must else text.you
        options = [
            Option(
                f"choice:{number}",
                wording.capital(effect.words(doer)),
                effect,
                refusal="It can’t be done." if self.must and not effect.is_complete(text) else None,
                idle=not effect.is_possible(text),
            )
            for number, effect in enumerate(self.effects)
        ]
        if all(option.refusal for option in options):
            return
        for_them = side is not text.you and not self.must
        prompt = f"Choose what the {text.you.word} will do." if for_them else "Choose one."
        prompt = "You must do one of these." if self.must else prompt
        secret = self.must and any(effect.is_secret(text) for effect in self.effects)
        effect = await choose_one(text, side, prompt, options, secret=secret)
        if side is not text.you:
            text.game.say(side, f"chooses “{effect.words(doer)}”.", by=text)
        text.game.declined = None
        await text.do(effect, by=doer)  # CR 1.14.5
        if self.must and text.game.declined is effect:  # CR 9.12.3e
            rest = (each for each in self.effects if each is not effect)
            await Either(*rest, chooser=self.chooser, must=True).resolve(text, None)

    def is_possible(self, text: "Text") -> bool:
        return any(effect.is_possible(text) for effect in self.effects)

    def words(self, side: Side) -> str:
        choices = wording.listed((effect.words(side) for effect in self.effects), "or")
        return (
            choices
            if self.chooser in (None, side)
            else f"{choices}, as the {side.opponent.word} chooses"
        )


@dataclass(frozen=True, slots=True)
class Unless(Effect[None, None]):
    """The effect happens unless a player pays (CR 1.16.11b)."""

    effect: AnyEffect
    cost: Costs
    payer: Side = RUNNER

    async def resolve(self, text: "Text", plan: None) -> None:
        if not self.is_possible(text):
            return
        purpose = Purpose(Act.USE, self.payer, text.record)
        cost = costs.as_tuple(self.cost)
        words = decline = self.effect.words(self.payer)
        if self.payer is not text.you and words == self.effect.words(text.you):  # It names no one.
            words, decline = f"the {text.you.word} will {words}", f"let the {text.you.word} {words}"
        prompt = wording.sentence(f"{costs.deeds(cost, self.payer)}, or {words}")
        if not await paying.offer(text, purpose, cost, prompt, wording.capital(decline)):
            await text.do(self.effect)

    def is_possible(self, text: "Text") -> bool:
        """A tag, or a card in the heap, can be worth having for its own sake."""
        return paying.has_a_deed(text, costs.as_tuple(self.cost)) or self.effect.is_possible(text)

    def words(self, side: Side) -> str:
        deeds = costs.deeds(costs.as_tuple(self.cost), self.payer)
        who = "you choose" if self.payer is side else f"the {self.payer.word} chooses"
        return f"{self.effect.words(side)}, unless {who} to {deeds}"


@dataclass(frozen=True, slots=True)
class MayPay(Effect[None, None]):
    """You may pay, and the effect happens if you do (CR 1.16.11a)."""

    cost: Costs
    effect: AnyEffect

    async def resolve(self, text: "Text", plan: None) -> None:
        if await text.may_pay(self.cost, wording.sentence(self.words(text.you))):
            await text.do(self.effect)

    def words(self, side: Side) -> str:
        return (
            f"you may {costs.deeds(costs.as_tuple(self.cost), side)} to {self.effect.words(side)}"
        )


@dataclass(frozen=True, slots=True)
class MustPay(Effect[None, bool]):
    """A player pays if they can, and any effect happens if they can't (CR 9.12.3b).

    Returns whether they paid."""

    cost: Costs
    otherwise: AnyEffect | None = None
    payer: Side = RUNNER

    async def resolve(self, text: "Text", plan: None) -> bool:
        purpose = Purpose(Act.USE, self.payer, text.record)
        cost = costs.total(text, costs.as_tuple(self.cost))
        if paying.shortfall(text, purpose, cost):
            if self.otherwise is not None:
                await text.do(self.otherwise)
            return False
        text.game.say(self.payer, f"has to {costs.deeds(cost, self.payer)}.", by=text)
        await paying.pay(text, purpose, cost)
        return True

    def words(self, side: Side) -> str:
        must = f"{_who(side, self.payer)} must {costs.deeds(costs.as_tuple(self.cost), self.payer)}"
        if self.otherwise is None:
            return f"{must}, if able"
        return f"{must}; if that can’t be done, {self.otherwise.words(side)}"
