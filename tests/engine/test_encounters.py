"""Encounters, subroutines and icebreakers (CR 3.9.5, 6.5, 9.8)."""

import pytest

from rezzed.cards.vocabulary import (
    CORP,
    ENCOUNTERED,
    HQ,
    ICE,
    IN_HQ,
    PROGRAM,
    RUNNER_CARD,
    THIS,
    Act,
    Boost,
    BreachServer,
    Break,
    Bypass,
    ChangeStrength,
    Counter,
    Credits,
    EndTheRun,
    Forbid,
    ForceEncounter,
    Gain,
    GainSubroutines,
    Linger,
    LoseAbilities,
    Place,
    Prevent,
    Purpose,
    Span,
    Sub,
    Subroutine,
    Target,
    Trash,
    click_to_break,
    facts,
    for_each,
    interface,
    this,
    when_encountered,
)
from rezzed.engine.effects.subroutines import CopySubroutines
from rezzed.engine.run.subroutines import Category, subroutines
from rezzed.testing import Corp, Runner, rezzed
from tests.engine.props import (
    agenda,
    breaker,
    event,
    free,
    gains,
    happened,
    ice,
    kinds_that_happened,
    on,
    program,
    referee_of,
    resource,
    runner_turn,
)


def meet(wall, *rig, **corp):
    """The Runner is in the paid window of an encounter with this ice."""
    others = corp.pop("ice", {})
    corp, runner = runner_turn(
        Corp(ice={"Archives": [rezzed(wall)], **others}, **corp), Runner(rig=rig)
    )
    runner.run("Archives")
    runner.encounter(wall)
    return corp, runner


def test_9_8_7_unbroken_subroutines_resolve_in_order_until_the_run_ends():
    _, runner = meet(ice(Gain(1), Gain(2), EndTheRun(), Gain(3)))
    runner.finish_run()
    assert (gains(runner), len(happened(runner, facts.SubroutineResolved))) == ([1, 2], 3)


def test_9_8_6_the_runner_picks_among_unbroken_subroutines():
    tool = breaker()
    _, runner = meet(ice(Gain(1), Gain(2), Gain(3)), tool)
    runner.use(tool, "smash")
    runner.choose("Gain 2")
    runner.use(tool, "smash")
    assert runner.choices == ["Gain 1[credit].", "Gain 3[credit]."]
    runner.choose("Gain 1")
    runner.finish_run()
    assert gains(runner) == [3]


def test_9_8_6_up_to_two_allows_one_and_not_three():
    tool = breaker(2)
    _, runner = meet(ice(Gain(1), Gain(2), Gain(3)), tool)
    runner.use(tool, "smash")
    assert (runner.can.choose("Gain 1"), runner.can.choose("Gain 1", "Gain 2")) == (True, True)
    assert not runner.can.choose("Gain 1", "Gain 2", "Gain 3")


def test_9_5_6a_breaking_needs_an_encounter_and_something_unbroken():
    tool = program(free(Break(1)))
    assert not runner_turn(Runner(rig=[tool]))[1].can.use(tool)
    _, runner = meet(ice(Gain(1)), tool)
    runner.use(tool)
    assert (runner.unbroken, runner.can.use(tool)) == ([], False)


def test_3_9_5g_an_interface_needs_at_least_the_ices_strength():
    tool = breaker()
    _, runner = meet(ice(Gain(1), strength=1), tool)
    assert not runner.can.use(tool, "smash")
    runner.use(tool, "boost")
    assert runner.can.use(tool, "smash")


def test_3_9_5f_an_interface_that_breaks_nothing_still_needs_an_encounter():
    tool = program(interface(Credits(0), Gain(1)), strength=0)
    assert not runner_turn(Runner(rig=[tool]))[1].can.use(tool)
    assert meet(ice(), tool)[1].can.use(tool)


def test_3_9_5h_a_breaker_works_only_on_its_subtype():
    fracter, killer = breaker(on=Sub.BARRIER), breaker(on=Sub.SENTRY)
    _, runner = meet(ice(Gain(1), subtypes=(Sub.BARRIER,)), fracter, killer)
    assert (runner.can.use(fracter, "smash"), runner.can.use(killer, "smash")) == (True, False)


def test_3_9_5b_a_boost_lasts_for_the_encounter_unless_it_says_longer():
    tool = program(short=free(Boost(1)), long=free(Boost(2, Span.RUN)), strength=0)
    _, runner = meet(ice(), tool)
    runner.use(tool, "short")
    runner.use(tool, "long")
    assert runner.card(tool).strength == 3
    runner.leave_encounter()
    assert runner.card(tool).strength == 2
    runner.finish_run()
    assert runner.card(tool).strength == 0


