from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, score
from tests.cards.runs import after_runs_on, gets_in, meet, run_through
from tests.engine.props import (
    corp_turn,
    runner_turn,
)


class TestDataRaven:
    def traced(self):
        corp, runner = meet("Data Raven")
        runner.choose("tag")
        return corp, runner

    def test_the_runner_takes_a_tag_to_go_on(self):
        _, runner = meet("Data Raven")
        assert not runner.can.choose()
        runner.choose("tag")
        assert (runner.tags, runner.encountering) == (1, "Data Raven")

    def test_or_ends_the_run_before_the_trace(self):
        corp, runner = meet("Data Raven")
        runner.choose("End the run")
        assert (runner.tags, runner.running, corp.prompt) == (0, None, None)

    def test_other_ice_brings_no_such_choice(self):
        _, runner = meet("Palisade", Corp(ice={"R&D": [rezzed("Data Raven")]}))
        assert (runner.prompt, runner.tags) == (None, 0)

    def test_two_credits_lose_the_trace_which_places_a_counter_and_no_tag(self):
        corp, runner = self.traced()
        corp.choose(0)
        runner.choose(2)
        assert (corp.card("Data Raven").counters("power"), runner.tags) == (1, 1)
        assert gets_in(runner)

    def test_three_credits_stop_the_trace(self):
        corp, runner = self.traced()
        corp.choose(0)
        runner.choose(3)
        assert (corp.card("Data Raven").counters("power"), runner.credits) == (0, 2)

    def test_each_counter_is_a_tag_for_no_click_outside_any_run(self):
        corp, runner = corp_turn(Corp(ice={"HQ": [rezzed("Data Raven", power=2)]}))
        assert not runner.can.use("Data Raven")
        corp.use("Data Raven")
        assert (runner.tags, corp.card("Data Raven").counters("power")) == (1, 1)
        corp.use("Data Raven")
        assert (runner.tags, corp.clicks, corp.can.use("Data Raven")) == (2, 3, False)

    def test_the_corp_gets_a_beat_to_tag_before_a_run_succeeds(self):
        corp, runner = runner_turn(
            Corp(
                ice={"HQ": [rezzed("Data Raven", power=2)]},
                roots={"Server 1": [rezzed("Dedicated Response Team")]},
            ),
            grip(3),
        )
        runner.run("Archives")
        corp.wait_for_beat()
        corp.use("Data Raven")
        runner.finish_run()
        assert len(runner.hand) == 1
        runner.run("Archives")
        assert not corp.can.wait_for_beat()

    def test_its_counters_are_no_use_while_it_is_unrezzed(self):
        corp, _ = corp_turn(Corp(ice={"HQ": [card("Data Raven", power=1)]}))
        assert not corp.can.use("Data Raven")


class TestTollbooth:
    def test_a_runner_who_can_pay_three_has_no_choice(self):
        corp, runner = meet("Tollbooth", Runner(credits=3))
        assert (runner.prompt, runner.credits, corp.credits) == (None, 0, 5)
        assert runner.encountering == "Tollbooth"

    def test_a_runner_with_two_keeps_them_and_the_run_ends(self):
        _, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Tollbooth")]}), Runner(credits=2, rig=["Kongamato"])
        )
        runner.run("R&D")
        assert not runner.can.use("Kongamato")
        assert not gets_in(runner)
        assert runner.credits == 2

    def test_its_subroutine_ends_the_run(self):
        _, runner = meet("Tollbooth")
        assert not gets_in(runner)

    def test_ghost_runner_must_make_up_the_toll(self):
        _, runner = meet("Tollbooth", Runner(credits=1, rig=[card("Ghost Runner", credit=2)]))
        assert (runner.credits, runner.heap) == (0, ["Ghost Runner"])
        assert runner.encountering == "Tollbooth"

    def test_so_must_bad_publicity(self):
        _, runner = meet("Tollbooth", Corp(bad_publicity=1), Runner(credits=2))
        assert (runner.credits, runner.encountering) == (0, "Tollbooth")

    def test_other_ice_has_no_toll(self):
        _, runner = meet("Palisade", Corp(ice={"R&D": [rezzed("Tollbooth")]}))
        assert runner.credits == 5


