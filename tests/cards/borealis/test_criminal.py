from rezzed.cards.vocabulary import IN_GRIP, RND, BreachServer, Gain, Install, Sub, Target, facts
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import next_turn, power, runner_turn_begins
from tests.cards.runs import END, gets_in, meet, run_through
from tests.engine.props import corp_turn, hardware, ice, log, on, resource, runner_turn

SABLE = 'Nyusha "Sable" Sintashta'
CENTRALS = {"HQ", "R&D", "Archives"}
PINHOLE = "Pinhole Threading"
WAKE = "WAKE Implant v2A-JRJ"
ZENIT = "Zenit Chip JZ-2MJ"
ASMUND = "Asmund Pudlat"
CRADLE = "Cat's Cradle"
HAND = ["Ping"] * 4


def sables_turn(seed=0):
    return runner_turn_begins(
        Corp(roots={"Server 1": ["Nico Campaign"]}), Runner(identity=SABLE), seed=seed
    )


class TestSable:
    def test_marks_a_random_central_for_her_turn_only(self):
        assert {sables_turn(seed)[1].mark for seed in range(20)} == CENTRALS
        _, runner = sables_turn()
        runner.end_turn()
        assert runner.mark is None

    def test_gains_a_click_for_only_the_first_success_on_the_mark(self):
        _, runner = sables_turn()
        run_through(runner, min(CENTRALS - {runner.mark}))
        assert runner.clicks == 3
        runner.run(runner.mark)
        runner.jack_out()
        assert runner.clicks == 2
        run_through(runner, runner.mark)
        assert runner.clicks == 2
        run_through(runner, runner.mark)
        assert runner.clicks == 1

    def test_has_no_mark_in_the_turn_that_she_arrives(self):
        _, runner = runner_turn(Runner(identity="Steve Cambridge", hand=["Rebirth"]))
        runner.play("Rebirth")
        runner.choose(SABLE)
        for server in sorted(CENTRALS):
            run_through(runner, server)
        assert (runner.mark, runner.clicks) == (None, 0)

    def test_her_click_needs_no_ordering(self):
        _, runner = marking("HQ", Runner(identity=SABLE, hand=["Into the Depths"]))
        runner.play("Into the Depths")
        runner.choose("HQ")
        runner.finish_run()
        assert runner.clicks == 4


def marking(server, *sides):
    """The Runner’s first action, in a game in which their turn began with this mark."""
    for seed in range(50):
        corp, runner = corp_turn(*sides, seed=seed)
        corp.end_turn()
        if runner.prompt and runner.mark is None:
            runner.choose(runner.choices[-1].partition(":")[0])
        if runner.mark == server:
            return corp, runner
    raise AssertionError(f"{server} is never the mark")


class TestCarpeDiem:
    def test_marks_a_central_gains_four_and_may_run_there(self):
        marks = set()
        for seed in range(20):
            _, runner = runner_turn(Runner(hand=["Carpe Diem"]), seed=seed)
            runner.play("Carpe Diem")
            assert runner.credits == 8
            runner.accept()
            assert (runner.running, runner.clicks) == (runner.mark, 3)
            marks.add(runner.mark)
        assert marks == CENTRALS

    def test_need_not_run_and_the_mark_stays_for_the_turn(self):
        _, runner = runner_turn(Runner(hand=["Carpe Diem"]))
        runner.play("Carpe Diem")
        runner.decline()
        assert (runner.running, runner.credits, runner.mark in CENTRALS) == (None, 8, True)

    def test_keeps_a_mark_that_there_is(self):
        for server in CENTRALS:
            _, runner = marking(server, Runner(identity=SABLE, hand=["Carpe Diem"]))
            runner.play("Carpe Diem")
            runner.accept()
            assert runner.running == server

    def test_a_run_from_before_the_mark_was_not_a_run_on_it(self):
        _, runner = runner_turn(Runner(identity=SABLE, hand=["Carpe Diem"]))
        for server in sorted(CENTRALS):
            run_through(runner, server)
        runner.play("Carpe Diem")
        assert runner.clicks == 0
        runner.accept()
        runner.finish_run()
        assert runner.clicks == 1


