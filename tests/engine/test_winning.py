"""How a game ends (CR 1.7)."""

import pytest

from rezzed.cards.vocabulary import (
    AGENDA,
    CORP,
    RUNNER,
    Act,
    Draw,
    Forbid,
    Gain,
    Modifier,
    PlayAbility,
    Side,
    Stat,
    hand_size,
    when_scored_or_stolen,
)
from rezzed.engine.state.game_state import Ending, Result
from rezzed.testing import Corp, Runner
from tests.engine.props import (
    agenda,
    answer,
    asset,
    corp_turn,
    event,
    gains,
    log,
    meat,
    net,
    new_game,
    operation,
    pass_windows,
    referee_of,
    resource,
    runner_turn,
)


def result(player):
    referee = referee_of(player)
    assert (referee.decision is None) == (referee.game.state.result is not None)
    return referee.game.state.result


@pytest.mark.parametrize(
    ("points", "expected"), [(5, None), (6, Result(CORP, Ending.AGENDA_POINTS))]
)
def test_1_7_2a_the_corp_wins_on_reaching_seven_points(points, expected):
    plan = agenda(advancement=0)
    corp, _ = corp_turn(Corp(score_area=[agenda(points=points)], roots={"Server 1": [plan]}))
    corp.score(plan)
    assert result(corp) == expected


def test_1_7_2a_the_runner_wins_mid_breach_before_the_agenda_can_strike_back():
    plan = agenda(when_scored_or_stolen(net(9)), points=2)
    _, runner = runner_turn(Corp(deck=[plan]), Runner(score_area=[agenda(points=6)]))
    runner.run("R&D")
    runner.steal()
    assert result(runner) == Result(RUNNER, Ending.AGENDA_POINTS)


def test_1_7_1a_both_reaching_seven_at_once_is_a_draw():
    boom = asset(Modifier(Stat.AGENDA_POINTS, 1, of=AGENDA))
    corp, _ = corp_turn(
        Corp(score_area=[agenda(points=6)], roots={"Server 1": [boom]}),
        Runner(score_area=[agenda(points=6)]),
    )
    corp.rez(boom)
    assert (result(corp), log(corp)[-1]) == (
        Result(None, Ending.AGENDA_POINTS),
        "The game is a draw.",
    )


def test_1_2_1_a_card_can_change_what_one_player_needs():
    goal = asset(Modifier(Stat.POINTS_TO_WIN, -1))
    corp, _ = corp_turn(
        Corp(score_area=[agenda(points=6)], roots={"Server 1": [goal]}),
        Runner(score_area=[agenda(points=6)]),
    )
    corp.rez(goal)
    assert result(corp) == Result(CORP, Ending.AGENDA_POINTS)


def test_a_game_can_be_set_to_fewer_points():
    referee = new_game([agenda(advancement=0, points=6)] * 9, points_to_win=6)
    for verb in ("keep", "keep", "install", "score"):
        pass_windows(referee)
        answer(referee, next(o.key for o in referee.decision.options if o.verb == verb))
    assert referee.game.state.result == Result(CORP, Ending.AGENDA_POINTS)


def test_1_2_2_a_player_who_cannot_win_does_so_once_the_ban_goes():
    stay = resource(Forbid(Act.WIN, by=CORP))
    corp, _ = corp_turn(Corp(score_area=[agenda(points=7)]), Runner(rig=[stay], tags=1))
    assert result(corp) is None
    corp.trash_resource(stay)
    assert result(corp) == Result(CORP, Ending.AGENDA_POINTS)


def test_1_7_2b_a_flatline_stops_the_ability_that_caused_it():
    hit = operation(PlayAbility(meat(1), Gain(1)))
    corp, _ = corp_turn(Corp(hand=[hit]))
    corp.play(hit)
    assert (result(corp), gains(corp)) == (Result(CORP, Ending.FLATLINE), [])


@pytest.mark.parametrize(("change", "expected"), [(-5, None), (-6, Result(CORP, Ending.FLATLINE))])
def test_1_7_2b_a_hand_size_below_zero_flatlines_at_the_runners_discard_step(change, expected):
    corp, runner = corp_turn(Runner(rig=[resource(hand_size(change))]))
    corp.end_turn()
    assert result(corp) is None
    runner.end_turn()
    assert result(corp) == expected


def test_1_7_2c_the_corp_loses_not_when_rnd_empties_but_when_it_next_must_draw():
    corp, runner = corp_turn(Corp(deck=["Tithe"]))
    corp.draw()
    corp.end_turn()
    assert result(corp) is None
    runner.end_turn()
    assert result(corp) == Result(RUNNER, Ending.EMPTY_RND)


def test_1_7_2c_the_corp_loses_when_made_to_draw_more_than_there_is():
    push = event(Draw(2, CORP))
    _, runner = runner_turn(Corp(deck=["Tithe"]), Runner(hand=[push]))
    runner.play(push)
    assert result(runner) == Result(RUNNER, Ending.EMPTY_RND)


def test_1_2_2_a_corp_that_cannot_draw_does_not_lose_to_an_empty_rnd():
    corp, runner = runner_turn(Corp(deck=[]), Runner(rig=[resource(Forbid(Act.DRAW, by=CORP))]))
    runner.end_turn()
    assert (result(corp), corp.clicks) == (None, 3)


@pytest.mark.parametrize("side", list(Side))
def test_either_player_can_concede_at_any_decision(side):
    corp, _ = corp_turn()
    referee_of(corp).concede(side)
    assert result(corp) == Result(side.opponent, Ending.CONCESSION)
