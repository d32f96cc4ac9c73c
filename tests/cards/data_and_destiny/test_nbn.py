from rezzed.cards.vocabulary import RUNNER
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, remotes
from tests.cards.runs import END, gets_in, meet, run_into, run_on, run_through, trace
from tests.engine.props import corp_turn, log, runner_turn

NEWS = "24/7 News Cycle"
BOTH = {"corp", "runner"}


class TestNewsCycle:
    def rerun(self, title, *sides, **more):
        corp, runner = corp_turn(
            Corp(score_area=["Mandatory Upgrades", title], **{"hand": [NEWS], **more}), *sides
        )
        corp.play(NEWS)
        corp.choose("Mandatory Upgrades")
        return corp, runner

    def test_forfeits_one_agenda_to_repeat_another(self):
        corp, _ = self.rerun("Hostile Takeover")
        assert (corp.credits, corp.bad_publicity) == (12, 1)
        assert (corp.score_area, corp.removed) == (["Hostile Takeover"], ["Mandatory Upgrades"])

    def test_needs_an_agenda_of_the_corps_own(self):
        corp, _ = corp_turn(Corp(hand=[NEWS]), Runner(score_area=["Hostile Takeover"]))
        assert not corp.can.play(NEWS)

    def test_can_be_played_with_one_agenda_which_is_gone_before_it_could_be_repeated(self):
        corp, _ = corp_turn(
            Corp(hand=[NEWS], score_area=["Hostile Takeover"]),
            Runner(score_area=["Offworld Office"]),
        )
        corp.play(NEWS)
        assert (corp.credits, corp.points, corp.archives) == (5, 0, [NEWS])

    def test_the_corp_picks_among_agendas_with_such_an_ability(self):
        scored = ["AstroScript Pilot Program", "Hostile Takeover", "Rebranding Team"]
        corp, _ = corp_turn(Corp(hand=[NEWS], score_area=[*scored, "Breaking News"]))
        corp.play(NEWS)
        corp.choose("Breaking News")
        assert corp.choices == scored[:2]
        corp.choose(scored[0])
        assert (corp.card(scored[0]).counters("agenda"), corp.credits) == (1, 5)

    def test_tags_from_breaking_news_outlast_the_turn(self):
        corp, runner = self.rerun("Breaking News")
        corp.end_turn()
        assert runner.tags == 2

    def test_an_ability_for_scoring_or_stealing_counts(self):
        assert self.rerun("Tomorrowʼs Headline")[1].tags == 1

    def test_nothing_is_scored_so_nothing_else_reacts(self):
        corp, runner = self.rerun(
            "Offworld Office",
            Runner(rig=["Fan Site"], hand=["Cloak"]),
            hand=[NEWS, "Neurospike"],
            roots={"Server 1": [rezzed("Team Sponsorship")]},
        )
        corp.play("Neurospike")
        assert (corp.credits, runner.rig, runner.hand) == (9, ["Fan Site"], ["Cloak"])