def test_3_9_5d_a_boost_outside_an_encounter_is_gone_at_once():
    tool = breaker()
    _, runner = runner_turn(Runner(rig=[tool]))
    runner.use(tool, "boost")
    assert runner.card(tool).strength == 0


def test_9_5_6c_an_ability_on_the_encountered_ice_needs_an_encounter():
    acid, wall = program(free(ChangeStrength(ENCOUNTERED, -2))), ice(strength=1)
    assert not runner_turn(Runner(rig=[acid]))[1].can.use(acid)
    _, runner = meet(wall, acid)
    runner.use(acid)
    assert runner.card(wall).strength == -1


def test_5_2_1a_losing_a_click_to_break_is_no_action_and_works_only_on_that_ice():
    droid, other = ice(Gain(1), click_to_break()), ice(Gain(2), click_to_break())
    corp, runner = meet(droid, ice={"HQ": [rezzed(other)]})
    assert (corp.can.use(droid), runner.can.use(other)) == (False, False)
    runner.use(droid)
    assert (runner.unbroken, runner.clicks, len(happened(runner, facts.ActionTaken))) == ([], 2, 1)


def test_1_2_2_a_ban_on_breaking_can_depend_on_what_breaks():
    def by_runner_card(self, act: Purpose):
        return self.matches(act.by, RUNNER_CARD)

    tool = breaker()
    droid = ice(Gain(1), click_to_break(), Forbid(Act.BREAK, by_runner_card, of=THIS, says="No."))
    _, runner = meet(droid, tool)
    assert (runner.can.use(tool, "smash"), runner.can.use(droid)) == (False, True)


def test_9_8_4a_subroutines_are_unbroken_again_in_the_next_encounter():
    tool, wall = breaker(), ice(Gain(1))
    _, runner = meet(wall, tool)
    runner.use(tool, "smash")
    runner.finish_run()
    runner.run("Archives")
    runner.finish_run()
    assert gains(runner) == [1]


@pytest.mark.parametrize("alone", [True, False])
def test_6_5_7b_a_card_fully_breaks_ice_only_if_it_broke_every_subroutine(alone):
    first, second = breaker(), breaker()
    _, runner = meet(ice(EndTheRun(), EndTheRun()), first, second)
    runner.use(first, "smash")
    assert happened(runner, facts.FullyBroken) == []
    runner.use(first if alone else second, "smash")
    (fact,) = happened(runner, facts.FullyBroken)
    assert (fact.breaker and fact.breaker.index) == (runner.card(first).index if alone else None)


def test_6_5_7c_ice_with_no_subroutines_is_fully_broken_by_no_card():
    _, runner = meet(ice())
    assert [fact.breaker for fact in happened(runner, facts.FullyBroken)] == [None]


def test_6_5_7d_a_subroutine_gained_later_is_unbroken_and_ice_is_fully_broken_only_once():
    extra = Subroutine(Gain(2), dormant=True)
    wall = ice(
        Gain(1),
        extra,
        GainSubroutines(extra, times=for_each(Counter.POWER)),
        on(facts.FullyBroken, this)(Place(1, Counter.POWER)),
    )
    tool = breaker()
    _, runner = meet(wall, tool)
    runner.use(tool, "smash")
    assert runner.unbroken == ["Gain 2[credit]."]
    runner.use(tool, "smash")
    assert (runner.unbroken, len(happened(runner, facts.FullyBroken))) == ([], 1)


def test_6_5_8b_a_bypass_skips_the_ices_triggers_and_subroutines_and_passes_it():
    cloak = resource(on(facts.EncounterBegins)(Bypass()))
    wall = ice(EndTheRun(), when_encountered(Gain(1)))
    _, runner = runner_turn(
        Corp(ice={"Archives": [rezzed(wall), rezzed(ice())]}), Runner(rig=[cloak])
    )
    runner.run("Archives")
    runner.finish_run()
    assert gains(runner) == []
    assert (
        kinds_that_happened(runner, facts.Bypassed, facts.IcePassed, facts.FullyBroken)
        == [facts.Bypassed, facts.IcePassed] * 2
    )


