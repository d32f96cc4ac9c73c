from rezzed.testing import Corp, Runner, rezzed
from tests.cards.runs import gets_in, meet
from tests.engine.props import runner_turn

GRIP = ["Sure Gamble"] * 5


def at_rnd(ice, grip=GRIP, **corp):
    corp, runner = runner_turn(Corp(ice=ice, **corp), Runner(hand=grip))
    runner.run("R&D")
    runner.go_on()
    return corp, runner


class TestFormicary:
    def test_is_rezzed_to_become_the_innermost_ice_and_be_encountered(self):
        corp, runner = at_rnd({"HQ": ["Formicary"], "R&D": ["Tithe"]})
        corp.accept()
        assert (corp.ice("R&D"), corp.ice("HQ"), corp.credits) == (["Tithe", "Formicary"], [], 3)
        assert runner.encountering == "Formicary"
        runner.accept()
        assert (len(runner.hand), gets_in(runner)) == (3, True)

    def test_stays_secret_if_declined(self):
        corp, runner = at_rnd({"HQ": ["Formicary"]})
        corp.decline()
        assert (corp.card("Formicary").known_to, runner.accessing) == ({"corp"}, "Hedge Fund")

    def test_does_nothing_if_already_rezzed_uninstalled_or_too_dear(self):
        for corp, runner in (
            at_rnd({"HQ": [rezzed("Formicary")]}),
            at_rnd({}, hand=["Formicary"]),
            at_rnd({"HQ": ["Formicary"]}, credits=1),
        ):
            assert (corp.ice("R&D"), runner.accessing) == ([], "Hedge Fund")

    def test_ends_the_run_if_the_runner_will_not_or_cannot_suffer_two(self):
        _, runner = meet("Formicary", Runner(hand=GRIP))
        runner.decline()
        assert (runner.running, len(runner.hand)) == (None, 5)
        corp, runner = meet("Formicary", Runner(hand=GRIP[:2]))
        runner.accept()
        assert (gets_in(runner), corp.won) == (True, None)

    def test_a_second_copy_waits_for_the_second_approach(self):
        corp, runner = at_rnd({"HQ": ["Formicary"], "Archives": ["Formicary"]})
        corp.accept()
        assert (corp.prompt, runner.encountering) == (None, "Formicary")
        runner.accept()
        corp.accept()
        runner.accept()
        assert (corp.ice("R&D"), len(runner.hand)) == (["Formicary"] * 2, 1)
        assert gets_in(runner)

    def test_moves_in_from_further_out_on_the_same_server(self):
        corp, runner = at_rnd({"R&D": ["Formicary", "Tithe"]})
        corp.accept()
        assert (corp.ice("R&D"), runner.encountering) == (["Tithe", "Formicary"], "Formicary")

    def test_moves_but_is_not_encountered_once_skunkworks_has_ended_the_run(self):
        corp, runner = at_rnd({"HQ": ["Formicary"]}, roots={"R&D": [rezzed("Manegarm Skunkworks")]})
        runner.decline()
        corp.accept()
        assert (corp.ice("R&D"), runner.running, len(runner.hand)) == (["Formicary"], None, 5)

    def test_the_corp_can_put_it_ahead_of_skunkworks(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Formicary"]}, roots={"R&D": [rezzed("Manegarm Skunkworks")]})
        )
        corp.take_full_control()
        runner.run("R&D")
        corp.choose("Formicary")
        corp.accept()
        assert corp.ice("R&D") == ["Formicary"]
