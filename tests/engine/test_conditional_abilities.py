"""Conditional abilities and reaction windows (CR 9.2.8, 9.6)."""

from itertools import permutations

import pytest

from rezzed.cards.vocabulary import (
    ENCOUNTERED,
    HARDWARE,
    HQ,
    IN_HEAP,
    INSTALLED,
    PROGRAM,
    RESOURCE,
    TAGGED,
    THIS,
    AccessMore,
    Act,
    AddToDeck,
    AddToHand,
    Basic,
    Card,
    ChangeSubtypes,
    Condition,
    Counter,
    Derez,
    Draw,
    Forbid,
    Forfeit,
    Gain,
    If,
    Install,
    Load,
    Order,
    Place,
    Prevent,
    RemoveCounters,
    RemoveTags,
    Span,
    Sub,
    Tag,
    Take,
    Trash,
    Where,
    about,
    facts,
    has,
    hosting,
    on_server,
    paid,
    there_is,
    this,
    when,
    when_empty,
    when_encountered,
    when_your_turn_begins,
    whenever_true,
    yours,
)
from rezzed.testing import Corp, Runner, rezzed
from tests.engine.props import (
    agenda,
    asset,
    corp_turn,
    event,
    free,
    gains,
    happened,
    hardware,
    ice,
    on,
    operation,
    resource,
    runner_turn,
)


def on_draw(*effects, **terms):
    return on(facts.ActionEnds, lambda self, event: event.name == Basic.DRAW, **terms)(*effects)


def draw_with(*rig, **runner):
    _, runner = runner_turn(Runner(rig=rig, **runner))
    runner.draw()
    return runner


@pytest.mark.parametrize(
    ("start", "seat", "order"), [(corp_turn, 0, [1, 2]), (runner_turn, 1, [2, 1])]
)
def test_9_2_8b_the_active_players_abilities_resolve_first(start, seat, order):
    player = start(
        Corp(score_area=[agenda(on_draw(Gain(1)))]), Runner(rig=[resource(on_draw(Gain(2)))])
    )[seat]
    player.draw()
    assert gains(player) == order


@pytest.mark.parametrize("order", list(permutations([1, 2, 3])))
def test_9_2_8d_any_order_can_be_chosen(order):
    marks = {1: Order.NORMAL, 2: Order.NORMAL, 3: Order.SILENT}
    _, runner = runner_turn(Runner(rig=[resource(on_draw(Gain(n), order=marks[n])) for n in marks]))
    runner.take_full_control()
    runner.draw()
    for amount in order[:2]:
        runner.choose(f"gain {amount}")
    assert gains(runner) == list(order)


@pytest.mark.parametrize(
    ("first", "second", "asked"),
    [
        (Order.NORMAL, Order.NORMAL, False),
        (Order.INTERACTIVE, Order.NORMAL, True),
        (Order.INTERACTIVE, Order.SILENT, False),
        (lambda self, event: Order.INTERACTIVE, Order.NORMAL, True),
    ],
)
def test_the_order_is_worth_asking_only_if_an_interactive_ability_has_a_rival(first, second, asked):
    runner = draw_with(
        resource(on_draw(Gain(1), order=first)), resource(on_draw(Gain(2), order=second))
    )
    assert (runner.prompt is not None) == asked


def test_silent_abilities_resolve_last():
    runner = draw_with(resource(on_draw(Gain(1), order=Order.SILENT)), resource(on_draw(Gain(2))))
    assert gains(runner) == [2, 1]


def test_9_1_2a_a_chain_reaction_resolves_before_whatever_it_broke_into():
    runner = draw_with(
        resource(on_draw(Gain(1), Tag(1), Gain(4))),
        resource(on_draw(Gain(5))),
        resource(on(facts.TagsTaken)(RemoveTags(1), Gain(3))),
        resource(on(facts.TagsRemoved)(Gain(2))),
    )
    assert gains(runner) == [1, 2, 3, 4, 5]


def test_9_6_4b_an_ability_is_pending_once_for_each_occurrence_even_its_own_end():
    wipe = event(Trash(RESOURCE))
    mourner = resource(on(facts.Trashed, about(RESOURCE))(Gain(1)))
    _, runner = runner_turn(Runner(hand=[wipe], rig=[resource(), mourner, resource()]))
    runner.play(wipe)
    assert gains(runner) == [1, 1, 1]  # CR 9.1.8g


def test_9_6_5b_a_card_that_arrives_during_the_window_missed_the_moment():
    late = resource(on_draw(Gain(1)))
    runner = draw_with(resource(on_draw(Install(IN_HEAP))), heap=[late])
    assert (late in runner.rig, gains(runner)) == (True, [])


