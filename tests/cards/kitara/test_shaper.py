from rezzed.cards.vocabulary import IN_HQ, Draw, EndTheRun, GainSubroutines, Subroutine, for_each
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import next_turn, power
from tests.cards.runs import END, bid, gets_in, meet, run_through
from tests.engine.props import asset, breaker, free, ice, runner_turn, upgrade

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


class TestBecauseICan:
    def played(self):
        corp, runner = runner_turn(
            Corp(
                roots={"Server 1": ["Hostile Takeover", rezzed(upgrade())], "HQ": [upgrade()]},
                ice={"Server 1": ["Tithe"]},
            ),
            Runner(hand=["Because I Can"]),
        )
        runner.play("Because I Can")
        return corp, runner

    def test_shuffles_a_remote_s_root_into_rnd_in_place_of_the_breach(self):
        corp, runner = self.played()
        runner.accept()
        assert (len(corp.deck), corp.root("Server 1"), corp.ice("Server 1")) == (12, [], ["Tithe"])
        assert runner.accessed == []

    def test_may_breach(self):
        _, runner = self.played()
        runner.decline()
        runner.finish_run()
        assert runner.points == 1


class TestCompile:
    def played(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": [rezzed(ice()), rezzed("Ice Wall")]}),
            Runner(
                hand=["Compile"],
                deck=["Corroder", "Sure Gamble", "Sure Gamble"],
                heap=["Mayfly", "Self-modifying Code"],
            ),
        )
        runner.play("Compile")
        runner.choose("HQ")
        return corp, runner

    def test_borrows_a_program_from_the_stack_or_heap_for_the_run(self):
        for zone, title in (("Stack", "Corroder"), ("Heap", "Mayfly")):
            _, runner = self.played()
            runner.accept()
            runner.choose(zone)
            runner.choose(title)
            assert (runner.rig, runner.credits) == ([title], 3)
            runner.finish_run()
            assert (runner.rig, runner.deck[-1]) == ([], title)

    def test_one_that_has_left_play_stays_where_it_is(self):
        _, runner = self.played()
        runner.accept()
        runner.choose("Heap")
        runner.choose("Self-modifying Code")
        runner.use("Self-modifying Code")
        runner.choose()
        runner.finish_run()
        assert "Self-modifying Code" in runner.heap

    def test_only_at_the_first_encounter(self):
        _, runner = self.played()
        runner.decline()
        runner.encounter("Ice Wall")
        assert runner.prompt is None


class TestCyberdelia:
    def test_pays_for_the_first_ice_fully_broken_each_turn(self):
        _, runner = meet(
            "Enigma", Corp(ice={"R&D": [rezzed("Quandary")]}), Runner(rig=["Cyberdelia", "Yog.0"])
        )
        runner.use("Yog.0")
        runner.choose(END)
        assert (runner.credits, runner.memory_limit) == (5, 5)
        runner.use("Yog.0")
        runner.encounter("Quandary")
        runner.use("Yog.0")
        assert runner.credits == 6

    def test_ice_with_no_subroutines_counts(self):
        _, runner = meet("Tour Guide", Runner(rig=["Cyberdelia"]))
        assert runner.credits == 6


class TestFlameOut:
    def loaded(self, guest, credits):
        return runner_turn(
            Corp(ice={"R&D": [rezzed("Ice Wall")]}),
            Runner(
                rig=[card("Flame-out", credit=9), card(guest, on="Flame-out"), "Mayfly"],
                deck=["Corroder"],
                credits=credits,
            ),
        )

    def test_comes_with_nine_credits_and_room_for_one_program(self):
        _, runner = runner_turn(Runner(hand=["Flame-out", "Cloak", "Cloak"]))
        runner.install("Flame-out")
        runner.install("Cloak", on="Flame-out")
        assert (runner.card("Flame-out").counters("credit"), runner.credits) == (9, 2)
        runner.install("Cloak", on="Flame-out")
        assert runner.heap == ["Cloak"]

    def test_pays_for_its_program_alone_which_is_trashed_as_the_turn_ends(self):
        _, runner = self.loaded("Corroder", 0)
        runner.run("R&D")
        assert not runner.can.use("Mayfly")
        runner.use("Corroder", "break")
        runner.finish_run()
        assert runner.heap == []
        runner.end_turn()
        assert runner.heap == ["Corroder"]

    def test_spares_a_program_that_the_pool_paid_for(self):
        _, runner = self.loaded("Corroder", 1)
        runner.run("R&D")
        runner.use("Corroder", "break")
        runner.choose("Credit pool")
        runner.finish_run()
        runner.end_turn()
        assert runner.heap == []

    def test_pays_for_self_modifying_code_but_not_what_it_finds(self):
        _, runner = self.loaded("Self-modifying Code", 0)
        runner.use("Self-modifying Code")
        assert (runner.card("Flame-out").counters("credit"), runner.choices) == (7, [])


