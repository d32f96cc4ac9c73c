from rezzed.cards.vocabulary import Credits, Draw, paid
from rezzed.testing import Runner, card
from tests.cards.runs import gets_in, meet
from tests.engine.props import program, runner_turn


class TestCloak:
    def test_comes_with_a_credit_and_never_holds_two(self):
        corp, runner = runner_turn(Runner(hand=["Cloak"]))
        runner.install("Cloak")
        assert runner.card("Cloak").counters("credit") == 1
        runner.end_turn()
        corp.end_turn()
        assert runner.card("Cloak").counters("credit") == 1

    def test_pays_for_an_icebreaker_and_refills_on_the_runners_turn(self):
        corp, runner = meet(
            "Palisade", Runner(credits=0, rig=["Corroder", card("Cloak", credit=1)])
        )
        runner.use("Corroder", "break")
        assert gets_in(runner)
        runner.end_turn()
        assert runner.card("Cloak").counters("credit") == 0
        corp.end_turn()
        assert runner.card("Cloak").counters("credit") == 1

    def test_does_not_pay_to_install_an_icebreaker(self):
        _, runner = runner_turn(Runner(credits=1, hand=["Corroder"], rig=[card("Cloak", credit=1)]))
        assert not runner.can.install("Corroder")

    def test_does_not_pay_for_another_kind_of_program(self):
        tool = program(paid(Credits(1), Draw(1)))
        _, runner = runner_turn(Runner(credits=0, rig=[tool, card("Cloak", credit=1)]))
        assert not runner.can.use(tool)
        runner.take_credit()
        assert runner.can.use(tool)
