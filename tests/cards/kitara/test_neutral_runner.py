from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, power
from tests.cards.runs import run_through
from tests.engine.props import agenda, asset, corp_turn, log, runner_turn


class TestKasiString:
    def position(self, *root, counters=0, hand=()):
        return runner_turn(
            Corp(roots={"Server 1": root, "Server 2": [asset()]}),
            Runner(rig=[card("Kasi String", power=counters)], hand=hand),
        )

    def test_gains_a_counter_for_each_turn_s_first_breach_of_a_remote(self):
        _, runner = self.position(asset())
        run_through(runner, "HQ", "Server 1")
        runner.accept()
        run_through(runner, "Server 2")
        assert (power(runner, "Kasi String"), runner.prompt) == (1, None)

    def test_a_steal_wastes_the_first_run(self):
        _, runner = self.position(agenda())
        run_through(runner, "Server 1", "Server 2")
        assert (power(runner, "Kasi String"), runner.prompt) == (0, None)

    def test_not_without_a_breach(self):
        _, runner = self.position(asset(), hand=["Singularity"])
        runner.play("Singularity")
        runner.choose("Server 1")
        runner.finish_run()
        assert (power(runner, "Kasi String"), runner.prompt) == (0, None)

    def test_the_fourth_makes_it_a_point_beside_which_another_can_be_installed(self):
        _, runner = self.position(asset(), counters=3, hand=["Kasi String"])
        run_through(runner, "Server 1")
        runner.accept()
        runner.install("Kasi String")
        assert (runner.points, runner.rig) == (1, ["Kasi String"])


class TestRngKey:
    def guessed(self, number, *deck):
        corp, runner = runner_turn(Corp(deck=deck), Runner(rig=["RNG Key", "R&D Interface"]))
        run_through(runner, "Archives")
        runner.run("R&D")
        runner.accept()
        runner.choose(number)
        return corp, runner

    def test_pays_for_a_rez_cost_play_cost_or_advancement_requirement(self):
        for number, title in ((3, "Enigma"), (5, "Hedge Fund"), (2, "Hostile Takeover")):
            _, runner = self.guessed(number, title)
            runner.choose("gain")
            assert runner.credits == 8

    def test_reina_does_not_raise_the_cost_of_ice_in_rnd(self):
        _, runner = runner_turn(
            Corp(deck=["Enigma"]), Runner(identity="Reina Roja: Freedom Fighter", rig=["RNG Key"])
        )
        runner.run("R&D")
        runner.accept()
        runner.choose(3)
        runner.choose("gain")
        assert runner.credits == 8

    def test_or_draws_two_and_works_once_a_turn(self):
        _, runner = self.guessed(3, "Enigma", "Enigma")
        runner.choose("draw")
        runner.finish_run()
        run_through(runner, "HQ")
        assert len(runner.hand) == 2

    def test_a_wrong_guess_only_shows_the_first_card(self):
        corp, runner = self.guessed(0, "Hostile Takeover", "Vanilla")
        assert any("reveals Hostile Takeover" in line for line in log(corp))
        runner.finish_run()
        assert (runner.credits, corp.card("Vanilla").known_to) == (5, {"runner"})

    def test_goes_by_the_number_as_it_is_at_the_access(self):
        _, runner = runner_turn(
            Corp(hand=["Blood in the Water"], roots={"HQ": [rezzed("Hokusai Grid")]}),
            grip(4, rig=["RNG Key"]),
        )
        runner.run("HQ")
        runner.accept()
        runner.choose(3)
        runner.choose("random")
        runner.choose("gain")
        assert runner.credits == 8


class TestJackpot:
    def test_saves_a_credit_each_turn_and_may_pay_out_on_a_steal(self):
        corp, runner = corp_turn(
            Corp(deck=[agenda()] * 2), Runner(rig=[card("Jackpot!", credit=2)])
        )
        corp.end_turn()
        runner.accept()
        for answer in ("no", "yes"):
            runner.run("R&D")
            runner.steal()
            runner.choose(answer)
        assert (runner.credits, runner.heap) == (8, ["Jackpot!"])

    def test_any_card_added_to_your_score_area_counts_but_not_the_corp_s(self):
        for rig, is_asked in ((["Fan Site"], True), ([], False)):
            corp, runner = corp_turn(
                Corp(roots={"Server 1": [card("Hostile Takeover", advancement=2)]}),
                Runner(rig=[card("Jackpot!", credit=2), *rig]),
            )
            corp.score("Hostile Takeover")
            assert runner.can.accept() is is_asked

    def test_is_not_offered_with_nothing_to_take(self):
        _, runner = runner_turn(Corp(deck=[agenda()]), Runner(rig=["Jackpot!"]))
        runner.run("R&D")
        runner.steal()
        assert (runner.prompt, runner.rig) == (None, ["Jackpot!"])
