from rezzed.cards.vocabulary import (
    HQ,
    ICE,
    REZZED,
    RND,
    THIS,
    AccessMore,
    BreachServer,
    Clicks,
    Derez,
    EndTheRun,
    Gain,
    Run,
    Sub,
    Target,
    Trash,
    facts,
    paid,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import runner_turn_begins, worth
from tests.cards.runs import END, gets_in, meet, run_into, run_through
from tests.engine.props import (
    corp_turn,
    event,
    free,
    hardware,
    ice,
    log,
    on,
    resource,
    runner_turn,
)

MERCURY = "Mercury"
SKIMMING = "Chrysopoeian Skimming"
DEBBIE = 'Debbie "Downtown" Moreira'
MINDS = "Meeting of Minds"
WINDOW = "Window of Opportunity"
PHYSARUM = "Physarum Entangler"
AMELIA = "Amelia Earhart"
JULI = "Juli Moreira Lee"
OFFICE = "Offworld Office"
FUNDS = ["Hedge Fund"] * 4


class TestMercury:
    def at_the_breach(self, server, *rig, **corp):
        return run_into(server, Corp(hand=FUNDS, **corp), Runner(identity=MERCURY, rig=rig))[1]

    def test_accesses_one_more_card_once_per_turn(self):
        for server in ("HQ", "R&D"):
            runner = self.at_the_breach(server)
            runner.accept()
            runner.finish_run()
            assert len(runner.accessed) == 2
            run_through(runner, "HQ", "R&D")
            assert len(runner.accessed) == 4

    def test_declining_keeps_it_for_a_later_run(self):
        runner = self.at_the_breach("HQ")
        runner.decline()
        runner.finish_run()
        assert len(runner.accessed) == 1
        runner.run("R&D")
        runner.accept()
        runner.finish_run()
        assert len(runner.accessed) == 3

    def test_a_broken_subroutine_spoils_only_that_run(self):
        _, runner = meet("Palisade", Corp(hand=FUNDS), Runner(identity=MERCURY, rig=["Cleaver"]))
        runner.use("Cleaver", "break")
        runner.finish_run()
        assert len(runner.accessed) == 1
        runner.run("HQ")
        assert runner.can.accept()

    def test_subroutines_that_fire_do_not_spoil_it(self):
        runner = self.at_the_breach("HQ", ice={"HQ": [rezzed(ice(Gain(1)))]})
        assert runner.can.accept()

    def test_does_nothing_in_archives_or_outside_a_run(self):
        raid = event(BreachServer(HQ))
        _, runner = runner_turn(Corp(hand=FUNDS), Runner(identity=MERCURY, hand=[raid]))
        runner.run("Archives")
        assert not runner.can.accept()
        runner.finish_run()
        runner.play(raid)
        runner.leave()
        assert (len(runner.accessed), runner.prompt) == (1, None)


class TestChrysopoeianSkimming:
    TOP = ("Palisade", "Tithe", "Whitespace", "Ping")

    def skim(self, *hq):
        corp, runner = runner_turn(Corp(hand=hq, deck=self.TOP), Runner(hand=[SKIMMING]))
        runner.play(SKIMMING)
        return corp, runner

    def seen(self, runner):
        return [title for title in self.TOP if "runner" in runner.card(title).known_to]

    def test_a_revealed_agenda_gives_a_click_and_a_card(self):
        corp, runner = self.skim(OFFICE, "Hedge Fund")
        assert corp.choices == [OFFICE]
        corp.choose(OFFICE)
        assert (runner.clicks, runner.credits, runner.hand) == (4, 4, ["Sure Gamble"])
        assert any(OFFICE in line for line in log(runner))
        assert self.seen(runner) == []

    def test_otherwise_the_runner_alone_sees_the_top_three_cards(self):
        corp, runner = self.skim(OFFICE)
        corp.choose()
        assert (runner.clicks, runner.hand) == (3, [])
        assert self.seen(runner) == ["Palisade", "Tithe", "Whitespace"]
        assert runner.card("Palisade").known_to == {"runner"}
        assert corp.deck == list(self.TOP)

    def test_having_no_agenda_looks_like_keeping_one_back(self):
        logs = []
        for held in (OFFICE, "Hedge Fund"):
            corp, runner = self.skim(held)
            corp.choose()
            logs.append(log(runner))
        assert logs[0] == logs[1]


class TestSDobrado:
    def run_hq(self, points=0, clicks=4, outer=None):
        walls = [outer or rezzed("Tollbooth"), rezzed("Palisade"), rezzed("Ping")]
        corp, runner = runner_turn(
            Corp(ice={"HQ": walls}, roots={"Server 1": [OFFICE]}, score_area=worth(points)),
            Runner(hand=["S-Dobrado"], clicks=clicks),
        )
        runner.play("S-Dobrado")
        assert runner.choices == ["Archives", "HQ", "R&D"]
        runner.choose("HQ")
        return corp, runner

    def test_bypasses_only_the_first_ice_below_threat_4(self):
        _, runner = self.run_hq(3)
        runner.encounter("Palisade")
        assert (runner.prompt, runner.unbroken, runner.credits) == (None, [END], 3)

    def test_unrezzed_ice_is_not_the_first(self):
        _, runner = self.run_hq(outer="Tollbooth")
        runner.encounter("Ping")
        assert runner.unbroken == [END]

    def test_at_threat_4_a_click_bypasses_the_second_but_not_the_third(self):
        _, runner = self.run_hq(4)
        runner.accept()
        runner.encounter("Ping")
        assert (runner.clicks, runner.prompt, runner.unbroken) == (2, None, [END])

    def test_the_second_need_not_be_bypassed(self):
        _, runner = self.run_hq(4)
        runner.decline()
        assert (runner.clicks, runner.encountering) == (3, "Palisade")

    def test_the_second_takes_a_click(self):
        _, runner = self.run_hq(4, clicks=1)
        runner.encounter("Palisade")
        assert (runner.prompt, runner.unbroken) == (None, [END])

    def test_counts_only_the_encounters_of_its_own_run(self):
        _, runner = meet(
            "Ping",
            Corp(ice={"HQ": [rezzed("Tollbooth"), rezzed("Palisade")]}),
            Runner(hand=["S-Dobrado"], score_area=worth(4)),
        )
        runner.finish_run()
        runner.play("S-Dobrado")
        runner.choose("HQ")
        runner.encounter("Palisade")
        runner.accept()
        runner.finish_run()
        runner.run("R&D")
        assert not gets_in(runner)


class TestCapybara:
    def after_a_bypass(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Tollbooth")], "HQ": [rezzed("Ping")]}),
            Runner(rig=["Capybara"], hand=["Inside Job"]),
        )
        runner.play("Inside Job")
        runner.choose("R&D")
        return corp, runner

    def test_leaves_the_game_to_derez_bypassed_ice(self):
        corp, runner = self.after_a_bypass()
        runner.accept()
        assert (corp.card("Tollbooth").rezzed, corp.card("Ping").rezzed) == (False, True)
        assert runner.removed == ["Capybara"]
        assert gets_in(runner)

    def test_may_be_kept(self):
        corp, runner = self.after_a_bypass()
        runner.decline()
        assert (corp.card("Tollbooth").rezzed, runner.rig) == (True, ["Capybara"])

    def test_breaking_ice_is_not_bypassing_it(self):
        _, runner = meet("Palisade", Runner(rig=["Capybara", "Cleaver"]))
        runner.use("Cleaver", "break")
        assert not runner.can.accept()


class TestHermes:
    def test_gives_one_memory(self):
        _, runner = runner_turn(Runner(rig=["Hermes"]))
        assert runner.memory_limit == 5

    def test_a_score_must_return_one_unrezzed_card(self):
        corp, runner = corp_turn(
            Corp(
                ice={"HQ": ["Palisade", rezzed("Ping")]},
                roots={"Server 1": [card(OFFICE, advancement=4)], "Server 2": ["PAD Campaign"]},
            ),
            Runner(rig=["Hermes"]),
        )
        corp.score(OFFICE)
        assert runner.choices == ["PAD Campaign", "Palisade"]
        assert not runner.can.choose()
        runner.choose("PAD Campaign")
        assert corp.hand == ["PAD Campaign"]
        assert not any("PAD Campaign" in line for line in log(runner))

    def test_so_must_each_steal(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Palisade", "Ping", "Tithe"]}, deck=[OFFICE] * 3),
            Runner(rig=["Hermes"]),
        )
        for title in ("Ping", "Tithe"):
            runner.run("R&D")
            runner.steal()
            runner.choose(title)
        assert corp.hand == ["Ping", "Tithe"]


class TestCurupira:
    def test_boosts_and_breaks_and_gets_a_counter_for_the_whole_ice(self):
        wall = ice(EndTheRun(), EndTheRun(), strength=2, subtypes=(Sub.BARRIER,))
        _, runner = meet(wall, Runner(rig=["Curupira"]))
        assert not runner.can.use("Curupira", "break_barrier")
        runner.use("Curupira", "boost")
        runner.use("Curupira", "break_barrier")
        assert (runner.unbroken, runner.card("Curupira").counters("power")) == ([END], 0)
        runner.use("Curupira", "break_barrier")
        assert (runner.credits, runner.card("Curupira").counters("power")) == (2, 1)

    def test_gets_no_counter_if_another_card_helped(self):
        wall = ice(EndTheRun(), EndTheRun(), subtypes=(Sub.BARRIER,))
        _, runner = meet(wall, Runner(rig=["Curupira", "Corroder"]))
        runner.use("Corroder", "break")
        runner.use("Curupira", "break_barrier")
        assert runner.card("Curupira").counters("power") == 0

    def test_its_first_counter_comes_in_time_to_be_charged(self):
        _, runner = meet("Ping", Runner(rig=["Curupira", card("Flux Capacitor", on="Ping")]))
        runner.use("Curupira", "break_barrier")
        runner.choose("Curupira")
        assert runner.card("Curupira").counters("power") == 2

    def test_three_counters_bypass_a_barrier_of_any_strength(self):
        _, runner = meet("Pharos", Runner(rig=[card("Curupira", power=4)]))
        assert runner.can.decline()
        runner.accept()
        assert gets_in(runner)
        assert (runner.card("Curupira").counters("power"), runner.tags) == (1, 0)

    def test_two_counters_do_not(self):
        _, runner = meet("Palisade", Runner(rig=[card("Curupira", power=2)]))
        assert not gets_in(runner)

    def test_is_no_use_against_other_ice(self):
        _, runner = meet("Whitespace", Runner(rig=[card("Curupira", power=3)]))
        assert runner.prompt is None
        assert not runner.can.use("Curupira", "break_barrier")


class TestLaserPointer:
    def test_is_trashed_to_bypass(self):
        for kind in (Sub.AP, Sub.DESTROYER, Sub.OBSERVER):
            _, runner = meet(ice(EndTheRun(), subtypes=(kind,)), Runner(rig=["Laser Pointer"]))
            runner.accept()
            assert runner.heap == ["Laser Pointer"]
            assert gets_in(runner)

    def test_may_be_kept(self):
        _, runner = meet("Tithe", Runner(rig=["Laser Pointer"]))
        runner.decline()
        assert (runner.encountering, runner.rig) == ("Tithe", ["Laser Pointer"])

    def test_is_no_use_against_other_ice(self):
        _, runner = meet(ice(EndTheRun(), subtypes=(Sub.SENTRY,)), Runner(rig=["Laser Pointer"]))
        assert not gets_in(runner)

    def test_its_trash_is_a_cost_and_cannot_be_prevented(self):
        _, runner = meet("Tithe", Runner(rig=["Laser Pointer", "Sacrificial Construct"]))
        runner.accept()
        assert runner.heap == ["Laser Pointer"]


class TestSaci:
    def test_goes_only_on_ice(self):
        _, runner = runner_turn(Corp(ice={"HQ": ["Ping"]}), Runner(hand=["Saci"]))
        assert not runner.can.install("Saci")
        runner.install("Saci", on="Ping")
        assert runner.card("Saci").host == "Ping"

    def test_pays_three_when_its_host_is_rezzed_or_derezzed(self):
        for host, credits in (("Palisade", [8, 11]), ("Ping", [5, 5])):
            shutdown = event(Derez(Target(1, REZZED & ICE)))
            corp, runner = runner_turn(
                Corp(ice={"HQ": ["Palisade"], "R&D": ["Ping"]}),
                Runner(rig=[card("Saci", on=host)], hand=[shutdown]),
            )
            runner.run("HQ")
            corp.rez("Palisade")
            runner.finish_run()
            after_the_rez = runner.credits
            runner.play(shutdown)
            assert not corp.card("Palisade").rezzed
            assert [after_the_rez, runner.credits] == credits

    def test_pays_in_time_for_another_cards_install_without_being_asked(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Palisade"]}),
            Runner(
                identity="Barry “Baz” Wong",
                rig=[card("Saci", on="Palisade")],
                hand=["Hermes"],
                credits=0,
            ),
        )
        runner.run("HQ")
        corp.rez("Palisade")
        runner.choose("Hermes")
        assert (runner.rig, runner.credits) == (["Saci", "Hermes"], 1)


class TestShibboleth:
    def test_is_weaker_at_threat_4(self):
        for corps, runners, strength in ((0, 0, 3), (3, 3, 3), (4, 0, 1), (0, 4, 1)):
            _, runner = runner_turn(
                Corp(score_area=worth(corps)), Runner(rig=["Shibboleth"], score_area=worth(runners))
            )
            assert runner.card("Shibboleth").strength == strength

    def test_boosts_by_two_and_breaks_one_code_gate_subroutine(self):
        gate = ice(EndTheRun(), EndTheRun(), strength=5, subtypes=(Sub.CODE_GATE,))
        _, runner = meet(gate, Runner(rig=["Shibboleth"]))
        assert not runner.can.use("Shibboleth", "break")
        runner.use("Shibboleth", "boost")
        runner.use("Shibboleth", "break")
        assert (runner.credits, runner.unbroken) == (2, [END])

    def test_breaks_no_barrier(self):
        _, runner = meet("Ping", Runner(rig=["Shibboleth"]))
        assert not runner.can.use("Shibboleth", "break")


class TestDebbieDowntownMoreira:
    def test_arrives_with_two_credits_at_threat_4(self):
        for points, credits in ((3, 0), (4, 2)):
            _, runner = runner_turn(Corp(score_area=worth(points)), Runner(hand=[DEBBIE]))
            runner.install(DEBBIE)
            assert runner.card(DEBBIE).counters("credit") == credits

    def test_gets_a_credit_for_each_run_event_and_no_other(self):
        dash = event(Run(), subtypes=(Sub.RUN,))
        _, runner = runner_turn(Runner(rig=[DEBBIE], hand=[dash, dash, "Sure Gamble"]))
        runner.play("Sure Gamble")
        for _ in range(2):
            runner.play(dash)
            runner.choose("Archives")
            runner.finish_run()
        run_through(runner, "Archives")
        assert runner.card(DEBBIE).counters("credit") == 2

    def with_no_other_money(self):
        return runner_turn(
            Corp(roots={"Server 1": ["PAD Campaign"]}),
            Runner(rig=[card(DEBBIE, credit=4)], credits=0),
        )

    def test_her_credits_pay_for_anything_in_her_run_and_she_stays(self):
        corp, runner = self.with_no_other_money()
        runner.use(DEBBIE)
        assert runner.choices == ["Archives", "HQ", "R&D", "Server 1"]
        runner.choose("Server 1")
        runner.trash()
        assert (corp.archives, runner.clicks, runner.rig) == (["PAD Campaign"], 3, [DEBBIE])
        assert runner.card(DEBBIE).counters("credit") == 0

    def test_they_pay_for_nothing_in_another_run(self):
        _, runner = self.with_no_other_money()
        runner.use(DEBBIE)
        runner.choose("Archives")
        runner.finish_run()
        runner.run("Server 1")
        assert not runner.can.trash()


class TestMeetingOfMinds:
    def play(self, kind, hand=(), deck=()):
        corp, runner = runner_turn(Runner(hand=[MINDS, *hand], deck=[*deck, "Sure Gamble"]))
        runner.play(MINDS)
        assert runner.choices == ["Connection", "Virtual"]
        runner.choose(kind)
        return corp, runner

    def test_fetches_a_resource_and_pays_for_each_card_shown_with_it(self):
        corp, runner = self.play("Connection", [JULI, AMELIA], [DEBBIE, "Fan Site"])
        runner.accept()
        assert runner.choices == [DEBBIE]
        runner.choose(DEBBIE)
        assert any(DEBBIE in line for line in log(corp))
        assert runner.choices == [DEBBIE, JULI]
        runner.choose(DEBBIE, JULI)
        assert (runner.credits, sorted(runner.hand)) == (3, [AMELIA, DEBBIE, JULI])
        assert any(JULI in line for line in log(corp))

    def test_finds_only_a_resource_but_shows_any_type_of_card(self):
        gadget = hardware(subtypes=(Sub.VIRTUAL,))
        _, runner = self.play("Virtual", [gadget], [gadget, AMELIA, JULI])
        runner.accept()
        assert runner.choices == [AMELIA]
        runner.choose()
        runner.choose(gadget)
        assert runner.credits == 2

    def test_need_not_search_or_show_everything(self):
        corp, runner = self.play("Virtual", [AMELIA, "Fan Site"], [JULI, AMELIA])
        runner.decline()
        runner.choose("Fan Site")
        assert (runner.credits, runner.deck) == (2, [JULI, AMELIA, "Sure Gamble"])
        assert not any(AMELIA in line or "shuffles" in line for line in log(corp))


class TestWindowOfOpportunity:
    def play(self, *hand, hq=None, credits=0):
        hq = hq or [rezzed("Archer")]
        corp, runner = runner_turn(
            Corp(ice={"HQ": hq, "R&D": [rezzed("Ping")]}, hand=FUNDS, credits=credits),
            Runner(hand=[WINDOW, *hand]),
        )
        runner.play(WINDOW)
        return corp, runner

    def run_hq(self, **corp):
        corp, runner = self.play("Cleaver", **corp)
        runner.choose()
        runner.choose("HQ")
        return corp, runner

    def test_first_installs_a_program_or_hardware_at_its_cost(self):
        _, runner = self.play("Cleaver", "Hermes", "Fan Site")
        assert runner.choices == ["Cleaver", "Hermes"]
        runner.choose("Cleaver")
        assert (runner.rig, runner.credits, runner.running) == (["Cleaver"], 1, None)
        assert runner.choices == ["Archives", "HQ", "R&D"]

    def test_derezzes_ice_that_the_corp_may_rez_afterwards_with_no_cost_at_all(self):
        corp, runner = self.run_hq()
        assert not corp.card("Archer").rezzed
        runner.leave()
        corp.accept()
        assert (corp.card("Archer").rezzed, corp.credits, runner.running) == (True, 0, None)

    def test_the_corp_may_leave_it_unrezzed(self):
        corp, runner = self.run_hq()
        runner.leave()
        corp.decline()
        assert not corp.card("Archer").rezzed
        run_through(runner, "Archives")
        assert corp.prompt is None

    def test_must_derez_one_rezzed_ice_of_that_server_and_only_that_comes_back(self):
        corp, runner = self.run_hq(hq=[rezzed("Palisade"), "Whitespace", rezzed("Tithe")])
        assert runner.choices == ["Palisade", "Tithe"]
        assert not runner.can.choose()
        runner.choose("Tithe")
        runner.go_on()
        corp.accept()
        assert (corp.card("Tithe").rezzed, corp.card("Whitespace").rezzed) == (True, False)

    def test_rezzing_it_during_the_run_costs_as_usual(self):
        corp, runner = self.run_hq(hq=[rezzed("Palisade")], credits=5)
        corp.rez("Palisade")
        runner.finish_run()
        assert (corp.credits, corp.prompt) == (2, None)

    def test_with_nothing_to_derez_nothing_is_rezzed(self):
        corp, runner = self.run_hq(hq=["Palisade"])
        assert gets_in(runner)
        assert corp.prompt is None

    def test_a_saci_that_it_installs_pays_twice(self):
        corp, runner = self.play("Saci")
        runner.choose("Saci")
        runner.choose("Archer")
        runner.choose("HQ")
        runner.leave()
        corp.accept()
        assert runner.credits == 9


class TestAlarmClock:
    def wake(self, *walls):
        return runner_turn_begins(
            Corp(ice={"HQ": [rezzed(each) for each in walls]}, hand=FUNDS),
            Runner(rig=["Alarm Clock"]),
        )

    def test_runs_hq_for_no_click(self):
        _, runner = self.wake()
        runner.accept()
        assert runner.running == "HQ"
        assert gets_in(runner)
        assert runner.clicks == 4

    def test_two_clicks_bypass_the_first_ice_only(self):
        _, runner = self.wake("Tollbooth", "Palisade")
        runner.accept()
        runner.accept()
        runner.encounter("Palisade")
        assert (runner.clicks, runner.credits, runner.prompt) == (2, 5, None)

    def test_a_declined_bypass_is_not_saved_for_the_next_ice(self):
        _, runner = self.wake(ice(Gain(1)), "Palisade")
        runner.accept()
        runner.decline()
        assert not gets_in(runner)
        assert runner.clicks == 4

    def test_may_be_declined_and_helps_no_other_run(self):
        _, runner = self.wake("Palisade")
        runner.decline()
        assert runner.running is None
        runner.run("HQ")
        assert not gets_in(runner)

    def test_is_quiet_in_the_corps_turn(self):
        corp, runner = runner_turn(Runner(rig=["Alarm Clock"]))
        runner.end_turn()
        assert (corp.is_active, runner.prompt) == (True, None)


class TestJeitinho:
    def hit(self, runner):
        run_through(runner, "HQ", "R&D", "Archives")
        runner.end_turn()

    def test_becomes_an_agenda_worth_nothing_after_all_three_centrals(self):
        _, runner = runner_turn(Runner(rig=["Jeitinho"]))
        self.hit(runner)
        runner.accept()
        assert (runner.score_area, runner.rig, runner.points) == (["Jeitinho"], [], 0)
        assert runner.card("Jeitinho").subtypes == {"assassination"}

    def test_may_stay_installed(self):
        _, runner = runner_turn(Runner(rig=["Jeitinho"]))
        self.hit(runner)
        runner.decline()
        assert (runner.score_area, runner.rig) == ([], ["Jeitinho"])

    def test_each_of_the_runs_must_succeed(self):
        for server in ("HQ", "R&D", "Archives"):
            corp, runner = runner_turn(
                Corp(ice={server: [rezzed("Ping")]}), Runner(rig=["Jeitinho"])
            )
            self.hit(runner)
            assert (corp.is_active, runner.rig) == (True, ["Jeitinho"])

    def test_the_third_wins_and_other_agendas_do_not_count(self):
        corp, runner = runner_turn(Runner(hand=["Jeitinho"] * 3, score_area=[OFFICE, OFFICE]))
        for number in range(3):
            if number:
                assert runner.won is None
                corp.end_turn()
            runner.install("Jeitinho")
            self.hit(runner)
            runner.accept()
        assert runner.won == "card_ability"

    def after_a_bypass(self, points=3, zone="heap", **runner):
        _, runner = meet(
            "Tithe",
            Corp(score_area=worth(points)),
            Runner(rig=["Laser Pointer"], **{zone: ["Jeitinho"]}, **runner),
        )
        runner.accept()
        return runner

    def test_at_threat_3_a_bypass_installs_it_from_the_heap_for_a_click_and_its_cost(self):
        runner = self.after_a_bypass()
        assert runner.can.decline()
        runner.accept()
        assert (runner.rig, runner.clicks, runner.credits) == (["Jeitinho"], 2, 4)

    def test_otherwise_it_stays_where_it_is(self):
        for lack in ({"points": 2}, {"zone": "hand"}, {"clicks": 1}, {"credits": 0}):
            runner = self.after_a_bypass(**lack)
            runner.finish_run()
            assert runner.rig == []


class TestCupellation:
    def holding(self, title):
        corp, runner = runner_turn(
            Corp(hand=FUNDS, roots={"Server 1": [rezzed(title)]}),
            Runner(rig=["Cupellation"]),
        )
        runner.run("Server 1")
        runner.use("Cupellation")
        runner.finish_run()
        return corp, runner

    def test_hosts_an_accessed_card_faceup_uninstalled_and_inactive(self):
        corp, runner = self.holding("PAD Campaign")
        pad = corp.card("PAD Campaign")
        assert (pad.host, pad.faceup, pad.installed) == ("Cupellation", True, False)
        assert (runner.credits, "Server 1" in corp.servers) == (4, False)
        runner.end_turn()
        assert corp.credits == 5

    def test_takes_a_card_with_no_trash_cost_from_any_central(self):
        for server, pile in (("HQ", "hand"), ("R&D", "deck"), ("Archives", "archives")):
            corp, runner = runner_turn(Corp(**{pile: ["Ping"]}), Runner(rig=["Cupellation"]))
            runner.run(server)
            runner.use("Cupellation")
            assert (corp.card("Ping").host, getattr(corp, pile)) == ("Cupellation", [])

    def test_picks_a_card_out_of_archives_and_passes_over_the_rest(self):
        pile = Corp(archives=["Hedge Fund"] * 12 + ["Ping"])
        corp, runner = runner_turn(pile, Runner(rig=["Cupellation"]))
        runner.run("Archives")
        runner.choose("Hedge Fund")
        runner.leave()
        runner.choose("Pass over")
        assert (len(runner.accessed), runner.running) == (13, None)
        runner.run("Archives")
        runner.choose("Ping")
        runner.use("Cupellation")
        assert corp.card("Ping").host == "Cupellation"

    def test_takes_no_agenda(self):
        _, runner = runner_turn(Corp(hand=[OFFICE]), Runner(rig=["Cupellation"]))
        runner.run("HQ")
        assert not runner.can.use("Cupellation")

    def test_takes_no_second_card_and_adds_nothing_in_rnd(self):
        _, runner = self.holding("PAD Campaign")
        runner.run("R&D")
        runner.go_on()
        assert runner.accessing == "Hedge Fund"
        assert not runner.can.use("Cupellation")

    def test_is_no_place_to_install(self):
        _, runner = runner_turn(Runner(rig=["Cupellation"], hand=["Cleaver"]))
        assert not runner.can.install("Cleaver", on="Cupellation")

    def test_is_trashed_with_its_card_for_two_more_accesses_in_hq(self):
        corp, runner = self.holding("PAD Campaign")
        runner.run("HQ")
        runner.accept()
        assert corp.archives == ["PAD Campaign"]
        runner.finish_run()
        assert runner.accessed == ["PAD Campaign", *FUNDS[:3]]
        assert (runner.credits, runner.heap, corp.archives) == (
            3,
            ["Cupellation"],
            ["PAD Campaign"],
        )
        assert corp.card("PAD Campaign").faceup

    def test_may_be_kept(self):
        _, runner = self.holding("PAD Campaign")
        runner.run("HQ")
        runner.decline()
        runner.finish_run()
        assert (len(runner.accessed), runner.rig) == (2, ["Cupellation"])

    def test_hosting_an_upgrade_is_no_trash_so_nothing_of_it_persists(self):
        _, runner = runner_turn(
            Corp(hand=FUNDS, roots={"HQ": [rezzed("Flagship")]}),
            Runner(rig=["Cupellation", "Docklands Pass"]),
        )
        runner.run("HQ")
        runner.choose("random")
        runner.leave()
        runner.use("Cupellation")
        runner.finish_run()
        assert runner.accessed == ["Hedge Fund", "Flagship", "Hedge Fund"]

    def test_adds_no_access_while_it_is_empty(self):
        _, runner = runner_turn(Corp(hand=FUNDS), Runner(rig=["Cupellation"]))
        run_through(runner, "HQ")
        assert len(runner.accessed) == 1


class TestMalandragem:
    def facing(self, strength, power=2, points=0):
        return meet(
            ice(EndTheRun(), strength=strength),
            Corp(score_area=worth(points)),
            Runner(rig=[card("Malandragem", power=power)]),
        )

    def test_comes_with_two_counters(self):
        _, runner = runner_turn(Runner(hand=["Malandragem"]))
        runner.install("Malandragem")
        assert runner.card("Malandragem").counters("power") == 2

    def test_a_counter_bypasses_ice_of_strength_3_once_per_turn(self):
        _, runner = self.facing(3)
        runner.accept()
        assert gets_in(runner)
        assert runner.card("Malandragem").counters("power") == 1
        runner.run("R&D")
        assert not gets_in(runner)

    def test_declining_keeps_it_for_later(self):
        _, runner = self.facing(3)
        runner.decline()
        assert not gets_in(runner)
        runner.run("R&D")
        assert runner.can.accept()

    def test_the_last_counter_still_bypasses_and_it_leaves_the_game(self):
        _, runner = self.facing(0, power=1)
        runner.accept()
        assert (runner.removed, runner.heap) == (["Malandragem"], [])
        assert gets_in(runner)

    def test_strength_4_is_too_much_below_threat_4(self):
        _, runner = self.facing(4, points=3)
        assert not gets_in(runner)

    def test_sees_strength_that_is_lost_as_the_encounter_begins(self):
        wall = ice(EndTheRun(), strength=4)
        _, runner = meet(wall, Runner(rig=[card("Malandragem", power=2), card("Chisel", on=wall)]))
        runner.accept()
        assert gets_in(runner)

    def test_at_threat_4_it_leaves_the_game_to_bypass_any_ice(self):
        _, runner = self.facing(9, points=4)
        assert runner.can.decline()
        runner.accept()
        assert runner.removed == ["Malandragem"]
        assert gets_in(runner)

    def test_at_threat_4_weak_ice_can_still_be_passed_for_a_counter(self):
        _, runner = self.facing(3, points=4)
        runner.choose("power counter")
        runner.accept()
        assert gets_in(runner)
        assert runner.rig == ["Malandragem"]


class TestPhysarumEntangler:
    def on(self, host, *others, credits=5):
        return meet(host, Runner(rig=[card(PHYSARUM, on=host), *others], credits=credits))

    def test_goes_only_on_ice(self):
        _, runner = runner_turn(Corp(ice={"HQ": ["Ping"]}), Runner(hand=[PHYSARUM]))
        assert not runner.can.install(PHYSARUM)
        assert runner.can.install(PHYSARUM, on="Ping")

    def test_bypasses_its_host_for_a_credit_a_subroutine(self):
        for count in (0, 1, 3):
            _, runner = self.on(ice(*[EndTheRun()] * count))
            assert runner.can.decline()
            runner.accept()
            assert (runner.encountering, runner.credits) == (None, 5 - count)
            assert gets_in(runner)

    def test_comes_before_the_ices_own_ability(self):
        _, runner = self.on("Tollbooth")
        runner.accept()
        assert runner.credits == 4

    def test_must_be_paid_in_full(self):
        _, runner = self.on("Whitespace", credits=1)
        assert not gets_in(runner)

    def test_does_nothing_on_a_barrier_even_a_made_one(self):
        _, runner = self.on("Palisade")
        assert not gets_in(runner)
        _, runner = self.on("Whitespace", card("Chromatophores", on="Whitespace"))
        assert not gets_in(runner)

    def test_does_nothing_to_other_ice(self):
        _, runner = meet(
            "Whitespace", Corp(ice={"R&D": ["Tithe"]}), Runner(rig=[card(PHYSARUM, on="Tithe")])
        )
        assert not gets_in(runner)

    def test_is_trashed_by_a_purge(self):
        corp, runner = corp_turn(
            Corp(ice={"HQ": ["Tithe"]}), Runner(rig=[card(PHYSARUM, on="Tithe")])
        )
        corp.purge()
        assert runner.heap == [PHYSARUM]


class TestAmeliaEarhart:
    def digging(self, extra, *others, **corp):
        drill = hardware(on(facts.BreachBegins)(AccessMore(extra)))
        _, runner = runner_turn(Corp(hand=FUNDS, **corp), Runner(rig=[AMELIA, drill, *others]))
        return runner

    def test_gets_a_counter_for_each_hq_or_rnd_run_with_three_accesses(self):
        for extra, counters in ((1, 0), (2, 2), (3, 2)):
            runner = self.digging(extra)
            run_through(runner, "HQ", "R&D")
            assert runner.card(AMELIA).counters("power") == counters

    def test_cards_in_the_root_count(self):
        runner = self.digging(1, roots={"HQ": ["Crisium Grid"]})
        run_through(runner, "HQ")
        assert runner.card(AMELIA).counters("power") == 1

    def test_archives_and_breaches_outside_a_run_do_not(self):
        tap = resource(free(BreachServer(RND)))
        runner = self.digging(2, tap, archives=FUNDS)
        run_through(runner, "Archives")
        runner.use(tap)
        for _ in range(3):
            runner.leave()
        assert (len(runner.accessed), runner.card(AMELIA).counters("power")) == (7, 0)

    def test_her_counter_comes_unasked_before_a_second_run(self):
        _, runner = runner_turn(
            Corp(roots={"Server 1": ["PAD Campaign"]}),
            Runner(
                rig=[AMELIA, hardware(on(facts.BreachBegins)(AccessMore(1)))], hand=["Trick Shot"]
            ),
        )
        runner.play("Trick Shot")
        runner.finish_run()
        assert runner.card(AMELIA).counters("power") == 1
        runner.accept()
        assert runner.running == "Server 1"

    def test_three_counters_and_her_trash_cost_the_corp_ten(self):
        for before, after in ((12, 2), (4, 0)):
            corp, runner = runner_turn_begins(
                Corp(credits=before), Runner(rig=[card(AMELIA, power=3)])
            )
            runner.accept()
            assert (corp.credits, runner.credits, runner.heap) == (after, 5, [AMELIA])

    def test_may_wait(self):
        corp, runner = runner_turn_begins(Runner(rig=[card(AMELIA, power=3)]))
        runner.decline()
        assert (corp.credits, runner.card(AMELIA).counters("power")) == (5, 3)

    def test_two_counters_are_too_few(self):
        _, runner = runner_turn_begins(Runner(rig=[card(AMELIA, power=2)]))
        assert (runner.is_active, runner.prompt) == (True, None)


class TestJuliMoreiraLee:
    JOB = "Smartware Distributor"

    def test_comes_with_four_counters(self):
        _, runner = runner_turn(Runner(hand=[JULI]))
        runner.install(JULI)
        assert (runner.card(JULI).counters("power"), runner.clicks) == (4, 3)

    def test_refunds_each_turns_first_action_on_a_resource_until_she_is_empty(self):
        corp, runner = runner_turn(Runner(rig=[card(JULI, power=2), self.JOB]))
        runner.use(self.JOB)
        runner.use(self.JOB)
        assert (runner.clicks, runner.card(JULI).counters("power")) == (3, 1)
        runner.end_turn()
        corp.end_turn()
        runner.use(self.JOB)
        assert (runner.clicks, runner.heap) == (4, [JULI])

    def test_an_action_before_she_arrived_was_the_first(self):
        _, runner = runner_turn(Runner(hand=[JULI], rig=[self.JOB]))
        runner.use(self.JOB)
        runner.install(JULI)
        runner.use(self.JOB)
        assert (runner.clicks, runner.card(JULI).counters("power")) == (1, 4)

    def test_other_actions_and_clickless_abilities_do_not_count(self):
        gadget, favour = hardware(paid(Clicks(1), Gain(1))), resource(free(Gain(1)))
        _, runner = runner_turn(Runner(rig=[card(JULI, power=4), gadget, favour], hand=[self.JOB]))
        runner.use(gadget)
        runner.use(favour)
        runner.install(self.JOB)
        assert (runner.clicks, runner.card(JULI).counters("power")) == (2, 4)
        runner.use(self.JOB)
        assert runner.clicks == 2

    def test_a_resource_that_is_trashed_to_pay_counts(self):
        errand = resource(paid((Clicks(1), Trash(THIS)), Gain(1)))
        _, runner = runner_turn(Runner(rig=[card(JULI, power=4), errand]))
        runner.use(errand)
        assert (runner.clicks, runner.heap) == (4, [errand])

    def test_the_click_comes_before_the_action_resolves(self):
        _, runner = runner_turn(Runner(rig=[card(JULI, power=4), DEBBIE]))
        runner.use(DEBBIE)
        assert (runner.clicks, runner.running) == (4, None)
