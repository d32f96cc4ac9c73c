from rezzed.cards.vocabulary import RUNNER
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.mumbad.alliances import costs_influence
from tests.cards.positions import corp_turn_begins
from tests.cards.runs import gets_in, meet, run_through, trace
from tests.engine.props import corp_turn, log, runner_turn

EXCHANGE, STUDIO = "Exchange of Information", "Full Immersion RecStudio"


class TestExchangeOfInformation:
    def holding(self, scored, stolen, *, tags=1, **rest):
        return corp_turn(
            Corp(hand=[EXCHANGE] * 2, score_area=scored, **rest),
            Runner(score_area=stolen, tags=tags),
        )

    def test_swaps_the_two_that_the_corp_picks(self):
        corp, runner = self.holding(
            ["Hostile Takeover", "Offworld Office"], ["Send a Message", "Superconducting Hub"]
        )
        corp.play(EXCHANGE)
        corp.choose("Hostile Takeover")
        corp.choose("Send a Message")
        assert sorted(corp.score_area) == ["Offworld Office", "Send a Message"]
        assert (corp.points, runner.points, corp.prompt) == (5, 2, None)

    def test_needs_a_tag(self):
        corp, _ = self.holding(["Hostile Takeover"], ["Send a Message"], tags=0)
        assert not corp.can.play(EXCHANGE)

    def test_with_one_score_area_empty_nothing_moves(self):
        corp, runner = self.holding([], ["Send a Message"])
        corp.play(EXCHANGE)
        assert (corp.score_area, runner.score_area) == ([], ["Send a Message"])

    def test_can_win_the_game(self):
        corp, _ = self.holding(["Hostile Takeover"] * 2, ["Government Takeover"])
        corp.play(EXCHANGE)
        corp.choose("Hostile Takeover")
        assert corp.won == "agenda_points"

    def test_mandatory_upgrades_gives_its_click_only_in_the_corps_score_area(self):
        corp, runner = self.holding(["Mandatory Upgrades"], ["Offworld Office"])
        corp.play(EXCHANGE)
        corp.end_turn()
        assert runner.clicks == 4
        runner.end_turn()
        assert corp.clicks == 3
        corp.play(EXCHANGE)
        assert corp.clicks == 3 - 1 + 1
        corp.end_turn()
        runner.end_turn()
        assert corp.clicks == 4

    def test_rebranding_team_stops_and_starts(self):
        corp, _ = self.holding(
            ["Rebranding Team"], ["Offworld Office"], roots={"Server 1": [rezzed("Turtlebacks")]}
        )
        asset = corp.card("Turtlebacks")
        assert asset.subtypes == {"clone", "advertisement"}
        corp.play(EXCHANGE)
        assert asset.subtypes == {"clone"}
        corp.play(EXCHANGE)
        assert asset.subtypes == {"clone", "advertisement"}

    def test_superior_cyberwalls_stops_and_starts_and_does_not_pay_again(self):
        corp, _ = self.holding(
            ["Superior Cyberwalls"], ["Offworld Office"], ice={"HQ": [rezzed("Palisade")]}
        )
        corp.play(EXCHANGE)
        assert corp.card("Palisade").strength == 2
        corp.play(EXCHANGE)
        assert (corp.card("Palisade").strength, corp.credits) == (3, 5)

    def test_nothing_counts_as_scored_or_stolen(self):
        for title in ("Hostile Takeover", "AstroScript Pilot Program", "Breaking News"):
            corp, runner = corp_turn(
                Corp(hand=[EXCHANGE], score_area=["Send a Message"], ice={"HQ": ["Tithe"]}),
                Runner(identity="Leela Patel", score_area=[title], tags=1),
            )
            corp.play(EXCHANGE)
            assert (corp.score_area, corp.prompt, corp.ice("HQ")) == ([title], None, ["Tithe"])
            assert (corp.credits, corp.bad_publicity, runner.tags) == (5, 0, 1)
            assert corp.card(title).counters("agenda") == 0
            corp.end_turn()
            assert runner.tags == 1

    def test_astroscript_keeps_its_counter_and_only_works_for_the_corp_at_home(self):
        astro = "AstroScript Pilot Program"
        corp, runner = self.holding(
            [card(astro, agenda=1)], ["Offworld Office"], ice={"HQ": ["Pharos"]}
        )
        corp.play(EXCHANGE)
        assert (corp.can.use(astro), runner.can.use(astro)) == (False, False)
        corp.play(EXCHANGE)
        assert corp.card(astro).counters("agenda") == 1
        corp.use(astro)
        corp.choose("Pharos")
        assert corp.card("Pharos").counters("advancement") == 1

    def test_breaking_news_given_away_as_it_is_scored_leaves_its_tags(self):
        corp, runner = self.holding(
            [],
            ["Send a Message"],
            tags=0,
            roots={"Server 1": [card("Breaking News", advancement=2)]},
        )
        corp.score("Breaking News")
        corp.play(EXCHANGE)
        corp.end_turn()
        assert (runner.score_area, runner.tags) == (["Breaking News"], 2)

    def test_project_vacheron_reaches_the_runner_worth_nothing(self):
        corp, runner = self.holding(["Project Vacheron"], ["Offworld Office"])
        corp.play(EXCHANGE)
        assert (runner.points, corp.card("Project Vacheron").counters("agenda")) == (0, 4)


