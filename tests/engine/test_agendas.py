"""Advancing, scoring, stealing and forfeiting (CR 1.17, 1.18, 8.2.5)."""

import pytest

from rezzed.cards.vocabulary import (
    ADVANCEABLE,
    AGENDA,
    ICE,
    IN_THIS_SERVER,
    INSTALLED,
    REZZED,
    SCORED,
    TAGGED,
    UPGRADE,
    YOU_INSTALLED_THIS_TURN,
    Act,
    AdditionalCost,
    Advance,
    Clicks,
    Counter,
    Credits,
    Forbid,
    Forfeit,
    Gain,
    Modifier,
    Permit,
    Place,
    Stat,
    Sub,
    Target,
    Trash,
    Where,
    can_be_advanced,
    facts,
    for_each,
    hand_size,
    has,
    paid,
    when_any_agenda_is_scored_or_stolen,
    when_scored,
    when_scored_or_stolen,
    yours,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.engine.props import (
    agenda,
    asset,
    corp_identity,
    corp_turn,
    free,
    gains,
    happened,
    on,
    operation,
    resource,
    runner_turn,
    upgrade,
)


def test_1_18_3_only_installed_agendas_and_cards_that_say_so_can_be_advanced():
    trap, shop, plan = asset(can_be_advanced()), asset(), agenda()
    corp, _ = corp_turn(Corp(hand=[plan], roots={"Server 1": [trap], "Server 2": [shop]}))
    assert [corp.can.advance(each) for each in (trap, shop, plan)] == [True, False, False]


def test_1_18_3_one_card_can_let_others_be_advanced_and_a_ban_wins():
    school = agenda(Permit(Act.ADVANCE, of=ICE), Forbid(Act.ADVANCE, of=has(Sub.SENTRY)))
    corp, _ = corp_turn(Corp(score_area=[school], ice={"HQ": ["Palisade", "Tithe"]}))
    assert (corp.can.advance("Palisade"), corp.can.advance("Tithe")) == (True, False)


def test_1_18_2_placing_a_counter_is_not_advancing():
    plan = agenda(advancement=5)
    push = operation(Place(2, Counter.ADVANCEMENT, ADVANCEABLE), Advance(Target(1, INSTALLED)))
    corp, _ = corp_turn(Corp(hand=[push], roots={"Server 1": [plan]}, ice={"HQ": ["Tithe"]}))
    corp.play(push)
    assert corp.choices == [plan]
    corp.choose(plan)
    (advanced,) = happened(corp, facts.Advanced)
    assert (advanced.was.count(Counter.ADVANCEMENT), corp.card(plan).counters("advancement")) == (
        2,
        3,
    )


def test_1_17_3_scoring_needs_the_requirement_and_is_optional_and_free():
    plan = agenda(advancement=2, points=2)
    corp, _ = corp_turn(Corp(roots={"Server 1": [plan]}))
    corp.advance(plan)
    assert not corp.can.score(plan)
    corp.advance(plan)
    assert corp.points == 0
    corp.score(plan)
    assert (corp.points, corp.clicks, corp.credits) == (2, 1, 3)


def test_1_17_5_a_scored_agenda_is_faceup_uninstalled_bare_and_active():
    plan = agenda(hand_size(1))
    corp, _ = corp_turn(Corp(roots={"Server 1": [card(plan, advancement=3)]}))
    corp.score(plan)
    scored = corp.card(plan)
    assert (scored.faceup, scored.installed, scored.counters("advancement")) == (True, False, 0)
    assert (corp.hand_size, "Server 1" in corp.servers) == (6, False)


def test_1_17_8_a_trigger_knows_the_counters_and_requirement_that_the_agenda_had():
    async def cash(self, event):
        """Gain 1[credit] for each spare counter."""
        await self.do(Gain(event.was.count(Counter.ADVANCEMENT) - event.requirement))

    plan = agenda(when_scored(cash), advancement=3)
    grid = upgrade(Modifier(Stat.ADVANCEMENT_REQUIREMENT, -1, of=IN_THIS_SERVER))
    corp, _ = corp_turn(Corp(roots={"Server 1": [card(plan, advancement=4), rezzed(grid)]}))
    corp.score(plan)
    assert gains(corp) == [2]


def test_9_1_8e_an_agenda_changes_its_own_requirement_while_inactive():
    plan = agenda(Modifier(Stat.ADVANCEMENT_REQUIREMENT, -1, while_=TAGGED))
    for tags in (0, 1):
        corp, _ = corp_turn(Corp(roots={"Server 1": [plan]}), Runner(tags=tags))
        assert corp.can.score(plan) == bool(tags)


def test_1_2_2_a_ban_on_scoring_can_pick_out_agendas_installed_this_turn():
    plan, clog = agenda(advancement=0), agenda(Forbid(Act.SCORE, of=YOU_INSTALLED_THIS_TURN))
    corp, runner = corp_turn(Corp(hand=[plan], score_area=[clog]))
    corp.install(plan, "new")
    assert not corp.can.score(plan)
    corp.end_turn()
    runner.end_turn()
    assert corp.can.score(plan)


def test_1_16_10c_an_additional_cost_to_score_has_its_checkpoint_first():
    plan = agenda(AdditionalCost(Act.SCORE, Credits(3)), when_scored(Gain(1)), advancement=0)
    boss = corp_identity(on(facts.CreditsSpent)(Gain(for_each(SCORED, 10, plus=2))))
    corp, _ = corp_turn(Corp(identity=boss, credits=3, roots={"Server 1": [plan]}))
    corp.score(plan)
    assert gains(corp) == [2, 1]
    assert not corp_turn(Corp(credits=2, roots={"Server 1": [plan]}))[0].can.score(plan)


def test_1_17_3d_an_accessed_agenda_must_be_stolen_and_is_inactive_afterwards():
    plan = agenda(hand_size(1), when_scored(Gain(1)), when_scored_or_stolen(Gain(2)), points=2)
    corp, runner = runner_turn(Corp(roots={"Server 1": [card(plan, advancement=1)]}))
    runner.run("Server 1")
    runner.go_on()
    assert runner.choices == ["Steal"]
    runner.steal()
    assert (runner.points, runner.card(plan).counters("advancement")) == (2, 0)
    assert (corp.hand_size, runner.hand_size, corp.credits) == (5, 5, 7)


def test_1_14_4a_the_corp_controls_an_ability_that_works_in_the_runners_score_area():
    plan = agenda(
        free(Gain(1), where=Where.STOLEN),
        Modifier(Stat.AGENDA_POINTS, -1, where=Where.STOLEN),
        points=3,
    )
    corp, runner = corp_turn(Corp(score_area=[plan]), Runner(score_area=[plan]))
    assert (corp.points, runner.points, runner.can.use(plan)) == (3, 2, False)
    corp.use(plan)
    assert corp.credits == 6


def test_1_17_6_other_cards_see_both_scores_and_steals():
    plan, fan = agenda(advancement=0), resource(when_any_agenda_is_scored_or_stolen(Gain(1)))
    corp, runner = corp_turn(
        Corp(hand=[plan], deck=[plan], roots={"Server 1": [plan]}), Runner(rig=[fan])
    )
    corp.score(plan)
    corp.end_turn()
    runner.run("HQ")
    runner.steal()
    assert runner.credits == 7


@pytest.mark.parametrize(("reply", "points", "credits"), [("Steal", 1, 0), ("Don’t steal", 0, 5)])
def test_1_16_10b_costs_to_steal_are_paid_all_together_or_declined(reply, points, credits):
    plan = agenda(AdditionalCost(Act.STEAL, Credits(2)))
    law = agenda(AdditionalCost(Act.STEAL, Credits(3), of=AGENDA))
    _, runner = runner_turn(Corp(deck=[plan], score_area=[law]))
    runner.run("R&D")
    runner.choose(reply)
    assert (runner.points, runner.credits, runner.running) == (points, credits, None)


def test_1_16_10b_no_part_of_a_cost_to_steal_is_paid_if_another_cannot_be():
    plan = agenda(AdditionalCost(Act.STEAL, (Credits(2), Clicks(1))))
    _, runner = runner_turn(Corp(deck=[plan]), Runner(clicks=1))
    runner.run("R&D")
    runner.finish_run()
    assert (runner.points, runner.credits) == (0, 5)


def test_1_2_2_an_agenda_that_cannot_be_stolen_stays():
    corp, runner = runner_turn(
        Corp(hand=["Offworld Office"], score_area=[agenda(Forbid(Act.STEAL))])
    )
    runner.run("HQ")
    runner.leave()
    assert (runner.points, corp.hand) == (0, ["Offworld Office"])


def test_8_2_5_a_player_forfeits_only_from_their_own_score_area():
    deal, mine = resource(paid(Forfeit(), Gain(9)), on(facts.Forfeited, yours)(Gain(1))), agenda()
    corp, runner = runner_turn(Corp(score_area=[agenda()]), Runner(rig=[deal], score_area=[mine]))
    runner.use(deal)
    assert (runner.card(mine).zone, runner.points, corp.points) == ("removed", 0, 1)
    assert (gains(runner), runner.can.use(deal)) == ([1, 9], False)


def test_1_16_1c_a_cost_cannot_be_paid_so_as_to_break_the_restriction():
    plan = agenda(AdditionalCost(Act.SCORE, Trash(Target(1, UPGRADE & REZZED))))
    grid = upgrade(Modifier(Stat.ADVANCEMENT_REQUIREMENT, -1, of=AGENDA))
    corp, _ = corp_turn(Corp(roots={"Server 1": [plan, rezzed(grid)]}))
    assert not corp.can.score(plan)