ASTRO = "AstroScript Pilot Program"


class TestAstroScript:
    def test_its_one_counter_lets_the_next_be_scored_from_hand(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [card(ASTRO, advancement=3)]}, hand=[ASTRO]))
        corp.score(ASTRO)
        first = corp.card(ASTRO)
        assert first.counters("agenda") == 1
        corp.install(ASTRO, "new")
        corp.advance(ASTRO, 2)
        corp.use(first)
        corp.choose(ASTRO)
        assert not corp.can.use(first)
        corp.score(ASTRO)
        assert (corp.points, corp.credits, first.counters("agenda")) == (4, 3, 0)

    def test_only_installed_cards_that_can_be_advanced_and_it_is_not_advancing(self):
        corp, _ = corp_turn(
            Corp(
                identity="Weyland Consortium: Built to Last",
                score_area=[card(ASTRO, agenda=1)],
                hand=["Offworld Office"],
                ice={"HQ": ["Pharos", "Tithe"]},
                roots={"Server 1": ["Project Junebug"], "Server 2": ["Adonis Campaign"]},
            )
        )
        corp.use(ASTRO)
        assert corp.choices == ["Pharos", "Project Junebug"]
        corp.choose("Pharos")
        assert (corp.card("Pharos").counters("advancement"), corp.credits) == (1, 5)

    def test_can_feed_a_trap_during_a_run(self):
        corp, runner = runner_turn(
            Corp(score_area=[card(ASTRO, agenda=1)], roots={"Server 1": ["Project Junebug"]})
        )
        runner.run("Server 1")
        corp.use(ASTRO)
        corp.choose("Project Junebug")
        corp.accept()
        assert corp.won == "flatline"

    def test_stolen_it_gets_no_counter(self):
        _, runner = runner_turn(Corp(hand=[ASTRO]))
        runner.run("HQ")
        runner.steal()
        assert runner.card(ASTRO).counters("agenda") == 0

    def test_its_counter_is_no_use_in_the_runners_score_area(self):
        corp, runner = corp_turn(
            Corp(ice={"HQ": ["Pharos"]}), Runner(score_area=[card(ASTRO, agenda=1)])
        )
        assert not corp.can.use(ASTRO) and not runner.can.use(ASTRO)


def break_the_news(runner=None, **corp):
    return score("Breaking News", 2, Corp(**corp), runner)


class TestBreakingNews:
    def test_its_two_tags_last_the_turn_and_no_more_are_removed_later(self):
        corp, runner = break_the_news(Runner(tags=3))
        assert runner.tags == 5
        corp.end_turn()
        assert runner.tags == 3
        runner.end_turn()
        corp.end_turn()
        assert runner.tags == 3

    def test_two_tags_go_even_if_its_own_were_prevented(self):
        corp, runner = break_the_news(Runner(tags=2, credits=4, rig=["New Angeles City Hall"]))
        runner.use("New Angeles City Hall")
        runner.use("New Angeles City Hall")
        assert runner.tags == 2
        corp.end_turn()
        assert runner.tags == 0

    def test_traded_to_the_runner_it_leaves_the_tags(self):
        corp, runner = break_the_news(
            Runner(score_area=["Offworld Office"]), hand=["Exchange of Information"]
        )
        corp.play("Exchange of Information")
        corp.end_turn()
        assert (runner.score_area, runner.tags) == (["Breaking News"], 2)

    def test_forfeited_it_leaves_the_tags(self):
        corp, runner = break_the_news(hand=["24/7 News Cycle"], score_area=["Offworld Office"])
        corp.play("24/7 News Cycle")
        corp.choose("Breaking News")
        corp.end_turn()
        assert runner.tags == 2

    def test_tags_from_repeating_it_on_a_later_turn_stay(self):
        corp, runner = corp_turn(
            Corp(hand=["24/7 News Cycle"], score_area=["Breaking News", "Hostile Takeover"])
        )
        corp.play("24/7 News Cycle")
        corp.choose("Hostile Takeover")
        corp.end_turn()
        assert runner.tags == 2

    def test_a_copy_scored_earlier_removes_nothing(self):
        corp, runner = break_the_news(Runner(tags=2), score_area=["Breaking News"])
        corp.end_turn()
        assert runner.tags == 2

    def test_stolen_it_neither_gives_nor_removes_tags(self):
        _, runner = runner_turn(Corp(hand=["Breaking News"]), Runner(tags=1))
        runner.run("HQ")
        runner.steal()
        runner.end_turn()
        assert runner.tags == 1


