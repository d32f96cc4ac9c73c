from rezzed.cards.vocabulary import (
    DURING_A_RUN,
    ICE,
    PROTECTING_THIS_SERVER,
    ForceEncounter,
    Gain,
    If,
    facts,
)
from rezzed.testing import Corp, Runner, rezzed
from tests.cards.runs import meet
from tests.engine.props import agenda, ice, on, runner_turn


class TestBorderControl:
    def test_gains_a_credit_for_each_ice_on_its_server_and_ends_the_run(self):
        corp, runner = meet(
            "Border Control",
            Corp(
                ice={"R&D": ["Tithe", rezzed("Palisade")], "HQ": ["Tithe"]},
                roots={"R&D": ["Anoetic Void"]},
            ),
        )
        runner.leave_encounter()
        assert (corp.credits, runner.running) == (8, None)

    def test_can_be_trashed_to_end_the_run_after_its_subroutines_are_broken(self):
        corp, runner = meet("Border Control", Runner(rig=["Cleaver"]))
        runner.use("Cleaver", "break")
        runner.leave_encounter()
        corp.use("Border Control")
        assert (corp.archives, corp.credits) == (["Border Control"], 5)
        assert (runner.running, runner.accessed) == (None, [])

    def test_the_corp_gets_a_beat_once_the_runner_can_no_longer_jack_out(self):
        corp, runner = meet("Border Control", Runner(rig=["Cleaver"]))
        runner.use("Cleaver", "break")
        corp.wait_for_beat()
        assert not runner.can.jack_out()
        assert corp.can.use("Border Control")

    def test_is_no_use_without_a_run_on_its_own_server(self):
        corp, runner = runner_turn(Corp(ice={"HQ": [rezzed("Border Control")]}))
        assert not corp.can.use("Border Control")
        runner.run("R&D")
        assert not corp.can.use("Border Control")

    def test_is_no_use_unrezzed(self):
        corp, runner = runner_turn(Corp(ice={"R&D": ["Border Control"]}))
        runner.run("R&D")
        assert not corp.can.use("Border Control")

    def test_only_the_attacked_servers_copy_works_in_an_encounter_forced_elsewhere(self):
        lure = ice(ForceEncounter(ICE & ~PROTECTING_THIS_SERVER))
        corp, runner = meet(
            lure, Corp(ice={"R&D": [rezzed("Border Control")], "HQ": [rezzed("Border Control")]})
        )
        here, there = corp.card("Border Control", at="R&D"), corp.card("Border Control", at="HQ")
        runner.encounter(there)
        assert (corp.can.use(here), corp.can.use(there)) == (True, False)

    def test_what_its_trashing_triggers_comes_before_the_run_ends(self):
        watcher = agenda(on(facts.Trashed)(If(DURING_A_RUN, Gain(1))))
        corp, runner = meet("Border Control", Corp(score_area=[watcher]))
        corp.use("Border Control")
        assert (corp.credits, runner.running) == (6, None)
