"""Replacement effects (CR 9.9.8 to 9.9.11)."""

import pytest

from rezzed.cards.vocabulary import (
    ACCESSED,
    HQ,
    PROGRAM,
    RUNNER,
    BreachServer,
    Draw,
    Gain,
    Increase,
    Linger,
    RemoveFromGame,
    Replacement,
    Span,
    Trash,
    facts,
    yours,
)
from rezzed.testing import Corp, Runner
from tests.engine.props import (
    agenda,
    corp_turn,
    event,
    gains,
    happened,
    hardware,
    kinds_that_happened,
    on,
    operation,
    referee_of,
    resource,
    runner_turn,
)


def instead(kind, effect, *tests, **terms):
    return Replacement(kind, *tests, do=effect, says="Instead.", **terms)


def run_rnd(*rig, **corp):
    _, runner = runner_turn(Corp(**corp), Runner(rig=rig))
    runner.run("R&D")
    runner.go_on()
    return runner


def test_9_9_8_a_replaced_breach_does_not_happen_and_the_run_is_still_successful():
    runner = run_rnd(resource(instead(facts.WouldBreach, Gain(2))))
    assert kinds_that_happened(runner, facts.RunSuccessful, facts.BreachBegins) == [
        facts.RunSuccessful
    ]
    assert gains(runner) == [2]


@pytest.mark.parametrize(
    ("reply", "gained", "accessed"), [("yes", [2], []), ("no", [], ["Hedge Fund"])]
)
def test_6_7_4c_an_optional_replacement_is_decided_as_the_breach_would_begin(
    reply, gained, accessed
):
    runner = run_rnd(resource(instead(facts.WouldBreach, Gain(2), optional=True)))
    assert len(happened(runner, facts.RunSuccessful)) == 1
    runner.choose(reply)
    assert (gains(runner), runner.accessed) == (gained, accessed)


def test_9_9_11a_of_two_rival_replacements_the_player_picks_one():
    first, second = (resource(instead(facts.WouldBreach, Gain(n))) for n in (1, 2))
    runner = run_rnd(first, second)
    runner.choose(second)
    assert (gains(runner), runner.running) == ([2], None)


def test_9_9_11a_a_replacement_can_apply_to_what_another_put_in_its_place():
    detour, cash = (
        resource(instead(facts.WouldBreach, BreachServer(HQ))),
        resource(instead(facts.WouldBreach, Gain(2))),
    )
    runner = run_rnd(detour, cash)
    runner.choose(detour)
    assert (gains(runner), happened(runner, facts.BreachBegins)) == ([2], [])


def test_9_9_9c_a_replacement_does_not_apply_to_its_own_result():
    _, runner = runner_turn(Runner(rig=[resource(instead(facts.WouldDraw, Draw(2), yours))]))
    runner.draw()
    runner.draw()
    assert len(runner.hand) == 4


def test_9_9_9b_adjustments_all_apply_and_before_any_interrupt():
    async def tell(self, event):
        """Gain 1[credit] for each card."""
        await self.do(Gain(event.amount))

    more = resource(instead(facts.WouldDraw, Increase(1), first_each=Span.TURN))
    _, runner = runner_turn(Runner(rig=[resource(on(facts.WouldDraw)(tell)), more, more]))
    runner.draw()
    runner.choose(more)
    runner.draw()
    assert (gains(runner), len(runner.hand)) == ([3, 1], 4)


def test_7_3_6_a_replaced_access_is_not_counted():
    runner = run_rnd(resource(instead(facts.WouldAccess, Gain(1))))
    assert (gains(runner), happened(runner, facts.RunEnds)[0].accesses) == ([1], 0)


def test_8_2_2a_a_replaced_steal_is_no_steal():
    runner = run_rnd(resource(instead(facts.WouldSteal, RemoveFromGame(ACCESSED))), deck=[agenda()])
    runner.steal()
    assert (runner.points, happened(runner, facts.Stolen)) == (0, [])


def test_9_11_2_a_timing_step_can_be_replaced():
    runner = run_rnd(resource(instead(facts.WouldSucceed, Gain(1))))
    assert (happened(runner, facts.RunSuccessful), runner.accessing) == ([], "Hedge Fund")


def test_9_9_8c_a_replacement_made_ahead_of_time_for_one_use_is_then_gone():
    swap = instead(facts.WouldDraw, Gain(3), dormant=True)
    omen = event(swap, Linger(swap, Span.TURN, once=True))
    _, runner = runner_turn(Runner(hand=[omen]))
    runner.play(omen)
    runner.draw()
    runner.draw()
    assert (gains(runner), len(runner.hand)) == ([3], 1)


def test_9_9_11_a_cards_controller_orders_the_replacements_of_its_trashing():
    memo = operation(Trash(PROGRAM))
    rig = [hardware(Replacement(facts.WouldTrash, do=Gain(n), says="Instead.")) for n in (1, 2)]
    corp, _ = corp_turn(Corp(hand=[memo]), Runner(rig=["Mayfly", *rig]))
    corp.play(memo)
    assert referee_of(corp).decision.seat is RUNNER