def test_9_6_5c_a_requirement_in_the_trigger_is_judged_then_and_one_in_the_effect_later():
    runner = draw_with(
        resource(on_draw(Tag(1))),
        resource(on_draw(Gain(1), provided=TAGGED)),
        resource(on_draw(If(TAGGED, Gain(2)))),
    )
    assert gains(runner) == [2]
    runner.draw()
    assert gains(runner) == [2, 1, 2]


def test_9_6_10_a_pending_ability_lapses_when_its_card_goes():
    runner = draw_with(resource(on_draw(Trash(HARDWARE))), hardware(on_draw(Gain(1))))
    assert gains(runner) == []


def test_9_6_10_a_pending_ability_lapses_even_if_its_card_comes_straight_back():
    runner = draw_with(
        resource(on_draw(Trash(HARDWARE), Install(IN_HEAP))), hardware(on_draw(Gain(1)))
    )
    assert (len(runner.rig), gains(runner)) == (2, [])


def test_9_1_4_an_ability_finishes_without_its_card_but_cannot_act_on_it():
    brief = resource(on_draw(AddToDeck(THIS), Gain(1), Trash(THIS)))
    runner = draw_with(brief)
    assert (runner.deck[0], gains(runner)) == (brief, [1])


def test_9_2_8f_triggers_of_an_encounter_lapse_when_it_ends():
    wall, drill = (
        ice(when_encountered(Gain(1))),
        resource(on(facts.EncounterBegins)(Derez(ENCOUNTERED))),
    )
    _, runner = runner_turn(
        Corp(
            ice={"Archives": [rezzed(wall)]},
            score_area=[agenda(on(facts.EncounterBegins)(Gain(2)))],
        ),
        Runner(rig=[drill]),
    )
    runner.run("Archives")
    runner.finish_run()
    assert gains(runner) == []


def test_9_3_6g_declining_does_not_use_up_once_per_turn():
    runner = draw_with(resource(on_draw(Gain(1), optional=True, once_per=Span.TURN)))
    runner.decline()
    runner.draw()
    runner.accept()
    runner.draw()
    assert (runner.prompt, gains(runner)) == (None, [1])


def test_an_optional_ability_that_plainly_can_do_nothing_is_not_asked_about():
    assert draw_with(resource(on_draw(RemoveTags(1), optional=True))).prompt is None


def test_the_first_time_each_turn_counts_what_happened_before_the_card_came():
    fan = resource(on(facts.Drew, yours, first_each=Span.TURN)(Gain(1)))
    corp, runner = runner_turn(Runner(hand=[fan]))
    runner.draw()
    runner.install(fan)
    runner.draw()
    runner.end_turn()
    corp.end_turn()
    assert gains(runner) == []
    runner.draw()
    runner.draw()
    assert gains(runner) == [1]


def test_the_first_time_runs_the_whole_test_and_declining_uses_it_up():
    fan = resource(on(facts.RunBegins, on_server(HQ), first_each=Span.TURN)(Gain(1), optional=True))
    _, runner = runner_turn(Runner(rig=[fan]))
    asked = []
    for server in ("R&D", "HQ", "HQ"):
        runner.run(server)
        asked.append(runner.prompt is not None)
        if runner.prompt:
            runner.decline()
        runner.jack_out()
    assert asked == [False, True, False]


def test_the_first_time_each_run_starts_afresh_and_needs_a_run():
    fan = resource(free(Draw(1)), on(facts.Drew, first_each=Span.RUN)(Gain(1)))
    _, runner = runner_turn(Runner(rig=[fan]))
    runner.use(fan)
    for _ in range(2):
        runner.run("HQ")
        runner.use(fan)
        runner.use(fan)
        runner.jack_out()
    assert gains(runner) == [1, 1]


def test_a_trigger_judges_a_card_as_it_was_and_knows_the_cause():
    paint, wipe = (
        resource(ChangeSubtypes(INSTALLED & PROGRAM, gain=[Sub.VIRUS])),
        event(Trash(PROGRAM)),
    )
    mourner = resource(on(facts.Trashed, about(INSTALLED & has(Sub.VIRUS)))(Gain(1)))
    _, runner = runner_turn(Runner(rig=[paint, mourner, "Mayfly"], hand=[wipe]))
    runner.play(wipe)
    assert (gains(runner), happened(runner, facts.Trashed)[0].cause.index) == (
        [1],
        runner.card(wipe).index,
    )


def test_9_6_7_a_static_condition_repeats_while_it_is_true_one_instance_at_a_time():
    drain = whenever_true(hosting(2, Counter.POWER))(Gain(1), RemoveCounters(1, Counter.POWER))
    cell = resource(drain, free(Place(4, Counter.POWER)))
    _, runner = runner_turn(Runner(rig=[cell]))
    runner.use(cell)
    assert (gains(runner), runner.card(cell).counters("power")) == ([1, 1, 1], 1)


