"""Paid ability windows and paid abilities (CR 9.2.7, 9.5)."""

from rezzed.cards.vocabulary import (
    CORP,
    PROGRAM,
    RUN_ON_THIS_SERVER,
    RUNNER,
    THIS,
    Act,
    AddToHand,
    Basic,
    Clicks,
    Credits,
    Derez,
    Draw,
    EndTheRun,
    Forbid,
    Gain,
    PlayAbility,
    Prevent,
    Span,
    Trash,
    Where,
    facts,
    paid,
    this,
)
from rezzed.engine.decision import PASS, Topic, Window
from rezzed.testing import Corp, Runner, rezzed
from tests.engine.props import (
    agenda,
    answer,
    asset,
    corp_turn,
    free,
    gains,
    on,
    operation,
    pass_windows,
    program,
    referee_of,
    resource,
    runner_turn,
    upgrade,
    verbs,
)


def duel(**corp):
    """Each player has a free ability. Returns the referee and a way to use that ability."""
    player, _ = corp_turn(
        Corp(score_area=[agenda(free(Gain(1)))], **corp), Runner(rig=[resource(free(Gain(2)))])
    )
    referee = referee_of(player)

    def use():
        answer(referee, next(o.key for o in referee.decision.options if o.verb.startswith("use:")))

    return referee, use


def waiting(referee):
    return referee.decision.seat, referee.decision.window or referee.decision.topic


def test_9_2_7f_a_player_keeps_priority_until_they_pass():
    referee, use = duel(clicks=0)
    use()
    use()
    assert (waiting(referee), referee.game.corp.credits) == ((CORP, Window.AFTER_ACTIONS), 7)


def test_9_2_7a_the_window_closes_when_the_second_player_only_passes():
    referee, use = duel(clicks=0)
    use()
    answer(referee, PASS)
    assert waiting(referee) == (RUNNER, Window.AFTER_ACTIONS)
    answer(referee, PASS)
    assert waiting(referee) == (CORP, Window.TURN_END)


def test_9_2_7a_priority_goes_back_and_forth_for_as_long_as_each_player_acts():
    referee, use = duel(clicks=0)
    answer(referee, PASS)
    for side in (RUNNER, CORP, RUNNER):
        assert waiting(referee) == (side, Window.AFTER_ACTIONS)
        use()
        answer(referee, PASS)
    assert waiting(referee) == (CORP, Window.AFTER_ACTIONS)
    answer(referee, PASS)
    assert waiting(referee) == (CORP, Window.TURN_END)


def test_9_2_7a_an_action_waits_for_the_opponent_to_pass():
    referee, _ = duel()
    answer(referee, "draw")
    assert waiting(referee) == (RUNNER, Window.BEFORE_ACTION)
    assert (referee.game.corp.clicks, referee.game.log) == (3, [])
    answer(referee, PASS)
    assert (referee.game.corp.clicks, len(referee.game.corp.hand)) == (2, 1)


def test_9_2_7a_an_action_is_withdrawn_if_the_opponent_acts_and_the_next_one_stands():
    referee, use = duel()
    corp = referee.game.corp
    answer(referee, "draw")
    use()
    answer(referee, PASS)
    assert (waiting(referee), corp.clicks, corp.hand) == ((CORP, Topic.ACTION), 3, [])
    answer(referee, "credit")
    assert (waiting(referee), corp.clicks, corp.credits) == ((CORP, Topic.ACTION), 2, 6)


def test_9_2_7a_answering_the_opponent_with_an_ability_gives_them_priority_again():
    referee, use = duel()
    answer(referee, "draw")
    use()
    answer(referee, PASS)
    use()
    answer(referee, "credit")
    assert (waiting(referee), referee.game.corp.clicks) == ((RUNNER, Window.BEFORE_ACTION), 3)


def test_9_2_7b_actions_interrupts_and_access_abilities_are_not_for_paid_windows():
    kit = resource(
        plain=free(Gain(1)),
        act=paid(Clicks(1), Gain(1)),
        mid=free(Gain(1), access=True),
        stop=free(Prevent(), interrupts=(facts.WouldTag,)),
    )
    _, runner = runner_turn(Runner(rig=[kit]))
    assert {"use:plain", "use:act"} == {v for v in verbs(referee_of(runner)) if "use:" in v}
    runner.run("HQ")
    assert verbs(referee_of(runner)) == {"use:plain", PASS}


