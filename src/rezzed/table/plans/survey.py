"""Walking the rest of a run on a copy of the game, to see what the Runner would meet.

The copy holds no card that the Runner doesn't know and not the random key, so nothing that
comes of it can give either away."""

from collections.abc import Collection, Coroutine
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Any

from rezzed.engine import knowledge
from rezzed.engine.action import Basic
from rezzed.engine.basic_actions import basic_options
from rezzed.engine.costs import Clicks
from rezzed.engine.credits import POOL
from rezzed.engine.decision import PASS, Decision, Option, Topic, Window
from rezzed.engine.game import Game
from rezzed.engine.run import encounter as encounters
from rezzed.engine.run import position
from rezzed.engine.run.run import take_phases
from rezzed.engine.state.facts import (
    AmountFact,
    ClicksSpent,
    CreditsLost,
    CreditsSpent,
    DamageDone,
    TagsTaken,
    WouldSucceed,
)
from rezzed.engine.state.game_state import freeze, thaw
from rezzed.engine.state.objects import Ref, Server
from rezzed.engine.state.structures import Run, RunPhase
from rezzed.engine.terms import CORP, RUNNER
from rezzed.engine.unknown import stand_in_for
from rezzed.table.plans.money import CLICK, FREE, Price, Stock, credits_held
from rezzed.table.plans.scene import Scene, read_scene

_LOAN = 1000  # So that no toll stops the walk.
_MOST_DECISIONS = 400  # Ice can send the Runner round in circles.
_MOST_TRIES = 8


@dataclass
class Sighting:
    ice: Ref  # Or a card that asks the Runner something as they reach the server.
    rezzed: bool
    scene: Scene | None = None  # None if there is no chance to break it.
    toll: Price = FREE  # Paid on the way to that chance.
    askers: tuple[Ref | None, ...] = ()  # What puts a question to the Runner on the way.
    tags: int = 0  # Taken there, or in passing it, even with every subroutine broken.
    damage: int = 0


@dataclass
class Survey:
    server: Server  # Where the run ends up.
    sightings: list[Sighting] = field(default_factory=list)
    entry: Price = FREE  # To make the run at all.
    credits: dict[str, int] = field(default_factory=dict)
    clicks: int = 0
    arrives: bool = False

    @property
    def path(self) -> list[Ref | Server]:
        return [*(each.ice for each in self.sightings), self.server]


def survey(
    game: Game, server: Server, left_unbroken: Collection[Ref], *, keep_clicks: bool
) -> Survey:
    """From a Runner's action window, an encounter or a chance to jack out.

    `keep_clicks`: where a toll can be paid in several ways, don't pay it in clicks."""
    replies: list[int] = []
    first = None
    for _ in range(_MOST_TRIES):
        walk = _Walk(_as_the_runner_knows_it(game), server, left_unbroken, replies, keep_clicks)
        found = walk.go()
        if found.arrives:
            return found
        first = first or found
        # Answer the latest question that has another answer differently.
        replies = walk.replies
        while replies and replies[-1] + 1 == walk.alternatives[len(replies) - 1]:
            replies.pop()
        if not replies:
            break
        replies[-1] += 1
    assert first is not None
    return first


def _as_the_runner_knows_it(game: Game) -> Game:
    state = thaw(freeze(game.state))
    state.key = bytes(len(state.key))
    for card in state.cards:
        if not knowledge.knows(RUNNER, card):
            card.id = stand_in_for(card)
    return Game(state, game.library)


