from rezzed.cards.vocabulary import Act, AdditionalCost, Credits, Tag, when_accessed
from rezzed.table.stops import something_matters
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn
from tests.cards.runs import gets_in, meet, run_through, trace
from tests.engine.props import agenda, corp_turn, ice, log, meat, net, referee_of, runner_turn

FAN, CRITIC = "Fan Site", "Film Critic"
EXCHANGE = "Exchange of Information"


def has_a_beat(player):
    return something_matters(referee_of(player).game, player.side)


class TestGeneConditioningShoppe:
    def test_genetics_trigger_twice_but_not_thrice(self):
        _, runner = runner_turn(Runner(rig=["Gene Conditioning Shoppe", "Symmetrical Visage"]))
        for _ in range(3):
            runner.draw()
        assert runner.credits == 7

    def test_other_cards_trigger_once(self):
        _, runner = runner_turn(
            Runner(identity="Gabriel Santiago", rig=["Gene Conditioning Shoppe"])
        )
        run_through(runner, "HQ", "HQ")
        assert runner.credits == 7


class TestSyntheticBlood:
    def test_draws_after_the_turns_first_damage(self):
        _, runner = meet(ice(net(2), meat(1)), grip(3, rig=["Synthetic Blood"]))
        runner.leave_encounter()
        assert (len(runner.hand), len(runner.deck)) == (1, 9)

    def test_damage_that_is_prevented_is_not_taken(self):
        _, runner = meet(ice(net(1)), grip(1, rig=["Synthetic Blood", "Net Shield"]))
        runner.leave_encounter()
        runner.accept()
        assert (len(runner.hand), len(runner.deck)) == (1, 10)

    def test_is_too_late_for_a_flatline(self):
        corp, runner = meet(ice(net(1)), Runner(rig=["Synthetic Blood"]))
        runner.leave_encounter()
        assert corp.won == "flatline"


class TestHayleyKaplan:
    def test_the_first_install_may_bring_another_of_its_type(self):
        _, runner = runner_turn(
            Runner(
                identity="Hayley Kaplan",
                hand=["Fester", "Power Tap", "Paparazzi", "Clot", "Origami"],
            )
        )
        runner.install("Fester")
        assert runner.choices == ["Paparazzi", "Power Tap"]
        assert runner.can.choose()
        runner.choose("Power Tap")
        assert (runner.rig, runner.credits, runner.clicks) == (["Fester", "Power Tap"], 2, 3)
        runner.install("Origami")
        assert runner.prompt is None

    def test_a_facedown_install_has_no_type_and_is_still_the_first(self):
        _, runner = runner_turn(
            Runner(
                identity="Hayley Kaplan",
                rig=["Hunting Grounds"],
                hand=["Cache", "Leech"],
                deck=["Cache"] * 3,
            )
        )
        runner.use("Hunting Grounds", "spawn")
        assert runner.prompt is None
        runner.install("Cache")
        assert (runner.prompt, runner.hand) == (None, ["Leech"])


class TestGameDay:
    def test_fills_the_grip(self):
        _, runner = runner_turn(Runner(hand=["Game Day", "Diesel"], rig=["Box-E"]))
        runner.play("Game Day")
        assert (len(runner.hand), runner.clicks) == (7, 2)

    def test_draws_nothing_for_a_full_grip(self):
        _, runner = runner_turn(Runner(hand=["Game Day"] * 7))
        runner.play("Game Day")
        assert len(runner.hand) == 6


class TestComet:
    def test_a_second_event_follows_the_first_for_no_click(self):
        _, runner = runner_turn(
            Runner(rig=["Comet"], hand=["Easy Mark", "Sure Gamble", "Diesel", "Diesel"], credits=2)
        )
        runner.play("Easy Mark")
        runner.choose("Sure Gamble")
        assert (runner.credits, runner.clicks, runner.prompt, runner.memory_limit) == (
            9,
            3,
            None,
            5,
        )
        runner.play("Diesel")
        assert runner.prompt is None

    def test_waits_for_a_run_event_to_finish(self):
        _, runner = runner_turn(Runner(rig=["Comet"], hand=["Dirty Laundry", "Sure Gamble"]))
        runner.play("Dirty Laundry")
        runner.choose("Archives")
        runner.go_on()
        assert (runner.running, runner.choices) == (None, ["Sure Gamble"])
        assert runner.can.choose()

    def test_misses_the_event_that_installs_it(self):
        _, runner = runner_turn(Runner(hand=["Modded", "Comet", "Diesel"]))
        runner.play("Modded")
        runner.choose("Comet")
        assert runner.prompt is None

    def test_follows_an_event_that_stays_in_play_or_leaves_the_game(self):
        for first in ("Employee Strike", "Rebirth"):
            _, runner = runner_turn(
                Runner(identity="Apex", rig=["Comet"], hand=[first, "Easy Mark"])
            )
            runner.play(first)
            runner.choose("Easy Mark")
            assert runner.heap == ["Easy Mark"]


