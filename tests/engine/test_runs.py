"""The phases of a run (CR 6.1, 6.3 to 6.9)."""

import pytest

from rezzed.cards.vocabulary import (
    ARCHIVES,
    AT_THE_DOOR,
    CORP,
    DURING_A_RUN,
    HQ,
    ICE,
    RND,
    RUNNER,
    THIS,
    Act,
    AdditionalCost,
    BreachServer,
    Credits,
    EndTheRun,
    Forbid,
    ForceEncounter,
    Gain,
    If,
    JackOut,
    MoveRunner,
    PlayAbility,
    Run,
    Servers,
    Trash,
    facts,
    if_successful,
    on_central,
    on_server,
    on_this_server,
    only,
    when_this_server_is_approached,
)
from rezzed.engine.decision import PASS, Topic, Window
from rezzed.engine.effects.runs import ANY_SERVER
from rezzed.testing import Corp, Runner, rezzed
from tests.engine.props import (
    agenda,
    answer,
    asset,
    corp_turn,
    event,
    free,
    gains,
    happened,
    ice,
    kinds_that_happened,
    on,
    operation,
    pass_windows,
    referee_of,
    resource,
    runner_turn,
    upgrade,
)

STEPS = (
    facts.RunBegins,
    facts.IceApproached,
    facts.EncounterBegins,
    facts.EncounterEnds,
    facts.IcePassed,
    facts.AllIcePassed,
    facts.JackedOut,
    facts.ServerApproached,
    facts.RunSuccessful,
    facts.RunUnsuccessful,
    facts.BreachBegins,
    facts.BreachEnds,
    facts.RunEnds,
)


def steps(player):
    return " ".join(kind.__name__ for kind in kinds_that_happened(player, *STEPS))


def test_6_9_the_windows_of_a_run_in_order_and_what_the_corp_may_do_in_each():
    _, runner = runner_turn(
        Corp(
            ice={"Archives": [rezzed(ice()), ice()]},
            roots={"Server 1": [asset()], "Server 2": [agenda(advancement=0)]},
        )
    )
    runner.run("Archives")
    asked = pass_windows(referee_of(runner))
    windows = [
        (Window.RUN_START, {"rez"}),
        (Window.APPROACH, {"rez"}),
        (Window.ENCOUNTER, set()),
        (Window.PASSED_ICE, set()),
        (Topic.JACK_OUT, None),
        (Window.BEFORE_ICE, {"rez"}),
        (Window.APPROACH, {"rez"}),
        (Window.PASSED_ICE, set()),
        (Topic.JACK_OUT, None),
        (Window.BEFORE_SERVER, {"rez"}),
    ]
    expected = []
    for window, corp_may in windows:
        if corp_may is None:
            expected.append((window, RUNNER, {"continue", "jack_out"}))
        else:
            expected += [(window, RUNNER, set()), (window, CORP, corp_may)]
    assert asked == expected


def test_6_9_the_steps_of_a_successful_run_in_order():
    _, runner = runner_turn(Corp(ice={"Archives": [rezzed(ice()), ice()]}))
    runner.run("Archives")
    runner.finish_run()
    assert steps(runner) == (
        "RunBegins IceApproached EncounterBegins EncounterEnds IcePassed IceApproached IcePassed "
        "AllIcePassed ServerApproached RunSuccessful BreachBegins BreachEnds RunEnds"
    )


def test_6_1_4_ending_the_run_ends_the_encounter_and_skips_to_an_unsuccessful_end():
    _, runner = runner_turn(Corp(ice={"HQ": [rezzed("Palisade"), "Tithe"]}))
    runner.run("HQ")
    runner.finish_run()
    assert (
        steps(runner)
        == "RunBegins IceApproached EncounterBegins EncounterEnds RunUnsuccessful RunEnds"
    )


def test_6_4_3_only_the_approached_ice_can_be_rezzed_and_only_in_that_window():
    _, runner = runner_turn(Corp(ice={"Archives": [ice()], "HQ": [ice()]}))
    runner.run("Archives")
    assert [w for w, _, may in pass_windows(referee_of(runner)) if "rez" in may] == [
        Window.APPROACH
    ]
    corp, runner = runner_turn(Corp(ice={"HQ": ["Palisade", "Tithe"], "R&D": ["Whitespace"]}))
    runner.run("HQ")
    corp.rez("Palisade")
    assert (corp.can.rez("Tithe"), corp.can.rez("Whitespace")) == (False, False)


