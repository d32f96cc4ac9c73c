from rezzed.cards.vocabulary import RUNNER, Derez, LoseClicks, Sub, has
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import END, gets_in, meet
from tests.engine.props import free, ice, resource, runner_turn


class TestNextSilver:
    def test_alone_it_ends_the_run_once(self):
        _, runner = meet("NEXT Silver")
        assert runner.unbroken == [END]
        assert not gets_in(runner)

    def test_counts_rezzed_next_ice_on_every_server_and_nothing_else(self):
        others = {
            "HQ": [rezzed("NEXT Bronze"), rezzed("Palisade"), "NEXT Bronze"],
            "Archives": [rezzed("NEXT Silver")],
        }
        corp, runner = meet(
            "NEXT Silver", Corp(ice=others, archives=[card("NEXT Bronze", faceup=True)])
        )
        assert runner.unbroken == [END] * 3
        assert corp.card("NEXT Bronze", at="HQ").subroutines == [END]

    def test_loses_one_as_soon_as_other_next_ice_is_derezzed(self):
        switch = resource(free(Derez(has(Sub.CODE_GATE))))
        _, runner = meet(
            "NEXT Silver", Corp(ice={"HQ": [rezzed("NEXT Bronze")]}), Runner(rig=[switch])
        )
        assert runner.unbroken == [END] * 2
        runner.use(switch)
        assert runner.unbroken == [END]


class TestHeinleinGrid:
    def at_eli(self, server="R&D", grid=True, **runner):
        roots = {server: [card("Heinlein Grid", faceup=grid)]}
        return meet("Eli 1.0", Corp(roots=roots), Runner(**runner))[1]

    def test_the_click_for_the_run_is_safe_and_one_lost_in_it_empties_the_pool(self):
        runner = self.at_eli(rig=[card("Ghost Runner", credit=3)])
        assert runner.credits == 5
        runner.use("Eli 1.0")
        assert (runner.credits, runner.card("Ghost Runner").counters("credit")) == (0, 3)

    def test_a_run_on_another_server_is_safe(self):
        runner = self.at_eli("HQ")
        runner.use("Eli 1.0")
        assert (runner.clicks, runner.credits) == (2, 5)

    def test_does_nothing_unrezzed(self):
        runner = self.at_eli(grid=False)
        runner.use("Eli 1.0")
        assert (runner.clicks, runner.credits) == (2, 5)

    def test_clicks_spent_on_manegarm_skunkworks_empty_the_pool(self):
        roots = {"HQ": [rezzed("Heinlein Grid"), rezzed("Manegarm Skunkworks")]}
        _, runner = runner_turn(Corp(roots=roots))
        runner.run("HQ")
        runner.choose("[click]")
        assert (runner.clicks, runner.credits) == (1, 0)

    def test_with_no_click_to_lose_nothing_is_lost(self):
        roots = {"R&D": [rezzed("Heinlein Grid")]}
        _, runner = meet(ice(LoseClicks(1, RUNNER)), Corp(roots=roots), Runner(clicks=1))
        runner.leave_encounter()
        assert runner.credits == 5

    def test_clicks_outside_a_run_are_safe(self):
        _, runner = runner_turn(Corp(roots={"HQ": [rezzed("Heinlein Grid")]}))
        runner.take_credit()
        runner.take_credit()
        assert runner.credits == 7
