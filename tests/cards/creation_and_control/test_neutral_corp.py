from rezzed.testing import Corp, Runner, rezzed
from tests.cards.runs import END, gets_in, meet
from tests.engine.props import breaker, corp_turn, log, runner_turn


class TestGilaHandsArcology:
    def test_two_clicks_gain_three_credits(self):
        corp, _ = corp_turn(Corp(score_area=["Gila Hands Arcology"]))
        corp.use("Gila Hands Arcology")
        assert (corp.credits, corp.clicks) == (8, 1)


class TestLevyUniversity:
    def test_it_fetches_and_shows_ice(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [rezzed("Levy University")]}, deck=["Hedge Fund", "Tithe"])
        )
        corp.use("Levy University")
        assert corp.choices == ["Tithe"]
        corp.choose("Tithe")
        assert (corp.hand, corp.credits, corp.clicks) == (["Tithe"], 4, 2)
        assert any("reveals Tithe" in line for line in log(runner))


class TestServerDiagnostics:
    def test_it_pays_two_a_turn_until_ice_is_installed(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed("Server Diagnostics")]}, hand=["Tithe", "PAD Campaign"])
        )
        runner.end_turn()
        corp.install("PAD Campaign", "new")
        assert (corp.credits, corp.archives) == (7, [])
        corp.install("Tithe", "HQ")
        assert corp.archives == ["Server Diagnostics"]


class TestBastion:
    def test_it_ends_the_run(self):
        _, runner = meet("Bastion")
        assert not gets_in(runner)


class TestDatapike:
    def test_the_runner_has_to_pay_and_the_run_still_ends(self):
        _, runner = meet("Datapike")
        assert not gets_in(runner)
        assert runner.credits == 3

    def test_the_first_subroutine_ends_the_run_only_if_they_cannot_pay(self):
        for credits, outcome in ((2, (True, 0)), (1, (False, 1))):
            tool = breaker(strength=2)
            _, runner = meet("Datapike", Runner(credits=credits, rig=[tool]))
            runner.use(tool, "smash")
            runner.choose(END)
            assert (gets_in(runner), runner.credits) == outcome
