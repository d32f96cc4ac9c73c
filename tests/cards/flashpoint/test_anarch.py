from rezzed.cards.vocabulary import EndTheRun, Sub
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import END, gets_in, meet
from tests.engine.props import ice


class TestPaperclip:
    def test_may_break_none_of_up_to_x(self):
        _, runner = meet("Border Control", Runner(rig=["Paperclip"]))
        runner.take_full_control()
        runner.use("Paperclip")
        runner.choose(1)
        assert runner.can.choose()

    def test_may_be_installed_from_the_heap_at_a_barrier_for_its_cost_and_no_click(self):
        _, runner = meet("Palisade", Runner(heap=["Paperclip"]))
        runner.accept()
        assert (runner.rig, runner.credits, runner.clicks) == (["Paperclip"], 1, 3)
        runner.use("Paperclip")
        runner.choose(1)
        assert gets_in(runner)

    def test_may_stay_in_the_heap_until_the_next_barrier(self):
        _, runner = meet(
            "Eli 1.0", Corp(ice={"R&D": [rezzed("Palisade")]}), Runner(heap=["Paperclip"])
        )
        runner.decline()
        runner.use("Eli 1.0")
        runner.use("Eli 1.0")
        runner.encounter("Palisade")
        assert runner.heap == ["Paperclip"]
        runner.accept()
        assert runner.rig == ["Paperclip"]

    def test_stays_in_the_heap_at_a_code_gate(self):
        _, runner = meet("Whitespace", Runner(heap=["Paperclip"]))
        assert (runner.prompt, runner.rig) == (None, [])

    def test_does_not_come_from_the_grip_or_stack(self):
        _, runner = meet("Palisade", Runner(hand=["Paperclip"], deck=["Paperclip"]))
        assert (runner.prompt, runner.rig) == (None, [])

    def test_cloak_does_not_help_to_install_it(self):
        _, runner = meet(
            "Palisade", Runner(credits=3, heap=["Paperclip"], rig=[card("Cloak", credit=1)])
        )
        assert (runner.prompt, runner.heap) == (None, ["Paperclip"])

    def test_cloak_does_help_to_pay_x(self):
        _, runner = meet("Eli 1.0", Runner(credits=2, rig=["Paperclip", card("Cloak", credit=1)]))
        runner.use("Paperclip")
        assert not runner.can.choose(4)
        runner.choose(3)
        assert (runner.unbroken, runner.credits) == ([], 0)

    def test_x_adds_strength_for_the_encounter_and_then_breaks(self):
        _, runner = meet("Eli 1.0", Runner(rig=["Paperclip"]))
        runner.use("Paperclip")
        runner.choose(3)
        assert (runner.card("Paperclip").strength, runner.unbroken, runner.credits) == (4, [], 2)
        runner.leave_encounter()
        assert runner.card("Paperclip").strength == 1

    def test_too_small_an_x_only_adds_strength_and_a_later_one_breaks_just_its_own_number(self):
        _, runner = meet("Eli 1.0", Runner(rig=["Paperclip"]))
        runner.use("Paperclip")
        runner.choose(2)
        assert (runner.card("Paperclip").strength, runner.unbroken) == (3, [END] * 2)
        runner.use("Paperclip")
        runner.choose(1)
        assert (runner.unbroken, runner.credits) == ([END], 2)

    def test_x_of_zero_breaks_nothing(self):
        _, runner = meet("NEXT Silver", Runner(rig=["Paperclip"]))
        runner.use("Paperclip")
        runner.choose(0)
        assert (runner.unbroken, runner.credits) == ([END], 5)

    def test_may_break_fewer_than_x(self):
        _, runner = meet("Border Control", Runner(rig=["Paperclip"]))
        runner.take_full_control()
        runner.use("Paperclip")
        runner.choose(2)
        runner.choose("Gain")
        assert runner.unbroken == [END]

    def test_cannot_be_used_away_from_a_barrier(self):
        _, runner = meet("Whitespace", Runner(rig=["Paperclip"]))
        assert not runner.can.use("Paperclip")
        runner.finish_run()
        assert not runner.can.use("Paperclip")


class TestBlackOrchestra:
    def test_may_leave_a_lone_subroutine_unbroken(self):
        _, runner = meet("Mirāju", Runner(rig=["Black Orchestra"]))
        runner.take_full_control()
        runner.use("Black Orchestra")
        assert len(runner.unbroken) == 1  # Nothing is broken until the Runner has picked.
        runner.choose()
        assert len(runner.unbroken) == 1

    def test_may_be_installed_from_the_heap_at_a_code_gate_for_its_cost(self):
        _, runner = meet("Whitespace", Runner(heap=["Black Orchestra"]))
        assert runner.can.decline()
        runner.accept()
        assert (runner.rig, runner.credits, runner.clicks) == (["Black Orchestra"], 2, 3)

    def test_stays_in_the_heap_at_a_barrier(self):
        _, runner = meet("Palisade", Runner(heap=["Black Orchestra"]))
        assert (runner.prompt, runner.rig) == (None, [])

    def test_is_installed_before_tollbooth_asks_for_its_toll(self):
        _, runner = meet("Tollbooth", Runner(heap=["Black Orchestra"]))
        runner.accept()
        assert (runner.rig, runner.credits, runner.running) == (["Black Orchestra"], 2, None)

    def test_three_credits_add_two_strength_and_then_break_two(self):
        gate = ice(*[EndTheRun()] * 3, strength=4, subtypes=(Sub.CODE_GATE,))
        _, runner = meet(gate, Runner(rig=["Black Orchestra"]))
        runner.use("Black Orchestra")
        assert (runner.card("Black Orchestra").strength, runner.credits) == (4, 2)
        assert runner.unbroken == [END]

    def test_breaks_nothing_until_it_is_strong_enough(self):
        _, runner = meet("Tollbooth", Runner(credits=9, rig=["Black Orchestra"]))
        runner.use("Black Orchestra")
        assert runner.unbroken == [END]
        runner.use("Black Orchestra")
        assert (runner.unbroken, runner.credits) == ([], 0)

    def test_cannot_be_used_on_a_barrier(self):
        _, runner = meet("Palisade", Runner(rig=["Black Orchestra"]))
        assert not runner.can.use("Black Orchestra")
