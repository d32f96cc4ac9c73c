from rezzed.cards.vocabulary import IN_HQ, Draw, EndTheRun, GainSubroutines, Subroutine, for_each
from rezzed.testing import Corp, Runner, card, rezzed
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


class TestEngolo:
    def test_pays_two_to_make_any_ice_a_code_gate_for_that_encounter(self):
        corp, runner = meet("Palisade", Runner(rig=["Engolo"]))
        runner.accept()
        assert corp.card("Palisade").subtypes == {"barrier", "code gate"}
        runner.use("Engolo", "break")
        runner.leave_encounter()
        assert (corp.card("Palisade").subtypes, runner.credits) == ({"barrier"}, 2)
        assert gets_in(runner)

    def test_is_once_a_turn_but_declining_does_not_count(self):
        _, runner = meet("Palisade", Runner(rig=["Engolo"]))
        runner.decline()
        assert not runner.can.use("Engolo", "break")
        runner.finish_run()
        runner.run("R&D")
        runner.accept()
        runner.finish_run()
        runner.run("R&D")
        assert not runner.can.accept()

    def test_is_not_offered_without_two_credits(self):
        _, runner = meet("Palisade", Runner(rig=["Engolo"], credits=1))
        assert runner.prompt is None

    def test_two_credits_give_four_strength(self):
        _, runner = meet("Archangel", Runner(rig=["Engolo"]))
        runner.decline()
        assert not runner.can.use("Engolo", "break")
        runner.use("Engolo", "boost")
        runner.use("Engolo", "break")
        assert (runner.card("Engolo").strength, runner.credits, runner.unbroken) == (6, 2, [])

    def test_the_new_subtype_comes_too_late_for_black_orchestra_and_survives_hush(self):
        corp, runner = meet(
            "Palisade",
            Runner(rig=["Engolo", card("Hush", on="Palisade")], heap=["Black Orchestra"]),
        )
        runner.accept()
        assert (runner.prompt, "code gate" in corp.card("Palisade").subtypes) == (None, True)
