"""Costs (CR 1.16), and choices among effects (CR 9.12.3)."""

import pytest

from rezzed.cards.vocabulary import (
    HOSTED,
    IN_GRIP,
    OPERATION,
    PROGRAM,
    RESOURCE,
    RUNNER,
    TAGGED,
    THIS,
    Act,
    AdditionalCost,
    Clicks,
    Counter,
    Credits,
    CreditSource,
    Draw,
    Either,
    EndTheRun,
    Forfeit,
    Gain,
    Host,
    Hosted,
    If,
    Install,
    Lose,
    LoseClicks,
    May,
    MayPay,
    Modifier,
    OneOf,
    Prevent,
    RemoveCounters,
    RemoveTags,
    Replacement,
    Span,
    Stat,
    Tag,
    Take,
    Target,
    Together,
    Trash,
    Unless,
    X,
    facts,
    for_each,
    paid,
    reduced,
)
from rezzed.testing import Corp, Runner, card
from tests.engine.props import (
    agenda,
    corp_turn,
    event,
    free,
    gains,
    happened,
    hardware,
    kinds_that_happened,
    net,
    on,
    operation,
    program,
    resource,
    runner_turn,
)


def with_tool(cost, *rig, effects=None, counters=None, **runner):
    tool = resource(paid(cost, *effects or [Gain(9)]))
    _, runner = runner_turn(Runner(rig=[card(tool, **counters or {}), *rig], **runner))
    return runner, tool


@pytest.mark.parametrize(
    "cost",
    [
        Credits(6),
        Clicks(5),
        (Clicks(3), Clicks(2)),
        (Credits(3), Credits(3)),
        Hosted(Counter.POWER, 2),
        RemoveCounters(2, Counter.POWER),
        Lose(6),
        LoseClicks(5),
        Trash(Target(2, IN_GRIP)),
        Together(Lose(1), RemoveTags(1)),
        OneOf(Credits(6), Forfeit()),
    ],
)
def test_1_16_1_a_cost_that_cannot_be_paid_in_full_cannot_be_paid(cost):
    runner, tool = with_tool(cost, counters={"power": 1}, hand=["Mayfly"])
    assert not runner.can.use(tool)


def test_1_16_1_every_part_of_a_cost_is_paid():
    cost = (Clicks(2), Credits(3), Hosted(Counter.POWER), Tag(1), Trash(Target(1, IN_GRIP)))
    runner, tool = with_tool(cost, counters={"power": 3}, hand=["Mayfly"])
    runner.use(tool)
    assert (runner.clicks, runner.credits, runner.tags, runner.heap) == (2, 11, 1, ["Mayfly"])
    assert runner.card(tool).counters("power") == 2


def test_1_16_3_a_checkpoint_follows_the_whole_cost_and_precedes_the_effect():
    watcher = resource(on(facts.CreditsSpent)(If(TAGGED, Gain(1))))
    runner, tool = with_tool((Credits(1), Tag(1)), watcher)
    runner.use(tool)
    assert gains(runner) == [1, 9]


def test_1_11_3b_spending_and_losing_are_different_things():
    runner, tool = with_tool((Credits(1), Lose(2), LoseClicks(1)))
    runner.use(tool)
    kinds = (facts.CreditsSpent, facts.CreditsLost, facts.ClicksSpent, facts.ClicksLost)
    assert kinds_that_happened(runner, *kinds) == [
        facts.CreditsSpent,
        facts.CreditsLost,
        facts.ClicksLost,
    ]


def test_1_16_1a_nothing_optional_can_alter_a_cost():
    guard = hardware(
        free(Prevent(), interrupts=(facts.WouldTag,)),
        on(facts.WouldTag)(Prevent(), optional=True),
        Replacement(facts.WouldTag, do=Gain(1), says="Instead.", optional=True),
    )
    runner, tool = with_tool(Tag(1), guard)
    runner.use(tool)
    assert (runner.tags, gains(runner)) == (1, [9])


