"""The phases of a run, step by step (CR 6.9)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rezzed.engine import costs, loops, paying, queries
from rezzed.engine.abilities.ability import Ability
from rezzed.engine.breach import BreachServer
from rezzed.engine.checkpoint import checkpoint
from rezzed.engine.decision import CORRECTED, Decision, Option, Topic, Window
from rezzed.engine.effects.effect import Effect
from rezzed.engine.history import record
from rezzed.engine.lingering import linger
from rezzed.engine.queries import Purpose
from rezzed.engine.rules_cited import Rule
from rezzed.engine.run import position
from rezzed.engine.run.encounter import encounter_ice
from rezzed.engine.run.ending import JackOut
from rezzed.engine.state import facts
from rezzed.engine.state.lingering import Args
from rezzed.engine.state.objects import Server
from rezzed.engine.state.structures import Run, RunPhase
from rezzed.engine.terms import CORP, RUNNER, Act, Span, Stat
from rezzed.engine.timing import last_step, step
from rezzed.engine.windows.interrupt import adjusted
from rezzed.engine.windows.paid import paid_window

if TYPE_CHECKING:
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text


async def make_run(
    text: "Text", server: Server, linked: Sequence[tuple[Ability, Args]] = ()
) -> bool:
    """Run a server whose costs are paid, and say whether it was successful.

    `linked` abilities last for this run (CR 9.11.5)."""
    game = text.game
    run = game.begin(Run(server=server))  # CR 6.9.1a
    game.say(RUNNER, f"runs {server.name}.", by=text, rule=Rule.RUNNING)
    for ability, args in linked:
        linger(text, ability, Span.RUN, args=args)
    await take_phases(game, run)
    await _run_ends(game, run)
    return run.successful


async def take_phases(game: "Game", run: Run) -> None:
    """From the start of the run's current phase."""
    while run.phase is not RunPhase.END:
        following = await _PHASES[run.phase](game, run)
        if run.jump and run.approaches > loops.ROUNDS:
            await _break_loop(game, run)
        run.follows = None if run.jump else run.phase
        run.phase = RunPhase.END if _is_over(game, run) else run.jump or following
        run.jump = None


async def _break_loop(game: "Game", run: Run) -> None:
    """CR 10.1.6b: the Runner must jack out, and if they can't, the Corp must let them through."""
    game.say(None, "The run is going round in a loop, which must end.", rule=Rule.LOOPS)
    await game.rules(RUNNER).do(JackOut())
    run.position, run.jump = None, RunPhase.MOVEMENT


def _is_over(game: "Game", run: Run) -> bool:
    return run.ended or game.server_state(run.server) is None  # CR 4.6.8e


def _goes_on(game: "Game", run: Run) -> bool:
    """Whether the current phase takes its next step (CR 6.1.3d, 6.1.4)."""
    return run.jump is None and not _is_over(game, run)


async def _initiation(game: "Game", run: Run) -> RunPhase:
    """CR 6.9.1"""
    run.fund = queries.player_stat(game, Stat.BAD_PUBLICITY, CORP)  # b
    ice = len(queries.ice_protecting(game, run.server))
    await step(
        game, facts.RunBegins(side=RUNNER, server=run.server, ice=ice), lambda: not run.ended
    )  # c
    if _goes_on(game, run):
        run.position = position.outermost(game, run)  # d
        await paid_window(game, Window.RUN_START)  # e
    return RunPhase.APPROACH if position.ice_here(game, run) else RunPhase.MOVEMENT  # f


async def _approach(game: "Game", run: Run) -> RunPhase:
    """CR 6.9.2"""
    run.passed = False
    run.approaches += 1

    def approaching() -> bool:
        return _goes_on(game, run) and position.ice_here(game, run) is not None  # CR 6.2.7a

    if ice := position.ice_here(game, run):
        game.say(
            RUNNER,
            "approaches ",
            ice,
            queries.ice_whereabouts(game, ice),
            ".",
            rule=Rule.APPROACHING,
        )
        was = queries.last_known(game, ice)
        await step(game, facts.IceApproached(side=RUNNER, card=ice.ref, was=was), approaching)  # a
    if approaching():
        await paid_window(game, Window.APPROACH)  # b
    ice = position.ice_here(game, run)
    return RunPhase.ENCOUNTER if ice and ice.faceup else RunPhase.MOVEMENT  # c


async def _encounter(game: "Game", run: Run) -> RunPhase:
    """CR 6.9.3"""
    if (ice := position.ice_here(game, run)) and ice.faceup:
        run.passed = False
        await encounter_ice(game, ice)
    return RunPhase.MOVEMENT


