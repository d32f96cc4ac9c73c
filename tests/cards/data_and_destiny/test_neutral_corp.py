from rezzed.testing import Corp, Runner
from tests.cards.positions import grip, next_turn, worth
from tests.cards.runs import meet, run_through, trace
from tests.engine.props import corp_turn, runner_turn


class TestGlobalFoodInitiative:
    def test_is_worth_three_to_the_corp_and_two_to_the_runner(self):
        food = ["Global Food Initiative"]
        corp, runner = runner_turn(Corp(score_area=food, hand=food), Runner(score_area=worth(4)))
        run_through(runner, "HQ")
        assert (corp.points, runner.points, runner.won) == (3, 6, None)


class TestLaunchCampaign:
    def test_pays_two_credits_for_three_turns_and_is_trashed(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": ["Launch Campaign"]}))
        corp.rez("Launch Campaign")
        for credits in (6, 8, 10):
            assert corp.archives == []
            next_turn(corp, runner)
            assert corp.credits == credits
        assert corp.archives == ["Launch Campaign"]


class TestAssassin:
    def test_traces_for_three_net_damage_and_for_a_program(self):
        for first, second, outcome in ((4, 4, (1, ["Corroder"])), (5, 3, (4, []))):
            corp, runner = meet("Assassin", grip(4, credits=9, rig=["Corroder"]))
            runner.leave_encounter()
            trace(corp, runner, 0, first)
            trace(corp, runner, 0, second)
            assert (len(runner.hand), runner.rig) == outcome
