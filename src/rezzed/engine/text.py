"""Text bound to an object: the `self` of a card's abilities."""

from collections.abc import Hashable, Sequence
from copy import copy
from functools import partial
from itertools import takewhile
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar, overload

from rezzed.engine import choices, costs, instruction, memory_units, paying, queries, using, wording
from rezzed.engine.abilities.ability import Ability, Where
from rezzed.engine.choices import Target
from rezzed.engine.costs import Costs
from rezzed.engine.decision import Option
from rezzed.engine.effects.effect import Effect
from rezzed.engine.filters import Filter
from rezzed.engine.printed import Printed, number
from rezzed.engine.run.subroutines import subroutines
from rezzed.engine.state.facts import CardFact, Fact
from rezzed.engine.state.game_state import Player
from rezzed.engine.state.lingering import NO_ARGS, Args, Lingering
from rezzed.engine.state.objects import Card, Ref, Server
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import Act, CardType, Counter, Side, Span, Stat

if TYPE_CHECKING:
    from rezzed.engine.game import Game
    from rezzed.engine.windows.interrupt import Imminent

F = TypeVar("F", bound=Fact)
C = TypeVar("C", bound=CardFact)
R = TypeVar("R")
_OUT_OF_PLAY = Where.HAND | Where.DECK | Where.DISCARD | Where.ELSEWHERE


class _Namespace(dict[str, Any]):
    def __setitem__(self, name: str, value: Any) -> None:
        # Python would keep the second and silently drop the first.
        if isinstance(self.get(name), Ability):
            raise TypeError(f"Two abilities are named {name!r}")
        super().__setitem__(name, value)


class _TextType(type):
    @classmethod
    def __prepare__(cls, name: str, bases: tuple[type, ...], /, **kwargs: Any) -> _Namespace:
        return _Namespace(__slots__=())  # So an undeclared attribute on `self` is an error.