class TestMakingNews:
    def test_two_credits_a_turn_pay_for_traces_alone(self):
        corp, runner = runner_turn(
            Corp(identity="NBN: Making News", credits=0, ice={"R&D": [rezzed("Hunter")]})
        )
        runner.end_turn()
        assert corp.card("NBN: Making News").counters("credit") == 2
        corp.end_turn()
        runner.run("R&D")
        assert not corp.can.choose(3)
        corp.choose(2)
        runner.choose(4)
        assert (runner.tags, corp.card("NBN: Making News").counters("credit")) == (1, 0)
        runner.finish_run()
        runner.end_turn()
        assert corp.card("NBN: Making News").counters("credit") == 2

    def test_they_do_not_pay_for_the_operation_that_traces(self):
        corp, runner = runner_turn(
            Corp(identity="NBN: Making News", credits=1, hand=["SEA Source"])
        )
        run_through(runner, "Archives")
        runner.end_turn()
        assert not corp.can.play("SEA Source")


class TestAnonymousTip:
    def test_draws_three(self):
        corp, _ = corp_turn(Corp(hand=["Anonymous Tip"]))
        corp.play("Anonymous Tip")
        assert corp.hand == ["Hedge Fund"] * 3


class TestClosedAccounts:
    def test_empties_the_pool_but_not_cards(self):
        corp, runner = corp_turn(
            Corp(hand=["Closed Accounts"]),
            Runner(tags=1, credits=12, rig=[card("Daily Casts", credit=4)]),
        )
        corp.play("Closed Accounts")
        assert (runner.credits, runner.card("Daily Casts").counters("credit")) == (0, 4)

    def test_needs_a_tag(self):
        corp, _ = corp_turn(Corp(hand=["Closed Accounts"]))
        assert not corp.can.play("Closed Accounts")


class TestPsychographics:
    def play(self, tags, credits):
        corp, _ = corp_turn(
            Corp(
                credits=credits,
                hand=["Psychographics"],
                ice={"HQ": ["Ice Wall", "Tithe"]},
                roots={"Server 1": [ASTRO]},
            ),
            Runner(tags=tags),
        )
        corp.play("Psychographics")
        return corp

    def test_x_credits_place_x_counters_on_one_card_that_can_be_advanced(self):
        corp = self.play(tags=3, credits=5)
        assert not corp.can.choose(4)
        corp.choose(2)
        assert corp.choices == [ASTRO, "Ice Wall"]
        corp.choose(ASTRO)
        assert (corp.credits, corp.card(ASTRO).counters("advancement")) == (3, 2)

    def test_x_must_be_paid(self):
        assert self.play(tags=5, credits=2).choices == ["0", "1", "2"]


class TestSeaSource:
    def trace(self, spent):
        corp, runner = after_runs_on(["Archives"], Corp(hand=["SEA Source"]))
        corp.play("SEA Source")
        corp.choose(0)
        runner.choose(spent)
        return runner.tags

    def test_traces_at_three_for_a_tag(self):
        assert (self.trace(2), self.trace(3)) == (1, 0)

    def test_a_failed_run_is_not_enough(self):
        corp, runner = meet("Palisade", Corp(hand=["SEA Source"]))
        runner.finish_run()
        runner.end_turn()
        assert not corp.can.play("SEA Source")