class TestArchangel:
    def access(self, server, corp, rig=("Corroder", "Fall Guy")):
        return run_into(server, corp, Runner(rig=rig, credits=9))

    def test_a_trace_of_six_returns_an_installed_card_of_the_corps_choice(self):
        corp, runner = meet("Archangel", Runner(rig=["Corroder", "Fall Guy"]))
        runner.leave_encounter()
        corp.choose(0)
        runner.choose(5)
        assert corp.choices == ["Corroder", "Fall Guy"]
        corp.choose("Corroder")
        assert (runner.hand, runner.rig, runner.running) == (["Corroder"], ["Fall Guy"], "R&D")

    def test_matching_the_trace_keeps_the_rig(self):
        corp, runner = meet("Archangel", Runner(rig=["Corroder"], credits=6))
        runner.leave_encounter()
        corp.choose(0)
        runner.choose(6)
        assert runner.rig == ["Corroder"]

    def test_from_hq_three_credits_buy_an_encounter_and_then_the_access_goes_on(self):
        corp, runner = self.access("HQ", Corp(hand=["Archangel"]))
        corp.accept()
        assert (corp.credits, runner.encountering) == (2, "Archangel")
        assert not corp.card("Archangel").rezzed
        runner.leave_encounter()
        corp.choose(0)
        runner.choose(0)
        corp.choose("Fall Guy")
        runner.leave()
        assert (runner.hand, corp.hand, runner.running) == (["Fall Guy"], ["Archangel"], None)

    def test_in_rnd_it_is_shown_and_the_corp_may_decline(self):
        corp, runner = self.access("R&D", Corp(deck=["Archangel"]))
        assert corp.card("Archangel").known_to == BOTH
        corp.decline()
        assert (corp.credits, runner.encountering) == (5, None)

    def test_is_not_offered_in_archives_or_with_two_credits(self):
        for server, side in (
            ("Archives", Corp(archives=["Archangel"])),
            ("HQ", Corp(hand=["Archangel"], credits=2)),
        ):
            _, runner = self.access(server, side)
            runner.finish_run()
            assert (runner.accessed, runner.hand) == (["Archangel"], [])

    def test_can_be_weakened_and_broken_while_accessed(self):
        rig = ["Buzzsaw", card("Leech", virus=2)]
        corp, runner = self.access("R&D", Corp(deck=["Archangel"]), rig)
        corp.accept()
        for _ in range(3):
            runner.use("Leech")
        runner.use("Buzzsaw", "break")
        runner.finish_run()
        assert runner.hand == []

    def test_can_be_encountered_with_no_run_through_gang_sign(self):
        corp, runner = corp_turn(
            Corp(hand=["Archangel"], roots={"Server 1": [card("Rebranding Team", advancement=4)]}),
            Runner(rig=["Gang Sign"]),
        )
        corp.score("Rebranding Team")
        corp.accept()
        runner.leave_encounter()
        corp.choose(0)
        runner.choose(0)
        runner.leave()
        assert (runner.hand, corp.can.take_credit()) == (["Gang Sign"], True)


class TestMediaBlitz:
    def blitz(self, *stolen, hand=(), **more):
        corp, runner = corp_turn(
            Corp(hand=["Media Blitz", *hand], **more),
            Runner(score_area=stolen, hand=["Rumor Mill"]),
        )
        corp.play("Media Blitz")
        return corp, runner

    def test_borrows_a_paid_ability_from_a_stolen_agenda_but_not_its_points(self):
        takeover = "Government Takeover"
        corp, _ = self.blitz(takeover, score_area=["Breaking News"])
        corp.use("Media Blitz")
        assert (corp.credits, corp.clicks, corp.points) == (6, 1, 1)

    def test_borrows_a_lasting_ability_but_is_never_scored(self):
        corp, _ = self.blitz(
            "Superior Cyberwalls",
            "Rebranding Team",
            ice={"HQ": [rezzed("Eli 1.0")]},
            score_area=["Breaking News"],
        )
        assert corp.choices == ["Rebranding Team", "Superior Cyberwalls"]
        corp.choose("Superior Cyberwalls")
        assert (corp.card("Eli 1.0").strength, corp.credits) == (5, 3)

    def test_stays_through_a_score_and_gives_mandatory_upgrades_click(self):
        roots = {"Server 1": [card("Hostile Takeover", advancement=2)]}
        corp, runner = self.blitz("Mandatory Upgrades", roots=roots)
        corp.score("Hostile Takeover")
        corp.end_turn()
        runner.end_turn()
        assert corp.clicks == 4

    def test_ends_with_a_steal_or_another_current(self):
        corp, runner = self.blitz("Superconducting Hub", deck=["Hostile Takeover"])
        corp.end_turn()
        assert corp.hand_size == 7
        runner.run("R&D")
        runner.steal()
        assert (corp.hand_size, corp.archives) == (5, ["Media Blitz"])
        corp, runner = self.blitz("Superconducting Hub")
        corp.end_turn()
        runner.play("Rumor Mill")
        assert (corp.hand_size, corp.archives) == (5, ["Media Blitz"])

    def test_cannot_spend_the_agendas_counters(self):
        roots = {"Server 1": ["Hostile Takeover"]}
        corp, _ = self.blitz(card("AstroScript Pilot Program", agenda=1), roots=roots)
        assert not corp.can.use("Media Blitz")

    def test_with_nothing_stolen_it_is_a_blank_current(self):
        corp, _ = self.blitz()
        assert (corp.card("Media Blitz").zone, corp.prompt) == ("play", None)

    def test_a_fan_site_in_the_score_area_has_no_text_to_lend(self):
        roots = {f"Server {n}": [card("Hostile Takeover", advancement=2)] for n in (1, 2)}
        corp, runner = corp_turn(Corp(hand=["Media Blitz"], roots=roots), Runner(rig=["Fan Site"]))
        corp.score("Hostile Takeover")
        corp.play("Media Blitz")
        corp.score("Hostile Takeover")
        assert (corp.card("Media Blitz").zone, runner.score_area) == ("play", ["Fan Site"])


