from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, power
from tests.cards.runs import meet, run_through
from tests.engine.props import corp_turn, net, operation, runner_turn, upgrade


class TestCradle:
    def test_breaks_a_whole_code_gate_for_two(self):
        _, runner = meet("Enigma", grip(3, rig=["Cradle"]))
        runner.use("Cradle")
        assert (runner.unbroken, runner.credits) == ([], 3)

    def test_each_card_in_the_grip_weakens_it_even_below_zero(self):
        _, runner = meet("Quandary", grip(6, rig=["Cradle"]))
        assert (runner.card("Cradle").strength, runner.can.use("Cradle")) == (-1, False)


class TestDistrict99:
    def test_gains_a_counter_for_each_turn_s_first_program_or_hardware_trashed_anywhere(self):
        corp, runner = corp_turn(
            Corp(hand=[sting := operation(net(1))]),
            Runner(rig=["District 99", "Fall Guy", "Sports Hopper"], hand=["Corroder"]),
        )
        runner.use("Fall Guy", "gain")
        corp.play(sting)
        runner.accept()
        runner.use("Sports Hopper")
        assert (power(runner, "District 99"), runner.prompt) == (1, None)

    def test_a_discard_is_not_a_trash(self):
        _, runner = runner_turn(Runner(rig=["District 99"], hand=["Corroder"] * 6))
        runner.end_turn()
        runner.choose("Corroder")
        assert (power(runner, "District 99"), runner.prompt) == (0, None)

    def test_three_counters_recover_a_card_of_your_faction_and_neutral_is_none(self):
        for identity, hand in (("Noise", ["Corroder"]), ("The Catalyst", [])):
            _, runner = runner_turn(
                Runner(
                    identity=identity,
                    rig=[card("District 99", power=3)],
                    heap=["Corroder", "Diesel", "Sure Gamble"],
                )
            )
            runner.use("District 99")
            assert (runner.hand, runner.clicks, power(runner, "District 99")) == (hand, 3, 0)


class TestDivideAndConquer:
    def played(self, *rig, **ice):
        corp = Corp(
            archives=["Enigma"],
            hand=["Tithe"],
            roots={"HQ": [upgrade()], "R&D": [upgrade()]},
            ice=ice,
        )
        _, runner = runner_turn(corp, Runner(hand=["Divide and Conquer"], rig=rig))
        runner.play("Divide and Conquer")
        runner.finish_run()
        return runner

    def test_breaches_archives_then_hq_then_rnd_without_their_roots(self):
        runner = self.played("R&D Interface", "Desperado")
        assert runner.accessed == ["Enigma", "Tithe", "Hedge Fund", "Hedge Fund"]
        assert runner.credits == 3

    def test_nothing_if_it_fails(self):
        assert self.played(Archives=[rezzed("Vanilla")]).accessed == []

    def test_each_breach_feeds_aumakua(self):
        assert self.played("Aumakua").card("Aumakua").counters("virus") == 3


class TestGuineaPig:
    def test_trades_the_grip_even_an_empty_one_for_ten(self):
        for size in (2, 0):
            _, runner = runner_turn(Runner(hand=["Guinea Pig", *["Corroder"] * size]))
            runner.play("Guinea Pig")
            assert (runner.hand, len(runner.heap), runner.credits) == ([], size + 1, 11)


class TestHijackedRouter:
    def test_each_new_server_costs_the_corp_a_credit(self):
        corp, _ = corp_turn(Corp(hand=["Tithe"] * 3), Runner(rig=["Hijacked Router"]))
        for server in ("new", "HQ", "new"):
            corp.install("Tithe", server)
        assert corp.credits == 3

    def test_may_be_trashed_to_drain_three_after_a_run_on_archives(self):
        corp, runner = runner_turn(Runner(rig=["Hijacked Router"]))
        run_through(runner, "HQ")
        runner.run("Archives")
        runner.accept()
        assert (corp.credits, runner.heap) == (2, ["Hijacked Router"])


class TestNathanielGnatHall:
    def test_pays_if_you_begin_with_two_cards_or_fewer(self):
        for size, credits in ((2, 6), (3, 5)):
            corp, runner = corp_turn(grip(size, identity="Nathaniel Gnat Hall"))
            corp.end_turn()
            assert runner.credits == credits

    def test_comes_before_a_draw(self):
        corp, runner = corp_turn(
            grip(2, identity="Nathaniel Gnat Hall", rig=[card("Earthrise Hotel", power=2)])
        )
        corp.end_turn()
        assert (runner.credits, len(runner.hand)) == (6, 4)


class TestPatchwork:
    def test_once_a_turn_a_card_of_the_grip_pays_two_of_a_cost_that_you_could_not_afford(self):
        _, runner = runner_turn(
            Runner(
                rig=["Patchwork"], hand=["Sure Gamble", "Mimic", "Corroder", "Diesel"], credits=3
            )
        )
        runner.play("Sure Gamble")
        runner.choose("Mimic")
        assert (runner.credits, runner.heap, runner.memory_limit) == (
            9,
            ["Mimic", "Sure Gamble"],
            5,
        )
        runner.install("Corroder")
        assert (runner.credits, runner.hand) == (7, ["Diesel"])

    def test_is_a_choice_for_an_install_too(self):
        for way, credits, hand in (("trash", 4, []), ("pay 3", 2, ["Diesel"])):
            _, runner = runner_turn(Runner(rig=["Patchwork"], hand=["Mimic", "Diesel"]))
            runner.install("Mimic")
            runner.choose(way)
            assert (runner.credits, runner.hand, runner.rig[-1]) == (credits, hand, "Mimic")

    def test_a_card_cannot_pay_for_itself(self):
        _, runner = runner_turn(grip(1, rig=["Patchwork"], credits=3))
        assert not runner.can.play("Sure Gamble")