def test_1_16_1b_a_cost_that_would_be_prevented_cannot_be_paid_until_that_is_over():
    slip = event(Tag(1))
    runner, tool = with_tool(
        Tag(1), hardware(on(facts.WouldTag, first_each=Span.TURN)(Prevent())), hand=[slip]
    )
    assert not runner.can.use(tool)
    runner.play(slip)
    assert runner.can.use(tool)


def test_1_16_2a_increases_apply_before_decreases_and_the_floor_comes_last():
    memo = operation(Tag(1), cost=1)
    laws = [agenda(Modifier(Stat.PLAY_COST, change, of=OPERATION)) for change in (-3, 1)]
    corp, runner = corp_turn(Corp(credits=0, hand=[memo], score_area=laws))
    corp.play(memo)
    assert (corp.credits, runner.tags) == (0, 1)


def test_1_16_2b_a_cost_for_each_is_one_payment():
    runner, tool = with_tool(Credits(for_each(RESOURCE, 2)), resource())
    runner.use(tool)
    assert [fact.amount for fact in happened(runner, facts.CreditsSpent)] == [4]


def test_a_cost_can_be_reduced_on_a_condition():
    for tags, left in ((0, 10), (1, 13)):
        runner, tool = with_tool(Credits(reduced(4, by=3, if_=TAGGED)), tags=tags)
        runner.use(tool)
        assert runner.credits == left


def test_1_16_2c_x_is_chosen_from_zero_to_what_is_left_to_spend_and_the_effect_knows_it():
    runner, tool = with_tool((Credits(X), Credits(2)), effects=[Draw(X)])
    runner.use(tool)
    assert runner.choices == ["0", "1", "2", "3"]
    runner.choose(3)
    assert (runner.credits, len(runner.hand)) == (0, 3)


def test_1_16_2c_x_is_zero_for_a_player_with_nothing():
    runner, tool = with_tool(Credits(X), effects=[Draw(X), Tag(1)], credits=0)
    runner.use(tool)
    assert (runner.hand, runner.tags) == ([], 1)


def test_1_19_4b_the_payer_picks_one_of_several_costs():
    runner, tool = with_tool(OneOf(Credits(2), Trash(THIS), Forfeit()))
    runner.use(tool)
    assert runner.choices == ["Pay 2[credit]", "Trash this card"]
    runner.choose("Trash")
    assert (runner.heap, runner.credits) == ([tool], 14)


def test_9_5_5_counters_on_a_card_that_its_cost_trashed_still_count():
    effects = [Gain(for_each(Counter.VIRUS, 2)), Take()]
    runner, tool = with_tool(Trash(THIS), effects=effects, counters={"virus": 4, "credit": 1})
    runner.use(tool)
    assert runner.credits == 14


def test_1_12_2_counters_on_a_card_that_its_effect_trashed_do_not():
    runner, tool = with_tool(Credits(0), effects=[Trash(THIS), Take()], counters={"credit": 4})
    runner.use(tool)
    assert runner.credits == 5


def resolve(effect, **runner):
    memo = operation(effect)
    corp, runner = corp_turn(Corp(hand=[memo]), Runner(**runner))
    corp.play(memo)
    return corp, runner


@pytest.mark.parametrize(("reply", "credits", "tags"), [("yes", 2, 1), ("no", 5, 0)])
def test_1_16_11a_a_nested_cost_buys_the_effect(reply, credits, tags):
    corp, runner = resolve(MayPay(Credits(3), Tag(1)))
    corp.choose(reply)
    assert (corp.credits, runner.tags) == (credits, tags)


@pytest.mark.parametrize(
    ("reply", "credits", "tags"), [("pay", 2, 0), ("suffer", 5, 0), ("no", 5, 1)]
)
def test_1_16_11b_paying_a_nested_cost_averts_the_effect(reply, credits, tags):
    _, runner = resolve(Unless(Tag(1), OneOf(Credits(3), net(1))), hand=["Mayfly"])
    runner.choose(reply)
    assert (runner.credits, runner.tags, bool(runner.heap)) == (credits, tags, reply == "suffer")