class TestFullImmersionRecStudio:
    def filming(self, *guests):
        return {"Server 1": [rezzed(STUDIO), *(card(each, on=STUDIO) for each in guests)]}

    def test_hosts_an_asset_and_an_agenda_facedown_in_its_server(self):
        corp, _ = corp_turn(Corp(roots=self.filming(), hand=["Turtlebacks", "Offworld Office"]))
        corp.install("Turtlebacks", on=STUDIO)
        corp.install("Offworld Office", on=STUDIO)
        agenda = corp.card("Offworld Office")
        assert (agenda.host, agenda.server, agenda.known_to) == (STUDIO, "Server 1", {"corp"})
        assert (corp.archives, corp.card("Turtlebacks").host) == ([], STUDIO)

    def test_a_third_needs_one_of_the_two_trashed(self):
        corp, _ = corp_turn(
            Corp(roots=self.filming("Turtlebacks", "Spin Doctor"), hand=["Offworld Office"])
        )
        corp.install("Offworld Office", on=STUDIO)
        assert (corp.choices, corp.can.choose()) == (["Spin Doctor", "Turtlebacks"], False)
        corp.choose("Spin Doctor")
        corp.choose()
        assert (corp.archives, corp.card("Offworld Office").host) == (["Spin Doctor"], STUDIO)

    def test_hosts_no_upgrade_or_ice_and_nothing_while_unrezzed(self):
        corp, _ = corp_turn(Corp(roots=self.filming(), hand=["Crisium Grid", "Tithe"]))
        assert not any(corp.can.install(title, on=STUDIO) for title in corp.hand)
        corp, _ = corp_turn(Corp(roots={"Server 1": [STUDIO]}, hand=["Turtlebacks"]))
        assert not corp.can.install("Turtlebacks", on=STUDIO)

    def test_its_guests_can_be_rezzed_advanced_and_scored(self):
        corp, _ = corp_turn(Corp(roots=self.filming("Turtlebacks", "Hostile Takeover")))
        corp.rez("Turtlebacks")
        corp.advance("Hostile Takeover", 2)
        corp.score("Hostile Takeover")
        assert (corp.points, corp.card("Turtlebacks").rezzed) == (1, True)

    def test_two_guests_make_it_cost_nine_and_are_trashed_with_it(self):
        corp, runner = runner_turn(
            Corp(roots=self.filming("Turtlebacks", "Offworld Office")), Runner(credits=10)
        )
        runner.run("Server 1")
        runner.choose(corp.card(STUDIO))
        runner.trash()
        runner.finish_run()
        assert (runner.credits, len(corp.archives), runner.accessed) == (1, 3, [STUDIO])
        assert corp.card("Offworld Office").known_to == {"corp"}

    def test_guests_are_accessed_and_each_one_gone_makes_it_cheaper(self):
        corp, runner = runner_turn(
            Corp(roots=self.filming("Turtlebacks", "Offworld Office")), Runner(credits=10)
        )
        runner.run("Server 1")
        runner.choose("Offworld Office")
        runner.steal()
        runner.choose("Turtlebacks")
        runner.trash()
        runner.trash()
        assert (runner.points, runner.credits, len(corp.archives)) == (2, 10 - 4 - 3, 2)

    def test_an_asset_installed_in_the_root_replaces_it_and_its_guests(self):
        corp, _ = corp_turn(Corp(roots=self.filming("Turtlebacks"), hand=["Spin Doctor"]))
        corp.install("Spin Doctor", "Server 1")
        assert (corp.root("Server 1"), sorted(corp.archives)) == (
            ["Spin Doctor"],
            [STUDIO, "Turtlebacks"],
        )


