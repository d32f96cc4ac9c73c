"""The basic actions (CR 5.2)."""

import pytest

from rezzed.cards.vocabulary import (
    RUNNER,
    Act,
    AdditionalCost,
    Basic,
    Clicks,
    Credits,
    Forbid,
    Gain,
    Purge,
    Span,
    facts,
    paid,
)
from rezzed.testing import Corp, Runner, card
from tests.engine.props import (
    agenda,
    corp_turn,
    gains,
    happened,
    on,
    operation,
    program,
    referee_of,
    resource,
    runner_turn,
    verbs,
)

both_sides = pytest.mark.parametrize(("start", "seat"), [(corp_turn, 0), (runner_turn, 1)])


@both_sides
def test_5_2_6b_a_click_gains_a_credit(start, seat):
    player = start()[seat]
    clicks = player.clicks
    player.take_credit()
    assert (player.credits, player.clicks) == (6, clicks - 1)


@both_sides
def test_5_2_6c_a_click_draws_the_top_card(start, seat):
    player = start(Corp(deck=["Tithe", "Palisade"]), Runner(deck=["Mayfly", "Overclock"]))[seat]
    clicks, (top, second) = player.clicks, player.deck
    player.draw()
    assert (player.hand, player.deck, player.clicks) == ([top], [second], clicks - 1)


@both_sides
def test_5_2_6e_playing_takes_a_click_and_the_play_cost(start, seat):
    player = start(Corp(hand=["Hedge Fund"]), Runner(hand=["Sure Gamble"]))[seat]
    clicks = player.clicks
    player.play(player.hand[0])
    assert (player.credits, player.clicks, player.hand) == (9, clicks - 1, [])


@both_sides
def test_5_2_4_only_the_active_player_takes_actions(start, seat):
    assert not start()[1 - seat].can.take_credit()


def test_5_2_6_each_side_has_only_its_own_actions():
    corp, _ = corp_turn(Runner(tags=1))
    assert verbs(referee_of(corp)) == {"credit", "draw", "purge"}
    _, runner = runner_turn(Runner(tags=1))
    assert verbs(referee_of(runner)) == {"credit", "draw", "run", "remove_tag"}


def test_5_2_6f_advancing_takes_a_click_and_a_credit():
    corp, _ = corp_turn(Corp(credits=1, roots={"Server 1": ["Offworld Office"]}))
    corp.advance("Offworld Office")
    assert (corp.card("Offworld Office").counters("advancement"), corp.clicks) == (1, 2)
    assert (corp.credits, corp.can.advance("Offworld Office")) == (0, False)


def test_5_2_6g_trashing_a_resource_takes_a_click_and_two_credits():
    friend = resource()
    corp, runner = corp_turn(Runner(tags=1, rig=[friend, "Mayfly"]))
    assert not corp.can.trash_resource("Mayfly")
    corp.trash_resource(friend)
    assert (runner.heap, corp.credits, corp.clicks, runner.tags) == ([friend], 3, 2, 1)


@pytest.mark.parametrize(("tags", "credits"), [(0, 5), (1, 1)])
def test_5_2_6g_trashing_a_resource_needs_both_a_tag_and_the_credits(tags, credits):
    friend = resource()
    corp, _ = corp_turn(Corp(credits=credits), Runner(tags=tags, rig=[friend]))
    assert not corp.can.trash_resource(friend)


def test_5_2_6h_purging_takes_three_clicks_and_removes_only_virus_counters():
    bug = program(on(facts.Purged)(Gain(1)))
    corp, _ = corp_turn(
        Corp(ice={"HQ": [card("Tithe", virus=1)]}), Runner(rig=[card(bug, virus=3, power=1)])
    )
    corp.purge()
    assert (corp.card(bug).counters("virus"), corp.card("Tithe").counters("virus")) == (0, 0)
    assert (corp.card(bug).counters("power"), corp.clicks, gains(corp)) == (1, 0, [1])


def test_5_2_6h_two_clicks_cannot_purge():
    assert not corp_turn(Corp(clicks=2))[0].can.purge()


def test_10_1_2_a_card_can_purge_too():
    scrub = operation(Purge())
    corp, _ = corp_turn(Corp(hand=[scrub]), Runner(rig=[card("Mayfly", virus=2)]))
    corp.play(scrub)
    assert corp.card("Mayfly").counters("virus") == 0


def test_5_2_7f_a_click_runs_any_server_that_exists():
    _, runner = runner_turn(Corp(ice={"Server 1": ["Tithe"]}))
    assert all(runner.can.run(name) for name in ("HQ", "R&D", "Archives", "Server 1"))
    assert not runner.can.run("Server 2")
    runner.run("HQ")
    assert (runner.running, runner.clicks) == ("HQ", 3)


def test_5_2_7g_removing_a_tag_takes_a_click_two_credits_and_a_tag():
    _, runner = runner_turn(Runner(tags=1))
    runner.remove_tag()
    assert (runner.tags, runner.credits, runner.clicks) == (0, 3, 3)
    assert not runner.can.remove_tag()
    assert not runner_turn(Runner(tags=1, credits=1))[1].can.remove_tag()


def test_5_2_2c_triggers_on_an_action_come_before_it_and_those_on_its_end_after():
    spy = resource(on(facts.ActionTaken)(Gain(2)), on(facts.ActionEnds)(Gain(3)))
    _, runner = runner_turn(Runner(rig=[spy]))
    runner.take_credit()
    assert gains(runner) == [2, 1, 3]


def test_5_2_5_actions_are_the_same_only_if_basic_alike_or_from_one_card():
    job = resource(paid(Clicks(1), Gain(1), once_per=Span.TURN))
    _, runner = runner_turn(Runner(rig=[job, job], hand=["Sure Gamble"] * 2))
    for _ in range(2):
        runner.use(job)
        runner.play("Sure Gamble")
    first, second, third, fourth = (fact.name for fact in happened(runner, facts.ActionTaken))
    assert first != third
    assert second == fourth == Basic.PLAY


def test_5_2_3a_a_basic_action_can_be_taxed_or_forbidden():
    law = agenda(AdditionalCost(Act.REMOVE_TAG, Credits(1), of=None), Forbid(Act.DRAW, by=RUNNER))
    _, runner = runner_turn(Corp(score_area=[law]), Runner(tags=1))
    runner.remove_tag()
    assert (runner.credits, runner.can.draw()) == (2, False)
