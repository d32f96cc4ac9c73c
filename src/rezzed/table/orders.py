"""A player's standing orders, which the opponent is never sent."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from rezzed.engine import knowledge
from rezzed.engine.abilities.ability import Ability
from rezzed.engine.abilities.conditional import Conditional
from rezzed.engine.abilities.index import place
from rezzed.engine.decision import Decision, Option, Refused, Topic, Window
from rezzed.engine.game import Game
from rezzed.engine.run import position
from rezzed.engine.run.doors import doors
from rezzed.engine.state.facts import AllIcePassed
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import CORP, RUNNER, CardType, Side, Zone
from rezzed.table.messages import Order
from rezzed.table.view import Habit, OrdersView, SecretOrder, Stop

_REZZES = "rez", "rez_for_a_run", "rez_at_the_door", "rez_at_any_door"
REZ, REZ_AS_A_RUN_BEGINS, REZ_AT_THE_DOOR, REZ_AT_ANY_DOOR = _REZZES
_NEXT_CHANCE = SecretOrder(REZ, "Rez at the next chance")
_RUN_BEGINS = SecretOrder(REZ_AS_A_RUN_BEGINS, "Rez as soon as this server is run")
_LAST_ICE = SecretOrder(REZ_AT_THE_DOOR, "Rez just before the Runner passes the last ice")
_THE_DOOR = SecretOrder(REZ_AT_THE_DOOR, "Rez just before the Runner reaches this server")
_ANY_DOOR = SecretOrder(REZ_AT_ANY_DOOR, "Rez just before the Runner reaches any server")
_MOST_HABITS = 100
_DECK = Zone.DECK
_FLAGS = ("wait", "trash_first", "ask_payment", "full_control", "no_action")


@dataclass(frozen=True)
class Orders:
    view: OrdersView = field(default_factory=OrdersView)
    secret: frozenset[tuple[Ref, str]] = frozenset()  # Those that aren't at their default.

    def with_flags(self, **flags: Any) -> "Orders":
        fields = {name: getattr(self.view, name) for name in OrdersView.__struct_fields__}
        return replace(self, view=OrdersView(**fields | flags))

    def changed_by(self, seat: Side, order: Order) -> "Orders":
        if order.no_action is not None and seat is not CORP:
            raise Refused("That switch is the Corp’s.")
        if seat is RUNNER and order.stops.get(Stop.ENCOUNTER) is False:
            raise Refused("An encounter always stops for the Runner, unless a plan covers it.")
        stops: Mapping[Stop, bool | None] = {**self.view.stops, **order.stops}
        return self.with_flags(
            habits=[] if order.forget_habits else self.view.habits,
            stops={stop: wanted for stop, wanted in stops.items() if wanted is not None},
            **{name: value for name in _FLAGS if (value := getattr(order, name)) is not None},
        )

    def with_habit(self, game: Game, decision: Decision[Any], keys: tuple[str, ...]) -> "Orders":
        decision.read(keys)
        if (card := _asker(game, decision)) is None:
            raise Refused("Only a card’s yes or no can be answered once and for all.")
        habit = Habit(card, decision.prompt, keys == ("yes",))
        return self.with_flags(habits=[*self.view.habits, habit][-_MOST_HABITS:])

    def by_habit(self, game: Game, decision: Decision[Any]) -> tuple[str, ...] | None:
        """A yes that can't be given is a no, with no wait to show the difference."""
        asked = (_asker(game, decision), decision.prompt) if self.view.habits else None
        for habit in self.view.habits:
            if (habit.card, habit.question) == asked:
                can = any(option.key == "yes" for option in decision.options)
                return ("yes" if habit.yes and can else "no",)
        return None

    def with_secret(self, game: Game, seat: Side, card: Card, id: str, on: bool) -> "Orders":
        offer = next((each for each in _offers(game, seat, card) if each.id == id), None)
        if offer is None:
            raise Refused("That card takes no such order.")
        replaced = {id, *(_REZZES if on and id in _REZZES else ())}
        kept = {
            (ref, name)
            for ref, name in self.secret
            if game.find(ref) and not (ref == card.ref and name in replaced)
        }
        return replace(
            self, secret=frozenset(kept | ({(card.ref, id)} if on != offer.on else set()))
        )

    def on_offer(self, game: Game, seat: Side, card: Card) -> list[SecretOrder]:
        if not self.secret:
            return _offers(game, seat, card)
        return [
            SecretOrder(each.id, each.label, each.on != ((card.ref, each.id) in self.secret))
            for each in _offers(game, seat, card)
        ]

    def allows_trigger(self, source: Ref | None, ability: Conditional) -> bool:
        return ability.assumed != ((source, f"trigger:{ability.name}") in self.secret)

    def rez_due(self, game: Game, decision: Decision[Any]) -> Option[Any] | None:
        """An order that can't be carried out now is passed over, and shows nothing."""
        for option in decision.options if self.secret else ():
            if option.verb == REZ and (card := game.find(option.card)):
                orders = (each for each in _REZZES if (card.ref, each) in self.secret)
                if any(_is_due(game, card, each, decision.window) for each in orders):
                    return option
        return None

    def after_rezzes(self, game: Game) -> "Orders":
        """An order is for one rez, and doesn't come back if the card is derezzed."""
        if not self.secret:
            return self
        kept = {each for each in self.secret if (card := game.find(each[0])) and not card.faceup}
        return self if len(kept) == len(self.secret) else replace(self, secret=frozenset(kept))


