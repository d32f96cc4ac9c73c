"""Randomness repeats from the key, and is otherwise even."""

from itertools import permutations

import pytest

from rezzed.engine import randomness
from rezzed.engine.state.game_state import freeze, thaw
from rezzed.testing import Corp, Runner, rezzed
from tests.engine.props import new_game, runner_turn


def test_the_key_alone_decides_the_deal():
    def deal(seed):
        return new_game(seed=seed).game.corp.deck

    assert deal(1) == deal(1) != deal(2)


def test_a_snapshot_carries_on_the_same_sequence():
    state = new_game().game.state
    copy = thaw(freeze(state))
    numbers = [randomness.below(state, 2**32) for _ in range(5)]
    assert numbers == [randomness.below(copy, 2**32) for _ in range(5)]
    assert len(set(numbers)) == 5


@pytest.mark.parametrize("method", ["shuffle", "sample"])
def test_every_order_is_about_equally_likely(method):
    state, tally = new_game().game.state, dict.fromkeys(permutations("abc"), 0)
    for _ in range(6000):
        items = list("abc")
        if method == "shuffle":
            randomness.shuffle(state, items)
        else:
            items = randomness.sample(state, items, 3)
        tally[tuple(items)] += 1
    # Three standard deviations are 87. The classic off-by-one shuffle is out by 111.
    assert all(abs(times - 1000) < 90 for times in tally.values())


def test_7_3_4a_any_card_of_hq_can_be_accessed_and_any_of_the_grip_lost():
    hq, grip = ["Tithe", "Palisade", "Whitespace"], ["Mayfly", "Overclock", "Jailbreak"]
    seen = set()
    for seed in range(20):
        _, runner = runner_turn(
            Corp(hand=hq, ice={"HQ": [rezzed("Tithe")]}), Runner(hand=grip), seed=seed
        )
        runner.run("HQ")
        runner.finish_run()
        seen |= {*runner.accessed, *runner.heap}
    assert seen == {*hq, *grip}