def test_6_1_5b_with_no_ice_the_runner_may_still_jack_out():
    _, runner = runner_turn()
    runner.run("HQ")
    runner.jack_out()
    assert steps(runner) == "RunBegins AllIcePassed JackedOut RunUnsuccessful RunEnds"


def test_6_1_5a_the_first_chance_to_jack_out_is_after_the_first_ice():
    _, runner = runner_turn(Corp(ice={"HQ": [rezzed(ice(Gain(1))), rezzed(ice(Gain(2)))]}))
    runner.run("HQ")
    runner.jack_out()
    assert gains(runner) == [1]


def test_1_2_2_a_runner_who_cannot_jack_out_goes_on():
    door = resource(free(JackOut()))
    _, runner = runner_turn(Corp(score_area=[agenda(Forbid(Act.JACK_OUT))]), Runner(rig=[door]))
    runner.run("Archives")
    assert not runner.can.jack_out()
    runner.use(door)
    assert runner.running == "Archives"


def test_6_1_5_an_ability_can_jack_out_at_another_time():
    door = resource(free(JackOut()))
    _, runner = runner_turn(Corp(ice={"HQ": [rezzed(ice(Gain(1)))]}), Runner(rig=[door]))
    runner.use(door)
    assert steps(runner) == ""
    runner.run("HQ")
    runner.use(door)
    assert steps(runner) == "RunBegins JackedOut RunUnsuccessful RunEnds"


def test_6_1_4c_ending_the_run_outside_one_does_nothing():
    memo = operation(PlayAbility(EndTheRun(), Gain(1)))
    corp, _ = corp_turn(Corp(hand=[memo]))
    corp.play(memo)
    assert (gains(corp), corp.clicks) == ([1], 2)


def test_6_8_2a_ending_the_run_shuts_the_paid_window_at_once():
    stop = agenda(free(EndTheRun()))
    corp, runner = runner_turn(Corp(score_area=[stop]))
    runner.run("HQ")
    referee = referee_of(corp)
    answer(referee, PASS)
    answer(referee, referee.decision.options[0].key)
    assert (runner.running, referee.decision.topic) == (None, Topic.ACTION)


def test_6_8_2b_ending_the_run_as_it_begins_drops_the_other_triggers_of_that_step():
    quit_ = resource(on(facts.RunBegins)(EndTheRun()))
    _, runner = runner_turn(
        Corp(score_area=[agenda(on(facts.RunBegins)(Gain(1)))]), Runner(rig=[quit_])
    )
    runner.run("HQ")
    assert (runner.running, gains(runner)) == (None, [])


def test_6_8_2c_other_windows_finish_after_the_run_is_ended_but_start_no_structure():
    quit_ = resource(on(facts.RunSuccessful)(EndTheRun()))
    late = agenda(on(facts.RunSuccessful)(Gain(1), ForceEncounter(ICE), BreachServer(RND)))
    _, runner = runner_turn(
        Corp(score_area=[late], ice={"R&D": [rezzed("Tithe")]}), Runner(rig=[quit_])
    )
    runner.run("HQ")
    runner.finish_run()
    assert (gains(runner), steps(runner)) == (
        [1],
        "RunBegins AllIcePassed ServerApproached RunSuccessful RunEnds",
    )


def test_6_8_4a_a_run_that_cannot_be_successful_still_breaches_and_is_not_unsuccessful():
    _, runner = runner_turn(Corp(score_area=[agenda(Forbid(Act.SUCCEED))]))
    runner.run("HQ")
    runner.finish_run()
    assert (
        steps(runner) == "RunBegins AllIcePassed ServerApproached BreachBegins BreachEnds RunEnds"
    )
    assert not happened(runner, facts.RunEnds)[0].successful


def test_4_6_8e_a_run_on_a_server_that_vanishes_ends_after_the_window_as_neither():
    shop, tap = asset(free(Trash(THIS))), resource(free(Gain(1)))
    corp, runner = runner_turn(Corp(roots={"Server 1": [rezzed(shop)]}), Runner(rig=[tap]))
    runner.run("Server 1")
    corp.use(shop)
    runner.use(tap)
    assert runner.running == "Server 1"
    runner.finish_run()
    assert steps(runner) == "RunBegins RunEnds"