class TestPinholeThreading:
    def threading(self, corp, *rig, server="Archives"):
        corp, runner = runner_turn(corp, Runner(hand=[PINHOLE, "Leech", "Leech"], rig=rig))
        runner.play(PINHOLE)
        runner.choose(server)
        runner.go_on()
        return corp, runner

    def test_accesses_one_card_in_another_root_in_place_of_the_breach(self):
        corp, runner = self.threading(
            Corp(
                hand=HAND,
                roots={"HQ": ["Ganked!"], "R&D": ["Crisium Grid"], "Server 1": ["PAD Campaign"]},
                ice={"Server 1": [rezzed("Palisade")]},
            ),
            server="HQ",
        )
        assert (runner.choices, runner.can.choose()) == (["Crisium Grid", "PAD Campaign"], False)
        runner.choose("PAD Campaign")
        runner.trash()
        assert (runner.running, runner.accessed) == (None, ["PAD Campaign"])
        assert (corp.archives, corp.card("Crisium Grid").known_to) == (["PAD Campaign"], {"corp"})

    def test_an_agenda_is_safe_for_that_access_only(self):
        _, runner = self.threading(Corp(roots={"Server 1": ["Offworld Office"]}), "Carnivore")
        assert runner.accessing == "Offworld Office"
        assert (runner.can.steal(), runner.can.use("Carnivore")) == (False, False)
        runner.leave()
        assert runner.points == 0
        run_through(runner, "Server 1")
        assert runner.points == 2

    def test_an_agenda_can_still_be_hosted(self):
        _, runner = self.threading(Corp(roots={"Server 1": ["Offworld Office"]}), "Film Critic")
        runner.accept()
        assert runner.card("Offworld Office").host == "Film Critic"

    def test_there_is_no_breach_even_with_nothing_to_access(self):
        for roots in ({}, {"Server 1": ["PAD Campaign"]}):
            _, runner = self.threading(
                Corp(roots=roots, archives=["Offworld Office"]),
                resource(on(facts.BreachBegins)(Gain(1))),
            )
            runner.finish_run()
            assert (runner.points, runner.credits, len(runner.accessed)) == (0, 4, len(roots))

    def test_does_nothing_if_the_run_fails(self):
        _, runner = self.threading(
            Corp(roots={"Server 1": ["PAD Campaign"]}, ice={"Archives": [rezzed("Palisade")]})
        )
        assert (runner.running, runner.accessed) == (None, [])

    def test_the_attacked_server_stays_the_same(self):
        corp, runner = self.threading(
            Corp(roots={"Server 1": ["Ganked!"]}, ice={"Server 1": [rezzed("Border Control")]})
        )
        corp.accept()
        assert (runner.encountering, runner.running) == ("Border Control", "Archives")
        assert not corp.can.use("Border Control")

    def test_cezve_can_pay_to_trash_a_card_in_a_remote(self):
        corp, runner = self.threading(
            Corp(roots={"Server 1": ["PAD Campaign"]}), card("Cezve", credit=2)
        )
        runner.trash()
        assert (corp.archives, runner.credits) == (["PAD Campaign"], 2)


class TestPanWeave:
    def test_does_a_meat_damage_as_it_is_installed(self):
        _, runner = runner_turn(Runner(hand=["PAN-Weave", "Corroder"]))
        runner.install("PAN-Weave")
        assert runner.heap == ["Corroder"]
        assert any("1 meat damage" in line for line in log(runner))

    def test_takes_a_credit_on_each_turns_first_success_on_hq(self):
        corp, runner = runner_turn(Runner(rig=["PAN-Weave"]))
        run_through(runner, "R&D")
        runner.run("HQ")
        runner.jack_out()
        assert (corp.credits, runner.credits) == (5, 5)
        for _ in range(2):
            run_through(runner, "HQ")
            assert (corp.credits, runner.credits) == (4, 6)
        next_turn(corp, runner)
        run_through(runner, "HQ")
        assert (corp.credits, runner.credits) == (3, 7)

    def test_gains_nothing_from_a_corp_with_nothing(self):
        _, runner = runner_turn(Corp(credits=0), Runner(rig=["PAN-Weave"]))
        run_through(runner, "HQ")
        assert runner.credits == 5

    def test_leaves_transfer_of_wealth_its_three_credits(self):
        for had, gained in ((2, 4), (3, 6), (4, 7)):
            corp, runner = runner_turn(
                Corp(credits=had), Runner(rig=["PAN-Weave"], hand=["Transfer of Wealth"])
            )
            runner.play("Transfer of Wealth")
            runner.finish_run()
            assert (corp.credits, runner.credits) == (0, 5 + gained)

    def test_otherwise_pays_in_time_for_an_install(self):
        _, runner = runner_turn(
            Runner(rig=["World Tree", "PAN-Weave"], deck=["Endurance"], credits=4)
        )
        runner.run("HQ")
        runner.accept()
        runner.choose("Endurance")
        assert (runner.rig, runner.credits) == (["World Tree", "Endurance"], 0)


