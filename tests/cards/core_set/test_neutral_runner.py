from rezzed.testing import Corp, Runner, card, scenario
from tests.cards.runs import gets_in, meet
from tests.engine.props import runner_turn


class TestSureGamble:
    def test_costs_five_and_gains_nine(self):
        _, runner = scenario(runner=Runner(hand=["Sure Gamble"] * 2), turn="runner")
        runner.play("Sure Gamble")
        assert (runner.credits, runner.clicks, runner.heap) == (9, 3, ["Sure Gamble"])

    def test_needs_five_credits_first(self):
        _, runner = scenario(runner=Runner(hand=["Sure Gamble"], credits=4), turn="runner")
        assert not runner.can.play("Sure Gamble")


class TestInfiltration:
    def played(self, choice):
        corp, runner = runner_turn(Corp(ice={"HQ": ["Tithe"]}), Runner(hand=["Infiltration"]))
        runner.play("Infiltration")
        runner.choose(choice)
        return runner.credits, "runner" in corp.card("Tithe").known_to

    def test_gains_two(self):
        assert self.played("Gain") == (7, False)

    def test_or_exposes_a_card(self):
        assert self.played("Expose") == (5, True)


class TestCrypsis:
    def broke_palisade(self, virus):
        _, runner = meet("Palisade", Runner(rig=[card("Crypsis", virus=virus)]))
        for ability in ("boost", "boost", "break_any"):
            runner.use("Crypsis", ability)
        assert (runner.credits, runner.rig) == (2, ["Crypsis"])
        runner.leave_encounter()
        return runner

    def test_takes_a_counter_for_a_click(self):
        _, runner = runner_turn(Runner(rig=["Crypsis"]))
        runner.use("Crypsis", "feed")
        assert (runner.card("Crypsis").counters("virus"), runner.clicks) == (1, 3)

    def test_gives_up_a_counter_after_breaking(self):
        runner = self.broke_palisade(2)
        runner.choose("Remove")
        assert (runner.card("Crypsis").counters("virus"), gets_in(runner)) == (1, True)

    def test_is_trashed_if_it_has_none(self):
        assert self.broke_palisade(0).heap == ["Crypsis"]

    def test_is_safe_if_it_was_only_boosted(self):
        _, runner = meet("Palisade", Runner(rig=["Crypsis", "Corroder"]))
        runner.use("Crypsis", "boost")
        runner.use("Corroder", "break")
        runner.finish_run()
        assert runner.heap == []


class TestAccessToGlobalsec:
    def test_gives_a_link(self):
        _, runner = runner_turn(Runner(rig=["Access to Globalsec"]))
        assert runner.link == 1


class TestArmitageCodebusting:
    def test_pays_two_a_click_until_twelve_are_gone(self):
        _, runner = runner_turn(Runner(hand=["Armitage Codebusting"], clicks=8))
        runner.install("Armitage Codebusting")
        for _ in range(6):
            runner.use("Armitage Codebusting")
        assert (runner.credits, runner.clicks, runner.rig) == (16, 1, [])
