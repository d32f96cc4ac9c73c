from rezzed.cards.vocabulary import ICE, PROGRAM, RUNNER, Trash, facts
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn, power
from tests.cards.runs import END, gets_in, meet, trace
from tests.engine.props import corp_turn, event, happened, runner_turn

GRIP = ["Mayfly", "Overclock"]


def loki_with(ice, **runner):
    return meet("Loki", Corp(ice={"HQ": [rezzed(ice), "Pharos"]}), Runner(**runner))


class TestLoki:
    def test_takes_the_subtypes_and_subroutines_of_other_rezzed_ice_until_the_run_ends(self):
        corp, _ = meet("Loki", Corp(ice={"HQ": [rezzed("Tithe"), rezzed("Ping"), "Pharos"]}))
        loki, own = corp.card("Loki"), corp.card("Loki").subroutines
        assert corp.choices == ["Ping", "Tithe"]
        assert not corp.can.choose()
        corp.choose("Tithe")
        assert loki.subtypes == {"bioroid", "sentry", "AP"}
        assert loki.subroutines == [*corp.card("Tithe").subroutines, *own]

    def test_a_matching_breaker_works_on_all_of_it_and_the_gains_outlast_the_encounter(self):
        corp, runner = loki_with("Palisade", rig=["Cleaver"])
        runner.use("Cleaver", "break")
        runner.leave_encounter()
        assert corp.card("Loki").subtypes == {"bioroid", "barrier"}
        assert gets_in(runner)
        assert corp.card("Loki").subtypes == {"bioroid"}
        assert len(corp.card("Loki").subroutines) == 1

    def test_takes_no_other_abilities_or_strength(self):
        corp, runner = loki_with("Eli 1.0")
        assert (runner.unbroken[:2], corp.card("Loki").strength) == ([END, END], 3)
        assert not runner.can.use("Loki")
        assert not runner.can.use("Eli 1.0")

    def test_takes_the_gained_subroutines_that_the_other_ice_had_when_chosen(self):
        _, runner = loki_with("NEXT Silver")
        assert (runner.unbroken[0], len(runner.unbroken)) == (END, 2)

    def test_ends_the_run_unless_the_whole_grip_is_shuffled_away(self):
        _, runner = meet("Loki", Runner(hand=GRIP))
        runner.decline()
        assert (runner.running, runner.hand) == (None, GRIP)
        runner.run("R&D")
        runner.accept()
        assert (runner.hand, len(runner.deck), gets_in(runner)) == ([], 12, True)

    def test_an_empty_grip_will_do_if_there_is_a_stack_to_shuffle(self):
        _, runner = meet("Loki")
        runner.accept()
        assert gets_in(runner)
        _, runner = meet("Loki", Runner(deck=["Mayfly"]))
        assert not gets_in(runner)

    def test_copies_nothing_under_hush(self):
        _, runner = loki_with("Tithe", rig=[card("Hush", on="Loki")])
        assert len(runner.unbroken) == 1

    def test_a_borrowed_trace_has_no_x(self):
        corp, runner = loki_with("Surveyor")
        corp.choose(0)
        assert (runner.prompt, runner.tags) == (None, 0)


def ready(title):
    return {"Server 1": [card(title, advancement=4)]}


class TestCfcExcavationContract:
    def test_pays_two_for_each_rezzed_bioroid_of_any_type(self):
        walls = {"HQ": [rezzed("Eli 1.0"), "Viktor 1.0", rezzed("Tithe")]}
        roots = {**ready("CFC Excavation Contract"), "HQ": [rezzed("Warroid Tracker")]}
        corp, _ = corp_turn(Corp(ice=walls, roots=roots))
        corp.score("CFC Excavation Contract")
        assert corp.credits == 9


