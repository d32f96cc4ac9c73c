"""Interrupts and prevention (CR 9.2.9, 9.9)."""

import pytest

from rezzed.cards.vocabulary import (
    HARDWARE,
    IN_GRIP,
    IN_HEAP,
    PROGRAM,
    THIS,
    AddToHand,
    Credits,
    Damage,
    DamageType,
    Draw,
    Gain,
    Increase,
    Install,
    Instead,
    Lose,
    Prevent,
    Span,
    Tag,
    TakeBadPublicity,
    Together,
    Trash,
    facts,
    for_each,
    paid,
    this,
    yours,
)
from rezzed.testing import Corp, Runner
from tests.engine.props import (
    agenda,
    core,
    corp_turn,
    free,
    gains,
    happened,
    hardware,
    meat,
    net,
    on,
    operation,
    program,
    referee_of,
    resource,
    runner_turn,
)


def is_net(self, event):
    return event.kind is DamageType.NET


def shield(amount=1, cost=0):
    return hardware(paid(Credits(cost), Prevent(amount), interrupts=(facts.WouldDamage, is_net)))


def strike(effect, *rig, score_area=(), turn=corp_turn):
    """The Corp resolves the effect on a Runner who has five cards in the grip."""
    gun = agenda(fire=free(effect))
    corp, runner = turn(
        Corp(score_area=[gun, *score_area]), Runner(hand=["Sure Gamble"] * 5, rig=rig)
    )
    corp.use(gun)
    return corp, runner


def test_9_9_6b_a_paid_interrupt_is_used_as_often_as_the_player_likes():
    guard = shield(cost=1)
    _, runner = strike(net(3), guard)
    runner.use(guard)
    runner.use(guard)
    runner.choose("Let it happen")
    assert (len(runner.heap), runner.credits) == (1, 3)


def test_9_9_5b_damage_that_is_all_prevented_never_happened():
    guard = shield(2)
    _, runner = strike(net(1), guard)
    runner.use(guard)
    assert (runner.prompt, runner.heap, happened(runner, facts.DamageDone)) == (None, [], [])


@pytest.mark.parametrize(
    ("effect", "cost"),
    [(meat(1), 0), (Damage(1, DamageType.NET, preventable=False), 0), (net(1), 6)],
)
def test_9_9_3_an_interrupt_is_offered_only_if_relevant_and_affordable(effect, cost):
    _, runner = strike(effect, shield(cost=cost))
    assert (runner.prompt, len(runner.heap)) == (None, 1)


def test_9_3_3g_mandatory_prevention_cannot_stop_unpreventable_damage_nor_any_increase():
    boost, guard = (
        agenda(on(facts.WouldDamage)(Increase(1))),
        hardware(on(facts.WouldDamage)(Prevent())),
    )
    _, runner = strike(Damage(1, DamageType.NET, preventable=False), guard, score_area=[boost])
    assert len(runner.heap) == 2


@pytest.mark.parametrize(("prevented", "lost"), [(2, 1), (None, 0)])
def test_9_9_7_an_amount_can_dip_below_zero_but_preventing_all_leaves_nothing_to_raise(
    prevented, lost
):
    boost = agenda(on(facts.WouldDamage)(Increase(1)))
    guard = hardware(on(facts.WouldDamage)(Prevent(prevented)))
    _, runner = strike(net(1), guard, score_area=[boost, boost], turn=runner_turn)
    assert len(runner.heap) == lost


def test_9_2_9c_the_active_player_goes_first_and_gets_priority_back_if_the_other_acts():
    boost, guard = agenda(free(Increase(1), interrupts=(facts.WouldDamage,))), shield()
    corp, runner = strike(net(2), guard, score_area=[boost])
    corp.choose("Let it happen")
    runner.use(guard)
    runner.choose("Let it happen")
    corp.use(boost)
    corp.choose("Let it happen")
    runner.choose("Let it happen")
    assert len(runner.heap) == 2


@pytest.mark.parametrize(
    ("would", "effect"), [(facts.WouldTag, Tag), (facts.WouldTakeBadPublicity, TakeBadPublicity)]
)
@pytest.mark.parametrize(("amount", "left"), [(1, 0), (3, 2)])
def test_9_9_6a_tags_and_bad_publicity_can_be_avoided(would, effect, amount, left):
    corp, runner = strike(effect(amount), resource(on(would)(Prevent(1))))
    assert runner.tags + corp.bad_publicity == left
    assert len(happened(corp, facts.TagsTaken, facts.BadPublicityTaken)) == bool(left)


def test_9_9_7d_the_rest_of_an_instruction_resolves_without_the_prevented_part():
    corp, runner = strike(
        Together(net(1), Tag(1), Gain(1)), hardware(on(facts.WouldDamage)(Prevent()))
    )
    assert (runner.heap, runner.tags, corp.credits) == ([], 1, 6)


def test_8_2_2a_a_card_saved_from_a_group_is_not_trashed_and_the_rest_are():
    one, other = program(), program()
    guard = resource(paid(Trash(THIS), Prevent(1, among=PROGRAM), interrupts=(facts.WouldTrash,)))
    _, runner = strike(Trash(PROGRAM | HARDWARE), one, other, "T400 Memory Diamond", guard)
    runner.use(guard)
    assert runner.choices == sorted([one, other])
    runner.choose(other)
    assert (runner.rig, len(happened(runner, facts.Trashed))) == ([other], 3)


