"""Corrections: marking, skipping and firing subroutines by hand."""

import pytest
from msgspec import json

from rezzed.cards.vocabulary import (
    CORP,
    ENCOUNTERED,
    PROGRAM,
    RUNNER,
    Counter,
    Derez,
    Draw,
    EndTheRun,
    Gain,
    GainSubroutines,
    May,
    Place,
    Subroutine,
    Target,
    Trash,
    facts,
    when_encountered,
)
from rezzed.engine.corrections import Corrected
from rezzed.engine.corrections.subroutines import FireSubroutine, MarkSubroutines, SkipSubroutines
from rezzed.engine.decision import PASS, Answer, Refused, Topic
from rezzed.engine.log import Tone
from rezzed.engine.referee import Referee
from rezzed.engine.run.subroutines import subroutines
from rezzed.engine.state.game_state import freeze
from rezzed.engine.state.objects import Ref
from rezzed.testing import Corp, Runner, card, rezzed
from tests.engine.props import (
    agenda,
    answer,
    breaker,
    corp_turn,
    free,
    gains,
    happened,
    ice,
    log,
    net,
    on,
    referee_of,
    resource,
    runner_turn,
)

WALL = ice(one=Subroutine(Gain(1)), two=Subroutine(Gain(2)), three=Subroutine(Gain(3)))
TOOL = breaker()
PONDER = resource(free(May(Draw(1))))


def meet(*broken, wall=WALL, rig=(), **corp):
    """The Runner has priority at this ice, and has really broken these subroutines."""
    corp, runner = runner_turn(
        Corp(ice={"Archives": [rezzed(wall)], **corp.pop("ice", {})}, **corp),
        Runner(rig=[TOOL, PONDER, *rig]),
    )
    runner.run("Archives")
    runner.encounter(wall)
    for words in broken:
        runner.use(TOOL, "smash")
        if runner.prompt:
            runner.choose(words)
    return corp, runner


def at_rest(wall=WALL):
    """The Corp is about to take an action."""
    return corp_turn(Corp(ice={"HQ": [rezzed(wall)]}))


def correct(player, correction):
    referee = referee_of(player)
    referee.answer(Corrected(referee.decision.number, player.side, correction))


def mark(*ids):
    return MarkSubroutines(ids)


def fire(player, id, wall=WALL):
    return FireSubroutine(referee_of(player).game.cards[player.card(wall).index].ref, id)


def notes(player):
    entries = referee_of(player).game.log
    return [
        line
        for line, each in zip(log(player), entries, strict=True)
        if each.tone is Tone.CORRECTION
    ]


def waiting(player):
    decision = referee_of(player).decision
    return decision.seat, decision.topic, decision.window, decision.prompt


def position(referee):
    decision = referee.decision
    asked = decision and (decision.number, decision.seat, [each.key for each in decision.options])
    return freeze(referee.game.state), asked


def assert_refused(player, correction, why, number=None):
    referee = referee_of(player)

    def everything():
        game = referee.game
        kept = (referee.snapshot, list(referee.answers))
        return position(referee), kept, list(game.log), list(game.corrections)

    before = everything()
    with pytest.raises(Refused, match=why):
        referee.answer(Corrected(number or referee.decision.number, player.side, correction))
    assert everything() == before


# Marking


def test_marked_subroutines_do_not_fire_and_the_runner_keeps_priority():
    _, runner = meet()
    before = waiting(runner)
    correct(runner, mark("one", "three"))
    assert (runner.unbroken, waiting(runner)) == (["Gain 2[credit]."], before)
    runner.finish_run()
    assert gains(runner) == [2]


def test_a_subroutine_left_unmarked_fires_and_was_never_broken():
    _, runner = meet("Gain 1", "Gain 2")
    correct(runner, mark("two"))
    assert [fact.subroutine for fact in happened(runner, facts.SubroutineBroken)] == ["two"]
    runner.finish_run()
    assert gains(runner) == [1, 3]


