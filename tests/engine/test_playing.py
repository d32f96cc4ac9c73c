"""Playing events and operations (CR 8.6)."""

import pytest

from rezzed.cards.vocabulary import (
    ARCHIVES,
    IN_GRIP,
    IN_HQ,
    TAGGED,
    THIS,
    Act,
    AdditionalCost,
    Clicks,
    Credits,
    Gain,
    Ignoring,
    Play,
    PlayAbility,
    RemoveFromGame,
    Run,
    Tag,
    Target,
    Trash,
    X,
    facts,
    hand_size,
    only,
    play_only_if,
    this,
)
from rezzed.testing import Corp, Runner
from tests.engine.props import (
    corp_turn,
    event,
    gains,
    on,
    operation,
    resource,
    runner_turn,
)


def test_8_6_2_a_card_that_cannot_be_paid_for_cannot_be_played():
    assert not corp_turn(Corp(credits=4, hand=["Hedge Fund"]))[0].can.play("Hedge Fund")


def test_8_6_7_cost_then_play_triggers_then_each_ability_then_the_finish():
    memo = operation(Gain(3), Gain(4), on(facts.FinishedResolving, this)(Gain(5)), cost=1)
    spy = resource(on(facts.Played)(Gain(2)), on(facts.CreditsSpent)(Gain(1)))
    corp, _ = corp_turn(Corp(hand=[memo]), Runner(rig=[spy]))
    corp.play(memo)
    assert (gains(corp), corp.archives, corp.card(memo).faceup) == ([1, 2, 3, 4, 5], [memo], True)


def test_8_6_5_an_event_stays_active_for_its_whole_run_and_sees_the_run_end():
    dash = event(Run(only(ARCHIVES)), hand_size(1), on(facts.RunEnds)(Gain(1)))
    _, runner = runner_turn(Runner(hand=[dash]))
    runner.play(dash)
    assert (runner.card(dash).zone, runner.card(dash).installed, runner.hand_size) == (
        "play",
        False,
        6,
    )
    runner.finish_run()
    assert (runner.heap, runner.hand_size, gains(runner)) == ([dash], 5, [1])


def test_8_6_6a_a_card_that_moved_itself_is_not_trashed():
    once = event(PlayAbility(RemoveFromGame(THIS), Gain(1)))
    _, runner = runner_turn(Runner(hand=[once]))
    runner.play(once)
    assert (runner.removed, runner.heap, gains(runner)) == ([once], [], [1])


def test_1_16_10_an_additional_click_must_be_there_to_spend():
    double = operation(AdditionalCost(Act.PLAY, Clicks(1)), Gain(1))
    corp, _ = corp_turn(Corp(hand=[double, double]))
    corp.play(double)
    assert (corp.clicks, corp.can.play(double)) == (1, False)


def test_9_1_8c_a_restriction_on_playing_works_from_the_hand():
    hit = operation(play_only_if(TAGGED), Gain(1))
    assert [corp_turn(Corp(hand=[hit]), Runner(tags=n))[0].can.play(hit) for n in (0, 1)] == [
        False,
        True,
    ]


def test_8_6_3_cards_played_by_an_ability_go_one_at_a_time_and_take_no_click():
    dear, chain = (
        operation(Gain(1), cost=9),
        operation(Play(Target(1, IN_HQ)), Play(Target(1, IN_HQ))),
    )
    corp, _ = corp_turn(Corp(hand=[chain, dear, "Hedge Fund", "Tithe"]))
    corp.play(chain)
    assert corp.choices == ["Hedge Fund"]
    corp.choose("Hedge Fund")
    corp.choose(dear)
    assert (corp.credits, corp.clicks, corp.archives) == (1, 2, ["Hedge Fund", dear, chain])


def test_1_16_4c_an_additional_cost_lets_a_forced_play_be_declined():
    double, order = operation(AdditionalCost(Act.PLAY, Clicks(1)), Gain(1)), operation(Play(IN_HQ))
    corp, _ = corp_turn(Corp(hand=[order, double]))
    corp.play(order)
    corp.decline()
    assert (corp.hand, corp.clicks) == ([double], 2)


@pytest.mark.parametrize(
    ("ignoring", "credits", "clicks"),
    [
        (Ignoring.NOTHING, 2, 1),
        (Ignoring.INHERENT_COST, 4, 1),
        (Ignoring.ADDITIONAL_COSTS, 3, 2),
        (Ignoring.CREDIT_COSTS, 5, 1),
        (Ignoring.ALL_COSTS, 5, 2),
    ],
)
def test_1_16_5_only_the_named_costs_are_waived(ignoring, credits, clicks):
    dear = operation(AdditionalCost(Act.PLAY, (Credits(1), Clicks(1))), Tag(1), cost=2)
    order = operation(Play(IN_HQ, ignoring=ignoring))
    corp, runner = corp_turn(Corp(hand=[order, dear]))
    corp.play(order)
    if corp.prompt:
        corp.accept()
    assert (corp.credits, corp.clicks, runner.tags) == (credits, clicks, 1)


def test_1_16_10b_a_card_cannot_pay_its_own_additional_cost_from_the_hand():
    deal = event(AdditionalCost(Act.PLAY, Trash(Target(1, IN_GRIP))), Gain(9))
    assert not runner_turn(Runner(hand=[deal]))[1].can.play(deal)


def test_8_6_2a_a_play_cost_of_x_is_chosen_and_the_card_knows_it():
    memo = operation(Tag(X), cost="X")
    corp, runner = corp_turn(Corp(hand=[memo]))
    corp.play(memo)
    corp.choose(2)
    assert (corp.credits, runner.tags) == (3, 2)