class TestSalemsHospitality:
    def naming(self, title, **runner):
        corp, runner = corp_turn(Corp(hand=["Salem's Hospitality"]), Runner(**runner))
        corp.play("Salem's Hospitality")
        assert not any("Cleaver" in line for line in log(corp))
        corp.choose(title)
        return corp, runner

    def test_trashes_every_copy_in_the_grip_alone_and_shows_the_rest(self):
        corp, runner = self.naming(
            "Leech", hand=["Leech", "Cleaver", "Leech"], rig=["Leech"], deck=["Leech"]
        )
        assert (runner.hand, runner.heap) == (["Cleaver"], ["Leech"] * 2)
        assert (runner.rig, runner.deck) == (["Leech"], ["Leech"])
        assert any("Cleaver" in line for line in log(corp))

    def test_a_wrong_guess_only_shows_the_grip(self):
        corp, runner = self.naming("Leech", hand=["Cleaver"])
        assert runner.hand == ["Cleaver"]
        assert any("Cleaver" in line for line in log(corp))

    def test_an_empty_grip_is_no_flatline(self):
        corp, _ = self.naming("Leech")
        assert (corp.won, corp.archives) == (None, ["Salem's Hospitality"])

    def test_is_free_with_six_nbn_cards_other_than_alliances(self):
        assert not costs_influence("salems_hospitality", ping=3, funhouse=3)
        assert costs_influence("salems_hospitality", ping=3, funhouse=2, tithe=3)


class TestIbrahimSalem:
    def naming(self, type, hand):
        corp, runner = corp_turn_begins(
            Corp(roots={"Server 1": [rezzed("Ibrahim Salem")]}), Runner(hand=hand)
        )
        corp.choose(type)
        return corp, runner

    def test_the_corp_trashes_one_card_of_the_named_type(self):
        corp, runner = self.naming("Program", ["Cleaver", "Sure Gamble", "Leech"])
        assert sorted(corp.choices) == ["Cleaver", "Leech"]
        corp.choose("Leech")
        assert (runner.hand, runner.heap) == (["Cleaver", "Sure Gamble"], ["Leech"])

    def test_a_wrong_guess_only_shows_the_grip(self):
        corp, runner = self.naming("Hardware", ["Cleaver"])
        assert runner.hand == ["Cleaver"]
        assert any("Cleaver" in line for line in log(corp))
        assert any("names the type hardware" in line for line in log(corp, RUNNER))

    def test_rezzing_it_forfeits_an_agenda(self):
        roots = {"Server 1": ["Ibrahim Salem"]}
        assert not corp_turn(Corp(roots=roots))[0].can.rez("Ibrahim Salem")
        corp, _ = corp_turn(Corp(roots=roots, score_area=["Offworld Office"]))
        corp.rez("Ibrahim Salem")
        assert (corp.points, corp.credits) == (0, 3)

    def test_is_free_with_six_nbn_cards_other_than_alliances(self):
        assert not costs_influence("ibrahim_salem", ping=3, funhouse=3)
        assert costs_influence("ibrahim_salem", ping=3, funhouse=2, salems_hospitality=3)

    def test_no_type_is_asked_for_with_the_grip_empty(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": [rezzed("Ibrahim Salem")]}))
        runner.end_turn()
        assert (corp.prompt, corp.clicks) == (None, 3)


class TestKalaGhodaRealTv:
    def test_may_see_the_top_of_the_stack_and_goes_to_trash_it(self):
        title = "Kala Ghoda Real TV"
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed(title)]}), Runner(deck=["Corroder", "Diesel"])
        )
        runner.end_turn()
        corp.accept()
        assert any("Corroder" in line for line in log(corp))
        assert not any("Corroder" in line for line in log(runner))
        corp.use(title)
        assert (runner.heap, corp.archives) == (["Corroder"], [title])


