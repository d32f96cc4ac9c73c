"""The plays that most tests of runs share."""

from dataclasses import replace

from rezzed.testing import rezzed
from tests.cards.positions import corp_among
from tests.engine.props import referee_of, runner_turn

END = "End the run."


def run_on(server, *sides):
    """The Runner has begun a run on this server."""
    corp, runner = runner_turn(*sides)
    runner.run(server)
    return corp, runner


def run_into(server, *sides):
    """The Runner runs this server, and goes on to whatever happens there."""
    corp, runner = run_on(server, *sides)
    runner.go_on()
    return corp, runner


def rez_in_run(title, server, *sides):
    """The Runner runs this server, and the Corp rezzes that card."""
    corp, runner = run_on(server, *sides)
    corp.rez(title)
    return corp, runner


def meet(ice, *sides, at="R&D"):
    """The Runner runs a server as far as this ice, which is put rezzed outside any other there."""
    corp = corp_among(sides)
    placed = rezzed(ice) if isinstance(ice, str) else ice
    corp = replace(corp, ice={**corp.ice, at: [placed, *corp.ice.get(at, ())]})
    corp, runner = run_on(at, corp, *sides)
    runner.encounter(placed.title)
    return corp, runner


def gets_in(runner):
    """Whether the run, left to itself, reaches an access."""
    before = len(runner.accessed)
    runner.finish_run()
    return len(runner.accessed) > before


def run_through(runner, *servers):
    for server in servers:
        runner.run(server)
        runner.finish_run()


def after_runs_on(servers, *sides):
    """The Corp's turn, after the Runner has run these servers."""
    corp, runner = runner_turn(*sides)
    run_through(runner, *servers)
    runner.end_turn()
    return corp, runner


def trace(corp, runner, corp_spends=0, runner_spends=0):
    """A player who has nothing to decide isn't asked."""
    assert referee_of(corp).game.state.totals.get("TraceBegins"), "No trace has begun."
    for player, spent in ((corp, corp_spends), (runner, runner_spends)):
        if "trace" in (player.prompt or "") and "how much" in player.prompt:
            player.choose(spent)
        else:
            assert spent == 0


def bid(corp, runner, corp_bids, runner_bids):
    """Each player is asked for an amount, in a psi game or a trace."""
    corp.choose(corp_bids)
    runner.choose(runner_bids)