def test_unmarking_leaves_what_was_broken_in_an_earlier_encounter():
    _, runner = meet("Gain 1")
    runner.finish_run()
    runner.run("Archives")
    runner.use(TOOL, "smash")
    runner.choose("Gain 1")
    correct(runner, mark())
    assert (len(runner.unbroken), len(happened(runner, facts.SubroutineBroken))) == (3, 1)


@pytest.mark.parametrize(
    ("broken", "marked", "note"),
    [
        ([], ["one"], "only broke 0 subs, but marked 1 as broken"),
        (["Gain 1"], ["one", "two", "three"], "only broke 1 sub, but marked 3 as broken"),
        (["Gain 1", "Gain 2"], ["one"], "broke 2 subs, but only marked 1 as broken"),
        (["Gain 1"], [], "broke 1 sub, but only marked 0 as broken"),
        (["Gain 1"], ["two"], "broke 1 sub, but marked a different one as broken"),
        (
            ["Gain 1", "Gain 2"],
            ["one", "three"],
            "broke 2 subs, but marked a different 2 as broken",
        ),
    ],
)
def test_both_players_read_how_the_marks_differ_from_what_was_broken(broken, marked, note):
    corp, runner = meet(*broken)
    correct(runner, mark(*marked))
    assert notes(corp) == notes(runner) == [f"Note: the Runner {note}."]


def test_only_new_marks_trigger_what_a_break_does_and_they_do_so_at_once():
    _, runner = meet("Gain 1", rig=[resource(on(facts.SubroutineBroken)(Gain(4)))])
    correct(runner, mark("one", "two"))
    assert gains(runner) == [4, 4]


def test_marking_the_rest_fully_breaks_the_ice_but_not_with_the_icebreaker():
    _, runner = meet("Gain 1")
    correct(runner, mark("one", "two", "three"))
    assert [fact.breaker for fact in happened(runner, facts.FullyBroken)] == [None]


def test_a_gained_subroutine_can_be_marked():
    extra = Subroutine(Gain(4), dormant=True)
    _, runner = meet(score_area=[agenda(extra, GainSubroutines(extra, of=ENCOUNTERED))])
    game = referee_of(runner).game
    correct(runner, mark(subroutines(game, game.find(game.encounter.ice))[-1].id))
    runner.finish_run()
    assert gains(runner) == [1, 2, 3]


# Skipping


def test_skipped_subroutines_neither_fire_nor_count_as_broken():
    _, runner = meet("Gain 1")
    before = waiting(runner)
    correct(runner, SkipSubroutines())
    assert (len(runner.unbroken), waiting(runner)) == (2, before)
    runner.finish_run()
    assert (gains(runner), happened(runner, facts.FullyBroken)) == ([], [])
    assert len(happened(runner, facts.SubroutineBroken)) == 1


@pytest.mark.parametrize(
    ("broken", "left"), [([], "3 unbroken subs"), (["Gain 1", "Gain 2"], "1 unbroken sub")]
)
def test_the_note_counts_what_was_skipped(broken, left):
    corp, runner = meet(*broken)
    correct(runner, SkipSubroutines())
    assert notes(corp) == [f"Note: the Runner goes on without firing {left}."]


def test_a_skip_lasts_for_one_encounter():
    _, runner = meet()
    correct(runner, SkipSubroutines())
    runner.finish_run()
    runner.run("Archives")
    runner.finish_run()
    assert gains(runner) == [1, 2, 3]


# Firing


def test_a_subroutine_fired_in_its_encounter_resolves_at_once_and_not_again():
    corp, runner = meet()
    before = waiting(runner)
    correct(corp, fire(corp, "three"))
    assert (corp.credits, waiting(runner)) == (8, before)
    assert notes(runner) == [f"Note: the Corp fires a subroutine of {WALL} by hand."]
    runner.finish_run()
    assert gains(runner) == [3, 1, 2]


def test_a_broken_subroutine_can_be_fired():
    corp, _ = meet("Gain 1")
    correct(corp, fire(corp, "one"))
    assert gains(corp) == [1]


