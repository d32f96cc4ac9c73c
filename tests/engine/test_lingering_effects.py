"""Lingering effects, remembered choices and persistent abilities (CR 9.6.13, 9.10, 9.12.5)."""

import pytest

from rezzed.cards.vocabulary import (
    CHOSEN,
    GIVEN,
    HQ,
    PROGRAM,
    RND,
    THIS,
    UPGRADE,
    Act,
    AddToHand,
    Args,
    Boost,
    ChangeSubtypes,
    Credits,
    Forbid,
    Gain,
    Linger,
    Memory,
    Modifier,
    Prevent,
    Run,
    Server,
    Span,
    Stat,
    Sub,
    Tag,
    Target,
    Trash,
    extra_accesses,
    facts,
    if_successful,
    later_this_run,
    on_this_server,
    only,
    paid,
    when_your_turn_ends,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.engine.props import (
    agenda,
    event,
    free,
    gains,
    happened,
    on,
    program,
    referee_of,
    resource,
    runner_turn,
    upgrade,
)


def bigger_hand(until):
    bonus = Modifier(Stat.HAND_SIZE, GIVEN, dormant=True)
    return resource(bonus, grow=free(Linger(bonus, until, Args(amount=2))), quit=free(Trash(THIS)))


def test_9_10_1_an_effect_outlives_its_card_stacks_and_ends_with_its_turn():
    tonic = bigger_hand(Span.TURN)
    _, runner = runner_turn(Runner(rig=[tonic], hand=["Mayfly"] * 9))
    assert runner.hand_size == 5
    for ability in ("grow", "grow", "quit"):
        runner.use(tonic, ability)
    assert runner.hand_size == 9
    runner.end_turn()
    assert (runner.hand_size, len(runner.hand)) == (5, 9)


@pytest.mark.parametrize(("until", "without_the_card"), [(Span.GAME, 7), (Span.SOURCE, 5)])
def test_9_10_1_an_effect_can_last_for_the_game_or_while_its_card_is_active(
    until, without_the_card
):
    tonic = bigger_hand(until)
    corp, runner = runner_turn(Runner(rig=[tonic]))
    runner.use(tonic, "grow")
    runner.end_turn()
    corp.end_turn()
    assert runner.hand_size == 7
    runner.use(tonic, "quit")
    assert runner.hand_size == without_the_card


def test_9_10_4_an_effect_for_a_run_is_nothing_outside_one():
    tonic = bigger_hand(Span.RUN)
    _, runner = runner_turn(Runner(rig=[tonic]))
    runner.use(tonic, "grow")
    runner.run("HQ")
    assert runner.hand_size == 5


@pytest.mark.parametrize(("once", "expected"), [(True, [1]), (False, [1, 1])])
@pytest.mark.parametrize("moment", [facts.Drew, facts.WouldDraw])
def test_9_6_13_a_delayed_ability_resolves_once_unless_it_has_a_duration(once, expected, moment):
    later = on(moment, dormant=True)(Gain(1))
    omen = event(later, Linger(later, Span.TURN, once=once))
    _, runner = runner_turn(Runner(hand=[omen]))
    runner.play(omen)
    runner.draw()
    runner.draw()
    runner.end_turn()
    assert gains(runner) == expected


def test_9_6_13_an_effect_for_this_turn_sees_the_turn_end():
    later = when_your_turn_ends(Gain(1), dormant=True)
    omen = event(later, Linger(later, Span.TURN))
    _, runner = runner_turn(Runner(hand=[omen]))
    runner.play(omen)
    runner.end_turn()
    assert gains(runner) == [1]


def test_9_6_13a_extra_accesses_apply_to_that_runs_breach_only():
    deeper = extra_accesses(2)
    reward = if_successful(later_this_run(deeper))
    dig = event(deeper, reward, Run(only(RND), if_successful=reward))
    _, runner = runner_turn(Runner(hand=[dig]))
    runner.play(dig)
    runner.finish_run()
    runner.run("R&D")
    runner.finish_run()
    assert [fact.accesses for fact in happened(runner, facts.RunEnds)] == [3, 1]


def test_6_8_5_an_effect_for_a_run_covers_its_failure_but_not_its_end():
    calm = on(facts.WouldTag, dormant=True)(Prevent())
    dash = event(calm, Run(only(HQ), during=[calm]))
    grudge = agenda(on(facts.RunUnsuccessful)(Tag(1)), on(facts.RunEnds)(Tag(2)))
    _, runner = runner_turn(Corp(score_area=[grudge]), Runner(hand=[dash]))
    runner.play(dash)
    runner.jack_out()
    assert runner.tags == 2


def test_1_12_2_an_effect_on_a_card_does_not_reach_the_object_that_it_becomes():
    paint = ChangeSubtypes(CHOSEN, gain=[Sub.VIRUS], dormant=True)

    async def tinker(self):
        """A program gains virus for this turn."""
        (chosen,) = await self.choose(Target(1, PROGRAM))
        await self.do(Linger(paint, Span.TURN, Args(card=chosen)))

    brush, app = event(paint, tinker), program(free(AddToHand(THIS)))
    _, runner = runner_turn(Runner(hand=[brush], rig=[app, "Mayfly"]))
    runner.play(brush)
    runner.choose(app)
    assert (runner.card(app).subtypes, "virus" in runner.card("Mayfly").subtypes) == (
        {"virus"},
        False,
    )
    runner.use(app)
    runner.install(app)
    assert runner.card(app).subtypes == set()


def scout(until):
    """Remembers a server, and gains a credit for each run there."""

    @paid(Credits(0))
    async def pick(self):
        """Choose a server."""
        self.goal = await self.choose_server()

    def on_goal(self, event):
        return event.server == self.goal

    return resource(
        on(facts.RunBegins, on_goal)(Gain(1)),
        goal=Memory(Server, until=until),
        pick=pick,
        bounce=free(AddToHand(THIS)),
    )


def try_servers(runner, *servers):
    for server in servers:
        runner.run(server)
        runner.jack_out()


def test_9_10_3_each_copy_remembers_its_own_latest_choice():
    spy = scout(Span.SOURCE)
    _, runner = runner_turn(Runner(rig=[spy, spy]))
    for server in ("HQ", "R&D"):
        runner.use(spy, "pick")
        runner.choose(server)
    try_servers(runner, "HQ")
    assert gains(runner) == []
    try_servers(runner, "R&D")
    assert gains(runner) == [1]


@pytest.mark.parametrize(("until", "expected"), [(Span.TURN, []), (Span.SOURCE, [1])])
def test_9_10_3b_a_choice_lasts_for_the_turn_or_for_as_long_as_the_card(until, expected):
    spy = scout(until)
    corp, runner = runner_turn(Runner(rig=[spy]))
    runner.use(spy, "pick")
    runner.choose("HQ")
    runner.end_turn()
    corp.end_turn()
    try_servers(runner, "HQ")
    assert gains(runner) == expected


def test_9_10_3c_a_choice_is_forgotten_when_the_card_leaves():
    spy = scout(Span.SOURCE)
    _, runner = runner_turn(Runner(rig=[spy]))
    runner.use(spy, "pick")
    runner.choose("HQ")
    runner.use(spy, "bounce")
    runner.install(spy)
    try_servers(runner, "HQ")
    assert (gains(runner), referee_of(runner).game.state.lingering) == ([], [])


@pytest.mark.parametrize(("faceup", "expected"), [(True, [1]), (False, [])])
def test_9_12_5_a_persistent_ability_of_a_rezzed_card_lasts_out_the_run_that_trashed_it(
    faceup, expected
):
    grid = upgrade(
        on(facts.RunEnds, on_this_server, persistent=True)(Gain(1)), on(facts.RunEnds)(Gain(2))
    )
    _, runner = runner_turn(Corp(roots={"HQ": [card(grid, faceup=faceup)]}))
    runner.run("HQ")
    runner.trash()
    try_servers(runner, "HQ")
    assert gains(runner) == expected


def test_9_12_5a_nothing_persists_when_the_card_is_trashed_without_being_accessed():
    grid, bomb = (
        upgrade(on(facts.RunEnds, persistent=True)(Gain(1))),
        resource(free(Trash(UPGRADE))),
    )
    _, runner = runner_turn(Corp(roots={"HQ": [rezzed(grid)]}), Runner(rig=[bomb]))
    runner.run("HQ")
    runner.use(bomb)
    runner.finish_run()
    assert gains(runner) == []


def test_9_12_5b_a_persisting_ability_is_the_same_one_with_no_gap():
    grid = upgrade(on(facts.Trashed, persistent=True)(Gain(1)), Forbid(Act.STEAL, persistent=True))
    _, runner = runner_turn(Corp(hand=[agenda()], roots={"HQ": [rezzed(grid)]}))
    runner.run("HQ")
    runner.choose(grid)
    runner.trash()
    runner.finish_run()
    assert (gains(runner), len(runner.accessed), runner.points) == ([1], 2, 0)


@pytest.mark.parametrize("span", [Span.SOURCE, Span.GAME])
def test_3_9_5c_a_boost_can_outlast_every_timing_structure(span):
    tool = program(free(Boost(1, span)), strength=0)
    _, runner = runner_turn(Runner(rig=[tool]))
    runner.use(tool)
    assert runner.card(tool).strength == 1
