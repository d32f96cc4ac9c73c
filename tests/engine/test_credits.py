"""Where credits come from (CR 1.10)."""

from rezzed.cards.vocabulary import (
    DURING_A_RUN,
    RUNNER,
    Act,
    Credits,
    CreditSource,
    Draw,
    Lose,
    Recurring,
    Sub,
    Take,
    facts,
    has,
    paid,
)
from rezzed.testing import Corp, Runner, card
from tests.engine.props import (
    agenda,
    asset,
    corp_turn,
    free,
    happened,
    hardware,
    operation,
    resource,
    runner_turn,
)


def to_install(self, purpose):
    return purpose.act is Act.INSTALL


def wallet(*tests, **terms):
    return resource(CreditSource(*tests, says="Spend these.", **terms))


def test_1_10_3c_the_payer_splits_a_payment_among_the_sources_as_they_like():
    first, second, gear = wallet(), wallet(), hardware(cost=4)
    _, runner = runner_turn(
        Runner(credits=1, hand=[gear], rig=[card(first, credit=2), card(second, credit=3)])
    )
    runner.install(gear)
    assert not runner.can.choose(first, first, first, second)
    assert not runner.can.choose(first, second, second)
    runner.choose("pool", first, second, second)
    assert [
        runner.credits,
        *(runner.card(each).counters("credit") for each in (first, second)),
    ] == [0, 1, 1]
    assert [fact.amount for fact in happened(runner, facts.CreditsSpent)] == [4]


def test_1_10_3c_nothing_is_asked_when_it_takes_every_credit():
    purse = wallet()
    _, runner = runner_turn(Runner(credits=3, hand=["Sure Gamble"], rig=[card(purse, credit=2)]))
    runner.play("Sure Gamble")
    assert (runner.credits, runner.card(purse).counters("credit")) == (9, 0)


def test_credits_that_would_be_lost_are_spent_first_unless_the_player_says_otherwise():
    purse, toy = wallet(perishable=True), resource(paid(Credits(2), Draw(1)))
    position = Corp(bad_publicity=1), Runner(rig=[card(purse, credit=1), toy])
    _, runner = runner_turn(*position)
    runner.run("HQ")
    runner.use(toy)
    assert (runner.credits, runner.card(purse).counters("credit")) == (5, 0)
    _, runner = runner_turn(*position)
    runner.take_full_control()
    runner.run("HQ")
    runner.use(toy)
    runner.choose("pool", "pool")
    assert (runner.credits, runner.card(purse).counters("credit")) == (3, 1)


def test_1_10_4b_hosted_credits_pay_only_for_their_purpose():
    gear = hardware(cost=5)
    _, runner = runner_turn(
        Runner(credits=0, hand=[gear, "Sure Gamble"], rig=[card(wallet(to_install), credit=5)])
    )
    assert (runner.can.install(gear), runner.can.play("Sure Gamble")) == (True, False)


def test_1_10_4c_hosted_credits_pay_only_in_their_time_and_for_their_owner():
    toy = resource(paid(Credits(1), Draw(1)))
    corp, runner = runner_turn(
        Corp(credits=0, ice={"HQ": ["Tithe"]}),
        Runner(credits=0, rig=[toy, card(wallet(while_=DURING_A_RUN), credit=5)]),
    )
    assert not runner.can.use(toy)
    runner.run("HQ")
    assert (runner.can.use(toy), corp.can.rez("Tithe")) == (True, False)


def test_9_3_3d_a_cost_can_insist_on_certain_sources():
    cloak = resource(CreditSource(), subtypes=(Sub.STEALTH,))
    toy = resource(paid(Credits(1, only_from=has(Sub.STEALTH)), Draw(1)))
    _, runner = runner_turn(
        Corp(bad_publicity=1), Runner(rig=[toy, card(cloak, credit=1), card(wallet(), credit=1)])
    )
    runner.run("HQ")
    runner.use(toy)
    assert (runner.credits, runner.card(cloak).counters("credit"), runner.can.use(toy)) == (
        5,
        0,
        False,
    )


def test_1_10_3b_credits_are_lost_from_the_pool_alone():
    purse, fine = wallet(), operation(Lose(3, RUNNER))
    corp, runner = corp_turn(Corp(hand=[fine]), Runner(credits=1, rig=[card(purse, credit=2)]))
    corp.play(fine)
    assert (runner.credits, runner.card(purse).counters("credit")) == (0, 2)
    assert [fact.amount for fact in happened(corp, facts.CreditsLost)] == [1]


def test_1_10_4a_taking_credits_is_gaining_as_many_as_are_there():
    jar = resource(free(Take(3)))
    _, runner = runner_turn(Runner(rig=[card(jar, credit=2)]))
    runner.use(jar)
    runner.use(jar)
    assert (runner.credits, [fact.amount for fact in happened(runner, facts.CreditsGained)]) == (
        7,
        [2],
    )


def test_1_10_5b_recurring_credits_arrive_on_rez_and_on_score():
    shop, plan = asset(Recurring(2)), agenda(Recurring(3), advancement=0)
    corp, _ = corp_turn(Corp(hand=[shop], roots={"Server 1": [plan]}))
    corp.install(shop, "new")
    assert corp.card(shop).counters("credit") == 0
    corp.rez(shop)
    corp.score(plan)
    assert (corp.card(shop).counters("credit"), corp.card(plan).counters("credit")) == (2, 3)


def test_1_10_5d_recurring_credits_refill_on_their_owners_turn_and_do_not_pile_up():
    modem, gear = (
        hardware(Recurring(2), CreditSource(perishable=True)),
        hardware(Recurring(1), cost=1),
    )
    corp, runner = runner_turn(Runner(hand=[modem, gear]))
    runner.install(modem)
    runner.install(gear)
    if runner.prompt:
        runner.choose(modem)
    runner.end_turn()
    assert (runner.credits, runner.card(modem).counters("credit")) == (5, 1)
    corp.end_turn()
    assert (runner.card(modem).counters("credit"), runner.card(gear).counters("credit")) == (2, 1)
