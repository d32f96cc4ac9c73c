"""Conditional abilities (CR 9.6), including those that are interrupts."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypedDict, TypeVar, Unpack, overload

from rezzed.engine import costs, knowledge, lingering, paying, queries, using, wording
from rezzed.engine.abilities.ability import Ability, Where
from rezzed.engine.abilities.body import AnyEffect, Body, Function
from rezzed.engine.abilities.memory import Memory
from rezzed.engine.abilities.trigger import FactTest, Occurrence, countable, is_met, this
from rezzed.engine.amounts import Condition
from rezzed.engine.checkpoint import STATIC_CONDITION
from rezzed.engine.choices import confirm
from rezzed.engine.costs import Costs
from rezzed.engine.effects.effect import Moving
from rezzed.engine.effects.hosting import Host
from rezzed.engine.filters import HOSTED, THIS
from rezzed.engine.resolution import as_one_ability
from rezzed.engine.state.facts import (
    EncounterBegins,
    Fact,
    Installed,
    Revealed,
    WouldResolveAbility,
    kinds_of,
)
from rezzed.engine.state.objects import Card
from rezzed.engine.terms import CORP, Act, Side, Span, Zone
from rezzed.engine.using import mark_used, was_used
from rezzed.engine.windows.interrupt import INTERRUPT, Imminent, interrupt_window
from rezzed.engine.windows.reaction import Order

if TYPE_CHECKING:
    from collections.abc import Awaitable

    from rezzed.engine.game import Game
    from rezzed.engine.text import Text

F = TypeVar("F", bound=Fact, covariant=True)


class Terms(TypedDict, total=False):
    optional: bool  # "You may": its controller is asked.
    cost: Costs  # "You may pay. If you do": its controller is asked, if they can pay.
    only_if: Condition  # Public, and checked as it resolves, so that nobody is asked in vain.
    assumed: bool  # On a hidden card, the answer is yes unless its owner says otherwise.
    asked_early: bool  # "When you install this, you may", on a card that goes in facedown.
    first_each: Span  # "The first time each turn".
    once_per: Span  # Only uses count, not times declined (CR 9.3.6g).
    provided: Condition  # Part of the trigger condition, but about the present (CR 9.6.5c).
    while_: Condition  # It is active only then, as with a threat flag (CR 9.3.6f).
    order: Order | Callable[[Any, Any], Order]
    reaches_any_root: bool  # It can turn a run to a remote server, so the Corp gets its stop.
    where: Where
    dormant: bool
    persistent: bool
    says: str


class Conditional(Ability):
    def __init__(self, trigger: "Trigger[Any]", body: Body, terms: Terms) -> None:
        super().__init__(
            says=terms.get("says"),
            where=terms.get("where", Where.ACTIVE),
            dormant=terms.get("dormant", False),
            persistent=terms.get("persistent", False),
        )
        self.trigger = trigger
        self.body = body
        self.cost = costs.as_tuple(terms.get("cost", ()))
        self.optional = terms.get("optional", False) or bool(self.cost) or "asked_early" in terms
        self.only_if = terms.get("only_if")
        self.assumed = terms.get("assumed", False)
        self.asked_early = terms.get("asked_early", False)
        self.first_each = countable(terms.get("first_each"))
        self.once_per = countable(terms.get("once_per"))
        self.provided = terms.get("provided")
        if active := terms.get("while_"):
            self.provided = self.provided & active if self.provided else active
            self.only_if = self.only_if & active if self.only_if else active
        self.order = terms.get("order", Order.NORMAL)
        self.reaches_any_root = terms.get("reaches_any_root", False)
        occurrences = trigger.occurrences
        self.is_about_itself = any(this in each.tests for each in occurrences)
        kinds = dict.fromkeys(kind for each in occurrences for kind in kinds_of(each.kind))
        self.keys = (STATIC_CONDITION,) if trigger.state else tuple(kinds)

    def words(self, side: Side) -> str:
        if self.body.function is not None:
            return self.body.docstring
        if not self.trigger.phrase:
            return super().words(side)
        limits = [
            *[f"first time each {self.first_each}"] * (self.first_each is not None),
            *[f"once per {self.once_per}"] * bool(self.once_per),
            *([f"if {self.provided.words}"] if self.provided else []),
        ]
        lead = self.trigger.phrase + (f" ({', '.join(limits)})" if limits else "")
        pay = f"{costs.deeds(self.cost, side)} to " if self.cost else ""
        return f"{lead}: {'you may ' * self.optional}{pay}{self.body.words(side)}"

    def meets(self, text: "Text", fact: Fact) -> bool:
        return is_met(self.trigger.occurrences, self.first_each, text, fact) and (
            self.provided is None or self.provided(text)
        )

    def notice(
        self, text: "Text", fact: Fact, unindexed: bool, while_open: Callable[[], bool] | None
    ) -> None:
        """Become pending if the fact meets the trigger condition."""
        if self.meets(text, fact):
            text.game.pending.append(Pending(self, text, fact, unindexed, while_open))
            if text.lingering is not None and text.lingering.once:
                lingering.end(text.game, text.lingering)

    def check(self, text: "Text") -> None:
        """Become pending if the static condition is true (CR 9.6.7)."""
        assert self.trigger.state is not None
        if not self.trigger.state(text):
            return
        game, key = text.game, self.key(text)
        if key not in game.busy and key not in game.state.fruitless:
            game.busy.add(key)
            game.pending.append(Pending(self, text, Fact(side=text.you)))

    def interrupting(self, text: "Text", imminent: Imminent) -> "Pending":
        assert imminent.would is not None
        return Pending(self, text, imminent.would, imminent=imminent)


@dataclass(slots=True, eq=False)
class Pending:
    """An instance of a conditional ability, waiting to be triggered (CR 9.6.2)."""

    ability: Conditional
    text: "Text"
    fact: Fact
    unindexed: bool = False  # It saw the fact although its card is inactive (CR 9.1.8).
    while_open: Callable[[], bool] | None = None
    imminent: Imminent | None = None

    def is_live(self) -> bool:
        ability, text = self.ability, self.text
        if self.while_open is not None and not self.while_open():  # CR 9.2.8f
            return False
        if ability.once_per and was_used(text, ability, ability.once_per):
            return False
        if self.imminent is not None:  # CR 9.9.4c
            would = self.imminent.would
            if would is None or not is_met(ability.trigger.occurrences, None, text, would):
                return False
        if self.unindexed or text.lingering is not None:
            return True
        return any(  # CR 9.6.10
            each.ability is ability and each.text.ref == text.ref
            for each in text.game.active(ability.keys[0])
        )

    def is_concealed(self) -> bool:
        text = self.text
        return text.lingering is None and knowledge.is_concealed(text.game, text.record)

    def is_like(self, other: "Pending") -> bool:
        """The same trigger on a copy in the same state, so that neither is better first."""

        def looks(each: Pending) -> tuple[object, ...]:
            text, card = each.text, each.text.record
            remembers = any(isinstance(ability, Memory) for ability in text.abilities.values())
            state = card.counters, card.host, card.server, text.cards(HOSTED), text.args
            return each.ability, card.ref if remembers else state

        return self.fact is other.fact and looks(self) == looks(other)

    def order(self) -> Order:
        order, cost, text = self.ability.order, self.ability.cost, self.text
        purpose = queries.Purpose(Act.USE, text.you, text.record)
        is_idle = self.ability.only_if is not None and not self.ability.only_if(text)
        if is_idle or (cost and paying.shortfall(text, purpose, cost, openly=True)):
            return Order.LAST  # Another may yet change that.
        return order if isinstance(order, Order) else order(self.text, self.fact)

    async def resolve(self) -> None:
        game = self.text.game
        history = len(game.state.facts)
        await as_one_ability(game, self._steps())  # Its cost is part of it.
        # CR 9.6.7d: it tries again unless it had nothing even to attempt.
        if self.ability.trigger.state and len(game.state.facts) == history:
            game.state.fruitless.append(self.ability.key(self.text))

    async def _steps(self) -> None:
        """CR 9.6.15"""
        ability, game = self.ability, self.text.game
        text = self.text.resolving(self.imminent)
        if ability.only_if is not None and not ability.only_if(text):
            return
        if await self._is_prevented(text) or (ability.optional and not await self._is_taken(text)):
            return
        if ability.optional:
            using.opted_in(text, text.you)
        if ability.optional or ability.once_per:
            mark_used(text, ability)
        if self.imminent is not None and text.lingering is not None and text.lingering.once:
            lingering.end(game, text.lingering)
        would = self.imminent.would if self.imminent else None
        await ability.body.resolve(text, would or self.fact)

    async def _is_prevented(self, text: "Text") -> bool:
        game, fact = text.game, self.fact
        if self.imminent is not None or not game.active((INTERRUPT, WouldResolveAbility)):
            return False
        would = WouldResolveAbility(
            side=text.you,
            was=queries.last_known(game, text.record),
            when_encountered=isinstance(fact, EncounterBegins) and fact.card == text.ref,
        )
        imminent = Imminent(game.stamp(would, text), text)
        await interrupt_window(game, [imminent], mandatory_only=False)
        return imminent.would is None

    async def _is_taken(self, text: "Text") -> bool:
        ability = self.ability
        # Moving another card can be worth doing for its own sake.
        moves = any(isinstance(c, Moving | Host) and c.subject is not THIS for c in ability.cost)
        if not moves and not ability.body.is_possible(text):
            return False
        if using.is_barred(text) or self._is_unseen():
            return False
        if ability.asked_early:
            return text.game.agreed_early.pop(ability.key(text), False)
        prompt = ability.describe(text.you)
        is_free = not ability.cost and not using.toll(text)
        if self.is_concealed():
            agreed = await confirm(text, text.you, prompt, concealed=ability)
            return agreed and (is_free or await text.may_pay(ability.cost, prompt))
        if is_free:
            return await confirm(text, text.you, prompt)
        return await text.may_pay(ability.cost, prompt)

    def _is_unseen(self) -> bool:
        """The Corp can't choose to use a card that is accessed in R&D and not shown."""
        game, card = self.text.game, self.text.record
        if card.zone is not Zone.DECK or self.text.you is not CORP or self.text.lingering:
            return False
        return not any(fact.card == card.ref for fact in game.facts(Revealed, Span.ACCESS))

    def release(self) -> None:
        """Its window has closed, so a static condition may be met again (CR 9.6.7c)."""
        if self.ability.trigger.state:
            self.text.game.busy.discard(self.ability.key(self.text))
            self.text.game.changed()