def test_5_2_2a_no_window_opens_in_the_middle_of_an_action():
    long = operation(PlayAbility(Gain(1), Draw(1), Gain(1)))
    corp, _ = corp_turn(Corp(hand=[long]))
    referee = referee_of(corp)
    answer(referee, next(o.key for o in referee.decision.options if o.verb == Basic.PLAY))
    assert [seat for _, seat, _ in pass_windows(referee)] == [RUNNER]
    assert corp.credits == 7


def test_1_14_4b_an_ability_for_the_opponent_is_theirs_alone_to_use_and_pay_for():
    lever = asset(paid((Clicks(1), Credits(2)), Trash(THIS), used_by=RUNNER))
    corp, runner = corp_turn(Corp(roots={"Server 1": [rezzed(lever)]}))
    assert not corp.can.use(lever)
    corp.end_turn()
    runner.use(lever)
    assert (corp.archives, corp.credits, runner.credits, runner.clicks) == ([lever], 5, 3, 3)


def test_9_3_6g_once_per_turn_is_for_each_copy_and_resets_on_either_players_turn():
    tap = resource(free(Gain(1), once_per=Span.TURN))
    corp, runner = corp_turn(Runner(rig=[tap, tap]))
    referee = referee_of(corp)
    answer(referee, "credit")
    for _ in range(2):
        answer(referee, referee.decision.options[0].key)
    assert (runner.credits, verbs(referee)) == (7, {PASS})
    answer(referee, PASS)
    corp.end_turn()
    assert runner.can.use(tap)


def test_1_12_2_a_reinstalled_card_has_not_been_used_this_turn():
    tap = resource(tap=free(Gain(1), once_per=Span.TURN), bounce=free(AddToHand(THIS)))
    _, runner = runner_turn(Runner(rig=[tap]))
    runner.use(tap, "tap")
    assert not runner.can.use(tap, "tap")
    runner.use(tap, "bounce")
    runner.install(tap)
    assert runner.can.use(tap, "tap")


def test_1_12_5_derezzing_does_not_reset_once_per_turn():
    tap = asset(free(Derez(THIS), once_per=Span.TURN))
    corp, _ = corp_turn(Corp(roots={"Server 1": [rezzed(tap)]}))
    corp.use(tap)
    corp.rez(tap)
    assert not corp.can.use(tap)


def test_9_3_3c_a_restriction_limits_when_an_ability_is_used():
    alarm = upgrade(free(EndTheRun(), only_if=RUN_ON_THIS_SERVER))
    corp, runner = runner_turn(Corp(roots={"HQ": [rezzed(alarm)]}))
    runner.run("Archives")
    assert not corp.can.use(alarm)
    runner.finish_run()
    runner.run("HQ")
    corp.use(alarm)
    assert runner.running is None


def test_1_2_2_a_prohibition_stops_a_paid_ability():
    tap, other = program(free(Gain(1))), resource(free(Gain(1)))
    ban = agenda(Forbid(Act.USE, of=PROGRAM, by=RUNNER))
    _, runner = runner_turn(Corp(score_area=[ban]), Runner(rig=[tap, other]))
    assert (runner.can.use(tap), runner.can.use(other)) == (False, True)


def test_9_5_7b_what_the_use_triggers_resolves_before_the_ability():
    @paid(Credits(1))
    async def tap(self):
        """Gain 2[credit]."""
        await self.do(Gain(2))

    tool = resource(tap, on(facts.AbilityUsed, this)(Gain(1)))
    _, runner = runner_turn(Runner(rig=[tool]))
    runner.use(tool)
    assert gains(runner) == [1, 2]


def test_9_1_8b_an_ability_can_work_from_the_heap_and_only_there():
    ghost = resource(free(AddToHand(THIS), where=Where.DISCARD))
    _, runner = runner_turn(Runner(heap=[ghost]))
    runner.use(ghost)
    assert (runner.hand, runner.can.use(ghost)) == ([ghost], False)