class TestInterrupt0:
    def start(self, inner):
        _, runner = meet(
            "Interrupt 0", Corp(ice={"R&D": [rezzed(inner)]}), Runner(rig=["Corroder"])
        )
        runner.encounter(inner)
        return runner

    def test_each_subroutine_adds_a_credit_to_an_icebreakers_break_for_the_run(self):
        runner = self.start("Ice Wall")
        runner.use("Corroder", "boost")
        assert runner.credits == 4
        runner.use("Corroder", "break")
        assert (runner.credits, gets_in(runner)) == (1, True)

    def test_other_ways_to_break_are_not_taxed(self):
        runner = self.start("Eli 1.0")
        runner.use("Eli 1.0")
        assert (runner.credits, len(runner.unbroken)) == (5, 1)


class TestRemoteDataFarm:
    def test_raises_the_corps_hand_size(self):
        corp, runner = corp_turn(Corp(score_area=["Remote Data Farm"]))
        assert (corp.hand_size, runner.hand_size) == (7, 5)


class TestDisposableHq:
    def test_is_shown_in_rnd_and_puts_cards_of_hq_under_it_in_the_corps_order(self):
        corp, runner = runner_turn(Corp(deck=["Disposable HQ"], hand=["Merger", "Tithe", "Ping"]))
        runner.run("R&D")
        corp.choose("Merger", "Tithe")
        corp.choose("Tithe", "Merger")
        assert (corp.hand, corp.deck) == (["Ping"], ["Disposable HQ", "Tithe", "Merger"])
        assert any("reveal" in line and "Disposable HQ" in line for line in log(corp))

    def test_works_in_archives_and_is_optional(self):
        corp, runner = runner_turn(Corp(archives=["Disposable HQ"], hand=["Merger"]))
        runner.run("Archives")
        runner.go_on()
        assert (corp.choices, corp.can.choose()) == (["Merger"], True)


class TestSensieActorsUnion:
    UNION = "Sensie Actors Union"

    def start(self, *beside, **corp):
        roots = {"Server 1": [rezzed(self.UNION)], "Server 2": beside}
        deck = ["Tithe", "Ping", "Enigma", "Pharos", "Archer"]
        return corp_turn_begins(Corp(roots=roots, hand=["Merger"], deck=deck, **corp))[0]

    def test_may_draw_three_and_put_any_card_of_hq_under_rnd(self):
        corp = self.start()
        corp.accept()
        corp.choose("Merger")
        assert (len(corp.hand), corp.deck) == (4, ["Archer", "Merger"])

    def test_declining_puts_nothing_back(self):
        corp = self.start()
        corp.decline()
        assert corp.hand == ["Merger", "Tithe"]

    def test_not_behind_ice(self):
        assert self.start(ice={"Server 1": ["Palisade"]}).prompt is None

    def test_daily_business_show_takes_its_card_first(self):
        corp = self.start(rezzed("Daily Business Show"))
        corp.accept()
        assert corp.choices == ["Enigma", "Pharos", "Ping", "Tithe"]
        corp.choose("Ping")
        corp.choose("Merger")
        assert corp.deck == ["Ping", "Merger"]

    def test_blue_sun_can_lift_the_ice_in_time(self):
        corp, runner = runner_turn(
            Corp(
                identity="Blue Sun",
                roots={"Server 1": [rezzed("Sensie Actors Union")]},
                ice={"Server 1": [rezzed("Tithe")]},
            )
        )
        runner.end_turn()
        corp.choose("Tithe")
        corp.accept()
        corp.choose("Tithe")
        assert (len(corp.hand), corp.deck[-1]) == (4, "Tithe")


