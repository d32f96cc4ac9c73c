from rezzed.cards.vocabulary import ICE, THIS, Draw, ForceEncounter
from rezzed.testing import Corp, Runner, rezzed
from tests.cards.runs import gets_in, meet
from tests.engine.props import breaker, free, ice, resource


class TestKomainu:
    def test_one_damage_for_each_card_empties_the_grip_without_a_flatline(self):
        corp, runner = meet("Komainu", Corp(hand=["Tithe"]), Runner(hand=["Cloak"] * 3))
        assert runner.unbroken == ["Do 1 net damage."] * 3
        assert gets_in(runner)
        assert (runner.hand, runner.heap, corp.won) == ([], ["Cloak"] * 3, None)

    def test_an_empty_grip_gives_it_none(self):
        _, runner = meet("Komainu")
        assert runner.unbroken == []

    def test_each_is_broken_by_itself(self):
        _, runner = meet("Komainu", Runner(hand=["Cloak"] * 3, rig=["Kongamato"]))
        runner.use("Kongamato")
        runner.finish_run()
        assert runner.hand == ["Cloak"]

    def test_a_card_drawn_during_the_encounter_adds_none(self):
        library = resource(free(Draw(1)))
        _, runner = meet("Komainu", Runner(hand=["Cloak"], rig=[library]))
        runner.use(library)
        assert (len(runner.hand), len(runner.unbroken)) == (2, 1)

    def test_has_them_from_its_own_encounter_until_the_run_ends(self):
        corp, runner = meet(
            ice(), Corp(ice={"R&D": [rezzed("Komainu")]}), Runner(hand=["Cloak"] * 2)
        )
        assert corp.card("Komainu").subroutines == []
        runner.encounter("Komainu")
        runner.leave_encounter()
        assert len(corp.card("Komainu").subroutines) == 2
        runner.finish_run()
        assert corp.card("Komainu").subroutines == []

    def test_a_second_encounter_in_the_run_adds_to_them(self):
        tool, echo = breaker(2, strength=1), ice(ForceEncounter(ICE & ~THIS))
        _, runner = meet(
            "Komainu", Corp(ice={"R&D": [rezzed(echo)]}), Runner(hand=["Cloak"] * 2, rig=[tool])
        )
        runner.use(tool, "smash")
        runner.encounter(echo)
        runner.encounter("Komainu")
        assert len(runner.unbroken) == 4
