from rezzed.testing import Corp, Runner, rezzed
from tests.cards.positions import grip, power
from tests.cards.runs import meet
from tests.engine.props import corp_turn, runner_turn


class TestMassInstall:
    def test_installs_up_to_three_programs_at_their_cost(self):
        _, runner = runner_turn(Runner(hand=["Mass Install", *["Leech"] * 4, "Fall Guy"]))
        runner.play("Mass Install")
        assert runner.can.choose() and not runner.can.choose("Fall Guy")
        for _ in range(3):
            runner.choose("Leech")
        assert (runner.rig, runner.credits, runner.prompt) == (["Leech"] * 3, 1, None)


class TestQCoherenceChip:
    def test_is_trashed_with_an_installed_program(self):
        _, runner = meet(
            "Palisade", Runner(rig=["Q-Coherence Chip", "Grappling Hook", "Gorman Drip v1"])
        )
        runner.finish_run()
        assert runner.memory_limit == 5
        runner.use("Gorman Drip v1")
        assert runner.rig == ["Grappling Hook"]

    def test_outlasts_a_resource_and_a_program_from_the_grip(self):
        _, runner = meet("Tithe", Runner(rig=["Q-Coherence Chip", "Fall Guy"], hand=["Leech"]))
        runner.finish_run()
        runner.use("Fall Guy", "cash_out")
        assert (runner.rig, runner.heap) == (["Q-Coherence Chip"], ["Leech", "Fall Guy"])


class TestOvermind:
    def test_counts_the_memory_left_after_its_own_and_breaks_with_counters(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Palisade")]}),
            Runner(hand=["Overmind"], rig=["Bug"], credits=6),
        )
        runner.install("Overmind")
        assert power(runner, "Overmind") == 2
        runner.run("HQ")
        runner.encounter("Palisade")
        runner.use("Overmind", "boost")
        runner.use("Overmind", "boost")
        runner.use("Overmind", "break")
        assert (runner.unbroken, power(runner, "Overmind"), runner.credits) == ([], 1, 0)


class TestOracleMay:
    def guessed(self, kind):
        _, runner = runner_turn(Runner(rig=["Oracle May"]))
        runner.use("Oracle May")
        runner.choose(kind)
        return runner

    def test_a_right_guess_draws_and_pays_once_a_turn(self):
        runner = self.guessed("Event")
        assert (runner.hand, runner.credits, runner.clicks) == (["Sure Gamble"], 7, 3)
        assert not runner.can.use("Oracle May")

    def test_a_wrong_guess_trashes_the_card(self):
        runner = self.guessed("Program")
        assert (runner.heap, runner.hand, runner.credits) == (["Sure Gamble"], [], 5)


class TestDonutTaganes:
    def test_taxes_both_players(self):
        corp, runner = corp_turn(
            Corp(hand=["Hedge Fund"], credits=6), grip(1, rig=["Donut Taganes"], credits=6)
        )
        corp.play("Hedge Fund")
        corp.end_turn()
        runner.play("Sure Gamble")
        assert (corp.credits, runner.credits) == (9, 9)