async def _movement(game: "Game", run: Run) -> RunPhase:
    """CR 6.9.4"""
    run.passed = True
    if ice := position.ice_here(game, run):  # a
        game.say(RUNNER, "passes ", ice, ".", rule=Rule.PASSING)
        was = queries.last_known(game, ice)
        after = run.last_encounter if run.follows is RunPhase.ENCOUNTER else 0
        outermost = position.outermost(game, run) == run.position
        passed = facts.IcePassed(
            side=RUNNER, card=ice.ref, was=was, after_encounter=after, outermost=outermost
        )
        record(game, passed)
    if position.next_inward(game, run) is None:  # Even with no ice (CR 9.12.2d).
        record(game, facts.AllIcePassed(side=RUNNER, server=run.server))
    await checkpoint(game)
    if _goes_on(game, run):
        await paid_window(game, Window.PASSED_ICE)  # b
    if _goes_on(game, run):
        await _offer_to_jack_out(game, run)  # c
    if _goes_on(game, run):
        run.position, run.passed = position.next_inward(game, run), False  # d
        game.changed()
        ahead = Window.BEFORE_SERVER if run.position is None else Window.BEFORE_ICE
        await paid_window(game, ahead)  # e
    if run.position is not None:  # f
        return RunPhase.APPROACH
    if _goes_on(game, run):
        would = facts.WouldApproachServer(side=RUNNER, server=run.server)
        await adjusted(game.rules(RUNNER), would)
        game.say(RUNNER, f"approaches {run.server.name}.", rule=Rule.REACHING)
        approach = facts.ServerApproached(side=RUNNER, server=run.server)
        await step(game, approach, lambda: run.jump is None)  # g
    return RunPhase.SUCCESS  # h


async def _offer_to_jack_out(game: "Game", run: Run) -> None:
    picked = CORRECTED
    while picked is CORRECTED and _goes_on(game, run):
        purpose = Purpose(Act.JACK_OUT, RUNNER, server=run.server)
        if queries.prohibition(game, purpose):
            return
        ahead = run.server.name if position.next_inward(game, run) is None else "the next ice"
        options = [Option("continue", "Continue", False), Option("jack_out", "Jack out", True)]
        if cost := queries.additional_costs(game, purpose):
            options[1].cost = costs.words(cost, RUNNER)
            options[1].refusal = paying.shortfall(game.rules(RUNNER), purpose, cost)
        prompt = f"Go on to {ahead}?"
        (picked,) = await Decision(RUNNER, Topic.JACK_OUT, prompt, options.copy, reopens=True)
        if picked is CORRECTED:
            await checkpoint(game)
        elif picked.value:
            await game.rules(RUNNER).do(JackOut())


@dataclass(frozen=True, slots=True)
class _DeclareSuccessful(Effect[facts.WouldSucceed | None, None]):
    run: Run

    def foresee(self, text: "Text") -> facts.WouldSucceed | None:
        server = self.run.server
        if queries.prohibition(text.game, Purpose(Act.SUCCEED, RUNNER, server=server)):
            return None
        return facts.WouldSucceed(side=RUNNER, server=server)

    async def resolve(self, text: "Text", plan: facts.WouldSucceed | None) -> None:
        game, run = text.game, self.run
        if plan is not None and self.foresee(text):  # An interrupt may have changed the server.
            run.successful = True
            game.say(RUNNER, f"makes a successful run on {run.server.name}.", rule=Rule.SUCCEEDING)
            record(game, facts.RunSuccessful(side=RUNNER, server=run.server))


async def _success(game: "Game", run: Run) -> RunPhase:
    """CR 6.9.5"""
    text = game.rules(RUNNER)
    run.reached_server = True
    await text.do(_DeclareSuccessful(run))  # a
    if _goes_on(game, run):
        await text.do(BreachServer(run.server))  # b
    return RunPhase.END


async def _run_ends(game: "Game", run: Run) -> None:
    """CR 6.9.6"""
    run.position = None
    run.fund = 0  # b
    if not run.reached_server and game.server_state(run.server):  # c
        await step(game, facts.RunUnsuccessful(side=RUNNER, server=run.server))
    game.say(None, "The run ends.", rule=Rule.RUN_ENDS)
    ends = facts.RunEnds(
        side=RUNNER, server=run.server, successful=run.successful, accesses=run.accesses
    )
    run.is_complete = True
    await last_step(game, run, ends)  # d


_PHASES = {
    RunPhase.INITIATION: _initiation,
    RunPhase.APPROACH: _approach,
    RunPhase.ENCOUNTER: _encounter,
    RunPhase.MOVEMENT: _movement,
    RunPhase.SUCCESS: _success,
}