class TestVirtuoso:
    def marked(self, server, *rig, corp=None, **runner):
        return marking(server, corp or Corp(hand=HAND), Runner(rig=["Virtuoso", *rig], **runner))

    def test_adds_memory_but_no_mark_in_the_turn_of_its_install(self):
        _, runner = runner_turn(Runner(hand=["Virtuoso"]))
        runner.install("Virtuoso")
        assert (runner.memory_limit, runner.mark) == (5, None)

    def test_sees_an_extra_card_the_first_time_if_the_mark_is_hq(self):
        _, runner = self.marked("HQ")
        run_through(runner, "HQ")
        assert (runner.accessed, runner.prompt) == (["Ping"] * 2, None)
        run_through(runner, "HQ")
        assert runner.accessed == ["Ping"] * 3

    def test_otherwise_breaches_hq_after_the_first_successful_run(self):
        _, runner = self.marked("R&D")
        run_through(runner, "R&D")
        assert (runner.running, runner.accessing) == (None, "Ping")
        runner.leave()
        run_through(runner, "R&D")
        assert runner.accessed == ["Hedge Fund", "Ping", "Hedge Fund"]

    def test_does_nothing_for_another_server_or_a_failed_run(self):
        _, runner = self.marked("R&D")
        run_through(runner, "Archives")
        runner.run("R&D")
        runner.jack_out()
        run_through(runner, "HQ")
        assert (runner.accessed, runner.prompt) == (["Ping"], None)

    def test_a_new_copy_keeps_the_mark_but_gets_no_second_first_time(self):
        _, runner = self.marked("HQ", hand=["Virtuoso"])
        run_through(runner, "HQ")
        runner.install("Virtuoso")
        run_through(runner, "HQ")
        assert (runner.heap, runner.mark, len(runner.accessed)) == (["Virtuoso"], "HQ", 3)

    def test_jailbreak_adds_nothing_to_the_breach_of_hq(self):
        _, runner = self.marked("R&D", hand=["Jailbreak"])
        runner.play("Jailbreak")
        runner.choose("R&D")
        runner.finish_run()
        runner.leave()
        assert (runner.accessed, runner.prompt) == (["Hedge Fund", "Hedge Fund", "Ping"], None)

    def test_zahya_does_not_count_the_breach_of_hq(self):
        _, runner = self.marked("R&D", identity="Zahya Sadeghi")
        runner.take_full_control()
        run_through(runner, "R&D")
        runner.choose("Virtuoso")
        runner.leave()
        runner.accept()
        assert (len(runner.accessed), runner.credits) == (2, 6)

    def test_breaches_hq_after_security_testing_replaces_the_other_breach(self):
        _, runner = self.marked("R&D", "Security Testing")
        runner.accept()
        runner.choose("R&D")
        run_through(runner, "R&D")
        assert (runner.accessed, runner.credits) == (["Ping"], 7)

    def test_docklands_pass_adds_to_the_breach_of_hq(self):
        _, runner = self.marked("Archives", "Docklands Pass")
        run_through(runner, "Archives")
        runner.leave()
        runner.leave()
        assert (runner.accessed, runner.prompt) == (["Ping"] * 2, None)

    def test_the_twinning_can_add_to_both_breaches(self):
        _, runner = self.marked("R&D", card("The Twinning", power=4))
        runner.run("R&D")
        runner.choose(2)
        runner.finish_run()
        runner.choose(2)
        for _ in range(3):
            runner.leave()
        assert runner.accessed == ["Hedge Fund"] * 3 + ["Ping"] * 3

    def test_ending_the_run_does_not_end_the_breach_of_hq(self):
        corp, runner = self.marked(
            "Archives",
            corp=Corp(hand=HAND, roots={"HQ": ["Ganked!"]}, ice={"HQ": [rezzed("Palisade")]}),
        )
        run_through(runner, "Archives")
        runner.choose("Ganked!")
        corp.accept()
        assert runner.encountering == "Palisade"
        runner.leave_encounter()
        assert runner.accessing == "Ping"

    def test_several_cards_give_one_mark_and_at_most_one_question(self):
        _, runner = self.marked("HQ", "Backstitching", "Info Bounty", "Tunnel Vision")
        assert runner.prompt is None
        assert sum("as their mark" in line for line in log(runner)) == 1

    def test_works_unasked_before_world_tree_can_trash_it(self):
        _, runner = self.marked("HQ", "World Tree")
        runner.run("HQ")
        runner.accept()
        runner.choose()
        runner.finish_run()
        assert (runner.heap, runner.accessed) == (["Virtuoso"], ["Ping"] * 2)