class TestDefenseConstruct:
    def test_returns_a_facedown_card_for_each_counter_in_a_run_on_archives_only(self):
        pile = ["Tithe", "Ping", "Sprint", card("Palisade", faceup=True)]
        corp, runner = corp_turn(Corp(roots={"HQ": [rezzed("Defense Construct")]}, archives=pile))
        corp.advance("Defense Construct", 2)
        assert not corp.can.use("Defense Construct")
        corp.end_turn()
        runner.run("HQ")
        assert not corp.can.use("Defense Construct")
        runner.jack_out()
        runner.run("Archives")
        corp.wait_for_beat()
        corp.use("Defense Construct")
        assert (corp.choices, corp.can.choose("Tithe")) == (["Ping", "Sprint", "Tithe"], False)
        corp.choose("Tithe", "Sprint")
        assert (sorted(corp.hand), corp.card("Tithe").known_to) == (["Sprint", "Tithe"], {"corp"})
        assert corp.card("Defense Construct").zone == "discard"


class TestHelheimServers:
    def guarded(self, server):
        walls = {"R&D": [rezzed("Tithe")], "HQ": [rezzed("Ping")]}
        roots = {server: [rezzed("Helheim Servers")]}
        return meet("Eli 1.0", Corp(ice=walls, roots=roots, hand=["Sprint", "Sprint"]))

    def test_each_card_trashed_adds_two_to_this_servers_ice_for_the_run(self):
        corp, runner = self.guarded("R&D")
        corp.use("Helheim Servers")
        corp.choose("Sprint")
        corp.use("Helheim Servers")
        assert [corp.card(each).strength for each in ("Eli 1.0", "Tithe", "Ping")] == [8, 5, 1]
        assert (corp.archives, corp.can.use("Helheim Servers")) == (["Sprint"] * 2, False)
        runner.finish_run()
        assert corp.card("Tithe").strength == 1

    def test_is_no_use_in_a_run_elsewhere(self):
        corp, _ = self.guarded("HQ")
        assert not corp.can.use("Helheim Servers")


class TestLoadTesting:
    def test_each_copy_costs_the_runner_a_click_of_their_next_turn_only(self):
        corp, runner = corp_turn(Corp(hand=["Load Testing"] * 2))
        corp.play("Load Testing")
        corp.play("Load Testing")
        corp.end_turn()
        assert (runner.clicks, len(happened(runner, facts.ClicksLost))) == (2, 2)
        next_turn(corp, runner)
        assert runner.clicks == 4