def test_firing_other_ice_settles_nothing_in_the_encounter():
    other = ice(one=Subroutine(Gain(4)))
    corp, runner = meet(ice={"HQ": [rezzed(other)]})
    correct(corp, fire(corp, "one", other))
    runner.finish_run()
    assert gains(runner) == [4, 1, 2, 3]


def test_firing_can_end_the_run():
    wall = ice(Gain(1), end=Subroutine(EndTheRun()))
    corp, runner = meet(wall=wall)
    correct(corp, fire(corp, "end", wall))
    assert (runner.running, gains(runner)) == (None, [])


def test_firing_can_end_the_game():
    wall = ice(zap=Subroutine(net(1)))
    corp, _ = at_rest(wall)
    correct(corp, fire(corp, "zap", wall))
    assert (corp.won, referee_of(corp).decision) == ("flatline", None)


def test_a_fired_subroutine_resolves_on_its_own_ice():
    wall = ice(charge=Subroutine(Place(1, Counter.POWER)))
    corp, _ = at_rest(wall)
    correct(corp, fire(corp, "charge", wall))
    assert corp.card(wall).counters("power") == 1


# At each kind of decision


@pytest.mark.parametrize("turn", [corp_turn, runner_turn])
def test_at_an_action_firing_takes_no_click_and_the_action_is_asked_for_again(turn):
    corp, runner = turn(Corp(ice={"HQ": [rezzed(WALL)]}))
    before = waiting(corp), corp.clicks, runner.clicks
    correct(corp, fire(corp, "two"))
    assert (waiting(corp), corp.clicks, runner.clicks) == before
    assert (corp.credits, happened(corp, facts.ActionTaken)) == (7, [])


def test_after_the_last_action_firing_does_not_end_the_turn():
    corp, _ = corp_turn(Corp(ice={"HQ": [rezzed(WALL)]}, clicks=1))
    corp.take_credit()
    before = waiting(corp)
    correct(corp, fire(corp, "two"))
    assert (corp.credits, waiting(corp)) == (8, before)


def test_a_fired_subroutine_asks_its_own_questions_before_play_goes_on():
    wall = ice(trash=Subroutine(Trash(Target(1, PROGRAM))))
    corp, runner = corp_turn(Corp(ice={"HQ": [rezzed(wall)]}), Runner(rig=["Cleaver", "Mayfly"]))
    before = waiting(corp)
    correct(corp, fire(corp, "trash", wall))
    corp.choose("Mayfly")
    assert (runner.heap, waiting(corp)) == (["Mayfly"], before)


@pytest.mark.parametrize(("correction", "gained"), [(mark("two"), [1, 3]), (SkipSubroutines(), [])])
def test_the_runner_can_correct_while_the_corp_has_priority(correction, gained):
    _, runner = meet()
    answer(referee_of(runner), PASS)
    before = waiting(runner)
    correct(runner, correction)
    assert (waiting(runner), before[0]) == (before, CORP)
    runner.finish_run()
    assert gains(runner) == gained


@pytest.mark.parametrize(("correction", "gained"), [(mark("two"), [1, 3]), (SkipSubroutines(), [])])
def test_the_runner_can_correct_in_the_middle_of_a_choice(correction, gained):
    _, runner = meet()
    runner.use(PONDER)
    before = waiting(runner)
    correct(runner, correction)
    assert (waiting(runner), len(notes(runner))) == (before, 1)
    runner.accept()
    runner.finish_run()
    assert (gains(runner), len(runner.hand)) == (gained, 1)


def test_subroutines_fired_in_the_middle_of_a_choice_wait_for_it_and_keep_their_order():
    corp, runner = meet()
    runner.use(PONDER)
    correct(corp, fire(corp, "three"))
    correct(corp, fire(corp, "one"))
    assert (gains(corp), waiting(corp)[:2]) == ([], (RUNNER, Topic.CHOICE))
    runner.decline()
    assert gains(corp) == [3, 1]
    runner.finish_run()
    assert gains(corp) == [3, 1, 2]


