from rezzed.testing import Corp, Runner, card
from tests.engine.props import corp_turn, meat, operation, runner_turn


def test_6_2_3_example_1_the_same_position_is_counted_from_the_inside():
    ice = {
        "HQ": ["Palisade", "Tithe"],
        "R&D": ["Karunā", "Diviner", "Whitespace"],
        "Archives": ["Pharos"],
    }
    _, runner = runner_turn(Corp(ice=ice), Runner(rig=[card("Rook", on="Palisade")]))
    runner.use("Rook")
    assert runner.choices == ["Diviner", "Tithe"]


def test_9_1_8b_example_1_ive_had_worse_works_from_the_heap_but_not_out_of_the_game():
    def grip_after(*removed):
        attack = operation(meat(1))
        corp, runner = corp_turn(
            Corp(identity="Skorpios Defense Systems", hand=[attack]),
            Runner(hand=["I've Had Worse"]),
        )
        corp.play(attack)
        corp.choose(*removed)
        return len(runner.hand)

    assert (grip_after(), grip_after("I've Had Worse")) == (3, 0)


def test_9_9_11a_example_2_security_testing_replaces_the_breach_before_or_after_showing_off():
    for first in ("Security Testing", "Showing Off"):
        corp, runner = corp_turn(Runner(rig=["Security Testing"], hand=["Showing Off"]))
        corp.end_turn()
        runner.accept()
        runner.choose("R&D")
        runner.play("Showing Off")
        runner.choose(first)
        assert (runner.credits, runner.accessed, runner.running) == (5, [], None)