class TestStudyGuide:
    def test_keeps_the_strength_that_it_buys(self):
        _, runner = meet("Enigma", Runner(rig=[card("Study Guide", power=1)]))
        assert not runner.can.use("Study Guide", "break")
        runner.use("Study Guide", "study")
        runner.use("Study Guide", "break")
        runner.choose("End the run")
        assert gets_in(runner)
        assert (runner.card("Study Guide").strength, runner.credits) == (2, 2)


class TestLondonLibrary:
    def lending(self):
        _, runner = runner_turn(Runner(rig=["London Library", "Mimic"], hand=["Torch", "Cache"]))
        runner.use("London Library", "borrow")
        assert runner.choices == ["Torch"]
        runner.choose("Torch")
        return runner

    def test_installs_a_non_virus_for_free_until_the_turn_ends(self):
        runner = self.lending()
        assert (runner.credits, runner.clicks, runner.unused_memory) == (5, 3, 2)
        runner.end_turn()
        assert runner.heap == ["Torch"]

    def test_a_click_takes_it_back(self):
        runner = self.lending()
        runner.use("London Library", "take_back")
        assert (sorted(runner.hand), runner.clicks) == (["Cache", "Torch"], 2)

    def test_hosts_nothing_by_other_installs(self):
        _, runner = runner_turn(Runner(rig=["London Library"], hand=["Mimic"]))
        assert not runner.can.install("Mimic", on="London Library")


class TestTysonObservatory:
    def test_two_clicks_fetch_hardware(self):
        _, runner = runner_turn(Runner(rig=["Tyson Observatory"], deck=["Mimic", "Comet"]))
        runner.use("Tyson Observatory")
        assert runner.choices == ["Comet"]
        runner.choose("Comet")
        assert (runner.hand, runner.clicks) == (["Comet"], 2)


class TestNetReadyEyes:
    def test_does_two_meat_damage(self):
        _, runner = runner_turn(Runner(hand=["Net-Ready Eyes", "Diesel", "Diesel"]))
        runner.install("Net-Ready Eyes")
        assert runner.heap == ["Diesel"] * 2

    def test_one_icebreaker_is_stronger_for_each_run(self):
        _, runner = runner_turn(Runner(rig=["Net-Ready Eyes", "Mimic", "Corroder", "Cache"]))
        runner.run("R&D")
        assert runner.choices == ["Corroder", "Mimic"]
        runner.choose("Mimic")
        runner.go_on()
        assert (runner.card("Mimic").strength, runner.card("Corroder").strength) == (4, 2)
        runner.finish_run()
        assert runner.card("Mimic").strength == 3


class TestAnalogDreamers:
    def dreaming(self):
        roots = {
            "Server 1": ["Hostile Takeover", rezzed("Red Herrings")],
            "Server 2": [card("Ronin", advancement=1)],
            "HQ": ["Strongbox"],
        }
        corp, runner = runner_turn(
            Corp(roots=roots, ice={"HQ": ["Enigma"]}), Runner(rig=["Analog Dreamers"])
        )
        runner.use("Analog Dreamers")
        return corp, runner

    def test_shuffles_away_an_unrezzed_unadvanced_card_unseen(self):
        corp, runner = self.dreaming()
        runner.accept()
        assert runner.choices == ["Hostile Takeover", "Strongbox"]
        runner.choose("Hostile Takeover")
        assert ("Hostile Takeover" in corp.deck, runner.accessed, runner.clicks) == (True, [], 3)
        assert not any("Hostile Takeover" in line for line in log(runner))

    def test_may_breach_as_usual(self):
        _, runner = self.dreaming()
        runner.decline()
        assert runner.accessed == ["Hedge Fund"]


class TestChameleon:
    def test_breaks_the_chosen_subtype_alone(self):
        _, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Ice Wall"), rezzed("Quandary")]}), Runner(hand=["Chameleon"])
        )
        runner.install("Chameleon")
        assert runner.choices == ["barrier", "code gate", "sentry"]
        runner.choose("barrier")
        runner.run("R&D")
        runner.use("Chameleon")
        runner.encounter("Quandary")
        assert not runner.can.use("Chameleon")

    def test_returns_to_the_grip_after_discarding(self):
        _, runner = runner_turn(grip(5, rig=["Chameleon"]))
        runner.end_turn()
        assert (runner.rig, len(runner.hand)) == ([], 6)


