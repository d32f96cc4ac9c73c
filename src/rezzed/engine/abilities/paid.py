"""Paid abilities (CR 9.5): actions, interrupts, mid-access abilities and the rest."""

from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING, TypedDict, Unpack, overload

from rezzed.engine import costs, credits, knowledge, paying, queries, using, wording
from rezzed.engine.abilities.ability import Ability, Where
from rezzed.engine.abilities.body import AnyEffect, Body, Function
from rezzed.engine.abilities.trigger import FactTest, Occurrence, countable
from rezzed.engine.action import action_refusal, take_action
from rezzed.engine.amounts import Condition
from rezzed.engine.costs import Clicks, Cost, Costs, Credits
from rezzed.engine.decision import Option
from rezzed.engine.effects.cards import Trash
from rezzed.engine.filters import THIS, Filter, by_face
from rezzed.engine.queries import Purpose
from rezzed.engine.resolution import as_one_ability
from rezzed.engine.rules_cited import Rule
from rezzed.engine.state.facts import Would
from rezzed.engine.state.objects import Card
from rezzed.engine.terms import Act, Side, Span, Zone
from rezzed.engine.using import mark_used, was_used
from rezzed.engine.windows.interrupt import INTERRUPT, Imminent, Use

if TYPE_CHECKING:
    from rezzed.engine.text import Text


_ZONES = ((Where.HAND, Zone.HAND), (Where.DISCARD, Zone.DISCARD))


class Timing(Enum):
    ACTION = auto()
    PAID = auto()
    ACCESS = auto()
    INTERRUPT = auto()

    __hash__ = object.__hash__  # An enum's own is slow, and these are keys of the index.


_ACTION, _ACCESS, _USE, _USE_PAID = Timing.ACTION, Timing.ACCESS, Act.USE, Act.USE_PAID


class Terms(TypedDict, total=False):
    interface: bool  # CR 9.3.6c
    exactly: bool  # It interfaces only with ice of its own strength.
    access: bool  # CR 9.3.6b
    interrupts: tuple[type[Would], *tuple[FactTest, ...]]  # CR 9.3.6d
    once_per: Span
    only_if: Condition
    used_by: Side  # CR 1.14.4b
    # When its owner is likely to want it in a window that would otherwise pass.
    # This must follow from public facts.
    matters: Condition
    better_with: Filter  # Credits from these cards do more, so they aren't spent elsewhere unasked.
    where: Where
    dormant: bool
    says: str