class TestCatsCradle:
    def test_only_code_gates_cost_more_to_rez(self):
        for title, cost in (("Whitespace", 3), ("Tithe", 1)):
            corp, runner = runner_turn(Corp(ice={"HQ": [title]}), Runner(rig=[CRADLE]))
            runner.run("HQ")
            corp.rez(title)
            assert corp.credits == 5 - cost

    def test_boosts_and_breaks_a_code_gate(self):
        _, runner = meet(
            rezzed(ice(Gain(1), Gain(1), subtypes=(Sub.CODE_GATE,), strength=2)),
            Runner(rig=[CRADLE]),
        )
        assert not runner.can.use(CRADLE, "break")
        runner.use(CRADLE, "boost")
        runner.use(CRADLE, "break")
        assert (len(runner.unbroken), runner.credits, runner.card(CRADLE).strength) == (1, 3, 2)

    def test_cannot_break_a_sentry(self):
        _, runner = meet("Tithe", Runner(rig=[CRADLE]))
        assert not runner.can.use(CRADLE, "break")


class TestCezve:
    def test_pays_during_a_run_on_a_central_and_refills(self):
        corp, runner = runner_turn(Corp(hand=["PAD Campaign"]), Runner(hand=["Cezve"]))
        runner.install("Cezve")
        runner.run("HQ")
        runner.trash()
        assert (runner.credits, runner.card("Cezve").counters("credit")) == (1, 0)
        next_turn(corp, runner)
        assert runner.card("Cezve").counters("credit") == 2

    def test_pays_neither_on_a_remote_nor_outside_a_run(self):
        _, runner = runner_turn(
            Corp(roots={"Server 1": ["Nico Campaign"]}),
            Runner(rig=[card("Cezve", credit=2)], hand=["Leech"], credits=0),
        )
        assert not runner.can.install("Leech")
        runner.run("Server 1")
        assert not runner.can.trash()

    def test_pays_for_an_install_as_the_run_begins(self):
        workshop = hardware(on(facts.RunBegins)(Install(Target(1, IN_GRIP))))
        _, runner = runner_turn(Runner(rig=[card("Cezve", credit=2), workshop], hand=["Corroder"]))
        runner.run("HQ")
        runner.choose("Corroder")
        assert ("Corroder" in runner.rig, runner.credits) == (True, 5)

    def test_cannot_pay_for_a_program_that_it_is_trashed_to_make_room_for(self):
        _, runner = meet(
            "Palisade",
            Runner(rig=[card("Cezve", credit=2), "Leech", "Corroder", "Unity"], heap=["Paperclip"]),
        )
        runner.accept()
        runner.choose("Cezve")
        assert (runner.heap, runner.credits) == (["Cezve"], 1)

    def test_pays_for_masterworks_install(self):
        _, runner = runner_turn(
            Runner(rig=[card("Cezve", credit=2), "Masterwork (v37)"], hand=["Docklands Pass"])
        )
        runner.run("HQ")
        runner.choose("Docklands Pass")
        assert ("Docklands Pass" in runner.rig, runner.credits) == (True, 4)