class Text(metaclass=_TextType):
    """Cards use the members below `__init__`. `game` and `record` are the engine's."""

    __slots__ = (
        "counts_hosted_as_in_hand",
        "game",
        "given_up",
        "imminent",
        "keeps_counters",
        "lingering",
        "paid_with",
        "pays_trigger_cost",
        "record",
        "spared",
        "x",
        "you",
    )

    id: ClassVar[str]
    abilities: ClassVar[dict[str, Ability]] = {}
    own_abilities: ClassVar[dict[Hashable, list[Ability]]] = {}
    works_out_of_play: ClassVar[bool] = False
    is_indexed: ClassVar[bool] = False  # Subroutines and play abilities aren't.
    is_rule: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        if cls.abilities:
            raise TypeError(f"{cls.__name__} can’t inherit abilities: share them with a function")
        found = {name: each for name, each in vars(cls).items() if isinstance(each, Ability)}
        for name, ability in found.items():
            if any(hasattr(base, name) for base in cls.__bases__):
                raise TypeError(f"{cls.__name__}.{name} would hide the `self.{name}` of all cards")
            if hasattr(ability, "id"):
                raise TypeError(f"{cls.__name__}.{name} is already {ability.id}")
            ability.name, ability.id, ability.text = name, f"{cls.id}.{name}", cls
        cls.set_abilities(found)

    @classmethod
    def set_abilities(cls, abilities: dict[str, Ability]) -> None:
        cls.abilities = abilities
        cls.works_out_of_play = any(
            a.where & _OUT_OF_PLAY and not a.own for a in abilities.values()
        )
        cls.is_indexed = any(each.keys for each in abilities.values())
        cls.own_abilities = {}
        for ability in abilities.values():
            for key in ability.keys if ability.own else ():
                cls.own_abilities.setdefault(key, []).append(ability)

    def __init__(
        self,
        game: "Game",
        record: Card,
        you: Side | None = None,
        lingering: Lingering | None = None,
    ) -> None:
        self.game: Game = game
        self.record: Card = record
        self.you: Side = you or record.owner  # The ability's controller (CR 1.14.4).
        self.lingering = lingering
        self.imminent: Imminent | None = None
        self.keeps_counters = False
        self.spared: tuple[Ref, ...] = ()  # Cards that the cost being paid may not take.
        self.x = 0
        self.given_up: list[Ref] = []  # The cards that this ability's cost moved.
        self.paid_with: tuple[Card, ...] = ()  # The cards whose credits paid that cost.
        self.pays_trigger_cost = False
        self.counts_hosted_as_in_hand = False

    def resolving(self, imminent: "Imminent | None") -> Self:
        """A copy to hold what belongs to one resolution."""
        text = type(self)(self.game, self.record, self.you, self.lingering)
        text.imminent = imminent
        return text

    def used_by(self, side: Side) -> Self:
        if side is self.you:
            return self
        text = copy(self)
        text.you = side
        return text

    def sparing(self, cards: tuple[Ref, ...]) -> Self:
        if not cards:
            return self
        text = copy(self)
        text.spared = cards
        return text

    def to_play_or_install(self) -> Self:
        text = copy(self)
        text.counts_hosted_as_in_hand = True
        return text

    # This card. Once it has moved, these give what was last known (CR 1.12.6).

    @property
    def ref(self) -> Ref:
        return self.record.ref

    @property
    def exists(self) -> bool:
        return self.game.find(self.record.ref) is not None

    @property
    def server(self) -> Server | None:
        return queries.server_of(self.game, self.record)

    @property
    def host(self) -> Ref | None:
        return self.record.host

    @property
    def is_empty(self) -> bool:
        """CR 10.9.1"""
        return self.record.loaded is not None and not self.counters(self.record.loaded)

    @property
    def args(self) -> Args:
        """What this ability was told, if it is a lingering one."""
        return self.lingering.args if self.lingering else NO_ARGS

    def counters(self, kind: Counter, on: Ref | None = None) -> int:
        """A card that has moved has none, unless this ability's cost moved it (CR 9.5.5)."""
        if on is None and self.keeps_counters:
            return queries.counters_on(self.game, self.record, kind)
        card = self.game.find(on or self.ref)
        return queries.counters_on(self.game, card, kind) if card else 0

    # The game

    @property
    def corp(self) -> Player:
        return self.game.corp

    @property
    def runner(self) -> Player:
        return self.game.runner

    @property
    def attacked_server(self) -> Server | None:
        return self.game.run.server if self.game.run else None

    @property
    def encountered(self) -> Ref | None:
        return self.game.encounter.ice if self.game.encounter else None

    @property
    def accessed(self) -> Ref | None:
        return self.game.access.card if self.game.access else None

    @property
    def servers(self) -> list[Server]:
        return [state.server for state in self.game.state.servers]

    @property
    def unused_memory(self) -> int:
        return memory_units.unused_memory(self.game)

    @property
    def access_limit(self) -> int:
        """The random access limit of the breach in progress (CR 7.3.5)."""
        return self.game.breach.limit if self.game.breach else 0

    @property
    def marked_server(self) -> Server | None:
        return queries.mark(self.game)

    def credits_of(self, side: Side) -> int:
        """What is in that player's pool, or counts as being there."""
        return queries.credit_pool(self.game, side)

    def ice_protecting(self, server: Server | None) -> list[Ref]:
        """Innermost first."""
        return [ice.ref for ice in queries.ice_protecting(self.game, server)] if server else []

    def points_of(self, side: Side) -> int:
        return queries.score(self.game, side)

    def server_of(self, card: Ref | Card) -> Server | None:
        record = self.game.find(card) if isinstance(card, Ref) else card
        return queries.server_of(self.game, record) if record else None

    def printed_cost(self, card: Ref | Card) -> int:
        """Its install, rez or play cost. With none, or with X, this is 0."""
        return number(self.printed_on(card).cost)

    def identity(self, side: Side) -> Ref:
        return self.game.identity(side).ref

    def latest(self, card: Ref) -> Ref:
        """The object that a card has become, for an ability that follows it (CR 1.12.2a)."""
        return self.game.cards[card.index].ref

    def subroutines(self, ice: Ref | None) -> int:
        card = self.game.find(ice)
        return len(subroutines(self.game, card)) if card else 0

    def cards(self, which: Filter) -> list[Ref]:
        return [card.ref for card in which.cards(self)]

    def matches(self, card: Ref | Card, which: Filter) -> bool:
        """Takes an object, or the `was` of a fact."""
        record = self.game.find(card) if isinstance(card, Ref) else card
        return record is not None and which.test(self, record)

    def printed_on(self, card: Ref | Card) -> Printed:
        return self.game.printed(self.game.cards[card.index] if isinstance(card, Ref) else card)

    def subtypes(self, card: Ref | Card) -> tuple[Sub, ...]:
        record = self.game.find(card) if isinstance(card, Ref) else card
        return queries.subtypes(self.game, record) if record else ()

    def stat(self, kind: Stat, of: Ref | Side) -> int:
        if isinstance(of, Side):
            return queries.player_stat(self.game, kind, of)
        card = self.game.find(of)
        return queries.stat(self.game, kind, card) if card else 0

    def facts(self, kind: type[F], during: Span = Span.TURN) -> list[F]:
        """What has happened this turn, or in a timing structure that is in progress."""
        return list(self.game.facts(kind, during))

    def before(self, event: Fact, kind: type[F]) -> list[F]:
        """What happened earlier this turn than the event."""
        earlier = takewhile(lambda fact: fact is not event, self.game.state.facts)
        return [fact for fact in earlier if isinstance(fact, kind)]

    def batch(self, event: C) -> list[C]:
        """The event, and those of the other cards that were trashed or discarded with it."""
        return [fact for fact in self.game.facts(type(event)) if fact.batch == event.batch]

    def last_turn(self, side: Side, kind: type[F]) -> list[F]:
        return [f for f in self.game.state.last_turn.get(side, ()) if isinstance(f, kind)]

    # Doing and choosing

    @overload
    async def do(self, effect: Effect[Any, R], /, *, by: Side | None = None) -> R: ...
    @overload
    async def do(self, effect: Effect[Any, Any], /, *more: Effect[Any, Any]) -> None: ...
    async def do(
        self, effect: Effect[Any, Any], /, *more: Effect[Any, Any], by: Side | None = None
    ) -> Any:
        """Resolve one instruction. Given one effect, returns its outcome.

        `by`: the player who chooses and does it, if not you (CR 1.14.5)."""
        outcomes = await instruction.resolve(self.used_by(by or self.you), [effect, *more])
        return None if more else outcomes[0]

    async def may(self, effect: Effect[Any, Any], prompt: str = "") -> bool:
        """Offer an effect, if it could do anything. Returns whether it was taken."""
        prompt = prompt or f"{wording.capital(effect.words(self.you))}?"
        ask = (
            partial(self.may_pay, ())
            if using.toll(self)
            else partial(choices.confirm, self, self.you)
        )
        if effect.is_possible(self) and await ask(prompt):
            using.opted_in(self, self.you)
            await self.do(effect)
            return True
        return False

    async def may_pay(self, cost: Costs, prompt: str, payer: Side | None = None) -> bool:
        """Offer a nested cost (CR 1.16.11). Returns whether it was paid."""
        purpose = queries.Purpose(Act.USE, payer or self.you, self.record)
        whole = costs.as_tuple(cost) + using.toll(self.used_by(purpose.side))
        return await paying.offer(self, purpose, whole, prompt)

    async def choose(
        self, target: Target, prompt: str = "", chooser: Side | None = None
    ) -> list[Ref]:
        prompt = prompt or f"choose {target.words()}"
        return [
            c.ref for c in await choices.choose_target(self, chooser or self.you, target, prompt)
        ]

    async def choose_among(
        self, prompt: str, options: dict[str, R], chooser: Side | None = None
    ) -> R:
        """Pick by label, and get that label's value."""
        offered = [Option(f"choice:{n}", *item) for n, item in enumerate(options.items())]
        return await choices.choose_one(self, chooser or self.you, prompt, offered)

    async def choose_server(self, among: Sequence[Server] | None = None) -> Server:
        return await choices.choose_server(
            self, self.you, "Choose a server.", among or self.servers
        )

    async def choose_number(
        self, prompt: str, least: int, most: int, *, routine: int | None = None
    ) -> int:
        """`routine`: the answer for a player who hasn't taken full control."""
        chosen = await choices.choose_number(self, self.you, prompt, least, most, routine)
        if chosen and not least:
            using.opted_in(self, self.you)
        return chosen

    def say(self, *parts: str | Ref) -> None:
        """Log a public choice that no effect does. A card is named only to those who know it."""
        said: list[str | Card] = []
        for part in parts:
            if isinstance(part, str):
                said.append(part)
            else:
                card = self.game.cards[part.index]
                said += [card, queries.ice_whereabouts(self.game, card) * card.installed]
        self.game.say(self.you, *said, ".", by=self)

    async def name_card(self) -> Printed:
        named = await choices.name_card(self, self.you, "Name a card.")
        self.game.say(self.you, "names ", named, ".", by=self)
        return named

    async def name_type(self, among: Sequence[CardType]) -> CardType:
        named = await self.choose_among("Name a card type.", {t.capitalize(): t for t in among})
        self.game.say(self.you, f"names the type {named}.", by=self)
        return named


class Rules(Text):
    """Stands for the rules as the source of a basic action or a timing step."""

    id = "rules"
    is_rule = True