@pytest.mark.parametrize("in_a_choice", [False, True])
def test_an_answer_from_before_a_correction_is_stale(in_a_choice):
    _, runner = meet()
    if in_a_choice:
        runner.use(PONDER)
    referee = referee_of(runner)
    number, picks = referee.decision.number, ("no" if in_a_choice else PASS,)
    correct(runner, mark("one"))
    with pytest.raises(Refused, match="isn’t the one that is waiting"):
        referee.answer(Answer(number, RUNNER, picks))
    referee.answer(Answer(number + 1, RUNNER, picks))
    assert referee.decision.number == number + 2


# Refusals


def test_each_correction_belongs_to_one_player():
    corp, runner = meet()
    assert_refused(corp, mark("one"), "Only the Runner")
    assert_refused(corp, SkipSubroutines(), "Only the Runner")
    assert_refused(runner, fire(corp, "one"), "Only the Corp")


@pytest.mark.parametrize("ids", [("four",), ("one", "four"), ("one", "one")])
def test_marks_must_name_the_ices_subroutines_once_each(ids):
    assert_refused(meet()[1], mark(*ids), "aren’t this ice’s")


def test_marks_must_change_something():
    assert_refused(meet()[1], mark(), "already")
    assert_refused(meet("Gain 1", "Gain 2")[1], mark("two", "one"), "already")


def test_a_skip_needs_something_that_would_fire():
    assert_refused(meet("Gain 1", "Gain 2", "Gain 3")[1], SkipSubroutines(), "Nothing would fire")
    _, runner = meet()
    correct(runner, SkipSubroutines())
    assert_refused(runner, SkipSubroutines(), "Nothing would fire")


@pytest.mark.parametrize("correction", [mark("one"), SkipSubroutines()])
def test_marks_and_skips_are_refused_at_an_action_and_on_the_way_to_the_ice(correction):
    _, runner = runner_turn(Corp(ice={"HQ": [rezzed(WALL)]}))
    assert_refused(runner, correction, "only while subroutines can be broken")
    runner.run("HQ")
    assert_refused(runner, correction, "only while subroutines can be broken")


@pytest.mark.parametrize("correction", [mark("one"), SkipSubroutines()])
def test_marks_and_skips_are_refused_before_and_after_the_encounters_window(correction):
    wall = ice(when_encountered(May(Gain(4))), May(Gain(5)), one=Subroutine(Gain(1)))
    corp, runner = meet(wall=wall)
    assert_refused(runner, correction, "only while subroutines can be broken")
    corp.decline()
    runner.leave_encounter()
    assert runner.encountering == wall
    assert_refused(runner, correction, "only while subroutines can be broken")


@pytest.mark.parametrize("correction", [mark("one"), SkipSubroutines()])
def test_marks_and_skips_are_refused_once_the_ice_is_derezzed(correction):
    switch = resource(free(Derez(ENCOUNTERED), May(Draw(1))))
    _, runner = meet(rig=[switch])
    runner.use(switch)
    assert_refused(runner, correction, "only while subroutines can be broken")


@pytest.mark.parametrize(
    "where",
    [{"ice": {"HQ": [WALL]}}, {"hand": [WALL]}, {"archives": [card(WALL, faceup=True)]}],
    ids=["unrezzed", "in HQ", "in Archives"],
)
def test_only_rezzed_ice_can_be_fired(where):
    corp, _ = corp_turn(Corp(**where))
    assert_refused(corp, fire(corp, "one"), "rezzed ice")


def test_firing_needs_a_subroutine_that_the_ice_has():
    wall = ice(spare=Subroutine(Gain(1), dormant=True), paid=free(Gain(1)))
    corp, _ = at_rest(wall)
    for id in ("spare", "paid", "unknown"):
        assert_refused(corp, fire(corp, id, wall), "rezzed ice")


def test_firing_needs_the_ice_as_it_is_now():
    corp, _ = at_rest()
    now = fire(corp, "one").ice
    assert_refused(corp, FireSubroutine(Ref(now.index, now.generation + 1), "one"), "rezzed ice")


@pytest.mark.parametrize("offset", [-1, 1])
def test_a_correction_must_be_for_the_waiting_decision(offset):
    _, runner = meet()
    number = referee_of(runner).decision.number + offset
    assert_refused(runner, mark("one"), "isn’t the one that is waiting", number)