class TestRevolver:
    def test_comes_with_six_counters(self):
        _, runner = runner_turn(Runner(hand=["Revolver"]))
        runner.install("Revolver")
        assert power(runner, "Revolver") == 6

    def test_breaks_for_a_counter_stays_when_empty_and_breaks_once_more_for_itself(self):
        _, runner = meet("Tithe", Runner(rig=[card("Revolver", power=1)]))
        runner.use("Revolver", "break_sentry")
        runner.choose(runner.choices[0])
        assert (len(runner.unbroken), runner.rig) == (1, ["Revolver"])
        assert not runner.can.use("Revolver", "break_sentry")
        runner.use("Revolver", "last_shot")
        assert (runner.unbroken, runner.heap, runner.credits) == ([], ["Revolver"], 5)

    def test_needs_the_strength_whichever_way_it_is_paid(self):
        for way in ("break_sentry", "last_shot"):
            _, runner = meet("Karunā", Runner(rig=[card("Revolver", power=6)]))
            assert not runner.can.use("Revolver", way)
            runner.use("Revolver", "boost")
            assert (runner.card("Revolver").strength, runner.credits) == (4, 3)
            runner.use("Revolver", way)
            runner.choose(runner.choices[0])
            assert len(runner.unbroken) == 1

    def test_cannot_break_a_code_gate(self):
        _, runner = meet("Whitespace", Runner(rig=[card("Revolver", power=6)]))
        assert not any(runner.can.use("Revolver", way) for way in ("break_sentry", "last_shot"))


class TestBackstitching:
    def test_two_copies_need_no_ordering(self):
        corp = Corp(ice={"HQ": [rezzed("Palisade")]})
        _, runner = marking("HQ", corp, Runner(rig=["Backstitching"] * 2))
        runner.run("HQ")
        runner.go_on()
        runner.accept()
        assert (runner.heap, runner.encountering) == (["Backstitching"], None)

    def marked(self, **ice):
        ice = {at: [rezzed(each) for each in titles] for at, titles in ice.items()}
        return marking("HQ", Corp(ice=ice, hand=HAND), Runner(rig=["Backstitching"]))

    def test_may_be_trashed_to_bypass_ice_and_the_mark_stays(self):
        _, runner = self.marked(HQ=["Tollbooth"])
        runner.run("HQ")
        runner.decline()
        assert (gets_in(runner), runner.credits) == (False, 2)
        runner.run("HQ")
        runner.accept()
        assert (gets_in(runner), runner.credits) == (True, 2)
        assert (runner.heap, runner.mark) == (["Backstitching"], "HQ")

    def test_does_nothing_in_a_run_on_another_server(self):
        _, runner = self.marked(Archives=["Palisade"])
        runner.run("Archives")
        runner.encounter("Palisade")
        assert runner.prompt is None

    def test_gives_no_mark_in_the_turn_of_its_install(self):
        _, runner = runner_turn(Runner(hand=["Backstitching"]))
        runner.install("Backstitching")
        assert runner.mark is None

    def test_bypasses_another_servers_ice_that_konjin_forces(self):
        corp, runner = self.marked(HQ=["Konjin"], Archives=["Palisade"])
        runner.run("HQ")
        runner.decline()
        corp.choose(1)
        runner.choose(0)
        corp.choose("Palisade")
        runner.accept()
        assert gets_in(runner)


class TestNoFreeLunch:
    def test_is_trashed_for_three_credits_or_one_tag_with_no_click(self):
        for ability, after in (("gain", (8, 2)), ("remove", (5, 1))):
            _, runner = runner_turn(Runner(rig=["No Free Lunch"], tags=2))
            runner.use("No Free Lunch", ability)
            assert (runner.credits, runner.tags) == after
            assert (runner.rig, runner.clicks) == ([], 4)

    def test_can_shed_a_tag_between_the_corps_actions(self):
        corp, runner = corp_turn(Runner(rig=["No Free Lunch", "Fan Site"], tags=1))
        runner.use("No Free Lunch", "remove")
        assert not corp.can.trash_resource("Fan Site")

    def test_cannot_be_used_in_the_middle_of_a_trace(self):
        corp, runner = meet("Data Hound", Runner(rig=["No Free Lunch"]))
        corp.choose(0)
        assert runner.prompt is not None
        assert not runner.can.use("No Free Lunch", "gain")

    def test_cannot_pay_for_gachapons_install(self):
        _, runner = runner_turn(
            Runner(rig=["No Free Lunch", "Gachapon"], deck=["Leech", "Cleaver"], credits=0)
        )
        runner.use("Gachapon")
        assert runner.choices == ["Leech"]
        assert not runner.can.use("No Free Lunch", "gain")


