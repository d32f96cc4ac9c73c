from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import END, gets_in, meet
from tests.engine.props import (
    corp_turn,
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