class TestHyperdriver:
    def test_may_leave_the_game_for_three_clicks(self):
        corp, runner = corp_turn(Runner(rig=["Hyperdriver"]))
        corp.end_turn()
        runner.decline()
        assert runner.clicks == 4
        next_turn(corp, runner)
        runner.accept()
        assert (runner.clicks, runner.removed) == (7, ["Hyperdriver"])


class TestFanSite:
    def score(self, *rig, **more):
        roots = {f"Server {n}": [card("Hostile Takeover", advancement=2)] for n in (1, 2)}
        corp, runner = corp_turn(Corp(roots=roots, **more), Runner(rig=rig, tags=1))
        corp.score("Hostile Takeover")
        return corp, runner

    def test_every_copy_becomes_an_agenda_of_no_points_and_is_no_longer_a_resource(self):
        corp, runner = self.score(FAN, FAN)
        assert (runner.score_area, runner.points, runner.rig) == ([FAN, FAN], 0, [])
        assert runner.card(FAN).subtypes == set()
        assert not corp.can.trash_resource(FAN)

    def test_a_steal_does_nothing(self):
        _, runner = runner_turn(Corp(deck=["Breaking News"]), Runner(rig=[FAN]))
        runner.run("R&D")
        runner.steal()
        assert runner.rig == [FAN]

    def test_it_is_not_stolen_so_the_corps_current_stays(self):
        roots = {"Server 1": [card("Hostile Takeover", advancement=2)]}
        corp, runner = corp_turn(
            Corp(roots=roots, hand=["Media Blitz"]), Runner(rig=[FAN, "Turntable"])
        )
        corp.play("Media Blitz")
        corp.score("Hostile Takeover")
        assert (runner.score_area, runner.prompt, corp.archives) == ([FAN], None, [])

    def test_swapped_to_the_corp_it_stays_there_through_later_scores(self):
        corp, runner = self.score(FAN, hand=[EXCHANGE])
        corp.play(EXCHANGE)
        corp.score("Hostile Takeover")
        assert (corp.score_area, corp.points) == ([FAN, "Hostile Takeover"], 1)
        assert (runner.score_area, runner.rig) == (["Hostile Takeover"], [])

    def test_the_corp_can_then_forfeit_it(self):
        corp, runner = self.score(FAN, hand=[EXCHANGE, "24/7 News Cycle"])
        corp.play(EXCHANGE)
        corp.play("24/7 News Cycle")
        assert (corp.score_area, runner.card(FAN).zone) == ([], "removed")

    def test_turntable_can_take_it_back_still_as_an_agenda(self):
        corp, runner = self.score(FAN, "Turntable", hand=[EXCHANGE])
        corp.play(EXCHANGE)
        corp.end_turn()
        runner.run("Server 2")
        runner.steal()
        runner.accept()
        assert (runner.score_area, runner.points) == (["Hostile Takeover", FAN], 1)