class TestConcerto:
    def played(self, *deck, rig=()):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": ["PAD Campaign"]}),
            Runner(hand=["Concerto"], deck=deck, rig=rig),
        )
        runner.play("Concerto")
        runner.choose("Server 1")
        return corp, runner

    def test_shows_and_takes_the_top_card_and_has_its_cost_to_spend_in_the_run(self):
        corp, runner = self.played("Corroder", "Leech")
        assert (runner.hand, runner.deck) == (["Corroder"], ["Leech"])
        assert any("reveals Corroder" in line for line in log(corp))
        runner.trash()
        assert runner.credits == 3

    def test_goes_by_the_printed_cost_and_what_is_left_is_lost(self):
        _, runner = self.played("Sure Gamble", rig=["Ghosttongue"])
        assert runner.card("Concerto").counters("credit") == 5
        runner.finish_run()
        assert (runner.credits, runner.card("Concerto").counters("credit")) == (5, 0)

    def test_taking_the_card_is_not_a_draw(self):
        _, runner = self.played("Corroder", rig=[resource(on(facts.Drew)(Gain(1)))])
        assert (runner.hand, runner.credits) == (["Corroder"], 5)

    def test_still_runs_with_an_empty_stack(self):
        _, runner = self.played()
        assert (runner.running, runner.card("Concerto").counters("credit")) == ("Server 1", 0)


class TestReprise:
    def after_a_steal(self):
        corp, runner = runner_turn(
            Corp(
                hand=["Offworld Office"],
                ice={"R&D": [rezzed("Palisade")]},
                roots={"Server 1": ["PAD Campaign"]},
            ),
            Runner(hand=["Reprise"], rig=["Corroder"]),
        )
        assert not runner.can.play("Reprise")
        run_through(runner, "HQ")
        return corp, runner

    def test_returns_any_installed_corp_card_and_may_then_run(self):
        corp, runner = self.after_a_steal()
        runner.play("Reprise")
        assert (runner.choices, runner.can.choose()) == (["PAD Campaign", "Palisade"], False)
        runner.choose("Palisade")
        runner.accept()
        runner.choose("R&D")
        assert (corp.hand, gets_in(runner), runner.clicks) == (["Palisade"], True, 2)

    def test_need_not_run_and_does_not_see_an_unrezzed_card(self):
        corp, runner = self.after_a_steal()
        runner.play("Reprise")
        runner.choose("PAD Campaign")
        runner.decline()
        assert (runner.running, corp.hand) == (None, ["PAD Campaign"])
        assert not any("PAD" in line for line in log(runner))

    def test_last_turns_steal_is_too_old(self):
        corp, runner = self.after_a_steal()
        next_turn(corp, runner)
        assert not runner.can.play("Reprise")


class TestPoisonVial:
    def test_breaks_two_more_at_any_strength_once_one_is_broken(self):
        _, runner = meet("Archer", Runner(rig=["Num", card("Poison Vial", power=3)]))
        assert not runner.can.use("Poison Vial")
        runner.use("Num")
        runner.choose(END)
        runner.use("Poison Vial")
        assert not runner.can.choose(*runner.choices)
        runner.choose(*runner.choices[:2])
        assert (len(runner.unbroken), power(runner, "Poison Vial")) == (1, 2)

    def test_a_break_in_an_earlier_encounter_does_not_count(self):
        _, runner = meet(
            "Palisade",
            Corp(ice={"R&D": [rezzed("Tithe")]}),
            Runner(rig=["Corroder", card("Poison Vial", power=3)]),
        )
        runner.use("Corroder", "break")
        runner.encounter("Tithe")
        assert not runner.can.use("Poison Vial")

    def test_is_trashed_on_its_third_use_which_still_breaks(self):
        wall = ice(*[Gain(1)] * 8, subtypes=(Sub.BARRIER,))
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed(wall)]}), Runner(rig=["Corroder"], hand=["Poison Vial"])
        )
        runner.install("Poison Vial")
        runner.run("HQ")
        runner.use("Corroder", "break")
        for _ in range(3):
            runner.use("Poison Vial")
        assert (len(runner.unbroken), runner.heap) == (1, ["Poison Vial"])