def test_9_9_4c_a_pending_interrupt_lapses_once_it_is_no_longer_relevant():
    _, runner = strike(
        net(1), hardware(on(facts.WouldDamage)(Prevent())), hardware(on(facts.WouldDamage)(Gain(1)))
    )
    assert gains(runner) == []


def test_9_9_4b_a_card_that_arrives_in_the_window_brings_paid_interrupts_but_no_triggers():
    late = hardware(on(facts.WouldTag)(Gain(1)), free(Prevent(1), interrupts=(facts.WouldTag,)))
    gun, gallery = operation(Tag(1)), resource(on(facts.WouldTag)(Install(IN_HEAP)))
    decoy = resource(paid(Credits(9), Prevent(1), interrupts=(facts.WouldTag,)))
    corp, runner = corp_turn(Corp(hand=[gun]), Runner(rig=[gallery, decoy], heap=[late]))
    corp.play(gun)
    runner.use(late)
    assert (runner.tags, gains(runner)) == (0, [])


def test_9_1_2a_what_an_interrupt_triggers_resolves_before_the_imminent_effect():
    decoy = resource(
        paid(Trash(THIS), Prevent(1), interrupts=(facts.WouldTag,)),
        on(facts.Trashed, this)(Draw(1)),
    )
    corp, runner = strike(Together(Tag(1), net(6)), decoy)
    runner.use(decoy)
    assert (corp.won, runner.tags, runner.hand) == (None, 0, [])


def test_9_9_5a_the_first_time_something_would_happen_counts_a_prevented_one():
    guard = resource(on(facts.WouldTag, first_each=Span.TURN)(Prevent()))
    twice = operation(Tag(1), Tag(2))
    corp, runner = corp_turn(Corp(hand=[twice]), Runner(rig=[guard]))
    corp.play(twice)
    assert runner.tags == 2


def test_9_9_10_an_interrupt_can_replace_the_effect_at_once():
    blade = agenda(paid(Credits(2), Instead(core(1)), interrupts=(facts.WouldDamage, is_net)))
    corp, runner = strike(net(3), shield(), score_area=[blade])
    corp.use(blade)
    assert (runner.prompt, len(runner.heap), runner.hand_size) == (None, 1, 4)


def test_9_9_3d_an_interrupt_sees_the_game_before_the_effect():
    seer = resource(on(facts.WouldDraw, yours)(Gain(for_each(IN_GRIP, plus=1))))
    _, runner = runner_turn(Runner(rig=[seer]))
    runner.draw()
    assert (gains(runner), len(runner.hand)) == ([1], 1)


def test_9_9_5_a_jack_out_can_be_prevented():
    maze = agenda(on(facts.WouldJackOut)(Prevent()))
    _, runner = runner_turn(Corp(score_area=[maze]))
    runner.run("HQ")
    runner.jack_out()
    assert (runner.running, happened(runner, facts.JackedOut)) == ("HQ", [])


def test_1_15_3_a_target_that_leaves_in_the_window_is_left_alone():
    shy = program(on(facts.WouldTrash)(AddToHand(THIS)))
    _, runner = strike(Trash(PROGRAM), shy)
    assert (shy in runner.hand, runner.heap) == (True, [])


def test_9_2_9e_a_paid_interrupt_can_come_before_a_mandatory_one():
    memo, guru = operation(net(1)), resource(on(facts.WouldDamage)(Prevent(), Lose(4)))
    plate = hardware(free(Prevent(), interrupts=(facts.WouldDamage,)))
    corp, runner = corp_turn(Corp(hand=[memo]), Runner(rig=[guru, plate]))
    runner.take_full_control()
    corp.play(memo)
    runner.use(plate)
    assert runner.credits == 5


def test_9_9_4d_a_paid_interrupt_is_usable_though_none_was_active_at_first():
    late = hardware(free(Prevent(1), interrupts=(facts.WouldTag,)))
    memo, gallery = operation(Tag(1)), resource(on(facts.WouldTag)(Install(IN_HEAP)))
    corp, runner = corp_turn(Corp(hand=[memo]), Runner(rig=[gallery], heap=[late]))
    corp.play(memo)
    assert runner.prompt is not None


def test_an_interrupt_that_fits_two_effects_of_an_instruction_can_go_to_either():
    memo, plate = (
        operation(Together(core(1), net(1))),
        hardware(free(Prevent(1), interrupts=(facts.WouldDamage,))),
    )
    corp, _ = corp_turn(Corp(hand=[memo]), Runner(rig=[plate]))
    corp.play(memo)
    assert len({option.key for option in referee_of(corp).decision.options}) == 3


def test_9_12_2b_damage_for_each_of_none_is_no_damage_to_increase():
    memo, boost = operation(net(for_each(PROGRAM))), agenda(on(facts.WouldDamage)(Increase(1)))
    corp, _ = corp_turn(Corp(hand=[memo], score_area=[boost]))
    corp.play(memo)
    assert corp.won is None
