from rezzed.cards.vocabulary import REZZED, Target, Trash
from rezzed.testing import Corp, Runner, card, rezzed, scenario
from tests.cards.building import faults
from tests.cards.positions import grip, next_turn, power, score
from tests.cards.runs import END, after_runs_on, bid, gets_in, meet, run_on, run_through
from tests.engine.props import breaker, core, corp_turn, event, meat, operation, runner_turn

RESEARCH = "Bioroid Efficiency Research"


def eli_under_study():
    corp, runner = corp_turn(
        Corp(hand=[RESEARCH], ice={"R&D": ["Eli 1.0"], "HQ": [rezzed("Palisade")]}),
        Runner(rig=["Kongamato"]),
    )
    corp.play(RESEARCH)
    corp.choose("Eli 1.0")
    corp.end_turn()
    return corp, runner


class TestBioroidEfficiencyResearch:
    def test_rezzes_an_unrezzed_bioroid_ice_for_nothing_and_stays_on_it(self):
        corp, _ = corp_turn(
            Corp(
                hand=[RESEARCH],
                ice={"HQ": ["Brân 1.0", "Eli 1.0", rezzed("Ansel 1.0"), "Tithe"]},
                roots={"Server 1": ["Jeeves Model Bioroids"]},
            )
        )
        corp.play(RESEARCH)
        assert corp.choices == ["Brân 1.0", "Eli 1.0"]
        corp.choose("Brân 1.0")
        assert corp.card("Brân 1.0").rezzed
        assert (corp.credits, corp.card(RESEARCH).host, corp.archives) == (2, "Brân 1.0", [])

    def test_a_full_break_trashes_it_and_derezzes_the_ice(self):
        corp, runner = eli_under_study()
        runner.run("R&D")
        runner.use("Kongamato")
        runner.use("Eli 1.0")
        assert (corp.archives, corp.card("Eli 1.0").rezzed) == ([RESEARCH], False)
        assert corp.card(RESEARCH).faceup
        assert gets_in(runner)

    def test_breaks_in_different_encounters_do_not_add_up(self):
        corp, runner = eli_under_study()
        for title in ("Kongamato", "Eli 1.0"):
            runner.run("R&D")
            runner.use(title)
            assert not gets_in(runner)
        assert (corp.archives, corp.card("Eli 1.0").rezzed) == ([], True)

    def test_breaking_other_ice_does_nothing(self):
        corp, runner = eli_under_study()
        runner.run("HQ")
        runner.use("Kongamato")
        assert (corp.archives, corp.card("Eli 1.0").rezzed) == ([], True)


class TestCustomBiotics:
    def test_only_jinteki_is_barred(self):
        assert faults("custom_biotics_engineered_for_success", karuna=1) == ["faction"]
        assert faults("custom_biotics_engineered_for_success", ping=1, pharos=1, tithe=1) == []


class TestCerebralOverwriter:
    def accessed(self, credits):
        corp, runner = corp_turn(
            Corp(credits=credits + 2, roots={"Server 1": ["Cerebral Overwriter"]}),
            Runner(hand=["Sure Gamble"] * 3),
        )
        corp.advance("Cerebral Overwriter", 2)
        corp.end_turn()
        runner.run("Server 1")
        runner.go_on()
        return corp, runner

    def test_three_credits_do_a_core_damage_per_counter(self):
        corp, runner = self.accessed(3)
        corp.accept()
        assert (corp.credits, len(runner.hand), runner.hand_size) == (0, 1, 3)

    def test_the_corp_may_keep_its_credits(self):
        corp, runner = self.accessed(3)
        corp.decline()
        assert (corp.credits, runner.hand_size) == (3, 5)

    def test_two_credits_are_too_few(self):
        corp, runner = self.accessed(2)
        assert (corp.prompt, runner.hand_size) == (None, 5)

    def test_is_harmless_in_hq(self):
        corp, runner = runner_turn(Corp(hand=["Cerebral Overwriter"]))
        runner.run("HQ")
        runner.go_on()
        assert (corp.prompt, runner.accessing) == (None, "Cerebral Overwriter")


class TestCerebralImaging:
    def test_hand_size_follows_the_corps_credits(self):
        corp, runner = corp_turn(Corp(identity="Cerebral Imaging", credits=8))
        corp.take_credit()
        assert (corp.hand_size, runner.hand_size) == (9, 5)

    def test_other_changes_apply_on_top(self):
        corp, _ = corp_turn(
            Corp(identity="Cerebral Imaging", credits=0, score_area=["Superconducting Hub"])
        )
        assert corp.hand_size == 2