def test_a_finished_game_cannot_be_corrected():
    corp, _ = at_rest()
    referee = referee_of(corp)
    number = referee.decision.number
    referee.concede(RUNNER)
    assert_refused(corp, fire(corp, "one"), "over", number)


# Asking the opponent


def test_a_request_says_what_would_change():
    corp, _ = meet("Gain 1")
    game = referee_of(corp).game
    assert mark("one", "two").request(game, RUNNER) == (
        "mark 2 subs as broken, having broken 1. This would fire: “Gain 3[credit].”"
    )
    assert mark("one", "two", "three").request(game, RUNNER).endswith("Nothing would fire.")
    assert SkipSubroutines().request(game, RUNNER) == (
        "go on without firing “Gain 2[credit].” and “Gain 3[credit].”"
    )
    assert fire(corp, "two").request(game, CORP) == (
        f"fire a subroutine of {WALL} by hand: “Gain 2[credit].”"
    )


def test_only_settling_the_present_encounter_is_a_players_own_business():
    other = ice(one=Subroutine(Gain(4)))
    corp, runner = meet(ice={"HQ": [rezzed(other)]})
    game = referee_of(corp).game
    corrections = [mark("one"), SkipSubroutines(), fire(corp, "one"), fire(corp, "one", other)]
    assert [each.is_their_own(game, CORP) for each in corrections] == [True, True, True, False]
    runner.finish_run()
    assert not fire(corp, "one").is_their_own(game, CORP)


# Replaying


def assert_replays(player):
    """The answers go by way of JSON, as they would to be stored."""
    referee = referee_of(player)
    answers = json.decode(json.encode(referee.answers), type=list[Answer | Corrected])
    twin = Referee.restore(referee.snapshot, answers, referee.game.library)
    assert position(twin) == position(referee)
    return twin


@pytest.mark.parametrize("in_a_choice", [False, True])
def test_a_snapshot_and_answers_replay_every_correction(in_a_choice):
    corp, runner = meet("Gain 1")
    if in_a_choice:
        runner.use(PONDER)
    for player, correction in (
        (runner, mark("two")),
        (corp, fire(corp, "three")),
        (runner, SkipSubroutines()),
    ):
        correct(player, correction)
        twin = assert_replays(player)
    for referee in (twin, referee_of(corp)):
        answer(referee, "no" if in_a_choice else PASS)
    assert (position(twin), twin.game.corp.credits) == (position(referee_of(corp)), 8)


def test_a_correction_at_an_action_is_an_answer_until_it_is_part_of_the_next_snapshot():
    wall = ice(offer=Subroutine(May(Gain(1))))
    corp, _ = at_rest(wall)
    correct(corp, fire(corp, "offer", wall))
    assert assert_replays(corp).decision.topic is Topic.CHOICE
    corp.accept()
    assert (referee_of(corp).answers, assert_replays(corp).game.corp.credits) == ([], 6)


def test_unmarking_takes_back_having_fully_broken_the_ice():
    _, runner = meet("Gain 1", "Gain 2", "Gain 3")
    correct(runner, mark("one"))
    assert happened(runner, facts.FullyBroken) == []


def test_a_request_to_mark_does_not_say_that_skipped_subroutines_would_fire():
    _, runner = meet()
    correct(runner, SkipSubroutines())
    assert mark("one").request(referee_of(runner).game, RUNNER).endswith("Nothing would fire.")


def test_a_second_note_does_not_count_earlier_marks_as_really_broken():
    _, runner = meet()
    correct(runner, mark("one"))
    correct(runner, mark("one", "two"))
    assert notes(runner)[-1] == "Note: the Runner only broke 0 subs, but marked 2 as broken."


def test_a_choice_of_what_to_break_is_rebuilt_after_a_mark():
    _, runner = meet()
    runner.use(TOOL, "smash")
    correct(runner, mark("one"))
    assert runner.choices == ["Gain 2[credit].", "Gain 3[credit]."]
