from rezzed.cards.vocabulary import facts
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn, score
from tests.cards.runs import END, gets_in, meet, run_on, run_through, trace
from tests.engine.props import (
    corp_turn,
    happened,
    runner_turn,
)


class TestEli10:
    def test_a_click_for_each_subroutine_gets_the_runner_in(self):
        corp, runner = meet("Eli 1.0")
        assert not corp.can.use("Eli 1.0")
        runner.use("Eli 1.0")
        runner.use("Eli 1.0")
        assert gets_in(runner)
        assert (runner.clicks, runner.credits) == (1, 5)

    def test_one_click_is_not_enough(self):
        _, runner = meet("Eli 1.0", Runner(clicks=2))
        runner.use("Eli 1.0")
        assert (runner.unbroken, runner.can.use("Eli 1.0")) == ([END], False)
        assert not gets_in(runner)

    def test_breaks_nothing_on_other_ice(self):
        _, runner = meet("Palisade", Corp(ice={"HQ": [rezzed("Eli 1.0")]}))
        assert not runner.can.use("Eli 1.0")


UPGRADES = "Mandatory Upgrades"


class TestMandatoryUpgrades:
    def test_each_copy_gives_the_corp_a_click_a_turn_and_the_runner_none(self):
        corp, runner = runner_turn(Corp(score_area=[UPGRADES] * 2))
        runner.end_turn()
        assert corp.clicks == 5
        corp.end_turn()
        assert (runner.clicks, corp.clicks) == (4, 0)
        runner.end_turn()
        assert corp.clicks == 5

    def test_the_click_comes_on_the_turn_it_is_scored(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [card(UPGRADES, advancement=3)]}))
        corp.advance(UPGRADES, 3)
        corp.score(UPGRADES)
        corp.take_credit()
        assert (corp.credits, corp.clicks) == (3, 0)

    def test_forfeiting_it_takes_the_click_away_at_once(self):
        corp, runner = runner_turn(
            Corp(score_area=[UPGRADES, "Hostile Takeover"], hand=["24/7 News Cycle"])
        )
        runner.end_turn()
        corp.play("24/7 News Cycle")
        corp.choose(UPGRADES)
        assert corp.clicks == 2

    def test_stolen_it_gives_nobody_a_click(self):
        corp, runner = corp_turn(Runner(score_area=[UPGRADES]))
        corp.end_turn()
        assert runner.clicks == 4
        runner.end_turn()
        assert corp.clicks == 3

    def test_media_blitz_borrows_it(self):
        corp, _ = corp_turn(Corp(hand=["Media Blitz"]), Runner(score_area=[UPGRADES]))
        corp.play("Media Blitz")
        assert corp.clicks == 3


class TestStrongerTogether:
    def test_only_bioroid_ice_is_stronger(self):
        corp, _ = corp_turn(
            Corp(
                identity="Haas-Bioroid: Stronger Together",
                ice={"HQ": [rezzed("Eli 1.0"), rezzed("Palisade")]},
            )
        )
        assert (corp.card("Eli 1.0").strength, corp.card("Palisade").strength) == (5, 2)


class TestJanus10:
    def test_does_four_core_damage_one_at_a_time(self):
        _, runner = meet("Janus 1.0", grip(5))
        assert gets_in(runner)
        assert (runner.hand_size, len(happened(runner, facts.DamageDone))) == (1, 4)

    def test_each_click_breaks_one(self):
        _, runner = meet("Janus 1.0", grip(5))
        for _ in range(3):
            runner.use("Janus 1.0")
        assert gets_in(runner)
        assert (runner.clicks, runner.hand_size) == (0, 4)


class TestAsh:
    ASH = "Ash 2X3ZB9CY"

    def run(self, server):
        return run_on(
            server, Corp(roots={"R&D": [rezzed(self.ASH)]}, hand=["Tithe"]), Runner(credits=7)
        )

    def test_a_won_trace_hides_all_else_for_that_run_even_if_he_is_trashed(self):
        corp, runner = self.run("R&D")
        runner.go_on()
        trace(corp, runner, runner_spends=3)
        runner.trash()
        assert (runner.running, runner.accessed) == (None, [self.ASH])
        run_through(runner, "R&D")
        assert runner.accessed == [self.ASH, "Hedge Fund"]

    def test_four_credits_stop_the_trace(self):
        corp, runner = self.run("R&D")
        runner.go_on()
        trace(corp, runner, runner_spends=4)
        runner.finish_run()
        assert sorted(runner.accessed) == [self.ASH, "Hedge Fund"]

    def test_other_servers_have_no_trace(self):
        _, runner = self.run("HQ")
        assert gets_in(runner)


class TestEncryptionProtocol:
    def cost(self, server):
        roots = {"Server 1": [rezzed("Encryption Protocol")], "Server 2": ["PAD Campaign"]}
        _, runner = runner_turn(Corp(roots=roots, hand=["PAD Campaign"]))
        runner.run(server)
        runner.trash()
        return 5 - runner.credits

    def test_installed_cards_cost_one_more_itself_included(self):
        assert (self.cost("Server 1"), self.cost("Server 2")) == (3, 5)

    def test_cards_in_hq_do_not(self):
        assert self.cost("HQ") == 4

    def test_a_card_with_no_trash_cost_does_not_get_one(self):
        _, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed("Encryption Protocol")], "Server 2": ["Bellona"]})
        )
        runner.run("Server 2")
        assert not runner.can.trash()