def test_6_5_8c_a_bypass_in_the_paid_window_stops_the_subroutines():
    cloak = resource(free(Bypass()))
    _, runner = meet(ice(EndTheRun()), cloak)
    runner.use(cloak)
    assert (runner.encountering, runner.running) == (None, "Archives")


def test_1_2_2_ice_that_cannot_be_bypassed_is_not():
    cloak = resource(free(Bypass()))
    _, runner = meet(ice(Gain(1), Forbid(Act.BYPASS, of=THIS)), cloak)
    runner.use(cloak)
    runner.finish_run()
    assert gains(runner) == [1]


def test_6_5_9a_a_forced_encounter_nests_and_the_outer_one_then_goes_on():
    inner, tool = ice(Gain(2), Gain(2)), breaker()
    outer = ice(Gain(1), ForceEncounter(ICE & ~THIS), Gain(3))
    _, runner = meet(outer, tool, ice={"HQ": [rezzed(inner)]})
    runner.use(tool, "smash")
    runner.choose("Gain 1")
    runner.encounter(inner)
    assert (len(runner.unbroken), runner.running) == (2, "Archives")
    runner.use(tool, "smash")
    runner.finish_run()
    assert (gains(runner), len(happened(runner, facts.IcePassed))) == ([2, 3], 1)


def test_6_5_9b_ending_the_run_in_a_forced_encounter_ends_the_outer_one_too():
    _, runner = meet(ice(ForceEncounter(ICE & ~THIS), Gain(1)), ice={"HQ": [rezzed("Palisade")]})
    runner.finish_run()
    assert (gains(runner), len(happened(runner, facts.EncounterEnds))) == ([], 2)
    assert len(happened(runner, facts.RunUnsuccessful)) == 1


def test_6_1_4b_with_no_run_only_the_encounter_ends_and_an_earlier_breach_goes_on():
    ambush = ice(on(facts.Accessed, this)(ForceEncounter(THIS)), Gain(1), EndTheRun(), Gain(2))
    raid, tool = event(BreachServer(HQ)), program(free(Boost(1, Span.RUN)), strength=0)
    _, runner = runner_turn(Corp(hand=[ambush]), Runner(hand=[raid], rig=[tool]))
    runner.play(raid)
    runner.use(tool)
    assert (runner.encountering, runner.card(tool).strength) == (ambush, 1)  # CR 9.1.8h, 3.9.5c
    runner.leave_encounter()
    assert (gains(runner), runner.accessing, runner.card(tool).strength) == ([1], ambush, 0)


def test_9_8_3_gained_subroutines_are_ordered_by_category_and_then_by_age():
    def grant(amount, **terms):
        subroutine = Subroutine(Gain(amount), dormant=True)
        return subroutine, GainSubroutines(subroutine, **terms)

    def lasting(amount, before):
        subroutine, gift = grant(amount, of=ICE, before=before, dormant=True)
        return subroutine, gift, on(facts.RunBegins)(Linger(gift, Span.RUN))

    wall = ice(*grant(5), Gain(4), *grant(3, before=True))
    givers = [
        agenda(*lasting(7, False)),
        agenda(*lasting(1, True)),
        agenda(*grant(6, of=ICE)),
        agenda(*grant(2, of=ICE, before=True)),
    ]
    _, runner = meet(wall, score_area=givers)
    runner.finish_run()
    assert (gains(runner), len(runner.card(wall).subroutines)) == ([1, 2, 3, 4, 5, 6, 7], 5)


def test_9_8_3d_ice_loses_its_last_gained_subroutines_first():
    extra, tool = Subroutine(EndTheRun(), dormant=True), breaker()
    wall, thin = (
        ice(extra, GainSubroutines(extra, times=for_each(IN_HQ))),
        resource(free(Trash(Target(2, IN_HQ), by=CORP))),
    )
    corp, runner = meet(wall, tool, thin, hand=["Tithe"] * 3)
    runner.use(tool, "smash")
    assert len(runner.unbroken) == 2
    runner.use(thin)
    corp.choose("Tithe", "Tithe")
    assert (runner.unbroken, len(runner.card(wall).subroutines)) == ([], 1)


def gift(*amounts, **terms):
    """Subroutines that gain these amounts, then the ability that grants them."""
    lines = [Subroutine(Gain(amount), dormant=True) for amount in amounts]
    return *lines, GainSubroutines(*lines, **terms)


def gift_on(trigger, *amounts, **terms):
    *lines, grant = gift(*amounts, dormant=True, **terms)
    return *lines, grant, trigger(Linger(grant, Span.RUN))