@dataclass(frozen=True)
class Trigger(Generic[F]):
    """Call it with effects to make an ability, or use it to decorate an `async def`."""

    occurrences: tuple[Occurrence, ...]
    phrase: str = ""  # Needed only by abilities that are values.
    terms: Terms | None = None
    state: Condition | None = None

    @overload
    def __call__(self, function: "Callable[[Any, F], Awaitable[None]]", /) -> Conditional: ...
    @overload
    def __call__(
        self, effect: AnyEffect, /, *effects: AnyEffect, **terms: Unpack[Terms]
    ) -> Conditional: ...
    @overload
    def __call__(self, /, **terms: Unpack[Terms]) -> "Trigger[F]": ...
    def __call__(
        self, *parts: AnyEffect | Function, **terms: Unpack[Terms]
    ) -> "Conditional | Trigger[F]":
        merged: Terms = {**(self.terms or {}), **terms}
        if parts:
            return Conditional(self, Body(parts), merged)
        return Trigger(self.occurrences, self.phrase, merged, self.state)

    def only(self, *tests: FactTest, phrase: str = "") -> "Trigger[F]":
        """The same trigger with more tests, and so in need of new words."""
        narrowed = tuple(Occurrence(each.kind, each.tests + tests) for each in self.occurrences)
        return Trigger(narrowed, phrase, self.terms)

    def or_when(self, other: "Trigger[Fact]", phrase: str = "") -> "Trigger[Fact]":
        phrase = phrase or f"{self.phrase}, and {wording.uncapital(other.phrase)}"
        return Trigger(self.occurrences + other.occurrences, phrase, self.terms)


def when(kind: type[F], *tests: FactTest, phrase: str = "", **terms: Unpack[Terms]) -> Trigger[F]:
    """A trigger on a kind of fact. On a `Would…` fact, the ability is an interrupt."""
    return Trigger((Occurrence(kind, tests),), phrase, terms)


def whenever_true(condition: Condition, **terms: Unpack[Terms]) -> Trigger[Fact]:
    """A static condition (CR 9.6.7)."""
    return Trigger((), wording.capital(f"when {condition.words}"), terms, condition)


async def ask_before_installing(game: "Game", card: Card) -> None:
    """Beside the choice of a place, a question is unseen. Afterwards it would tell of the card."""
    origin = card.origin or card.zone
    fact = Installed(side=card.owner, card=card.ref, was=card, origin=origin)
    for ability in list(game.index.abilities_of(card)):
        if isinstance(ability, Conditional) and ability.asked_early:
            text = ability.text(game, card)
            if ability.meets(text, fact):
                agreed = await confirm(text, text.you, ability.describe(text.you))
                game.agreed_early[ability.key(text)] = agreed
