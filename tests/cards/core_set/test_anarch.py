from rezzed.cards.vocabulary import (
    RUNNER,
    Credits,
    DamageType,
    EndTheRun,
    Lose,
    Side,
    Sub,
    prevent_damage,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import gets_in, meet, run_through
from tests.engine.props import (
    corp_turn,
    hardware,
    ice,
    log,
    resource,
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


class TestNoise:
    def test_each_virus_program_trashes_the_top_of_rnd_facedown(self):
        corp, runner = runner_turn(
            Corp(deck=["Tithe", "Palisade", "Hedge Fund"]),
            Runner(identity="Noise", hand=["Leech", "Leech"]),
        )
        runner.install("Leech")
        assert (corp.archives, corp.card("Tithe").faceup) == (["Tithe"], False)
        assert "runner" not in corp.card("Tithe").known_to
        runner.install("Leech")
        assert corp.deck == ["Hedge Fund"]

    def test_other_programs_and_other_virus_cards_do_not(self):
        corp, runner = runner_turn(
            Runner(identity="Noise", hand=["Corroder", virus := resource(subtypes=(Sub.VIRUS,))])
        )
        runner.install("Corroder")
        runner.install(virus)
        assert corp.archives == []


class TestDejaVu:
    def played(self):
        _, runner = runner_turn(
            Runner(hand=["Déjà Vu"], heap=["Corroder", "Leech", "Medium", "Parasite"])
        )
        runner.play("Déjà Vu")
        return runner

    def test_takes_back_any_one_card(self):
        runner = self.played()
        runner.choose("Corroder")
        assert (runner.hand, runner.prompt) == (["Corroder"], None)

    def test_or_two_viruses(self):
        runner = self.played()
        runner.choose("Leech")
        assert runner.choices == ["Medium", "Parasite"]
        runner.choose("Medium")
        assert (sorted(runner.hand), runner.prompt) == (["Leech", "Medium"], None)

    def test_or_just_one_virus(self):
        runner = self.played()
        runner.choose("Leech")
        runner.choose()
        assert runner.hand == ["Leech"]


class TestDemolitionRun:
    def test_trashes_each_card_accessed_even_an_agenda(self):
        corp, runner = runner_turn(
            Corp(hand=["Offworld Office"] * 2),
            Runner(hand=["Demolition Run"], rig=["Docklands Pass"]),
        )
        runner.play("Demolition Run")
        assert runner.choices == ["HQ", "R&D"]
        runner.choose("HQ")
        runner.use("Demolition Run")
        runner.use("Demolition Run")
        assert (corp.archives, runner.points, runner.credits) == (["Offworld Office"] * 2, 0, 3)

    def test_lasts_for_that_run_only(self):
        _, runner = runner_turn(Runner(hand=["Demolition Run"]))
        runner.play("Demolition Run")
        runner.choose("R&D")
        runner.finish_run()
        runner.run("R&D")
        assert not runner.can.use("Demolition Run")


class TestStimhack:
    def stimmed(self, corp, *rig):
        corp, runner = runner_turn(corp, Runner(hand=["Stimhack", "Sure Gamble"], rig=rig))
        runner.play("Stimhack")
        runner.choose("R&D")
        return corp, runner

    def test_lends_nine_credits_for_the_run_and_then_does_core_damage(self):
        _, runner = self.stimmed(Corp(deck=["PAD Campaign"]))
        assert (runner.card("Stimhack").counters("credit"), runner.hand_size) == (9, 5)
        runner.trash()
        runner.finish_run()
        assert (runner.credits, runner.hand, runner.hand_size) == (5, [], 4)

    def test_the_credits_can_be_lost_from_the_pool(self):
        _, runner = self.stimmed(Corp(ice={"R&D": [rezzed(ice(Lose(12, RUNNER)))]}))
        runner.finish_run()
        assert runner.credits == 2

    def test_the_damage_follows_a_failed_run_and_cannot_be_prevented(self):
        shield = hardware(prevent_damage(Credits(0), 1, DamageType.CORE))
        _, runner = self.stimmed(Corp(ice={"R&D": [rezzed("Palisade")]}), shield)
        runner.finish_run()
        assert (runner.prompt, runner.hand_size) == (None, 4)


class TestCyberfeeder:
    def test_pays_to_install_a_virus_but_no_other_program(self):
        _, runner = runner_turn(Runner(hand=["Cyberfeeder", "Corroder", "Leech"]))
        runner.install("Cyberfeeder")
        runner.install("Corroder")
        assert runner.credits == 1
        runner.install("Leech")
        assert (runner.credits, runner.card("Cyberfeeder").counters("credit")) == (1, 0)

    def test_pays_for_an_icebreaker_but_not_another_program(self):
        _, runner = meet(
            "Palisade",
            Runner(
                rig=[card("Cyberfeeder", credit=1), "Corroder", "Self-modifying Code"], credits=1
            ),
        )
        assert not runner.can.use("Self-modifying Code")
        runner.use("Corroder", "break")
        assert (runner.unbroken, runner.credits) == ([], 1)

    def test_pays_for_femme_fatales_bypass(self):
        _, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Palisade")]}),
            Runner(rig=[card("Cyberfeeder", credit=1)], hand=["Femme Fatale"], credits=9),
        )
        runner.install("Femme Fatale")
        runner.run("R&D")
        runner.accept()
        assert gets_in(runner)


class TestGrimoire:
    def test_gives_memory_and_a_counter_to_each_new_virus_program(self):
        _, runner = runner_turn(Runner(rig=["Grimoire"], hand=["Leech", "Corroder"]))
        runner.install("Leech")
        runner.install("Corroder")
        assert [runner.card(each).counters("virus") for each in ("Leech", "Corroder")] == [1, 0]
        assert runner.memory_limit == 6


class TestDatasucker:
    def test_feeds_on_central_servers_only(self):
        _, runner = runner_turn(
            Corp(roots={"Server 1": ["PAD Campaign"]}), Runner(rig=["Datasucker"])
        )
        run_through(runner, "HQ", "Archives", "Server 1")
        assert runner.card("Datasucker").counters("virus") == 2

    def test_weakens_ice_for_the_encounter(self):
        corp, runner = meet("Palisade", Runner(rig=[card("Datasucker", virus=1)]))
        runner.use("Datasucker")
        assert (corp.card("Palisade").strength, runner.can.use("Datasucker")) == (1, False)
        runner.finish_run()
        assert corp.card("Palisade").strength == 2

    def test_is_no_use_on_an_archangel_met_in_hq(self):
        corp, runner = runner_turn(Corp(hand=["Archangel"]), Runner(rig=["Datasucker", "Leech"]))
        runner.run("HQ")
        corp.accept()
        assert runner.encountering == "Archangel"
        assert (runner.can.use("Datasucker"), runner.can.use("Leech")) == (False, True)


class TestMedium:
    def test_the_first_counter_gives_no_extra_access(self):
        _, runner = runner_turn(Runner(rig=["Medium"]))
        run_through(runner, "R&D")
        assert (runner.card("Medium").counters("virus"), len(runner.accessed)) == (1, 1)

    def test_the_runner_picks_a_number_below_its_counters(self):
        _, runner = runner_turn(Runner(rig=[card("Medium", virus=2)]))
        runner.run("R&D")
        assert (runner.can.choose(0), runner.can.choose(3)) == (True, False)
        runner.choose(2)
        runner.finish_run()
        assert len(runner.accessed) == 3

    def test_does_nothing_on_hq(self):
        _, runner = runner_turn(
            Corp(hand=["Hedge Fund"] * 3), Runner(rig=[card("Medium", virus=2)])
        )
        run_through(runner, "HQ")
        assert (runner.card("Medium").counters("virus"), len(runner.accessed)) == (2, 1)


class TestMimic:
    def test_breaks_one_sentry_subroutine_for_a_credit(self):
        _, runner = meet("Tithe", Runner(rig=["Mimic"]))
        runner.use("Mimic")
        runner.choose("net damage")
        assert (len(runner.unbroken), runner.credits) == (1, 4)

    def test_cannot_break_a_barrier_or_a_stronger_sentry(self):
        for title in ("Palisade", "Archer"):
            _, runner = meet(title, Runner(rig=["Mimic"]))
            assert not runner.can.use("Mimic")


class TestWyrm:
    def test_must_match_the_ice_to_weaken_it_and_bring_it_to_zero_to_break(self):
        corp, runner = meet("Palisade", Runner(rig=["Wyrm"], credits=10))
        assert not runner.can.use("Wyrm", "weaken")
        runner.use("Wyrm", "boost")
        runner.use("Wyrm", "weaken")
        assert not runner.can.use("Wyrm", "break_any")
        runner.use("Wyrm", "weaken")
        runner.use("Wyrm", "break_any")
        assert gets_in(runner)
        assert (runner.credits, corp.card("Palisade").strength) == (4, 2)


class TestYog0:
    def test_breaks_a_code_gate_subroutine_for_nothing(self):
        _, runner = meet(
            ice(EndTheRun(), subtypes=(Sub.CODE_GATE,), strength=3),
            Runner(rig=["Yog.0"], credits=0),
        )
        runner.use("Yog.0")
        assert gets_in(runner)

    def test_cannot_break_a_barrier(self):
        _, runner = meet("Palisade", Runner(rig=["Yog.0"]))
        assert not runner.can.use("Yog.0")


class TestIceCarver:
    def test_weakens_only_the_ice_being_encountered(self):
        corp, runner = meet(
            "Palisade", Corp(ice={"HQ": [rezzed("Eli 1.0")]}), Runner(rig=["Ice Carver"])
        )
        assert (corp.card("Palisade").strength, corp.card("Eli 1.0").strength) == (1, 4)
        runner.finish_run()
        assert corp.card("Palisade").strength == 2

    def test_applies_before_chisel_resolves(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Tithe")]}),
            Runner(rig=["Ice Carver", card("Chisel", on="Tithe")]),
        )
        runner.run("R&D")
        runner.go_on()
        assert corp.archives == ["Tithe"]


class TestWyldside:
    def test_trades_a_click_for_two_cards_each_turn(self):
        corp, runner = runner_turn(Runner(rig=["Wyldside"]))
        runner.end_turn()
        assert runner.hand == []
        corp.end_turn()
        assert (len(runner.hand), runner.clicks) == (2, 3)
