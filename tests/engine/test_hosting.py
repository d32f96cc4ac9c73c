"""Hosting (CR 1.13)."""

from rezzed.cards.vocabulary import (
    AGENDA,
    HOST,
    HOSTED,
    ICE,
    IN_GRIP,
    IN_HQ,
    PROGRAM,
    REZZED,
    RUNNER,
    THIS,
    AddToHand,
    CanHost,
    Gain,
    Host,
    Install,
    InstallOnlyOn,
    Modifier,
    Prevent,
    Stat,
    Sub,
    Trash,
    facts,
    for_each,
    hand_size,
    has,
    top_of_deck,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.engine.props import (
    agenda,
    asset,
    corp_turn,
    free,
    gains,
    hardware,
    on,
    program,
    resource,
    runner_turn,
)


def test_1_13_6a_a_host_is_an_optional_destination_for_what_it_names_up_to_its_limit():
    rack, app, gear = hardware(CanHost(PROGRAM, 1)), program(), hardware()
    _, runner = runner_turn(Runner(rig=[rack], hand=[app, app, gear]))
    assert not runner.can.install(gear, on=rack)
    runner.install(app, on=rack)
    assert runner.card(app).host == rack
    assert runner.can.install(app)
    runner.install(app, on=rack)  # It is full, so the first is trashed as a like card.
    assert (runner.rig, runner.heap) == ([rack, app], [app])


def test_1_13_6a_a_host_that_waives_memory_needs_no_program_trashed():
    rack = program(
        CanHost(PROGRAM, 1),
        Modifier(Stat.MEMORY_COST, 0, of=HOSTED, sets=True, says="Free."),
        memory=4,
    )
    app = program(memory=5)
    _, runner = runner_turn(Runner(rig=[rack], hand=[app]))
    runner.install(app, on=rack)
    assert (runner.rig, runner.unused_memory) == ([rack, app], 0)


def test_1_13_6c_a_card_that_needs_a_host_cannot_be_installed_without_one():
    leech = program(InstallOnlyOn(REZZED & ICE), Modifier(Stat.STRENGTH, -1, of=HOST))
    _, runner = runner_turn(Corp(ice={"HQ": [rezzed("Palisade"), "Tithe"]}), Runner(hand=[leech]))
    assert (runner.can.install(leech), runner.can.install(leech, on="Tithe")) == (False, False)
    runner.install(leech, on="Palisade")
    assert (runner.card("Palisade").strength, runner.card("Tithe").strength) == (1, 1)
    assert not runner_turn(Runner(hand=[leech]))[1].can.install(leech)


def test_1_13_2a_a_card_hosted_without_installing_is_faceup_and_inactive():
    shelf, app = resource(free(Host(IN_GRIP))), program(hand_size(1))
    _, runner = runner_turn(Runner(rig=[shelf], hand=[app]))
    runner.use(shelf)
    hosted = runner.card(app)
    assert (hosted.zone, hosted.host, hosted.faceup, hosted.installed) == (
        "play",
        shelf,
        True,
        False,
    )
    assert (runner.hand_size, runner.unused_memory) == (5, 4)


def test_1_21_2a_a_card_hosted_facedown_is_seen_by_its_controller_alone():
    shelf = resource(free(Host(top_of_deck(RUNNER, 1), faceup=False)))
    _, runner = runner_turn(Runner(rig=[shelf], deck=["Mayfly"]))
    runner.use(shelf)
    assert (runner.card("Mayfly").faceup, runner.card("Mayfly").known_to) == (False, {"runner"})


def test_1_13_2c_installing_a_hosted_card_takes_it_off_its_host():
    shelf = resource(stow=free(Host(IN_GRIP)), fetch=free(Install(HOSTED)))
    _, runner = runner_turn(Runner(rig=[shelf], hand=["Mayfly"]))
    runner.use(shelf, "stow")
    runner.use(shelf, "fetch")
    assert (runner.rig, runner.card("Mayfly").host, runner.credits) == ([shelf, "Mayfly"], None, 4)


def test_1_13_2b_an_installed_corp_card_hosted_on_a_runner_card_is_uninstalled():
    cage = resource(free(Host(ICE)))
    corp, runner = runner_turn(Corp(ice={"HQ": [rezzed("Tithe")]}), Runner(rig=[cage]))
    runner.use(cage)
    assert (corp.ice("HQ"), corp.card("Tithe").installed, corp.card("Tithe").host) == (
        [],
        False,
        cage,
    )


def test_1_12_4_an_installed_card_moved_to_a_new_host_is_the_same_object():
    hopper = program(free(Host(THIS, on=ICE & has(Sub.SENTRY))))
    _, runner = runner_turn(
        Corp(ice={"HQ": ["Palisade", rezzed("Tithe")]}),
        Runner(rig=[card(hopper, on="Palisade", virus=2)]),
    )
    runner.use(hopper)
    moved = runner.card(hopper)
    assert (moved.host, moved.installed, moved.counters("virus")) == ("Tithe", True, 2)


def test_1_13_13_everything_on_a_host_that_leaves_is_trashed_and_nothing_prevents_it():
    base, middle, top = hardware(free(AddToHand(THIS))), program(), program()
    guard = resource(on(facts.WouldTrash)(Prevent()))
    _, runner = runner_turn(Runner(rig=[guard, base, card(middle, on=base), card(top, on=middle)]))
    runner.use(base)
    assert (runner.hand, runner.heap) == ([base], [middle, top])


def test_1_19_1_a_hosted_card_is_trashed_to_its_owners_pile():
    cage = resource(take=free(Host(ICE)), drop=free(Trash(THIS)))
    corp, runner = runner_turn(Corp(ice={"HQ": ["Tithe"]}), Runner(rig=[cage]))
    runner.use(cage, "take")
    runner.use(cage, "drop")
    assert (corp.archives, runner.heap) == (["Tithe"], [cage])


def test_1_13_9_hosting_is_not_transitive():
    base, middle, top = hardware(free(Gain(for_each(HOSTED)))), program(), program()
    _, runner = runner_turn(Runner(rig=[base, card(middle, on=base), card(top, on=middle)]))
    runner.use(base)
    assert gains(runner) == [1]


def test_4_6_6k_a_hosted_corp_card_is_in_its_hosts_server_and_displaces_nothing():
    studio, show = asset(CanHost(AGENDA, 1)), agenda()
    corp, runner = corp_turn(Corp(hand=[show], roots={"Server 1": [rezzed(studio)]}))
    corp.install(show, on=studio)
    assert (corp.root("Server 1"), corp.card(show).faceup) == ([studio, show], False)
    corp.end_turn()
    runner.run("Server 1")
    runner.finish_run()
    assert runner.score_area == [show]


def test_1_12_2_counters_do_not_follow_a_card_to_another_zone():
    jar = resource(free(AddToHand(THIS)))
    _, runner = runner_turn(Runner(rig=[card(jar, power=2)]))
    runner.use(jar)
    runner.install(jar)
    assert runner.card(jar).counters("power") == 0


def test_8_5_16a_a_runner_card_hosted_facedown_is_installed_faceup():
    shelf = resource(stow=free(Host(IN_GRIP, faceup=False)), fetch=free(Install(HOSTED)))
    _, runner = runner_turn(Runner(rig=[shelf], hand=["Mayfly"]))
    runner.use(shelf, "stow")
    runner.use(shelf, "fetch")
    assert (runner.card("Mayfly").installed, runner.card("Mayfly").faceup) == (True, True)


def test_8_5_16a_a_corp_card_hosted_faceup_is_installed_unrezzed():
    shelf = asset(stow=free(Host(IN_HQ)), fetch=free(Install(HOSTED)))
    corp, _ = corp_turn(Corp(roots={"Server 1": [rezzed(shelf)]}, hand=["Palisade"]))
    corp.use(shelf, "stow")
    corp.use(shelf, "fetch")
    corp.choose("HQ")
    assert (corp.ice("HQ"), corp.card("Palisade").rezzed) == (["Palisade"], False)


def test_a_trigger_whose_cost_trashes_its_card_orphans_what_that_hosts():
    host = resource(on(facts.RunBegins)(Gain(1), cost=Trash(THIS)))
    _, runner = runner_turn(Runner(rig=[host, card("Leech", on=host)]))
    runner.run("Archives")
    runner.accept()
    runner.finish_run()
    assert runner.heap == [host, "Leech"]