def _asker(game: Game, decision: Decision[Any]) -> str | None:
    """The card, if the decision is its yes or no and the player can tell which card it is."""
    if decision.topic is not Topic.CHOICE or decision.source is None:
        return None
    card = game.cards[decision.source.index]
    is_plain = [option.key for option in decision.offered] == ["yes", "no"]
    return card.id if is_plain and knowledge.knows(decision.seat, card) else None


def _wants_last_ice(game: Game, card: Card) -> bool:
    """The window at the server's door is too late for it."""
    return any(AllIcePassed in ability.keys for ability in game.index.abilities_of(card))


def _is_due(game: Game, card: Card, order: str, window: Window | None) -> bool:
    run = game.run
    if order == REZ or run is None:
        return order == REZ
    if order == REZ_AT_ANY_DOOR:
        return window is Window.BEFORE_SERVER
    if order == REZ_AT_THE_DOOR and not _wants_last_ice(game, card):
        return window is Window.BEFORE_SERVER and card.server in doors(game, run)
    if run.server != card.server:
        return False
    if order == REZ_AS_A_RUN_BEGINS:
        return True  # Its first window, even if the run began on another server.
    if window is Window.RUN_START:
        return run.position is None
    return window is Window.APPROACH and position.next_inward(game, run) is None


def _offers(game: Game, seat: Side, card: Card) -> list[SecretOrder]:
    """Each is on or off as it is by default."""
    if card.faceup or card.controller is not seat or card.zone is _DECK:
        return []
    offers = _rezzes(game, card) if card.installed and card.owner is CORP else []
    for ability in _optional_triggers(*game.index.abilities_of(card)):
        if ability.where & place(game, card) and knowledge.is_concealed(game, card):
            label = f"Say yes to: {ability.describe(card.controller)}"
            offers.append(SecretOrder(f"trigger:{ability.name}", label, ability.assumed))
    return offers


@lru_cache(5000)
def _optional_triggers(*abilities: Ability) -> list[Conditional]:
    return [a for a in abilities if isinstance(a, Conditional) and a.optional and not a.asked_early]


def _rezzes(game: Game, card: Card) -> list[SecretOrder]:
    if card.position is not None:
        return [_NEXT_CHANCE]
    if (kind := game.printed(card).type) is CardType.AGENDA:
        return []
    door = _LAST_ICE if _wants_last_ice(game, card) else _THE_DOOR
    return [_NEXT_CHANCE, _RUN_BEGINS, door, *[_ANY_DOOR] * (kind is CardType.ASSET)]