class TestFilmCritic:
    def review(self, server="R&D", *rig, tags=0, **corp):
        corp, runner = runner_turn(Corp(**corp), Runner(rig=[CRITIC, *rig], tags=tags))
        runner.run(server)
        runner.accept()
        return corp, runner

    def test_takes_an_agenda_and_banks_it_for_two_clicks_with_no_steal(self):
        headline = "Tomorrowʼs Headline"
        corp, runner = self.review(
            "R&D", "Turntable", deck=[headline], score_area=["Breaking News"]
        )
        assert (corp.card(headline).host, runner.points, runner.running) == (CRITIC, 0, None)
        assert corp.card(headline).known_to == {"corp", "runner"}
        runner.use(CRITIC)
        assert (runner.points, runner.clicks, runner.tags, runner.prompt) == (2, 1, 0, None)

    def test_declining_leads_to_the_steal_and_other_cards_are_not_offered(self):
        _, runner = runner_turn(Corp(deck=["Breaking News", "Spin Doctor"]), Runner(rig=[CRITIC]))
        runner.run("R&D")
        runner.decline()
        runner.steal()
        runner.run("R&D")
        runner.leave()
        assert runner.points == 1

    def test_holds_only_one_at_a_time(self):
        corp, runner = self.review(deck=["Offworld Office", "Breaking News"])
        runner.run("R&D")
        runner.steal()
        assert (runner.points, corp.card("Offworld Office").host) == (1, CRITIC)

    def test_an_installed_agenda_is_uninstalled_and_loses_its_advancement(self):
        corp, runner = self.review(
            "Server 1", roots={"Server 1": [card("Breaking News", advancement=2)]}
        )
        held = corp.card("Breaking News")
        assert (held.installed, held.counters("advancement"), len(corp.servers)) == (False, 0, 3)
        runner.end_turn()
        assert not corp.can.advance("Breaking News")

    def test_the_held_agenda_works_for_nobody(self):
        takeover = "Government Takeover"
        corp, runner = self.review(deck=[takeover, "Tithe"])
        assert not runner.can.use(takeover)
        runner.end_turn()
        assert not corp.can.use(takeover)

    def test_the_agendas_own_access_trigger_and_cost_to_steal_are_dodged(self):
        trap = agenda(when_accessed(Tag(1)), AdditionalCost(Act.STEAL, Credits(4)))
        _, runner = self.review(deck=[trap])
        runner.use(CRITIC)
        assert (runner.tags, runner.credits, runner.points) == (0, 5, 1)

    def test_the_breach_goes_on_to_the_next_card(self):
        _, runner = self.review("HQ", "Docklands Pass", hand=["Breaking News"] * 2)
        runner.steal()
        assert runner.accessed == ["Breaking News"] * 2

    def test_if_it_is_trashed_the_agenda_goes_faceup_to_archives(self):
        corp, runner = self.review(deck=["Breaking News", "Tithe"], tags=1)
        runner.end_turn()
        corp.trash_resource(CRITIC)
        assert (corp.archives, runner.heap) == (["Breaking News"], [CRITIC])
        assert corp.card("Breaking News").faceup

    def test_project_vacheron_gets_its_counters_even_if_it_was_found_in_archives(self):
        _, runner = self.review("Archives", archives=["Project Vacheron"])
        runner.use(CRITIC)
        assert (runner.points, runner.card("Project Vacheron").counters("agenda")) == (0, 4)

    def test_fetal_ai_napd_contract_and_the_future_perfect_ask_for_nothing(self):
        for title, points in (("Fetal AI", 2), ("NAPD Contract", 2), ("The Future Perfect", 3)):
            _, runner = self.review("HQ", hand=[title])
            runner.use(CRITIC)
            assert (runner.points, runner.credits, runner.heap) == (points, 5, [])

    def test_there_is_no_steal_for_midseason_replacements_or_punitive_counterstrike(self):
        corp, runner = self.review(
            deck=["Offworld Office", "Tithe"],
            hand=["Midseason Replacements", "Punitive Counterstrike"],
            credits=9,
        )
        runner.use(CRITIC)
        runner.end_turn()
        assert not corp.can.play("Midseason Replacements")
        corp.play("Punitive Counterstrike")
        trace(corp, runner)
        assert corp.won is None


class TestBookmark:
    def stored(self):
        _, runner = runner_turn(grip(4, rig=["Bookmark"]))
        runner.use("Bookmark", "store")
        assert not runner.can.choose(*["Sure Gamble"] * 4)
        runner.choose(*["Sure Gamble"] * 3)
        return runner

    def test_holds_three_cards_facedown_until_a_click(self):
        runner = self.stored()
        assert (len(runner.hand), runner.card("Sure Gamble").faceup) == (1, False)
        runner.use("Bookmark", "retrieve")
        assert (len(runner.hand), runner.clicks, runner.rig) == (4, 2, ["Bookmark"])

    def test_or_until_it_is_trashed_for_them(self):
        runner = self.stored()
        runner.use("Bookmark", "tear_out")
        assert (len(runner.hand), runner.clicks, runner.heap) == (4, 3, ["Bookmark"])


class TestDaVinci:
    def test_installs_for_free_what_its_counters_cover(self):
        _, runner = runner_turn(
            Runner(rig=["DaVinci"], hand=["Corroder", "Fester", "Mimic", "Diesel"])
        )
        run_through(runner, "HQ", "R&D")
        runner.use("DaVinci")
        assert runner.choices == ["Corroder", "Fester"]
        runner.choose("Corroder")
        assert (runner.rig, runner.heap, runner.credits) == (["Corroder"], ["DaVinci"], 5)

    def before_a_score(self, counters, *hand):
        corp, runner = corp_turn(
            Corp(hand=["Hostile Takeover"]),
            Runner(rig=[card("DaVinci", power=counters)], hand=list(hand)),
        )
        corp.install("Hostile Takeover", "new")
        corp.advance("Hostile Takeover")
        return corp, runner

    def test_gets_a_beat_in_time_for_clot(self):
        corp, runner = self.before_a_score(2, "Clot")
        assert has_a_beat(runner)
        runner.use("DaVinci")
        runner.choose("Clot")
        corp.advance("Hostile Takeover")
        assert not corp.can.score("Hostile Takeover")

    def test_the_beat_needs_a_counter_and_a_grip_and_does_not_tell_what_is_there(self):
        assert has_a_beat(self.before_a_score(2, "Sure Gamble")[1])
        assert not has_a_beat(self.before_a_score(0, "Clot")[1])
        assert not has_a_beat(self.before_a_score(2)[1])
