"""Rezzing and derezzing (CR 8.1)."""

from rezzed.cards.vocabulary import (
    ASSET,
    CORP_CARD,
    ICE,
    INSTALLED,
    Act,
    AdditionalCost,
    Counter,
    Derez,
    Forbid,
    Forfeit,
    Gain,
    Modifier,
    Rez,
    Stat,
    TakeBadPublicity,
    Target,
    Trash,
    facts,
    for_each,
    hand_size,
    this,
    when_rezzed,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.engine.props import (
    agenda,
    asset,
    corp_turn,
    event,
    gains,
    happened,
    ice,
    on,
    operation,
    resource,
    runner_turn,
)


def test_8_1_2d_rezzing_costs_credits_and_no_click_and_makes_the_card_active():
    shop = asset(hand_size(1), when_rezzed(Gain(1)), cost=4)
    corp, _ = corp_turn(Corp(roots={"Server 1": [shop], "Server 2": [shop]}))
    corp.rez(shop)
    assert (corp.credits, corp.clicks, corp.hand_size) == (2, 3, 6)
    assert not corp.can.rez(shop)


def test_8_1_2c_agendas_are_never_rezzed_and_ice_not_outside_a_run():
    corp, _ = corp_turn(Corp(roots={"Server 1": ["Offworld Office"]}, ice={"HQ": ["Tithe"]}))
    assert (corp.can.rez("Offworld Office"), corp.can.rez("Tithe")) == (False, False)


def test_8_1_2b_an_ability_rezzes_ice_at_any_time_but_only_what_can_be_rezzed():
    wake = operation(Rez(Target(1, INSTALLED), discount=1))
    corp, _ = corp_turn(
        Corp(
            credits=1,
            hand=[wake],
            ice={"HQ": ["Whitespace", "Palisade", rezzed("Tithe")]},
            roots={"Server 1": [agenda()]},
        ),
        Runner(rig=["Mayfly"]),
    )
    corp.play(wake)
    assert corp.choices == ["Whitespace"]
    corp.choose("Whitespace")
    assert (corp.card("Whitespace").rezzed, corp.credits) == (True, 0)


def test_9_1_8d_a_card_changes_its_own_rez_cost_while_unrezzed():
    shop = asset(Modifier(Stat.REZ_COST, for_each(Counter.ADVANCEMENT, -2)), cost=7)
    corp, _ = corp_turn(Corp(roots={"Server 1": [card(shop, advancement=2)]}))
    corp.rez(shop)
    assert corp.credits == 2


def test_1_16_10_an_additional_rez_cost_is_paid_with_the_rest():
    dear = asset(AdditionalCost(Act.REZ, Forfeit()), cost=1)
    corp, _ = corp_turn(
        Corp(roots={"Server 1": [dear], "Server 2": [dear]}, score_area=["Offworld Office"]),
        Runner(score_area=["Send a Message"]),
    )
    corp.rez(dear)
    assert (corp.credits, corp.points, corp.removed) == (4, 0, ["Offworld Office"])
    assert not corp.can.rez(dear)


def test_1_16_4c_an_additional_cost_lets_a_forced_rez_be_declined():
    dear, wake = ice(AdditionalCost(Act.REZ, TakeBadPublicity(1)), cost=2), operation(Rez(ICE))
    corp, _ = corp_turn(Corp(hand=[wake], ice={"HQ": [dear]}))
    corp.play(wake)
    corp.decline()
    assert (corp.card(dear).rezzed, corp.credits, corp.bad_publicity) == (False, 5, 0)


def test_8_1_2e_the_cost_has_its_checkpoint_before_the_card_turns_over():
    shop = asset(on(facts.CreditsSpent)(Gain(1)), cost=1)
    corp, _ = corp_turn(Corp(roots={"Server 1": [shop]}))
    corp.rez(shop)
    assert gains(corp) == []


def test_8_1_2e_a_card_that_is_gone_after_the_cost_is_not_rezzed():
    shop = asset(cost=1)
    corp, _ = corp_turn(
        Corp(roots={"Server 1": [shop]}),
        Runner(rig=[resource(on(facts.CreditsSpent)(Trash(ASSET)))]),
    )
    corp.rez(shop)
    assert (corp.archives, corp.credits, happened(corp, facts.Rezzed)) == ([shop], 4, [])


def test_1_2_2_a_prohibition_stops_a_rez():
    shop = asset()
    corp, _ = corp_turn(
        Corp(roots={"Server 1": [shop]}), Runner(rig=[resource(Forbid(Act.REZ, of=ASSET))])
    )
    assert not corp.can.rez(shop)


def test_8_1_3_a_derezzed_card_is_inactive_keeps_its_counters_and_sees_its_own_derez():
    shop, off = asset(hand_size(1), on(facts.Derezzed, this)(Gain(2))), event(Derez(CORP_CARD))
    corp, runner = runner_turn(
        Corp(roots={"Server 1": [rezzed(shop, power=1)]}), Runner(hand=[off])
    )
    runner.play(off)
    assert (corp.card(shop).faceup, corp.card(shop).counters("power")) == (False, 1)
    assert (corp.hand_size, corp.credits) == (5, 7)
