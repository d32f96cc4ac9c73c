from rezzed.cards.vocabulary import (
    Side,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import gets_in, meet
from tests.engine.props import (
    corp_turn,
    log,
    runner_turn,
)


class TestCorroder:
    def test_a_credit_adds_one_strength_for_the_encounter(self):
        _, runner = meet("Eli 1.0", Runner(rig=["Corroder"]))
        runner.use("Corroder", "boost")
        assert not runner.can.use("Corroder", "break")
        runner.use("Corroder", "boost")
        assert (runner.card("Corroder").strength, runner.credits) == (4, 3)
        assert runner.can.use("Corroder", "break")
        runner.leave_encounter()
        assert runner.card("Corroder").strength == 2

    def test_a_credit_breaks_one_barrier_subroutine(self):
        _, runner = meet("Border Control", Runner(rig=["Corroder"]))
        runner.use("Corroder", "break")
        assert not runner.can.choose("Gain", "End the run")
        runner.choose("End the run")
        assert (len(runner.unbroken), runner.credits) == (1, 4)
        assert gets_in(runner)

    def test_breaks_no_code_gate(self):
        _, runner = meet("Whitespace", Runner(rig=["Corroder"]))
        assert not runner.can.use("Corroder", "break")

    def test_strength_bought_outside_an_encounter_is_wasted(self):
        _, runner = runner_turn(Runner(rig=["Corroder"]))
        runner.use("Corroder", "boost")
        assert (runner.card("Corroder").strength, runner.credits) == (2, 4)


class TestDjinn:
    def test_holds_three_memory_of_programs_that_then_use_none(self):
        _, runner = runner_turn(
            Runner(rig=["Djinn"], hand=["Self-modifying Code", "Leech", "Cloak"])
        )
        runner.install("Self-modifying Code", on="Djinn")
        runner.install("Leech", on="Djinn")
        assert (runner.unused_memory, runner.heap) == (3, [])
        runner.install("Cloak", on="Djinn")
        assert runner.choices == ["Leech", "Self-modifying Code"]
        runner.choose("Leech")
        assert (runner.heap, runner.card("Cloak").host) == (["Leech"], "Djinn")

    def test_holds_no_icebreaker_hardware_or_trojan_and_nothing_moves_onto_it(self):
        hand = ["Corroder", "Clone Chip", "Parasite", "Cloak"]
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Palisade")]}), Runner(rig=["Leech"], hand=["Djinn", *hand])
        )
        runner.install("Djinn")
        assert [each for each in hand if runner.can.install(each, on="Djinn")] == ["Cloak"]
        assert (runner.card("Leech").host, runner.unused_memory) == (None, 2)

    def test_fetches_a_virus_program_in_view_of_the_corp(self):
        _, runner = runner_turn(Runner(rig=["Djinn"], deck=["Corroder", "Parasite", "Cookbook"]))
        runner.use("Djinn")
        assert runner.choices == ["Parasite"]
        runner.choose("Parasite")
        assert (runner.hand, runner.clicks, runner.credits) == (["Parasite"], 3, 4)
        assert any("reveals Parasite" in line for line in log(runner, Side.CORP))

    def test_may_find_nothing_and_still_shuffles(self):
        deck = ["Parasite", "Corroder", "Cookbook", "Leech", "Cloak", "Mayfly"]
        _, runner = runner_turn(Runner(rig=["Djinn"], deck=deck))
        runner.use("Djinn")
        runner.choose()
        assert runner.deck != deck and sorted(runner.deck) == sorted(deck)

    def test_its_programs_go_with_it_and_cannot_be_saved(self):
        corp, runner = corp_turn(
            Corp(hand=["Retribution"]),
            Runner(tags=1, rig=["Djinn", card("Leech", on="Djinn"), "Sacrificial Construct"]),
        )
        corp.play("Retribution")
        corp.choose("Djinn")
        runner.choose("pass")
        assert (runner.prompt, runner.heap) == (None, ["Djinn", "Leech"])


def infested(title, virus, *rig):
    return Corp(ice={"R&D": [rezzed(title)]}), Runner(
        rig=[card("Parasite", on=title, virus=virus), *rig]
    )


class TestParasite:
    def test_goes_only_on_rezzed_ice(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Palisade"), "Tithe"]}),
            Runner(hand=["Parasite"], rig=["Leprechaun"]),
        )
        assert not runner.can.install("Parasite")
        assert not runner.can.install("Parasite", on="Tithe")
        assert not runner.can.install("Parasite", on="Leprechaun")
        runner.install("Parasite", on="Palisade")
        assert (runner.card("Palisade").strength, runner.unused_memory) == (2, 2)

    def test_grows_each_runner_turn_until_the_ice_is_trashed(self):
        corp, runner = corp_turn(*infested("Palisade", 0))
        corp.end_turn()
        assert corp.card("Palisade").strength == 1
        runner.end_turn()
        assert corp.card("Palisade").strength == 1
        corp.end_turn()
        assert (corp.archives, runner.heap) == (["Palisade"], ["Parasite"])

    def test_ice_of_no_strength_goes_at_once_and_other_ice_stays(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Whitespace")], "R&D": [rezzed("Whitespace")]}),
            Runner(hand=["Parasite"]),
        )
        runner.install("Parasite", on=corp.card("Whitespace", "HQ"))
        assert (corp.ice("HQ"), corp.ice("R&D")) == ([], ["Whitespace"])

    def test_leech_finishes_the_ice_in_an_encounter_and_the_run_goes_on(self):
        corp, runner = runner_turn(*infested("Palisade", 1, card("Leech", virus=1)))
        runner.run("R&D")
        runner.use("Leech")
        assert corp.archives == ["Palisade"]
        assert gets_in(runner)

    def test_derezzed_ice_is_safe_until_it_is_rezzed_again(self):
        corp, runner = corp_turn(
            Corp(ice={"R&D": ["Palisade"]}), Runner(rig=[card("Parasite", on="Palisade", virus=2)])
        )
        corp.end_turn()
        assert (runner.card("Parasite").counters("virus"), corp.archives) == (3, [])
        runner.run("R&D")
        corp.rez("Palisade")
        assert corp.archives == ["Palisade"]
        assert gets_in(runner)

    def test_a_purge_restores_the_ice(self):
        corp, _ = corp_turn(*infested("Tollbooth", 4))
        corp.purge()
        assert corp.card("Tollbooth").strength == 5

    def test_on_magnet_it_does_nothing(self):
        corp, runner = corp_turn(*infested("Magnet", 3))
        corp.end_turn()
        assert (corp.card("Magnet").strength, runner.card("Parasite").counters("virus")) == (3, 3)

    def test_losing_one_next_ice_can_bring_down_another(self):
        corp, runner = corp_turn(
            Corp(ice={"HQ": [rezzed("NEXT Bronze"), rezzed("NEXT Silver")]}),
            Runner(
                rig=[
                    card("Parasite", on="NEXT Silver"),
                    card("Parasite", on="NEXT Bronze", virus=0),
                ]
            ),
        )
        corp.end_turn()
        assert (corp.archives, runner.rig) == (["NEXT Silver", "NEXT Bronze"], [])
