from rezzed.cards.vocabulary import (
    ENCOUNTERED,
    ICE,
    THIS,
    EndTheRun,
    ForceEncounter,
    GainSubroutines,
    Subroutine,
    Trash,
    facts,
)
from rezzed.testing import Corp, Runner, rezzed
from tests.cards.runs import meet
from tests.engine.props import agenda, happened, hardware, ice, on, runner_turn


class TestMiraju:
    def test_moves_nobody_after_a_forced_encounter_as_there_is_no_pass_to_replace(self):
        lure = ice(ForceEncounter(ICE & ~THIS))
        corp, runner = meet(lure, Corp(ice={"HQ": [rezzed("Mirāju")]}), Runner(rig=["Kongamato"]))
        runner.encounter("Mirāju")
        runner.use("Kongamato")
        runner.decline()
        assert (runner.running, corp.card("Mirāju").rezzed) == ("R&D", False)

    def broken(self, **walls):
        corp, runner = meet(
            "Mirāju", Corp(ice=walls, archives=["Sprint"]), Runner(rig=["Kongamato"])
        )
        runner.use("Kongamato")
        return corp, runner

    def test_breaking_it_sends_the_runner_to_the_outermost_ice_of_archives(self):
        corp, runner = self.broken(Archives=[rezzed("Palisade"), rezzed("Whitespace")])
        assert (runner.running, corp.card("Mirāju").rezzed) == ("R&D", True)
        runner.decline()
        assert (runner.running, corp.card("Mirāju").rezzed) == ("Archives", False)
        runner.encounter("Palisade")
        assert (happened(runner, facts.IcePassed), runner.credits) == ([], 5)

    def test_with_no_ice_there_the_runner_goes_on_into_archives(self):
        _, runner = self.broken()
        runner.decline()
        runner.finish_run()
        assert runner.accessed == ["Sprint"]

    def test_the_runner_may_jack_out_and_it_is_still_derezzed(self):
        corp, runner = self.broken(Archives=[rezzed("Whitespace")])
        runner.accept()
        assert (runner.running, runner.credits, corp.card("Mirāju").rezzed) == (None, 5, False)

    def test_on_archives_it_is_approached_again_and_then_passed_if_it_is_not_broken_again(self):
        corp, runner = runner_turn(
            Corp(ice={"Archives": [rezzed("Mirāju")]}), Runner(rig=["Kongamato"])
        )
        runner.run("Archives")
        runner.use("Kongamato")
        runner.decline()
        corp.rez("Mirāju")
        corp.decline()
        runner.finish_run()
        assert (len(happened(runner, facts.IcePassed)), corp.card("Mirāju").rezzed) == (1, True)

    def test_is_derezzed_even_if_the_run_ends_in_the_encounter(self):
        corp, runner = self.broken(**{"R&D": [rezzed("Border Control")]})
        corp.use("Border Control")
        assert (runner.prompt, runner.running, corp.card("Mirāju").rezzed) == (None, None, False)

    def test_breaking_only_a_gained_subroutine_sends_the_runner_nowhere(self):
        extra = Subroutine(EndTheRun(), dormant=True)
        boost = agenda(extra, GainSubroutines(extra, of=ICE))
        corp, runner = meet("Mirāju", Corp(score_area=[boost]), Runner(rig=["Gbahali"]))
        runner.use("Gbahali")
        corp.decline()
        assert (runner.prompt, runner.running, corp.card("Mirāju").rezzed) == (None, "R&D", True)

    def test_breaking_another_copy_leaves_it_rezzed(self):
        corp, runner = self.broken(HQ=[rezzed("Mirāju")])
        runner.decline()
        assert (runner.prompt, corp.card("Mirāju", at="HQ").rezzed) == (None, True)

    def test_trashing_it_once_it_is_broken_keeps_the_runner_on_course(self):
        hippo = hardware(on(facts.FullyBroken)(Trash(ENCOUNTERED)))
        corp, runner = meet("Mirāju", Runner(rig=["Kongamato", hippo]))
        runner.use("Kongamato")
        runner.finish_run()
        assert (corp.archives, runner.accessed) == (["Mirāju"], ["Hedge Fund"])

    def test_unbroken_the_corp_may_draw_and_then_shuffles_a_card_back(self):
        corp, runner = meet("Mirāju", Corp(hand=["Tithe"], deck=["Palisade", "Sprint"]))
        corp.accept()
        assert (corp.choices, corp.can.choose()) == (["Palisade", "Tithe"], False)
        corp.choose("Tithe")
        assert (corp.hand, sorted(corp.deck)) == (["Palisade"], ["Sprint", "Tithe"])
        assert (runner.running, corp.card("Mirāju").rezzed) == ("R&D", True)

    def test_a_card_goes_back_even_with_no_draw(self):
        corp, _ = meet("Mirāju", Corp(hand=["Tithe", "Palisade"], deck=["Sprint"]))
        corp.decline()
        corp.choose("Tithe")
        assert (corp.hand, sorted(corp.deck)) == (["Palisade"], ["Sprint", "Tithe"])