class TestSherlock10:
    def test_each_won_trace_puts_a_program_of_the_corps_choice_on_the_stack(self):
        corp, runner = meet("Sherlock 1.0", Runner(rig=["Corroder", "Leech", "Kongamato"]))
        runner.go_on()
        trace(corp, runner, runner_spends=3)
        assert corp.choices == ["Corroder", "Leech"]
        corp.choose("Leech")
        trace(corp, runner)
        assert (runner.deck[:2], runner.rig) == (["Corroder", "Leech"], ["Kongamato"])

    def test_a_click_and_four_credits_get_through(self):
        corp, runner = meet("Sherlock 1.0", Runner(rig=["Corroder"]))
        runner.use("Sherlock 1.0")
        runner.go_on()
        trace(corp, runner, runner_spends=4)
        assert gets_in(runner) and (runner.rig, runner.clicks) == (["Corroder"], 2)


class TestProjectVitruvius:
    TITLE = "Project Vitruvius"

    def score(self, advancement):
        return score(self.TITLE, advancement, Corp(archives=["Tithe", "Ping"]))[0]

    def test_each_advancement_past_three_returns_a_card(self):
        corp = self.score(5)
        corp.use(self.TITLE)
        corp.choose("Ping")
        assert (corp.hand, corp.clicks, corp.card(self.TITLE).counters("agenda")) == (
            ["Ping"],
            3,
            1,
        )

    def test_three_give_nothing(self):
        assert not self.score(3).can.use(self.TITLE)

    def test_the_corp_gets_a_beat_before_archives_is_breached(self):
        corp, runner = runner_turn(
            Corp(score_area=[card(self.TITLE, agenda=1)], archives=["Bellona"])
        )
        runner.run("Archives")
        corp.wait_for_beat()
        corp.use(self.TITLE)
        assert (gets_in(runner), corp.hand) == (False, ["Bellona"])


class TestViper:
    def test_won_traces_take_a_click_and_end_the_run(self):
        corp, runner = meet("Viper")
        runner.go_on()
        trace(corp, runner, runner_spends=2)
        trace(corp, runner, runner_spends=2)
        assert (runner.clicks, runner.running, runner.accessed) == (2, None, [])

    def test_three_credits_stop_each(self):
        corp, runner = meet("Viper", Runner(credits=6))
        runner.go_on()
        trace(corp, runner, runner_spends=3)
        trace(corp, runner, runner_spends=3)
        assert gets_in(runner) and runner.clicks == 3


class TestGreenLevelClearance:
    def test_gains_three_and_draws(self):
        corp, _ = corp_turn(Corp(hand=["Green Level Clearance"]))
        corp.play("Green Level Clearance")
        assert (corp.credits, corp.hand) == (7, ["Hedge Fund"])


class TestHourglass:
    def test_takes_three_clicks_or_what_there_is(self):
        for clicks, left in ((5, 1), (2, 0)):
            _, runner = meet("Hourglass", Runner(clicks=clicks))
            assert gets_in(runner) and runner.clicks == left


class TestEveCampaign:
    def test_pays_two_a_turn_for_eight_turns(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": ["Eve Campaign"]}))
        corp.rez("Eve Campaign")
        assert corp.card("Eve Campaign").counters("credit") == 16
        next_turn(corp, runner)
        assert (corp.credits, corp.card("Eve Campaign").counters("credit")) == (2, 14)

    def test_is_trashed_when_empty(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": [rezzed("Eve Campaign", credit=2)]}))
        runner.end_turn()
        assert (corp.credits, corp.archives) == (7, ["Eve Campaign"])


class TestRework:
    def test_shuffles_one_card_back_unseen(self):
        corp, _ = corp_turn(Corp(hand=["Rework", "Bellona", "Tithe"]))
        corp.play("Rework")
        corp.choose("Bellona")
        assert (corp.hand, corp.card("Bellona").zone) == (["Tithe"], "deck")
        assert "runner" not in corp.card("Bellona").known_to


class TestRuhrValley:
    def start(self, **runner):
        return runner_turn(Corp(roots={"HQ": [rezzed("Ruhr Valley")]}), Runner(**runner))[1]

    def test_a_run_here_takes_an_extra_click_and_elsewhere_does_not(self):
        runner = self.start()
        run_through(runner, "HQ", "R&D")
        assert (runner.clicks, runner.can.run("HQ"), runner.can.run("R&D")) == (1, False, True)

    def test_a_run_from_an_event_pays_too(self):
        runner = self.start(hand=["Inside Job"])
        runner.play("Inside Job")
        runner.choose("HQ")
        runner.accept()
        assert (runner.running, runner.clicks) == ("HQ", 2)