class TestAryabhataTech:
    def after(self, spent, ice="Hunter", **runner):
        corp, runner = meet(
            ice, Corp(roots={"Server 1": [rezzed("Aryabhata Tech")]}), Runner(**runner)
        )
        runner.leave_encounter()
        trace(corp, runner, 0, spent)
        return corp.credits, runner.credits, runner.tags

    def test_only_a_successful_trace_moves_a_credit(self):
        assert (self.after(0), self.after(3)) == ((6, 4, 1), (5, 2, 0))

    def test_the_credit_goes_before_new_angeles_city_hall_can_use_it(self):
        """CR 10.8.5 overturns the ruling."""
        assert self.after(0, "Virgo", credits=2, rig=["New Angeles City Hall"]) == (6, 1, 1)


class TestPuppetMaster:
    def test_each_successful_run_may_place_a_counter_on_an_advanceable_card(self):
        corp, runner = runner_turn(
            Corp(score_area=["Puppet Master"], ice={"HQ": [rezzed("Ice Wall"), "Enigma"]})
        )
        run_through(runner, "HQ")
        for _ in range(2):
            runner.run("Archives")
            runner.go_on()
            assert (corp.choices, corp.can.choose()) == (["Ice Wall"], True)
            corp.choose("Ice Wall")
        assert corp.card("Ice Wall").counters("advancement") == 2


class TestWaiver:
    def left(self, spent, *hand):
        corp, runner = meet("Waiver", Runner(hand=hand))
        runner.leave_encounter()
        trace(corp, runner, 0, spent)
        return runner.hand, any("Sure Gamble" in line for line in log(corp))

    def test_shows_the_grip_and_trashes_what_costs_no_more_than_the_margin(self):
        hand = ("Sure Gamble", "Desperado", "Corroder", "Diesel")
        assert self.left(3, *hand) == (["Sure Gamble", "Desperado"], True)
        assert self.left(5, *hand) == (list(hand), False)

    def test_a_cost_of_x_is_zero(self):
        assert self.left(4, "Angel Arena", "Bribery")[0] == []


class TestHarishchandraEnt:
    def test_the_grip_is_seen_only_while_the_runner_is_tagged(self):
        corp, runner = runner_turn(
            Corp(identity="Harishchandra Ent."), Runner(tags=1, deck=["Corroder", "Diesel"])
        )
        runner.draw()
        runner.remove_tag()
        runner.draw()
        assert [len(corp.card(title).known_to) for title in ("Corroder", "Diesel")] == [2, 1]


class TestNaviMumbaiCityGrid:
    def start(self, *rig, server="R&D", ice="Ice Wall"):
        return meet(ice, Corp(roots={server: [rezzed("Navi Mumbai City Grid")]}), Runner(rig=rig))[
            1
        ]

    def test_bars_paid_abilities_in_runs_on_its_server(self):
        for server, first_usable_in in (("R&D", None), ("HQ", "R&D")):
            runner = self.start("Self-modifying Code", server=server)
            runner.use("Self-modifying Code")
            assert runner.running == first_usable_in

    def test_icebreakers_and_mid_access_abilities_still_work(self):
        runner = self.start("Corroder", card("Imp", virus=1))
        runner.use("Corroder", "break")
        runner.choose("Navi Mumbai City Grid")
        runner.use("Imp")
        assert runner.card("Navi Mumbai City Grid").zone == "discard"

    def test_so_do_bioroids_and_e3_feedback_implants(self):
        runner = self.start("e3 Feedback Implants", ice="Eli 1.0")
        runner.use("Eli 1.0")
        runner.accept()
        assert gets_in(runner)

    def test_councilman_is_not_a_paid_ability(self):
        roots = {"HQ": [rezzed("Navi Mumbai City Grid"), "Ryon Knight"]}
        corp, runner = runner_turn(Corp(roots=roots), Runner(rig=["Councilman"]))
        runner.run("HQ")
        corp.rez("Ryon Knight")
        runner.accept()
        assert (corp.card("Ryon Knight").rezzed, runner.heap) == (False, ["Councilman"])