class TestRebrandingTeam:
    def advertisements(self, corp, *titles):
        return [title for title in titles if "advertisement" in corp.card(title).subtypes]

    def test_once_scored_assets_everywhere_are_advertisements_and_keep_their_subtypes(self):
        corp, _ = corp_turn(
            Corp(
                roots={
                    "Server 1": [card("Rebranding Team", advancement=4), "Crisium Grid"],
                    "Server 2": ["Urtica Cipher"],
                },
                hand=["Spin Doctor"],
                deck=["Clearinghouse"],
                archives=["Jackson Howard"],
            )
        )
        assets = ["Urtica Cipher", "Spin Doctor", "Clearinghouse", "Jackson Howard"]
        assert self.advertisements(corp, *assets) == []
        corp.score("Rebranding Team")
        assert self.advertisements(corp, *assets, "Crisium Grid") == assets
        assert corp.card("Urtica Cipher").subtypes == {"ambush", "advertisement"}

    def test_does_nothing_for_the_runner(self):
        corp, _ = corp_turn(Corp(hand=["Spin Doctor"]), Runner(score_area=["Rebranding Team"]))
        assert self.advertisements(corp, "Spin Doctor") == []


class TestSync:
    def test_one_side_makes_tags_dearer_to_remove_and_the_other_resources_free_to_trash(self):
        for flips, left in ((0, (3, 2)), (1, (5, 3)), (2, (3, 2))):
            corp, runner = corp_turn(Corp(identity="SYNC"), Runner(tags=1, rig=["Kati Jones"]))
            for _ in range(flips):
                corp.use("SYNC")
            corp.trash_resource("Kati Jones")
            assert corp.clicks == 2 - flips
            corp.end_turn()
            runner.remove_tag()
            assert (corp.credits, runner.credits) == left


class TestNewAngelesSol:
    def test_a_score_may_play_a_current_from_hq_or_archives_at_its_cost(self):
        corp, _ = corp_turn(
            Corp(
                identity="New Angeles Sol",
                roots={"Server 1": [card("15 Minutes", advancement=2)]},
                hand=["Lag Time", "Hedge Fund"],
                archives=["Manhunt"],
            )
        )
        corp.score("15 Minutes")
        assert (corp.choices, corp.can.choose()) == (["Lag Time", "Manhunt"], True)
        corp.choose("Manhunt")
        assert (corp.credits, corp.clicks, corp.archives) == (2, 3, [])

    def test_a_steal_may_replay_the_current_that_it_trashed(self):
        corp, runner = corp_turn(
            Corp(identity="New Angeles Sol", hand=["Lag Time", "Offworld Office"])
        )
        corp.play("Lag Time")
        corp.end_turn()
        runner.run("HQ")
        runner.steal()
        corp.choose("Lag Time")
        runner.finish_run()
        assert (corp.credits, corp.archives) == (1, [])

    def test_the_agendas_credits_can_pay_for_the_current(self):
        roots = {"Server 1": [card("Hostile Takeover", advancement=2)]}
        corp, _ = corp_turn(
            Corp(identity="New Angeles Sol", hand=["Surveillance Sweep"], roots=roots, credits=0)
        )
        corp.score("Hostile Takeover")
        corp.choose("Hostile Takeover")
        corp.choose("Surveillance Sweep")
        assert (corp.credits, corp.hand) == (5, [])


class TestSparkAgency:
    def test_each_turns_first_advertisement_costs_the_runner_a_credit(self):
        cards = ["Reversed Accounts", "PAD Campaign", "Launch Campaign", "Marilyn Campaign"]
        corp, runner = corp_turn(
            Corp(
                identity="Spark Agency",
                roots=remotes(*cards),
            )
        )
        for each, left in zip(cards[:3], (5, 4, 4), strict=True):
            corp.rez(each)
            assert runner.credits == left
        corp.end_turn()
        corp.rez("Marilyn Campaign")
        assert runner.credits == 3