class TestMcaAusterityPolicy:
    MCA = "MCA Austerity Policy"

    def test_once_a_turn_it_gains_a_counter_and_takes_a_click_from_the_runner(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": [rezzed(self.MCA, power=1)]}))
        corp.use(self.MCA, "cut")
        assert (power(corp, self.MCA), corp.clicks, corp.can.use(self.MCA)) == (2, 2, False)
        corp.end_turn()
        assert runner.clicks == 3
        next_turn(corp, runner)
        assert runner.clicks == 4

    def test_can_be_cashed_in_at_once_with_its_third_counter_and_the_click_is_still_lost(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": [rezzed(self.MCA, power=2)]}))
        corp.use(self.MCA, "cut")
        corp.use(self.MCA, "cash_in")
        assert (corp.clicks, corp.archives) == (5, [self.MCA])
        corp.end_turn()
        assert runner.clicks == 3


class TestNerine20:
    def test_each_subroutine_does_a_core_damage_and_offers_a_draw(self):
        corp, runner = meet("Nerine 2.0", grip(3))
        corp.accept()
        corp.decline()
        assert (len(runner.hand), runner.hand_size, len(corp.hand)) == (1, 3, 1)

    def test_two_clicks_break_both(self):
        _, runner = meet("Nerine 2.0")
        runner.use("Nerine 2.0")
        assert (runner.clicks, runner.unbroken) == (1, [])


class TestNextOpal:
    def test_offers_a_paid_install_for_each_rezzed_next_ice(self):
        walls = {"HQ": [rezzed("NEXT Bronze"), "NEXT Silver", rezzed("Tithe")]}
        corp, runner = meet("NEXT Opal", Corp(ice=walls, hand=["Ping", "PAD Campaign"]))
        assert len(runner.unbroken) == 2
        corp.choose("Ping")
        corp.choose("HQ")
        corp.choose()
        assert (corp.ice("HQ")[0], corp.credits, corp.hand) == ("Ping", 2, ["PAD Campaign"])


class TestNextWave2:
    def scored_beside(self, *walls):
        corp, runner = corp_turn(Corp(roots=ready("NEXT Wave 2"), ice={"HQ": walls}), grip(2))
        corp.score("NEXT Wave 2")
        return corp, runner

    def test_may_do_a_core_damage_with_rezzed_next_ice(self):
        corp, runner = self.scored_beside(rezzed("NEXT Bronze"))
        assert corp.can.decline()
        corp.accept()
        assert (len(runner.hand), runner.hand_size) == (1, 4)

    def test_its_ability_can_be_repeated_with_such_ice(self):
        for wall, hand_size in ((rezzed("NEXT Bronze"), 4), ("NEXT Bronze", 5)):
            scored, hand = ["NEXT Wave 2", "Standoff"], ["24/7 News Cycle"]
            corp, runner = corp_turn(
                Corp(score_area=scored, hand=hand, ice={"HQ": [wall]}), grip(1)
            )
            corp.play("24/7 News Cycle")
            corp.choose("Standoff")
            if corp.prompt:
                corp.accept()
            assert runner.hand_size == hand_size

    def test_does_nothing_without(self):
        corp, runner = self.scored_beside("NEXT Bronze", rezzed("Tithe"))
        assert (corp.prompt, len(runner.hand)) == (None, 2)


class TestO2Shortage:
    def played(self, cards):
        corp, runner = corp_turn(Corp(hand=["O₂ Shortage"]), grip(cards))
        corp.play("O₂ Shortage")
        return corp, runner

    def test_the_runner_may_trash_a_random_card_which_is_not_damage(self):
        corp, runner = self.played(2)
        runner.accept()
        assert (corp.clicks, len(runner.heap), happened(corp, facts.DamageDone)) == (2, 1, [])
        assert happened(corp, facts.Trashed)[0].is_by(RUNNER)

    def test_gives_two_clicks_if_they_do_not_or_cannot(self):
        corp, runner = self.played(2)
        runner.decline()
        assert (corp.clicks, runner.heap, self.played(0)[0].clicks) == (4, [], 4)


class TestRestore:
    def restored(self, title, server, **corp):
        corp, runner = corp_turn(Corp(hand=["Restore", title], **corp))
        corp.play("Restore")
        corp.choose(title)
        corp.choose(server)
        return corp, runner

    def test_installs_and_rezzes_at_full_cost_and_removes_the_other_copies_in_archives(self):
        pile = ["Tithe", "Tithe", card("Tithe", faceup=True), "Ping"]
        corp, _ = self.restored("Tithe", "HQ", archives=pile, ice={"HQ": ["Palisade"]})
        corp.choose()
        assert (corp.card("Tithe").rezzed, corp.credits, corp.hand) == (True, 2, ["Tithe"])
        assert (corp.removed, corp.archives) == (["Tithe"] * 2, ["Ping", "Restore"])

    def test_an_agenda_or_ice_that_is_too_dear_is_shown_and_its_copies_go_too(self):
        for title in ("Offworld Office", "Pharos"):
            corp, _ = self.restored(title, "new", archives=[title] * 2)
            assert (corp.card(title).faceup, corp.removed) == (False, [title])
            assert corp.card(title).known_to == {"corp", "runner"}


class TestSeidrAdaptiveBarrier:
    def test_counts_all_its_servers_ice_and_itself(self):
        corp, runner = meet("Seidr Adaptive Barrier", Corp(ice={"R&D": ["Tithe"], "HQ": ["Ping"]}))
        assert (corp.card("Seidr Adaptive Barrier").strength, gets_in(runner)) == (4, False)


class TestWarroidTracker:
    def watching(self, server, *others, hand=(), **corp):
        roots = {"Server 2": ["PAD Campaign"], server: [rezzed("Warroid Tracker"), *others]}
        rig = ["Cleaver", "Corroder", "Keyhole"]
        return runner_turn(Corp(roots=roots, **corp), Runner(rig=rig, hand=hand, credits=12))

    def test_sees_itself_trashed_and_the_runner_picks_two_cards_to_lose(self):
        corp, runner = self.watching("Server 1")
        runner.run("Server 1")
        runner.trash()
        trace(corp, runner, 0, 3)
        assert runner.prompt == "Trash 2 installed Runner cards."
        runner.choose("Cleaver", "Keyhole")
        assert runner.rig == ["Corroder"]

    def test_ignores_other_servers(self):
        corp, runner = self.watching("Server 1")
        runner.run("Server 2")
        runner.trash()
        assert (corp.prompt, corp.archives) == (None, ["PAD Campaign"])

    def test_traces_once_for_cards_trashed_together(self):
        corp, runner = self.watching("Server 1", "Nico Campaign", hand=["Singularity"])
        runner.play("Singularity")
        runner.choose("Server 1")
        runner.go_on()
        trace(corp, runner, 0, 4)
        assert (len(corp.archives), len(runner.rig), runner.running) == (2, 3, None)

    def test_on_a_central_it_guards_the_cards_there(self):
        corp, runner = self.watching("R&D")
        runner.use("Keyhole")
        runner.choose("Hedge Fund")
        assert "trace" in corp.prompt

    def test_guards_the_ice_but_not_the_runners_cards_on_it(self):
        for doomed, traces in ((ICE, 1), (PROGRAM, 0)):
            wreck = event(Trash(doomed))
            _, runner = runner_turn(
                Corp(roots={"HQ": [rezzed("Warroid Tracker")]}, ice={"HQ": ["Tithe"]}),
                Runner(hand=[wreck], rig=[card("Botulus", on="Tithe")]),
            )
            runner.play(wreck)
            assert len(happened(runner, facts.TraceBegins)) == traces


class TestZed20:
    def test_trashes_two_hardware_and_does_no_damage_unprovoked(self):
        rig = ["Akamatsu Mem Chip", "Docklands Pass", "Cleaver"]
        corp, runner = meet("Zed 2.0", grip(2, rig=rig))
        corp.choose("Docklands Pass")
        assert (runner.rig, len(runner.hand)) == (["Cleaver"], 2)

    def test_does_two_core_damage_once_clicks_were_lost_to_break(self):
        _, runner = meet("Zed 2.0", grip(2))
        runner.use("Zed 2.0")
        runner.choose("hardware", "hardware")
        runner.leave_encounter()
        assert (runner.clicks, runner.hand, runner.hand_size) == (1, [], 3)

    def test_a_click_lost_on_earlier_ice_counts(self):
        _, runner = meet("Viktor 1.0", Corp(ice={"R&D": [rezzed("Zed 2.0")]}), grip(3))
        runner.use("Viktor 1.0")
        runner.choose(END)
        assert (gets_in(runner), runner.hand_size) == (True, 2)

    def test_a_click_lost_to_a_subroutine_does_not_count(self):
        _, runner = meet("Weir", Corp(ice={"R&D": [rezzed("Zed 2.0")]}))
        assert (gets_in(runner), runner.clicks, runner.hand_size) == (True, 2, 5)


class TestBioroidWorkCrew:
    CREW = "Bioroid Work Crew"

    def crewed(self):
        return corp_turn(
            Corp(roots={"Server 1": [rezzed(self.CREW)]}, hand=["Hedge Fund", "Tithe"])
        )

    def test_is_trashed_right_after_an_operation_to_install_from_hq(self):
        corp, _ = self.crewed()
        assert not corp.can.use(self.CREW)
        corp.play("Hedge Fund")
        corp.use(self.CREW)
        corp.choose("Tithe")
        corp.choose("HQ")
        assert (corp.ice("HQ"), corp.archives, corp.clicks) == (
            ["Tithe"],
            ["Hedge Fund", self.CREW],
            2,
        )

    def test_a_later_window_is_too_late(self):
        corp, _ = self.crewed()
        corp.play("Hedge Fund")
        corp.take_credit()
        assert not corp.can.use(self.CREW)