class _Walk:
    def __init__(
        self,
        game: Game,
        server: Server,
        left_unbroken: Collection[Ref],
        replies: list[int],
        keep_clicks: bool,
    ) -> None:
        self.game = game
        self.found = Survey(server)
        self.replies = list(replies)
        self.alternatives: list[int] = []
        self._left_unbroken = left_unbroken
        self._keep_clicks = keep_clicks
        self._pool = game.runner.credits
        self._left = self._pool  # The most that could still be lost, as the loan isn't theirs.
        self._facts_read = len(game.state.facts)
        self._owed = FREE
        self._askers: tuple[Ref | None, ...] = ()
        self._at_the_door = False
        self._run: Run | None = None
        game.runner.credits += _LOAN

    def go(self) -> Survey:
        rules = self._rules()
        picked = None
        try:
            for _ in range(_MOST_DECISIONS):
                decision: Decision[Any] = rules.send(picked)
                if self.game.state.result or (self._run and self._run.reached_server):
                    break
                picked = decision.read(self._answer(decision))
        except StopIteration:
            pass
        rules.close()
        self._settle_up()
        self.found.arrives = self._run is not None and self._run.reached_server
        return self.found

    def _rules(self) -> Coroutine[Any, Any, object]:
        if self.game.run is not None:
            self._take_stock()
            return self._rest_of_the_run()
        options = basic_options(self.game, RUNNER)
        run = next(o for o in options if o.verb == Basic.RUN and o.server == self.found.server)

        async def whole_run() -> None:
            assert run.value is not None
            await run.value()

        return whole_run()

    async def _rest_of_the_run(self) -> None:
        game, run = self.game, self.game.run
        assert run is not None
        if (encounter := game.encounter) and (ice := game.find(encounter.ice)):
            self.found.sightings.append(Sighting(ice.ref, True))
            self._look_at_encounter()
            await encounters.finish_encounter(game, encounter, ice)
            run.phase, run.jump = RunPhase.END if run.ended else run.jump or RunPhase.MOVEMENT, None
        else:
            run.position = position.next_inward(game, run)
            run.phase = RunPhase.MOVEMENT if run.position is None else RunPhase.APPROACH
        await take_phases(game, run)

    def _answer(self, decision: Decision[Any]) -> tuple[str, ...]:
        if decision.topic is Topic.PRIORITY:
            if decision.seat is RUNNER and self.game.run is not None:
                self._look(decision.window)
            return (PASS,)
        if decision.topic is Topic.JACK_OUT:
            return ("continue",)
        if decision.topic is Topic.PAYMENT and decision.seat is RUNNER:
            sources = frozenset(option.key for option in decision.options)
            if POOL in sources:
                self._owed += Price({sources: decision.most})
                return (POOL,) * decision.most
        if decision.routine is not None:
            return decision.routine
        keys = [option.key for option in sorted(decision.options, key=self._reluctance)]
        if decision.seat is CORP or decision.most != 1 or decision.least != 1:
            return tuple(keys[: decision.least])
        if self._at_the_door and decision.source is not None:
            self._settle_up()
            self.found.sightings.append(Sighting(decision.source, True))
        self._askers += (decision.source,)
        self.alternatives.append(len(keys))
        if len(self.replies) < len(self.alternatives):
            self.replies.append(0)
        return (keys[self.replies[len(self.alternatives) - 1]],)

    def _reluctance(self, option: Option[Any]) -> tuple[bool, bool]:
        costs = option.value if option.verb.startswith("pay:") else ()
        takes_clicks = self._keep_clicks and any(isinstance(cost, Clicks) for cost in costs)
        return option.key not in ("no", PASS), takes_clicks

    def _look(self, window: Window | None) -> None:
        game, found = self.game, self.found
        assert game.run is not None
        found.server = game.run.server
        self._take_stock()
        self._settle_up()
        if window is Window.APPROACH and (ice := position.ice_here(game, game.run)):
            found.sightings.append(Sighting(ice.ref, ice.faceup))
        elif window is Window.ENCOUNTER and game.encounter:
            last = found.sightings[-1] if found.sightings else None
            if last is None or last.ice != game.encounter.ice or last.scene is not None:
                found.sightings.append(Sighting(game.encounter.ice, True))
            self._look_at_encounter()
        self._at_the_door = window is Window.BEFORE_SERVER

    def _take_stock(self) -> None:
        if self._run is None:
            self._run, self.found.clicks = self.game.run, self.game.runner.clicks
        self.found.credits = {**credits_held(self.game), **self.found.credits, POOL: self._pool}

    def _look_at_encounter(self) -> None:
        game, encounter, scene = self.game, self.game.encounter, read_scene(self.game)
        if encounter is None or scene is None or (ice := game.find(scene.ice)) is None:
            return
        purse = replace(scene.purse, credits=self.found.credits)
        self.found.sightings[-1].scene = replace(scene, purse=purse)
        due = encounters.due(game, encounter, ice)
        if ice.ref in self._left_unbroken:
            encounter.skipped += [each.id for each in due]
        else:
            encounters.break_subroutines(game.rules(RUNNER), encounter, ice, due)

    def _settle_up(self) -> None:
        """Charge what has been spent or lost to whatever was last met."""
        facts, found = self.game.state.facts, self.found
        new = list(takewhile(lambda f: not isinstance(f, WouldSucceed), facts[self._facts_read :]))
        paid = [fact for fact in new if isinstance(fact, AmountFact) and fact.side is RUNNER]
        amount = sum(f.amount for f in paid if isinstance(f, CreditsSpent))
        self._left = max(self._left - (amount - self._owed.total), 0)
        lost = min(sum(f.amount for f in paid if isinstance(f, CreditsLost)), self._left)
        self._left -= lost
        clicks = sum(f.amount for f in paid if isinstance(f, ClicksSpent))
        toll = self._owed
        if clicks and found.sightings:
            toll += Price(stock={Stock(CLICK): clicks})
        if (rest := amount + lost - toll.total) > 0:
            toll += Price({frozenset([POOL]): rest})
        if found.sightings:
            found.sightings[-1].toll += toll
            found.sightings[-1].askers += self._askers
            if found.sightings[-1].ice not in self._left_unbroken:
                found.sightings[-1].tags += sum(f.amount for f in new if isinstance(f, TagsTaken))
                found.sightings[-1].damage += sum(
                    f.amount for f in new if isinstance(f, DamageDone)
                )
        else:
            found.entry += toll
        self._facts_read, self._owed, self._askers = len(facts), FREE, ()
