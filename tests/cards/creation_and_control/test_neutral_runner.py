from rezzed.testing import Corp, Runner, card, rezzed
from tests.engine.props import corp_turn, runner_turn


class TestDailyCasts:
    def test_pays_two_at_the_start_of_four_runner_turns(self):
        corp, runner = runner_turn(Runner(hand=["Daily Casts"], credits=3))
        runner.install("Daily Casts")
        for paid in (0, 2, 4, 6):
            assert runner.card("Daily Casts").counters("credit") == 8 - paid
            runner.end_turn()
            assert runner.credits == paid
            corp.end_turn()
        assert (runner.credits, runner.heap) == (8, ["Daily Casts"])

    def test_is_loaded_with_no_order_asked_among_other_triggers(self):
        _, runner = runner_turn(Runner(identity="Topan", hand=["Daily Casts", "Sure Gamble"]))
        runner.use("Topan")
        runner.choose("Daily Casts")
        assert (runner.prompt, runner.card("Daily Casts").counters("credit")) == (None, 8)


class TestDirtyLaundry:
    def played(self, server):
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Palisade")]}), Runner(hand=["Dirty Laundry"])
        )
        runner.play("Dirty Laundry")
        runner.choose(server)
        return runner

    def test_pays_only_when_the_successful_run_is_over(self):
        runner = self.played("R&D")
        runner.go_on()
        assert (runner.accessing, runner.credits) == ("Hedge Fund", 3)
        runner.finish_run()
        assert runner.credits == 8

    def test_an_unsuccessful_run_pays_nothing(self):
        runner = self.played("HQ")
        runner.finish_run()
        assert runner.credits == 3


class TestSameOldThing:
    def test_replays_an_event_at_its_cost(self):
        _, runner = runner_turn(
            Runner(
                rig=["Same Old Thing"],
                heap=["Sure Gamble", "Diesel", "Corroder"],
                hand=["Easy Mark"],
            )
        )
        runner.use("Same Old Thing")
        assert runner.choices == ["Diesel", "Sure Gamble"]
        runner.choose("Sure Gamble")
        assert (runner.credits, runner.clicks, runner.rig) == (9, 2, [])

    def test_cannot_play_a_priority_event(self):
        _, runner = runner_turn(
            Runner(rig=["Same Old Thing"], heap=["Making an Entrance", "Diesel", "Easy Mark"])
        )
        runner.use("Same Old Thing")
        assert runner.choices == ["Diesel", "Easy Mark"]


class TestTheSource:
    def test_agendas_need_one_more_advancement_until_one_is_scored(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [card("Hostile Takeover", advancement=2)]}),
            Runner(rig=["The Source"]),
        )
        assert not corp.can.score("Hostile Takeover")
        corp.advance("Hostile Takeover")
        corp.score("Hostile Takeover")
        assert runner.heap == ["The Source"]

    def test_stealing_costs_three_and_trashes_it(self):
        _, runner = runner_turn(Corp(hand=["Offworld Office"]), Runner(rig=["The Source"]))
        runner.run("HQ")
        runner.steal()
        assert (runner.credits, runner.points, runner.heap) == (2, 2, ["The Source"])
