"""Starting the game (CR 1.6)."""

import pytest

from rezzed.cards.vocabulary import (
    ARCHIVES,
    CORP,
    HQ,
    RND,
    RUNNER,
    Counter,
    Gain,
    Recurring,
    facts,
    yours,
)
from rezzed.engine.decision import Topic
from rezzed.engine.setup import Lineup, new_state
from tests.engine.props import (
    answer,
    new_game,
    on,
    pass_windows,
    runner_identity,
    verbs,
)


def hand(referee, side):
    return list(referee.game.player(side).hand)


def test_1_6_4_each_player_starts_with_five_credits_and_five_cards():
    game = new_game().game
    for player in (game.corp, game.runner):
        assert (player.credits, len(player.hand), len(player.deck)) == (5, 5, 15)
        assert (player.clicks, player.discard, player.score) == (0, [], [])


def test_4_6_8b_only_the_three_centrals_exist_at_first():
    assert {each.server for each in new_game().game.state.servers} == {HQ, RND, ARCHIVES}


def test_1_6_5_decks_are_shuffled():
    referee = new_game()
    for player in (referee.game.corp, referee.game.runner):
        cards = player.hand + player.deck
        assert cards != sorted(cards)


def test_1_6_6a_the_corp_decides_on_a_mulligan_and_then_the_runner():
    referee = new_game()
    for side in (CORP, RUNNER):
        before = hand(referee, side)
        assert (referee.decision.topic, referee.decision.seat) == (Topic.MULLIGAN, side)
        assert verbs(referee) == {"keep", "mulligan"}
        answer(referee, "keep")
        assert hand(referee, side) == before


def test_1_6_6a_a_mulligan_deals_five_new_cards_and_is_offered_once():
    referee = new_game()
    for side in (CORP, RUNNER):
        player = referee.game.player(side)
        before, everything = hand(referee, side), sorted(player.hand + player.deck)
        answer(referee, "mulligan")
        assert len(player.hand) == 5
        assert set(player.hand) != set(before)
        assert sorted(player.hand + player.deck) == everything
    assert referee.decision.topic is Topic.PRIORITY


def test_1_6_6a_the_old_hand_is_shuffled_in_before_the_new_one_is_dealt():
    referee = new_game(["Hedge Fund"] * 6)
    answer(referee, "mulligan")
    assert (len(referee.game.corp.hand), len(referee.game.corp.deck)) == (5, 1)


def test_1_6_7_the_corp_goes_first_and_draws_on_that_turn_too():
    referee = new_game()
    answer(referee, "keep")
    answer(referee, "keep")
    pass_windows(referee)
    assert (referee.decision.topic, referee.decision.seat) == (Topic.ACTION, CORP)
    assert (referee.game.corp.clicks, len(referee.game.corp.hand)) == (3, 6)


def test_1_6_1a_dealing_the_starting_hand_triggers_nothing():
    referee = new_game(runner=runner_identity(on(facts.Drew, yours)(Gain(1))))
    answer(referee, "keep")
    answer(referee, "mulligan")
    pass_windows(referee)
    assert referee.game.runner.credits == 5


def test_4_2_2_players_know_their_own_hand_and_nothing_of_the_decks():
    referee = new_game()
    answer(referee, "mulligan")
    game = referee.game
    for player, bit in ((game.corp, 1), (game.runner, 2)):
        assert {game.cards[index].known for index in player.hand} == {bit}
        assert {game.cards[index].known for index in player.deck} == {0}


def test_a_key_of_the_wrong_length_is_rejected():
    with pytest.raises(ValueError, match="32 bytes"):
        new_state(Lineup("a", []), Lineup("b", []), b"short")


def test_1_10_5b_an_identity_has_its_recurring_credits_from_the_start():
    referee = new_game(runner=runner_identity(Recurring(2)))
    answer(referee, "keep")
    answer(referee, "keep")
    assert referee.game.identity(RUNNER).count(Counter.CREDIT) == 2