class TestKabonesaWu:
    def found(self, *hand):
        _, runner = runner_turn(
            Runner(identity="Kabonesa Wu", deck=["Corroder", "Imp", "Clone Chip"], hand=hand)
        )
        runner.use("Kabonesa Wu")
        assert runner.choices == ["Corroder"]
        runner.choose("Corroder")
        return runner

    def test_installs_a_non_virus_program_for_one_less_until_the_turn_ends(self):
        runner = self.found()
        assert (runner.rig, runner.credits, runner.clicks) == (["Corroder"], 4, 3)
        runner.end_turn()
        assert runner.removed == ["Corroder"]

    def test_a_reinstalled_one_stays(self):
        runner = self.found("Scavenge")
        runner.play("Scavenge")
        runner.end_turn()
        assert runner.rig == ["Corroder"]

    def test_a_chameleon_can_go_to_the_grip_first(self):
        _, runner = runner_turn(Runner(identity="Kabonesa Wu", deck=["Chameleon"]))
        runner.use("Kabonesa Wu")
        runner.choose("Chameleon")
        runner.choose("barrier")
        runner.end_turn()
        runner.choose("Chameleon")
        assert (runner.hand, runner.removed) == (["Chameleon"], [])


class TestLaamb:
    def test_once_a_turn_makes_ice_a_barrier_and_breaks_all_of_it(self):
        corp, runner = meet(
            "Archer",
            Corp(ice={"R&D": [rezzed("Enigma")]}),
            Runner(rig=["Laamb"], heap=["Paperclip"], credits=9),
        )
        runner.accept()
        assert runner.prompt is None  # It is too late for Paperclip.
        runner.use("Laamb", "boost")
        runner.use("Laamb", "break")
        assert (runner.card("Laamb").strength, runner.unbroken, runner.credits) == (8, [], 2)
        runner.encounter("Enigma")
        assert (runner.prompt, "barrier" in corp.card("Archer").subtypes) == (None, False)
        assert not runner.can.use("Laamb", "break")


class TestMarathon:
    def ran(self, server, *rig):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [asset()]}, ice={"Server 2": [rezzed("Ice Wall")]}),
            Runner(hand=["Marathon"], rig=rig),
        )
        runner.play("Marathon")
        assert runner.choices == ["Server 1", "Server 2"]
        runner.choose(server)
        runner.finish_run()
        return corp, runner

    def test_success_returns_the_click_and_the_card_but_that_server_is_closed_for_the_turn(self):
        corp, runner = self.ran("Server 1")
        assert (runner.hand, runner.clicks) == (["Marathon"], 4)
        assert (runner.can.run("Server 1"), runner.can.run("Server 2")) == (False, True)
        next_turn(corp, runner)
        assert runner.can.run("Server 1")

    def test_failure_closes_it_too(self):
        _, runner = self.ran("Server 2")
        assert (runner.heap, runner.clicks, runner.can.run("Server 2")) == (["Marathon"], 3, False)

    def test_it_is_closed_to_a_run_that_follows_at_once(self):
        _, runner = self.ran("Server 1", "Doppelgänger")
        runner.accept()
        assert runner.choices == ["Archives", "HQ", "R&D", "Server 2"]

    def test_after_a_detour_it_pays_and_the_server_first_run_is_closed(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [asset()]}, ice={"Server 2": [rezzed("Bullfrog"), "Tithe"]}),
            Runner(hand=["Marathon"]),
        )
        runner.play("Marathon")
        runner.choose("Server 2")
        runner.go_on()
        bid(corp, runner, 1, 0)
        corp.choose("Server 1")
        runner.finish_run()
        assert (runner.hand, runner.clicks) == (["Marathon"], 4)
        assert (runner.can.run("Server 1"), runner.can.run("Server 2")) == (True, False)