class TestNextDesign:
    def start(self):
        corp, runner = scenario(
            Corp(identity="NEXT Design", deck=["Tithe"] * 12), Runner(), turn="setup"
        )
        corp.choose("keep")
        runner.choose("keep")
        return corp

    def test_three_ice_go_on_different_servers_and_hq_is_refilled(self):
        corp = self.start()
        corp.choose("Tithe")
        corp.choose("HQ")
        corp.choose("Tithe")
        assert not corp.can.choose("HQ")
        corp.choose("new")
        corp.choose("Tithe")
        corp.choose("R&D")
        assert [corp.ice(each) for each in ("HQ", "R&D", "Server 1")] == [["Tithe"]] * 3
        assert (len(corp.hand), corp.clicks, corp.credits) == (6, 3, 5)

    def test_it_may_install_nothing(self):
        corp = self.start()
        corp.choose()
        assert (len(corp.hand), corp.clicks) == (6, 3)


class TestDirectorHaasPetProject:
    PET = "Director Haas' Pet Project"

    def test_three_cards_from_hq_and_archives_make_one_new_server_for_free(self):
        corp, _ = score(
            self.PET, 3, Corp(hand=["Tithe", "PAD Campaign", "Ping"], archives=["Palisade"])
        )
        for title in ("Tithe", "Palisade", "PAD Campaign"):
            corp.choose(title)
            assert len(corp.choices) == 1
            corp.choose("server")
            if title == "Palisade":
                corp.choose()  # Trash no ice first.
        new = corp.servers[-1]
        assert (corp.ice(new), corp.root(new)) == (["Palisade", "Tithe"], ["PAD Campaign"])
        assert (corp.credits, corp.hand, corp.prompt) == (5, ["Ping"], None)

    def test_it_is_optional(self):
        corp, _ = score(self.PET, 3, Corp(hand=["Tithe"]))
        corp.choose()
        assert (corp.hand, corp.prompt) == (["Tithe"], None)


class TestEfficiencyCommittee:
    def test_a_counter_gains_a_click_but_bars_advancing_for_the_turn(self):
        corp, runner = score("Efficiency Committee", 4, Corp(ice={"HQ": ["Pharos"]}))
        assert corp.can.advance("Pharos")
        corp.use("Efficiency Committee")
        assert (corp.clicks, corp.card("Efficiency Committee").counters("agenda")) == (4, 2)
        assert not corp.can.advance("Pharos")
        next_turn(corp, runner)
        assert corp.can.advance("Pharos")

    def test_counters_can_still_be_placed(self):
        corp, _ = score(
            "Efficiency Committee", 4, Corp(ice={"HQ": ["Pharos"]}, hand=["Seamless Launch"])
        )
        corp.use("Efficiency Committee")
        corp.play("Seamless Launch")
        assert corp.card("Pharos").counters("advancement") == 2


class TestProjectWotan:
    def run_at(self, *ice):
        return run_on("HQ", Corp(score_area=[card("Project Wotan", agenda=3)], ice={"HQ": ice}))

    def test_it_is_scored_with_three_counters(self):
        corp, _ = score("Project Wotan", 5)
        assert corp.card("Project Wotan").counters("agenda") == 3

    def test_the_approached_bioroid_gains_a_last_subroutine_for_the_run(self):
        corp, runner = self.run_at(rezzed("Zed 1.0"))
        corp.use("Project Wotan")
        runner.encounter("Zed 1.0")
        assert runner.unbroken[2:] == [END]
        assert not gets_in(runner)
        assert len(corp.card("Zed 1.0").subroutines) == 2

    def test_not_on_other_ice_or_an_unrezzed_bioroid(self):
        corp, _ = self.run_at("Zed 1.0", rezzed("Palisade"))
        assert not corp.can.use("Project Wotan")

    def test_not_once_the_encounter_has_begun(self):
        corp, runner = self.run_at(rezzed("Zed 1.0"))
        runner.encounter("Zed 1.0")
        assert not corp.can.use("Project Wotan")


class TestSentinelDefenseProgram:
    def hurt(self, damage):
        blow = operation(damage)
        corp, runner = corp_turn(
            Corp(score_area=["Sentinel Defense Program"], hand=[blow]), grip(5)
        )
        corp.play(blow)
        return len(runner.heap), runner.hand_size

    def test_any_amount_of_core_damage_brings_one_net_damage(self):
        assert self.hurt(core(2)) == (3, 3)

    def test_other_damage_does_not(self):
        assert self.hurt(meat(2)) == (2, 5)