def test_1_16_11b_a_player_who_cannot_pay_takes_the_effect():
    assert resolve(Unless(Tag(1), Credits(6)))[1].tags == 1


def test_nobody_is_asked_to_pay_to_avert_nothing():
    assert resolve(Unless(EndTheRun(), Credits(1)))[1].prompt is None


def test_1_14_5_the_player_who_may_do_something_decides_and_does_it():
    corp, runner = resolve(May(Gain(2), who=RUNNER))
    runner.accept()
    assert (corp.credits, runner.credits) == (5, 7)
    corp, _ = resolve(May(Gain(2)))
    corp.decline()
    assert corp.credits == 5


def test_9_12_3c_must_rules_out_whatever_cannot_be_done_in_full():
    choice = (Lose(2, RUNNER), Trash(Target(1, PROGRAM), by=RUNNER))
    _, runner = resolve(Either(*choice, chooser=RUNNER, must=True), credits=1, rig=["Mayfly"])
    assert (runner.credits, runner.heap) == (1, ["Mayfly"])
    _, runner = resolve(Either(*choice, chooser=RUNNER, must=True), credits=1)
    assert (runner.credits, runner.prompt) == (1, None)


def test_1_2_4_without_must_a_choice_may_be_one_that_is_only_partly_possible():
    _, runner = resolve(Either(Lose(2, RUNNER), Tag(1), chooser=RUNNER), credits=1)
    runner.choose("loses")
    assert (runner.credits, runner.tags) == (0, 0)


def test_9_12_3d_a_chosen_effect_can_still_be_prevented():
    guard = resource(on(facts.WouldTag)(Prevent()))
    _, runner = resolve(Either(Lose(2, RUNNER), Tag(1), chooser=RUNNER, must=True), rig=[guard])
    runner.choose("tag")
    assert (runner.credits, runner.tags) == (5, 0)


def test_9_5_5_cards_on_a_card_that_its_cost_trashed_wait_for_the_ability():
    shelf = resource(
        stow=free(Host(IN_GRIP)), fetch=paid(Trash(THIS), Install(Target(1, HOSTED & PROGRAM)))
    )
    _, runner = runner_turn(Runner(rig=[shelf], hand=["Mayfly", "Overclock"]))
    runner.use(shelf, "stow")
    runner.use(shelf, "fetch")
    assert (runner.rig, runner.heap) == (["Mayfly"], [shelf, "Overclock"])


@pytest.mark.parametrize(
    "cost",
    [
        (Credits(1), Credits(1, only_from=THIS)),
        (Credits(1), OneOf(Credits(1), Forfeit())),
        (Trash(Target(1, IN_GRIP)), Trash(Target(1, IN_GRIP))),
    ],
)
def test_1_16_1_one_thing_cannot_pay_two_parts_of_a_cost(cost):
    tool = resource(CreditSource(), paid(cost, Gain(9)))
    _, runner = runner_turn(Runner(credits=0, hand=["Mayfly"], rig=[card(tool, credit=1)]))
    assert not runner.can.use(tool)


def test_1_16_1b_trashing_is_no_cost_if_it_is_sure_to_be_prevented():
    tool = resource(paid(Trash(THIS), Gain(9)))
    _, runner = runner_turn(Runner(rig=[tool, hardware(on(facts.WouldTrash)(Prevent()))]))
    assert not runner.can.use(tool)


def test_1_16_1b_a_static_ability_that_prevents_a_cost_makes_it_unpayable():
    tool, guard = (
        resource(paid(Tag(1), Gain(9))),
        hardware(Replacement(facts.WouldTag, do=Prevent(), says="No.")),
    )
    assert not runner_turn(Runner(rig=[tool, guard]))[1].can.use(tool)


def test_1_16_10_an_additional_cost_to_use_an_ability_is_charged():
    tool, toll = program(free(Draw(1))), agenda(AdditionalCost(Act.USE, Credits(1), of=PROGRAM))
    _, runner = runner_turn(Corp(score_area=[toll]), Runner(rig=[tool]))
    runner.use(tool)
    assert runner.credits == 4