class TestNyashia:
    def test_may_spend_one_of_three_counters_in_each_breach_of_rnd(self):
        _, runner = runner_turn(Runner(hand=["Nyashia"]))
        runner.install("Nyashia")
        run_through(runner, "HQ")
        runner.run("R&D")
        runner.accept()
        runner.finish_run()
        assert (len(runner.accessed), power(runner, "Nyashia")) == (2, 2)


class TestReclaim:
    def test_trades_itself_and_a_card_of_the_grip_for_an_install_from_the_heap(self):
        _, runner = runner_turn(
            Runner(
                rig=["Reclaim"],
                hand=["Corroder"],
                heap=["Clone Chip", "Ghost Runner", "Kati Jones"],
            )
        )
        runner.use("Reclaim")
        assert runner.choices == ["Clone Chip", "Corroder", "Ghost Runner"]
        runner.choose("Corroder")
        assert (runner.rig, runner.credits, runner.clicks) == (["Corroder"], 3, 3)

    def test_needs_a_card_in_the_grip(self):
        _, runner = runner_turn(Runner(rig=["Reclaim"], heap=["Corroder"]))
        assert not runner.can.use("Reclaim")


class TestTakobi:
    def test_two_fully_broken_ice_lend_a_non_ai_breaker_three_strength_for_an_encounter(self):
        _, runner = meet(
            "Ice Wall", Runner(rig=[card("Takobi", power=1), "Corroder", "Mimic", "Crypsis"])
        )
        runner.use("Corroder", "break")
        runner.accept()
        runner.use("Takobi")
        assert runner.choices == ["Corroder", "Mimic"]
        runner.choose("Mimic")
        assert (runner.card("Mimic").strength, power(runner, "Takobi")) == (6, 0)
        runner.leave_encounter()
        assert runner.card("Mimic").strength == 3

    def test_only_in_an_encounter(self):
        _, runner = runner_turn(Runner(rig=[card("Takobi", power=2), "Corroder"]))
        assert not runner.can.use("Takobi")


class TestUpya:
    def test_runs_on_rnd_load_it_and_three_counters_buy_a_click_once_a_turn(self):
        _, runner = runner_turn(Runner(rig=[card("Upya", power=5)]))
        run_through(runner, "HQ")
        runner.run("R&D")
        runner.accept()
        runner.finish_run()
        runner.use("Upya")
        assert (runner.clicks, power(runner, "Upya"), runner.can.use("Upya")) == (3, 3, False)


class TestGebrselassie:
    def boosted(self):
        _, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Ice Wall")]}),
            Runner(
                rig=[
                    "Gebrselassie",
                    "Corroder",
                    "Gordian Blade",
                    "Crypsis",
                    card("Takobi", power=2),
                ]
            ),
        )
        runner.use("Gebrselassie")
        assert runner.choices == ["Corroder", "Gordian Blade"]
        runner.choose("Corroder")
        runner.run("R&D")
        runner.encounter("Ice Wall")
        runner.use("Corroder", "boost")
        runner.use("Gordian Blade", "boost")
        runner.use("Takobi")
        runner.choose("Corroder")
        runner.finish_run()
        return runner

    def test_its_host_s_boosts_last_for_the_turn(self):
        runner = self.boosted()
        assert (runner.card("Corroder").strength, runner.card("Gordian Blade").strength) == (6, 2)
        runner.end_turn()
        assert runner.card("Corroder").strength == 2

    def test_they_end_when_it_moves(self):
        runner = self.boosted()
        runner.use("Gebrselassie")
        runner.choose("Gordian Blade")
        assert (runner.card("Corroder").strength, runner.clicks) == (2, 1)