class Paid(Ability):
    def __init__(self, cost: Costs, body: Body, terms: Terms) -> None:
        super().__init__(
            says=terms.get("says"),
            where=terms.get("where", Where.ACTIVE),
            dormant=terms.get("dormant", False),
        )
        self.costs = costs.as_tuple(cost)
        self.wants_credits_of = [
            each.insists_on for each in self.costs if isinstance(each, Credits) and each.insists_on
        ]
        self.wants_credits_of += [terms["better_with"]] if "better_with" in terms else []
        self.body = body
        self.interface = terms.get("interface", False)
        self.exactly = terms.get("exactly", False)
        self.once_per = countable(terms.get("once_per"))
        self.only_if = terms.get("only_if")
        self.matters = terms.get("matters")
        self._used_by = terms.get("used_by")
        self._interrupts: Occurrence | None = None
        if "interrupts" in terms:
            kind, *tests = terms["interrupts"]
            self._interrupts = Occurrence(kind, tuple(tests))
            self.timing = Timing.INTERRUPT
            self.keys = ((INTERRUPT, kind),)
            return
        if terms.get("access"):
            self.timing = Timing.ACCESS
        else:
            self.timing = Timing.ACTION if isinstance(self.costs[0], Clicks) else Timing.PAID
        self.keys = (self.timing, *[credits.INSISTS] * bool(self.wants_credits_of))

    def user(self, text: "Text") -> Side:
        return self._used_by or text.you

    def effect_words(self, side: Side) -> str:
        return wording.capital(self.body.words(self._used_by or side))

    def words(self, side: Side) -> str:
        flags = [
            *[f"from {wording.zone_name(side, z)}" for at, z in _ZONES if self.where == at],
            *["interface" + " at equal strength only" * self.exactly] * self.interface,
            *["while accessing"] * (self.timing is Timing.ACCESS),
            *["interrupt"] * (self.timing is Timing.INTERRUPT),
            *[f"once per {self.once_per}"] * bool(self.once_per),
            *([f"{self._used_by.word} only"] if self._used_by else []),
            *([f"only if {self.only_if.words}"] if self.only_if else []),
        ]
        lead = f"{wording.capital(', '.join(flags))} → " if flags else ""
        cost = wording.capital(costs.words(self.costs, self._used_by or side))
        return f"{lead}{cost}: {self.effect_words(side)}"

    def is_relevant(self, text: "Text", imminent: Imminent) -> bool:
        """CR 9.9.3"""
        would = imminent.would
        assert self._interrupts is not None and would is not None
        return self._interrupts.matches(text, would) and self.body.is_possible(
            text.resolving(imminent)
        )

    def price(self, text: "Text") -> list[Cost]:
        taxes = queries.additional_costs(text.game, Purpose(_USE, text.you, text.record))
        if self.body.breaks and (ice := text.game.find(text.encountered)):
            breaking = Purpose(Act.BREAK, text.you, ice, ice.server, text.record)
            taxes += queries.additional_costs(text.game, breaking)
        return costs.total(text, [*self.costs, *taxes])

    def might_be_usable(self, text: "Text") -> bool:
        """As far as the opponent can tell."""
        return self.refusal(text, openly=True) is None

    def refusal(
        self, text: "Text", *, openly: bool = False, price: list[Cost] | None = None
    ) -> str | None:
        purpose = Purpose(_USE, text.you, text.record)
        return (
            self.restriction(text)
            or (queries.interface_refusal(text, exactly=self.exactly) if self.interface else None)
            or paying.shortfall(text, purpose, price or self.price(text), openly=openly)
        )

    def restriction(self, text: "Text") -> str | None:
        """Why it can't be used now at any strength or price."""
        if self.once_per and was_used(text, self, self.once_per):
            return f"Already used this {self.once_per}."
        if self.only_if is not None and not self.only_if(text):
            return f"Only if {self.only_if.words}."
        purpose = Purpose(_USE, text.you, text.record)
        reason = self.body.refusal(text) or queries.prohibition(text.game, purpose)
        if reason is None and self.timing is not _ACCESS:
            reason = queries.prohibition(text.game, Purpose(_USE_PAID, text.you, text.record))
        if reason is None and self.timing is _ACTION:
            return action_refusal(text, self.action_name(text), text.record)
        return reason

    def action_name(self, text: "Text") -> str:
        """CR 5.2.5"""
        return f"{self.id}:{text.ref.index}:{text.ref.generation}"

    def _boosts_in_vain(self, text: "Text") -> bool:
        """It only raises strength, on a card with nothing to do to the encountered ice."""
        if not self.body.only_boosts or text.encountered is None:
            return False
        abilities = text.game.index.abilities_of(text.record)
        interfaces = [each for each in abilities if isinstance(each, Paid) and each.interface]
        bound = [(each.body, each.text(text.game, text.record, text.you)) for each in interfaces]
        return bool(bound) and all(body.refusal(own) or body.futility(own) for body, own in bound)

    def option(
        self, text: "Text", use: Use, imminent: Imminent | None = None
    ) -> Option[Use | None]:
        text = text.used_by(self.user(text))
        if imminent is not None:
            text = text.resolving(imminent)
        price = self.price(text)
        refusal = self.refusal(text, price=price)
        return Option(
            f"use:{self.name}",
            self.effect_words(text.you).removesuffix("."),
            use,
            card=text.ref,
            cost=costs.words(price, text.you),
            refusal=refusal,
            is_action=self.timing is _ACTION,
            idle=refusal is None and self._is_idle(text),
        )

    def _is_idle(self, text: "Text") -> bool:
        body = self.body
        return not body.is_possible(text) or bool(body.futility(text)) or self._boosts_in_vain(text)

    async def use(self, text: "Text", imminent: Imminent | None = None) -> None:
        """CR 9.5.7"""
        text = text.used_by(self.user(text)).resolving(imminent)

        async def steps() -> None:
            cost = self.price(text)
            payments = costs.unlogged(cost)
            said = f" ({costs.words(payments, text.you)})." if payments else "."
            if knowledge.is_mixed_in(text.record):  # Using a hidden card shows it.
                knowledge.publish(text.game, [text.record])
            text.game.say(text.you, "uses ", text.record, said, rule=Rule.PAID_ABILITY)
            mark_used(text, self)
            text.pays_trigger_cost = True
            await paying.pay(text, Purpose(Act.USE, text.you, text.record), cost)
            text.pays_trigger_cost = False
            using.paid_for(text)
            await self.body.resolve(text)

        if self.timing is Timing.ACTION:
            name = self.action_name(text)
            await take_action(text, name, lambda: as_one_ability(text.game, steps()))
        else:
            await as_one_ability(text.game, steps())


@overload
def paid(cost: Costs, /, **terms: Unpack[Terms]) -> Callable[[Function], Paid]: ...
@overload
def paid(
    cost: Costs, effect: AnyEffect, /, *effects: AnyEffect, **terms: Unpack[Terms]
) -> Paid: ...
def paid(
    cost: Costs, /, *effects: AnyEffect, **terms: Unpack[Terms]
) -> Paid | Callable[[Function], Paid]:
    """A paid ability. With no effects, it decorates an `async def`."""
    if effects:
        return Paid(cost, Body(effects), terms)
    return lambda function: Paid(cost, Body([function]), terms)


def _has_a_trash_ability(text: "Text", card: Card) -> bool:
    abilities = text.game.text_of(card).abilities.values()
    return any(isinstance(each, Paid) and Trash(THIS) in each.costs for each in abilities)


WITH_A_TRASH_ABILITY = by_face(_has_a_trash_ability, suffix="with a [trash] ability")
