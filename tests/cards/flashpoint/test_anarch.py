from rezzed.cards.vocabulary import (
    Act,
    AdditionalCost,
    EndTheRun,
    Forfeit,
    Gain,
    Sub,
    when_accessed,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import power
from tests.cards.runs import END, gets_in, meet, run_through
from tests.engine.props import free, ice, log, runner_turn, upgrade


class TestSystemOutage:
    def played(self):
        corp, runner = runner_turn(
            Corp(
                hand=["Anonymous Tip"],
                roots={"Server 1": [card("Hostile Takeover", advancement=2)]},
            ),
            Runner(hand=["System Outage"]),
        )
        runner.play("System Outage")
        runner.end_turn()
        return corp, runner

    def test_each_draw_after_the_mandatory_one_costs_one_credit(self):
        corp, _ = self.played()
        assert corp.credits == 5
        corp.draw()
        corp.play("Anonymous Tip")
        assert corp.credits == 3

    def test_a_score_trashes_it(self):
        corp, runner = self.played()
        corp.score("Hostile Takeover")
        assert runner.heap == ["System Outage"]


class TestNull:
    def test_trades_a_card_for_two_strength_for_the_run_once_a_turn(self):
        _, runner = meet(wall := ice(strength=3), Runner(identity="Null", hand=["Mimic", "Decoy"]))
        assert runner.can.decline()
        runner.accept()
        runner.choose("Mimic")
        runner.go_on()
        assert (runner.card(wall).strength, runner.heap) == (1, ["Mimic"])
        runner.finish_run()
        assert runner.card(wall).strength == 3
        runner.run("R&D")
        assert not runner.can.accept()

    def test_not_with_an_empty_grip(self):
        _, runner = meet("Ice Wall", Runner(identity="Null"))
        assert not runner.can.accept()


class TestCreditCrash:
    def crashing(self, server, **corp):
        corp, runner = runner_turn(
            Corp(**corp), Runner(hand=["Credit Crash"], rig=["R&D Interface"] * 2)
        )
        runner.play("Credit Crash")
        runner.choose(server)
        return corp, runner

    def test_shows_and_trashes_only_the_first_non_agenda(self):
        corp, runner = self.crashing("R&D", deck=["Hostile Takeover", "Enigma", "Ice Wall"])
        runner.steal()
        runner.go_on()
        assert any("Enigma" in line for line in log(corp))
        corp.decline()
        runner.finish_run()
        assert (corp.archives, corp.deck, runner.credits) == (["Enigma"], ["Ice Wall"], 4)

    def test_the_corp_can_pay_the_play_cost(self):
        corp, runner = self.crashing("HQ", hand=["Hedge Fund"])
        corp.accept()
        runner.finish_run()
        assert (corp.credits, corp.hand) == (0, ["Hedge Fund"])

    def test_a_saved_card_can_still_be_trashed_as_usual(self):
        corp, runner = self.crashing("Server 1", roots={"Server 1": ["PAD Campaign"]})
        corp.accept()
        runner.trash()
        assert (corp.credits, corp.archives) == (3, ["PAD Campaign"])

    def test_nothing_happens_in_archives(self):
        corp, runner = self.crashing("Archives", archives=["Enigma"])
        runner.finish_run()
        assert corp.credits == 5


class TestNfr:
    def test_grows_with_each_ice_that_it_fully_breaks(self):
        _, runner = meet("Ice Wall", Runner(rig=["Nfr"]))
        runner.use("Nfr")
        assert (runner.card("Nfr").strength, runner.credits) == (2, 4)

    def test_not_if_it_had_help(self):
        _, runner = meet("Border Control", Runner(rig=["Nfr", "Gbahali"]))
        runner.use("Gbahali")
        runner.use("Nfr")
        assert (runner.unbroken, power(runner, "Nfr")) == ([], 0)

    def test_grows_before_the_twins_and_again_after(self):
        corp, runner = meet(
            "Ice Wall",
            Corp(roots={"R&D": [rezzed("The Twins")]}, hand=["Ice Wall"]),
            Runner(rig=["Nfr"]),
        )
        runner.use("Nfr")
        runner.leave_encounter()
        assert power(runner, "Nfr") == 1
        corp.accept()
        corp.choose("Ice Wall")
        runner.use("Nfr")
        assert power(runner, "Nfr") == 2


class TestPaperclip:
    def test_may_break_none_of_up_to_x(self):
        _, runner = meet("Border Control", Runner(rig=["Paperclip"]))
        runner.take_full_control()
        runner.use("Paperclip")
        runner.choose(1)
        assert runner.can.choose()

    def test_may_be_installed_from_the_heap_at_a_barrier_for_its_cost_and_no_click(self):
        _, runner = meet("Palisade", Runner(heap=["Paperclip"]))
        runner.accept()
        assert (runner.rig, runner.credits, runner.clicks) == (["Paperclip"], 1, 3)
        runner.use("Paperclip")
        runner.choose(1)
        assert gets_in(runner)

    def test_may_stay_in_the_heap_until_the_next_barrier(self):
        _, runner = meet(
            "Eli 1.0", Corp(ice={"R&D": [rezzed("Palisade")]}), Runner(heap=["Paperclip"])
        )
        runner.decline()
        runner.use("Eli 1.0")
        runner.use("Eli 1.0")
        runner.encounter("Palisade")
        assert runner.heap == ["Paperclip"]
        runner.accept()
        assert runner.rig == ["Paperclip"]

    def test_stays_in_the_heap_at_a_code_gate(self):
        _, runner = meet("Whitespace", Runner(heap=["Paperclip"]))
        assert (runner.prompt, runner.rig) == (None, [])

    def test_does_not_come_from_the_grip_or_stack(self):
        _, runner = meet("Palisade", Runner(hand=["Paperclip"], deck=["Paperclip"]))
        assert (runner.prompt, runner.rig) == (None, [])

    def test_cloak_does_not_help_to_install_it(self):
        _, runner = meet(
            "Palisade", Runner(credits=3, heap=["Paperclip"], rig=[card("Cloak", credit=1)])
        )
        assert (runner.prompt, runner.heap) == (None, ["Paperclip"])

    def test_cloak_does_help_to_pay_x(self):
        _, runner = meet("Eli 1.0", Runner(credits=2, rig=["Paperclip", card("Cloak", credit=1)]))
        runner.use("Paperclip")
        assert not runner.can.choose(4)
        runner.choose(3)
        assert (runner.unbroken, runner.credits) == ([], 0)

    def test_x_adds_strength_for_the_encounter_and_then_breaks(self):
        _, runner = meet("Eli 1.0", Runner(rig=["Paperclip"]))
        runner.use("Paperclip")
        runner.choose(3)
        assert (runner.card("Paperclip").strength, runner.unbroken, runner.credits) == (4, [], 2)
        runner.leave_encounter()
        assert runner.card("Paperclip").strength == 1

    def test_too_small_an_x_only_adds_strength_and_a_later_one_breaks_just_its_own_number(self):
        _, runner = meet("Eli 1.0", Runner(rig=["Paperclip"]))
        runner.use("Paperclip")
        runner.choose(2)
        assert (runner.card("Paperclip").strength, runner.unbroken) == (3, [END] * 2)
        runner.use("Paperclip")
        runner.choose(1)
        assert (runner.unbroken, runner.credits) == ([END], 2)

    def test_x_of_zero_breaks_nothing(self):
        _, runner = meet("NEXT Silver", Runner(rig=["Paperclip"]))
        runner.use("Paperclip")
        runner.choose(0)
        assert (runner.unbroken, runner.credits) == ([END], 5)

    def test_may_break_fewer_than_x(self):
        _, runner = meet("Border Control", Runner(rig=["Paperclip"]))
        runner.take_full_control()
        runner.use("Paperclip")
        runner.choose(2)
        runner.choose("Gain")
        assert runner.unbroken == [END]

    def test_cannot_be_used_away_from_a_barrier(self):
        _, runner = meet("Whitespace", Runner(rig=["Paperclip"]))
        assert not runner.can.use("Paperclip")
        runner.finish_run()
        assert not runner.can.use("Paperclip")


class TestBlackOrchestra:
    def test_may_leave_a_lone_subroutine_unbroken(self):
        _, runner = meet("Mirāju", Runner(rig=["Black Orchestra"]))
        runner.take_full_control()
        runner.use("Black Orchestra")
        assert len(runner.unbroken) == 1  # Nothing is broken until the Runner has picked.
        runner.choose()
        assert len(runner.unbroken) == 1

    def test_may_be_installed_from_the_heap_at_a_code_gate_for_its_cost(self):
        _, runner = meet("Whitespace", Runner(heap=["Black Orchestra"]))
        assert runner.can.decline()
        runner.accept()
        assert (runner.rig, runner.credits, runner.clicks) == (["Black Orchestra"], 2, 3)

    def test_stays_in_the_heap_at_a_barrier(self):
        _, runner = meet("Palisade", Runner(heap=["Black Orchestra"]))
        assert (runner.prompt, runner.rig) == (None, [])

    def test_is_installed_before_tollbooth_asks_for_its_toll(self):
        _, runner = meet("Tollbooth", Runner(heap=["Black Orchestra"]))
        runner.accept()
        assert (runner.rig, runner.credits, runner.running) == (["Black Orchestra"], 2, None)

    def test_three_credits_add_two_strength_and_then_break_two(self):
        gate = ice(*[EndTheRun()] * 3, strength=4, subtypes=(Sub.CODE_GATE,))
        _, runner = meet(gate, Runner(rig=["Black Orchestra"]))
        runner.use("Black Orchestra")
        assert (runner.card("Black Orchestra").strength, runner.credits) == (4, 2)
        assert runner.unbroken == [END]

    def test_breaks_nothing_until_it_is_strong_enough(self):
        _, runner = meet("Tollbooth", Runner(credits=9, rig=["Black Orchestra"]))
        runner.use("Black Orchestra")
        assert runner.unbroken == [END]
        runner.use("Black Orchestra")
        assert (runner.unbroken, runner.credits) == ([], 0)

    def test_cannot_be_used_on_a_barrier(self):
        _, runner = meet("Palisade", Runner(rig=["Black Orchestra"]))
        assert not runner.can.use("Black Orchestra")


class TestObelus:
    def drawn(self, *servers, rig=(), **corp):
        _, runner = runner_turn(Corp(**corp), Runner(rig=["Obelus", *rig]))
        for server in servers:
            runner.run(server)
            runner.finish_run()
        return len(runner.hand)

    def test_gives_memory_and_a_card_of_hand_size_for_each_tag(self):
        corp, runner = runner_turn(Runner(rig=["Obelus"], tags=2))
        assert (runner.memory_limit, runner.hand_size, corp.hand_size) == (5, 7, 5)
        runner.remove_tag()
        assert runner.hand_size == 6

    def test_draws_for_every_access_of_the_run_upgrades_too(self):
        roots = {"HQ": ["AMAZE Amusements"]}
        assert self.drawn("HQ", rig=["Docklands Pass"], hand=["Tithe"] * 3, roots=roots) == 3

    def test_only_the_first_success_on_either_server_counts_even_with_no_access(self):
        assert self.drawn("R&D", "HQ", "R&D", hand=["Tithe"]) == 1
        assert self.drawn("HQ", "R&D") == 0

    def test_other_servers_and_runs_that_do_not_succeed_are_not_the_first(self):
        assert self.drawn("Archives", archives=["Tithe"]) == 0
        assert self.drawn("HQ", "R&D", ice={"HQ": [rezzed("Palisade")]}) == 1
        assert self.drawn("R&D", roots={"R&D": [rezzed("Crisium Grid")]}) == 0

    def test_a_success_before_it_was_installed_was_the_first(self):
        _, runner = runner_turn(Runner(hand=["Obelus"]))
        runner.run("R&D")
        runner.finish_run()
        runner.install("Obelus")
        runner.run("R&D")
        runner.finish_run()
        assert runner.hand == []

    def test_sneakdoor_beta_ends_on_hq(self):
        _, runner = runner_turn(Corp(hand=["Tithe"]), Runner(rig=["Obelus", "Sneakdoor Beta"]))
        runner.use("Sneakdoor Beta")
        runner.finish_run()
        assert len(runner.hand) == 1


class TestRumorMill:
    def mill(self, **corp):
        corp, runner = runner_turn(Corp(**corp), Runner(hand=["Rumor Mill", "Employee Strike"]))
        runner.play("Rumor Mill")
        return corp, runner

    def test_blanks_unique_assets_until_the_corp_scores(self):
        corp, runner = self.mill(
            roots={
                "Server 1": [rezzed("Jackson Howard")],
                "Server 2": [rezzed("Regolith Mining License", credit=15)],
                "Server 3": [card("Hostile Takeover", advancement=2)],
            }
        )
        runner.end_turn()
        assert not corp.can.use("Jackson Howard", "draw")
        assert corp.can.use("Regolith Mining License")
        corp.score("Hostile Takeover")
        assert (corp.can.use("Jackson Howard", "draw"), runner.heap) == (True, ["Rumor Mill"])

    def test_blanks_unique_upgrades_and_outlasts_a_steal_but_not_a_current(self):
        _, runner = self.mill(roots={"Server 1": [rezzed("Caprice Nisei"), "Hostile Takeover"]})
        runner.run("Server 1")
        runner.finish_run()
        assert (runner.points, runner.heap) == (1, [])
        runner.play("Employee Strike")
        assert runner.heap == ["Rumor Mill"]

    def test_spares_a_unique_region_and_unique_ice(self):
        region = upgrade(free(Gain(1)), unique=True, subtypes=(Sub.REGION,))
        wall = ice(EndTheRun(), unique=True)
        corp, runner = self.mill(roots={"HQ": [rezzed(region)]}, ice={"R&D": [rezzed(wall)]})
        assert corp.card(wall).subroutines == [END]
        runner.end_turn()
        assert corp.can.use(region)

    def test_a_card_rezzed_later_is_blank_from_the_start(self):
        corp, runner = self.mill(roots={"Server 1": ["Spin Doctor"]})
        runner.end_turn()
        corp.rez("Spin Doctor")
        assert corp.hand == ["Hedge Fund"]

    def test_reaches_inactive_cards_in_any_zone(self):
        trap = upgrade(when_accessed(Gain(1)), unique=True)
        vain = upgrade(AdditionalCost(Act.REZ, Forfeit()), unique=True)
        corp, runner = self.mill(deck=[trap], roots={"HQ": [vain]})
        runner.run("R&D")
        corp.rez(vain)
        runner.trash()
        assert (corp.credits, runner.credits) == (5, 3)

    def test_ibrahim_salem_takes_no_forfeit_and_director_haas_is_no_agenda(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": ["Ibrahim Salem"]}, deck=["Director Haas", "Tithe"]),
            Runner(hand=["Rumor Mill"], credits=6),
        )
        runner.play("Rumor Mill")
        runner.run("R&D")
        runner.trash()
        assert (corp.archives, runner.points) == (["Director Haas"], 0)
        runner.end_turn()
        assert corp.can.rez("Ibrahim Salem")


class TestEnPassant:
    def passed(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Ice Wall", rezzed("Pop-up Window"), "Enigma"], "R&D": ["Tithe"]}),
            Runner(hand=["En Passant", "Emergency Shutdown"]),
        )
        assert not runner.can.play("En Passant")
        run_through(runner, "R&D")
        runner.run("HQ")
        runner.go_on()
        runner.accept()
        runner.finish_run()
        return corp, runner

    def test_trashes_unrezzed_ice_passed_in_the_last_run_only(self):
        corp, runner = self.passed()
        runner.play("En Passant")
        assert runner.choices == ["Enigma", "Ice Wall"]
        runner.choose("Enigma")
        assert corp.archives == ["Enigma"]

    def test_reaches_ice_that_was_derezzed_since(self):
        _, runner = self.passed()
        runner.play("Emergency Shutdown")
        runner.play("En Passant")
        assert "Pop-up Window" in runner.choices


class TestFranticCoding:
    def played(self, *rig):
        deck = ["Corroder", "Femme Fatale", "Clone Chip", *["Sure Gamble"] * 7, "Mimic", "Corroder"]
        _, runner = runner_turn(Runner(hand=["Frantic Coding"], deck=deck, rig=rig, credits=7))
        runner.play("Frantic Coding")
        return runner

    def test_installs_one_of_ten_for_five_less_and_trashes_the_rest(self):
        runner = self.played()
        assert runner.choices == ["Corroder", "Femme Fatale"]
        runner.choose("Femme Fatale")
        assert (runner.rig, runner.credits) == (["Femme Fatale"], 0)
        assert (runner.deck, len(runner.heap)) == (["Mimic", "Corroder"], 10)

    def test_may_install_nothing(self):
        runner = self.played()
        runner.choose()
        assert (runner.rig, len(runner.deck)) == ([], 2)

    def test_a_shuffle_saves_the_rest(self):
        runner = self.played("Paige Piper")
        runner.choose("Corroder")
        runner.accept()
        runner.choose("Corroder")
        assert len(runner.deck) == 10


class TestMkUltra:
    def test_comes_from_the_heap_for_a_sentry_and_breaks_two_once_strong_enough(self):
        sentry = ice(*[EndTheRun()] * 3, strength=4, subtypes=(Sub.SENTRY,))
        _, runner = meet(sentry, Runner(heap=["MKUltra"], credits=8))
        runner.accept()
        runner.use("MKUltra")
        assert (runner.card("MKUltra").strength, len(runner.unbroken)) == (3, 3)
        runner.use("MKUltra")
        assert (runner.credits, len(runner.unbroken)) == (0, 1)

    def test_stays_in_the_heap_for_other_ice(self):
        _, runner = meet("Ice Wall", Runner(heap=["MKUltra"]))
        assert runner.prompt is None


class TestOmarKeung:
    def test_once_a_turn_archives_becomes_hq_or_rnd_past_their_defenses(self):
        for server, found in (("HQ", "Tithe"), ("R&D", "Hedge Fund")):
            _, runner = runner_turn(
                Corp(hand=["Tithe"], ice={server: [rezzed("Ice Wall")]}),
                Runner(identity="Omar Keung"),
            )
            runner.use("Omar Keung")
            assert (runner.running, runner.prompt) == ("Archives", None)
            runner.choose(server)
            runner.finish_run()
            assert (runner.accessed, runner.clicks) == ([found], 3)
        assert not runner.can.use("Omar Keung")

    def test_not_a_basic_run(self):
        _, runner = runner_turn(Runner(identity="Omar Keung"))
        run_through(runner, "Archives")
        assert runner.accessed == []

    def test_only_the_manegarm_skunkworks_of_archives_takes_its_toll(self):
        for server, is_asked in (("R&D", False), ("Archives", True)):
            _, runner = runner_turn(
                Corp(roots={server: [rezzed("Manegarm Skunkworks")]}), Runner(identity="Omar Keung")
            )
            runner.use("Omar Keung")
            runner.go_on()
            assert ("end the run" in runner.prompt) is is_asked
            if not is_asked:
                runner.choose("R&D")
                assert gets_in(runner)

    def test_a_crisium_grid_keeps_the_run_on_archives(self):
        _, runner = runner_turn(
            Corp(roots={"Archives": [rezzed("Crisium Grid")]}), Runner(identity="Omar Keung")
        )
        runner.use("Omar Keung")
        runner.finish_run()
        assert runner.accessed == ["Crisium Grid"]


class TestSunya:
    def test_grows_when_it_alone_breaks_a_whole_sentry(self):
        _, runner = meet("Tithe", Runner(rig=["Sūnya"]))
        runner.use("Sūnya")
        runner.choose("net damage")
        assert runner.card("Sūnya").strength == 1
        runner.use("Sūnya")
        assert (runner.card("Sūnya").strength, runner.credits) == (2, 1)

    def test_breaks_only_sentries(self):
        _, runner = meet("Ice Wall", Runner(rig=["Sūnya"]))
        assert not runner.can.use("Sūnya")


class TestSifr:
    def test_once_a_turn_zeroes_ice_for_an_encounter_and_shrinks_the_hand_until_your_turn(self):
        corp, runner = meet(
            "Wraparound", Corp(ice={"R&D": [rezzed("Enigma")]}), Runner(rig=["Şifr", "Crypsis"])
        )
        runner.accept()
        assert (corp.card("Wraparound").strength, runner.hand_size, runner.memory_limit) == (
            0,
            4,
            6,
        )
        runner.use("Crypsis", "break")
        runner.encounter("Enigma")
        assert (runner.prompt, corp.card("Wraparound").strength) == (None, 7)
        runner.finish_run()
        runner.end_turn()
        assert runner.hand_size == 4
        corp.end_turn()
        assert runner.hand_size == 5

    def test_may_be_declined(self):
        corp, runner = meet("Enigma", Runner(rig=["Şifr"]))
        runner.decline()
        assert (corp.card("Enigma").strength, runner.hand_size) == (2, 5)

    def test_cannot_weaken_lotus_field(self):
        corp, runner = meet("Lotus Field", Runner(rig=["Şifr"]))
        runner.accept()
        assert corp.card("Lotus Field").strength == 4

    def test_wraparound_is_no_weaker_than_zero_once_a_fracter_arrives(self):
        corp, runner = meet("Wraparound", Runner(rig=["Şifr"], heap=["Paperclip"]))
        runner.choose("Şifr")
        runner.accept()
        runner.accept()
        assert (runner.rig[-1], corp.card("Wraparound").strength) == ("Paperclip", 0)
