"""Loops (CR 10.1.6)."""

from rezzed.cards.vocabulary import (
    Act,
    Counter,
    Forbid,
    Gain,
    MoveOutside,
    Place,
    RemoveCounters,
    facts,
    hosting,
    whenever_true,
)
from rezzed.engine.loops import ROUNDS
from rezzed.testing import Runner, card
from tests.cards.runs import gets_in, meet
from tests.engine.props import free, happened, ice, on, resource, runner_turn


def test_10_1_6a_a_chain_of_triggers_goes_round_as_often_as_its_player_says():
    echo = resource(on(facts.CreditsGained)(Gain(1)))
    for more in (0, 7, ROUNDS):
        _, runner = runner_turn(Runner(credits=0, rig=[echo]))
        runner.take_credit()
        assert "endless loop" in runner.prompt
        runner.choose(more)
        assert (runner.credits, runner.prompt) == (1 + ROUNDS + more, None)


def test_10_1_6a_a_static_condition_that_stays_true_is_a_loop_too():
    leak = resource(
        whenever_true(hosting(1, Counter.POWER))(Gain(1)), free(Place(1, Counter.POWER))
    )
    _, runner = runner_turn(Runner(credits=0, rig=[leak]))
    runner.use(leak)
    runner.choose(3)
    assert (runner.credits, runner.prompt) == (ROUNDS + 3, None)


def test_a_long_chain_that_ends_by_itself_is_no_loop():
    drip = RemoveCounters(1, Counter.POWER)
    fuse = resource(on(facts.CountersRemoved)(drip), free(drip))
    _, runner = runner_turn(Runner(rig=[card(fuse, power=60)]))
    runner.use(fuse)
    assert (runner.card(fuse).counters("power"), runner.prompt) == (0, None)


def test_10_1_6b_a_runner_who_is_sent_round_and_round_must_jack_out():
    _, runner = meet(ice(MoveOutside()))
    assert not gets_in(runner)
    assert len(happened(runner, facts.JackedOut)) == 1


def test_10_1_6b_a_runner_who_cannot_jack_out_is_let_through():
    _, runner = meet(ice(MoveOutside(), Forbid(Act.JACK_OUT)))
    assert gets_in(runner)