class TestWakeImplant:
    def test_does_a_meat_damage_as_it_is_installed(self):
        _, runner = runner_turn(Runner(hand=[WAKE, "Corroder"]))
        runner.install(WAKE)
        assert runner.heap == ["Corroder"]
        assert any("1 meat damage" in line for line in log(runner))

    def test_gets_a_counter_for_every_success_on_hq_and_spends_none_there(self):
        _, runner = runner_turn(Corp(hand=HAND), Runner(rig=[WAKE], clicks=5))
        for server in ("R&D", "Archives", "HQ", "HQ"):
            run_through(runner, server)
        runner.run("HQ")
        runner.jack_out()
        assert (power(runner, WAKE), len(runner.accessed)) == (2, 3)

    def test_trades_as_many_as_three_counters_for_accesses_in_rnd(self):
        for held, spent in ((4, 3), (4, 0), (2, 1)):
            _, runner = runner_turn(Runner(rig=[card(WAKE, power=held)]))
            runner.run("R&D")
            runner.go_on()
            assert runner.choices == [str(n) for n in range(min(held, 3) + 1)]
            runner.choose(spent)
            runner.finish_run()
            assert (len(runner.accessed), power(runner, WAKE)) == (1 + spent, held - spent)

    def test_has_its_counter_in_time_to_be_charged(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": ["Ping"]}), Runner(rig=[WAKE], hand=["Into the Depths"])
        )
        runner.play("Into the Depths")
        runner.choose("HQ")
        runner.choose("Charge")
        assert power(runner, WAKE) == 2


class TestZenitChip:
    def test_does_a_core_damage_as_it_is_installed(self):
        _, runner = runner_turn(Runner(hand=[ZENIT, "Corroder"]))
        runner.install(ZENIT)
        assert (runner.heap, runner.hand_size) == (["Corroder"], 4)

    def test_draws_for_each_turns_first_success_on_a_central(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": ["PAD Campaign"]}, ice={"HQ": [rezzed("Palisade")]}),
            Runner(rig=[ZENIT]),
        )
        for server, drawn in (("Server 1", 0), ("HQ", 0), ("Archives", 1), ("R&D", 1)):
            run_through(runner, server)
            assert len(runner.hand) == drawn
        next_turn(corp, runner)
        run_through(runner, "R&D")
        assert len(runner.hand) == 2


class TestTremolo:
    def test_breaks_two_for_three_less_one_per_cybernetic_hardware(self):
        for count, cost in ((0, 3), (1, 2), (3, 0), (4, 0)):
            implants = [hardware(subtypes=(Sub.CYBERNETIC,)) for _ in range(count)]
            _, runner = meet("Eli 1.0", Runner(rig=["Tremolo", *implants]))
            runner.use("Tremolo", "boost")
            assert (runner.credits, runner.card("Tremolo").strength) == (3, 4)
            runner.use("Tremolo", "break")
            assert (runner.unbroken, runner.credits) == ([], 3 - cost)

    def test_other_hardware_and_uninstalled_cybernetics_do_not_count(self):
        rig = ["Tremolo", "Docklands Pass", resource(subtypes=(Sub.CYBERNETIC,))]
        _, runner = meet("Palisade", Runner(rig=rig, hand=[ZENIT], heap=[WAKE]))
        runner.use("Tremolo", "break")
        assert runner.credits == 2

    def test_cannot_break_a_sentry(self):
        _, runner = meet("Tithe", Runner(rig=["Tremolo"]))
        assert not runner.can.use("Tremolo", "break")