def test_10_3_6_triggers_on_the_runs_end_resolve_outside_it():
    spy = resource(
        on(facts.RunUnsuccessful)(If(DURING_A_RUN, Gain(1), Gain(2))),
        on(facts.RunEnds)(If(DURING_A_RUN, Gain(3), Gain(4))),
    )
    _, runner = runner_turn(Runner(rig=[spy]))
    runner.run("HQ")
    runner.jack_out()
    assert gains(runner) == [1, 4]


def test_6_3_2a_a_forbidden_server_cannot_be_run_by_any_means():
    ban = agenda(Forbid(Act.RUN, lambda self, act: act.server == HQ, says="Not HQ."))
    dash = event(Run(ANY_SERVER))
    _, runner = runner_turn(Corp(score_area=[ban]), Runner(hand=[dash]))
    assert not runner.can.run("HQ")
    runner.play(dash)
    assert runner.choices == ["Archives", "R&D"]


def test_6_3_2b_a_cost_to_run_is_paid_before_bad_publicity_can_help():
    toll = agenda(AdditionalCost(Act.RUN, Credits(3), of=None))
    _, runner = runner_turn(Corp(score_area=[toll], bad_publicity=3))
    runner.run("Archives")
    runner.finish_run()
    assert (runner.credits, runner.can.run("Archives")) == (2, False)


@pytest.mark.parametrize(("reply", "running", "credits"), [("yes", "HQ", 2), ("no", None, 5)])
def test_1_16_10a_a_cost_to_run_can_be_declined_on_an_event(reply, running, credits):
    toll, dash = agenda(AdditionalCost(Act.RUN, Credits(3), of=None)), event(Run(only(HQ)))
    _, runner = runner_turn(Corp(score_area=[toll]), Runner(hand=[dash]))
    runner.play(dash)
    runner.choose(reply)
    assert (runner.running, runner.credits) == (running, credits)


def test_a_run_cannot_start_inside_a_run_but_can_as_one_ends():
    again = resource(free(Run(only(HQ))), on(facts.RunEnds, on_server(ARCHIVES))(Run(only(RND))))
    _, runner = runner_turn(Runner(rig=[again]))
    runner.run("Archives")
    runner.use(again)
    assert runner.running == "Archives"
    runner.finish_run()
    assert (runner.running, runner.clicks) == ("R&D", 3)


@pytest.mark.parametrize(("server", "paid_out"), [("Server 2", [7]), ("Archives", [])])
def test_6_7_4a_if_successful_follows_a_moved_run_only_to_a_server_it_allowed(server, paid_out):
    reward = if_successful(Gain(7))
    dash = event(
        reward, Run(Servers("a remote", lambda self, s: s.is_remote), if_successful=reward)
    )
    chute = ice(MoveRunner(ICE & ~THIS))
    _, runner = runner_turn(
        Corp(ice={"Server 1": [rezzed(chute)], server: [ice()]}), Runner(hand=[dash])
    )
    runner.play(dash)
    if runner.prompt:
        runner.choose("Server 1")
    runner.finish_run()
    assert (happened(runner, facts.RunSuccessful)[0].server.name, gains(runner)) == (
        server,
        paid_out,
    )


def test_triggers_can_tell_servers_apart():
    grid = upgrade(
        on(facts.RunBegins, on_this_server)(Gain(1)), on(facts.RunBegins, on_central)(Gain(2))
    )
    _, runner = runner_turn(Corp(roots={"Server 1": [rezzed(grid)], "Server 2": [upgrade()]}))
    for server in ("Server 2", "Server 1", "HQ"):
        runner.run(server)
        runner.jack_out()
    assert gains(runner) == [1, 2]


def test_6_9_4e_the_last_window_comes_before_the_server_is_approached():
    gate = upgrade(when_this_server_is_approached(Gain(2)), last=free(Gain(1), only_if=AT_THE_DOOR))
    corp, runner = runner_turn(Corp(roots={"HQ": [rezzed(gate)]}, ice={"HQ": ["Tithe"]}))
    runner.run("HQ")
    corp.use(gate)
    assert referee_of(corp).decision.window is Window.BEFORE_SERVER
    runner.finish_run()
    assert gains(corp) == [1, 2]


def test_the_runner_is_no_longer_at_the_door_once_inside():
    spy = resource(on(facts.BreachBegins)(If(AT_THE_DOOR, Gain(1))))
    _, runner = runner_turn(Runner(rig=[spy]))
    runner.run("Archives")
    runner.finish_run()
    assert gains(runner) == []
