from rezzed.testing import Corp, Runner, rezzed
from tests.cards.runs import run_through
from tests.engine.props import runner_turn


class TestWatchTheWorldBurn:
    def test_removes_the_first_non_agenda_and_every_copy_accessed_later_and_ends_your_actions(self):
        corp, runner = runner_turn(
            Corp(
                roots={"Server 1": ["Hostile Takeover", "Red Herrings", "Bernice Mai"]},
                deck=["Hedge Fund", "Red Herrings", "Bernice Mai"],
                archives=["Red Herrings"],
            ),
            Runner(hand=["Watch the World Burn"]),
        )
        runner.play("Watch the World Burn")
        runner.choose("Hostile Takeover")
        runner.steal()
        runner.choose("Red Herrings")
        runner.leave()
        assert (corp.removed, runner.points, corp.is_active) == (["Red Herrings"], 1, True)
        corp.end_turn()
        run_through(runner, "R&D", "R&D", "Archives")
        assert corp.removed == ["Red Herrings"] * 3

    def test_nothing_after_an_unsuccessful_run(self):
        corp, runner = runner_turn(
            Corp(ice={"Server 1": [rezzed("Vanilla")]}), Runner(hand=["Watch the World Burn"])
        )
        runner.play("Watch the World Burn")
        runner.finish_run()
        corp.end_turn()
        run_through(runner, "R&D")
        assert corp.removed == []