def copier(*parts, until=Span.RUN):
    return ice(when_encountered(CopySubroutines(ICE & IN_HQ, until)), *parts)


def lines_of(player, wall):
    """The amount, category and source of each subroutine, in order."""
    game = referee_of(player).game
    return [
        (
            int(each.words.removeprefix("Gain ").removesuffix("[credit].")),
            each.category,
            game.printed(game.cards[each.source.index]).title,
        )
        for each in subroutines(game, game.cards[player.card(wall).index])
    ]


def amounts_on(player, wall):
    return [amount for amount, _, _ in lines_of(player, wall)]


def test_9_8_3_each_subroutine_has_its_category_and_the_card_that_gave_it():
    wall = ice(*gift(4), Gain(3), *gift(2, before=True))
    late, early = agenda(*gift(5, of=ICE)), agenda(*gift(1, of=ICE, before=True))
    _, runner = meet(wall, score_area=[late, early])
    assert lines_of(runner, wall) == [
        (1, Category.GRANTED_BEFORE, early),
        (2, Category.OWN_BEFORE, wall),
        (3, Category.PRINTED, wall),
        (4, Category.OWN_AFTER, wall),
        (5, Category.GRANTED_AFTER, late),
    ]


def test_9_8_3a_the_newest_grant_goes_first_and_keeps_its_own_order():
    wall = ice(*gift_on(when_encountered, 1, 2, before=True), Gain(4))
    warden = agenda(*gift(3, of=ICE, before=True))
    _, runner = meet(wall, score_area=[warden])
    assert lines_of(runner, wall)[:3] == [
        (1, Category.GRANTED_BEFORE, wall),
        (2, Category.GRANTED_BEFORE, wall),
        (3, Category.GRANTED_BEFORE, warden),
    ]


def test_9_8_3e_what_ice_gains_from_its_own_trigger_follows_older_grants():
    wall = ice(*gift_on(when_encountered, 3), Gain(1))
    marker = agenda(*gift_on(on(facts.RunBegins), 2, of=ICE))
    _, runner = meet(wall, score_area=[marker])
    assert lines_of(runner, wall)[1:] == [
        (2, Category.GRANTED_AFTER, marker),
        (3, Category.GRANTED_AFTER, wall),
    ]


def test_9_8_3e_a_static_ability_of_other_ice_is_a_grant():
    wall, other = ice(*gift(1)), ice(*gift(2, of=ICE))
    _, runner = meet(wall, ice={"HQ": [rezzed(other)]})
    assert lines_of(runner, wall) == [
        (1, Category.OWN_AFTER, wall),
        (2, Category.GRANTED_AFTER, other),
    ]
    assert lines_of(runner, other) == [(2, Category.OWN_AFTER, other)]


def test_a_grant_reaches_only_the_ice_that_it_names():
    wall, other = ice(), ice()
    _, runner = meet(
        wall, ice={"HQ": [rezzed(other)]}, score_area=[agenda(*gift(1, of=ENCOUNTERED))]
    )
    assert (amounts_on(runner, wall), amounts_on(runner, other)) == ([1], [])


def test_9_8_4b_a_subroutine_gained_in_front_leaves_the_broken_one_broken():
    tool = breaker()
    wall = ice(Gain(2), Gain(3), *gift_on(on(facts.SubroutineBroken), 1, before=True))
    _, runner = meet(wall, tool)
    runner.use(tool, "smash")
    runner.choose("Gain 2")
    runner.finish_run()
    assert gains(runner) == [1, 3]


@pytest.mark.parametrize(
    ("place", "order"), [("First", [9, 1, 2]), ("After 1", [1, 9, 2]), ("After 2", [1, 2, 9])]
)
def test_9_8_2c_the_corp_puts_a_copy_anywhere_whatever_the_categories(place, order):
    wall = copier(Gain(1))
    corp, runner = meet(wall, hand=[ice(Gain(9))], score_area=[agenda(*gift(2, of=ICE))])
    assert len(corp.choices) == 3
    corp.choose(place)
    assert lines_of(runner, wall)[order.index(9)] == (9, Category.PLACED, wall)
    runner.finish_run()
    assert gains(runner) == order