class TestFifteenMinutes:
    def test_the_corp_shuffles_it_into_rnd_from_either_score_area(self):
        for side in (Corp, Runner):
            corp, runner = corp_turn(side(score_area=["15 Minutes"]))
            corp.use("15 Minutes")
            assert (corp.points, runner.points, corp.clicks) == (0, 0, 2)
            assert "15 Minutes" in corp.deck

    def test_not_the_runner_and_not_from_a_server(self):
        _, runner = runner_turn(Runner(score_area=["15 Minutes"]))
        assert not runner.can.use("15 Minutes")
        corp, _ = corp_turn(Corp(roots={"Server 1": ["15 Minutes"]}))
        assert not corp.can.use("15 Minutes")


class TestImprovedTracers:
    def test_strengthens_tracers_and_the_traces_of_subroutines(self):
        corp, runner = meet("Virgo", Corp(score_area=["Improved Tracers"]))
        runner.leave_encounter()
        trace(corp, runner, 0, 2)
        assert (corp.card("Virgo").strength, runner.tags) == (6, 1)

    def test_leaves_other_ice_and_other_traces_alone(self):
        corp, runner = meet("Troll", Corp(score_area=["Improved Tracers"]))
        trace(corp, runner, 0, 2)
        assert (corp.card("Troll").strength, gets_in(runner)) == (3, True)


class TestQuantumPredictiveModel:
    def test_goes_to_the_corp_if_the_runner_is_tagged_and_is_shown_in_rnd(self):
        for tags in (0, 1):
            corp, runner = runner_turn(Corp(deck=["Quantum Predictive Model"]), Runner(tags=tags))
            run_through(runner, "R&D")
            assert (corp.points, runner.points) == (tags, 1 - tags)
            assert any("reveals Quantum" in line for line in log(corp))

    def test_works_in_archives(self):
        corp, runner = runner_turn(Corp(archives=["Quantum Predictive Model"]), Runner(tags=1))
        run_through(runner, "Archives")
        assert (corp.points, runner.points) == (1, 0)


class TestLilyLockwell:
    def test_draws_three_and_trades_a_tag_for_an_operation_on_top_of_rnd(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": ["Lily Lockwell"]}, deck=[*["Tithe"] * 9, "Manhunt"]),
            Runner(tags=1),
        )
        corp.rez("Lily Lockwell")
        corp.use("Lily Lockwell")
        assert corp.choices == ["Manhunt"]
        corp.choose("Manhunt")
        assert (len(corp.hand), corp.deck[0], corp.clicks, runner.tags) == (3, "Manhunt", 2, 0)
        assert any("reveals Manhunt" in line for line in log(runner))
        assert not corp.can.use("Lily Lockwell")


class TestNewsTeam:
    def test_the_runner_takes_two_tags_or_loses_a_point_wherever_it_is_accessed(self):
        for server, zone in (("R&D", "deck"), ("Archives", "archives")):
            for choice, outcome in (("tags", (2, 0)), ("score area", (0, -1))):
                corp, runner = runner_turn(Corp(**{zone: ["News Team"]}))
                runner.run(server)
                runner.choose(choice)
                assert (runner.tags, runner.points) == outcome
                assert any("reveals News Team" in line for line in log(corp)) == (server == "R&D")