def test_9_6_7d_a_static_condition_that_was_prevented_tries_again():
    acid = resource(whenever_true(there_is(PROGRAM))(Trash(PROGRAM)))
    guard = hardware(paid(Trash(THIS), Prevent(), interrupts=(facts.WouldTrash,)))
    _, runner = runner_turn(Runner(rig=[acid, guard], hand=["Mayfly"]))
    runner.install("Mayfly")
    runner.use(guard)
    assert runner.heap == [guard, "Mayfly"]


def test_9_6_7d_a_static_condition_that_can_do_nothing_waits_for_a_later_step():
    acid = resource(whenever_true(there_is(PROGRAM))(Trash(PROGRAM)))
    guard = hardware(Forbid(Act.TRASH, of=PROGRAM), free(AddToHand(THIS)))
    _, runner = runner_turn(Runner(rig=[acid, guard, "Mayfly"]))
    assert runner.heap == []
    runner.use(guard)
    runner.take_credit()
    assert runner.heap == ["Mayfly"]


def test_10_9_2_a_card_is_empty_only_of_what_was_loaded_onto_it():
    jar = resource(
        when_empty(Trash(THIS)),
        load=free(Load(2, Counter.CREDIT)),
        mark=free(Place(1, Counter.POWER), RemoveCounters(1, Counter.POWER)),
        tip=free(Take()),
    )
    _, runner = runner_turn(Runner(rig=[jar]))
    for ability in ("mark", "load", "mark"):
        runner.use(jar, ability)
    assert runner.rig == [jar]
    runner.use(jar, "tip")
    assert (runner.heap, runner.credits) == ([jar], 7)


def test_9_1_8b_a_trigger_can_work_from_archives_alone():
    echo = operation(when_your_turn_begins(AddToHand(THIS), Gain(1), where=Where.DISCARD))
    corp, runner = runner_turn(Corp(hand=[echo], archives=[echo]))
    runner.end_turn()
    assert (corp.hand.count(echo), gains(corp)) == (2, [1])


def test_one_limit_can_cover_two_kinds_of_occurrence():
    def is_dear(self, event):
        was: Card = event.was
        return self.printed_on(was).cost >= 5

    poor = Condition("you have no credits", lambda self: self.runner.credits == 0)
    either = when(facts.Played, is_dear, phrase="On a big play").or_when(on(facts.Drew))
    fan = resource(either(first_each=Span.TURN)(If(poor, Gain(1), Gain(2))))
    _, runner = runner_turn(Runner(rig=[fan], hand=["Sure Gamble"]))
    runner.play("Sure Gamble")
    runner.draw()
    assert gains(runner) == [1, 9]


def test_9_6_7d_an_optional_static_condition_with_nothing_to_do_settles():
    checks = []

    def always(self):
        checks.append(1)
        assert len(checks) < 1000, "the checkpoint never ends"
        return True

    idler = resource(whenever_true(Condition("always", always))(RemoveTags(1), optional=True))
    assert runner_turn(Runner(rig=[idler]))[1].can.take_credit()


def test_9_6_7d_an_optional_static_condition_can_be_declined():
    nag = resource(whenever_true(TAGGED)(RemoveTags(1), optional=True))
    _, runner = runner_turn(Runner(rig=[nag], tags=1))
    runner.decline()
    assert runner.prompt is None


@pytest.mark.parametrize(
    ("moment", "effect"), [(facts.Uninstalled, AddToHand), (facts.Forfeited, Forfeit)]
)
def test_9_1_8g_a_card_sees_the_move_that_makes_it_inactive(moment, effect):
    abilities = free(effect(THIS)), on(moment, this)(Gain(1))
    if effect is Forfeit:
        corp, _ = corp_turn(Corp(score_area=[prop := agenda(*abilities)]))
    else:
        corp, _ = corp_turn(Corp(roots={"Server 1": [rezzed(prop := asset(*abilities))]}))
    corp.use(prop)
    assert gains(corp) == [1]


def test_9_6_4_an_ability_that_works_anywhere_sees_its_own_trashing_once():
    tool = resource(free(Trash(THIS)), on(facts.Trashed, this, where=Where.ANYWHERE)(Gain(1)))
    _, runner = runner_turn(Runner(rig=[tool]))
    runner.use(tool)
    assert gains(runner) == [1]


def test_the_first_time_cannot_be_counted_over_more_than_a_turn():
    with pytest.raises(TypeError, match="kept for a turn"):
        on(facts.Accessed, first_each=Span.GAME)(Gain(1))


def test_the_first_time_can_be_counted_over_a_breach():
    fan = resource(
        on(facts.Accessed, first_each=Span.BREACH)(Gain(1)), on(facts.BreachBegins)(AccessMore(1))
    )
    _, runner = runner_turn(Runner(rig=[fan]))
    runner.run("R&D")
    runner.finish_run()
    assert gains(runner) == [1]
