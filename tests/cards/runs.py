"""The plays that most tests of runs share."""

from dataclasses import replace

from rezzed.testing import Corp, rezzed
from tests.engine.props import runner_turn

END = "End the run."


def meet(ice, *sides):
    """The Runner runs R&D as far as this ice, which is put rezzed outside any other there."""
    corp = next((each for each in sides if isinstance(each, Corp)), Corp())
    placed = rezzed(ice) if isinstance(ice, str) else ice
    others = [each for each in sides if each is not corp]
    corp = replace(corp, ice={**corp.ice, "R&D": [placed, *corp.ice.get("R&D", ())]})
    corp, runner = runner_turn(corp, *others)
    runner.run("R&D")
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


def trace(corp, runner, corp_spends=0, runner_spends=0):
    """A player who has nothing to decide isn't asked."""
    for player, spent in ((corp, corp_spends), (runner, runner_spends)):
        if "trace" in (player.prompt or "") and "how much" in player.prompt:
            player.choose(spent)
        else:
            assert spent == 0


def bid(corp, runner, corp_bids, runner_bids):
    corp.choose(corp_bids)
    runner.choose(runner_bids)
