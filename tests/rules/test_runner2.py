from rezzed.testing import Corp, Runner, card
from tests.engine.props import runner_turn


def test_6_2_3_example_1_the_same_position_is_counted_from_the_inside():
    ice = {
        "HQ": ["Palisade", "Tithe"],
        "R&D": ["Karunā", "Diviner", "Whitespace"],
        "Archives": ["Pharos"],
    }
    _, runner = runner_turn(Corp(ice=ice), Runner(rig=[card("Rook", on="Palisade")]))
    runner.use("Rook")
    assert runner.choices == ["Diviner", "Tithe"]