class TestTunnelVision:
    def marked(self, **ice):
        ice = {at: [rezzed(title)] for at, title in ice.items()}
        return marking("HQ", Corp(ice=ice), Runner(rig=["Tunnel Vision"]))

    def test_boosts_and_breaks_two_on_any_ice_of_the_mark(self):
        for title in ("Eli 1.0", "Karunā"):
            _, runner = self.marked(HQ=title)
            runner.run("HQ")
            runner.encounter(title)
            assert not runner.can.use("Tunnel Vision", "break")
            runner.use("Tunnel Vision", "boost")
            runner.use("Tunnel Vision", "break")
            assert (runner.unbroken, runner.credits) == ([], 1)

    def test_cannot_break_elsewhere_even_during_a_run_on_the_mark(self):
        corp, runner = self.marked(HQ="Konjin", Archives="Palisade")
        runner.run("HQ")
        corp.choose(1)
        runner.choose(0)
        corp.choose("Palisade")
        assert runner.encountering == "Palisade"
        assert not runner.can.use("Tunnel Vision", "break")

    def test_cannot_break_with_no_mark(self):
        _, runner = meet("Palisade", Runner(rig=["Tunnel Vision"]))
        assert not runner.can.use("Tunnel Vision", "break")


class TestAsmundPudlat:
    def installed(self):
        deck = ["Leech", "Leech", "Revolver", "Corroder", "Poison Vial"]
        corp, runner = runner_turn(Runner(hand=[ASMUND], deck=deck))
        runner.install(ASMUND)
        return corp, runner

    def test_hosts_two_viruses_or_weapons_of_different_names_faceup_and_uninstalled(self):
        _, runner = self.installed()
        assert runner.choices == ["Leech", "Poison Vial", "Revolver"]
        assert not runner.can.choose("Leech", "Leech")
        assert not runner.can.choose(*runner.choices)
        runner.choose("Leech", "Revolver")
        for title in ("Leech", "Revolver"):
            assert (runner.card(title).host, runner.card(title).faceup) == (ASMUND, True)
        assert (runner.rig, len(runner.deck)) == ([ASMUND], 3)

    def test_may_hand_over_one_a_turn_and_leaves_with_the_last(self):
        corp, runner = self.installed()
        runner.choose("Leech", "Revolver")
        for picks in ([], ["Revolver"], ["Leech"]):
            assert runner.rig == [ASMUND]
            next_turn(corp, runner)
            assert not runner.can.choose("Leech", "Revolver")
            runner.choose(*picks)
        assert (runner.hand, runner.heap) == (["Revolver", "Leech"], [ASMUND])

    def test_having_found_nothing_he_stays_until_your_turn_begins(self):
        corp, runner = self.installed()
        runner.choose()
        runner.end_turn()
        assert runner.rig == [ASMUND]
        corp.end_turn()
        assert runner.heap == [ASMUND]


class TestInfoBounty:
    def marked(self, server, *rig, corp=None, hand=()):
        return marking(
            server, corp or Corp(hand=HAND), Runner(rig=["Info Bounty", *rig], hand=hand)
        )[1]

    def test_pays_two_after_only_the_first_run_on_the_mark(self):
        runner = self.marked("HQ")
        run_through(runner, "R&D")
        runner.run("HQ")
        runner.go_on()
        assert (runner.accessing, runner.credits) == ("Ping", 5)
        runner.leave()
        assert runner.credits == 7
        run_through(runner, "HQ")
        assert runner.credits == 7

    def test_a_first_run_with_no_breach_uses_it_up(self):
        runner = self.marked("HQ")
        runner.run("HQ")
        runner.jack_out()
        run_through(runner, "HQ")
        assert runner.credits == 5

    def test_success_without_a_breach_pays_nothing(self):
        runner = self.marked("HQ", corp=Corp(), hand=["Chastushka"])
        runner.play("Chastushka")
        runner.finish_run()
        assert runner.credits == 2

    def test_a_breach_without_success_pays(self):
        runner = self.marked("HQ", corp=Corp(roots={"HQ": [rezzed("Crisium Grid")]}))
        run_through(runner, "HQ")
        assert runner.credits == 7

    def test_a_breach_of_another_server_or_in_another_run_does_not_count(self):
        lure = ice(BreachServer(RND))
        for mark in ("HQ", "R&D"):
            runner = self.marked(mark, corp=Corp(ice={"HQ": [rezzed(lure)]}))
            runner.run("HQ")
            runner.leave()
            runner.jack_out()
            runner.run("R&D")
            runner.jack_out()
            assert (runner.accessed, runner.credits) == (["Hedge Fund"], 5)

    def test_pays_in_time_for_virtuosos_breach(self):
        runner = self.marked("Archives", "Virtuoso")
        run_through(runner, "Archives")
        assert (runner.accessing, runner.credits) == ("Ping", 7)
