from rezzed.cards.vocabulary import Gain, facts
from rezzed.testing import Corp, Runner
from tests.engine.props import on, runner_identity, runner_turn


def direct_access(server, corp=None, **runner):
    corp, runner = runner_turn(corp, Runner(hand=["Direct Access"], **runner))
    runner.play("Direct Access")
    runner.choose(server)
    return corp, runner


class TestDirectAccess:
    def test_may_go_back_into_the_stack_after_the_run(self):
        _, runner = direct_access("Archives")
        runner.accept()
        assert (runner.deck.count("Direct Access"), runner.heap, runner.running) == (1, [], None)

    def test_is_trashed_if_the_runner_declines_even_after_a_failed_run(self):
        _, runner = direct_access("HQ")
        runner.jack_out()
        runner.decline()
        assert (runner.heap, len(runner.deck)) == (["Direct Access"], 10)

    def test_the_corps_identity_is_blank_before_the_server_is_chosen_but_not_afterwards(self):
        _, runner = direct_access("HQ", Corp(identity="Earth Station"), credits=1)
        assert runner.running == "HQ"
        runner.decline()
        assert not runner.can.run("HQ")

    def test_zahya_misses_the_end_of_the_run_even_if_this_is_shuffled_away(self):
        _, runner = direct_access("R&D", identity="Zahya Sadeghi")
        runner.leave()
        runner.accept()
        assert (runner.prompt, runner.credits, runner.running) == (None, 4, None)
        runner.run("R&D")
        runner.leave()
        runner.accept()
        assert runner.credits == 5

    def test_a_blank_identity_keeps_its_link_and_other_cards_keep_their_abilities(self):
        _, runner = direct_access("Archives", identity="Nasir Meidan", rig=["Desperado"])
        assert runner.link == 1
        runner.decline()
        assert runner.credits == 5

    def test_skorpios_is_back_in_time_to_remove_it(self):
        corp, runner = direct_access("Archives", Corp(identity="Skorpios Defense Systems"))
        runner.decline()
        corp.choose("Direct Access")
        assert runner.removed == ["Direct Access"]

    def test_an_identity_still_sees_it_being_played(self):
        _, runner = direct_access("HQ", identity=runner_identity(on(facts.Played)(Gain(1))))
        assert runner.credits == 5