@pytest.mark.parametrize(
    ("places", "order"),
    [
        (("First", "First"), [9, 8, 1]),
        (("First", "After 1"), [8, 9, 1]),
        (("After 1", "After 1"), [1, 9, 8]),
        (("After 1", "After 2"), [1, 8, 9]),
    ],
)
def test_9_8_2c_copies_are_placed_among_each_other_too(places, order):
    wall = copier(Gain(1))
    corp, runner = meet(wall, hand=[ice(Gain(8), Gain(9))])
    for place in places:
        corp.choose(place)
    assert amounts_on(runner, wall) == order


def test_9_8_2c_either_side_of_an_identical_subroutine_is_one_place():
    corp, _ = meet(copier(Gain(1), Gain(2)), hand=[ice(Gain(1))])
    assert corp.choices == ["After 1: “Gain 1[credit].”", "After 2: “Gain 2[credit].”"]


def test_only_printed_subroutines_are_copied_and_only_to_that_ice():
    wall, other = copier(), ice(Gain(2))
    _, runner = meet(wall, hand=[ice(Gain(1), *gift(9))], ice={"HQ": [rezzed(other)]})
    assert (amounts_on(runner, wall), amounts_on(runner, other)) == ([1], [2])


def test_a_copy_outlasts_its_original_and_resolves_on_the_ice_that_gained_it():
    wall, thief = copier(), resource(free(Trash(IN_HQ, by=CORP)))
    corp, runner = meet(wall, thief, hand=[ice(Place(1, Counter.POWER))])
    runner.use(thief)
    runner.leave_encounter()
    assert (corp.hand, corp.card(wall).counters("power")) == ([], 1)


@pytest.mark.parametrize(("until", "left"), [(Span.ENCOUNTER, []), (Span.RUN, [1])])
def test_a_copy_lasts_as_long_as_it_says(until, left):
    wall = copier(until=until)
    _, runner = meet(wall, hand=[ice(Gain(1))])
    runner.leave_encounter()
    assert (gains(runner), amounts_on(runner, wall)) == ([1], left)


def test_9_8_6_identical_copies_are_broken_one_by_one():
    tool, original = breaker(), ice(Gain(1))
    _, runner = meet(copier(Gain(1)), tool, hand=[original] * 2)
    runner.use(tool, "smash")
    runner.finish_run()
    assert gains(runner) == [1, 1]


def test_9_1_9_ice_that_cannot_gain_abilities_gains_no_subroutines():
    seal = LoseAbilities(ICE, keep_subroutines=True, cannot_gain=True, says="No.", dormant=True)
    wall, sealer = copier(Gain(1)), resource(seal, free(Linger(seal, Span.RUN)))
    corp, runner = meet(wall, sealer, hand=[ice(Gain(9))], score_area=[agenda(*gift(2, of=ICE))])
    corp.choose("First")
    runner.use(sealer)
    assert amounts_on(runner, wall) == [1]


def test_9_8_10b_a_subroutine_can_be_prevented_as_a_whole():
    shield = resource(on(facts.WouldResolveSubroutine, first_each=Span.ENCOUNTER)(Prevent()))
    _, runner = meet(ice(Gain(1), Gain(2)), shield)
    runner.finish_run()
    assert (gains(runner), len(happened(runner, facts.SubroutineResolved))) == ([2], 1)


def test_9_8_8_a_subroutine_finishes_even_if_it_trashes_its_ice():
    _, runner = meet(ice(Subroutine(Trash(THIS), Gain(1)), Gain(2)))
    runner.finish_run()
    assert gains(runner) == [1]


def test_9_8_3_later_grants_go_outside_the_copies():
    wall, tool = copier(Gain(2)), breaker()
    broken = on(facts.SubroutineBroken)
    giver = agenda(*gift_on(broken, 1, of=ICE, before=True), *gift_on(broken, 3, of=ICE))
    corp, runner = meet(wall, tool, hand=[ice(Gain(8), Gain(9))], score_area=[giver])
    corp.choose("First")
    corp.choose("After 2")
    runner.use(tool, "smash")
    runner.choose("Gain 2")
    assert amounts_on(runner, wall) == [1, 8, 2, 9, 3]


def test_9_8_2c_a_copy_keeps_its_place_when_the_one_before_it_is_lost():
    giver = agenda(*gift(1, of=ICE, before=True, times=for_each(PROGRAM)))
    wall, fuse = copier(Gain(2)), program(free(Trash(THIS)))
    corp, runner = meet(wall, fuse, hand=[ice(Gain(9))], score_area=[giver])
    corp.choose("After 1")
    assert amounts_on(runner, wall) == [1, 9, 2]
    runner.use(fuse)
    assert amounts_on(runner, wall) == [9, 2]