class TestShannonClaire:
    def start(self):
        return corp_turn(
            Corp(
                roots={"Server 1": [rezzed("Shannon Claire")]},
                deck=["Offworld Office", "Enigma", "Tithe"],
                archives=["Hostile Takeover", "Palisade"],
            )
        )[0]

    def test_gets_a_beat_before_archives_is_breached(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": [rezzed("Shannon Claire")]}))
        runner.run("Archives")
        corp.wait_for_beat()
        assert corp.can.use("Shannon Claire", "bury")

    def test_a_click_draws_the_bottom_card(self):
        corp = self.start()
        corp.use("Shannon Claire", "draw")
        assert (corp.hand, corp.clicks) == (["Tithe"], 2)

    def test_is_trashed_to_put_an_agenda_under_rnd_and_shuffles_only_if_it_was_there(self):
        for zone, title in (("R&D", "Offworld Office"), ("Archives", "Hostile Takeover")):
            corp = self.start()
            corp.use("Shannon Claire", "bury")
            corp.choose(zone)
            assert corp.choices == [title]
            corp.choose(title)
            assert (corp.deck[-1], "Shannon Claire" in corp.archives) == (title, True)
            seen = " ".join(log(corp, RUNNER))
            assert (f"reveals {title}" in seen, "shuffles" in seen) == (True, zone == "R&D")


class TestVictoriaJenkins:
    def test_the_runner_has_a_click_less_and_gets_two_points_for_trashing_her(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": [rezzed("Victoria Jenkins")]}))
        corp.end_turn()
        assert runner.clicks == 3
        runner.run("Server 1")
        runner.trash()
        assert (runner.points, runner.clicks) == (2, 2)


class TestRealityThreedee:
    def test_takes_bad_publicity_and_pays_more_if_the_runner_is_tagged(self):
        for tags, credits in ((0, 6), (2, 7)):
            corp, runner = runner_turn(
                Corp(roots={"Server 1": ["Reality Threedee"]}), Runner(tags=tags)
            )
            corp.rez("Reality Threedee")
            runner.end_turn()
            assert (corp.bad_publicity, corp.credits) == (1, credits)


class TestNewsHound:
    def test_traces_for_a_tag_and_ends_the_run_only_with_a_current_in_play(self):
        for played, paid, outcome in (("Lag Time", 2, (1, False)), ("Hedge Fund", 3, (0, True))):
            corp, runner = corp_turn(
                Corp(ice={"R&D": [rezzed("News Hound")]}, hand=["Lag Time", "Hedge Fund"])
            )
            corp.play(played)
            corp.end_turn()
            runner.run("R&D")
            runner.go_on()
            trace(corp, runner, 0, paid)
            assert (runner.tags, gets_in(runner)) == outcome


class TestResistor:
    def test_is_as_strong_as_the_tags_and_traces_to_end_the_run(self):
        for paid in (3, 4):
            corp, runner = meet("Resistor", Runner(tags=2))
            runner.leave_encounter()
            trace(corp, runner, 0, paid)
            assert (corp.card("Resistor").strength, gets_in(runner)) == (2, paid == 4)


class TestSpecialOffer:
    def test_pays_five_and_is_trashed(self):
        corp, runner = meet("Special Offer")
        assert (gets_in(runner), corp.credits, corp.archives) == (True, 10, ["Special Offer"])


class TestTlDr:
    def test_doubles_each_subroutine_for_the_next_encounter_only(self):
        corp, runner = meet(
            "TL;DR", Corp(ice={"R&D": ["Enigma", rezzed("Tithe"), rezzed("Ice Wall")]}), grip(3)
        )
        runner.encounter("Tithe")
        first, again, second, last = runner.unbroken
        assert first == again != second == last
        runner.encounter("Ice Wall")
        assert (len(runner.hand), corp.credits, runner.unbroken) == (1, 7, [END])

    def test_does_not_reach_the_next_run(self):
        _, runner = meet("TL;DR", Corp(ice={"HQ": [rezzed("Ice Wall")]}))
        runner.finish_run()
        runner.run("HQ")
        runner.encounter("Ice Wall")
        assert runner.unbroken == [END]


class TestTurnpike:
    def test_takes_a_credit_and_traces_for_a_tag(self):
        for paid, tags in ((4, 1), (5, 0)):
            corp, runner = meet("Turnpike", Runner(credits=6))
            assert runner.credits == 5
            runner.leave_encounter()
            trace(corp, runner, 0, paid)
            assert runner.tags == tags


class TestAdBlitz:
    def test_installs_and_rezzes_x_advertisements_from_hq_and_archives_at_cost(self):
        corp, _ = corp_turn(
            Corp(
                hand=["Ad Blitz", "PAD Campaign", "Special Offer", "Tithe"],
                archives=["Launch Campaign"],
                credits=9,
            )
        )
        corp.play("Ad Blitz")
        corp.choose(2)
        assert corp.choices == ["Launch Campaign", "PAD Campaign", "Special Offer"]
        assert not corp.can.choose()
        for each in ("PAD Campaign", "Launch Campaign"):
            corp.choose(each)
            corp.choose("new")
            assert corp.card(each).rezzed
        assert (corp.prompt, corp.credits, corp.clicks) == (None, 4, 1)

    def test_ice_must_be_trashed_if_the_install_cost_would_leave_too_little_to_rez(self):
        corp, _ = corp_turn(
            Corp(hand=["Ad Blitz", "Special Offer"], ice={"HQ": ["Tithe"]}, credits=2)
        )
        corp.play("Ad Blitz")
        corp.choose(1)
        corp.choose("Special Offer")
        corp.choose("HQ")
        assert (corp.ice("HQ"), corp.archives[0]) == (["Special Offer"], "Tithe")
        assert (corp.card("Special Offer").rezzed, corp.credits) == (True, 0)

    def test_stops_when_none_can_be_rezzed(self):
        corp, _ = corp_turn(Corp(hand=["Ad Blitz", "Adonis Campaign"]))
        corp.play("Ad Blitz")
        corp.choose(2)
        assert corp.choices == []
        corp.choose()
        assert (corp.prompt, corp.credits, corp.hand) == (None, 3, ["Adonis Campaign"])

    def test_breaker_bay_grid_can_make_the_rez_affordable(self):
        roots = {"Server 1": [rezzed("Breaker Bay Grid")]}
        corp, _ = corp_turn(Corp(hand=["Ad Blitz", "Adonis Campaign"], roots=roots, credits=1))
        corp.play("Ad Blitz")
        corp.choose(1)
        corp.choose("Adonis Campaign")
        assert corp.choices == ["Adonis Campaign: Install in Server 1"]


class TestTheAllSeeingI:
    def start(self, bad_publicity, tags=1):
        return corp_turn(
            Corp(hand=["The All-Seeing I"], bad_publicity=bad_publicity),
            Runner(tags=tags, rig=["Kati Jones", "Ice Carver", "Corroder"]),
        )

    def test_with_no_bad_publicity_every_resource_is_trashed(self):
        corp, runner = self.start(0)
        corp.play("The All-Seeing I")
        assert runner.rig == ["Corroder"]

    def test_the_runner_may_remove_bad_publicity_instead(self):
        for answer, outcome in (("yes", (1, 3)), ("no", (2, 1))):
            corp, runner = self.start(2)
            corp.play("The All-Seeing I")
            runner.choose(answer)
            assert (corp.bad_publicity, len(runner.rig)) == outcome

    def test_needs_a_tag(self):
        assert not self.start(0, tags=0)[0].can.play("The All-Seeing I")


class TestSurveillanceSweep:
    def test_the_runner_spends_first_only_during_a_run(self):
        corp, runner = corp_turn(
            Corp(hand=["Surveillance Sweep", "Snatch and Grab"], ice={"HQ": [rezzed("Virgo")]})
        )
        corp.play("Surveillance Sweep")
        corp.play("Snatch and Grab")
        assert runner.prompt is None
        trace(corp, runner)
        corp.end_turn()
        runner.run("HQ")
        runner.choose(3)
        corp.choose(2)
        assert runner.tags == 1


class TestKeeganLane:
    def start(self, server, tags):
        return run_on(
            server,
            Corp(roots={"HQ": [rezzed("Keegan Lane")]}),
            Runner(tags=tags, rig=["Corroder", "Kati Jones"]),
        )

    def test_he_and_a_tag_trash_a_program(self):
        corp, runner = self.start("HQ", 2)
        corp.use("Keegan Lane")
        assert (runner.tags, runner.heap, corp.archives) == (1, ["Corroder"], ["Keegan Lane"])

    def test_needs_a_tag_and_a_run_on_his_server(self):
        for corp, _ in (self.start("HQ", 0), self.start("R&D", 1)):
            assert not corp.can.use("Keegan Lane")


class TestRutherfordGrid:
    def test_any_trace_is_two_stronger_in_a_run_on_this_server_only(self):
        for server, paid, tags in (("R&D", 2, 1), ("R&D", 3, 0), ("HQ", 1, 0)):
            corp, runner = meet(
                "Information Overload", Corp(roots={server: [rezzed("Rutherford Grid")]})
            )
            trace(corp, runner, 0, paid)
            assert runner.tags == tags