class TestGhostBranch:
    def test_may_give_a_tag_for_each_advancement(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": ["Ghost Branch"]}))
        corp.advance("Ghost Branch", 2)
        corp.end_turn()
        runner.run("Server 1")
        corp.decline()
        runner.leave()
        assert runner.tags == 0
        runner.run("Server 1")
        corp.accept()
        assert (runner.tags, corp.credits) == (2, 3)

    def test_with_none_the_corp_is_not_asked(self):
        corp, runner = runner_turn(Corp(deck=["Ghost Branch"]))
        runner.run("R&D")
        runner.go_on()
        assert (corp.prompt, runner.accessing) == (None, "Ghost Branch")


class TestMatrixAnalyzer:
    def test_a_credit_may_place_a_counter_as_it_is_encountered(self):
        corp, _ = meet("Matrix Analyzer", Corp(ice={"HQ": ["Ice Wall", "Tithe"]}))
        assert corp.can.decline()
        corp.accept()
        assert corp.choices == ["Ice Wall"]
        corp.choose("Ice Wall")
        assert (corp.credits, corp.card("Ice Wall").counters("advancement")) == (4, 1)

    def test_traces_at_two_for_a_tag(self):
        for spent, tags in ((1, 1), (2, 0)):
            corp, runner = meet("Matrix Analyzer")
            corp.choose(0)
            runner.choose(spent)
            assert runner.tags == tags


class TestRedHerrings:
    def start(self, server="Server 1", credits=6):
        roots = {"Server 1": [ASTRO]}
        roots[server] = [*roots.get(server, ()), rezzed("Red Herrings")]
        return runner_turn(Corp(roots=roots, deck=["Breaking News"]), Runner(credits=credits))

    def test_a_steal_costs_five_even_once_it_is_trashed_in_that_run(self):
        _, runner = self.start()
        runner.run("Server 1")
        runner.choose("Red Herrings")
        runner.trash()
        runner.steal()
        assert (runner.credits, runner.points) == (0, 2)

    def test_in_the_next_run_it_is_free(self):
        _, runner = self.start(credits=5)
        runner.run("Server 1")
        runner.choose("Red Herrings")
        runner.trash()
        assert not runner.can.steal()
        runner.leave()
        runner.run("Server 1")
        runner.steal()
        assert (runner.credits, runner.points) == (4, 2)

    def test_other_servers_are_free(self):
        _, runner = self.start("R&D")
        runner.run("Server 1")
        runner.steal()
        assert runner.credits == 6

    def test_an_agenda_left_in_rnd_is_not_revealed(self):
        corp, runner = self.start("R&D", credits=4)
        runner.run("R&D")
        runner.finish_run()
        assert (runner.points, corp.card("Breaking News").known_to) == (0, {"runner"})


class TestSanSanCityGrid:
    def test_once_rezzed_only_its_own_agenda_needs_one_less(self):
        corp, _ = corp_turn(
            Corp(
                credits=6,
                roots={
                    "Server 1": [card(ASTRO, advancement=2), "SanSan City Grid"],
                    "Server 2": [card("Breaking News", advancement=1)],
                },
            )
        )
        assert not corp.can.score(ASTRO)
        corp.rez("SanSan City Grid")
        assert corp.can.score(ASTRO) and not corp.can.score("Breaking News")

    def test_a_second_region_replaces_it(self):
        corp, _ = corp_turn(
            Corp(hand=["La Costa Grid"], roots={"Server 1": [rezzed("SanSan City Grid")]})
        )
        corp.install("La Costa Grid", "Server 1")
        assert corp.root("Server 1") == ["La Costa Grid"]