class TestAlixT4LB07:
    def test_it_pays_two_for_each_of_the_corps_installs(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [rezzed("Alix T4LB07")]}, hand=["Tithe", "PAD Campaign"]),
            Runner(hand=["Corroder"]),
        )
        corp.install("Tithe", "HQ")
        corp.install("PAD Campaign", "new")
        corp.end_turn()
        runner.install("Corroder")
        runner.end_turn()
        corp.use("Alix T4LB07")
        assert (corp.credits, corp.clicks, corp.archives) == (9, 2, ["Alix T4LB07"])


class TestDirectorHaas:
    def test_she_gives_an_extra_click_while_rezzed(self):
        for placed, clicks in ((rezzed("Director Haas"), 4), ("Director Haas", 3)):
            corp, runner = runner_turn(Corp(roots={"Server 1": [placed]}))
            runner.end_turn()
            assert corp.clicks == clicks

    def test_trashed_on_access_anywhere_she_is_worth_two_points(self):
        for server, corp in (
            ("HQ", Corp(hand=["Director Haas"])),
            ("Server 1", Corp(roots={"Server 1": [rezzed("Director Haas")]})),
        ):
            corp, runner = runner_turn(corp)
            runner.run(server)
            runner.trash()
            assert (runner.points, corp.archives) == (2, [])

    def test_trashed_otherwise_she_goes_to_archives(self):
        bomb = event(Trash(Target(1, REZZED)))
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed("Director Haas")]}), Runner(hand=[bomb])
        )
        runner.play(bomb)
        assert (runner.points, corp.archives) == (0, ["Director Haas"])


class TestHaasArcologyAI:
    def test_it_is_advanced_only_unrezzed_and_gives_clicks_once_a_turn(self):
        title = "Haas Arcology AI"
        corp, _ = corp_turn(Corp(roots={"Server 1": [title]}))
        corp.advance(title, 2)
        corp.rez(title)
        corp.use(title)
        assert (corp.clicks, corp.card(title).counters("advancement")) == (2, 1)
        assert not corp.can.use(title)
        assert not corp.can.advance(title)


