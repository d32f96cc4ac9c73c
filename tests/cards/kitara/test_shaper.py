from rezzed.cards.vocabulary import IN_HQ, Draw, EndTheRun, GainSubroutines, Subroutine, for_each
from rezzed.testing import Corp, Runner, rezzed
from tests.cards.runs import END, gets_in, meet
from tests.engine.props import breaker, free, ice, runner_turn, upgrade

TRASH = "Trash 1 installed program."


class TestKongamato:
    def test_is_trashed_to_break_the_first_subroutine_at_any_strength(self):
        _, runner = meet("Archer", Runner(rig=["Kongamato"]))
        runner.use("Kongamato")
        assert (runner.unbroken, runner.heap) == ([TRASH, TRASH, END], ["Kongamato"])

    def test_a_second_copy_does_not_reach_the_second_subroutine(self):
        _, runner = meet("Eli 1.0", Runner(rig=["Kongamato"] * 2))
        runner.use("Kongamato")
        assert (runner.unbroken, runner.can.use("Kongamato")) == ([END], False)

    def test_the_first_may_be_one_that_the_corp_put_there(self):
        corp, runner = meet("Galahad", Corp(hand=["Merlin"]), Runner(rig=["Kongamato"]))
        corp.choose("Merlin")
        corp.choose("First")
        runner.use("Kongamato")
        assert runner.unbroken == [END]

    def test_needs_an_encounter(self):
        _, runner = runner_turn(Corp(ice={"R&D": ["Palisade"]}), Runner(rig=["Kongamato"]))
        runner.run("R&D")
        assert not runner.can.use("Kongamato")


class TestGbahali:
    def test_is_trashed_to_break_the_last_subroutine_at_any_strength(self):
        _, runner = meet("Archer", Runner(rig=["Gbahali"]))
        runner.use("Gbahali")
        assert (runner.unbroken, runner.heap) == (["Gain 2[credit].", TRASH, TRASH], ["Gbahali"])

    def test_a_second_copy_does_not_reach_the_one_before(self):
        _, runner = meet("Eli 1.0", Runner(rig=["Gbahali"] * 2))
        runner.use("Gbahali")
        assert (runner.unbroken, runner.can.use("Gbahali")) == ([END], False)

    def test_breaks_one_that_is_gained_after_the_rest_were_broken(self):
        extra, tool, button = (
            Subroutine(EndTheRun(), dormant=True),
            breaker(3),
            upgrade(free(Draw(1))),
        )
        corp, runner = meet(
            ice(extra, GainSubroutines(extra, times=for_each(IN_HQ))),
            Corp(hand=["Tithe"] * 3, roots={"HQ": [rezzed(button)]}),
            Runner(rig=[tool, "Gbahali"]),
        )
        runner.use(tool, "smash")
        corp.use(button)
        assert runner.unbroken == [END]
        runner.use("Gbahali")
        assert gets_in(runner)

    def test_needs_a_subroutine(self):
        _, runner = meet("Tour Guide", Runner(rig=["Gbahali"]))
        assert not runner.can.use("Gbahali")
