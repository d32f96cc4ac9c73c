"""Answering for the Runner, by a way through one encounter or a plan for a whole run.

These are ordinary answers. Each is given only if what is left still costs what was shown."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from rezzed.engine.decision import PASS, Decision, Shape, Topic, Window
from rezzed.engine.effects.breaking import subroutine_key
from rezzed.engine.game import Game
from rezzed.engine.state.facts import SubroutineResolved
from rezzed.engine.state.objects import Ref
from rezzed.engine.state.structures import RunPhase
from rezzed.engine.terms import RUNNER, Span
from rezzed.table.plans.money import FREE, Price, Purse, credits_held
from rezzed.table.plans.route import ASK, FIRE, NOTHING, Leg, Route, price_again
from rezzed.table.plans.scene import Scene, read_scene
from rezzed.table.plans.ways import Step, Way, take, weight

PRICE_CHANGED = "The price changed."


class Move(NamedTuple):
    keys: tuple[str, ...]
    is_paced: bool = False  # The Corp should have time to see what came before it.


@dataclass(frozen=True)
class _Errand:
    encounter: int
    steps: tuple[Step, ...]
    leaves: frozenset[str]
    passes: bool  # When the steps are done.
    is_paced: bool = False
    under_way: Step | None = None


def _price(legs: Sequence[Leg]) -> Price:
    return sum((leg.price for leg in legs), FREE)


def _rig(game: Game) -> frozenset[Ref]:
    return frozenset(card.ref for card in game.installed() if card.controller is RUNNER)


class Pilot:
    """Its fields are replaced and never changed, so a shallow copy is independent."""

    def __init__(self) -> None:
        self.route: Route | None = None
        self.stopped: str | None = None  # Why, if it gave up.
        self._ahead: tuple[Leg, ...] = ()
        self._rig: frozenset[Ref] = frozenset()
        self._has_begun = False
        self._errand: _Errand | None = None
        self._asked_at: int | None = None  # An encounter that was left to the Runner.

    def follow(self, game: Game, route: Route) -> None:
        self.stop()
        self._rig, self._has_begun = _rig(game), False
        self.route, self._ahead = route, route.legs

    def break_with(self, game: Game, scene: Scene, way: Way) -> None:
        assert game.encounter is not None
        broken = {id for step in way.steps for id in step.subroutines}
        leaves = frozenset(scene.unbroken) - broken
        self._errand = _Errand(game.encounter.id, way.steps, leaves, passes=not leaves)

    def stop(self, why: str | None = None) -> None:
        is_busy = self.route is not None or self._errand is not None
        self.stopped = why if is_busy or why is None else self.stopped
        self.route, self._ahead, self._errand, self._asked_at = None, (), None, None

    def notice(self, game: Game) -> None:
        """Let go of what is over."""
        errand, run = self._errand, game.run
        if errand and (game.encounter is None or game.encounter.id != errand.encounter):
            self._errand = None
        is_over = run.phase in (RunPhase.SUCCESS, RunPhase.END) if run else self._has_begun
        self._has_begun = run is not None
        if is_over and (self.route or self.stopped):
            self.stop()

    def move(
        self, game: Game, decision: Decision[Any], *, waits: bool, asks_payment: bool
    ) -> Move | None:
        """None: it is for the Runner to answer."""
        if self.route is None and self._errand is None:
            return None
        if decision.topic is Topic.ACTION:
            self.stop()
        elif decision.window is Window.ENCOUNTER:
            return self._at_encounter(game, waits)
        elif decision.topic is Topic.JACK_OUT and self.route:
            return self._at_jack_out(game)
        elif decision.topic is Topic.PAYMENT and not asks_payment:
            return self._pay(game, decision)
        elif step := self._errand and self._errand.under_way:
            if decision.topic is Topic.BREAK and decision.source == step.tool.card:
                return self._break(decision, tuple(map(subroutine_key, step.subroutines)))
            if decision.shape is Shape.NUMBER and decision.source == step.tool.card:
                return None if step.tool.x is None else Move((str(step.tool.x),))
        return None

    def _break(self, decision: Decision[Any], keys: tuple[str, ...]) -> Move | None:
        """Paying for the ability can change which subroutines there are."""
        offered = {option.key for option in decision.options}
        if offered.issuperset(keys) and decision.least <= len(keys) <= decision.most:
            return Move(keys)
        self.stop(PRICE_CHANGED)
        return None

    def _at_encounter(self, game: Game, waits: bool) -> Move | None:
        if self._errand is None and read_scene(game) is None:  # The ice has gone already.
            return None if waits else Move((PASS,))
        if self._errand is None and not self._start_leg(game):
            return None
        errand = self._errand
        assert errand is not None
        if not _still_holds(read_scene(game), errand):
            self.stop(PRICE_CHANGED)
            return None
        if errand.steps:
            step = errand.steps[0]
            self._errand = replace(errand, steps=errand.steps[1:], under_way=step)
            # One pause to boost and one to break is enough to follow.
            before = errand.under_way
            is_new = before is None or bool(before.subroutines) != bool(step.subroutines)
            return Move((step.tool.key,), errand.is_paced and is_new)
        self._errand = None
        if errand.passes and not waits:
            return Move((PASS,), errand.is_paced)
        self._asked_at = errand.encounter
        return None

    def _start_leg(self, game: Game) -> bool:
        encounter = game.encounter
        assert encounter is not None
        if self._asked_at == encounter.id:
            return False
        if encounter.forced:
            self.stop(PRICE_CHANGED)
        if (legs := self._check(game, at_ice=True)) is None:
            return False
        leg, self._ahead = legs[0], legs[1:]
        scene = leg.sighting.scene
        if leg.approach == ASK or scene is None:
            self._asked_at = encounter.id
            return False
        leaves = frozenset(scene.unbroken if leg.approach == FIRE else ())
        steps = leg.way.steps if leg.way else ()
        self._errand = _Errand(encounter.id, steps, leaves, passes=True, is_paced=True)
        return True

    def _at_jack_out(self, game: Game) -> Move | None:
        if self._asked_at is not None:
            encounter, self._asked_at = self._asked_at, None
            if any(f.encounter == encounter for f in game.facts(SubroutineResolved, Span.RUN)):
                self.stop("A subroutine fired.")
        if (legs := self._check(game, at_ice=False)) is None:
            return None
        self._ahead = legs
        return Move(("continue",), is_paced=True)

    def _check(self, game: Game, *, at_ice: bool) -> tuple[Leg, ...] | None:
        """The rest of the route as it is now, unless that isn't what the Runner agreed to."""
        if self.route is None or game.run is None:
            return None
        if not _rig(game) <= self._rig:
            self.stop("You have installed something.")
            return None
        now = price_again(game, game.run.server, self._ahead)
        passed = len(self._ahead) - len(now.legs)
        agreed = self._ahead[max(passed, 0) :]
        if at_ice and agreed:  # Its toll is paid.
            agreed = (replace(agreed[0], toll=now.legs[0].toll), *agreed[1:])
        behind = self._ahead[: max(passed, 0)]  # An answer on the way may have bypassed some.
        is_same = (
            all(leg.approach == NOTHING or leg.sighting.askers for leg in behind)
            and now.destination == self.route.destination
            and _terms(now.legs) == _terms(agreed)
        )
        if not is_same or (at_ice and not now.legs):
            self.stop(PRICE_CHANGED)
            return None
        return now.legs

    def _pay(self, game: Game, decision: Decision[Any]) -> Move:
        steps = self._errand.steps if self._errand else ()
        later = sum((step.tool.price for step in steps), FREE)
        # With no errand this is a toll, and the first leg's own.
        legs = self._ahead if self._errand else self._ahead[1:]
        if not self._errand and self._ahead and (way := self._ahead[0].way):
            later += way.price
        offered = {option.key: option.most for option in decision.options}
        purse = Purse({**credits_held(game), **offered}, {})
        return Move(tuple(purse.split(frozenset(offered), decision.most, later + _price(legs))))


def _terms(legs: Sequence[Leg]) -> object:
    def shape(leg: Leg) -> object:
        scene = leg.sighting.scene
        fires = list(scene.unbroken.values()) if scene and leg.approach == FIRE else []
        return leg.sighting.ice, leg.sighting.rezzed, leg.approach, fires

    price = _price(legs)
    return [shape(leg) for leg in legs], price.total, weight(price, ())


def _still_holds(scene: Scene | None, errand: _Errand) -> bool:
    if scene is None:  # Breaking the ice can send it away.
        return not errand.steps and not errand.leaves
    tools = {(tool.key, tool.x): tool for tool in scene.tools}
    way: Way | None = Way(frozenset(scene.unbroken))
    for step in errand.steps:
        tool = tools.get((step.tool.key, step.tool.x))
        if way is None or tool is None or not tool.price.is_same_as(step.tool.price):
            return False
        way = take(scene, way, Step(tool, step.subroutines))
    return way is not None and way.left == errand.leaves
