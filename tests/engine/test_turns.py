"""The steps of each turn (CR 5.3 to 5.7)."""

from rezzed.cards.vocabulary import (
    CORP,
    RUNNER,
    SUCCESSFUL_RUN_LAST_TURN,
    SUCCESSFUL_RUN_THIS_TURN,
    Counter,
    Gain,
    GainClicks,
    LoseClicks,
    Modifier,
    Recurring,
    Stat,
    facts,
    paid,
    play_only_if,
    when_scored,
    when_your_turn_begins,
    when_your_turn_ends,
)
from rezzed.engine.decision import PASS, Topic, Window
from rezzed.testing import Corp, Runner, card, rezzed
from tests.engine.props import (
    agenda,
    answer,
    asset,
    corp_identity,
    corp_turn,
    event,
    free,
    gains,
    on,
    operation,
    pass_windows,
    referee_of,
    resource,
    runner_turn,
    verbs,
)


def busy_board():
    """Something of each kind to rez, score and use."""
    return (
        Corp(
            clicks=1,
            ice={"HQ": ["Tithe"]},
            roots={"Server 1": [asset()], "Server 2": [card(agenda(), advancement=1)]},
            score_area=[agenda(ping=free(Gain(1)))],
        ),
        Runner(clicks=1, rig=[resource(pong=free(Gain(1)))]),
    )


RUNNER_MAY = {"use:pong"}
CORP_MAY = {"use:ping", "rez"}
CORP_MAY_SCORE = {"use:ping", "rez", "score"}


def test_5_6_2_windows_from_the_corps_last_action_to_the_runners_first():
    corp, _ = corp_turn(*busy_board())
    referee = referee_of(corp)
    assert verbs(referee) >= CORP_MAY_SCORE
    answer(referee, "credit")
    assert pass_windows(referee) == [
        (Window.BEFORE_ACTION, RUNNER, RUNNER_MAY),
        (Window.AFTER_ACTIONS, CORP, CORP_MAY_SCORE),
        (Window.AFTER_ACTIONS, RUNNER, RUNNER_MAY),
        (Window.TURN_END, CORP, CORP_MAY),
        (Window.TURN_END, RUNNER, RUNNER_MAY),
        (Window.TURN_START, RUNNER, RUNNER_MAY),
        (Window.TURN_START, CORP, CORP_MAY),
    ]
    assert (referee.decision.topic, referee.decision.seat) == (Topic.ACTION, RUNNER)


def test_5_7_1_windows_from_the_runners_last_action_to_the_corps_first():
    corp, _ = runner_turn(*busy_board())
    referee = referee_of(corp)
    assert verbs(referee) >= RUNNER_MAY
    answer(referee, "credit")
    assert pass_windows(referee) == [
        (Window.BEFORE_ACTION, CORP, CORP_MAY),
        (Window.AFTER_ACTIONS, RUNNER, RUNNER_MAY),
        (Window.AFTER_ACTIONS, CORP, CORP_MAY),
        (Window.TURN_END, RUNNER, RUNNER_MAY),
        (Window.TURN_END, CORP, CORP_MAY),
        (Window.TURN_START, CORP, CORP_MAY_SCORE),
        (Window.TURN_START, RUNNER, RUNNER_MAY),
    ]
    assert (referee.decision.topic, referee.decision.seat) == (Topic.ACTION, CORP)


def test_1_11_2_the_runner_gets_four_clicks_and_no_draw_and_the_corp_three_and_a_draw():
    corp, runner = corp_turn()
    corp.end_turn()
    assert (runner.clicks, runner.hand, corp.clicks) == (4, [], 0)
    runner.end_turn()
    assert (corp.clicks, corp.hand, runner.clicks) == (3, ["Hedge Fund"], 0)


def test_1_11_2_allotted_clicks_can_be_modified_for_one_player():
    corp, runner = corp_turn(Corp(score_area=[agenda(Modifier(Stat.ALLOTTED_CLICKS, 1))]))
    corp.end_turn()
    assert runner.clicks == 4
    runner.end_turn()
    assert corp.clicks == 4


def test_5_6_1_clicks_then_recurring_credits_then_triggers_then_the_draw():
    seen = []

    async def look(self, event):
        """Takes note."""
        seen.append((self.corp.clicks, self.counters(Counter.CREDIT), len(self.corp.hand)))

    watcher = asset(Recurring(2), when_your_turn_begins(look))
    corp, runner = runner_turn(Corp(roots={"Server 1": [rezzed(watcher)]}))
    runner.end_turn()
    assert (seen, len(corp.hand)) == ([(3, 2, 0)], 1)


