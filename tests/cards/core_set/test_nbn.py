from rezzed.cards.vocabulary import THIS, Prevent, Trash, facts, paid
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import gets_in, meet
from tests.engine.props import corp_turn, resource, runner_turn


class TestDataRaven:
    def traced(self):
        corp, runner = meet("Data Raven")
        runner.choose("tag")
        return corp, runner

    def test_the_runner_takes_a_tag_to_go_on(self):
        _, runner = meet("Data Raven")
        assert not runner.can.choose()
        runner.choose("tag")
        assert (runner.tags, runner.encountering) == (1, "Data Raven")

    def test_or_ends_the_run_before_the_trace(self):
        corp, runner = meet("Data Raven")
        runner.choose("End the run")
        assert (runner.tags, runner.running, corp.prompt) == (0, None, None)

    def test_other_ice_brings_no_such_choice(self):
        _, runner = meet("Palisade", Corp(ice={"R&D": [rezzed("Data Raven")]}))
        assert (runner.prompt, runner.tags) == (None, 0)

    def test_avoiding_the_chosen_tag_does_not_end_the_run(self):
        decoy = resource(paid(Trash(THIS), Prevent(), interrupts=(facts.WouldTag,)))
        _, runner = meet("Data Raven", Runner(rig=[decoy]))
        runner.choose("tag")
        runner.use(decoy)
        assert (runner.tags, runner.encountering) == (0, "Data Raven")

    def test_two_credits_lose_the_trace_which_places_a_counter_and_no_tag(self):
        corp, runner = self.traced()
        corp.choose(0)
        runner.choose(2)
        assert (corp.card("Data Raven").counters("power"), runner.tags) == (1, 1)
        assert gets_in(runner)

    def test_three_credits_stop_the_trace(self):
        corp, runner = self.traced()
        corp.choose(0)
        runner.choose(3)
        assert (corp.card("Data Raven").counters("power"), runner.credits) == (0, 2)

    def test_each_counter_is_a_tag_for_no_click_outside_any_run(self):
        corp, runner = corp_turn(Corp(ice={"HQ": [rezzed("Data Raven", power=2)]}))
        assert not runner.can.use("Data Raven")
        corp.use("Data Raven")
        assert (runner.tags, corp.card("Data Raven").counters("power")) == (1, 1)
        corp.use("Data Raven")
        assert (runner.tags, corp.clicks, corp.can.use("Data Raven")) == (2, 3, False)

    def test_its_counters_are_no_use_while_it_is_unrezzed(self):
        corp, _ = corp_turn(Corp(ice={"HQ": [card("Data Raven", power=1)]}))
        assert not corp.can.use("Data Raven")


class TestTollbooth:
    def test_a_runner_who_can_pay_three_has_no_choice(self):
        corp, runner = meet("Tollbooth", Runner(credits=3))
        assert (runner.prompt, runner.credits, corp.credits) == (None, 0, 5)
        assert runner.encountering == "Tollbooth"

    def test_a_runner_with_two_keeps_them_and_the_run_ends(self):
        _, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Tollbooth")]}), Runner(credits=2, rig=["Kongamato"])
        )
        runner.run("R&D")
        assert not runner.can.use("Kongamato")
        assert not gets_in(runner)
        assert runner.credits == 2

    def test_its_subroutine_ends_the_run(self):
        _, runner = meet("Tollbooth")
        assert not gets_in(runner)

    def test_ghost_runner_must_make_up_the_toll(self):
        _, runner = meet("Tollbooth", Runner(credits=1, rig=[card("Ghost Runner", credit=2)]))
        assert (runner.credits, runner.heap) == (0, ["Ghost Runner"])
        assert runner.encountering == "Tollbooth"

    def test_so_must_bad_publicity(self):
        _, runner = meet("Tollbooth", Corp(bad_publicity=1), Runner(credits=2))
        assert (runner.credits, runner.encountering) == (0, "Tollbooth")

    def test_other_ice_has_no_toll(self):
        _, runner = meet("Palisade", Corp(ice={"R&D": [rezzed("Tollbooth")]}))
        assert runner.credits == 5
