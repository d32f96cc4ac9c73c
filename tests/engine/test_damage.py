"""Damage (CR 10.4)."""

import pytest

from rezzed.cards.vocabulary import (
    CORP,
    IN_HEAP,
    RUNNER,
    RUNNER_CARD,
    Chooses,
    Damage,
    DamageType,
    Gain,
    Pick,
    Where,
    about,
    facts,
    for_each,
    this,
)
from rezzed.testing import Corp, Runner
from tests.engine.props import (
    agenda,
    core,
    corp_turn,
    event,
    free,
    gains,
    happened,
    hardware,
    meat,
    net,
    on,
    operation,
    resource,
)

GRIP = ("Mayfly", "Overclock", "Jailbreak")


def hit(*effects, rig=(), grip=GRIP, score_area=()):
    strike = operation(*effects)
    corp, runner = corp_turn(Corp(hand=[strike], score_area=score_area), Runner(hand=grip, rig=rig))
    corp.play(strike)
    return corp, runner


@pytest.mark.parametrize(
    ("kind", "hand_size"), [(DamageType.NET, 5), (DamageType.MEAT, 5), (DamageType.CORE, 3)]
)
def test_10_4_2_each_point_trashes_a_card_and_only_core_damage_shrinks_the_hand(kind, hand_size):
    corp, runner = hit(Damage(2, kind))
    assert (len(runner.hand), sorted(runner.hand + runner.heap)) == (1, sorted(GRIP))
    assert (runner.hand_size, corp.hand_size) == (hand_size, 5)


def test_10_4_4_damage_equal_to_the_grip_is_survived_and_one_more_is_not():
    assert (hit(net(3))[0].won, hit(net(4))[0].won) == (None, "flatline")


def test_10_4_3_a_flatline_comes_before_anything_that_the_lost_cards_would_do():
    spite = event(on(facts.Trashed, this, where=Where.DISCARD)(Gain(3)))
    assert gains(hit(meat(1), grip=[spite])[0]) == [3]
    assert gains(hit(meat(2), grip=[spite])[0]) == []


def test_10_4_3_the_cards_go_at_once():
    watcher = resource(on(facts.Trashed, about(RUNNER_CARD))(Gain(for_each(IN_HEAP))))
    assert gains(hit(net(2), rig=[watcher])[0]) == [2, 2]


def test_10_4_1_whoever_controls_the_ability_is_responsible():
    strain = resource(free(core(1)))
    corp, runner = hit(net(1), rig=[strain])
    runner.use(strain)
    assert [fact.side for fact in happened(corp, facts.DamageDone)] == [CORP, RUNNER]


def test_9_9_6b_no_damage_is_done_when_the_amount_is_zero():
    corp, _ = hit(net(0), grip=[])
    assert (corp.won, happened(corp, facts.DamageDone)) == (None, [])


def test_10_4_3a_an_ability_can_let_a_player_pick_the_cards():
    _, runner = hit(net(2), rig=[hardware(Chooses(Pick.DAMAGE, says="You pick."))])
    runner.choose("Mayfly", "Jailbreak")
    assert runner.hand == ["Overclock"]


def test_9_12_1c_the_active_player_picks_when_both_would():
    ribs, mapper = (make(Chooses(Pick.DAMAGE, says="You pick.")) for make in (hardware, agenda))
    corp, runner = hit(net(1), rig=[ribs], score_area=[mapper])
    corp.choose("Overclock")
    assert runner.heap == ["Overclock"]