def test_5_6_1b_a_card_rezzed_in_the_first_window_sees_the_turn_begin():
    drip = asset(when_your_turn_begins(Gain(2)))
    corp, _ = runner_turn(Corp(roots={"Server 1": [drip]}), Runner(clicks=0))
    referee = referee_of(corp)
    while referee.decision.window is not Window.TURN_START:
        answer(referee, PASS)
    corp.rez(drip)
    assert gains(corp) == [2]


def test_5_4_2_a_player_with_clicks_left_cannot_pass():
    corp, _ = corp_turn()
    assert PASS not in verbs(referee_of(corp))


def test_5_6_2b_clicks_gained_after_the_last_action_can_be_spent():
    bonus = agenda(when_scored(GainClicks(1)))
    corp, _ = corp_turn(Corp(clicks=1, roots={"Server 1": [bonus]}))
    corp.advance(bonus)
    corp.score(bonus)
    pass_windows(referee_of(corp))
    corp.take_credit()
    assert (corp.is_active, corp.clicks, corp.credits) == (True, 0, 5)


def test_5_7_1f_losing_the_last_click_in_a_window_leaves_no_action():
    sink = resource(paid(LoseClicks(1), Gain(1)))
    _, runner = runner_turn(Runner(clicks=1, rig=[sink]))
    runner.use(sink)
    assert not runner.can.take_credit()


def test_5_6_3c_clicks_gained_after_the_action_phase_are_lost():
    corp, runner = corp_turn(Corp(identity=corp_identity(on(facts.ActionPhaseEnds)(GainClicks(2)))))
    corp.end_turn()
    assert (runner.is_active, corp.clicks) == (True, 0)


def test_5_6_3_the_action_phase_ends_then_comes_the_discard_then_the_turn_ends():
    boss = corp_identity(
        on(facts.ActionPhaseEnds)(Gain(1)),
        on(facts.Discarded)(Gain(2)),
        when_your_turn_ends(Gain(3)),
    )
    corp, _ = corp_turn(Corp(identity=boss, hand=["Tithe"] * 6))
    corp.end_turn()
    corp.choose("Tithe")
    assert gains(corp) == [1, 2, 3]


def test_5_5_4c_the_corp_picks_exactly_the_excess_and_discards_it_facedown():
    corp, _ = corp_turn(Corp(hand=["Tithe", "Palisade", *["Hedge Fund"] * 5]))
    corp.end_turn()
    assert not corp.can.choose("Tithe")
    assert not corp.can.choose("Tithe", "Palisade", "Hedge Fund")
    corp.choose("Tithe", "Palisade")
    assert (sorted(corp.archives), corp.card("Tithe").faceup) == (["Palisade", "Tithe"], False)


def test_5_5_2b_a_discard_is_not_a_trash():
    _, runner = runner_turn(Runner(hand=["Mayfly"] * 6, rig=[resource(on(facts.Trashed)(Gain(1)))]))
    runner.end_turn()
    runner.choose("Mayfly")
    assert (runner.card("Mayfly", "discard").faceup, gains(runner)) == (True, [])


def test_5_5_4b_only_the_active_player_discards_and_only_when_over_the_limit():
    corp, runner = corp_turn(Corp(hand=["Tithe"] * 5), Runner(hand=["Mayfly"] * 7))
    corp.end_turn()
    assert (runner.is_active, len(corp.hand), len(runner.hand)) == (True, 5, 7)


def test_5_5_3b_a_hand_size_change_can_be_aimed_at_the_opponent():
    cramp = resource(Modifier(Stat.HAND_SIZE, -6, of=CORP))
    corp, runner = corp_turn(Corp(hand=["Tithe"] * 2), Runner(rig=[cramp]))
    corp.end_turn()
    assert (corp.hand, runner.hand_size, runner.won) == ([], 5, None)


def test_this_turn_and_last_turn_are_told_apart():
    now, then = (
        event(play_only_if(SUCCESSFUL_RUN_THIS_TURN)),
        operation(play_only_if(SUCCESSFUL_RUN_LAST_TURN)),
    )
    corp, runner = runner_turn(Corp(hand=[then]), Runner(hand=[now]))
    assert not runner.can.play(now)
    runner.run("Archives")
    runner.finish_run()
    assert runner.can.play(now)
    runner.end_turn()
    assert corp.can.play(then)
    corp.end_turn()
    assert not runner.can.play(now)
    runner.end_turn()
    assert not corp.can.play(then)
