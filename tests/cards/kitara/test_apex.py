from rezzed.testing import Corp, Runner, card
from tests.engine.props import asset, runner_turn


class TestConsume:
    def test_gains_a_counter_for_each_corp_card_that_you_trash(self):
        _, runner = runner_turn(Corp(hand=[asset()]), Runner(rig=["Consume", "Fall Guy"]))
        runner.use("Fall Guy", "gain")
        runner.run("HQ")
        runner.trash()
        runner.accept()
        assert runner.card("Consume").counters("virus") == 1

    def test_cashes_in_every_counter_hivemind_s_too(self):
        _, runner = runner_turn(Runner(rig=[card("Consume", virus=2), card("Hivemind", virus=2)]))
        runner.use("Consume")
        assert (runner.credits, runner.clicks) == (13, 3)
        assert [runner.card(each).counters("virus") for each in runner.rig] == [0, 0]


class TestAssimilator:
    def turned(self, title, *rig):
        _, runner = runner_turn(
            Runner(identity="Apex", rig=["Assimilator", *rig, card(title, faceup=False)])
        )
        runner.use("Assimilator")
        return runner

    def test_turns_up_even_what_apex_could_not_install(self):
        runner = self.turned("Scrubber")
        assert (runner.card("Scrubber").counters("credit"), runner.credits, runner.clicks) == (
            2,
            5,
            2,
        )
        assert not runner.can.use("Assimilator")

    def test_an_event_is_trashed_unplayed(self):
        runner = self.turned("Sure Gamble")
        assert (runner.heap, runner.credits) == (["Sure Gamble"], 5)

    def test_a_second_console_displaces_the_first(self):
        assert self.turned("Desperado", "Heartbeat").heap == ["Heartbeat"]