class TestThomasHaas:
    def test_he_cashes_in_his_advancements_with_no_click(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": ["Thomas Haas"]}))
        corp.advance("Thomas Haas", 3)
        corp.rez("Thomas Haas")
        corp.end_turn()
        runner.run("Server 1")
        corp.wait_for_beat()
        corp.use("Thomas Haas")
        assert (corp.credits, corp.archives) == (7, ["Thomas Haas"])


class TestSuccessfulDemonstration:
    def after_running(self, *servers):
        corp, _ = after_runs_on(
            servers, Corp(hand=["Successful Demonstration"], ice={"HQ": [rezzed("Palisade")]})
        )
        return corp

    def test_it_gains_seven_after_an_unsuccessful_run(self):
        corp = self.after_running("HQ", "R&D")
        corp.play("Successful Demonstration")
        assert corp.credits == 10

    def test_not_after_no_run_or_only_successful_ones(self):
        assert not self.after_running().can.play("Successful Demonstration")
        assert not self.after_running("R&D").can.play("Successful Demonstration")


class TestHeimdall20:
    def test_it_does_two_core_damage_and_ends_the_run(self):
        _, runner = meet("Heimdall 2.0", grip(3))
        assert not gets_in(runner)
        assert (len(runner.hand), runner.hand_size) == (1, 3)

    def test_two_clicks_break_two_and_the_third_still_ends_the_run(self):
        _, runner = meet("Heimdall 2.0", grip(3))
        runner.use("Heimdall 2.0")
        runner.choose("Do 1 core damage.", "and end")
        assert (runner.clicks, runner.unbroken) == (1, [END])
        assert not runner.can.use("Heimdall 2.0")
        assert not gets_in(runner)


class TestHowler:
    def howl(self):
        corp, runner = meet(
            "Howler",
            Corp(hand=["Eli 1.0", "Tithe"], archives=["Heimdall 2.0"], ice={"R&D": ["Ping"]}),
        )
        runner.go_on()
        return corp, runner

    def test_a_free_bioroid_is_met_next_and_both_go_when_the_run_ends(self):
        corp, runner = self.howl()
        assert corp.choices == ["Eli 1.0", "Heimdall 2.0"]
        corp.choose("Eli 1.0")
        corp.choose()
        runner.encounter("Eli 1.0")
        assert (corp.ice("R&D"), corp.credits) == (["Howler", "Eli 1.0", "Ping"], 5)
        runner.finish_run()
        assert (corp.ice("R&D"), corp.card("Eli 1.0").rezzed) == (["Eli 1.0", "Ping"], False)

    def test_it_stays_if_nothing_was_installed(self):
        corp, runner = self.howl()
        corp.choose()
        runner.finish_run()
        assert corp.ice("R&D") == ["Howler", "Ping"]


class TestIchi20:
    def test_it_trashes_two_programs_and_traces_for_core_damage_and_a_tag(self):
        corp, runner = meet("Ichi 2.0", grip(1, rig=["Corroder", "Cleaver", "Bazaar"]))
        corp.choose("Corroder")
        corp.choose(0)
        runner.choose(2)
        assert (runner.rig, runner.tags, runner.hand_size) == (["Bazaar"], 1, 4)

    def test_two_clicks_save_the_programs_and_three_credits_stop_the_trace(self):
        corp, runner = meet("Ichi 2.0", grip(1, rig=["Corroder"]))
        runner.use("Ichi 2.0")
        runner.choose("Trash", "Trash")
        corp.choose(0)
        runner.choose(3)
        assert (runner.rig, runner.tags, runner.clicks) == (["Corroder"], 0, 1)


class TestMinelayer:
    def test_it_installs_ice_from_hq_outermost_here_for_free(self):
        corp, runner = meet("Minelayer", Corp(hand=["Tithe", "PAD Campaign"], archives=["Ping"]))
        runner.go_on()
        assert corp.choices == ["Tithe"]
        assert corp.can.choose()
        corp.choose("Tithe")
        corp.choose()
        assert (corp.ice("R&D"), corp.credits) == (["Tithe", "Minelayer"], 5)
        assert gets_in(runner)


class TestViktor20:
    def test_a_won_trace_stores_a_core_damage(self):
        corp, runner = meet("Viktor 2.0", grip(2))
        corp.choose(0)
        runner.choose(1)
        assert not gets_in(runner)
        runner.end_turn()
        corp.use("Viktor 2.0")
        assert (runner.hand_size, len(runner.hand), power(corp, "Viktor 2.0")) == (4, 1, 0)

    def test_two_clicks_break_it(self):
        _, runner = meet("Viktor 2.0")
        runner.use("Viktor 2.0", "break")
        assert runner.clicks == 1
        assert gets_in(runner)


class TestZed10:
    def test_it_does_nothing_if_no_click_was_lost_to_break(self):
        _, runner = meet("Vertigo", Corp(ice={"R&D": [rezzed("Zed 1.0")]}), grip(3))
        runner.finish_run()
        assert (runner.clicks, len(runner.hand)) == (2, 3)

    def test_clicking_one_of_its_own_subroutines_arms_the_other(self):
        _, runner = meet("Zed 1.0", grip(3))
        runner.use("Zed 1.0")
        runner.finish_run()
        assert runner.hand_size == 4

    def test_clicks_lost_on_other_ice_count_for_that_run_only(self):
        _, runner = meet(
            "Eli 1.0", Corp(ice={"R&D": [rezzed("Zed 1.0")], "HQ": [rezzed("Zed 1.0")]}), grip(5)
        )
        runner.use("Eli 1.0")
        runner.use("Eli 1.0")
        runner.finish_run()
        assert runner.hand_size == 3
        run_through(runner, "HQ")
        assert runner.hand_size == 3


class TestAwakeningCenter:
    CENTER = "Awakening Center"

    def holding(self, *titles, runner=None, hand=(), **corp):
        corp, runner = corp_turn(
            Corp(roots={"HQ": [rezzed(self.CENTER)]}, hand=[*titles, *hand, "Hedge Fund"], **corp),
            runner or grip(4),
        )
        for title in titles:
            corp.install(title, on=self.CENTER)
        for title in hand:
            corp.play(title)
            corp.choose(titles[0])
        corp.end_turn()
        return corp, runner

    def test_only_bioroid_ice_goes_on_it_free_and_not_protecting_the_server(self):
        corp, _ = corp_turn(
            Corp(
                roots={"HQ": [rezzed(self.CENTER)]}, ice={"HQ": ["Ping"]}, hand=["Eli 1.0", "Tithe"]
            )
        )
        assert not corp.can.install("Tithe", on=self.CENTER)
        corp.install("Eli 1.0", on=self.CENTER)
        assert (corp.credits, corp.ice("HQ"), corp.card("Eli 1.0").server) == (5, ["Ping"], "HQ")

    def test_one_ice_is_rezzed_for_seven_less_encountered_and_then_trashed(self):
        corp, runner = self.holding("Heimdall 2.0", "Eli 1.0", ice={"HQ": ["Ping"]})
        runner.run("HQ")
        corp.choose("Heimdall 2.0")
        assert (runner.encountering, corp.credits) == ("Heimdall 2.0", 1)
        assert not gets_in(runner)
        assert corp.archives == ["Heimdall 2.0"]

    def test_with_no_ice_on_it_there_is_no_order_to_choose(self):
        root = [rezzed(self.CENTER), rezzed("Caprice Nisei")]
        corp, runner = runner_turn(Corp(roots={"HQ": root}, ice={"HQ": ["Tithe"]}))
        runner.run("HQ")
        bid(corp, runner, 1, 0)
        assert (corp.credits, runner.running) == (4, None)

    def test_ice_on_it_is_not_protecting_the_server_for_other_cards(self):
        root = [rezzed(self.CENTER), rezzed("Experiential Data")]
        corp, runner = corp_turn(Corp(roots={"HQ": root}, hand=["Eli 1.0"]))
        corp.install("Eli 1.0", on=self.CENTER)
        corp.end_turn()
        runner.run("HQ")
        corp.choose("Eli 1.0")
        assert (runner.encountering, corp.card("Eli 1.0").strength) == ("Eli 1.0", 4)

    def test_a_runner_who_breaks_it_meets_no_second_ice(self):
        corp, runner = self.holding("Zed 1.0", "Eli 1.0")
        runner.run("HQ")
        corp.choose("Zed 1.0")
        assert gets_in(runner)
        assert corp.archives == ["Zed 1.0"]

    def test_it_is_optional_and_only_for_this_server(self):
        corp, runner = self.holding("Eli 1.0")
        run_through(runner, "R&D")
        runner.run("HQ")
        corp.choose()
        assert gets_in(runner)
        assert corp.archives == []
        assert "Eli 1.0" not in runner.accessed

    def test_ice_that_was_rezzed_another_way_is_not_encountered(self):
        corp, runner = self.holding("Eli 1.0", hand=[RESEARCH])
        runner.run("HQ")
        assert corp.card("Eli 1.0").rezzed
        assert gets_in(runner)

    def tao(self, *ice):
        corp, runner = self.holding(
            "Zed 1.0",
            ice={"Archives": ice},
            deck=["Hostile Takeover"] * 3,
            runner=Runner(identity="Tāo Salonga"),
        )
        runner.run("R&D")
        runner.steal()
        return corp, runner

    def test_tao_cannot_swap_other_ice_or_an_unrezzed_bioroid_onto_it(self):
        for other in ("Ichi 2.0", "Tithe"):
            corp, runner = self.tao("Ichi 2.0", rezzed("Tithe"))
            runner.accept()
            runner.choose("Zed 1.0", other)
            assert corp.ice("Archives") == ["Ichi 2.0", "Tithe"]

    def test_tao_can_swap_a_rezzed_bioroid_onto_it_which_is_then_not_met(self):
        corp, runner = self.tao(rezzed("Eli 1.0"), "Ichi 2.0", rezzed("Tithe"))
        runner.accept()
        runner.choose("Zed 1.0", "Eli 1.0")
        assert corp.ice("Archives") == ["Zed 1.0", "Ichi 2.0", "Tithe"]
        runner.finish_run()
        runner.run("HQ")
        assert gets_in(runner)


class TestTyrsHand:
    HAND = "Tyr's Hand"

    def test_it_is_rezzed_as_a_bioroid_is_broken_and_trashed_to_undo_one_break(self):
        corp, runner = meet("Eli 1.0", Corp(roots={"R&D": [self.HAND]}))
        runner.use("Eli 1.0")
        corp.accept()
        corp.use(self.HAND)
        assert (runner.unbroken, runner.clicks) == ([END, END], 2)
        assert (corp.credits, corp.archives) == (4, [self.HAND])

    def test_of_two_breaks_the_corp_picks_the_one_to_prevent(self):
        corp, runner = meet("Viktor 2.0", Corp(roots={"R&D": [rezzed(self.HAND)]}))
        runner.use("Viktor 2.0", "break")
        corp.use(self.HAND)
        corp.choose(END)
        assert runner.unbroken == [END]

    def test_not_for_other_ice_or_another_server(self):
        for ice, server in (("Palisade", "R&D"), ("Eli 1.0", "HQ")):
            tool = breaker(2, strength=9)
            corp, runner = meet(
                ice, Corp(roots={server: [self.HAND, rezzed(self.HAND)]}), Runner(rig=[tool])
            )
            runner.use(tool, "smash")
            assert (corp.prompt, runner.unbroken) == (None, [])
